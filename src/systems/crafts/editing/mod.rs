//! Edits to the craftsman, his ledger and his items that change more than one value.

mod bookkeeping;
pub(super) mod following;
mod goods;
mod identity;
mod items;
mod ordinary_year;
pub(crate) mod recording;
mod records;
mod seating;
#[cfg(test)]
mod tests;
mod trial;
mod tried_seasons;
mod under_way;

pub(crate) use identity::{IDENTIFY_ITEMS, IdentifyItems};
