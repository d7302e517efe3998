//! The four other crafting systems: what each is, and how its page begins.

use super::*;
use crate::{
    Document, Page, Preset,
    input::{Choice, Note},
    systems::{
        house_rules::form as house_rules, legendary::form as legendary,
        time_period::form as time_period, verditius::form as verditius,
    },
    ui::widgets::{block, button},
};

pub struct System {
    pub page: Page,
    /// What it answers.
    pub about: &'static str,
    /// Which game it is for, and whose it is.
    pub origin: &'static str,
    fields: fn() -> Vec<Node>,
    note: fn(&Document) -> &Note,
    copy: fn(&Document, &mut Document),
}

pub const SYSTEMS: [System; 4] = [
    System {
        page: Page::Legendary,
        about: "Weapons and armor of legend",
        origin: "Unofficial rules for Ars Magica, 5th edition, from RPG Wikia (CC BY-SA 3.0).",
        fields: legendary::form,
        note: |document| &document.legendary.note,
        copy: |from, to| to.legendary.clone_from(&from.legendary),
    },
    System {
        page: Page::Verditius,
        about: "Runes, risky vis and side effects",
        origin: "Unofficial rules for Ars Magica, most likely the 3rd edition, by an unknown author.",
        fields: verditius::form,
        note: |document| &document.verditius.note,
        copy: |from, to| to.verditius.clone_from(&from.verditius),
    },
    System {
        page: Page::TimePeriod,
        about: "Points by the week, month or year",
        origin: "Unofficial, and not Ars Magica: rules from a generic game whose name, edition and author are unknown.",
        fields: time_period::form,
        note: |document| &document.time_period.note,
        copy: |from, to| to.time_period.clone_from(&from.time_period),
    },
    System {
        page: Page::HouseRules,
        about: "Servants, scribes, vis and more",
        origin: "One saga's unofficial rules for Ars Magica, 4th edition, by an unknown author.",
        fields: house_rules::form,
        note: |document| &document.house_rules.note,
        copy: |from, to| to.house_rules.clone_from(&from.house_rules),
    },
];

impl System {
    pub fn form(&'static self) -> Vec<Node> {
        let note = Words::live(|document| (self.note)(document).get().into());
        let examples = custom(move |app| {
            let fill_from = |label: &str, source: Document, notice: &'static str| {
                let told = format!("“{label}”");
                button(label, move || {
                    app.offer_undo(
                        app.change(&told, &|document| (self.copy)(&source, document)),
                        notice,
                    );
                })
            };
            let example = |preset: Preset| {
                fill_from(&preset.title, preset.document, "This page now has the example.")
            };
            let own = Preset::all().into_iter().filter(|preset| preset.page == self.page);
            let clear = fill_from("Clear this page", Document::default(), "This page is cleared.");
            block("chips", own.map(example).chain([clear]).collect())
        });
        let heading = vec![
            hint(self.origin),
            hint(note),
            folded("Examples, or start afresh", vec![examples]),
        ];
        [vec![card(self.page.label(), heading)], (self.fields)()].concat()
    }
}
