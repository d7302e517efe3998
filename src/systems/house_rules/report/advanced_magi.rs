//! The experience of a magus who joins the saga years after the Gauntlet.

use super::answered;
use crate::{
    explain::{Warning, words::count},
    report::{Block, Figure, Report, Section, View},
    systems::house_rules::rules::{AdvancedMagus, CasualKnowledges},
};

pub(super) fn advanced_magus(magus: &AdvancedMagus) -> Report {
    let experience = magus.ability_experience();
    let mut abilities = Section::of("Abilities", Block::Working(experience.clone()));
    abilities.note(
        "This experience cannot be traded for Arts or spells. If you have no other Ability in mind, \
        put it into Magic Theory.",
    );
    let note = format!("experience in Abilities, after {}", count(magus.years.get(), "year"));
    let casual = magus.casual_experience();
    let mut report = answered(
        Figure::of("ability-experience", &experience).note(note),
        Some(Figure::of("casual-experience", &casual)),
        format!("Also {} experience in casual knowledges, such as local lore", casual.value()),
        vec![abilities, casual_knowledges(magus), arts_and_spells(magus)],
    );
    report.warnings = warnings(magus);
    report
}

fn casual_knowledges(magus: &AdvancedMagus) -> Section {
    let CasualKnowledges { raised, experience_left } = magus.casual_knowledges();
    let mut section = Section::of("Casual knowledges", Block::Working(magus.casual_experience()));
    section.figure(
        Figure::new("casual-knowledges", "Knowledges raised from 0 to 4", raised)
            .note(format!("at 10 experience each, with {experience_left} experience left over")),
    );
    section.note(
        "These cover the local language, the area, and its Hermetic, noble or Church politics. No \
        score may pass 4, and the storyguide must approve each choice.",
    );
    section
}

fn arts_and_spells(magus: &AdvancedMagus) -> Section {
    let mut section = Section::new("Arts and spells").shown_in(View::SetUp);
    match magus.art_experience() {
        Some(total) => section.figure(Figure::of("art-experience", &total)),
        None => section.note("Enter your saga's Art experience a year to see its total."),
    }
    match magus.spell_levels() {
        Some(total) => section.figure(Figure::of("spell-levels", &total)),
        None => section.note("Enter your saga's spell levels a year to see their total."),
    }
    section
}

fn warnings(magus: &AdvancedMagus) -> Vec<Warning> {
    let totals = [magus.art_experience(), magus.spell_levels()];
    let is_overdrawn = totals.iter().flatten().any(|total| total.value() < 0);
    let lacks_rate = magus.traded.get() != 0 && magus.exchange_rate.is_none();
    Warning::for_broken_rules(&[
        (is_overdrawn, "traded", "This trades away more than the magus has gained. Trade less."),
        (
            lacks_rate,
            "traded",
            "The trade is not counted until you fill in “Spell levels in a trade”.",
        ),
    ])
}
