//! The item that each page makes.

use super::{Document, Page};
use crate::{
    explain::{Wording, words::joined},
    input::{Int, Text},
    rules::crafts::{Item, Quality, wondrous::trigger_kind},
};

impl Document {
    /// On the Rolls page it is the item in hand.
    pub fn item_of(&self, page: Page) -> Option<Item> {
        match page {
            Page::Workshop => self.ordinary_item(),
            Page::Wondrous => Some(self.wondrous_item()),
            Page::Legendary => Some(self.legendary_item()),
            Page::Rolls => self.rolls.concerns_item().then(|| self.rolls.item.clone()),
            _ => None,
        }
    }

    fn ordinary_item(&self) -> Option<Item> {
        let (shop, row) = (self.shop(Wording::Skipped), self.goods.row());
        let (grade, mut name) = (shop.make(&self.goods).grade, self.goods.noun(false));
        if let Some(initial) = name.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        Some(Item {
            name: Text::clipped(&name),
            quality: grade.quality().filter(|_| !self.craftsman.laborer)?,
            bonus: Int::clamped(grade.bonus().max(1)),
            size: Int::clamped(row.size),
            lock: shop.makes_locks(&self.goods),
            maker: self.craftsman.name.clone(),
            pence: Int::clamped(row.pence),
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
                &[&design, item.description.or(effect.guideline.get())],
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
