//! What the player is asked about other versions of saved people and things.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    app::App,
    widgets::{
        all, block, button, card, fold, live, main_button, memo, nothing, notice, paragraph, prose,
    },
};
use crate::{
    explain::words::{joined, listed},
    library::{Library, Visit},
    saga::{Choice, Difference, Entry, Kind, Outcome, Question, Reason, Saga, Standing},
};

const DIFFERENCES_SHOWN: usize = 8;
const QUESTIONS_SHOWN: usize = 5;
const NAMES_SHOWN: usize = 8;
const EDITS_STAY_APART: &str = "If you edit it, it is saved under Other sagas.";

fn differences(differences: &[Difference]) -> AnyView {
    let row = |Difference { label, change }: &Difference| {
        view! { <p class="difference"><span>{label.clone()}</span> " " <b>{change.clone()}</b></p> }
            .into_any()
    };
    let mut rows: Vec<_> = differences.iter().map(row).collect();
    let later = rows.split_off(rows.len().min(DIFFERENCES_SHOWN));
    if !later.is_empty() {
        rows.push(fold("group", &format!("{} more", later.len()), nothing(), later));
    }
    all(rows)
}

fn comparison(question: &Question, other: &str) -> AnyView {
    let explanation = match question.reason {
        _ if question.kind == Kind::Settings => format!("{other} has other rulings."),
        Reason::Version(Standing::Newer) => format!("{other} is newer than yours."),
        Reason::Version(_) => format!("Yours and {} were edited separately.", other.to_lowercase()),
        Reason::DeletedHere => {
            format!("You deleted this, but {} has been edited since.", other.to_lowercase())
        }
        Reason::Copy if question.differences.is_empty() => {
            "There are two, with the same figures.".into()
        }
        Reason::Copy => "There are two. The second differs from the first like this.".into(),
    };
    all(vec![
        paragraph("name", &question.name),
        prose(&explanation),
        differences(&question.differences),
    ])
}

fn answer_button(app: App, label: &str, ids: Vec<String>, choice: Choice) -> AnyView {
    let answer = move || {
        app.run_at_home("the choice of version", &|saga, _| {
            let outcomes: Result<Vec<_>, _> =
                ids.iter().map(|id| saga.answer(id, choice)).collect();
            let messages: Vec<_> = outcomes?.into_iter().map(|it| it.message).collect();
            Ok(Outcome::saying(match &messages[..] {
                [one] => one.clone(),
                _ => "Done. The versions that you did not choose are in the bin.".into(),
            }))
        });
    };
    if choice == Choice::Theirs { main_button(label, answer) } else { button(label, answer) }
}

fn ask(app: App, question: &Question) -> AnyView {
    let Question { id, name, .. } = question;
    let update = format!("Update {name}");
    let restore = format!("Restore {name}");
    let answers: &[(&str, Choice)] = match question.reason {
        _ if question.kind == Kind::Settings => {
            &[("Replace my rulings", Choice::Theirs), ("Keep mine", Choice::Mine)]
        }
        _ if question.kind == Kind::Stock => {
            &[("Replace my stock", Choice::Theirs), ("Keep mine", Choice::Mine)]
        }
        Reason::Version(_) => {
            &[(&update, Choice::Theirs), ("Keep mine", Choice::Mine), ("Keep both", Choice::Both)]
        }
        Reason::DeletedHere => &[(&restore, Choice::Theirs), ("Leave in the bin", Choice::Mine)],
        Reason::Copy if question.differences.is_empty() => {
            &[("Merge them", Choice::Mine), ("Keep both", Choice::Both)]
        }
        Reason::Copy => &[
            ("Merge, with the second's figures", Choice::Theirs),
            ("Merge, with the first's figures", Choice::Mine),
            ("Keep both", Choice::Both),
        ],
    };
    let buttons =
        answers.iter().map(|&(label, choice)| answer_button(app, label, vec![id.clone()], choice));
    block(
        "question",
        vec![comparison(question, "The other version"), block("chips", buttons.collect())],
    )
}

fn questions(app: App, title: &'static str, waiting: fn(&Saga) -> Vec<Arc<Entry>>) -> AnyView {
    let questions = memo(move || {
        app.settled(|library| {
            let saga = library.home();
            let waiting = if library.is_visiting() { Vec::new() } else { waiting(saga) };
            let shown = waiting.iter().take(QUESTIONS_SHOWN).map(|it| saga.question_about(it));
            (
                shown.collect::<Vec<_>>(),
                waiting.iter().map(|it| it.id().to_owned()).collect::<Vec<_>>(),
            )
        })
    });
    live(move || {
        let (shown, ids) = questions.get();
        let Some(first) = shown.first() else { return nothing() };
        let mut rows: Vec<_> = shown.iter().map(|question| ask(app, question)).collect();
        if ids.len() > shown.len() {
            rows.push(prose(&format!("After these there are {} more.", ids.len() - shown.len())));
        }
        if ids.len() > 1 && first.reason != Reason::Copy {
            let update = answer_button(
                app,
                &format!("Update all {}", ids.len()),
                ids.clone(),
                Choice::Theirs,
            );
            rows.push(block(
                "chips",
                vec![update, answer_button(app, "Keep all of mine", ids, Choice::Mine)],
            ));
        }
        rows.push(prose("The version that you do not keep goes to the bin. Nobody else changes."));
        card(title, rows)
    })
}

