//! The game's ten-sided dice.

mod faces;

pub use faces::Faces;
