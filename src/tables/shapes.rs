//! Shape and Material bonuses.

use super::{Table, query::words, search::Index};
use crate::{
    format::json,
    input::{List, Name, Score, Text, UnknownFields, record},
    systems::core::ShapeBonus,
};

const VAGUE_WORDS: [&str; 3] = ["creo", "conjure", "damage"];

record! {
    pub struct Use {
        /// Blank where the label says how to work out the bonus.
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
    /// An index of only what each bonus helps.
    uses: Index,
    /// An index of only the shape or material of each bonus.
    names: Index,
}

impl Table for Shapes {
    const FILE: &'static str = "shapes.json";

    fn read(text: &str) -> Option<Self> {
        let File { shapes } = json::read(text, UnknownFields::Refused).ok()?;
        let [mut index, mut by_use, mut names]: [Index; 3] = Default::default();
        let mut bonuses = Vec::new();
        for Shape { name, keywords, uses } in shapes.iter() {
            for each in uses.iter() {
                index.add(&[name.get(), keywords.get(), each.label.get(), each.keywords.get()]);
                by_use.add(&[each.label.get(), each.keywords.get()]);
                names.add(&[name.get(), keywords.get()]);
                let label = Text::clipped(&format!("{}: {}", name.get(), each.label.get()));
                bonuses.push(ShapeBonus { label, bonus: each.bonus.unwrap_or_default() });
            }
        }
        Some(Self { bonuses, index, uses: by_use, names })
    }
}

impl Shapes {
    /// Searches by the shape or material, and by what it helps. Among equal matches the
    /// best bonuses come first.
    pub fn search(&self, typed: &str) -> Vec<ShapeBonus> {
        self.found_in(&self.index, typed)
    }

    /// The bonuses that help what these words describe.
    pub fn suiting(&self, effect: &str) -> Vec<ShapeBonus> {
        // Dozens of uses create something, so that alone would offer a basket for a flaming sword.
        let mut words = words(effect);
        words.retain(|word| !VAGUE_WORDS.contains(&word.as_str()));
        self.found_in(&self.uses, &words.join(" "))
    }

    /// All the bonuses of one shape or material, with those that suit the effect first.
    pub fn of_shape(&self, shape: &str, effect: &str) -> Vec<ShapeBonus> {
        let suiting = self.found_in(&self.uses, effect);
        let (suited, others): (Vec<_>, Vec<_>) =
            self.found_in(&self.names, shape).into_iter().partition(|it| suiting.contains(it));
        [suited, others].concat()
    }

    fn found_in(&self, index: &Index, words: &str) -> Vec<ShapeBonus> {
        let found = index.search(words, &|entry| -self.bonuses[entry].bonus.get());
        found.into_iter().map(|entry| self.bonuses[entry].clone()).collect()
    }
}
