use super::*;
use crate::document::ruling::Ruling;

/// Passes rulings between the library's documents.
pub struct ReuseRulings;

pub fn form(rulings: &mut dyn Iterator<Item = &'static Ruling>) -> Node {
    let fields = rulings.map(|ruling| {
        hinted(ruling.name, ruling.label, ruling.why, Lens::new(ruling.get, ruling.get_mut))
    });
    let nodes = fields.chain([tool(ReuseRulings)]).collect();
    group("Troupe rulings", "defaults", vec![boxed("rulings", nodes)])
}
