//! Paths of version 1, which dependents may still use.

pub use crate::systems::{
    all::evaluate,
    crafts::{advice, ledger},
};

pub mod rules {
    pub use crate::systems::{
        ExcellentWeapon, Rulings, RuneDice, core, crafts::rules as crafts,
        house_rules::rules as house_rules, legendary::rules as legendary,
        time_period::rules as time_period, verditius::rules as verditius,
    };
}
