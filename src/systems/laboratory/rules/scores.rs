//! A laboratory's Characteristics, its space, and the risks that follow from them.

use super::{Installed, LabVirtue, Laboratory, cite};
use crate::{
    dice::{self, Chance},
    explain::{Step, Total, Wording, div_up},
    input::{Choice, Int},
};

/// The six Characteristics that Virtues and Flaws change. Size and Refinement are chosen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Characteristic {
    GeneralQuality,
    Upkeep,
    Safety,
    Warping,
    Health,
    Aesthetics,
}

use Characteristic::*;

impl Characteristic {
    pub const ALL: [Self; 6] = [GeneralQuality, Upkeep, Safety, Warping, Health, Aesthetics];

    pub fn label(self) -> &'static str {
        ["General Quality", "Upkeep", "Safety", "Warping", "Health", "Aesthetics"][self as usize]
    }
}

impl Installed {
    pub(crate) fn modifier(&self, characteristic: Characteristic) -> i32 {
        let score = self.score.get();
        let from_score = match (self.virtue, characteristic) {
            (LabVirtue::Assistant | LabVirtue::Familiar, GeneralQuality) => score,
            (LabVirtue::GreaterGuardian | LabVirtue::GreaterHorde, Safety) => score,
            (LabVirtue::Servant, Safety) => div_up(score, 2),
            (LabVirtue::Familiar, Safety) => self.golden_cord.get(),
            _ => 0,
        };
        self.profile().modifier(characteristic) + from_score
    }

    /// An Illusion brings an illusory Virtue, which takes the space that the Flaw gives back.
    pub(crate) fn space(&self) -> i32 {
        match self.virtue {
            LabVirtue::LesserIllusion | LabVirtue::GreaterIllusion => 0,
            _ => self.profile().points,
        }
    }
}

impl Laboratory {
    pub(crate) fn whole_size(&self) -> Total {
        let mut size = Total::written("Size");
        size.add(self.size.get(), "The room");
        size.add_unless_zero(3 * self.times(LabVirtue::Regio), "Regio").cite(cite::LABORATORY);
        size
    }

    pub(crate) fn occupied_size(&self, wording: Wording) -> Total {
        let mut total = Total::new("Occupied Size", wording);
        for row in self.installed() {
            total.add_unless_zero(row.space(), row.virtue).why(row.profile().rank());
        }
        total.add_unless_zero(self.other_points.get(), "Your own Virtues and Flaws");
        total.add(-self.refinement.get(), "Refinement").cite(cite::LABORATORY);
        total
    }

    pub(crate) fn free_space(&self) -> Total {
        let mut space = self.whole_size().continued_as("Free space");
        space.add(-self.occupied_size(Wording::Skipped).value(), "Occupied Size");
        space
    }

    /// The floor in square feet.
    pub(crate) fn area(&self) -> i32 {
        match self.whole_size().value() {
            size @ ..=5 => [100, 200, 350, 500, 650, 800, 1000, 1250, 1500][(size + 3) as usize],
            size => 1500 + 500 * (size - 5),
        }
    }

    pub(crate) fn score(&self, characteristic: Characteristic, wording: Wording) -> Total {
        let mut total = Total::new(characteristic.label(), wording);
        if characteristic == Safety {
            total.add_unless_zero(self.refinement.get(), "Refinement").cite(cite::LABORATORY);
            let occupied = self.occupied_size(Wording::Skipped).value();
            total.add_unless_zero(-occupied.max(0), "Occupied Size").cite(cite::LABORATORY);
        }
        let is_imagined = matches!(characteristic, Upkeep | Health | Aesthetics)
            && self.has(LabVirtue::MentalConstruct);
        for row in self.installed() {
            if !is_imagined || row.virtue == LabVirtue::MentalConstruct {
                total.add_unless_zero(row.modifier(characteristic), row.virtue);
            }
        }
        let is_crawlway = characteristic == Health && self.times(LabVirtue::LowCeiling) >= 3;
        total.add_if(is_crawlway && !is_imagined, -2, "A third Low Ceiling");
        total.add_unless_zero(self.typed(characteristic), "Entered by hand");
        self.apply_limits(characteristic, &mut total);
        total
    }

    pub(crate) fn value(&self, characteristic: Characteristic) -> i32 {
        self.score(characteristic, Wording::Skipped).value()
    }

    pub(crate) fn typed(&self, characteristic: Characteristic) -> i32 {
        match characteristic {
            GeneralQuality => self.general_quality.get(),
            Upkeep => self.upkeep.get(),
            Safety => self.safety.get(),
            Warping => self.warping.get(),
            Health => self.health.get(),
            Aesthetics => self.aesthetics.get(),
        }
    }

    pub(crate) fn add_to_typed(&mut self, characteristic: Characteristic, amount: i32) {
        let typed = self.typed(characteristic).saturating_add(amount);
        match characteristic {
            GeneralQuality => self.general_quality = Int::clamped(typed),
            Upkeep => self.upkeep = Int::clamped(typed),
            Safety => self.safety = Int::clamped(typed),
            Warping => self.warping = Int::clamped(typed),
            Health => self.health = Int::clamped(typed),
            Aesthetics => self.aesthetics = Int::clamped(typed),
        }
    }

    fn apply_limits(&self, characteristic: Characteristic, total: &mut Total) {
        match characteristic {
            Upkeep => _ = total.at_least(-5, "Upkeep is never below −5"),
            Warping => _ = total.at_least(0, "Warping is never below 0"),
            Aesthetics => {
                let hidden = [LabVirtue::Shrouded, LabVirtue::Invisible];
                if let Some(virtue) = hidden.into_iter().find(|&virtue| self.has(virtue)) {
                    total.apply(Step::DivideDown(2), &virtue.label()).why("rounded down");
                }
                if self.has(LabVirtue::Lightless) {
                    total.at_most(-1, "Lightless").cite(cite::LABORATORY);
                }
            }
            _ => {}
        }
    }

    /// The chance of an accident in a season of ordinary work.
    pub(crate) fn accident_chance(&self) -> Chance {
        let danger = (-self.value(Safety)).max(0);
        let odds = dice::odds(&|dice| {
            let is_threatened = dice::simple(dice)? <= danger;
            Ok(usize::from(is_threatened && dice.botches(danger, 1)? > 0))
        });
        odds.of(&|outcome| outcome == 1)
    }

    /// The chance that a season's product is warped.
    pub(crate) fn warping_chance(&self) -> Chance {
        let warping = self.value(Warping);
        let odds = dice::odds(&|dice| Ok(usize::from(dice::simple(dice)? <= warping)));
        odds.of(&|outcome| outcome == 1)
    }

    /// What the laboratory adds to the Living Conditions of those who spend half the year in it.
    pub(crate) fn living_conditions(&self) -> i32 {
        self.value(Health).div_euclid(2)
    }
}
