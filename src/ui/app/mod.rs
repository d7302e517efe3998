//! The state that every part of the page shares.

pub mod code;
mod fetched;
pub mod loading;
pub mod navigation;
pub mod notices;
pub mod undo;
mod watch;

use std::{rc::Rc, sync::Arc, time::Duration};

use leptos::prelude::*;

use code::{Code, Download, PageCode};
use fetched::Fetched;
use loading::Loading;
use notices::Notice;
use watch::Watcher;

use crate::{
    Document, Page,
    browser::{
        page::after_paint,
        storage::{self, LocalStore},
    },
    explain::Warning,
    format::foundry::Actor,
    input::{Key, Refusal},
    library::{Command, Done, EditWithNews, Gesture, Library, Serial},
    report::Report,
    saga::Edit,
    systems::{core::Date, crafts::ledger::Replay},
    tables::{Guidelines, Shapes},
};

#[derive(Clone, PartialEq)]
pub struct Removal {
    pub item: Key,
    pub step: Serial,
    pub display_name: String,
}

pub struct LoggedRoll {
    /// Whom it was made for.
    pub subject: String,
    pub page: Page,
    pub result: String,
    pub faces: String,
}

#[derive(Clone, Copy)]
pub struct App {
    /// What the page works on. Only the library changes it.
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
    /// Counts the people and things opened, so that half-typed text does not pass from one to the next.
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
    /// An address that could not be opened stays, for after an update, while this is on screen.
    pub keeps_address: StoredValue<Option<Arc<Document>>>,
    pub outgrew_address: RwSignal<bool>,
    /// Whether the header's menu is open.
    pub has_menu: RwSignal<bool>,
    /// What is typed in the header's search box.
    pub search: RwSignal<String>,
    /// What she tried to do while a trial was open, which goes on once that is settled.
    pub behind_trial: RwSignal<Option<Rc<dyn Fn()>>, LocalStorage>,
    /// The season that the Ledger page is to open at.
    pub wanted_season: StoredValue<Option<Date>>,
    has_asked_to_persist: StoredValue<bool>,
    library: RwSignal<Library, LocalStorage>,
}

impl App {
    pub fn provide(code: Code, download: Download) -> Self {
        let library = Library::new(Box::new(LocalStore));
        let document = RwSignal::new(library.document().clone());
        let page = RwSignal::new(Page::default());
        let loading = RwSignal::new(Loading::new(code, download));
        let report = Memo::new(move |_| match loading.read().code.page(page.get()) {
            Some(PageCode::Calculator(calculator, _)) => (calculator.answer)(&document.read()),
            _ => Report::default(),
        });
        let warnings = Memo::new(move |_| report.read().warnings.clone());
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
            keeps_address: StoredValue::new(None),
            outgrew_address: RwSignal::new(false),
            has_menu: RwSignal::new(false),
            search: RwSignal::default(),
            behind_trial: RwSignal::new_local(None),
            wanted_season: StoredValue::new(None),
            has_asked_to_persist: StoredValue::new(false),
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

    /// A reading that follows an edit a frame later, for what is slow or out of view.
    pub fn settled<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        self.painted.document.track();
        self.peek(read)
    }

