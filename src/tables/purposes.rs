//! What the effect finder shows and does on each page that has one.

use super::{Family, Guidelines, Match, Sentence, guidelines::Spell};
use crate::{
    Document,
    explain::Wording,
    input::{Int, Name, Refusal},
    systems::{
        core::{Bar, Effect, Form, Range, Strength, design_line::Base},
        crafts::rules::WondrousItem,
        enchantment::rules::Size,
        spell,
    },
};

/// The level that a General core spell starts at. No Ritual is lower.
const USUAL_GENERAL_LEVEL: i32 = 20;

/// What the effect is wanted for.
pub struct Purpose {
    pub effect: fn(&Document) -> &Effect,
    pub effect_mut: fn(&mut Document) -> &mut Effect,
    /// Takes an entry's effect, and returns what to tell the player, which may be nothing.
    choose: fn(&mut Document, &Entry, &Sentence) -> Result<String, Refusal>,
    /// The Forms to browse while nothing is typed.
    pub forms: fn(&Document) -> [Option<Form>; 2],
    pub search: for<'a> fn(&'a Guidelines, &[String], &Document) -> Vec<Family<'a>>,
    /// Drops from a sentence whatever this item cannot take.
    restrict: fn(&Document, &mut Sentence),
    /// Sets the document up as it will be when an entry is chosen.
    prepare: fn(&mut Document),
    /// Takes what a sentence asks of the item, apart from its effect's Range and Duration.
    grant: fn(&mut Document, &Sentence),
    /// A sentence that says what the entries' levels assume.
    pub terms: fn(&Document) -> String,
    pub entry: fn(&Document, Match) -> Entry,
    /// Whether a core spell can be taken whole, with its own Range, Duration and Target.
    pub takes_spells: bool,
    /// What the search box suggests.
    pub example: &'static str,
}

impl Purpose {
    pub fn read(&self, text: &str, document: &Document) -> Sentence {
        let mut sentence = Sentence::read(text);
        (self.restrict)(document, &mut sentence);
        sentence
    }

    /// The document with all that the sentence asks for, which the listed levels assume.
    pub fn preview(&self, document: &Document, sentence: &Sentence) -> Document {
        let mut preview = document.clone();
        (self.prepare)(&mut preview);
        sentence.set_parameters_of((self.effect_mut)(&mut preview));
        (self.grant)(&mut preview, sentence);
        preview
    }

    /// Returns what to tell the player, which may be nothing.
    pub fn take(
        &self,
        document: &mut Document,
        entry: &Entry,
        sentence: &Sentence,
    ) -> Result<String, Refusal> {
        let message = (self.choose)(document, entry, sentence)?;
        (self.grant)(document, sentence);
        Ok(message)
    }
}

/// Lists what the sentence asks for. The text is empty if it asks for nothing but an effect.
pub fn taken_from(sentence: &Sentence) -> String {
    match &sentence.requests()[..] {
        [] => String::new(),
        requests => format!("Taken from your words: {}.", requests.join("; ")),
    }
}

/// One row of the finder.
#[derive(Clone)]
pub struct Entry {
    /// The name of a core spell. A guideline's row has none.
    pub spell_name: Option<Name>,
    pub is_ritual: bool,
    pub effect: Effect,
    /// The player picks the effect's base level.
    pub is_general: bool,
    pub strength: Strength,
    pub small_print: String,
    pub obstacle: String,
    /// The level and its label, such as "Craft Level".
    pub level: (i32, &'static str),
}

impl Entry {
    pub fn of_spell(spell: &Spell) -> Self {
        let design = spell.design();
        let effect = spell.effect();
        let ritual = if design.is_ritual { ", Ritual" } else { "" };
        Self {
            spell_name: Some(spell.name.clone()),
            is_ritual: design.is_ritual,
            is_general: design.base == Some(Base::General),
            strength: spell.strength.clone(),
            small_print: format!(
                "{}, {}, {}{ritual}",
                effect.range, effect.duration, effect.target
            ),
            obstacle: String::new(),
            level: (effect.level(Wording::Skipped).value(), "level"),
            effect,
        }
    }

