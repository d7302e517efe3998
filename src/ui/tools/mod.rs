//! The views of the tools that forms name.

mod advice;
mod beginnings;
mod card;
mod damage;
mod dice;
mod enchanting;
mod finder;
mod finders;
mod record;
mod reuse;
mod seasons;
mod shapes;
mod staff;
