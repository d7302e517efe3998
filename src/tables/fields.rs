//! Finds a page's fields and rulings by their names, or by the words that players use for them.

use super::search::Index;
use crate::{
    Document,
    explain::words::joined,
    form::{Field, Form, Kind, View, summary::visit},
    input::{Choice, Control},
};

/// Search words that a field's label lacks, by the field's name. A field that reveals other fields
/// has their words too.
#[rustfmt::skip]
const EVERYDAY_WORDS: &[(&str, &str)] = &[
    ("affinity", "talent gifted virtue"),
    ("age", "old years elderly young"),
    ("art-score", "arts technique form"),
    ("artes-liberales", "read literate letters"),
    ("assistant-craft", "helper apprentice journeyman worker employee"),
    ("at-most", "cheaper worse lower grade"),
    ("aura", "dominion church holy regio covenant supernatural"),
    ("base-item", "masterwork fine gem ruby metal iron wood"),
    ("botch-dice", "fumble"),
    ("characteristic", "stat attribute strength dexterity"),
    ("constant", "always permanent continuous"),
    ("craft", "skill ability score"),
    ("dwarf-blood", "faerie virtue"),
    ("exertion-die", "exert push strain hard overwork effort"),
    ("expiry", "expire temporary lifespan"),
    ("famine", "hunger starving drought harvest food"),
    ("general-quality", "lab equipment"),
    ("in-focus", "magical"),
    ("income", "money pounds earnings"),
    ("independent", "loner alone flaw"),
    ("innovation", "upgrade improvement forge smithy equipment invention better"),
    ("interruptions", "distracted disturbed busy"),
    ("invest", "money cash silver spend buy"),
    ("item-armament", "sword armour shield"),
    ("item-kind", "several copies batch potions arrows"),
    ("item-owner", "customer patron buyer client"),
    ("item-pence", "cost worth value money"),
    ("item-trigger", "command activate prayer"),
    ("lab-text", "notes recipe copy book"),
    ("lab-upkeep", "maintenance cost pounds"),
    ("laborer", "labourer service communication"),
    ("leadership", "hire helpers apprentices journeymen employees familiar assistant"),
    ("living-conditions", "health housing"),
    ("lost-employee", "quit left died fired dismissed"),
    ("manual", "book text instructions recipe read"),
    ("material", "gold silver iron steel wood stone gem unusual difficult"),
    ("necessary-aura", "flaw"),
    ("new-employee", "hired newcomer recruit"),
    ("others-runes", "verditius"),
    ("order", "quantity batch number count commission many"),
    ("other-level", "harder easier difficulty penalty custom storyguide"),
    ("other-total", "bonus penalty wound hurt injured spell custom storyguide"),
    ("plague", "disease sick illness epidemic pestilence"),
    ("primitive-equipment", "crude poor flaw"),
    ("product", "goods item"),
    ("progress", "begun started accumulated"),
    ("puissant", "virtue"),
    ("rank", "contract wage"),
    ("raw-materials", "supplies supplier stock ore iron steel better upgrade improvement"),
    ("realm", "virtue"),
    ("reforging", "repair smelt melt mend"),
    ("restricted", "owner lock private"),
    ("risk", "experiment gamble danger"),
    ("scarce-materials", "shortage supplies lack"),
    ("setback", "trouble sabotage rival fire"),
    ("specialty", "speciality specialisation specialization"),
    ("tools", "hammer anvil equipment"),
    ("uses-per-day", "charges frequency often times"),
    ("war", "siege battle fighting army raid invasion"),
    ("wealth", "rich money"),
    ("year", "date saga start"),
];

pub(super) fn everyday_words(name: &str) -> &'static str {
    EVERYDAY_WORDS.iter().find(|&&(field, _)| field == name).map_or("", |&(_, words)| words)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Found {
    pub name: &'static str,
    pub label: String,
    /// Where the field is, such as "Set up · Troubles this season".
    pub place: String,
}

pub(crate) struct Fields {
    pub(super) found: Vec<Found>,
    index: Index,
}

impl Fields {
    pub fn of(form: &Form, document: &Document) -> Self {
        let mut fields = Self { found: Vec::new(), index: Index::default() };
        for panel in &form.panels {
            let rare = panel.rare.as_deref().unwrap_or_default();
            let nodes = [&panel.above_results, rare, &panel.below_results];
            visit(&nodes.concat(), "", document, &mut |kind, title| {
                if let Kind::Field(field) = kind {
                    fields.add(field, panel.view, title, document);
                }
            });
        }
        fields
    }

    fn add(&mut self, field: &Field, view: View, title: &str, document: &Document) {
        let Field { name, .. } = *field;
        if self.found.iter().any(|found| found.name == name) {
            return;
        }
        let label = field.label.read(document);
        let hint = field.hint.read(document);
        let mut texts = vec![&label, name, title, &hint, everyday_words(name)];
        if let Some(Control::Select { options, .. }) =
            field.value.get(document).map(|it| it.control())
        {
            texts.extend(options.iter().map(|&(_, label)| label));
        }
        self.index.add(&texts);
        self.found.push(Found { name, label, place: joined(&[view.label(), title], " · ") });
    }

    /// The best match first. Among equals a label leads, and then an everyday word.
    pub fn search(&self, typed: &str) -> Vec<Found> {
        let wanted = typed.trim().to_ascii_lowercase();
        let rank = |index: usize| {
            let Found { name, label, .. } = &self.found[index];
            match label.to_ascii_lowercase().find(&wanted) {
                Some(start) => i32::from(start > 0),
                None => 3 - i32::from(everyday_words(name).contains(&wanted)),
            }
        };
        self.index.search(typed, &rank).into_iter().map(|index| self.found[index].clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Page, Preset,
        systems::all::{rulings_of, system},
    };

    fn fields(page: Page, document: &Document) -> Option<Fields> {
        let system = system(page)?;
        let form = (system.calculator.form)(document).with_rulings(&mut rulings_of(page));
        Some(Fields::of(&form, document))
    }

    #[test]
    fn a_field_is_found_by_an_everyday_word() {
        let klaus = fields(Page::Workshop, &Preset::find("klaus").unwrap().document).unwrap();
        for (typed, name) in [
            ("siege", "war"),
            ("Book", "manual"),
            ("innov", "innovation"),
            ("he is sick", "plague"),
            ("push", "exertion-die"),
            ("raw materials", "raw-materials"),
            ("wounded", "other-total"),
        ] {
            assert_eq!(klaus.search(typed)[0].name, name, "{typed}");
        }
        assert_eq!(klaus.search("xylophone"), []);
    }

    #[test]
    fn every_field_is_among_the_first_five_for_its_label_and_no_word_is_wasted() {
        let mut unused: Vec<_> = EVERYDAY_WORDS.iter().map(|row| row.0).collect();
        for slug in ["klaus", "klaus-year"] {
            let document = Preset::find(slug).unwrap().document;
            for fields in Page::ALL.iter().filter_map(|&page| fields(page, &document)) {
                for wanted in &fields.found {
                    let found = fields.search(&wanted.label);
                    assert!(found.iter().take(5).any(|it| it == wanted), "{wanted:?}: {found:?}");
                    unused.retain(|&name| name != wanted.name);
                }
            }
        }
        assert_eq!(unused, [""; 0]);
    }
}
