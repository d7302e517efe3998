//! What the saga's one calendar holds beside the craftsmen's ledgers: the magi's seasons, everyone's
//! plans, the stock of vis and the closed years. Its pages show the whole saga, so they are not in
//! the table of calculators.

mod editing;
pub(crate) mod form;
pub mod rules;
