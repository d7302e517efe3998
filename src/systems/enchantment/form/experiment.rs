use super::kind::has_effects;
use crate::{
    Document,
    form::{magus::experiment, *},
    systems::{enchantment::rules::Power, laboratory::rules::experiment::Chart},
};

fn chart(document: &Document) -> Option<Chart> {
    let work = &document.enchantment;
    work.enchanter(&document.magus, &document.rulings)
        .next_chart(work.power())
        .filter(|_| work.has_effect())
}

pub fn card_of(power: &Lens<Power>) -> Node {
    let mut nodes = experiment::fields(&at!(power => next_season), chart);
    nodes.push(when(
        |it| !it.enchantment.has_effect(),
        vec![hint("Enter an effect to see the odds.")],
    ));
    when(has_effects, vec![boxed("card", nodes)])
}
