//! The Finesse roll: its Ease Factor, and the grade that its total earns.

use super::Casting;
use crate::{
    dice::{Check, Roll},
    explain::{Total, words::Lazy},
    systems::{
        common::quality::Grade,
        core::{
            cite,
            craft_magic::{WorkDone, base_ease_factor},
        },
        crafts::rules::{
            Product, STANDARD_LEVEL, bonus_cap,
            production::{CHART_SCORE, Pace},
        },
    },
};

/// The result of a casting.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Fate {
    Botch,
    Made(Grade),
}

pub(crate) struct Attempt {
    /// The fate for each of the roll's outcomes.
    pub fates: Vec<Fate>,
    pub roll: Roll,
}

impl Casting<'_> {
    pub fn aim(&self) -> Grade {
        match self.work.mundane_ease_factor {
            Some(_) => Grade::Standard,
            None => Grade::of(self.work.aim, self.work.aimed_bonus.get()),
        }
    }

    /// The time that the goods take a craftsman with the entered Craft.
    pub fn usual_work(&self) -> WorkDone {
        let row = self.work.goods.row();
        let craft = self.work.craft.get();
        // The chart's own rate for a large work is not rounded to a simple fraction.
        let chart = Pace { items: row.items, seasons: row.seasons };
        if craft == CHART_SCORE { chart } else { row.pace_at(craft) }.work_in(self.work.count.get())
    }

    pub fn work_done(&self) -> WorkDone {
        self.work
            .work_days
            .map_or(self.usual_work(), |days| WorkDone { days: days.get().into(), divisor: 1 })
    }

    /// Whether a Finesse roll is needed. Creo makes a Standard item without one.
    pub fn needs_roll(&self) -> bool {
        !self.work.is_creo()
            || self.work.mundane_ease_factor.is_some()
            || self.aim() > Grade::Standard
    }

    /// Whether the spell's design leaves Finesse nothing to improve.
    pub fn is_fixed(&self) -> bool {
        self.work.pays_for_quality()
            && !self.work.variable_quality
            && self.work.mundane_ease_factor.is_none()
    }

    /// The highest Excellent bonus, for which Finesse stands in for Craft.
    pub fn bonus_cap(&self) -> i32 {
        bonus_cap(self.magus.finesse.value())
    }

    pub fn ease_factor(&self, grade: Grade) -> Total {
        let work = self.work;
        let goods = &self.work.goods;
        let basic_level =
            if goods.product == Product::Locks { goods.lock_level.get() } else { STANDARD_LEVEL };
        let mut total = match work.mundane_ease_factor {
            Some(mundane) => base_ease_factor(mundane.get(), "The task's mundane Ease Factor"),
            None => base_ease_factor(
                grade.craft_level(basic_level, self.rulings),
                &format!("Craft Level for {grade}"),
            ),
        };
        if work.is_creo() && self.rulings.creo_ignores_time {
            total.not_counted("The time saved").changed_by_ruling(true);
        } else {
            self.work_done().add_to(&mut total, self.rulings);
        }
        total.other(work.other_level, &work.other_level_note);
        total
    }

    pub fn bonus(&self) -> Total {
        let work = self.work;
        let magus = self.magus;
        let mut total = Total::written("Finesse bonus");
        if work.is_creo() {
            total.add(magus.intelligence.get(), "Intelligence").cite(cite::CRAFT_MAGIC);
        } else {
            total.add(magus.perception.get(), "Perception").cite(cite::CRAFT_MAGIC);
        }
        total.add(magus.finesse.value(), "Finesse").why(Lazy(|| magus.finesse.working()));
        total
            .add_unless_zero(work.familiarity.get(), "Familiarity")
            .cite("Societates, Rego Craft Magic");
        total
            .add_unless_zero(work.precise_casting.get(), "Precise Casting")
            .cite("Core rules, Spell Mastery");
        total.other(work.other_total, &work.other_total_note);
        total
    }

    /// The number of botch dice. Precise Casting never removes the last one.
    pub fn botch_dice(&self) -> i32 {
        let dice = self.work.botch_dice.get();
        (dice - self.work.precise_casting.get()).max(dice.min(1))
    }

    /// The grades that a total can earn, worst first. Any total earns at least the first.
    fn grades(&self) -> Vec<Grade> {
        let mut grades = match (self.work.mundane_ease_factor, self.work.is_creo()) {
            (Some(_), _) => return vec![Grade::Nothing, Grade::Standard],
            _ if self.is_fixed() => return vec![Grade::Standard],
            (_, true) => vec![Grade::Standard, Grade::Superior],
            (_, false) => vec![Grade::Nothing, Grade::Shoddy, Grade::Standard, Grade::Superior],
        };
        grades.extend((1..=self.bonus_cap()).map(Grade::Excellent));
        grades
    }

    pub fn attempt(&self) -> Attempt {
        let grades = self.grades();
        let needed: Vec<_> =
            grades[1..].iter().map(|&grade| self.ease_factor(grade).value()).collect();
        let bonus = self.bonus().value();
        let check = if self.work.simple_die {
            Check::simple(bonus)
        } else {
            Check::stress(bonus, self.botch_dice())
        };
        let fates: Vec<_> =
            [Fate::Botch].into_iter().chain(grades.into_iter().map(Fate::Made)).collect();
        let roll = Roll::new(fates.iter().map(|&fate| self.name_of(fate)).collect(), move |dice| {
            let total = check.total(dice, "Finesse", needed.last().copied().unwrap_or(0))?;
            Ok(if total.botches > 0 {
                0
            } else {
                1 + needed.iter().filter(|&&it| total.value >= it).count()
            })
        });
        Attempt { fates, roll }
    }

    fn name_of(&self, fate: Fate) -> String {
        match (fate, self.work.is_creo(), self.work.mundane_ease_factor) {
            (Fate::Botch, true, _) => "Botch: the creation hinders the magus".into(),
            (Fate::Botch, false, _) => "Botch: a hidden, fatal flaw".into(),
            (Fate::Made(Grade::Nothing), true, _) => "Not what the magus intended".into(),
            (Fate::Made(Grade::Nothing), false, _) => "A useless mess".into(),
            (_, _, Some(_)) => "Success".into(),
            (Fate::Made(grade), ..) => grade.to_string(),
        }
    }
}
