//! The saga's one calendar. A recorded season belongs to one person and one date: a craftsman's is
//! in the ledger, and a magus's is a `MagusSeason`. All else is a view of those records.

mod board;
mod cells;
mod closing;
mod dates;
mod magus_work;
mod orders;
mod planning;
mod progress;
mod recording;
mod redesign;
mod vis;

pub use board::{Board, Booking, Row};
pub use cells::{Cell, State};
pub use closing::OneOffs;
pub use magus_work::WorkLink;
pub use planning::Planned;
pub use redesign::Redesign;
