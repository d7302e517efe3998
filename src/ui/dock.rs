//! What waits at the foot of the screen for the player's decision: a trial, and an edit to work that
//! is recorded.

use std::rc::Rc;

use leptos::prelude::*;

use super::{
    app::App,
    widgets::{all, block, button, live, memo, nothing, notice},
};
use crate::{
    browser::page::focus,
    input::Refusal,
    library::Library,
    saga::{Outcome, Saga},
};

impl App {
    /// Runs an action with lasting effects. The player must first keep or put back any open trial.
    pub fn after_trial(self, action: impl Fn() + 'static) {
        self.hold_or_run(Rc::new(action));
    }

    /// Like `after_trial`, for trying advice, which replaces other advice on trial without a question.
    pub fn before_trying(self, action: impl Fn() + 'static) {
        let document = self.document.get_untracked();
        if document.today.has_other_trial || document.ledger.has_trial() {
            self.after_trial(action);
        } else {
            action();
        }
    }

    fn hold_or_run(self, action: Rc<dyn Fn()>) {
        if self.peek(|it| it.saga().trial_in_the_way(it.focus())).is_none() {
            return action();
        }
        self.behind_trial.set(Some(action));
        request_animation_frame(|| focus(".trial button"));
    }
}

pub fn draw(app: App) -> AnyView {
    all(vec![trial(app), redesign(app)])
}

#[derive(Clone, PartialEq)]
struct Trial {
    person: String,
    description: String,
    /// Whether the trial holds up an action that the player has asked for.
    is_in_the_way: bool,
}

fn open_trial(library: &Library, is_in_the_way: bool) -> Option<Trial> {
    let saga = library.saga();
    let focus = library.focus();
    let person = if is_in_the_way { saga.trial_in_the_way(focus) } else { saga.trial_on(focus) }?;
    let mut description = person.inputs.trial_description();
    if person.id != focus.subject {
        description += &format!(", for {}", saga.name_of(&person));
    }
    Some(Trial { person: person.id().into(), description, is_in_the_way })
}

type Settle = fn(&mut Saga, &str) -> Result<Outcome, Refusal>;

fn trial(app: App) -> AnyView {
    let trial = memo(move || {
        let is_in_the_way = app.behind_trial.read().is_some();
        app.library(|library| open_trial(library, is_in_the_way))
    });
    Effect::new(move || {
        if trial.read().is_none() && app.behind_trial.read_untracked().is_some() {
            app.behind_trial.set(None);
        }
    });
    let draw = move |Trial { person, description, is_in_the_way }| {
        let answer = |label, step: &'static str, settle: Settle| {
            let person = person.clone();
            button(label, move || {
                let held = app.behind_trial.write().take();
                if app.run(step, &|saga, _| settle(saga, &person))
                    && let Some(action) = held
                {
                    app.hold_or_run(action);
                }
            })
        };
        let mut buttons = vec![
            answer("Keep", "keeping the trial", Saga::keep_trial),
            answer("Put back", "putting back the trial", Saga::put_back),
        ];
        let mut text = format!("Only a trial: {description}.");
        if is_in_the_way {
            text += " Keep it or put it back, and Officina will then do what you asked.";
            buttons.push(button("Cancel", move || app.behind_trial.set(None)));
        }
        block("trial", vec![notice(is_in_the_way, &text, buttons)])
    };
    live(move || trial.get().map_or_else(nothing, draw))
}

fn redesign(app: App) -> AnyView {
    let state = memo(move || {
        app.library(|it| (it.redesign().map(|held| held.name.clone()), it.is_correcting()))
    });
    let stop = move || app.change_library(Library::leave_record_alone);
    live(move || match state.get() {
        (Some(name), _) => {
            let text = format!(
                "Seasons are recorded on “{name}”. Was the record wrong, or are you designing something new?"
            );
            let buttons = vec![
                button("Begin something new", move || {
                    _ = app.perform(&Library::begin_something_new)
                }),
                button("Correct the record", move || _ = app.perform(&Library::correct_the_record)),
                button("Cancel", stop),
            ];
            block("trial", vec![notice(true, &text, buttons)])
        }
        (None, true) => {
            let text = "Changes to this design now correct its recorded seasons.";
            block("trial", vec![notice(false, text, vec![button("Done", stop)])])
        }
        (None, false) => nothing(),
    })
}
