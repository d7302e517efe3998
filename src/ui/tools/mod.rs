//! The views of the tools that forms name.

mod advice;
mod beginnings;
mod card;
mod catalogue;
mod checklist;
mod covenant;
mod credit;
mod damage;
mod dice;
mod enchanting;
mod finder;
mod finders;
mod items;
mod makers;
mod record;
mod seasons;
mod shapes;
mod staff;
