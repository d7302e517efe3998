//! One spell: its level, and whether it must be a Ritual.

use super::cite;
use crate::{
    explain::{
        Step, Total, Wording,
        words::{Signed, count},
    },
    input::{Int, Level, Name, Score, record},
    systems::{
        core::{
            Bar, Duration, Effect, Scale, Strength, Target,
            design_line::{self, Base, Design},
            spell_levels::{magnitude, stepped},
        },
        laboratory::rules::{Conditions, EffectNumber, LabText, NextSeason},
    },
};

const HIGHEST_FORMULAIC: i32 = 50;
const LOWEST_RITUAL: i32 = 20;

record! {
    pub struct Spell {
        /// Identifies the spell in the magus's seasons and plans.
        pub number: EffectNumber,
        pub name: Name,
        /// Whether the name is a core spell's, and not one that the player typed.
        pub is_from_book: bool,
        pub effect: Effect,
        /// A lasting Creo, or another effect that only a Ritual has.
        pub major_effect: bool,
        /// A General spell is at `general_level`, whatever its Range, Duration and Target.
        pub is_general: bool,
        pub general_level: Int<1, 999, 5>,
        pub strength: Strength,
        /// Whether the magus knows the spell without any recorded season.
        pub is_known: bool,
        pub mastery: Score,
        pub has_mastered_penetration: bool,
        pub conditions: Conditions,
        pub similar_spell_level: Level,
        pub text: LabText,
        /// The teacher's Lab Total in the spell's Arts. `None` without a teacher.
        pub teacher_total: Option<Level>,
        pub is_teacher_incomprehensible: bool,
        /// Whether it is learned in one season with the other spells that have this set.
        pub shares_season: bool,
        pub next_season: NextSeason,
    }
}

impl Spell {
    pub(crate) fn display_name(&self) -> &str {
        self.name.or(self.effect.guideline.or("Unnamed spell"))
    }

    /// The spell's name in quotation marks, for a sentence.
    pub(crate) fn name_or(&self, otherwise: &str) -> String {
        match self.name.get() {
            "" => otherwise.into(),
            name => format!("“{name}”"),
        }
    }

    /// Whether anything says what the spell does.
    pub(crate) fn is_entered(&self) -> bool {
        self.effect != Effect::default() || self.is_general || !self.name.get().is_empty()
    }

    /// Whether the two differ in anything that makes them different spells.
    pub(crate) fn differs_from(&self, other: &Self) -> bool {
        let design = |it: &Self| Effect { guideline: Name::default(), ..it.effect.clone() };
        design(self) != design(other)
            || self.level_value() != other.level_value()
            || self.is_ritual() != other.is_ritual()
    }

    fn level_as_designed(&self, wording: Wording) -> Total {
        if !self.is_general {
            return self.effect.level(wording).continued_as("Spell level");
        }
        let mut level = Total::new("Spell level", wording);
        level
            .add(self.general_level.get(), "A General spell")
            .why("at the level that you chose")
            .cite(cite::GENERAL);
        level
    }

    /// Why the spell must be a Ritual, if it must.
    pub(crate) fn ritual_reason(&self) -> Option<&'static str> {
        let effect = &self.effect;
        let reasons = [
            (effect.duration == Duration::Year, "its Duration is Year"),
            (effect.target == Target::Boundary, "its Target is Boundary"),
            (
                self.level_as_designed(Wording::Skipped).value() > HIGHEST_FORMULAIC,
                "it is above level 50",
            ),
            (effect.proviso.bar == Some(Bar::Ritual), "its guideline needs one"),
            (self.major_effect, "it is a lasting Creo or a major effect"),
        ];
        reasons.into_iter().find(|&(applies, _)| applies).map(|(_, reason)| reason)
    }

    pub(crate) fn is_ritual(&self) -> bool {
        self.ritual_reason().is_some()
    }

    pub(crate) fn level(&self, wording: Wording) -> Total {
        let mut level = self.level_as_designed(wording);
        if self.is_ritual() {
            level.at_least(LOWEST_RITUAL, "A Ritual is at least level 20").cite(cite::RITUALS);
        }
        level
    }

    pub(crate) fn level_value(&self) -> i32 {
        self.level(Wording::Skipped).value()
    }

    pub(crate) fn magnitude(&self) -> i32 {
        magnitude(self.level_value())
    }

    /// The Might, level or damage that a General spell reaches, if its formula is known.
    pub(crate) fn general_power(&self) -> Option<Total> {
        let granted = self.strength.magnitudes.filter(|_| self.is_general)?.get();
        let level = self.level_value();
        let steps = self.effect.steps();
        let mut power = Total::written("Power at this level");
        power.add(level, "The spell's level").cite(cite::GENERAL);
        power
            .add_unless_zero(
                stepped(level, granted - steps) - level,
                format_args!("Magnitudes {}", Signed(granted - steps)),
            )
            .why(format_args!(
                "the guideline adds {granted}, and the design takes {}",
                count(steps, "magnitude")
            ));
        match self.strength.scale {
            Scale::Double => _ = power.apply(Step::Times(2), &"The guideline doubles it"),
            Scale::Half => _ = power.apply(Step::DivideDown(2), &"The guideline halves it"),
            Scale::Same => {}
        }
        Some(power)
    }

    /// "Perdo Corpus 25"
    pub(crate) fn arts_and_level(&self) -> String {
        format!("{} {}", self.effect.arts(), self.level_value())
    }

    /// "Voice, Concentration, Individual"
    pub(crate) fn parameters(&self) -> String {
        let Effect { range, duration, target, .. } = self.effect;
        format!("{range}, {duration}, {target}{}", if self.is_ritual() { ", Ritual" } else { "" })
    }

    pub(crate) fn design_line(&self) -> String {
        if self.is_general {
            design_line::write(&self.effect, Base::General)
        } else {
            self.effect.design_line()
        }
    }

    /// Returns what to tell the player, which may be nothing.
    pub(crate) fn take_design(&mut self, design: &Design) -> String {
        self.major_effect = design.is_ritual || self.major_effect && design.base.is_none();
        self.is_general = design.base.map_or(self.is_general, |base| base == Base::General);
        if self.is_general
            && let Some(level) = design.stated_level
        {
            self.general_level = Int::clamped(level);
        }
        design.apply_to(&mut self.effect)
    }
}
