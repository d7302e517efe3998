//! What a season's work earns: Labor Points, Reputation and perhaps a manual.

use super::{Improvement, Outcome, Rank, Shop, cite};
use crate::{
    explain::{Step, Total, div_up, words::count},
    systems::{common::quality::Quality, core::CharacteristicName},
};

pub(crate) const BUSINESS_UPKEEP: i32 = 36;

/// Returns `None` if the cost is never earned.
pub(crate) fn seasons_to_earn(cost: i32, points_a_season: i32) -> Option<i32> {
    match (cost, points_a_season) {
        (..=0, _) => Some(0),
        (_, ..=0) => None,
        _ => Some(div_up(cost, points_a_season)),
    }
}

/// A wondrous item is a notable act once, when it is finished.
pub(crate) fn wondrous_reputation(finished: bool) -> Total {
    let mut experience = Total::written("Reputation experience");
    experience.add(i32::from(finished), "Wondrous items finished").cite(cite::REPUTATIONS);
    experience
}

impl Shop<'_> {
    /// The "season" in which stories are valued.
    pub(crate) fn season_of_labor(&self) -> Total {
        let craftsman = self.craftsman;
        let rulings = self.rulings;
        let mut points = Total::new("Labor Points", self.wording);
        if craftsman.rank == Rank::Apprentice {
            points
                .not_counted("An apprentice")
                .why("lives on the master's earnings")
                .cite(cite::ASSISTANTS);
            return points;
        }
        let uses_communication = craftsman.laborer && !rulings.laborer_uses_primary;
        let name =
            if uses_communication { CharacteristicName::Communication } else { craftsman.primary };
        points
            .add(craftsman.score_of(name).get(), name)
            .changed_by_ruling(craftsman.laborer && !uses_communication)
            .cite(cite::LABOR);
        self.add_ability(&mut points);
        self.add_blood_and_aura(&mut points);
        let wealth = craftsman.wealth;
        points
            .apply(Step::Times(wealth.multiplier()), &format_args!("Wealth: {wealth}"))
            .cite(cite::LABOR);

        points
    }

    pub(crate) fn labor_points(&self) -> Total {
        let craftsman = self.craftsman;
        let rulings = self.rulings;
        let mut points = self.season_of_labor();
        if craftsman.rank == Rank::Journeyman {
            points.add_unless_zero(craftsman.contract.get(), "Contract").cite(cite::JOURNEYMEN);
        }
        let vacancies = self.leadership() - self.workshop.staff.len() as i32;
        if craftsman.rank.is_master() && vacancies > 0 {
            let label = count(vacancies, "missing worker");
            if rulings.no_understaffing {
                points.not_counted(label).changed_by_ruling(true)
            } else {
                points
                    .add(-3 * vacancies, label)
                    .why("a master loses 3 for each worker fewer than the Leadership score")
            }
            .cite(cite::MASTERS);
        }
        points.at_least(0, "Work never earns less than nothing");
        points
    }

    /// The yearly cost of keeping the business as it is.
    pub(crate) fn upkeep(&self) -> Total {
        let mut upkeep = Total::new("Yearly upkeep", self.wording);
        if self.craftsman.rank != Rank::Apprentice {
            upkeep.add(BUSINESS_UPKEEP, "Keeping a business").cite(cite::LABOR);
            let raw_materials = self.workshop.raw_materials.get();
            upkeep
                .add_unless_zero(
                    Improvement::RawMaterials.upkeep() * raw_materials,
                    "Raw Materials",
                )
                .why("5 Labor Points for each +1")
                .cite(cite::RAW_MATERIALS);
        }
        upkeep
    }

    pub(crate) fn reputation_experience(&self, outcome: &Outcome) -> Total {
        let mut experience = Total::new("Reputation experience", self.wording);
        let needed = outcome.basic_level.value() + Quality::Superior.offset();
        let label = format_args!("A total of {needed} or more");
        if outcome.total.value() >= needed {
            experience.add(1, label)
        } else {
            experience.not_counted(label).why("not reached")
        }
        .cite(cite::REPUTATIONS);
        experience
    }

    /// The score of a manual that records this season, which costs a Labor Point to write.
    pub(crate) fn manual_score(&self, successful: bool) -> Total {
        let mut score = Total::new("Score of a manual on this season's work", self.wording);
        score
            .add(self.craftsman.craft.get(), self.craftsman.ability())
            .why("without Puissant or a specialty");
        score
            .apply(Step::DivideUp(3), &"A third of that score")
            .why("rounded up")
            .cite(cite::MANUALS);
        if self.craftsman.artes_liberales.get() == 0 {
            score.at_most(0, "Writing a manual needs Artes Liberales 1");
        }
        if !successful {
            score.at_most(0, "The season's work failed");
        }
        score
    }
}