    pub fn title(&self) -> &str {
        self.spell_name.as_ref().unwrap_or(&self.effect.guideline).get()
    }
}

pub static WONDROUS: Purpose = Purpose {
    effect: |document| &document.wondrous.effect,
    effect_mut: |document| &mut document.wondrous.effect,
    choose: |document, entry, sentence| match &sentence.shape {
        Some(object) => document.choose_effect_for(object, entry.effect.clone()),
        None => document.choose_effect(entry.effect.clone()),
    },
    forms: |document| [document.craftsman.first_form, document.craftsman.second_form],
    search: |table, words, document| table.search(words, &document.craftsman),
    restrict: |_, sentence| sentence.penetration = None,
    prepare: |_| {},
    grant: |document, sentence| {
        let item = &mut document.wondrous;
        item.uses_per_day = sentence.uses_per_day.unwrap_or(item.uses_per_day);
    },
    terms: |document| {
        let WondrousItem { effect, uses_per_day, .. } = &document.wondrous;
        format!(
            "Craft Levels are for {}, {} and {uses_per_day} a day.",
            effect.range, effect.duration
        )
    },
    entry: |document, found| {
        let effect = found.applied_to(&document.wondrous.effect);
        let level = effect.level(Wording::Skipped).value();
        let level = document.shop(Wording::Skipped).wondrous_craft_level(&document.wondrous, level);
        Entry {
            spell_name: None,
            is_ritual: found.guideline.bar == Some(Bar::Ritual),
            effect,
            is_general: found.guideline.level.is_none(),
            strength: found.guideline.strength.clone(),
            small_print: found.guideline.small_print(),
            obstacle: found.obstacle(&document.craftsman).unwrap_or_default(),
            level: (level.value(), "Craft Level"),
        }
    },
    takes_spells: false,
    example: "such as “a cloak that keeps me warm”",
};

pub static ENCHANTMENT: Purpose = Purpose {
    effect: |document| &document.enchantment.power().effect,
    effect_mut: |document| &mut document.enchantment.power_mut().effect,
    choose: |document, entry, _| {
        let power = document.enchantment.power_mut();
        power.effect = entry.effect.clone();
        let Some(name) = &entry.spell_name else {
            return Ok(unchosen_range(&entry.effect));
        };
        power.name = name.clone();
        power.major_effect = entry.is_ritual;
        Ok(String::new())
    },
    forms: |_| [None; 2],
    search: |table, words, _| table.search_for_magus(words),
    prepare: |_| {},
    restrict: |document, sentence| {
        sentence.shape.take_if(|_| !document.enchantment.device.shape.get().is_empty());
    },
    grant: |document, sentence| {
        let power = document.enchantment.power_mut();
        power.uses_per_day = sentence.uses_per_day.unwrap_or(power.uses_per_day);
        power.penetration = sentence.penetration.map_or(power.penetration, Int::clamped);
        if let Some(shape) = &sentence.shape {
            let device = &mut document.enchantment.device;
            device.shape = Name::clipped(shape);
            if device.body.size == Size::default() {
                device.body.size = Size::of_shape(shape).unwrap_or_default();
            }
        }
    },
    terms: |document| {
        let effect = &document.enchantment.power().effect;
        format!("Levels are for {}, {} and {}.", effect.range, effect.duration, effect.target)
    },
    entry: |document, found| {
        let effect = found.applied_by_magus(&document.enchantment.power().effect);
        let obstacle = match found.guideline.bar {
            Some(Bar::Ritual) => "Only a Ritual can do this, and no item can hold one.",
            Some(Bar::Target) => "It needs a Target other than Individual.",
            _ => "",
        };
        Entry {
            spell_name: None,
            is_ritual: found.guideline.bar == Some(Bar::Ritual),
            level: (effect.level(Wording::Skipped).value(), "level"),
            effect,
            is_general: found.guideline.level.is_none(),
            strength: found.guideline.strength.clone(),
            small_print: found.guideline.caveat_for_items(),
            obstacle: obstacle.into(),
        }
    },
    takes_spells: true,
    example: "such as “a cloak that keeps me warm”",
};

pub static SPELL: Purpose = Purpose {
    effect: |document| &document.spell.shown.effect,
    effect_mut: |document| &mut document.spell.shown.effect,
    choose: choose_spell,
    forms: |_| [None; 2],
    search: |table, words, _| table.search_for_spell(words),
    restrict: |_, sentence| {
        sentence.shape = None;
        sentence.uses_per_day = None;
        sentence.penetration = None;
    },
    prepare: Document::leave_whole_spell,
    grant: |_, _| {},
    terms: |document| format!("Levels are for {}.", document.spell.shown.parameters()),
    entry: |document, found| {
        let guideline = found.guideline;
        let mut effect = found.applied_by_magus(&document.spell.shown.effect);
        effect.proviso.caveat = guideline.caveat.clone();
        let level = effect.level(Wording::Skipped).value();
        if guideline.level.is_none() {
            // A General ward's formula allows for its Touch and Ring already.
            effect.extras = Default::default();
        }
        let obstacle = match guideline.bar {
            Some(Bar::Ritual) => "Only a Ritual can do this.",
            Some(Bar::Target) => "It needs a Target other than Individual.",
            _ => "",
        };
        Entry {
            spell_name: None,
            is_ritual: guideline.bar == Some(Bar::Ritual),
            level: (level, "level"),
            effect,
            is_general: guideline.level.is_none(),
            strength: guideline.strength.clone(),
            small_print: guideline.caveat.get().into(),
            obstacle: obstacle.into(),
        }
    },
    takes_spells: true,
    example: "such as “put a guard to sleep within earshot”",
};

/// A core spell that is in the magus's list already is shown as the magus has it.
fn choose_spell(document: &mut Document, entry: &Entry, _: &Sentence) -> Result<String, Refusal> {
    let is_listed = |spell: &&spell::rules::Spell| {
        document.is_listed(spell) && entry.spell_name.as_ref() == Some(&spell.name)
    };
    let listed = document.spell.spells().find(is_listed).map(|spell| spell.number);
    if let Some(number) = listed {
        return document.show_spell(number).map(|()| String::new());
    }
    document.make_room_for_design()?;
    let spell = &mut document.spell.shown;
    spell.effect = entry.effect.clone();
    spell.major_effect = entry.is_ritual;
    spell.is_general = entry.is_general;
    spell.strength = entry.strength.clone();
    if entry.is_general {
        spell.general_level = Int::clamped(entry.level.0);
    }
    let Some(name) = &entry.spell_name else {
        return Ok(String::new());
    };
    spell.name = name.clone();
    spell.is_from_book = true;
    if !entry.is_general {
        return Ok(String::new());
    }
    spell.general_level = Int::clamped(USUAL_GENERAL_LEVEL);
    Ok("This spell can have any level. Type the one that you want under Design.".into())
}

/// A player who has not yet thought about Range gets the least, and may not mean that.
fn unchosen_range(effect: &Effect) -> String {
    if effect.range == Range::Personal {
        "Personal Range affects only the item itself. Change that if you mean more.".into()
    } else {
        String::new()
    }
}
