//! The Inner Mystery of repairing, reforging and smelting. Each is a run of stress rolls, which
//! ends at the first that fails.

use super::{Enchanter, cite, plan::ItemPlan};
use crate::{
    dice::{self, Check, Dice, Faces, Odds, Roll, Rolled},
    explain::{Total, words::count},
    input::{Int, choice, record},
    systems::core::{Technique, spell_levels::magnitude},
};

choice! {
    pub enum Task {
        Reforge("reforge", "Reforge it") =>
            ["Reforged", "It stays as it was", "Its strongest power is lost", "Botch: it is destroyed"],
        ReforgeEmpty("reforge-empty", "Reforge it while empty") =>
            ["Reforged", "It stays as it was", "It loses capacity", "Botch: the item is destroyed, and the magus is Warped"],
        Repair("repair", "Repair it") =>
            ["Repaired", "Not all is repaired", "Not all is repaired", "Botch: not all is repaired"],
        Smelt("smelt", "Smelt it for vis") =>
            ["Smelted", "Its powers and vis are lost", "Its powers and vis are lost", "Botch: all is lost"],
    }
    /// The names of success, falling short, falling short by more than ten, and a botch.
    fn outcomes() -> [&'static str; 4];
}

impl Task {
    /// The Techniques of the task's Lab Totals. The Form is always Vim.
    pub(crate) fn techniques(self) -> &'static [Technique] {
        match self {
            Self::Repair => &[Technique::Intellego, Technique::Creo],
            _ => &[Technique::Rego],
        }
    }
}

pub(crate) const SUCCESS: usize = 0;
pub(crate) const FAR_SHORT: usize = 2;
const BOTCH: usize = 3;

record! {
    pub struct Reforging {
        pub task: Option<Task>,
        /// The modifier to investigate: +20 if the magus is told the truth, and −5 to −20 if misled.
        pub told: Int<-20, 20>,
        /// Whether the magus made the item or has its text, so that a repair needs no investigation.
        pub is_known: bool,
        pub faces: Faces,
    }
}

/// One stress roll of an attempt.
#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub label: String,
    pub modifier: i32,
    pub target: i32,
    warping: i32,
}

impl Test {
    fn roll(&self, dice: &mut dyn Dice) -> Rolled<usize> {
        let total = Check::stress(self.modifier, 1).total(dice, &self.label, self.target)?;
        if total.botches > 0 && self.warping > 0 {
            dice.say(&format_args!("The magus gains {}.", count(self.warping, "Warping Point")));
        }
        Ok(match self.target - total.value {
            _ if total.botches > 0 => BOTCH,
            ..=0 => SUCCESS,
            1..=10 => 1,
            _ => FAR_SHORT,
        })
    }

    pub fn odds(&self) -> Odds {
        dice::odds(&|dice| self.roll(dice))
    }
}

pub(crate) struct Attempt {
    pub task: Task,
    pub tests: Vec<Test>,
    /// The totals that the tests use.
    pub totals: Vec<Total>,
}

impl Attempt {
    pub fn roll(&self) -> Roll {
        let tests = self.tests.clone();
        Roll::named(&self.task.outcomes(), move |dice| {
            let mut outcomes = tests.iter().map(|test| test.roll(dice));
            outcomes.find(|outcome| *outcome != Ok(SUCCESS)).unwrap_or(Ok(SUCCESS))
        })
    }

    /// The odds are chained test by test, because fifty effects are too many to enumerate together.
    pub fn odds(&self) -> Odds {
        let then = |so_far, next| if so_far == SUCCESS { next } else { so_far };
        self.tests.iter().fold(Odds::certain(SUCCESS), |odds, test| odds.with(&test.odds(), &then))
    }
}

impl Enchanter<'_> {
    /// What earlier reforging adds to each power's level when the item is reforged again.
    pub fn hardening(&self) -> i32 {
        5 * self.device.reforged.get().max(0)
    }

    pub fn attempt(&self, task: Task, reforging: &Reforging, plan: &ItemPlan) -> Attempt {
        let mut levels: Vec<_> = plan.works.iter().map(|work| work.level).collect();
        levels.sort_unstable();
        let rego = self.reforging_total("Rego Vim Lab Total", Technique::Rego);
        let test = |label: &str, total: &Total, target, warping| Test {
            label: label.into(),
            modifier: total.value(),
            target,
            warping,
        };
        let sum = levels.iter().sum();
        let magnitudes = levels.iter().copied().map(magnitude).sum();
        let (tests, totals) = match task {
            Task::Reforge => {
                let each = levels
                    .iter()
                    .map(|level| test("Reforging", &rego, level + self.hardening(), magnitudes));
                (each.collect(), vec![rego])
            }
            Task::ReforgeEmpty => {
                let target = 5 * self.natural_capacity().value();
                (vec![test("Reforging", &rego, target, 0)], vec![rego])
            }
            Task::Smelt => (vec![test("Smelting", &rego, sum, magnitude(sum))], vec![rego]),
            Task::Repair => {
                let mut mending = Total::written("Mending");
                mending.add(self.magus.dexterity.get(), "Dexterity");
                mending.add(self.magus.craft.value(), "Craft").cite(cite::REFORGING);
                let mut study =
                    self.reforging_total("Intellego Vim Lab Total", Technique::Intellego);
                study
                    .add_unless_zero(reforging.told.get(), "What the magus is told")
                    .cite(cite::REFORGING);
                let creo = self.reforging_total("Creo Vim Lab Total", Technique::Creo);
                let mut tests =
                    vec![test("Mending", &mending, 9 + self.device.others_runes.get(), 0)];
                for &level in &levels {
                    tests.extend(
                        (!reforging.is_known)
                            .then(|| test("Investigating", &study, level, magnitude(level))),
                    );
                    tests.push(test("Repairing", &creo, level, magnitude(level)));
                }
                (tests, vec![mending, study, creo])
            }
        };
        Attempt { task, tests, totals }
    }

    pub fn smelted_pawns(&self, plan: &ItemPlan) -> Total {
        let mut pawns = Total::written("Pawns recovered");
        pawns.add(
            plan.works.iter().map(|work| self.pawns_filled_by(work.level)).sum(),
            "Vis in the item's effects",
        );
        let lost = (pawns.value() / 10).max(1).min(pawns.value());
        pawns.add_unless_zero(-lost, "Lost").why("a tenth, and at least 1").cite(cite::REFORGING);
        pawns.at_most(self.vis_limit().value(), "Capped at the magus's vis limit");
        pawns
    }
}
