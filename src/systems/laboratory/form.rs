use crate::{
    Document,
    form::*,
    systems::enchantment::form::laboratory::{aura, fittings, upkeep},
};

pub fn form(_: &Document) -> Form {
    Form::of(vec![View::Laboratory.with(cards()).anything_else(Vec::new()), View::Why.alone()])
}

/// The Magus page has these as one of its views.
pub fn cards() -> Vec<Node> {
    let laboratory = at!(enchantment.laboratory);
    let name = field("laboratory-name", "Laboratory's name", at!(laboratory => name));
    let room = [vec![name, aura(&laboratory)], fittings(&laboratory)].concat();
    vec![card("Laboratory", room), card("Upkeep", upkeep(&laboratory))]
}
