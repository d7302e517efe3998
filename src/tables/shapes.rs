//! Shape and Material bonuses.

use super::{Table, search::Index};
use crate::{
    format::json,
    input::{List, Name, Score, Strangers, Text, record},
    systems::core::ShapeBonus,
};

record! {
    pub struct Use {
        /// Blank where the label says how to find it.
        pub bonus: Option<Score>,
        pub label: Name,
        pub keywords: Name,
    }
}

record! {
    pub struct Shape {
        pub name: Name,
        pub keywords: Name,
        pub uses: List<Use, 50>,
    }
}

record! {
    pub struct File {
        pub shapes: List<Shape, 999>,
    }
}

pub struct Shapes {
    bonuses: Vec<ShapeBonus>,
    index: Index,
    /// Of what each helps, without what it is.
    uses: Index,
}

impl Table for Shapes {
    const FILE: &'static str = "shapes.json";

    fn read(text: &str) -> Option<Self> {
        let File { shapes } = json::read(text, Strangers::Refused).ok()?;
        let (mut bonuses, mut index, mut by_use) = (Vec::new(), Index::default(), Index::default());
        for Shape { name, keywords, uses } in shapes.iter() {
            for each in uses.iter() {
                index.add(&[name.get(), keywords.get(), each.label.get(), each.keywords.get()]);
                by_use.add(&[each.label.get(), each.keywords.get()]);
                let label = Text::clipped(&format!("{}: {}", name.get(), each.label.get()));
                bonuses.push(ShapeBonus { label, bonus: each.bonus.unwrap_or_default() });
            }
        }
        Some(Self { bonuses, index, uses: by_use })
    }
}

impl Shapes {
    /// From either end: by the shape or material, or by what it helps. Among equal matches the
    /// best bonuses come first.
    pub fn search(&self, typed: &str) -> Vec<ShapeBonus> {
        self.found_in(&self.index, typed)
    }

    /// Those that help what these words describe.
    pub fn suiting(&self, effect: &str) -> Vec<ShapeBonus> {
        self.found_in(&self.uses, effect)
    }

    fn found_in(&self, index: &Index, words: &str) -> Vec<ShapeBonus> {
        let found = index.search(words, &|place| -self.bonuses[place].bonus.get());
        found.into_iter().map(|place| self.bonuses[place].clone()).collect()
    }
}
