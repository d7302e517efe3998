//! The Arts: those that a piece of work uses, and all fifteen as a grid.

use std::sync::Arc;

use crate::{
    Document,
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
fn art_at(index: i32) -> Option<(ArtName, Lens<Art>)> {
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

/// The Arts that a page's totals use.
#[derive(Clone, Copy)]
pub struct ArtsInUse {
    /// The Technique and the Form.
    pub primary: fn(&Document) -> [ArtName; 2],
    /// Any others. They are always visible, so that no total rests on an unseen 0.
    pub others: fn(&Document) -> Vec<ArtName>,
}

impl ArtsInUse {
    /// The Technique if `which` is 0, and the Form if it is 1.
    fn art(self, which: usize) -> Lens<Art> {
        let name = move |document: &Document| (self.primary)(document)[which];
        Lens::root().find(
            move |it| Some(it.magus.art(name(it))),
            move |it| {
                let name = name(it);
                Some(it.magus.art_mut(name))
            },
        )
    }

    fn label(self, which: usize, before: &'static str) -> Words {
        Words::live(move |it| format!("{before}{}", (self.primary)(it)[which].label()))
    }

    pub fn fields(self) -> Vec<Node> {
        let score = |which, name| {
            let lens = self.art(which);
            art(name, self.label(which, ""), "".into(), at!(lens => score), at!(lens => puissant))
        };
        let puissant = |which, name| {
            hinted(name, self.label(which, "Puissant "), "", at!(self.art(which) => puissant))
        };
        let others = move |document: &Document| {
            let used = (self.others)(document);
            let primary = (self.primary)(document);
            let others = ArtName::all().filter(|art| used.contains(art) && !primary.contains(art));
            others.map(|art| art.index() as i32).collect()
        };
        let others: Reading<Vec<i32>> = Arc::new(others);
        vec![
            pair(score(0, "technique-score"), score(1, "form-score")),
            boxed("pair", vec![each_number(others.clone(), other_score)]),
            chips(vec![
                puissant(0, "puissant-technique"),
                puissant(1, "puissant-form"),
                each_number(others, other_puissant),
            ]),
        ]
    }

    pub fn deficiencies(self) -> Vec<Node> {
        let tick = |which, name| {
            hinted(name, self.label(which, "Deficient "), "", at!(self.art(which) => deficient))
        };
        vec![tick(0, "deficient-technique"), tick(1, "deficient-form")]
    }
}

fn other_score(index: i32) -> Vec<Node> {
    let Some((name, lens)) = art_at(index) else { return Vec::new() };
    let score = art(
        "other-art-score",
        name.label().into(),
        "".into(),
        at!(lens => score),
        at!(lens => puissant),
    );
    vec![boxed("", vec![score])]
}

fn other_puissant(index: i32) -> Vec<Node> {
    let Some((name, lens)) = art_at(index) else { return Vec::new() };
    let label = format!("Puissant {}", name.label());
    vec![hinted("other-art-puissant", label, "", at!(lens => puissant))]
}
