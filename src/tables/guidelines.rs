//! Spell guidelines at every level that the core rules print.

use super::{Table, finder, ranking::Ranking};
use crate::{
    explain::words::joined,
    format::json,
    input::{Int, List, Name, Note, Refusal, UnknownFields, record},
    systems::{
        core::{
            Bar, Duration, Effect, Extra, Form, Proviso, Range, Strength, Target, Technique,
            design_line::Design,
        },
        crafts::rules::Craftsman,
    },
};

/// The base that a General guideline starts at, until the player picks one.
const GENERAL_BASE: i32 = 5;

record! {
    /// Extra magnitudes that a guideline may take.
    pub struct Offer {
        pub label: Name,
        pub magnitudes: Int<-99, 99>,
        /// Of the offers that share this name, an effect takes only one.
        pub one_of: Name,
    }
}

record! {
    pub struct Guideline {
        /// Blank for a general guideline, whose level the player picks.
        pub level: Option<Int<1, 999, 1>>,
        pub label: Name,
        pub keywords: Note,
        pub bar: Option<Bar>,
        pub caveat: Name,
        /// A caveat that holds only for an item.
        pub item_caveat: Name,
        /// The formula of a General guideline.
        pub strength: Strength,
        /// The guideline works on an animal, and so suits only a sentence that names one.
        pub for_animals: bool,
        pub requisites: List<Form, 9>,
        pub extras: List<Offer, 50>,
        /// The guidelines of one pair of Arts that share this number differ only in degree.
        pub family: Option<Int<1, 99, 1>>,
    }
}

record! {
    /// A published spell, whose words help to find its guideline.
    pub struct Spell {
        pub technique: Technique,
        pub form: Form,
        /// Only the spells of the core rules have a name.
        pub name: Name,
        /// A core spell's figures, as a design line.
        pub design: Name,
        /// The formula of a General spell.
        pub strength: Strength,
        /// The labels of the guidelines that the spell may be built on.
        pub guidelines: List<Name, 50>,
        /// The stems of the words in its first two sentences, in alphabetical order.
        pub stems: Note,
    }
}

record! {
    pub struct Pair {
        pub technique: Technique,
        pub form: Form,
        pub extras: List<Offer, 50>,
        pub guidelines: List<Guideline, 99>,
    }
}

record! {
    struct File {
        pub pairs: List<Pair, 50>,
        pub spells: List<Spell, 2000>,
    }
}

pub struct Guidelines {
    pub pairs: List<Pair, 50>,
    pub(super) spells: List<Spell, 2000>,
    /// The name of each spell, in the form that a sentence is compared with.
    pub(super) spell_names: Vec<String>,
    pub(super) ranking: Ranking,
}

impl Table for Guidelines {
    const FILE: &'static str = "guidelines.json";

    fn read(text: &str) -> Option<Self> {
        let File { pairs, spells } = json::read(text, UnknownFields::Refused).ok()?;
        let ranking = finder::ranking(&pairs, &spells);
        Some(Self { pairs, spell_names: finder::spell_names(&spells), spells, ranking })
    }
}

impl Spell {
    pub fn design(&self) -> Design {
        Design::read(self.design.get()).unwrap_or_default()
    }

    /// The effect as the core rules print it, with its guideline if that is known.
    pub fn effect(&self) -> Effect {
        let mut effect = Effect { base_level: Int::clamped(GENERAL_BASE), ..Effect::default() };
        self.design().apply_to(&mut effect);
        effect.guideline = self.guidelines.first().cloned().unwrap_or_default();
        effect
    }
}

impl Guideline {
    fn is_ward(&self) -> bool {
        self.bar == Some(Bar::Ward)
    }

    /// No wondrous item draws a circle, so a ward is offered as the same one for a single wearer.
    pub fn display_name(&self) -> String {
        self.label.get().replace("Warding circle", "Ward")
    }

    pub fn small_print(&self) -> String {
        let ward = if self.is_ward() { "For one wearer, and so at Touch" } else { "" };
        joined(&[ward, &self.caveat_for_items()], ". ")
    }

    pub fn caveat_for_items(&self) -> String {
        joined(&[self.caveat.get(), self.item_caveat.get()], ". ")
    }
}

impl Offer {
    /// Adds the extras that the effect has and `offers` lacks, so that each can be dropped again.
    pub fn with_those_taken(mut offers: Vec<Self>, effect: &Effect) -> Vec<Self> {
        for Extra { label, magnitudes } in effect.extras.iter().cloned() {
            if offers.iter().all(|offer| offer.label != label) {
                offers.push(Self { label, magnitudes, ..Self::default() });
            }
        }
        offers
    }

