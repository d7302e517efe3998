//! The rules, tested through the public names of their inputs and outputs. Expected values come
//! from the books or were worked by hand.

mod books;
mod career;
mod catalogue;
mod covenant;
mod craft_magic;
mod distances;
mod enchanted_items;
mod enchantment;
mod experiments;
mod familiars;
mod goods;
mod house_rules;
mod labor;
mod laboratory;
mod ledger;
mod legendary;
mod longevity;
mod magus;
mod orders;
mod own_goods;
mod rolls;
mod spells;
mod support;
mod time_period;
mod verditius;
mod vis;
mod wondrous;
mod workshop_total;
