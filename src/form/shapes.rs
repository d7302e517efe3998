//! Shape and Material bonuses.

use super::*;
use crate::{
    input::{List, Refusal},
    systems::core::ShapeBonus,
};

type Bonuses = Lens<List<ShapeBonus, 50>>;

/// The list of bonuses. `name` is the name of the bonus field in each row.
pub fn bonuses(name: &'static str, shapes: Bonuses, cap: Words) -> Vec<Node> {
    let shape = move |shape: Lens<ShapeBonus>, remove| {
        vec![
            field("shape-label", "Shape or material", at!(shape => label)),
            field(name, "Bonus", at!(shape => bonus)),
            remove,
        ]
    };
    vec![
        hint(cap),
        tool(ShapePicker(shapes.clone())),
        each(&shapes, |shape| shape.label.or("a bonus"), shape),
        warnings("shapes"),
        chips(vec![add_to("Add one of your own", &shapes)]),
    ]
}

/// A search of the Shape and Material table.
#[derive(Clone)]
pub struct ShapePicker(pub Bonuses);

impl ShapePicker {
    pub fn add(&self, document: &mut Document, shape: &ShapeBonus) -> Result<(), Refusal> {
        let Some(list) = self.0.get_mut(document) else { return Ok(()) };
        if list.iter().any(|taken| taken.label == shape.label) {
            return Err(Refusal(format!(
                "The item has {} already, and it counts only once.",
                shape.label.get()
            )));
        }
        list.push(shape.clone())
    }
}
