//! The magus's list of spells, and the seasons that are spent on them.

use super::rules::{Caster, Inventor, Spell, Spellbook, Way};
use crate::{
    Document,
    dice::{Faces, Roll},
    explain::{Wording, words::listed},
    input::{List, Name, Refusal},
    systems::{
        core::{Effect, Work, design_line::Design},
        laboratory::rules::{
            Conditions, EffectNumber, Instilled, NextSeason, Progress, SeasonOfWork, Standing,
        },
    },
};

impl Document {
    pub(crate) fn caster(&self) -> Caster<'_> {
        Caster {
            magus: &self.magus,
            spell: &self.spell.shown,
            casting: &self.spell.casting,
            laboratory: &self.enchantment.laboratory,
            rulings: &self.rulings,
            wording: Wording::Written,
        }
    }

    pub(crate) fn inventor_of<'a>(&'a self, spell: &'a Spell) -> Inventor<'a> {
        Inventor { lab: self.in_lab(), spell }
    }

    pub(crate) fn spell_standing(&self, spell: &Spell) -> Standing {
        self.standing_of(Work::Inventing, spell.number)
    }

    pub(crate) fn knows(&self, spell: &Spell) -> bool {
        spell.is_known || self.spell_standing(spell).is_finished()
    }

    /// How the magus would cast the shown spell today.
    pub(crate) fn usual_way(&self) -> Way {
        let spell = &self.spell.shown;
        if self.knows(spell) || spell.is_ritual() {
            Way::Known
        } else if self.magus.virtues.weak_spontaneous {
            Way::NonFatiguing
        } else {
            Way::Fatiguing
        }
    }

    pub(crate) fn way_rolled(&self) -> Way {
        self.spell.casting.way.unwrap_or_else(|| self.usual_way())
    }

    /// `None` if that way of casting has no die, or is not open to the magus.
    pub(crate) fn casting_roll(&self) -> Option<Roll> {
        let way = self.way_rolled();
        if way == Way::NonFatiguing || self.caster().obstacle(way).is_some() {
            return None;
        }
        let document = self.clone();
        Some(Roll::new(self.caster().attempt(way).outcome_names(), move |dice| {
            document.caster().attempt(way).throw(dice)
        }))
    }

    /// Whether the spell's design is settled, because it is known or has recorded seasons.
    fn is_settled(&self, spell: &Spell) -> bool {
        spell.is_known || self.spell_standing(spell).is_begun()
    }

    /// Whether the spell is more than a quick calculation, and so stays in the magus's list.
    pub(crate) fn is_listed(&self, spell: &Spell) -> bool {
        let is_planned = self
            .plans
            .iter()
            .any(|plan| plan.work == Work::Inventing && plan.number == spell.number);
        let has_own_name = !spell.is_from_book && !spell.name.get().is_empty();
        self.is_settled(spell) || is_planned || has_own_name || spell.has_way_of_learning()
    }

    fn blank_spell(&self) -> Spell {
        let theory_specialty = self.spell.shown.conditions.theory_specialty;
        Spell {
            number: self
                .next_number(Work::Inventing, self.spell.spells().map(|spell| spell.number)),
            conditions: Conditions { theory_specialty, ..Conditions::default() },
            ..Spell::default()
        }
    }

    /// Shows another spell. The one that was shown stays in the list if it belongs there.
    fn replace_spell(&mut self, next: Spell) -> Result<(), Refusal> {
        let earlier = std::mem::replace(&mut self.spell.shown, next);
        let casting = &mut self.spell.casting;
        casting.faces = Faces::default();
        casting.way = None;
        if self.is_listed(&earlier) { self.spell.others.push(earlier) } else { Ok(()) }
    }

    pub(crate) fn begin_spell(&mut self) -> Result<(), Refusal> {
        self.replace_spell(self.blank_spell())
    }

    pub(crate) fn show_spell(&mut self, number: EffectNumber) -> Result<(), Refusal> {
        let index = self.spell.others.iter().position(|spell| spell.number == number);
        index
            .and_then(|index| self.spell.others.remove(index))
            .map_or(Ok(()), |spell| self.replace_spell(spell))
    }

    pub(crate) fn remove_spell(&mut self) -> Result<String, Refusal> {
        let blank = self.blank_spell();
        let removed = std::mem::replace(&mut self.spell.shown, blank);
        self.plans.retain(|plan| plan.work != Work::Inventing || plan.number != removed.number);
        Ok(format!("Removed: {}.", removed.display_name()))
    }

    /// Adds each listed spell of another book whose name the magus's list lacks.
    pub(crate) fn learn_spells_of(&mut self, other: &Spellbook) {
        for spell in other.others.iter() {
            if self.spell.spells().all(|own| own.name != spell.name || !self.is_listed(own)) {
                _ = self
                    .spell
                    .others
                    .push(Spell { number: self.blank_spell().number, ..spell.clone() });
            }
        }
    }

    /// Makes room for a design from the finder. A spell that has only its name keeps that name.
    pub(crate) fn make_room_for_design(&mut self) -> Result<(), Refusal> {
        let shown = &self.spell.shown;
        let has_only_a_name = !shown.is_from_book && !shown.differs_from(&Spell::default());
        if has_only_a_name { Ok(()) } else { self.begin_spell() }
    }

    /// Leaves a core spell or one of the magus's own, so that a search does not start from its
    /// Range, Duration and Target.
    pub(crate) fn leave_whole_spell(&mut self) {
        let shown = &self.spell.shown;
        if shown.is_from_book || self.is_settled(shown) {
            _ = self.make_room_for_design();
        }
    }

    pub(crate) fn name_spell(&mut self, name: Name) {
        self.spell.shown.name = name;
        self.spell.shown.is_from_book = false;
    }

    /// A line that has another name or other Arts is another spell, and inherits nothing.
    pub(crate) fn paste_spell(&mut self, design: &Design) -> Result<String, Refusal> {
        let shown = &self.spell.shown;
        let has_other_name = design.name.as_ref().is_some_and(|name| *name != shown.name);
        let has_other_arts =
            design.primary_arts().is_some_and(|it| it != shown.effect.primary_arts());
        if has_other_name || has_other_arts {
            self.make_room_for_design()?;
        }
        if let Some(name) = design.name.clone().filter(|_| has_other_name) {
            self.name_spell(name);
        }
        Ok(self.spell.shown.take_design(design))
    }

    /// A change to a settled spell makes a new spell, and leaves the old one as it was. `before` is
    /// the document before the change. Returns what to tell the player, which may be nothing.
    pub(crate) fn keep_settled_spell(&mut self, before: &Self) -> Result<String, Refusal> {
        let old = &before.spell.shown;
        let edited = &self.spell.shown;
        let has_design = old.differs_from(&Spell::default());
        if edited.number != old.number
            || !before.is_settled(old)
            || !has_design
            || !edited.differs_from(old)
        {
            return Ok(String::new());
        }
        let blank = self.blank_spell();
        let has_same_arts = edited.effect.primary_arts() == old.effect.primary_arts();
        let variant = Spell {
            effect: edited.effect.clone(),
            major_effect: edited.major_effect,
            is_general: edited.is_general,
            general_level: edited.general_level,
            strength: edited.strength.clone(),
            conditions: if has_same_arts { &edited.conditions } else { &blank.conditions }.clone(),
            ..blank
        };
        self.spell.shown = old.clone();
        self.replace_spell(variant)?;
        Ok(format!("This is a new spell. “{}” stays in the list as it was.", old.display_name()))
    }

    /// The spells that the season on this one would be spent on, with this one first.
    pub(crate) fn spells_learned_with<'a>(&'a self, spell: &'a Spell) -> Vec<&'a Spell> {
        let joins = |other: &&Spell| {
            spell.shares_season
                && other.shares_season
                && other.number != spell.number
                && !self.knows(other)
        };
        [spell].into_iter().chain(self.spell.spells().filter(joins)).collect()
    }

    /// The spells that share the season on this one, or why they cannot.
    pub(crate) fn sharing_season_with<'a>(
        &'a self,
        spell: &'a Spell,
    ) -> Result<Vec<&'a Spell>, String> {
        let spells = self.spells_learned_with(spell);
        let obstacle =
            (spells.len() > 1).then(|| self.inventor_of(spell).obstacle_to_sharing(&spells));
        obstacle.flatten().map_or(Ok(spells), Err)
    }

    /// Spends a season on the spell with this number, and on any that share its season.
    pub(crate) fn invent(&mut self, number: EffectNumber) -> Result<SeasonOfWork, Refusal> {
        let spell = self.spell.spells().find(|spell| spell.number == number && spell.is_entered());
        let spell =
            spell.ok_or_else(|| Refusal("Design the spell on the Spell page first.".into()))?;
        let name = spell.display_name();
        if self.knows(spell) {
            return Err(Refusal(format!("The magus knows “{name}” already.")));
        }
        let inventor = self.inventor_of(spell);
        let pace = inventor.pace();
        let mut progress =
            Progress { days_missed: spell.next_season.days_missed, ..Progress::default() };
        if let Some(chart) = inventor.next_chart() {
            let missing = || {
                Refusal(format!(
                    "“{name}” is an experiment. Enter all of its dice under Experimentation first."
                ))
            };
            progress.experiment =
                inventor.lab.experiment(chart, &spell.next_season).ok_or_else(missing)?;
        } else if pace.seasons_for(spell.level_value()).is_none() {
            return Err(Refusal(format!("The Lab Total is too low to learn “{name}”.")));
        }
        let spells = self.sharing_season_with(spell).unwrap_or_else(|_| vec![spell]);
        let instilled = |learned: &&Spell| {
            let level = learned.level_value();
            let points =
                if spells.len() > 1 && pace.next_gain > 0 { level } else { pace.next_gain };
            Instilled {
                abandoned: progress.destroys_item(),
                ..Instilled::new(learned.number, level, points, Some(pace.next_total))
            }
        };
        progress.effects = List::clipped(spells.iter().map(instilled));
        let names: Vec<_> = spells.iter().map(|spell| spell.display_name().to_owned()).collect();

        let book = &mut self.spell;
        for spell in [&mut book.shown]
            .into_iter()
            .chain(book.others.iter_mut())
            .filter(|it| it.number == number)
        {
            spell.next_season = NextSeason::default();
        }
        Ok(SeasonOfWork {
            name: Name::clipped(&listed(&names)),
            progress,
            ..SeasonOfWork::default()
        })
    }

    /// The known spells in the effect's Technique and Form, the highest first.
    pub(crate) fn similar_spells(
        &self,
        effect: &Effect,
        except: Option<EffectNumber>,
    ) -> Vec<&Spell> {
        let has_same_arts = |spell: &&Spell| spell.effect.primary_arts() == effect.primary_arts();
        let mut spells: Vec<_> = self
            .spell
            .spells()
            .filter(has_same_arts)
            .filter(|it| Some(it.number) != except && self.knows(it))
            .collect();
        spells.sort_by_cached_key(|spell| -spell.level_value());
        spells
    }
}
