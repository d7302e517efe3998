//! The games' rules as pure functions: a folder for each system, a file for each subject.

pub mod core;
pub mod crafts;
pub mod house_rules;
pub mod legendary;
mod rulings;
#[cfg(test)]
mod tests;
pub mod time_period;
pub mod verditius;

pub use rulings::{ExcellentWeapon, Rulings, RuneDice};
