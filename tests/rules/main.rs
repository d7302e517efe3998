//! The rules, tested through the public names of their inputs and outputs. Expected values come
//! from the books or were worked by hand.

mod career;
mod catalogue;
mod covenant;
mod craft_magic;
mod distances;
mod enchanted_items;
mod enchantment;
mod experiments;
mod goods;
mod house_rules;
mod labor;
mod laboratory;
mod ledger;
mod legendary;
mod magus;
mod orders;
mod own_goods;
mod rolls;
mod support;
mod time_period;
mod verditius;
mod wondrous;
mod workshop_total;
