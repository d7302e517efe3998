//! The item that each page makes.

use crate::{
    Document, Page,
    explain::{
        Wording,
        words::{capitalized, joined},
    },
    input::{Int, Part, Refusal, Text},
    systems::{
        common::quality::Quality,
        crafts::rules::{Item, wondrous::trigger_kind},
    },
};

const WONDROUS_CARD: &str = "wondrous-";

pub(crate) fn number_on_card(item: &Item) -> Option<i32> {
    item.card
        .get()
        .strip_prefix(WONDROUS_CARD)?
        .parse::<u32>()
        .ok()
        .map(|it| it.min(999_999) as i32)
}

impl Document {
    /// On the Rolls page it is the item in hand.
    pub fn item_of(&self, page: Page) -> Option<Item> {
        match page {
            Page::Workshop => self.ordinary_item(),
            Page::Wondrous => Some(self.wondrous_item()),
            Page::Legendary => Some(self.legendary_item()),
            Page::Enchantment => Some(self.enchanted_item()),
            Page::Rolls => self.rolls.concerns_item().then(|| self.rolls.item.clone()),
            _ => None,
        }
    }

    /// That item, with the name of its card. A wondrous item is known by its number; of anything
    /// else, a card that differs is of another item.
    fn trackable(&self, page: Page) -> Option<Item> {
        let item = self.item_of(page)?;
        let card = match page {
            Page::Wondrous => format!("{WONDROUS_CARD}{}", self.wondrous.number.get()),
            _ => (&item as &dyn Part).fingerprint(),
        };
        Some(Item { card: Text::clipped(&card), ..item })
    }

    pub(crate) fn is_tracking(&self, page: Page) -> bool {
        self.trackable(page).is_some_and(|item| self.rolls.tracks(&item))
    }

    /// Takes the page's item in hand on the Rolls page, with the damage that it has there.
    pub(crate) fn track(&mut self, page: Page) -> Result<(), Refusal> {
        if page == Page::Wondrous {
            self.number_of_item_in_hand();
        }
        self.trackable(page).map_or(Ok(()), |item| self.rolls.track(item))
    }

    pub(crate) fn track_another(&mut self, page: Page) -> Result<(), Refusal> {
        self.trackable(page).map_or(Ok(()), |item| self.rolls.take_in_hand(item))
    }

    fn ordinary_item(&self) -> Option<Item> {
        let (shop, row) = (self.shop(Wording::Skipped), self.goods.row());
        let (grade, name) = (shop.make(&self.goods).grade, capitalized(&self.goods.noun(false)));
        Some(Item {
            name: Text::clipped(&name),
            quality: grade.quality().filter(|_| !self.craftsman.laborer)?,
            bonus: Int::clamped(grade.bonus().max(1)),
            size: Int::clamped(row.size),
            lock: shop.makes_locks(&self.goods),
            maker: self.craftsman.name.clone(),
            pence: row.price.into(),
            armament: row.armament,
            ..Item::default()
        })
    }

    fn wondrous_item(&self) -> Item {
        let (item, effect) = (&self.wondrous, &self.wondrous.effect);
        let (arts, level) = (effect.arts(), effect.level(Wording::Skipped).value());
        let design =
            format!("{arts} {level}: {}, {}, {}", effect.range, effect.duration, effect.target);
        Item {
            name: Text::clipped(item.called()),
            quality: if item.base_item.get() > 0 { Quality::Excellent } else { Quality::Standard },
            bonus: Int::clamped(item.base_item.get().max(1)),
            wondrous: true,
            maker: self.craftsman.name.clone(),
            owner: item.owner.clone(),
            pence: item.pence,
            armament: item.armament,
            power: Text::clipped(&joined(
                &[
                    &design,
                    item.description.or(effect.guideline.get()).trim_end_matches('.'),
                    effect.proviso.caveat.get(),
                    &effect.proviso.obstacle(),
                ],
                ". ",
            )),
            trigger: Text::clipped(item.trigger.or(trigger_kind(self.craftsman.realm))),
            uses_per_day: item.uses_per_day,
            ..Item::default()
        }
    }

    fn legendary_item(&self) -> Item {
        let smithing = &self.legendary;
        Item {
            name: Text::clipped(smithing.called()),
            maker: smithing.smith.name.clone(),
            armament: Some(smithing.item),
            legendary: true,
            modifications: smithing.modifications.clone(),
            effects: smithing.effects.clone(),
            ..Item::default()
        }
    }
}
