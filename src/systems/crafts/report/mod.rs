pub(crate) mod advice;
mod benches;
pub(crate) mod card;
pub(crate) mod exertion;
pub(crate) mod ledger;
pub(crate) mod rolls;
pub(crate) mod season;
pub(crate) mod wondrous;
pub(crate) mod workshop;

use crate::report::Figure;
use crate::systems::common::money::Money;

impl Figure {
    pub(crate) fn money(name: &'static str, label: &str, sum: Money) -> Self {
        Self { value: Some(sum.in_pence()), ..Self::new(name, label, sum) }
    }
}
