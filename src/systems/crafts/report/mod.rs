pub(crate) mod advice;
mod benches;
pub(crate) mod card;
pub(crate) mod exertion;
pub(crate) mod ledger;
pub(crate) mod rolls;
pub(crate) mod season;
pub(crate) mod wondrous;
pub(crate) mod workshop;

use crate::systems::common::money::Money;
use crate::{explain::Shown, report::Figure};

impl Figure {
    pub(crate) fn money(name: &'static str, label: &str, sum: Money) -> Self {
        Self::new(name, label, Shown::new(sum, sum.in_pence()))
    }
}
