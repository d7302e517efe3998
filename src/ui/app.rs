//! The state that every part of the page shares.

use std::{cell::Cell, sync::Arc, time::Duration};

use leptos::prelude::*;

use super::{fetched::Fetched, loading::Loading, notices::Notice, watch::Watcher};
use crate::{
    Document, Page,
    browser::{
        page::after_paint,
        storage::{self, LocalStore},
    },
    explain::Warning,
    format::foundry::Actor,
    input::{Choice, Key, Name, Refusal},
    library::{Edit, Edited, Gesture, Library, Serial},
    report::Report,
    systems::crafts::{ledger::Replay, presets::klaus},
    tables::{Guidelines, Shapes},
};

#[derive(Clone, PartialEq)]
pub struct Removal {
    pub item: Key,
    pub step: Serial,
    pub called: String,
}

pub struct LoggedRoll {
    /// The id of the document that it was made for.
    pub document: Name,
    pub page: Page,
    pub result: String,
    pub faces: String,
}

#[derive(Clone, Copy)]
pub struct App {
    /// The library's open one. Only the library changes it.
    pub document: RwSignal<Arc<Document>>,
    pub watcher: Watcher,
    /// Follows an edit a frame later, for what is slow to work out or out of view.
    pub painted: Watcher,
    pub page: RwSignal<Page>,
    pub report: Memo<Report>,
    pub warnings: Memo<Vec<Warning>>,
    pub notice: RwSignal<Option<Notice>>,
    /// The list item that was last removed, whose row offers the way back.
    pub removal: RwSignal<Option<Removal>>,
    /// Counts the documents opened, so that half-typed text does not pass from one to the next.
    pub opened: RwSignal<u32>,
    /// Recent rolls, newest first.
    pub rolled: RwSignal<Vec<LoggedRoll>>,
    /// Foundry actors that wait in turn for the player's answers.
    pub actors: RwSignal<Vec<Arc<Actor>>>,
    pub guidelines: Fetched<Guidelines>,
    pub shapes: Fetched<Shapes>,
    pub loading: RwSignal<Loading>,
    /// How often Share has been pressed since its panel was last closed.
    pub shares: RwSignal<u32>,
    /// While the address cannot be opened until a part is here: whether the page was loaded with it.
    pub awaited_address: RwSignal<Option<bool>>,
    pub address_is_due: StoredValue<bool>,
    /// Because the editor, which writes links, is not here yet.
    pub address_lacks_link: StoredValue<bool>,
    pub outgrew_address: RwSignal<bool>,
    /// Counts the changes to the library, apart from typing in the open document.
    pub reshelved: RwSignal<u32>,
    library: RwSignal<Library, LocalStorage>,
}

impl App {
    pub fn provide() -> Self {
        let library = Library::new(Box::new(LocalStore), klaus::first_season());
        let document = RwSignal::new(library.document().clone());
        let (page, loading) = (RwSignal::new(Page::default()), RwSignal::new(Loading::new()));
        let report = Memo::new(move |_| {
            let answer = loading.read().code.answers[page.get().index()];
            answer.map(|answer| answer(&document.read())).unwrap_or_default()
        });
        let warnings = Memo::new(move |_| {
            let later =
                loading.read().code.rest.map(|it| (it.warnings)(page.get(), &document.read()));
            [report.read().warnings.clone(), later.unwrap_or_default()].concat()
        });
        let app = Self {
            document,
            watcher: Watcher::new(document),
            painted: Watcher::new(RwSignal::new(document.get_untracked())),
            page,
            report,
            warnings,
            notice: RwSignal::new(None),
            removal: RwSignal::new(None),
            opened: RwSignal::new(0),
            rolled: RwSignal::default(),
            actors: RwSignal::default(),
            guidelines: Fetched::new(),
            shapes: Fetched::new(),
            loading,
            shares: RwSignal::new(0),
            awaited_address: RwSignal::new(None),
            address_is_due: StoredValue::new(false),
            address_lacks_link: StoredValue::new(false),
            outgrew_address: RwSignal::new(false),
            reshelved: RwSignal::new(0),
            library: RwSignal::new_local(library),
        };
        provide_context(app);
        app
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Of the document's ledger.
    pub fn replay(self) -> Arc<Replay> {
        self.document.read().replay()
    }

    pub fn library<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        read(&self.library.read())
    }

