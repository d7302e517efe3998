use super::*;
use crate::document::ruling::Ruling;

pub fn form(rulings: &mut dyn Iterator<Item = &'static Ruling>) -> Node {
    let fields = rulings.map(|ruling| {
        hinted(ruling.name, ruling.label, ruling.why, Lens::new(ruling.get, ruling.get_mut))
    });
    let nodes =
        fields.chain([hint("A ruling holds for everyone and everything in this saga.")]).collect();
    group("Troupe rulings", "defaults", vec![boxed("rulings", nodes)])
}
