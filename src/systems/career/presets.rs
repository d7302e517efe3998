use super::rules::{Ambition, Pastime};
use crate::{
    Page, Preset,
    input::Int,
    systems::crafts::{presets::trades, rules::Product},
};

pub(super) fn presets() -> Vec<Preset> {
    vec![Preset::filled("journeymans-career", "A journeyman's career", Page::Career, |it| {
        (it.craftsman, it.goods.product) =
            (trades::journeyman("Blacksmith").craftsman, Product::Hoes);
        it.craftsman.aging.age = Int::clamped(21);
        let career = &mut it.career;
        (career.ambition, career.years, career.compares) =
            (Ambition::Wealthy, Int::clamped(40), true);
        (career.other_plan.invested, career.other_plan.pastime) =
            (Int::clamped(10), Pastime::Practice);
    })]
}