    /// The same, without being drawn again when the library changes.
    pub fn peek<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        read(&self.library.read_untracked())
    }

    /// For a change that leaves the same document on screen, edited or not.
    pub fn change_library<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        *self.reshelved.write() += 1;
        self.change_open(change)
    }

    fn change_open<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        self.finish_saving();
        let mark = self.peek(Library::mark);
        let result = change(&mut self.library.write());
        if self.peek(Library::is_save_due) {
            set_timeout(move || self.finish_saving(), Duration::ZERO);
        }
        if self.follow_library() || mark != self.peek(Library::mark) {
            self.write_address_soon();
        }
        result
    }

    /// For one that may open another. The address is left to the caller.
    pub fn open_with<T>(self, open: impl FnOnce(&mut Library) -> T) -> T {
        self.finish_saving();
        *self.reshelved.write() += 1;
        let result = open(&mut self.library.write());
        if self.follow_library() {
            self.painted.document.set(self.document.get_untracked());
            *self.opened.write() += 1;
        }
        result
    }

    pub fn finish_saving(self) {
        if let Some(editor) = self.code().editor.filter(|_| self.peek(Library::is_save_due)) {
            (editor.save)(self);
        }
    }

    pub(super) fn save(self) {
        let before = self.document.get_untracked();
        self.library.write().finish_saving();
        self.follow_library();
        self.write_address_soon();
        self.tell_of_fork(&before);
    }

    /// Returns whether the document was saved beside another tab's version.
    fn tell_of_fork(self, before: &Document) -> bool {
        let has_forked = before.id != self.document.read_untracked().id;
        if has_forked {
            self.complain("There are two versions now. Choose at the top of the page.");
        }
        has_forked
    }

    fn follow_painting(self) {
        let latest = self.document.get_untracked();
        if !Arc::ptr_eq(&latest, &self.painted.document.read_untracked()) {
            self.painted.document.set(latest);
        }
    }

    /// Returns whether the document has changed.
    fn follow_library(self) -> bool {
        let document = self.peek(|it| it.document().clone());
        let is_new = !Arc::ptr_eq(&document, &self.document.read_untracked());
        if is_new {
            self.document.set(document);
            after_paint(move || self.follow_painting());
        }
        self.withdraw_stale_offer();
        is_new
    }

    /// Changes the document and saves it. `told` is what Undo will call it.
    pub fn edit(self, told: &str, gesture: Gesture, edit: Edit) -> Result<Option<Serial>, Refusal> {
        self.edit_with_news(told, gesture, &|document| edit(document).map(|()| String::new()))
    }

    /// Like `edit`, for an edit that returns what to tell the player, which may be nothing.
    pub fn edit_with_news(
        self,
        told: &str,
        gesture: Gesture,
        edit: &dyn Fn(&mut Document) -> Result<String, Refusal>,
    ) -> Result<Option<Serial>, Refusal> {
        let said = Cell::new(String::new());
        let edit: Edit = &|document| edit(document).map(|text| said.set(text));
        self.finish_saving();
        let before = self.document.get_untracked();
        if gesture == Gesture::Action {
            *self.reshelved.write() += 1;
        }
        let Edited { step, news } = self.change_open(|it| it.edit(told, gesture, edit))?;
        let news = Some(said.take()).filter(|text| !text.is_empty()).or(news);
        let after = self.document.get_untracked();
        if before.ledger.seasons.is_empty() && !after.ledger.seasons.is_empty() {
            storage::ask_to_persist();
        }
        if !self.tell_of_fork(&before)
            && let Some(news) = news
        {
            self.offer_undo(step, news);
        }
        Ok(step)
    }

    /// An edit made by a button, which has no field to show a refusal beside. `None` if it was
    /// refused or changed nothing.
    pub fn act(self, told: &str, edit: Edit) -> Option<Serial> {
        let edited = self.edit(told, Gesture::Action, edit);
        edited.map_err(|refusal| self.complain(refusal.to_string())).ok()?
    }

    /// Like `act`, for an edit that returns what to tell the player. Returns whether it was allowed.
    pub fn announce(
        self,
        told: &str,
        edit: &dyn Fn(&mut Document) -> Result<String, Refusal>,
    ) -> bool {
        let edited = self.edit_with_news(told, Gesture::Action, edit);
        edited.map_err(|refusal| self.complain(refusal.to_string())).is_ok()
    }

    /// An edit made by a button, which nothing can refuse.
    pub fn change(self, told: &str, change: &dyn Fn(&mut Document)) -> Option<Serial> {
        self.act(told, &|document| {
            change(document);
            Ok(())
        })
    }
}
