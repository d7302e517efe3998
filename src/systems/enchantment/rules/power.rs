//! One effect of an item, and its modified level.

use super::{EffectNumber, Enchanter, ItemKind, LabText, NextSeason, OwnItem, Potency, cite};
use crate::{
    explain::{Total, div_up},
    input::{Choice, Int, Level, List, Modifier, Name, Note, Score, choice, record},
    systems::core::{self, ArtName, Duration, Effect, ShapeBonus, UsesPerDay},
};

choice! {
    pub enum Expiry {
        Permanent("permanent", "For ever") => 1,
        SeventyYears("70-years", "70 years") => 2,
        SevenYears("7-years", "7 years") => 5,
        OneYear("1-year", "1 year") => 10,
    }
    /// The multiplier of the points that a season gains.
    fn multiplier() -> i32;
}

choice! {
    pub enum VisArt {
        Either("either", "Technique or Form"),
        Technique("technique", "The Technique"),
        Form("form", "The Form"),
    }
}

record! {
    /// A season that has been spent on an effect.
    pub struct Stint {
        pub points: Int<0, 999_999>,
        /// The result of any experiment, as version 2 of the format stores it.
        pub result: Name,
        /// The lesser items that the season made.
        pub items: Int<0, 99>,
    }
}

record! {
    pub struct Power {
        pub name: Name,
        pub effect: Effect,
        pub uses_per_day: UsesPerDay,
        pub penetration: Level,
        pub maintains_concentration: bool,
        pub restricted: bool,
        pub environmental_trigger: bool,
        pub linked_trigger: bool,
        pub fast_trigger: bool,
        pub constant: bool,
        pub expiry: Expiry,
        pub other_level: Modifier,
        pub other_level_note: Note,
        /// A lasting Creo, or another effect that only a Ritual has.
        pub major_effect: bool,
        /// A typed Shape and Material bonus, added to the bonuses picked from the table.
        pub shape_bonus: Score,
        pub shape_bonuses: List<ShapeBonus, 50>,
        pub similar_spell_level: Level,
        pub in_focus: bool,
        pub potency: Potency,
        pub text: LabText,
        /// Whether the effect recreates one that an experiment left flawed.
        pub redone: bool,
        pub vis_art: VisArt,
        /// Whether the effect shares the season of the effect before it.
        pub shares_season: bool,
        pub next_season: NextSeason,
        pub worked: List<Stint, 2000>,
        /// A finished effect with no seasons worked came with the item.
        pub finished: bool,
        /// The charges that a finished charged item's season made, for all the effects that shared it.
        pub charges: Int<0, 999_999>,
        /// How many identical lesser or charged items have this effect.
        pub copies: Int<1, 99, 1>,
        pub own_item: OwnItem,
        /// The effect's part of the charges of a shared season. `None` means an even part.
        pub own_charges: Option<Int<1, 999, 1>>,
        pub number: EffectNumber,
    }
}

impl Power {
    /// The words to search the Shape and Material table for, to find bonuses that may suit the effect.
    pub(crate) fn search_words(&self) -> String {
        let effect = &self.effect;
        let purpose = effect.guideline.or(self.name.get());
        format!("{purpose} {} {}", effect.technique, effect.form)
    }

    pub(crate) fn display_name(&self) -> &str {
        self.name.or(self.effect.guideline.or("An effect"))
    }

    /// Whether any field says what the effect does. Bonuses to the Lab Total do not count.
    pub(crate) fn is_entered(&self) -> bool {
        let modifications = [
            self.maintains_concentration,
            self.restricted,
            self.environmental_trigger,
            self.linked_trigger,
            self.fast_trigger,
            self.constant,
        ];
        self.effect != Effect::default()
            || !self.name.get().is_empty()
            || self.uses_per_day != UsesPerDay::default()
            || self.penetration.get() > 0
            || self.other_level.get() != 0
            || modifications.contains(&true)
            || self.is_begun()
    }

    pub(crate) fn items_made(&self) -> i32 {
        self.worked.iter().map(|stint| stint.items.get()).sum()
    }

    /// Making the first of several copies gives the magus a text for the others.
    pub(crate) fn text_in_use(&self) -> LabText {
        let is_copying = self.items_made() > 0 && !self.finished && !self.next_season.experimenting;
        if is_copying { self.text.max(LabText::Own) } else { self.text }
    }

    pub(crate) fn has_text(&self) -> bool {
        self.text_in_use() != LabText::None
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.finished || !self.worked.is_empty()
    }

    pub(crate) fn came_with_item(&self) -> bool {
        self.finished && self.worked.is_empty()
    }

