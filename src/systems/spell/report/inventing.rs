//! How long the spell takes to learn.

use crate::{
    Document,
    explain::{
        Shown, Warning, fewest_points,
        words::{count, listed},
    },
    report::{Block, Figure, Role, Section, View},
    systems::{
        core::Work,
        laboratory::{
            experiment_odds::{Prospect, ruled_out},
            rules::{LabActivity, LabText, MOST_DAYS_MISSED},
        },
        spell::rules::{Inventor, Method, Spell},
    },
};

fn points_left(document: &Document) -> i32 {
    let spell = &document.spell.shown;
    spell.level_value() - document.spell_standing(spell).points
}

/// `None` means never.
pub(super) fn seasons_left(document: &Document) -> Option<i32> {
    let spell = &document.spell.shown;
    document.inventor_of(spell).pace().seasons_for(points_left(document))
}

pub(super) fn warnings(document: &Document) -> Vec<Warning> {
    let spell = &document.spell.shown;
    let next = &spell.next_season;
    let mut warnings = Warning::for_broken_rules(&[
        (
            next.experimenting && spell.method() != Method::Alone,
            "lab-text",
            "A magus cannot experiment with a Laboratory Text or a teacher, so the experiment is not counted.",
        ),
        (
            next.days_missed.get() > MOST_DAYS_MISSED,
            "days-missed",
            "Missing more than 20 days loses the whole season.",
        ),
    ]);
    if !document.knows(spell) {
        warnings.extend(document.in_lab().check_work(LabActivity::Spells, &spell.effect, 0));
        let obstacle = document.sharing_season_with(spell).err();
        warnings.extend(obstacle.map(|it| {
            Warning::new("sharing", format!("The ticked spells do not fit in one season. {it}"))
        }));
    }
    warnings
}

pub(super) fn sections(document: &Document) -> Vec<Section> {
    let spell = &document.spell.shown;
    let inventor = document.inventor_of(spell);
    let total = inventor.lab_total(inventor.outlook().circumstances);
    let mut working = Section::new("Inventing").with_role(Role::Working);
    working.figure(Figure::of("lab-total", &total));
    let standing = document.spell_standing(spell);
    let mut section =
        Section::new(&format!("Learning {}", spell.name_or("the spell"))).shown_in(View::Invent);
    if standing.is_finished() {
        section.figure(
            Figure::words("seasons", "Time to learn", "Finished")
                .note(format!("after {}", count(standing.seasons, "recorded season"))),
        );
        section.blocks.extend(experiment_marks(document));
        return vec![section, working];
    }
    let pace = inventor.pace();
    let label = if standing.is_begun() { "Time left" } else { "Time to learn" };
    let seasons = pace.seasons_for(points_left(document));
    let note = format!("Lab Total {} for level {}", total.value(), spell.level_value());
    section.figure(Figure::new("seasons", label, Shown::time(seasons, "season")).note(note));
    if standing.is_begun() {
        let note = format!(
            "of {}, in {}",
            spell.level_value(),
            count(standing.seasons, "recorded season")
        );
        section.figure(Figure::new("points", "Points so far", standing.points).note(note));
    }
    section.blocks.extend(saving(inventor, points_left(document)).map(Block::Note));
    section.blocks.extend(sharing(document).map(Block::Note));
    if spell.method() == Method::Alone && seasons != Some(1) {
        section.note(with_text(document));
    }
    [vec![section, working], experimenting(document, seasons)].concat()
}

/// What would save a season, or make the spell possible.
fn saving(inventor: Inventor, points: i32) -> Option<String> {
    let seasons_with = |more| inventor.pace_with(more).seasons_for(points);
    let now = seasons_with(0);
    if now == Some(1) {
        return None;
    }
    let is_sooner = |more| seasons_with(more).is_some_and(|it| now.is_none_or(|now| it < now));
    let more = fewest_points(&is_sooner);
    match now {
        Some(_) => {
            let more = more?;
            let sooner = count(seasons_with(more)?, "season");
            Some(format!("With {more} more on the Lab Total, it takes {sooner}."))
        }
        None => Some(match more {
            Some(more) => format!("Too hard. It needs {more} more on the Lab Total."),
            None => format!(
                "The teacher needs a Lab Total of {} to teach it.",
                inventor.spell.level_value()
            ),
        }),
    }
}

fn with_text(document: &Document) -> String {
    let spell = Spell { text: LabText::Anothers, ..document.spell.shown.clone() };
    match spell.level_value() - document.inventor_of(&spell).pace().usual_total {
        ..=0 => "From a Laboratory Text or a good enough teacher, it takes 1 season.".into(),
        more => format!("Even from a Laboratory Text, it needs {more} more on the Lab Total."),
    }
}

fn sharing(document: &Document) -> Option<String> {
    let spells = document
        .sharing_season_with(&document.spell.shown)
        .ok()
        .filter(|spells| spells.len() > 1)?;
    let names: Vec<_> = spells.iter().map(|spell| format!("“{}”", spell.display_name())).collect();
    Some(format!("{} fit in one season together.", listed(&names)))
}

/// The lasting results of experiments on the spell.
fn experiment_marks(document: &Document) -> Option<Block> {
    let seasons = document.progress_on(Work::Inventing);
    let own =
        seasons.filter(|it| it.on_effect(document.spell.shown.number).is_some() && !it.is_wasted());
    let findings = own.flat_map(|season| season.experiment.findings.iter());
    let marks: Vec<_> =
        findings.filter(|it| it.stays_with_effect()).map(ToString::to_string).collect();
    (!marks.is_empty()).then(|| Block::Note(format!("From experiments: {}.", marks.join("; "))))
}

fn experimenting(document: &Document, usual_seasons: Option<i32>) -> Vec<Section> {
    let spell = &document.spell.shown;
    if spell.method() != Method::Alone {
        return vec![ruled_out("A magus cannot experiment with a Laboratory Text or a teacher.")];
    }
    let inventor = document.inventor_of(spell);
    let points = points_left(document);
    let prospect = Prospect {
        lab: inventor.lab,
        risk: spell.next_season.risk.get(),
        usual_seasons,
        chart: &|risk| inventor.chart(risk),
        finish: &|risk, seasons| inventor.finish_chance(points, risk, seasons),
        finish_label: "Invented in one season",
        loss_label: "Work so far lost",
    };
    prospect.sections()
}
