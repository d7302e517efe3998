//! What differs between two versions of an entry, in the words of its fields.

use std::ptr;

use super::{Entry, Kind, Saga};
use crate::{
    Document, Page,
    explain::words::{capitalized, count},
    form::{self, Look, summary::visit},
    input::{Input, Part, Shape},
    systems::{
        all::{rulings, system},
        core::Date,
    },
};

/// The names of fields that are stored for the program's own use, and never shown.
const UNSHOWN: &[&str] = &[
    "id",
    "entry",
    "document",
    "number",
    "in_hand",
    "trial",
    "set_aside",
    "today",
    "magus_seasons",
    "history",
    "free_from",
    "is_from_book",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub label: String,
    /// The old and the new value, such as "15 → 16".
    pub change: String,
}

/// Each field that shows a value of the document: the value's address, and the field.
type Fields = Vec<(*const (), form::Field)>;

struct Comparison<'a> {
    document: &'a Document,
    fields: Fields,
    found: Vec<Difference>,
}

impl Saga {
    pub(super) fn differences(&self, mine: &Entry, theirs: Entry) -> Vec<Difference> {
        if mine.kind == Kind::Settings {
            return ruling_differences(&mine.inputs, &theirs.inputs);
        }
        let mut other = self.clone();
        let focus = self.focus_for(mine);
        let other_focus = self.focus_for(&theirs);
        let links =
            [("Maker", &mine.maker, &theirs.maker), ("Enchanter", &mine.magus, &theirs.magus)];
        let mut found = Vec::new();
        for (label, old, new) in links.into_iter().filter(|(_, old, new)| old != new) {
            let [old, new] = [old, new].map(|id| or_none(self.name_by_id(id.get())));
            found.push(Difference { label: label.into(), change: format!("{old} → {new}") });
        }
        other.insert(theirs.into());
        let mut old = self.gather(&focus);
        let mut new =
            other.gather(if focus.page == other_focus.page { &focus } else { &other_focus });
        let seasons = season_differences(&old, &new);
        old.ledger = Default::default();
        new.ledger = Default::default();
        if mine.kind == Kind::Magus {
            // A magus's own `book` is only the design that was last on the Book page.
            new.book = old.book.clone();
        }
        if focus.page == other_focus.page {
            let mut comparison = Comparison { document: &new, fields: fields(&new, mine), found };
            comparison.compare(&old, &new, "", "");
            found = comparison.found;
        }
        found.extend(seasons);
        if found.is_empty()
            && !other.get(mine.id()).is_some_and(|theirs| theirs.says_the_same_as(mine))
        {
            found.push(Difference { label: "Other details".into(), change: "changed".into() });
        }
        found
    }

    /// The figures of a page that other rulings would change.
    pub fn figures_moved(
        document: &Document,
        page: Page,
        rulings: &crate::systems::Rulings,
    ) -> Vec<Difference> {
        let mut ruled = Document { rulings: rulings.clone(), ..document.clone() };
        ruled.follow_through(document);
        let after = crate::evaluate(&ruled, page);
        let before = crate::evaluate(document, page);
        let moved = before.figures().filter_map(|old| {
            let new = after.figure(old.name).filter(|new| new.text != old.text)?;
            Some(Difference {
                label: old.label.clone(),
                change: format!("{} → {}", old.text, new.text),
            })
        });
        moved.collect()
    }

    /// The changes from this saga's rulings to the other saga's.
    pub fn ruling_differences(&self, other: &Self) -> Vec<Difference> {
        ruling_differences(&self.settings().inputs, &other.settings().inputs)
    }
}

fn ruling_differences(old: &Document, new: &Document) -> Vec<Difference> {
    let differing = rulings().filter(|ruling| ruling.setting(old) != ruling.setting(new));
    let differences = differing.map(|ruling| Difference {
        label: ruling.label.into(),
        change: format!("{} → {}", ruling.setting(old), ruling.setting(new)),
    });
    differences.collect()
}

/// A line for each date, or for each run of dates that changed alike.
fn season_differences(old: &Document, new: &Document) -> Vec<Difference> {
    let calendar = new.calendar();
    let dates_of = |it: &Document| -> Vec<Date> {
        let in_ledger = (0..it.ledger.seasons.len()).map(|index| it.ledger.date(index));
        in_ledger.chain(it.magus_seasons.iter().filter_map(|season| season.date.get())).collect()
    };
    let dates = [dates_of(old), dates_of(new)].concat();
    let mut numbers: Vec<_> = dates.into_iter().map(|date| calendar.number(date)).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let mut runs: Vec<(Date, Date, &str)> = Vec::new();
    for date in numbers.into_iter().map(|number| calendar.date(number)) {
        let [was, now] =
            [old, new].map(|it| (it.ledger.recorded_on(date), it.magus_season_on(date)));
        let change = match (was, now) {
            _ if was == now => continue,
            ((None, None), _) => "newly recorded",
            (_, (None, None)) => "recorded only in yours",
            _ => "recorded differently",
        };
        match runs.last_mut() {
            Some((_, last, same)) if *same == change && calendar.after(*last, 1) == date => {
                *last = date
            }
            _ => runs.push((date, date, change)),
        }
    }
    let describe = |(first, last, change): (Date, Date, &str)| Difference {
        label: if first == last { first.to_string() } else { format!("{first} to {last}") },
        change: change.into(),
    };
    runs.into_iter().map(describe).collect()
}

