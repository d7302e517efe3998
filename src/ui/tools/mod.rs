//! The views of the tools that forms name.

mod advice;
mod card;
mod damage;
pub(super) mod dice;
mod finder;
mod record;
mod reuse;
mod seasons;
mod shapes;
