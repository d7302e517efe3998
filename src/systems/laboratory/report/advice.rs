//! "What should I improve?", in words.

use super::with_task;
use crate::{
    Document,
    explain::words::{Signed, count, joined},
    report::{Section, View},
    systems::{
        common::money::Money,
        laboratory::rules::{Change, Improvement, Installed, Suggestion},
    },
};

pub(crate) const TITLE: &str = "What should I improve?";
pub(crate) const NOTHING_HELPS: &str =
    "No Virtue that work alone can add would raise this Lab Total.";

#[derive(Clone, PartialEq)]
pub(crate) struct Offer {
    /// What its button does, which for lack of space is to refine the laboratory.
    pub improvement: Improvement,
    pub verb: &'static str,
    pub what: String,
    pub gain: i32,
    pub cost: String,
    /// Why the rules do not allow it yet. It is empty if they do.
    pub obstacle: String,
}

fn cost(suggestion: &Suggestion) -> String {
    let pounds = |shillings: i32| Money::pence(shillings.abs().saturating_mul(12));
    let refining = suggestion.refining();
    let time = match (suggestion.seasons, refining) {
        (0, _) => "No season".into(),
        (seasons, 0) => count(seasons, "season"),
        (seasons, _) => format!("{}, with {refining} of refining", count(seasons, "season")),
    };
    let outlay = if suggestion.outlay > 0 {
        format!("{} once", pounds(suggestion.outlay))
    } else {
        String::new()
    };
    let yearly = match suggestion.yearly {
        0 => String::new(),
        more @ 1.. => format!("{} more a year", pounds(more)),
        less => format!("{} less a year", pounds(less)),
    };
    let drawback = match suggestion.general_quality {
        change @ ..0 => format!("General Quality {} for all work", Signed(change)),
        _ => String::new(),
    };
    joined(&[&time, &outlay, &yearly, &drawback], "; ")
}

pub(crate) fn offers(document: &Document) -> Vec<Offer> {
    let suggestions = with_task(document, |task| {
        document.in_lab().suggestions(task, document.laboratory.rank_by)
    });
    let offer = |suggestion: Suggestion| {
        let (improvement, verb) = match (suggestion.refining(), suggestion.seasons) {
            (1.., _) => (Improvement::new(Change::Refine, Installed::default()), "Refine first"),
            (_, 0) => (suggestion.improvement.clone(), "Add now"),
            _ => (suggestion.improvement.clone(), "Plan"),
        };
        Offer {
            improvement,
            verb,
            what: suggestion.improvement.description(&document.enchantment.laboratory),
            gain: suggestion.gain,
            cost: cost(&suggestion),
            obstacle: suggestion.obstacle.unwrap_or_default(),
        }
    };
    suggestions.into_iter().map(offer).collect()
}

pub(crate) fn section(document: &Document) -> Section {
    let mut section = Section::new(TITLE).shown_in(View::Improve);
    let row = |it: &Offer| {
        vec![
            format!("{}\n{}", it.what, joined(&[&it.cost, &it.obstacle], ". ")),
            format!("+{}", it.gain),
        ]
    };
    match &offers(document)[..] {
        [] => section.note(NOTHING_HELPS),
        offers => section.table(&["Improvement", "Lab Total"], offers.iter().map(row).collect()),
    }
    section
}
