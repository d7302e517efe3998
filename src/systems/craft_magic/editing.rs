use super::rules::Conjuring;
use crate::{
    Document,
    explain::Wording,
    input::{Int, Pence},
    systems::crafts::rules::{Goods, catalogue::Ware, quality::Grade},
};

/// Other goods are of their own material, and take their own time.
pub(crate) fn follow(document: &mut Document, before: &Document) -> Option<&'static str> {
    let (work, was) = (&mut document.craft_magic, &before.craft_magic);
    let kind = |goods: &Goods| (goods.product, goods.stuff(), goods.ware().map(Ware::name));
    let only_goods = Conjuring { goods: was.goods.clone(), ..work.clone() } == *was;
    if !only_goods || kind(&work.goods) == kind(&was.goods) {
        return None;
    }
    work.material = work.goods.stuff().unwrap_or(work.material);
    work.work_days
        .take()
        .map(|_| "These goods take their own time, so the days of work are dropped.")
}

impl Document {
    /// Sets the Craft Magic page to what the Workshop makes, in its craftsman's time.
    pub(crate) fn conjure_goods(&mut self) {
        let shop = self.shop(Wording::Skipped);
        let outcome = shop.make(&self.goods);
        let (output, count) = (shop.output(&self.goods, &outcome), self.goods.order.get().max(1));
        let (days, work) = (output.work_in(count), &mut self.craft_magic);
        work.goods = Goods { pence: Pence::default(), ..self.goods.kind() };
        (work.count, work.material) =
            (Int::clamped(count), work.goods.stuff().unwrap_or(work.material));
        let grade = outcome.grade.max(Grade::Shoddy);
        (work.aim, work.aimed_bonus) =
            (grade.quality().unwrap_or_default(), Int::clamped(grade.bonus()));
        let days = ((days.days + days.divisor - 1) / days.divisor).min(i32::MAX.into());
        (work.work_days, work.mundane_ease_factor) =
            ((output.items > 0).then(|| Int::clamped(days as i32)), None);
    }
}
