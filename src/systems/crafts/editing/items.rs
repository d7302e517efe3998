//! The item that each page makes.

use crate::{
    Document, Page,
    explain::{
        Wording,
        words::{capitalized, joined},
    },
    input::{Int, Text},
    systems::{
        common::quality::Quality,
        crafts::rules::{Item, wondrous::trigger_kind},
    },
};

impl Document {
    /// The item that a page makes, or on the Rolls page the item that is rolled for.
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

    fn ordinary_item(&self) -> Option<Item> {
        let shop = self.shop(Wording::Skipped);
        let row = self.goods.row();
        let grade = shop.make(&self.goods).grade;
        let name = capitalized(&self.goods.noun(false));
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
        let item = &self.wondrous;
        let effect = &item.effect;
        let arts = effect.arts();
        let level = effect.level(Wording::Skipped).value();
        let design =
            format!("{arts} {level}: {}, {}, {}", effect.range, effect.duration, effect.target);
        Item {
            name: Text::clipped(item.display_name()),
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
            name: Text::clipped(smithing.display_name()),
            maker: smithing.smith.name.clone(),
            armament: Some(smithing.item),
            legendary: true,
            modifications: smithing.modifications.clone(),
            effects: smithing.effects.clone(),
            ..Item::default()
        }
    }
}
