//! Shape and Material bonuses.

use crate::{input::List, rules::core::ShapeBonus, ui::form::*};

pub fn bonuses(shapes: Lens<List<ShapeBonus, 50>>, cap: Words) -> Vec<Node> {
    let shape = |shape: Lens<ShapeBonus>, remove| {
        vec![
            field("shape-label", "Shape or material", at!(shape => label)),
            field("shape-bonus", "Bonus", at!(shape => bonus)),
            remove,
        ]
    };
    vec![
        hint(cap),
        each(&shapes, shape),
        Node::Warnings("shapes"),
        chips(vec![add_to("Add a bonus", &shapes)]),
    ]
}
