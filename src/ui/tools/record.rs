//! The way from the Workshop and Wondrous pages into the ledger.

use leptos::prelude::*;

use super::Draw;
use crate::{
    Document, Page,
    browser::page::{focus, reveal},
    systems::crafts::{
        editing::{recorder::Span, recording::Question},
        form::tools,
    },
    ui::{
        app::App,
        widgets::{block, button, live, nothing, notice},
    },
};

#[derive(Clone, Copy)]
struct Recorder {
    app: App,
    /// The question that must be answered before the last tap can record anything.
    asked: RwSignal<Option<(Page, Span, Question)>>,
}

impl Draw for tools::Recorder {
    fn draw(&self) -> AnyView {
        let recorder = Recorder { app: App::get(), asked: RwSignal::new(None) };
        let buttons = self.0.iter().map(|&(label, page, span)| {
            button(label, move || recorder.app.after_trial(move || recorder.record(page, span)))
        });
        view! { {block("chips", buttons.collect())} <div class="question" role="alert">{live(move || recorder.question())}</div> }.into_any()
    }
}

impl Draw for tools::Unrecorded {
    fn draw(&self) -> AnyView {
        unrecorded(App::get())
    }
}

impl Recorder {
    fn record(self, page: Page, span: Span) {
        let app = self.app;
        let question = app.document.read_untracked().question_before(page, span);
        self.asked.set(question.map(|question| (page, span, question)));
        match question {
            None => write(app, page, span, false),
            Some(Question::Finished) => {
                app.tell("This item is finished, so there is no season to record.");
                show_card(app);
            }
            Some(_) => request_animation_frame(|| focus(".question button")),
        }
    }

    fn question(self) -> AnyView {
        let Some((page, span, question)) = self.asked.get() else { return nothing() };
        let app = self.app;
        let document = self.app.document.read();
        let replay = self.app.replay();
        if document.question_before(page, span) != Some(question) {
            self.asked.update_untracked(|asked| *asked = None);
            return nothing();
        }
        let settle_first = move |label, description, settle: fn(&mut Document)| {
            button(label, move || {
                app.change(description, &settle);
                self.record(page, span);
            })
        };

        let other_dice = move |label, takes_them| {
            button(label, move || {
                app.change("the choice of dice", &|it| it.settle_other_dice(page, takes_them));
                self.record(page, span);
            })
        };

        let answers = match question {
            Question::Finished => return nothing(),
            Question::SupposedDie => vec![
                button("Enter the real die", move || {
                    app.on_page(page, || focus("[name=exertion-die]"))
                }),
                settle_first(
                    "Record without exerting",
                    "dropping the supposed die",
                    Document::drop_supposed_dice,
                ),
            ],
            Question::OtherDice => vec![
                button("Cancel", move || self.asked.set(None)),
                other_dice("Use those dice, and record", true),
                other_dice("Discard those dice, and record", false),
            ],
            Question::Unbought => vec![
                button("Buy it", move || {
                    _ = app.announce("the purchase", &Document::record_purchases)
                }),
                button("Call it a gift", move || write(app, page, span, true)),
            ],
        };
        notice(true, &document.ask(question, page, &replay), answers)
    }
}

fn write(app: App, page: Page, span: Span, as_gift: bool) {
    let description = match span {
        Span::Season => format!("recording {}", app.document.read_untracked().next_season()),
        Span::OrdinaryYear => "the ordinary year".into(),
        Span::YearsAgain(_) => "the repeated years".into(),
    };
    let is_recorded = app.announce(&description, &|it| it.record(page, span, as_gift));
    let is_finished = page == Page::Wondrous && app.document.read_untracked().wondrous.finished;
    if is_recorded && is_finished && app.page.get_untracked() == page {
        show_card(app);
    }
}

fn show_card(app: App) {
    app.on_page(Page::Wondrous, || reveal("#item-card"));
}

/// A notice of how the craftsman has changed since the last season, apart from any trial.
fn unrecorded(app: App) -> AnyView {
    live(move || {
        let changes = app.document.read().unrecorded_changes();
        if changes.is_empty() {
            return nothing();
        }
        let text = format!(
            "Changed since the last season, and recorded with the next: {}.",
            changes.join("; ")
        );
        let revert = move || {
            let step = app.change("discarding the changes", &Document::drop_unrecorded_changes);
            app.offer_undo(step, "The changes since the last season are discarded.");
        };
        notice(false, &text, vec![button("Discard these changes", revert)])
    })
}
