use crate::input::{Name, Score, record};

record! {
    /// One line of the Shape and Material Bonuses table.
    pub struct ShapeBonus {
        pub label: Name,
        pub bonus: Score,
    }
}
