//! Spell guidelines up to base level 30.

use super::{
    Table,
    search::{Query, best},
};
use crate::{
    input::{Choice, Int, List, Name, choice, record},
    rules::{
        core::{Effect, Extra, Form, Technique},
        crafts::Craftsman,
    },
};

choice! {
    /// Why no wondrous item can have a guideline.
    pub enum Bar {
        Ritual("ritual", "only a Ritual can do this"),
        Ward("ward", "Ring and Circle. A tap gives the same ward for one wearer"),

        Target("target", "it needs a Target other than Individual"),
    }
}

record! {
    pub struct Guideline {
        /// Blank for a general guideline, whose level the player picks.
        pub level: Option<Int<1, 30, 1>>,
        pub label: Name,
        pub keywords: Name,
        pub bar: Option<Bar>,
        pub caveat: Name,
        pub requisites: List<Form, 9>,
        pub extras: List<Extra, 50>,
    }
}

record! {
    pub struct Pair {
        pub technique: Technique,
        pub form: Form,
        pub extras: List<Extra, 50>,
        pub guidelines: List<Guideline, 99>,
    }
}

record! {
    pub struct Guidelines {
        pub pairs: List<Pair, 50>,
    }
}

impl Table for Guidelines {
    const FILE: &'static str = "guidelines.json";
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

    /// Those in the maker's Forms come first, and within them those that an item can have.
    pub fn search(&self, typed: &str, maker: &Craftsman) -> Vec<Match<'_>> {
        let query = Query::new(typed);
        let fit = |Match { pair, guideline }| {
            query.fit(&[
                guideline.label.get(),
                guideline.keywords.get(),
                pair.technique.label(),
                pair.form.label(),
            ])
        };
        let group = |found: &Match| {
            2 * u8::from(!maker.has_form(found.pair.form)) + u8::from(found.guideline.bar.is_some())
        };
        best(self.all().map(|found| (fit(found), found)).collect(), &group)
    }

    /// The usual extra magnitudes of the guideline that this effect was built from.
    pub fn extras_for(&self, effect: &Effect) -> Vec<Extra> {
        let own = |found: &Match| {
            (found.pair.technique, found.pair.form) == (effect.technique, effect.form)
                && found.guideline.label == effect.guideline
        };
        self.all()
            .find(own)
            .map(|found| [&*found.guideline.extras, &*found.pair.extras].concat())
            .unwrap_or_default()
    }
}

impl Match<'_> {
    /// `effect` rebuilt on this guideline. Its Range, Duration and Target stay.
    pub fn applied_to(self, effect: &Effect) -> Effect {
        let Self { pair, guideline } = self;
        // Core rules, Magical Wards: its parameters change in the usual way.
        let ward = (guideline.bar == Some(Bar::Ward)).then(|| Extra {
            label: Name::clipped("Base includes Touch and Ring"),
            magnitudes: Int::clamped(-3),
        });
        Effect {
            extras: List::clipped(ward),
            technique: pair.technique,
            form: pair.form,
            form_requisites: guideline.requisites.clone(),
            guideline: guideline.label.clone(),
            base_level: Int::clamped(guideline.level.map_or(5, Int::get)),
            range: effect.range,
            duration: effect.duration,
            target: effect.target,
            ..Effect::default()
        }
    }

    /// Why this maker's wondrous item cannot have it.
    pub fn obstacle(self, maker: &Craftsman) -> Option<String> {
        if let Some(bar) = self.guideline.bar {
            return Some(format!("Not for a wondrous item: {bar}."));
        }
        let mut forms = [&self.pair.form].into_iter().chain(self.guideline.requisites.iter());
        let lacking = forms.find(|&&form| maker.first_form.is_some() && !maker.has_form(form))?;
        Some(format!("{lacking} is not one of the maker's Forms."))
    }
}
