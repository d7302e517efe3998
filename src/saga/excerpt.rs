//! The entries that a link or a file carries.

use std::{collections::BTreeSet, sync::Arc};

use super::{Entry, Focus, Kind, SETTINGS, STOCK, Saga};
use crate::{
    Page,
    input::{Name, Part},
};

/// Entries in the order in which they were asked for, each once.
struct Excerpt<'a> {
    saga: &'a Saga,
    entries: Vec<Entry>,
    ids: BTreeSet<&'a str>,
    /// The people whose seasons are included. `None` means everyone.
    whole: Option<BTreeSet<&'a str>>,
}

impl<'a> Excerpt<'a> {
    /// With `is_whole`, even people who are only referred to keep their seasons.
    fn of(saga: &'a Saga, is_whole: bool) -> Self {
        let whole = (!is_whole).then(BTreeSet::new);
        Self { saga, entries: Vec::new(), ids: BTreeSet::new(), whole }
    }

    fn add(&mut self, id: &str, with_history: bool) {
        let Some(entry) = self.saga.get(id) else { return };
        // Without its tried seasons, a trial's figures would pass for real ones.
        if let Some(whole) =
            self.whole.as_mut().filter(|_| with_history || entry.inputs.has_trial())
        {
            whole.insert(entry.id());
        }
        if self.ids.insert(entry.id()) {
            self.entries.push(Entry { loose: false, ..Entry::clone(entry) });
        }
    }

    fn add_all<'b>(&mut self, entries: impl IntoIterator<Item = &'b Arc<Entry>>) {
        for entry in entries {
            self.add(entry.id(), true);
        }
    }

    /// Adds every entry that is referred to, and the people whose seasons hold the progress of an
    /// item or order.
    fn finish(mut self) -> Vec<Entry> {
        let saga = self.saga;
        let mut index = 0;
        while let Some(entry) = self.entries.get(index).and_then(|entry| saga.get(entry.id())) {
            for id in entry.references() {
                self.add(id, false);
            }
            if self.whole.is_some() {
                self.add_all(saga.workers_on(entry));
            }
            index += 1;
        }
        let is_whole = |entry: &Entry| self.whole.as_ref().is_none_or(|it| it.contains(entry.id()));
        for person in self.entries.iter_mut().filter(|it| it.has_seasons() && !is_whole(it)) {
            let ledger = std::mem::take(&mut person.inputs.ledger);
            person.free_from =
                ledger.free_from(saga.calendar()).map(Into::into).unwrap_or_default();
            person.inputs.ledger.first_season = ledger.first_season;
            person.inputs.magus_seasons = Default::default();
            person.inputs.plans = Default::default();
            person.partial = true;
        }
        self.entries
    }
}

impl Saga {
    /// The entries of a link, starting with those on screen. `with_history` is false for a link
    /// that must be short.
    pub fn link_entries(&self, focus: &Focus, with_history: bool) -> Vec<Entry> {
        self.finish_link(self.shown_entries(focus, with_history))
    }

    /// The entries of the page's address. They include all of an unsaved link, because only the
    /// address holds it.
    pub fn address_entries(&self, focus: &Focus) -> Vec<Entry> {
        let mut excerpt = self.shown_entries(focus, true);
        if self.shows_link(focus) {
            excerpt
                .add_all(self.entries.iter().filter(|it| it.is_from_link() && it.id() != SETTINGS));
        }
        self.finish_link(excerpt)
    }

    /// Whether the page shows something that came with a link, and has not been saved.
    pub fn shows_link(&self, focus: &Focus) -> bool {
        let rolls = self.rolls_of(&focus.subject).filter(|_| focus.page == Page::Rolls);
        let shown = [&focus.subject, &focus.companion].map(|id| self.get(id.get()).map(|it| &**it));
        shown.into_iter().chain([rolls]).flatten().any(Entry::is_from_link)
    }

    fn shown_entries(&self, focus: &Focus, with_history: bool) -> Excerpt<'_> {
        let mut excerpt = Excerpt::of(self, false);
        let Some(subject) = self.get(focus.subject.get()).filter(|it| it.id() != SETTINGS) else {
            return excerpt;
        };
        excerpt.add(subject.id(), with_history && focus.page != Page::Rolls);
        excerpt.add(focus.companion.get(), false);
        if subject.kind == Kind::Magus && with_history {
            excerpt.add_all(self.books_by(&subject.id));
        }
        match focus.page {
            Page::Rolls => excerpt.add(self.rolls_of(&subject.id).map_or("", Entry::id), true),
            // An order that has no date of its own begins where this ledger ends.
            Page::Order => excerpt.add(subject.maker.get(), with_history),
            Page::Magus => {
                excerpt.add_all(self.active(Kind::Item).filter(|it| it.magus == subject.id))
            }
            // The pawns in store are summed from the stock and from the seasons of whoever has used it.
            Page::Vis if with_history && !subject.inputs.shows_example_stock() => {
                excerpt.add(STOCK, true);
                excerpt.add_all(
                    self.entries
                        .iter()
                        .filter(|it| it.version_of.get().is_empty() && it.has_paid_vis()),
                );
            }
            // The seasons of the magus hold the progress of an improvement.
            Page::Laboratory => excerpt.add(focus.companion.get(), with_history),
            _ if with_history => excerpt.add_all(&self.items_in_ledger(subject.id())),
            _ => {}
        }
        excerpt
    }

    /// Leaves out what only this browser needs, and adds the rulings.
    fn finish_link(&self, excerpt: Excerpt) -> Vec<Entry> {
        let mut entries = excerpt.finish();
        for entry in &mut entries {
            entry.edited = Name::default();
            entry.origin = Name::default();
            entry.copy_of = Name::default();
        }
        if entries.is_empty() {
            return entries;
        }
        let mut settings = Entry::blank(Kind::Settings, SETTINGS);
        settings.inputs = self.settings().inputs.clone();
        settings.inputs.title = Name::default();
        if !(&settings.inputs as &dyn Part).is_blank() {
            entries.push(settings);
        }
        entries
    }

    /// The entries of a file that exports these ids. A person's items and rolls are included.
    pub fn file_entries(&self, ids: &[&str]) -> Vec<Entry> {
        let mut excerpt = Excerpt::of(self, false);
        for &id in ids {
            excerpt.add(id, true);
            excerpt.add_all(self.active(Kind::Item).filter(|item| item.refers_to(id)));
            excerpt.add_all(self.active(Kind::Book).filter(|book| book.refers_to(id)));
            excerpt.add_all(self.active(Kind::Rolls).filter(|rolls| rolls.refers_to(id)));
        }
        excerpt.add(SETTINGS, true);
        let mut entries = excerpt.finish();
        // The saga's name is left out, so that the exported part can join another saga.
        for settings in entries.iter_mut().filter(|entry| entry.id() == SETTINGS) {
            settings.inputs.title = Name::default();
        }
        entries
    }

    /// All the saved entries, and whatever they need from the bin.
    pub fn backup_entries(&self) -> Vec<Entry> {
        // The seasons of a person in the bin still hold the progress of items, and payments of vis.
        let is_needed = |it: &Entry| self.worked_on_by(it).next().is_some() || it.has_paid_vis();
        let saved = self.entries.iter().filter(|it| !it.loose && (!it.deleted || is_needed(it)));
        let mut excerpt = Excerpt::of(self, true);
        excerpt.add_all(saved);
        excerpt.finish()
    }
}
