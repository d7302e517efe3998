//! What a laborer can carry, and which styles an architect can know.

use super::answered;
use crate::{
    explain::words::Signed,
    input::Choice,
    report::{Figure, Report, Section, View},
    systems::house_rules::rules::{Builder, Style},
};

pub(super) fn laborers(builder: &Builder) -> Report {
    let strength = builder.carrying_strength();
    let mut armor = Section::new("In armor").shown_in(View::SetUp);
    armor.figure(
        Figure::new(
            "armor-strength",
            "Strength for armor penalties",
            Signed(builder.strength.get()),
        )
        .note("Craft: Laborer does not offset the penalty for armor."),
    );
    let fatigue = Figure::new("fatigue-bonus", "Fatigue bonus", Signed(builder.laborer.get()));
    let caption = format!("{} to fatigue rolls that work causes", Signed(builder.laborer.get()));
    let is_empty = builder.strength.get() == 0 && builder.laborer.get() == 0;
    answered(
        Figure::modifier("load-strength", &strength).note("Strength, for encumbrance"),
        Some(fatigue),
        caption,
        vec![Section::adding_up(&strength), armor],
    )
    .awaiting(is_empty.then_some("Enter the laborer's Strength and Craft: Laborer."))
}

pub(super) fn architects(builder: &Builder) -> Report {
    let answer = |style| if builder.can_know(style) { "Yes" } else { "No" };
    let row = |&style: &Style| {
        let needed = match style.artes_liberales_needed() {
            0 => "None".into(),
            needed => needed.to_string(),
        };
        vec![style.to_string(), needed, answer(style).into()]
    };
    let mut styles = Section::new("Styles");
    styles.table(
        &["Style", "Artes Liberales needed", "Can know it"],
        Style::ALL.iter().map(row).collect(),
    );
    let style = builder.style;
    let note = match style.artes_liberales_needed() {
        0 => format!("Any architect can know the {style} style."),
        needed => format!(
            "The {style} style is ancient, and needs Artes Liberales {needed}. The architect has {}.",
            builder.artes_liberales.get()
        ),
    };
    let known = Figure::new("style-known", "Can know the style", answer(style)).note(note);
    answered(known, None, String::new(), vec![styles])
}
