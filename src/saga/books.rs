//! The saga's books. A book becomes an entry once it is begun, with its Level and Quality fixed.

use std::sync::Arc;

use super::{Entry, Focus, Kind, Outcome, Saga, selection::Role};
use crate::{
    Page,
    explain::words::joined,
    input::{Choice, Int, Name, Refusal},
    systems::{
        book::rules::{BookKind, Writing},
        laboratory::rules::Standing,
        seasons::rules::MagusSeason,
    },
};

/// How far these seasons have brought the book.
pub(super) fn standing_of(book: &Entry, seasons: &[MagusSeason]) -> Standing {
    let own = seasons.iter().filter(|season| season.subject == book.id);
    Standing::of(Int::default(), own.map(|season| &season.progress))
}

impl Saga {
    pub(super) fn is_book_finished(&self, book: &Entry) -> bool {
        let is_written =
            |author: &Arc<Entry>| standing_of(book, &author.inputs.magus_seasons).is_finished();
        !book.inputs.book.needs_writing || self.get(book.magus.get()).is_some_and(is_written)
    }

    pub(super) fn books_by<'a>(&'a self, author: &'a Name) -> impl Iterator<Item = &'a Arc<Entry>> {
        self.active(Kind::Book).filter(move |book| book.magus == *author)
    }

    /// How many tractatus the author has written on this book's subject.
    pub(super) fn tractatus_by(&self, author: &Name, book: &Writing) -> i32 {
        let has_subject =
            |other: &Writing| other.description().eq_ignore_ascii_case(&book.description());
        let written = self.books_by(author).map(|entry| &entry.inputs.book);
        written.filter(|other| other.kind == BookKind::Tractatus && has_subject(other)).count()
            as i32
    }

    /// Makes an entry of the book that the page designs, and returns its id.
    pub(super) fn add_book(&mut self, focus: &Focus, needs_writing: bool) -> Result<Name, Refusal> {
        let document = self.gather(focus);
        let mut entry = Entry::blank(Kind::Book, self.new_id().get());
        entry.inputs.book = document.settled_book()?;
        entry.inputs.book.needs_writing = needs_writing;
        if needs_writing || !document.book.is_given() {
            entry.magus = focus.subject.clone();
        }
        if self.active(Kind::Book).any(|other| self.name_of(other) == self.name_of(&entry)) {
            entry.inputs.title = self.name_for_copy(&entry);
        }
        let id = entry.id.clone();
        self.put(entry);
        self.select(Role::Subject, &id);
        self.update(focus.subject.get(), |magus| {
            magus.inputs.book.name = Name::default();
            magus.inputs.book.months_lost = Int::default();
        });
        Ok(id)
    }

    pub fn save_written_book(&mut self, focus: &Focus) -> Result<Outcome, Refusal> {
        let id = self.add_book(focus, false)?;
        Ok(Outcome::saying(format!("{} is in your saga.", self.name_by_id(id.get())))
            .on(Page::SavedBook))
    }

    /// Gives the page's book the scribe, binder and illuminator of the covenant that was shown last.
    pub fn use_covenants_craftsmen(&mut self, focus: &Focus) -> Result<Outcome, Refusal> {
        let covenant = self
            .saved_covenant()
            .ok_or_else(|| Refusal("Your saga has no covenant yet.".into()))?;
        let name = self.name_of(covenant);
        let [scribe, bookbinder, illuminator] =
            self.with_references(covenant).inputs.covenant.book_scores().map(Int::clamped);
        self.edit(focus, &|document| {
            document.book.scribe = scribe;
            document.book.bookbinder = bookbinder;
            document.book.illuminator = illuminator;
            Ok(())
        })?;
        Ok(Outcome::saying(format!("The scores are those of the craftsmen of {name}.")))
    }

    pub(super) fn book_outline(&self, entry: &Entry) -> Vec<String> {
        let book = &entry.inputs.book;
        let author = self.get(entry.magus.get()).map(|it| format!("by {}", self.name_of(it)));
        let state = if self.is_book_finished(entry) { "" } else { "unfinished" };
        vec![
            joined(&[book.kind.label(), &book.outline()], ", "),
            author.unwrap_or_default(),
            state.into(),
        ]
    }
}