    pub(crate) fn points(&self) -> i32 {
        self.worked.iter().map(|stint| stint.points.get()).sum()
    }

    pub(crate) fn arts(&self) -> [ArtName; 2] {
        self.effect.primary_arts()
    }

    pub(crate) fn shares_an_art_with(&self, other: &Self) -> bool {
        self.effect.technique == other.effect.technique || self.effect.form == other.effect.form
    }

    pub(crate) fn duration(&self) -> Duration {
        if self.constant { Duration::Sun } else { self.effect.duration }
    }

    pub(crate) fn shape_sum(&self) -> i32 {
        self.shape_bonus.get() + self.shape_bonuses.iter().map(|it| it.bonus.get()).sum::<i32>()
    }

    /// The Arts of the vis that the effect takes: one, or either of two.
    pub(crate) fn vis_arts(&self) -> (ArtName, Option<ArtName>) {
        let [technique, form] = self.arts();
        match self.vis_art {
            VisArt::Either => (technique, Some(form)),
            VisArt::Technique => (technique, None),
            VisArt::Form => (form, None),
        }
    }
}

impl Enchanter<'_> {
    pub fn effect_level(&self, power: &Power) -> Total {
        power.effect.level_lasting(power.duration(), self.wording)
    }

    pub fn modified_level(&self, power: &Power) -> Total {
        let mut level = Total::new("Modified level", self.wording);
        level.add(self.without_working().effect_level(power).value(), "Effect level");
        let uses = power.uses_per_day;
        let penetration = power.penetration.get();
        let is_charged = self.device.kind == ItemKind::Charged;
        let frequency = format_args!("Uses a day: {uses}");
        match uses.modifier() {
            1.. if is_charged => {
                level.not_counted(frequency).why("a charged item has charges instead")
            }
            1.. if power.constant => {
                level.not_counted(frequency).why("a constant effect needs no extra uses")
            }
            levels => level.add_unless_zero(levels, frequency).cite(core::cite::FREQUENCY),
        };
        let (levels, rate) = if self.magus.virtues.weak_magic {
            (penetration, "1 level for each point of Penetration, with Weak Magic")
        } else {
            (div_up(penetration, 2), "1 level for every 2 points of Penetration")
        };
        level
            .add_unless_zero(levels, format_args!("Penetration {penetration}"))
            .why(rate)
            .cite(cite::MODIFICATIONS);
        for (applies, levels, label) in [
            (power.constant, 4, "Constant: two uses and an environmental trigger"),
            (power.maintains_concentration, 5, "The item maintains concentration"),
            (power.restricted, 3, "Restricted to named users"),
            (power.environmental_trigger && !power.constant, 3, "Environmental trigger"),
            (power.linked_trigger, 3, "Linked trigger"),
            (power.fast_trigger, 5, "Fast trigger"),
        ] {
            level.add_if(applies, levels, label).cite(cite::MODIFICATIONS);
        }
        for rune in self.device.elder_runes() {
            level.add(5, format_args!("Elder Rune of {}", rune.label())).cite(cite::ELDER_RUNES);
        }
        level.other(power.other_level, &power.other_level_note);
        level.at_least(1, "No effect is below level 1");
        level
    }

    /// The pawns of capacity that an effect of this level fills.
    pub fn pawns_filled_by(&self, level: i32) -> i32 {
        if self.device.kind == ItemKind::Charged { 0 } else { div_up(level, 10) }
    }

    /// The pawns of one item's capacity that effects of these levels and its Elder Runes fill.
    pub fn pawns_filling(&self, levels: impl Iterator<Item = i32>) -> i32 {
        let runes = self.device.elder_runes().count() as i32;
        runes + levels.map(|level| self.pawns_filled_by(level)).sum::<i32>()
    }

    /// Whether the effect's points build up over seasons, so that an expiry speeds it up.
    pub fn is_gradual(&self, power: &Power) -> bool {
        self.device.kind.is_opened() && !power.has_text()
    }

    /// The least Lab Total that instills `points` of an effect of this level in so many seasons.
    pub fn total_needed(&self, power: &Power, level: i32, points: i32, seasons: i32) -> i32 {
        match self.device.kind {
            _ if self.is_gradual(power) => {
                level + div_up(points, seasons * power.expiry.multiplier())
            }
            ItemKind::Lesser if !power.has_text() => 2 * level,
            _ => level,
        }
    }

    /// The points that one season at this Lab Total brings.
    pub fn gain(&self, power: &Power, level: i32, total: i32) -> i32 {
        if self.is_gradual(power) {
            (total - level).max(0) * power.expiry.multiplier()
        } else if total >= self.total_needed(power, level, level, 1) {
            level
        } else {
            0
        }
    }
}
