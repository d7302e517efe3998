//! Ties a control to its value, and holds what is typed until it means something.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use leptos::prelude::*;

use crate::{
    Document,
    browser::clock,
    form::Field,
    input::{
        Control, Refusal,
        typing::{self, Typed},
    },
    library::Gesture,
    ui::app::App,
};

/// Steps that follow each other within this many milliseconds are undone together.
const RUN_OF_STEPS: f64 = 1000.0;

fn fresh_number() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// What is in the box while it differs from the value's own spelling.
#[derive(Clone, PartialEq)]
struct Draft {
    typed: String,
    problem: String,
    /// The value that it stands in front of; any other change to the value ends the draft.
    over: String,
}

#[derive(Clone, Copy)]
pub(super) struct Binding {
    pub app: App,
    pub id: u32,
    pub name: &'static str,
    pub value: RwSignal<String>,
    control: Control,
    field: StoredValue<Field>,
    draft: RwSignal<Option<Draft>>,
    /// The latest gesture, and when it was made.
    visit: StoredValue<(Gesture, f64)>,
}

impl Binding {
    pub fn new(app: App, field: &Field, control: Control) -> Self {
        let watched = field.clone();
        Self {
            app,
            id: fresh_number(),
            name: field.name,
            value: app.watcher.watch(Arc::new(move |document| watched.text(document))),
            control,
            field: StoredValue::new(field.clone()),
            draft: RwSignal::new(None),
            visit: StoredValue::new((Gesture::Action, 0.0)),
        }
    }

    /// Straight from the document, for `value` follows it a moment later.
    fn latest(self) -> String {
        self.field.read_value().text(&self.app.document.read_untracked())
    }

    fn current_draft(self) -> Option<Draft> {
        self.draft.get().filter(|draft| draft.over == *self.value.read())
    }

    pub fn shown(self) -> String {
        // A box of one line would drop the breaks, and run the words together.
        let one_line = || {
            let value = self.value.read();
            self.field.read_value().shown(&value).lines().collect::<Vec<_>>().join(" ")
        };
        self.current_draft().map_or_else(one_line, |draft| draft.typed)
    }

    /// The number that counts while the box is empty.
    pub fn placeholder(self) -> Option<RwSignal<i32>> {
        self.field.read_value().fallback.clone().map(|read| self.app.watcher.watch(read))
    }

    pub fn problem(self) -> String {
        self.current_draft().map(|draft| draft.problem).unwrap_or_default()
    }

    fn set(self, typed: Result<Typed, Refusal>, gesture: Gesture) -> Result<(), Refusal> {
        let field = self.field.get_value();
        let label = untrack(|| field.label.read(&self.app.document.read()));
        let description = match (&typed, self.control) {
            (Ok(Typed::Text(text)), Control::Number { .. }) if !text.is_empty() => {
                format!("setting {label} to {}", text.trim_end_matches(".00"))
            }
            _ => format!("the change to {label}"),
        };
        let change =
            |document: &mut Document| field.enter(document, typed.as_ref().map_err(Clone::clone)?);
        self.app.edit_with_news(&description, gesture, &change).map(drop)
    }

    /// For a checkbox or a list of options.
    pub fn choose(self, key: &str) {
        if let Err(refusal) = self.set(Ok(Typed::Text(key.into())), Gesture::Action) {
            self.app.complain(refusal.to_string());
            self.value.set(self.latest());
        }
    }

    fn hold(self, typed: String, outcome: Result<(), Refusal>) {
        let over = self.latest();
        let in_force = match self.control {
            Control::Text => "as it was",
            _ if over.is_empty() => "blank",
            _ => self.field.read_value().shown(&over),
        };
        let problem = outcome.err().map(|refusal| format!("{refusal} It stays {in_force}."));
        self.value.set(over.clone());
        self.draft.set(Some(Draft { typed, problem: problem.unwrap_or_default(), over }));
    }

    pub fn enter(self, typed: String) {
        if !matches!(self.visit.get_value().0, Gesture::Typing(_)) {
            self.visit.set_value((Gesture::Typing(fresh_number()), 0.0));
        }
        let notation = self.field.read_value().notation();
        let outcome =
            self.set(typing::read(&typed, self.control, notation), self.visit.get_value().0);
        self.hold(typed, outcome);
    }

    /// A refused draft stays, with its message, so that nothing typed vanishes unexplained.
    pub fn leave(self) {
        self.visit.try_set_value((Gesture::Action, 0.0));
        self.draft.try_update(|draft| draft.take_if(|draft| draft.problem.is_empty()));
    }

    pub fn step(self, by: i32) {
        let now = clock::milliseconds();
        let gesture = match self.visit.get_value() {
            (run @ Gesture::Stepping(_), last) if now - last < RUN_OF_STEPS => run,
            _ => Gesture::Stepping(fresh_number()),
        };
        self.visit.set_value((gesture, now));
        let number = self.field.read_value().stepped(&self.app.document.read_untracked(), by);
        let outcome = self.set(Ok(Typed::Text(number)), gesture);
        let typed = self.field.read_value().shown(&self.latest()).to_owned();
        self.hold(typed, outcome);
    }
}
