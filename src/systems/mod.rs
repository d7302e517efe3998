//! A folder for each system, with its inputs and rules, report, form, presets and rulings.

pub(crate) mod all;
pub mod book;
pub mod career;
pub mod common;
pub mod core;
pub mod covenant;
pub mod craft_magic;
pub mod crafts;
pub mod enchantment;
pub mod familiar;
#[cfg(test)]
mod form_tests;
pub(crate) mod goods;
pub mod house_rules;
pub mod laboratory;
pub mod legendary;
pub mod longevity;
pub(crate) mod magus;
#[cfg(test)]
mod manual;
pub mod order;
mod rulings;
pub mod seasons;
#[cfg(test)]
mod sheet;
pub mod spell;
pub(crate) mod system;
pub(crate) mod table;
#[cfg(test)]
mod tests;
pub mod time_period;
pub mod verditius;
pub mod vis;

pub use rulings::{ExcellentWeapon, Rulings, RuneDice, TheoryLimit};
