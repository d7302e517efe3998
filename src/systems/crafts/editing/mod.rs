//! Edits to the craftsman, his ledger and his items that change more than one value.

mod bookkeeping;
mod following;
mod goods;
mod identity;
mod items;
mod naming;
mod ordinary_year;
mod recorder;
pub(crate) mod recording;
mod rolls;
mod seating;
#[cfg(test)]
mod tests;
mod trial;
mod tried_seasons;
mod under_way;
