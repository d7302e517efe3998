//! What a laboratory costs in pounds, seasons and Build Points.

use super::{Characteristic::Upkeep, LabVirtue, Laboratory, cite};
use crate::{
    explain::{
        Total, Wording,
        words::{Signed, count, fraction},
    },
    input::Choice,
    systems::core::upkeep::points_of_upkeep,
};

/// Costs are counted in shillings, which is the least that they differ by.
const SHILLINGS: i32 = 20;

impl Laboratory {
    pub(crate) fn upkeep_points(&self) -> i32 {
        points_of_upkeep(self.value(Upkeep))
    }

    fn add_points_of_upkeep(&self, total: &mut Total, shillings: i32, rate: &str) {
        total
            .add(
                self.upkeep_points() * shillings,
                format_args!("Upkeep {}", Signed(self.value(Upkeep))),
            )
            .why(format_args!("{} of expense; {rate}", count(self.upkeep_points(), "point")))
            .cite(cite::LABORATORY);
    }

    pub(crate) fn yearly_cost(&self) -> Total {
        let mut cost = Total::in_parts("Yearly cost in pounds", SHILLINGS, Wording::Written);
        let halves = self.usage.halves();
        let rate = format!(
            "£1 for every 10 points, × {} for {} use",
            fraction(halves, 2),
            self.usage.key()
        );
        self.add_points_of_upkeep(&mut cost, halves, &rate);
        cost
    }

    pub(crate) fn outfitting_cost(&self) -> Total {
        let mut cost = Total::in_parts("Outfitting cost in pounds", SHILLINGS, Wording::Written);
        self.add_points_of_upkeep(&mut cost, SHILLINGS / 2, "£1 for every 2 points");
        cost
    }

    /// The shillings that turning this laboratory into `improved` costs once. Nothing is refunded.
    pub(crate) fn cost_of_becoming(&self, improved: &Self) -> i32 {
        let outfitting = improved.outfitting_cost().value() - self.outfitting_cost().value();
        let stores = LabVirtue::ExtensiveStores;
        let gains_stores = improved.has(stores) && !self.has(stores);
        outfitting.max(0) + if gains_stores { improved.yearly_cost().value() } else { 0 }
    }

    /// The seasons of use before unpaid upkeep does harm.
    pub(crate) fn seasons_on_credit(&self) -> i32 {
        if self.has(LabVirtue::NoStores) {
            0
        } else if self.has(LabVirtue::ExtensiveStores) {
            6
        } else {
            2
        }
    }

    pub(crate) fn build_points(&self) -> Total {
        let mut total = Total::written("Build Points");
        total.add(20 * self.size.get(), "Size").why("20 for each point").cite(cite::LABORATORY);
        for row in self.installed() {
            let profile = row.profile();
            let points = match profile.points {
                1 => 10,
                3 => 20,
                _ => 0,
            };
            total.add_unless_zero(points, row.virtue).why(profile.rank());
        }
        total.add_if(self.is_spare, 50, "A spare laboratory").cite(cite::LABORATORY);
        total
    }

    /// The seasons that refining it and installing its Virtues took, without the two of setting up.
    pub(crate) fn improvement_seasons(&self) -> Total {
        let mut total = Total::written("Seasons of improvement");
        total.add(self.refinement.get().max(0), "Refinement").cite(cite::LABORATORY);
        for row in self.installed().filter(|row| !row.profile().is_flaw) {
            total.add_unless_zero(row.virtue.profile().seasons.unwrap_or(0), row.virtue);
        }
        total
    }
}