/// Asks about entries of which a file, a Foundry actor or another tab has another version.
pub fn versions(app: App) -> AnyView {
    questions(app, "Choose a version", Saga::waiting_versions)
}

pub fn copies(app: App) -> AnyView {
    questions(app, "Is this one person?", Saga::possible_copies)
}

/// Asks what to do with a link that is open outside the player's saga.
pub fn visit(app: App) -> AnyView {
    let visit = memo(move || app.settled(Library::visit));
    live(move || match visit.get() {
        None => nothing(),
        Some(visit) if !visit.questions.is_empty() => differing_link(app, &visit),
        Some(visit) if !visit.newer_at_home.is_empty() => older_link(app, &visit),
        Some(visit) => foreign_link(app, visit),
    })
}

fn add(app: App, choice: Choice) -> impl Fn() + 'static {
    move || _ = app.perform(&|library| library.add_visit(choice))
}

fn leave(app: App, label: &str) -> AnyView {
    button(label, move || _ = app.perform(&Library::leave_visit))
}

fn additions(visit: &Visit) -> String {
    let mut names: Vec<_> = visit.added.iter().take(NAMES_SHOWN).cloned().collect();
    if visit.added.len() > NAMES_SHOWN {
        names.push(format!("{} more", visit.added.len() - NAMES_SHOWN));
    }
    listed(&names)
}

fn differing_link(app: App, visit: &Visit) -> AnyView {
    let compared = visit
        .questions
        .iter()
        .map(|question| block("question", vec![comparison(question, "The link's version")]));
    let mut rows: Vec<_> = compared.collect();
    if !visit.added.is_empty() {
        rows.push(block(
            "question",
            vec![paragraph("name", "New to you"), prose(&additions(visit))],
        ));
    }
    if !visit.rulings.is_empty() {
        rows.push(other_rulings(app, visit));
    }
    let update = match &visit.questions[..] {
        [one] => format!("Update {}", one.name),
        several => format!("Update all {}", several.len()),
    };
    let update =
        joined(&[&update, if visit.added.is_empty() { "" } else { "and add what is new" }], " ");
    rows.push(prose("The page shows the link's version. If you update, yours goes to the bin. Nobody else changes."));
    let buttons = vec![
        main_button(&update, add(app, Choice::Theirs)),
        leave(app, "Keep mine"),
        button("Keep both", add(app, Choice::Both)),
    ];
    rows.push(block("chips", buttons));
    card("This link differs from what you have", rows)
}

fn older_link(app: App, visit: &Visit) -> AnyView {
    let text = format!(
        "You have a newer {}. This link shows an earlier version. {EDITS_STAY_APART}",
        visit.newer_at_home
    );
    let mut buttons = vec![leave(app, "Open mine"), button("Keep both", add(app, Choice::Both))];
    if !visit.added.is_empty() {
        buttons.push(button(&format!("Add {}", additions(visit)), add(app, Choice::Mine)));
    }
    notice(false, &text, buttons)
}

fn foreign_link(app: App, visit: Visit) -> AnyView {
    let is_asking = RwSignal::new(false);
    live(move || {
        if is_asking.get() {
            let separate = button("Keep as a separate saga", move || {
                _ = app.perform(&Library::keep_visit_as_saga)
            });
            let cancel = button("Cancel", move || is_asking.set(false));
            let buttons = vec![
                main_button("Add with my rulings", add(app, Choice::Theirs)),
                separate,
                cancel,
            ];
            return card(
                "Add to your saga",
                vec![other_rulings(app, &visit), block("chips", buttons)],
            );
        }
        let rulings: Vec<_> = visit.rulings.iter().map(|ruling| ruling.label.clone()).collect();
        let (text, add) = match &rulings[..] {
            [] => (
                format!("This is open outside your saga. {EDITS_STAY_APART}"),
                button("Add to my saga", add(app, Choice::Theirs)),
            ),
            _ => (
                format!(
                    "This is open outside your saga. {EDITS_STAY_APART} Its rulings differ from yours: {}.",
                    rulings.join("; ")
                ),
                button("Add to my saga", move || is_asking.set(true)),
            ),
        };
        notice(false, &text, vec![add, leave(app, "Back to my saga")])
    })
}

fn other_rulings(app: App, visit: &Visit) -> AnyView {
    let moved = app.peek(Library::figures_moved_by_own_rulings);
    let effect = if moved.is_empty() {
        "No figure on this page changes."
    } else {
        "These figures change with them."
    };
    let rows = vec![
        paragraph("name", "Your rulings would replace the link's"),
        differences(&visit.rulings),
        prose(effect),
        differences(&moved),
    ];
    block("question", rows)
}
