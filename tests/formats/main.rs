//! Links and files: what is written reads back, and what is damaged is refused by name.

mod covenants;
mod exports;
mod files;
mod foundry;
mod foundry_items;
mod foundry_laboratories;
mod foundry_magi;
mod foundry_schema;
mod links;
mod mangling;
mod released;
mod strategies;