    pub fn is_taken_by(&self, effect: &Effect) -> bool {
        effect.extras.iter().any(|extra| extra.label == self.label)
    }

    /// Drops this extra if the effect has it. Otherwise the extra replaces any rival in `offers`.
    pub fn toggle(&self, effect: &mut Effect, offers: &[Self]) -> Result<(), Refusal> {
        let was_taken = self.is_taken_by(effect);
        let is_rival = |other: &&Self| !self.one_of.get().is_empty() && other.one_of == self.one_of;
        for dropped in offers.iter().filter(is_rival).chain([self]) {
            effect.extras.retain(|extra| extra.label != dropped.label);
        }
        if was_taken {
            Ok(())
        } else {
            effect.extras.push(Extra { label: self.label.clone(), magnitudes: self.magnitudes })
        }
    }
}

#[derive(Clone, Copy)]
pub struct Match<'a> {
    pub pair: &'a Pair,
    pub guideline: &'a Guideline,
}

impl Guidelines {
    pub fn all(&self) -> impl Iterator<Item = Match<'_>> {
        self.pairs
            .iter()
            .flat_map(|pair| pair.guidelines.iter().map(move |guideline| Match { pair, guideline }))
    }

    /// The usual extra magnitudes of the guideline that this effect was built from.
    pub fn extras_for(&self, effect: &Effect) -> Vec<Offer> {
        let is_base = |found: &Match| {
            (found.pair.technique, found.pair.form) == (effect.technique, effect.form)
                && (found.guideline.label == effect.guideline
                    || found.guideline.display_name() == effect.guideline.get())
        };
        self.all()
            .find(is_base)
            .map(|Match { pair, guideline }| {
                // A ward's own level says how fierce a fire it stops.
                let shared = pair
                    .extras
                    .iter()
                    .filter(|it| !guideline.is_ward() || it.one_of.get().is_empty());
                guideline.extras.iter().chain(shared).cloned().collect()
            })
            .unwrap_or_default()
    }
}

impl Match<'_> {
    /// `effect` rebuilt on this guideline. Its Range, Duration and Target stay, except that a ward
    /// must reach its wearer.
    pub fn applied_to(self, effect: &Effect) -> Effect {
        let Self { pair, guideline } = self;
        // Core rules, Magical Wards: a ward's parameters change in the usual way.
        let ward = guideline.is_ward().then(|| Extra {
            label: Name::clipped("Touch Range and Ring Duration are in the base"),
            magnitudes: Int::clamped(-3),
        });
        Effect {
            extras: List::clipped(ward),
            technique: pair.technique,
            form: pair.form,
            form_requisites: guideline.requisites.clone(),
            guideline: Name::clipped(&guideline.display_name()),
            proviso: Proviso {
                bar: guideline.bar.filter(|&bar| bar != Bar::Ward),
                caveat: Name::clipped(&guideline.caveat_for_items()),
                requisites: guideline.requisites.clone(),
            },
            base_level: Int::clamped(guideline.level.map_or(GENERAL_BASE, Int::get)),
            range: if guideline.is_ward() { Range::Touch } else { effect.range },
            duration: effect.duration,
            target: effect.target,
            ..Effect::default()
        }
    }

    /// `effect` rebuilt on this guideline for a magus, whose ward is the book's circle.
    pub fn applied_by_magus(self, effect: &Effect) -> Effect {
        let mut effect =
            Effect { guideline: self.guideline.label.clone(), ..self.applied_to(effect) };
        if self.guideline.is_ward() {
            effect.duration = Duration::Ring;
            effect.target = Target::Circle;
        }
        effect
    }

    fn form_lacked_by(self, maker: &Craftsman) -> Option<Form> {
        let mut forms = [&self.pair.form].into_iter().chain(self.guideline.requisites.iter());
        forms.find(|&&form| maker.first_form.is_some() && !maker.has_form(form)).copied()
    }

    fn bar_to_wondrous_items(self) -> Option<Bar> {
        self.guideline.bar.filter(|&bar| bar != Bar::Ward)
    }

    pub fn is_within_reach_of(self, maker: &Craftsman) -> bool {
        self.form_lacked_by(maker).is_none() && self.bar_to_wondrous_items().is_none()
    }

    /// Why this maker's wondrous item cannot have it.
    pub fn obstacle(self, maker: &Craftsman) -> Option<String> {
        let bar =
            self.bar_to_wondrous_items().map(|bar| format!("Not for a wondrous item: {bar}."));
        let lacking = self.form_lacked_by(maker);
        let lacking = lacking.map(|form| format!("{form} is not one of the maker's Forms."));
        Some(joined(&[&lacking.unwrap_or_default(), &bar.unwrap_or_default()], " "))
            .filter(|text| !text.is_empty())
    }
}
