//! The rules, tested through the public names of their inputs and outputs. Expected values come
//! from the books or were worked by hand.

mod goods;
mod labor;
mod ledger;
mod rolls;
mod support;
mod wondrous;
mod workshop_total;