    /// Changes the library, and has the screen and the address follow it.
    pub fn change_library<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = self.change_screen(change);
        self.write_address_soon();
        result
    }

    /// The same, with the address left to the caller.
    pub fn change_screen<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let subject = self.peek(Library::subject_key);
        let result = change(&mut self.library.write());
        self.follow_library(&subject);
        result
    }

    fn follow_library(self, earlier_subject: &str) {
        let (document, page) = self.peek(|it| (it.document().clone(), it.focus().page));
        let is_other_subject = self.peek(Library::subject_key) != earlier_subject;
        let is_other_page = page != self.page.get_untracked();
        if !Arc::ptr_eq(&document, &self.document.read_untracked()) {
            self.document.set(document.clone());
            after_paint(move || self.follow_painting());
        }
        if is_other_subject || is_other_page {
            self.painted.document.set(document);
            self.page.set(page);
            *self.opened.write() += 1;
            self.behind_trial.set(None);
        }
        if self.peek(Library::is_save_due) {
            set_timeout(move || self.finish_saving(), Duration::ZERO);
        }
        self.withdraw_stale_offer();
    }

    pub fn finish_saving(self) {
        if self.peek(Library::is_save_due) {
            self.change_library(Library::finish_saving);
        }
    }

    fn follow_painting(self) {
        let latest = self.document.get_untracked();
        if !Arc::ptr_eq(&latest, &self.painted.document.read_untracked()) {
            self.painted.document.set(latest);
        }
    }

    /// Once a visit, and only when there is real work to keep.
    fn ask_to_persist(self) {
        if !self.has_asked_to_persist.get_value() && self.peek(|it| it.saga().has_work()) {
            self.has_asked_to_persist.set_value(true);
            storage::ask_to_persist();
        }
    }

    /// For a button that acts on the saga. It says what came of it, and what it leads to is a step
    /// that Back returns from. Returns whether it was allowed.
    pub fn perform(self, action: &dyn Fn(&mut Library) -> Result<Done, Refusal>) -> bool {
        let opened = self.opened.get_untracked();
        let result = self.change_screen(action);
        self.has_menu.set(false);
        if self.opened.get_untracked() != opened {
            self.add_history_entry();
            self.write_address();
        } else {
            self.write_address_soon();
        }
        match result {
            Ok(Done { step, message }) => {
                self.withdraw_problem();
                self.ask_to_persist();
                if !message.is_empty() {
                    self.tell_saved(step, message);
                }
                true
            }
            Err(refusal) => {
                self.complain(refusal.to_string());
                false
            }
        }
    }

    /// Runs a command on the saga that is on screen. `description` is what Undo will call it.
    pub fn run(self, description: &str, command: Command) -> bool {
        self.perform(&|library| library.run(description, command))
    }

    /// The same on her own saga, though a link may be on screen.
    pub fn run_at_home(self, description: &str, command: Command) -> bool {
        self.perform(&|library| library.run_at_home(description, command))
    }

    /// Changes the document and saves it. `description` is what Undo will call it.
    pub fn edit(
        self,
        description: &str,
        gesture: Gesture,
        edit: Edit,
    ) -> Result<Option<Serial>, Refusal> {
        self.edit_with_news(description, gesture, &|document| {
            edit(document).map(|()| String::new())
        })
    }

    /// Like `edit`, for an edit that returns what to tell the player, which may be nothing.
    pub fn edit_with_news(
        self,
        description: &str,
        gesture: Gesture,
        edit: EditWithNews,
    ) -> Result<Option<Serial>, Refusal> {
        let Done { step, message } =
            self.change_library(|it| it.edit(description, gesture, edit))?;
        if step.is_some() {
            self.withdraw_problem();
        }
        self.ask_to_persist();
        if !message.is_empty() {
            self.offer_undo(step, message);
        }
        Ok(step)
    }

    /// An edit made by a button, which has no field to show a refusal beside. `None` if it was
    /// refused or changed nothing.
    pub fn act(self, description: &str, edit: Edit) -> Option<Serial> {
        let edited = self.edit(description, Gesture::Action, edit);
        edited.map_err(|refusal| self.complain(refusal.to_string())).ok()?
    }

    /// Like `act`, for an edit that returns what to tell the player. Returns whether it was allowed.
    pub fn announce(
        self,
        description: &str,
        edit: &dyn Fn(&mut Document) -> Result<String, Refusal>,
    ) -> bool {
        let edited = self.edit_with_news(description, Gesture::Action, edit);
        edited.map_err(|refusal| self.complain(refusal.to_string())).is_ok()
    }

    /// An edit made by a button, which nothing can refuse.
    pub fn change(self, description: &str, change: &dyn Fn(&mut Document)) -> Option<Serial> {
        self.act(description, &|document| {
            change(document);
            Ok(())
        })
    }
}