/// The fields of the entry's own page, followed by those of other pages that edit its inputs.
fn fields(document: &Document, entry: &Entry) -> Fields {
    let others: &[Page] = match entry.kind {
        Kind::Craftsman => &[Page::Wondrous, Page::Career],
        Kind::Magus => {
            &[Page::CraftMagic, Page::Spell, Page::Book, Page::Longevity, Page::Familiar, Page::Vis]
        }
        _ => &[],
    };
    let mut fields = Fields::new();
    for system in [entry.page()].iter().chain(others).filter_map(|&page| system(page)) {
        for panel in (system.calculator.form)(document).panels {
            let nodes = [panel.above_results, panel.rare.unwrap_or_default(), panel.below_results];
            visit(&nodes.concat(), "", document, &mut |kind, _| {
                if let form::Kind::Field(field) = kind
                    && let Some(value) = field.value.get(document)
                {
                    fields.push((address(value), field.clone()));
                }
            });
        }
    }
    fields
}

fn address(value: &dyn Input) -> *const () {
    ptr::from_ref(value).cast()
}

fn or_none(text: String) -> String {
    if text.trim().is_empty() { "none".into() } else { text }
}

/// The name of a list's row, if it has one.
fn name_in(row: &dyn Part) -> Option<String> {
    let Shape::Record(names, fields) = row.shape() else { return None };
    names.iter().zip(fields).find_map(|(&name, field)| match field.shape() {
        Shape::Value(value) if matches!(name, "name" | "owner") => {
            Some(value.text()).filter(|text| !text.trim().is_empty())
        }
        Shape::Value(value) if matches!(name, "art" | "virtue") => Some(shown(value, false)),
        Shape::Record(..) if matches!(name, "maker" | "craftsman" | "goods" | "custom") => {
            name_in(field)
        }
        _ => None,
    })
}

impl Comparison<'_> {
    /// `row` names the list row that the parts are in, and `name` is the Rust name of their field.
    fn compare(&mut self, old: &dyn Part, new: &dyn Part, row: &str, name: &str) {
        let words = capitalized(&name.replace('_', " "));
        match (old.shape(), new.shape()) {
            (Shape::Value(old), Shape::Value(new)) if old.text() != new.text() => {
                let field = self.fields.iter().find(|(at, _)| *at == address(new));
                let field = field.map(|(_, field)| field);
                let label = field.map_or(words, |field| field.label.read(self.document));
                let is_inverted = field.is_some_and(|field| matches!(field.look, Look::Inverted));
                let change = format!("{} → {}", shown(old, is_inverted), shown(new, is_inverted));
                self.add(row, &label, change);
            }
            (Shape::Record(names, old), Shape::Record(_, new)) => {
                for ((name, old), new) in names.iter().zip(old).zip(new) {
                    if !UNSHOWN.contains(name) {
                        self.compare(old, new, row, name);
                    }
                }
            }
            (Shape::List(old), Shape::List(new)) if old.len() == new.len() => {
                for (index, (old, new)) in old.into_iter().zip(new).enumerate() {
                    let row = name_in(new).unwrap_or_else(|| format!("{words} {}", index + 1));
                    self.compare(old, new, &row, name);
                }
            }
            (Shape::List(old), Shape::List(new)) => {
                let [old, new] = [old, new].map(|rows| {
                    let names: Option<Vec<_>> = rows.iter().map(|&row| name_in(row)).collect();
                    names.map_or_else(
                        || count(rows.len() as i32, "row"),
                        |names| or_none(names.join(", ")),
                    )
                });
                self.add(row, &words, format!("{old} → {new}"));
            }
            _ => {}
        }
    }

    fn add(&mut self, row: &str, label: &str, change: String) {
        let label = if row.is_empty() { label.into() } else { format!("{row}: {label}") };
        self.found.push(Difference { label, change });
    }
}

fn shown(value: &dyn Input, is_inverted: bool) -> String {
    let text = if is_inverted { (value.text() != "true").to_string() } else { value.text() };
    value.control().words_for(&text)
}
