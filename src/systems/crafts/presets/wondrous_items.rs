//! The chapter's twelve common wondrous items, with the errata applied.

use super::trades;
use crate::{
    Page, Preset,
    input::{Int, List, Text},
    systems::{
        core::{
            Duration, Effect,
            Form::{self, *},
            Range::{self, *},
            Realm,
            Technique::{self, *},
        },
        crafts::{misprints, rules::WondrousItem},
    },
};

pub(crate) struct Sample {
    pub name: &'static str,
    trade: &'static str,
    technique: Technique,
    form: Form,
    base_level: i32,
    range: Range,
    extra_steps: i32,
    technique_requisite: Option<Technique>,
    form_requisite: Option<Form>,
    description: &'static str,
    /// A note on how the item's level is reached, or on a misprint.
    note: &'static str,
}

const fn sample(
    name: &'static str,
    trade: &'static str,
    (technique, form, base_level, range, extra_steps): (Technique, Form, i32, Range, i32),
    description: &'static str,
) -> Sample {
    Sample {
        name,
        trade,
        technique,
        form,
        base_level,
        range,
        extra_steps,
        technique_requisite: None,
        form_requisite: None,
        description,
        note: "",
    }
}

const CHANGING_IMAGE: &str = "One magnitude pays for a changing image.";

#[rustfmt::skip]
pub(crate) const SAMPLES: [Sample; 12] = [
    sample("Bishop's Platter", "Silversmith", (Muto, Imaginem, 2, Touch, 0),
        "Plain food served on it tastes richly spiced."),
    sample("Bridle of the Talking Horse", "Leatherworker", (Intellego, Animal, 10, Touch, 0),
        "Rider and mount can converse."),
    Sample { note: "Two magnitudes pay for the change of size.", ..sample("Builder's Helper", "Carpenter", (Muto, Herbam, 3, Personal, 2),
        "A pocket ladder that grows to 15 feet.") },
    sample("Charlemagne's Loaf", "Baker", (Rego, Mentem, 10, Touch, 0),
        "One bite gives +3 to Bravery rolls."),
    Sample { note: CHANGING_IMAGE, ..sample("Helm of Invisibility", "Armorer", (Perdo, Imaginem, 4, Touch, 1),
        "Hides its wearer from sight.") },
    Sample { note: misprints::RING, ..sample("King Richard's Ring", "Goldsmith", (Rego, Ignem, 4, Touch, 1),
        "+5 Soak against fire.") },
    Sample { note: misprints::BROOCH, ..sample("Neptune's Brooch", "Jeweler", (Rego, Corpus, 3, Touch, 0),
        "Keeps an unburdened wearer afloat.") },
    sample("Scarf of Healing", "Weaver", (Creo, Corpus, 3, Touch, 0),
        "Stops the wearer's wounds from worsening."),
    Sample { note: misprints::SHOES, technique_requisite: Some(Rego), ..sample("Shoes of the Zephyr", "Blacksmith", (Creo, Auram, 5, Touch, 3),
        "A horse shod with them gallops on air.") },
    Sample { note: misprints::GOBLET, ..sample("The King's Goblet", "Goldsmith", (Intellego, Aquam, 3, Personal, 0),
        "Shivers when its drink is poisoned.") },
    Sample { note: CHANGING_IMAGE, ..sample("Thief's Slippers", "Shoemaker", (Perdo, Imaginem, 3, Touch, 1),
        "Silences the wearer's steps.") },
    Sample { form_requisite: Some(Animal), ..sample("Wolf's Cloak", "Furrier", (Muto, Corpus, 10, Touch, 0),
        "Its wearer becomes a wolf until the sun next rises or sets.") },
];

impl Sample {
    pub fn item(&self) -> WondrousItem {
        let Self { technique, form, base_level, range, extra_steps, .. } = *self;
        WondrousItem {
            name: Text::clipped(self.name),
            description: Text::clipped(self.description),
            note: Text::clipped(self.note),
            effect: Effect {
                technique,
                form,
                technique_requisites: List::clipped(self.technique_requisite),
                form_requisites: List::clipped(self.form_requisite),
                base_level: Int::clamped(base_level),
                range,
                duration: Duration::Sun,
                extra_steps: Int::clamped(extra_steps),
                ..Effect::default()
            },
            ..WondrousItem::default()
        }
    }
}

/// The book gives no makers, so each item comes with a master whose total can reach it.
pub(crate) fn presets() -> Vec<Preset> {
    SAMPLES
        .iter()
        .map(|sample| {
            let mut document = trades::master(sample.trade);
            document.title = Text::clipped(sample.name);
            document.wondrous = sample.item();
            document.craftsman.craft = Int::clamped(10);
            document.craftsman.puissant = true;
            document.craftsman.realm = Some(Realm::Magic);
            document.craftsman.first_form = Some(sample.form);
            document.craftsman.second_form = sample.form_requisite.or(Some(Terram));
            document.workshop.aura = Int::clamped(3);
            let slug = sample.name.to_ascii_lowercase().replace('\'', "").replace(' ', "-");
            Preset::new(&slug, sample.name, "Wondrous items", Page::Wondrous, document)
        })
        .collect()
}
