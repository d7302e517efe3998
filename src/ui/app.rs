//! The state that every part of the page shares.

use std::{sync::Arc, time::Duration};

use leptos::prelude::*;

use super::{
    fetched::Fetched,
    watch::Watcher,
    widgets::{live, nothing},
};
use crate::{
    Document, Page, Preset,
    browser::storage::{self, LocalStore},
    evaluate,
    explain::Warning,
    format::foundry::Actor,
    input::Refusal,
    ledger::Replay,
    library::Library,
    report::{self, Report},
    tables::{Guidelines, Shapes},
};

/// A ledger takes a while to compress, so its address waits until the page has repainted.
const LEDGER_ADDRESS_DELAY: Duration = Duration::from_millis(250);
const FIRST_FRAME: Duration = Duration::from_millis(10);
const NOTICE_TIME: Duration = Duration::from_secs(6);

#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    /// A problem stays until it is dismissed.
    pub problem: bool,
    pub undoable: bool,
}

#[derive(Clone, Copy)]
pub struct App {
    pub document: RwSignal<Document>,
    pub watcher: Watcher,
    pub page: RwSignal<Page>,
    /// Of the document's ledger; replayed only when that or a ruling changes.
    pub replay: RwSignal<Arc<Replay>>,
    pub report: Memo<Report>,
    pub warnings: Memo<Vec<Warning>>,
    pub notice: RwSignal<Option<Notice>>,
    /// Counts the documents opened, so that half-typed text does not pass from one to the next.
    pub opened: RwSignal<u32>,
    /// Recent rolls, newest first: the result, and the faces.
    pub rolled: RwSignal<Vec<(String, String)>>,
    /// A Foundry actor that waits for the player's answers.
    pub actor: RwSignal<Option<Box<Actor>>>,
    pub guidelines: Fetched<Guidelines>,
    pub shapes: Fetched<Shapes>,
    /// False until the first frame has had time to paint.
    settled: RwSignal<bool>,
    pub address_is_due: StoredValue<bool>,
    library: RwSignal<Library, LocalStorage>,
}

impl App {
    pub fn provide() -> Self {
        let example = Preset::example();
        let library = RwSignal::new_local(Library::new(Box::new(LocalStore), &example));
        let replay = RwSignal::new(Arc::new(example.replay()));
        let (document, page) = (RwSignal::new(example), RwSignal::new(Page::default()));
        let report = Memo::new(move |_| match page.get() {
            Page::Ledger => report::ledger::report(&replay.read()),
            page => evaluate(&document.read(), page),
        });
        let app = Self {
            document,
            watcher: Watcher::new(document),
            page,
            replay,
            report,
            warnings: Memo::new(move |_| report.read().warnings.clone()),
            notice: RwSignal::new(None),
            opened: RwSignal::new(0),
            rolled: RwSignal::default(),
            actor: RwSignal::new(None),
            guidelines: Fetched::new(),
            shapes: Fetched::new(),
            settled: RwSignal::new(false),
            address_is_due: StoredValue::new(false),
            library,
        };
        request_animation_frame(move || set_timeout(move || app.settled.set(true), FIRST_FRAME));
        provide_context(app);
        app
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// For what lies below the fold, so that at start-up the answer does not wait for it.
    pub fn after_first_frame(self, draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
        live(move || if self.settled.get() { untrack(&draw) } else { nothing() })
    }

    pub fn library<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        read(&self.library.read())
    }

    pub fn change_library<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        change(&mut self.library.write())
    }

    /// Changes the document and saves it. Edits with the same `typing_in` make one undo step.
    pub fn edit(
        self,
        typing_in: Option<u32>,
        change: &dyn Fn(&mut Document) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        change(&mut self.document.write())?;
        if let Some(before) = self.stale_replay() {
            let after = self.document.write().follow_ledger(&before);
            if before.accounts.is_empty() && !after.accounts.is_empty() {
                storage::ask_to_persist();
            }
            self.replay.set(after.into());
        }
        self.change_library(|library| library.save(&self.document.read_untracked(), typing_in));
        self.after_change();
        Ok(())
    }

    fn stale_replay(self) -> Option<Arc<Replay>> {
        let (replay, document) = (self.replay.get_untracked(), self.document.read_untracked());
        (!replay.is_of(&document.ledger, &document.rulings)).then_some(replay)
    }

    fn set_document(self, document: Document) {
        self.document.set(document);
        if self.stale_replay().is_some() {
            self.replay.set(self.document.read_untracked().replay().into());
        }
    }

    /// An edit made by a button, which has no field to show a refusal beside. Returns whether it
    /// was made.
    pub fn act(self, change: &dyn Fn(&mut Document) -> Result<(), Refusal>) -> bool {
        self.edit(None, change).map_err(|refusal| self.complain(refusal.to_string())).is_ok()
    }

    /// An edit made by a button, which nothing can refuse.
    pub fn change(self, change: &dyn Fn(&mut Document)) {
        self.act(&|document| {
            change(document);
            Ok(())
        });
    }

    /// Adds the open document to the library, as its first edit would.
    pub fn keep(self) {
        self.change(&|_| {});
    }

    pub fn undo(self) {
        self.restore(self.change_library(Library::undo));
    }

    pub fn redo(self) {
        self.restore(self.change_library(Library::redo));
    }

    fn restore(self, document: Option<Document>) {
        if let Some(document) = document {
            self.set_document(document);
            self.after_change();
        }
    }

    fn after_change(self) {
        // An Undo offered for an earlier change would now undo this one.
        self.notice.maybe_update(|notice| notice.take_if(|notice| notice.undoable).is_some());
        if self.change_library(Library::take_forked) {
            self.complain(
                "Another tab changed this craftsman too. Both versions are in the library.",
            );
        }
        let has_ledger = !self.replay.read_untracked().accounts.is_empty();
        self.write_address_after(if has_ledger { LEDGER_ADDRESS_DELAY } else { Duration::ZERO });
    }

    /// Shows a document that the library has just opened.
    pub fn show(self, document: Document) {
        self.set_document(document);
        *self.opened.write() += 1;
    }

    pub fn complain(self, text: impl Into<String>) {
        self.notice.set(Some(Notice { text: text.into(), problem: true, undoable: false }));
    }

    pub fn tell(self, text: impl Into<String>) {
        self.flash(text.into(), false);
    }

    pub fn offer_undo(self, text: impl Into<String>) {
        self.flash(text.into(), true);
    }

    fn flash(self, text: String, undoable: bool) {
        let notice = Some(Notice { text, problem: false, undoable });
        self.notice.set(notice.clone());
        let expire = move || {
            if *self.notice.read_untracked() == notice {
                self.notice.set(None);
            }
        };
        set_timeout(expire, NOTICE_TIME);
    }
}
