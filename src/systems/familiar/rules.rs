//! Familiars, by the core rules.

use crate::{
    explain::{Step, Total, Warning, div_up, words::count},
    input::{Int, Level, List, Name, Score, record},
    systems::{
        core::{Cord, Cords, Effect, Form, Technique, Vis, art_totals::halve_for, experience},
        laboratory::rules::{
            Conditions, EffectNumber, Inventiveness, LabActivity, MagusInLab, Task,
        },
    },
};

const BINDING: &str = "Core rules, Enchanting the Familiar";
const CORDS: &str = "Core rules, The Three Cords";
const POWERS: &str = "Core rules, Empowering the Bond";
pub(crate) const CORD_NAMES: [&str; 3] = ["Golden", "Silver", "Bronze"];

record! {
    pub struct BondPower {
        /// Identifies the power in the magus's seasons.
        pub number: EffectNumber,
        pub name: Name,
        pub technique: Technique,
        pub form: Form,
        /// The level with all its modifications.
        pub level: Int<1, 999, 5>,
    }
}

record! {
    /// The binding of a familiar, as it is planned or was made.
    pub struct Bond {
        pub technique: Technique,
        pub form: Form,
        pub might: Score,
        pub size: Int<-20, 20>,
        /// The cords as the next season of binding or strengthening is to leave them.
        pub cords: Cords,
        /// A lower Lab Total that the magus keeps to, to save vis.
        pub held_total: Option<Level>,
        /// The pawns that have gone into the cords so far.
        pub vis_spent: Level,
        pub conditions: Conditions,
        pub powers: List<BondPower, 50>,
    }
}

/// A cord costs what an Ability of that score does.
fn cost_of(cord: i32) -> i32 {
    experience::for_score(cord)
}

/// Every set of three scores that these points buy and that cannot be bettered, the highest cord first.
pub(crate) fn affordable_cords(points: i32) -> Vec<[i32; 3]> {
    let cost = |scores: [i32; 3]| scores.map(cost_of).iter().sum::<i32>();
    let mut found = Vec::new();
    for first in (1..=Cord::MAX).rev() {
        for second in (0..=first).rev() {
            for third in (0..=second).rev() {
                let scores = [first, second, third];
                let is_bettered = found.iter().any(|other: &[i32; 3]| {
                    other.iter().zip(scores).all(|(&other, own)| other >= own)
                });
                if cost(scores) <= points && !is_bettered {
                    found.push(scores);
                }
            }
        }
    }
    found
}

impl BondPower {
    pub(crate) fn display_name(&self) -> &str {
        self.name.or("A power")
    }

    pub(crate) fn effect(&self) -> Effect {
        Effect::in_arts(self.technique, self.form)
    }
}

impl Bond {
    pub(crate) fn effect(&self) -> Effect {
        Effect::in_arts(self.technique, self.form)
    }

    pub(crate) fn level(&self) -> Total {
        let mut level = Total::written("Binding level");
        level.add(25, "Any familiar").cite(BINDING);
        level.add(self.might.get(), "Magic Might");
        level.add_unless_zero(5 * self.size.get(), "Size").why("5 for each point");
        level
    }

    pub(crate) fn cord_points(&self) -> Total {
        let mut points = Total::written("Points for the cords");
        for (name, score) in CORD_NAMES.into_iter().zip(self.cords.scores()) {
            points.add_unless_zero(cost_of(score), format_args!("{name} cord {score}")).cite(CORDS);
        }
        points
    }
}

/// A magus in the laboratory, with a familiar to bind or to enchant.
#[derive(Clone, Copy)]
pub(crate) struct Binder<'a> {
    pub lab: MagusInLab<'a>,
    pub bond: &'a Bond,
}

