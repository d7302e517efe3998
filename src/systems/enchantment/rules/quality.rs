//! An Item of Quality, which has no effect and needs no Lab Total.

use super::{
    Enchanter, Enchantment, ItemKind, cite,
    plan::{ItemPlan, LabWork, Stage},
};
use crate::explain::Total;

impl Enchantment {
    /// Whether Item of Quality is the chosen kind, or its bonus is all that was entered for the item.
    pub(crate) fn is_item_of_quality(&self) -> bool {
        let device = &self.device;
        let has_other_work = self.has_effect()
            || self.reforging.task.is_some()
            || device.already_open
            || device.seasons_prepared.get() > 0;
        device.kind == ItemKind::Quality || self.quality_bonus.get() > 0 && !has_other_work
    }
}

impl Enchanter<'_> {
    pub fn item_of_quality(&self, work: &Enchantment) -> Total {
        let mut total = Total::written("Bonus to rolls");
        if let Some(made) = work.quality_made {
            total.add(made.get(), "Bonus it was made with").cite(cite::ITEM_OF_QUALITY);
            return total;
        }
        total
            .add(work.quality_bonus.get(), "One Shape and Material bonus")
            .cite(cite::ITEM_OF_QUALITY);
        total
            .at_most(self.magus.philosophiae.get(), "Capped at Philosophiae")
            .cite(cite::ITEM_OF_QUALITY);
        total
    }

    pub fn plan_item_of_quality(&self, work: &Enchantment) -> ItemPlan {
        let is_made = work.quality_made.is_some();
        let season = Stage::of_one_season(LabWork::Quality, is_made, vec![self.vim(1, 0)]);
        let capacity = self.natural_capacity();
        ItemPlan { stages: vec![season], works: Vec::new(), capacity, filled: 0 }
    }
}
