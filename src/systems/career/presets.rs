use super::rules::{Ambition, Pastime};
use crate::{
    Page, Preset,
    input::Int,
    systems::crafts::{presets::trades, rules::Product},
};

pub(super) fn presets() -> Vec<Preset> {
    vec![Preset::filled("journeymans-career", "A journeyman's career", Page::Career, |it| {
        it.craftsman = trades::journeyman("Blacksmith").craftsman;
        it.goods.product = Product::Hoes;
        it.craftsman.aging.age = Int::clamped(21);
        let career = &mut it.career;
        career.ambition = Ambition::Wealthy;
        career.years = Int::clamped(40);
        career.compares = true;
        career.other_plan.invested = Int::clamped(10);
        career.other_plan.pastime = Pastime::Practice;
    })]
}