impl Binder<'_> {
    pub fn is_bound(&self) -> bool {
        self.lab.magus.familiar.is_bound
    }

    pub fn lab_total(&self) -> Total {
        let effect = self.bond.effect();
        let task = Task::new(LabActivity::Familiar, &effect, &self.bond.conditions);
        let mut total = self.lab.lab_total(Task { inventiveness: Inventiveness::Disputed, ..task });
        if let Some(held) = self.bond.held_total {
            total.at_most(held.get(), "Held back to save vis");
        }
        total
    }

    /// Why the season cannot be spent on the cords.
    pub fn obstacle(&self) -> Option<String> {
        let lacking = self.bond.level().value() - self.lab_total().value();
        if self.lab.magus.virtues.heartbeast {
            Some("A magus with a Heartbeast cannot bind a familiar.".into())
        } else {
            (lacking > 0 && !self.is_bound())
                .then(|| format!("Too hard. It needs {lacking} more on the Lab Total."))
        }
    }

    /// The pawns that the cords take this season, before any are wasted.
    pub fn pawns_needed(&self) -> Total {
        let mut pawns = Total::new("Pawns of vis", self.lab.wording);
        pawns.add(self.lab_total().value(), "Lab Total");
        pawns.apply(Step::DivideUp(5), &"A pawn for every 5").why("rounded up").cite(BINDING);
        pawns.add_unless_zero(-self.bond.vis_spent.get(), "Already spent on the cords").cite(CORDS);
        pawns.at_least(0, "Cannot be below 0");
        pawns
    }

    pub fn vis_cost(&self) -> Total {
        let mut cost = self.pawns_needed();
        self.lab.magus.add_wasted_vis(&mut cost);
        cost
    }

    pub fn vis(&self) -> Vis {
        either_art(&self.bond.effect(), self.vis_cost().value())
    }

    pub fn power_total(&self, power: &BondPower) -> Total {
        let effect = power.effect();
        let shared = i32::from(power.technique == self.bond.technique)
            + i32::from(power.form == self.bond.form);
        let mut total = self.lab.lab_total_with(
            Task::new(LabActivity::Familiar, &effect, &self.bond.conditions),
            &|total, _| {
                total
                    .add_unless_zero(5 * shared, "Arts shared with the binding")
                    .why("5 for each")
                    .cite(POWERS);
            },
        );
        if self.lab.magus.virtues.weak_enchanter {
            halve_for(&mut total, "Weak Enchanter");
        }
        total
    }

    pub fn power_gain(&self, power: &BondPower) -> i32 {
        (self.power_total(power).value() - power.level.get()).max(0)
    }

    /// The seasons that are left once the power has these points. `None` means never.
    pub fn power_seasons(&self, power: &BondPower, points: i32) -> Option<i32> {
        Some(self.power_gain(power))
            .filter(|&gain| gain > 0)
            .map(|gain| div_up(power.level.get() - points, gain))
    }

    pub fn power_vis(&self, power: &BondPower) -> Vis {
        either_art(&power.effect(), self.lab.magus.pawns_spent_on(div_up(power.level.get(), 10)))
    }

    /// Whether the planned cords differ from those that are forged.
    pub fn has_cords_to_forge(&self) -> bool {
        !self.is_bound() || self.bond.cords != self.lab.magus.familiar.cords
    }

    pub fn check(&self) -> Vec<Warning> {
        let magus = self.lab.magus;
        let total = self.lab_total().value();
        let points = self.bond.cord_points().value();
        let is_planned = self.has_cords_to_forge() && magus.has_arts();
        let falls = self
            .bond
            .cords
            .scores()
            .into_iter()
            .zip(magus.familiar.cords.scores())
            .any(|(planned, forged)| planned < forged);
        let mut warnings = Warning::for_broken_rules(&[
            (
                is_planned && points > total,
                "cords",
                &format!(
                    "The cords take {}, but the Lab Total is {total}.",
                    count(points, "point")
                ),
            ),
            (falls && self.is_bound(), "cords", "Strengthening cannot lower a cord."),
        ]);
        let pawns = if is_planned { self.vis_cost().value() } else { 0 };
        warnings.extend(self.lab.check_work(LabActivity::Familiar, &self.bond.effect(), pawns));
        warnings
    }
}

fn either_art(effect: &Effect, pawns: i32) -> Vis {
    let [art, other_art] = effect.primary_arts();
    Vis { art, other_art: Some(other_art), pawns: Int::clamped(pawns) }
}
