//! Inventing a spell: alone, from a Laboratory Text, or from a teacher.

use super::{Spell, cite};
use crate::{
    dice::Chance,
    explain::{Total, div_up, words::count},
    systems::{
        core::{art_totals::halve_for, cite::VIRTUES, spell_levels::magnitude},
        laboratory::rules::{
            Circumstances, Inventiveness, LabActivity, LabText, MagusInLab, Task,
            experiment::{Chart, SeasonOutlook},
        },
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    Alone,
    Text,
    Teacher,
}

impl Spell {
    pub(crate) fn method(&self) -> Method {
        match self.text {
            _ if self.teacher_total.is_some() => Method::Teacher,
            LabText::None => Method::Alone,
            _ => Method::Text,
        }
    }

    /// Whether the player has said how the spell is to be learned.
    pub(crate) fn has_way_of_learning(&self) -> bool {
        self.method() != Method::Alone || self.shares_season || self.next_season.experimenting
    }

    /// The teacher's Lab Total as it counts for teaching.
    fn teachers_limit(&self) -> Option<i32> {
        self.teacher_total
            .map(|total| total.get() / if self.is_teacher_incomprehensible { 2 } else { 1 })
    }
}

/// How fast a spell is invented.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub next_total: i32,
    pub next_gain: i32,
    pub usual_total: i32,
    usual_gain: i32,
}

impl Pace {
    /// `None` means never.
    pub fn seasons_for(self, points: i32) -> Option<i32> {
        match points - self.next_gain {
            ..=0 => Some(1),
            left => (self.usual_gain > 0).then(|| 1 + div_up(left, self.usual_gain)),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Inventor<'a> {
    pub lab: MagusInLab<'a>,
    pub spell: &'a Spell,
}

impl Inventor<'_> {
    fn without_working(self) -> Self {
        Self { lab: self.lab.without_working(), ..self }
    }

    pub fn lab_total(&self, season: Circumstances) -> Total {
        let spell = self.spell;
        let is_taught = spell.method() == Method::Teacher;
        let task = Task {
            text: if is_taught { LabText::None } else { spell.text },
            season,
            inventiveness: if is_taught { Inventiveness::None } else { Inventiveness::Usual },
            ..Task::new(LabActivity::Spells, &spell.effect, &spell.conditions)
        };
        let mut total = self.lab.lab_total_with(task, &|total, _| match magnitude(
            spell.similar_spell_level.get(),
        ) {
            1.. if self.lab.magus.virtues.disjointed_magic => {
                _ = total.not_counted("A similar spell").why("Disjointed Magic").cite(VIRTUES)
            }
            bonus => {
                _ = total
                    .add_unless_zero(bonus, "A similar spell")
                    .why("its magnitude")
                    .cite(cite::SIMILAR)
            }
        });
        if is_taught && spell.is_teacher_incomprehensible {
            halve_for(&mut total, "An Incomprehensible teacher");
        }
        total
    }

    /// The points that a season at this Lab Total brings.
    pub fn gain(&self, total: i32) -> i32 {
        let level = self.spell.level_value();
        match self.spell.method() {
            Method::Alone => (total - level).max(0),
            _ if total >= level
                && self.spell.teachers_limit().is_none_or(|limit| limit >= level) =>
            {
                level
            }
            _ => 0,
        }
    }

    pub fn chart(&self, risk: i32) -> Chart {
        self.lab.chart(self.spell.level_value(), risk, false)
    }

    /// The chart of the next season, if that is an experiment.
    pub fn next_chart(&self) -> Option<Chart> {
        let next = &self.spell.next_season;
        (next.experimenting && self.spell.method() == Method::Alone)
            .then(|| self.chart(next.risk.get()))
    }

    pub fn outlook(&self) -> SeasonOutlook {
        self.lab.outlook(self.next_chart(), &self.spell.next_season)
    }

    pub fn pace(&self) -> Pace {
        self.pace_with(0)
    }

    /// The pace if every season's Lab Total were higher by `more`.
    pub fn pace_with(&self, more: i32) -> Pace {
        let SeasonOutlook { circumstances, is_lost } = self.outlook();
        let total = |season| self.without_working().lab_total(season).value() + more;
        let next_total = total(circumstances);
        let usual_total = total(Circumstances::default());
        let next_gain = if is_lost { 0 } else { self.gain(next_total) };
        Pace { next_total, next_gain, usual_total, usual_gain: self.gain(usual_total) }
    }

    /// The chance of gathering these points within so many seasons, experimenting in each.
    pub fn finish_chance(&self, points: i32, risk: i32, seasons: i32) -> Chance {
        let gain = |season| Some(self.gain(self.without_working().lab_total(season).value()));
        self.chart(risk).finish_chance(
            points,
            seasons,
            self.spell.next_season.days_missed.get(),
            &gain,
        )
    }

    /// Why these spells cannot all be learned in one season. `None` if they can.
    pub fn obstacle_to_sharing(&self, spells: &[&Spell]) -> Option<String> {
        let season = self.outlook().circumstances;
        let total = |spell| Inventor { spell, ..self.without_working() }.lab_total(season).value();
        let taught = spells.iter().filter(|spell| spell.method() == Method::Teacher).count();
        if taught == spells.len() {
            let too_hard = spells.iter().find(|spell| spell.level_value() > total(spell));
            return too_hard
                .map(|spell| {
                    format!(
                        "“{}” is above the magus's own Lab Total of {}.",
                        spell.display_name(),
                        total(spell)
                    )
                })
                .or_else(|| obstacle_to_teaching(spells));
        }
        if taught > 0 {
            return Some("Either every spell of the season has a teacher, or none does.".into());
        }
        if spells
            .iter()
            .any(|spell| spell.effect.primary_arts() != self.spell.effect.primary_arts())
        {
            return Some("Without a teacher, they need the same Technique and Form.".into());
        }
        let needed: i32 = spells
            .iter()
            .map(|it| it.level_value() * if it.method() == Method::Alone { 2 } else { 1 })
            .sum();
        let lowest = spells.iter().map(|spell| total(spell)).min()?;
        (lowest < needed).then(|| {
            format!("Together they need a Lab Total of {needed}, and the magus has {lowest}.")
        })
    }
}

fn obstacle_to_teaching(spells: &[&Spell]) -> Option<String> {
    let levels = |is_counted: &dyn Fn(&Spell) -> bool| -> i32 {
        spells.iter().filter(|spell| is_counted(spell)).map(|spell| spell.level_value()).sum()
    };
    for spell in spells {
        let arts = spell.effect.primary_arts();
        let in_arts = levels(&|other| other.effect.primary_arts() == arts);
        let limit = spell.teachers_limit()?;
        if in_arts > limit {
            return Some(format!(
                "The teacher can teach {} of {} {}, and these have {in_arts}.",
                count(limit, "level"),
                arts[0],
                arts[1]
            ));
        }
    }
    let limit = spells.iter().filter_map(|spell| spell.teachers_limit()).max()?;
    let in_all = levels(&|_| true);
    (in_all > limit).then(|| {
        format!("The teacher can teach {} in all, and these have {in_all}.", count(limit, "level"))
    })
}
