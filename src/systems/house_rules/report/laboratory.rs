//! A Lab Total with assistants, extracted vis, and what a season earns.

use super::answered;
use crate::{
    explain::{Shown, Warning, words::count},
    report::{Block, Figure, Report, Request, Section},
    systems::{
        Rulings,
        house_rules::rules::{LabActivity, Laboratory, Saga, SeasonsWork},
    },
};

fn lab_total_request(laboratory: &Laboratory) -> Request {
    (!laboratory.has_lab_total()).then_some("Enter the magus's scores, or type the Lab Total.")
}

/// The assistants' bonus and limit need no Lab Total, so they wait only for a first entry.
fn assistants_request(laboratory: &Laboratory) -> Request {
    lab_total_request(laboratory).filter(|_| *laboratory == Laboratory::default())
}

pub(super) fn assistants(saga: &Saga) -> Report {
    let laboratory = &saga.assisted_work;
    let request = lab_total_request(laboratory);
    let total = saga.assisted_lab_total();
    let note = if laboratory.assistants.is_empty() {
        "Lab Total, with no assistants"
    } else {
        "Lab Total, including the assistants"
    };
    let bonus = Figure::modifier("assistant-bonus", &laboratory.assistant_bonus());
    let report = answered(
        Figure::of("lab-total", &total).note(note).awaiting(request),
        Some(bonus.awaiting(assistants_request(laboratory))),
        String::new(),
        vec![Section::adding_up(&total).awaiting(request)],
    );
    with_assistant_limit(report, laboratory)
}

pub(super) fn vis(saga: &Saga, rulings: &Rulings) -> Report {
    let laboratory = &saga.vis_extraction;
    let pawns = saga.vis_extracted(rulings);
    let answer = Figure::new("vis-pawns", pawns.label(), Shown::count(pawns.value(), "pawn"))
        .note("of Vim vis, in one season");
    let caption = saga
        .points_to_next_pawn(rulings)
        .map(|more| format!("{more} more on the Lab Total gives another pawn."));
    let report = answered(
        answer,
        Some(Figure::of("lab-total", &saga.vis_lab_total())),
        caption.unwrap_or_default(),
        vec![Section::adding_up(&pawns)],
    );
    with_assistant_limit(report.awaiting(lab_total_request(laboratory)), laboratory)
}

fn with_assistant_limit(mut report: Report, laboratory: &Laboratory) -> Report {
    let allowed = laboratory.assistants_allowed();
    let figure = Figure::of("assistants-allowed", &allowed);
    let mut limit = Section::of("Assistants", Block::Figure(figure));
    limit.note("Each assistant earns a practice roll in Magic Theory for the season.");
    report.sections.push(limit.awaiting(assistants_request(laboratory)));
    if laboratory.has_too_many_assistants() {
        let text = format!(
            "The magus can lead only {}, so the weakest are not counted. More Presence or \
            Leadership allows more.",
            count(allowed.value(), "assistant")
        );
        report.warnings.push(Warning::new("leadership", text));
    }
    report
}

pub(super) fn season(work: &SeasonsWork) -> Report {
    let (gain, note) = match (work.practice_roll(), work.activity) {
        (Some(ability), _) => ("A practice roll", format!("in {ability}")),
        (None, LabActivity::Invent) => {
            ("Magic Theory", "gains 1 experience point for each invention".into())
        }
        (None, LabActivity::Teach) => {
            ("Nothing extra", "A practice roll needs Disputatio or Lectio of at least 1.".into())
        }
        (None, _) => ("Nothing extra", "The activity gives only its usual result.".into()),
    };
    let is_unrolled = work.practice_roll().is_some() && work.rolled_experience().is_none();
    let request = is_unrolled.then_some("Enter the experience from the practice roll.");
    let experience = work.experience();
    answered(
        Figure::new("season-gain", "The season earns", gain).note(note),
        Some(Figure::of("experience", &experience).awaiting(request)),
        request.unwrap_or_default().into(),
        vec![Section::adding_up(&experience).awaiting(request)],
    )
}
