//! The risk that unsupervised scribes spoil their books.

use std::sync::LazyLock;

use super::answered;
use crate::{
    dice::{Odds, Reading},
    explain::words::listed,
    input::List,
    report::{Block, Figure, Report, Section, View, chart},
    systems::{
        Rulings,
        house_rules::rules::{Saga, Scribe},
    },
};

/// `season-chance` for the first scribe who rolls, `season-chance-2` for the second, and so on.
fn season_chance_name(index: usize) -> &'static str {
    static NUMBERED_NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
        (2..=List::<Scribe, 50>::MAX).map(|number| format!("season-chance-{number}")).collect()
    });
    index.checked_sub(1).map_or("season-chance", |index| &NUMBERED_NAMES[index])
}

pub(super) fn scribes(saga: &Saga, rulings: &Rulings) -> Report {
    let supervised = saga.scribes_supervised();
    let mut supervision = Section::of("Supervision", Block::Working(supervised.clone()));
    supervision.note("Supervised or not, a scribe earns a practice roll in the Scribe skill used.");
    let mut sections = vec![supervision];

    let die_note = if rulings.scribes_roll_stress {
        "to reach 6 on a stress die with 1 botch die, by troupe ruling"
    } else {
        "to reach 6 on a simple die"
    };
    let mut any_failure = Odds::certain(0);
    let mut unsupervised = 0;
    let mut rolled = Vec::new();
    for (index, scribe) in saga.scribes.iter().enumerate() {
        let unnamed = format!("Scribe {}", index + 1);
        let mut section = Section::new(scribe.name.or(&unnamed)).shown_in(View::SetUp);
        if saga.is_supervised(index) {
            section.note("The magus supervises this scribe, so the book keeps its quality.");
        } else {
            let failures = scribe.failures(scribe.seasons.get(), saga, rulings);
            any_failure = any_failure.with(&failures, &|earlier, own| (earlier + own).min(1));
            let chance = scribe.failures(1, saga, rulings).of(&|failures| failures == 0);
            let figure =
                Figure::new(season_chance_name(unsupervised), "Chance each season", chance);
            section.figure(figure.note(die_note).working(&scribe.modifier(saga)));
            section.note("The chances for the finished book:");
            section.blocks.push(chart(&scribe.qualities(), &failures));
            unsupervised += 1;
            if let Reading::Outcome { name, .. } = scribe.roll(saga, rulings).read(&scribe.faces) {
                rolled.push(format!("{}'s book has {name}", section.title));
            }
        }
        sections.push(section);
    }

    let caption = match unsupervised {
        _ if !rolled.is_empty() => format!("Rolled: {}.", listed(&rolled)),
        0 => "No scribe has to roll.".into(),
        1 => "1 scribe works unsupervised.".into(),
        _ => format!("{unsupervised} scribes work unsupervised."),
    };
    let chance = any_failure.of(&|failures| failures == 0);
    let answer =
        Figure::new("unharmed-chance", "Chance", chance).note("that no book loses quality");
    let request = saga.scribes.is_empty().then_some("Add a scribe to see the risk to the book.");
    let is_empty = saga.supervisor_leadership.is_none();
    let limit =
        Figure::of("scribes-supervised", &supervised).awaiting(request.filter(|_| is_empty));
    answered(answer.awaiting(request), Some(limit), caption, sections)
}
