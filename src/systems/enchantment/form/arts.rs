//! The fifteen Arts, as a grid. The Magus page shows it too.

use std::sync::Arc;

use crate::{
    form::*,
    input::Choice,
    systems::core::{Art, ArtName},
};

pub fn all_fifteen() -> Vec<Node> {
    let scores = each_art(|name, art| {
        field("art-score", name.label(), at!(art => score)).art_box(at!(art => puissant))
    });
    let puissant = each_art(|name, art| {
        hinted("art-puissant", format!("Puissant {}", name.label()), "", at!(art => puissant))
    });
    let deficient = each_art(|name, art| {
        hinted("art-deficient", format!("Deficient {}", name.label()), "", at!(art => deficient))
    });
    vec![
        boxed("arts", vec![scores]),
        hint("For a Puissant Art, type +3 after the score, such as 12+3."),
        group("Puissant Arts", "none", vec![chips(vec![puissant])]),
        group("Deficient Arts", "none", vec![chips(vec![deficient])]),
    ]
}

/// The Art at this index in the order of `ArtName`.
pub fn art_at(index: i32) -> Option<(ArtName, Lens<Art>)> {
    let name = ArtName::all().nth(index as usize)?;
    let lens =
        at!(magus).find(move |magus| Some(magus.art(name)), move |magus| Some(magus.art_mut(name)));
    Some((name, lens))
}

fn each_art(describe: fn(ArtName, Lens<Art>) -> Node) -> Node {
    each_number(Arc::new(|_| (0..ArtName::all().count() as i32).collect()), move |index| {
        art_at(index).map(|(name, art)| describe(name, art)).into_iter().collect()
    })
}
