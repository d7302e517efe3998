//! Shape and Material bonuses.

use super::{
    Table,
    search::{Fit, Query, best},
};
use crate::{
    input::{List, Name, Score, Text, record},
    rules::core::ShapeBonus,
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
    pub struct Shapes {
        pub shapes: List<Shape, 999>,
    }
}

impl Table for Shapes {
    const FILE: &'static str = "shapes.json";
}

impl Shapes {
    /// From either end: by the shape or material, or by what it helps. The best bonuses come first.
    pub fn search(&self, typed: &str) -> Vec<ShapeBonus> {
        let (query, mut entries) = (Query::new(typed), Vec::new());
        for shape in self.shapes.iter() {
            for each in shape.uses.iter() {
                let (name, label) = (shape.name.get(), each.label.get());
                let fit = query.fit(&[name, shape.keywords.get(), label, each.keywords.get()]);
                if fit == Fit::default() {
                    continue;
                }
                let bonus = ShapeBonus {
                    label: Text::clipped(&format!("{name}: {label}")),
                    bonus: each.bonus.unwrap_or_default(),
                };
                entries.insert(
                    entries.partition_point(|other: &(_, ShapeBonus)| other.1.bonus >= bonus.bonus),
                    (fit, bonus),
                );
            }
        }
        best(entries, &|_| 0)
    }
}
