//! Edits to the craftsman, the ledger and the items that change more than one value.

mod bookkeeping;
mod correcting;
mod entering;
mod following;
mod goods;
mod identity;
mod items;
mod naming;
mod ordinary_work;
pub(crate) mod recorder;
pub(crate) mod recording;
mod rolls;
mod seating;
#[cfg(test)]
mod tests;
mod trial;
mod under_way;
