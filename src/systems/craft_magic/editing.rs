//! Choosing the goods that a spell makes.

use crate::{
    Document,
    explain::Wording,
    input::{Int, Pence},
    systems::{
        common::quality::Grade,
        crafts::rules::{Goods, catalogue::Ware},
    },
};

impl Document {
    /// Sets the goods. A different kind of goods also resets the material and the days of work.
    /// Returns a message if days that the player entered were cleared.
    pub(crate) fn choose_conjured_goods(&mut self, goods: Goods) -> Option<&'static str> {
        let work = &mut self.craft_magic;
        let kind = |goods: &Goods| (goods.product, goods.stuff(), goods.ware().map(Ware::name));
        let is_same_kind = kind(&goods) == kind(&work.goods);
        work.goods = goods;
        if is_same_kind {
            return None;
        }
        work.material = work.goods.stuff().unwrap_or(work.material);
        let days = work.work_days.take();
        days.map(|_| "These goods take a different time to make, so the days of work you entered were cleared.")
    }

    /// Sets the Craft Magic page to what the Workshop makes, at its craftsman's pace.
    pub(crate) fn conjure_goods(&mut self, workshop: &Self) {
        let outcome = workshop.shop(Wording::Skipped).make(&workshop.goods);
        let grade = outcome.grade.max(Grade::Shoddy);
        let work = &mut self.craft_magic;
        work.goods = Goods { pence: Pence::default(), ..workshop.goods.kind() };
        work.count = Int::clamped(workshop.goods.order.get());
        work.material = work.goods.stuff().unwrap_or(work.material);
        work.aim = grade.quality().unwrap_or_default();
        work.aimed_bonus = Int::clamped(grade.bonus());
        work.craft = match outcome.effective_craft.value() {
            ..=0 => Int::default(),
            craft => Int::clamped(craft),
        };
        work.work_days = None;
        work.mundane_ease_factor = None;
    }
}
