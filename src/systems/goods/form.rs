use crate::{Document, form::*, systems::crafts::form::workshop::description};

pub fn form(_: &Document) -> Form {
    let goods = card("Describe the goods", description(&at!(goods)));
    Form::of(vec![View::Goods.with(vec![goods]).other_settings(Vec::new()), View::Why.alone()])
}
