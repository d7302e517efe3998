//! The arm5e system of Foundry VTT, as its source and compendia have it at version 3.0.

mod actor;
mod covenant;
mod craftsman;
mod effects;
mod item;
mod keys;
mod laboratory;
mod layout;
mod lenient;
mod magus;
mod omissions;
mod virtues;

pub use actor::{Actor, ActorError};
pub use covenant::read_covenant;
pub use craftsman::Answers;
pub use item::{write_item, write_item_of};
pub use laboratory::read_laboratory;
