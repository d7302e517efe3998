//! Examples and links, which are on screen before they are saved.

use super::{Entry, Focus, Kind, Outcome, SETTINGS, Saga};
use crate::{
    Document, Page,
    input::{Name, Refusal},
};

impl Saga {
    /// Shows a built-in example under fresh ids, and returns the id of the page's subject.
    pub fn open_example(&mut self, example: &Document, page: Page) -> Name {
        let id = self.new_id();
        let example = Self::of_example(example, page, &id);
        self.show_loose(&example);
        example.subject_for(page).unwrap_or_default()
    }

    /// Puts another saga's entries on screen, unsaved. Entries that this saga has saved are not
    /// replaced.
    pub fn show_loose(&mut self, other: &Self) {
        for entry in other.entries.iter().filter(|entry| entry.kind != Kind::Settings) {
            if self.get(entry.id()).is_none_or(|own| own.loose) {
                self.insert(Entry { loose: true, ..Entry::clone(entry) }.into());
            }
        }
        self.adopt_selections(other);
    }

    /// Drops what an earlier link left on screen.
    pub fn drop_link(&mut self) {
        self.entries.retain(|entry| !entry.is_from_link() || entry.kind == Kind::Settings);
    }

    /// Shows an example with this saga's rulings.
    pub fn show_example(&mut self, example: &Document, page: Page) -> Outcome {
        self.open_example(example, page);
        Outcome::default().on(page)
    }

    /// Saves an example as it is.
    pub fn add_example(&mut self, example: &Document, page: Page) -> Result<Outcome, Refusal> {
        let selections = self.selections.clone();
        let subject = self.open_example(example, page);
        let focus = self.focus_on(page, &subject);
        self.selections = selections;
        let name = self.name_by_id(subject.get());
        let inputs = self.require(subject.get())?.inputs.clone();
        if self.active(Kind::shown_on(page)).any(|entry| entry.inputs == inputs) {
            return Ok(Outcome::saying(format!("{name} is in your saga already.")));
        }
        self.keep_shown(&focus);
        Ok(Outcome::saying(format!("Added {name}.")))
    }

    /// Whether the page shows an example or a link that is not saved.
    pub fn is_worth_keeping(&self, focus: &Focus) -> bool {
        let is_example = |entry: &Entry| entry.loose && entry.is_person_or_thing() && !entry.draft;
        self.shows_link(focus)
            || self.get(focus.subject.get()).is_some_and(|entry| is_example(entry))
    }

    pub fn add_shown(&mut self, focus: &Focus) -> Outcome {
        let name = self.name_by_id(focus.subject.get());
        self.keep_shown(focus);
        Outcome::saying(format!("{name} is in your saga."))
    }

    /// Saves what is on screen, though it has not been edited.
    pub fn keep_shown(&mut self, focus: &Focus) {
        let shows_link = self.shows_link(focus);
        self.keep(focus.subject.get());
        let shows_companion =
            matches!(focus.page, Page::Wondrous | Page::Enchantment | Page::Rolls);
        if shows_companion && self.get(focus.companion.get()).is_some_and(|it| !it.is_blank()) {
            self.keep(focus.companion.get());
        }
        if shows_link {
            self.keep_link();
        }
        self.keep(SETTINGS);
    }
}
