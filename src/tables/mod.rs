//! What is searched by everyday words: fields, goods, and the two long tables of the core rules.
//! The page fetches those tables when it first needs them, and a document keeps only what was
//! chosen, so no link depends on them.

pub(crate) mod everything;
pub(crate) mod fields;
mod finder;
pub(crate) mod goods;
mod guidelines;
pub(crate) mod purposes;
mod query;
mod ranking;
mod search;
mod sentence;
mod shapes;
mod spelling;
#[cfg(test)]
mod tests;

pub use finder::Family;
pub use guidelines::{Guidelines, Match, Offer, Spell};
pub use sentence::Sentence;
pub use shapes::Shapes;
pub use spelling::matches;

pub trait Table: Sized + Send + Sync + 'static {
    /// The name of the table's file, which is beside `index.html`.
    const FILE: &'static str;

    fn read(text: &str) -> Option<Self>;
}
