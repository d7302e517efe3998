//! The Spell page's report.

mod advice;
mod casting;
mod inventing;

use super::rules::{Spell, Way};
use crate::{
    Document,
    explain::{
        Warning, Wording,
        words::{count, sentence},
    },
    report::{Figure, Report, Request, Section, Verdict},
};

fn request(document: &Document) -> Request {
    if !document.spell.shown.is_entered() {
        Some("Describe a spell, name one, or paste its design line")
    } else {
        (!document.magus.has_arts()).then_some("Enter the magus's Arts under Scores")
    }
}

pub(crate) fn answer(document: &Document) -> Report {
    let spell = &document.spell.shown;
    let way = document.usual_way();
    let level = Figure::of("spell-level", &spell.level(Wording::Written)).note(spell.effect.arts());
    let verdict = Verdict {
        answer: casting::answer(document.caster(), way).awaiting(request(document)),
        total: Some(level.awaiting(request(document).filter(|_| !spell.is_entered()))),
        gauge: Vec::new(),
        caption: caption(document, way),
    };
    Report { verdict: Some(verdict), sections: Vec::new(), warnings: warnings(document) }
}

fn caption(document: &Document, way: Way) -> String {
    let spell = &document.spell.shown;
    let caster = document.caster();
    if document.knows(spell) {
        let odds = caster.attempt(way).odds();
        let cost = if spell.is_ritual() { "for just one Fatigue level" } else { "with no Fatigue" };
        let penetration =
            odds.penetration.map_or(String::new(), |it| format!("; {it} to penetrate"));
        return format!("{}: {} {cost}{penetration}", spell.name.or("Known"), odds.at_least_cost);
    }
    let name = spell.name_or("the spell");
    let is_effortless = caster.attempt(Way::NonFatiguing).odds().cast.no == 0.0;
    match inventing::seasons_left(document) {
        _ if is_effortless && way == Way::Fatiguing => {
            "Certain without Fatigue, and with no roll.".into()
        }
        Some(seasons) => {
            format!("Learning {name} takes {}.", count(seasons, "season"))
        }
        None => format!("The Lab Total is too low to learn {name}."),
    }
}

fn warnings(document: &Document) -> Vec<Warning> {
    let spell = &document.spell.shown;
    let base = spell.effect.base_level.get();
    let mut warnings = Warning::for_broken_rules(&[(
        base > 5 && base % 5 != 0 && !spell.is_general,
        "base-level",
        "A base level above 5 should be a multiple of 5. Check the guideline.",
    )]);
    warnings.extend(document.caster().check());
    warnings.extend(inventing::warnings(document));
    warnings
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let mut sections = casting::sections(document);
    sections.extend(inventing::sections(document));
    let mut sections: Vec<_> =
        sections.into_iter().map(|it| it.awaiting(request(document))).collect();
    sections.insert(
        0,
        level(document).awaiting(request(document).filter(|_| !document.spell.shown.is_entered())),
    );
    sections
}

fn level(document: &Document) -> Section {
    let spell = &document.spell.shown;
    let mut section = Section {
        title: "The spell's level".into(),
        ..Section::adding_up(&spell.level(Wording::Written))
    };
    section.note(format!(
        "{}: {}. {}",
        spell.arts_and_level(),
        spell.parameters(),
        spell.design_line()
    ));
    if let Some(reason) = spell.ritual_reason() {
        section.note(format!("It is a Ritual, because {reason}."));
    }
    if let Some(power) = spell.general_power() {
        section.figure(
            Figure::of("general-power", &power).note("the Might, level or damage that it reaches"),
        );
    }
    let caveat = spell.effect.proviso.caveat.get();
    if !caveat.is_empty() {
        section.note(sentence(caveat));
    }
    section
}

/// The list of spells, which the page shows as buttons.
pub(crate) fn appendix(document: &Document) -> Vec<Section> {
    let row = |spell: &Spell| {
        let known = if document.knows(spell) { "Known" } else { "To learn" };
        vec![
            format!("{}\n{}", spell.display_name(), spell.parameters()),
            spell.arts_and_level(),
            known.into(),
        ]
    };
    let rows: Vec<_> =
        document.spell.spells().filter(|spell| document.is_listed(spell)).map(row).collect();
    if rows.is_empty() {
        return Vec::new();
    }
    let mut section = Section::new("The magus's spells");
    section.table(&["Spell", "Level", "State"], rows);
    vec![section]
}
