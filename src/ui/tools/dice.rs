//! A roll on the page: its faces, a button to throw them, its odds and its result.

use std::sync::Arc;

use leptos::prelude::*;

use super::Draw;
use crate::{
    browser::entropy::random_byte,
    dice::Reading,
    form::{DiceField, DiceLog, RollAll},
    input::Input,
    library::Library,
    report::{Block, Figure, chart},
    ui::{
        app::{App, LoggedRoll},
        form, results,
        widgets::{all, block, button, captioned, card, live, memo, nothing, notice, paragraph},
    },
};

const ROLLS_SHOWN: usize = 8;
/// The length of the log, which all documents and pages share.
const ROLLS_KEPT: usize = 200;

impl Draw for DiceField {
    fn draw(&self) -> AnyView {
        self.panel(App::get())
    }
}

impl DiceField {
    fn panel(&self, app: App) -> AnyView {
        let field = form::draw(app, &[self.field()]);
        let dice = self.clone();
        let blocks = memo(move || match dice.read(&app.document.read()) {
            Some(Reading::Outcome { name, story, .. }) => {
                Ok(vec![Block::Figure(Figure::words(dice.result, "Result", name).note(story))])
            }
            Some(Reading::Unfinished(problem)) => Err(problem),
            _ => Ok(Vec::new()),
        });
        let reading = live(move || match &*blocks.read() {
            Ok(blocks) => block("rolled", results::blocks(blocks)),
            Err(problem) => paragraph("message", problem),
        });
        let roll = self.roll.clone();
        let odds = move || {
            let roll = roll(&app.document.read());
            all(results::blocks(roll.map(|roll| chart(&roll.outcomes, &roll.odds())).as_slice()))
        };
        let dice = self.clone();
        let log_unless_refused = move |event| {
            if event_target::<web_sys::Element>(&event).matches("[aria-invalid=false]") == Ok(true)
            {
                dice.log(app);
            }
        };
        view! {
            <div class="dice" on:change=log_unless_refused>{field} {self.buttons(app)}</div>
            <div role="status">{reading}</div>
            {if self.shows_odds { live(odds) } else { nothing() }}
        }
        .into_any()
    }

    /// Dice that the page did not just throw may be real ones, so Roll asks before replacing them.
    fn buttons(&self, app: App) -> AnyView {
        let lens = self.faces.clone();
        let faces = app
            .watcher
            .watch(Arc::new(move |document| lens.get(document).cloned().unwrap_or_default()));
        let dice = StoredValue::new(self.clone());
        let thrown = StoredValue::new(None);
        let asking = RwSignal::new(None);
        let replace = move |roll: bool| {
            let dice = dice.get_value();
            asking.set(None);
            let description =
                format!("{} {}", if roll { "rolling" } else { "clearing" }, dice.label);
            app.change(&description, &|document| {
                dice.replace(document, roll.then_some(random_byte))
            });
            thrown.set_value(dice.faces.get(&app.document.read_untracked()).cloned());
            dice.log(app);
        };
        let roll = move || match faces.get_untracked() {
            faces if faces.get().is_empty() || thrown.read_value().as_ref() == Some(&faces) => {
                replace(true)
            }
            faces => asking.set(Some(faces)),
        };
        let clear = live(move || match faces.read().get() {
            [] => nothing(),
            _ => button("Clear", move || replace(false)),
        });
        let question = live(move || {
            asking.get().filter(|asked| *asked == *faces.read()).map_or_else(nothing, |faces| {
                let buttons = vec![
                    button("Replace the dice", move || replace(true)),
                    button("Keep my dice", move || asking.set(None)),
                ];
                notice(
                    false,
                    &format!("Replace the dice {} with a random throw?", faces.text()),
                    buttons,
                )
            })
        });
        let offer = vec![captioned("", "No dice with you?"), button("Roll", roll), clear];
        view! { {block("chips thrower", offer)} <div role="alert">{question}</div> }.into_any()
    }

    fn log(&self, app: App) {
        let document = app.document.read_untracked();
        if let (Some(Reading::Outcome { name, .. }), Some(faces)) =
            (self.read(&document), self.faces.get(&document))
        {
            let mut log = app.rolled.write();
            let roll = LoggedRoll {
                subject: app.peek(Library::subject_key),
                page: app.page.get_untracked(),
                result: format!("{}: {name}", self.display_name.read(&document)),
                faces: format!("dice {}", faces.text()),
            };
            log.insert(0, roll);
            log.truncate(ROLLS_KEPT);
        }
    }
}

impl Draw for RollAll {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let tool = self.clone();
        button(self.label, move || throw_missing(app, &tool))
    }
}

/// Throws all the missing dice as one edit, so that one Undo takes them back.
fn throw_missing(app: App, tool: &RollAll) {
    let before = app.document.get_untracked();
    let step =
        app.change("rolling the dice", &|document| tool.throw_missing(document, random_byte));
    if step.is_none() {
        app.tell("Every roll has its dice already. Clear them to roll again.");
    }
    for dice in tool.rolls.iter().filter(|dice| dice.is_blank(&before)) {
        dice.log(app);
    }
}

impl Draw for DiceLog {
    fn draw(&self) -> AnyView {
        let app = App::get();
        live(move || {
            let log = app.rolled.read();
            let subject = app.peek(Library::subject_key);
            let page = app.page.get_untracked();
            let own = log.iter().filter(|roll| roll.subject == subject && roll.page == page);
            let line =
                |roll: &LoggedRoll| block("item", vec![captioned(&roll.result, &roll.faces)]);
            let lines: Vec<_> = own.take(ROLLS_SHOWN).map(line).collect();
            if lines.is_empty() { nothing() } else { card("Recent rolls", lines) }
        })
    }
}
