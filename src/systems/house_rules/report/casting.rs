//! The odds of casting mastered spells, and of a roll with Confidence.

use super::answered;
use crate::{
    dice::{Chance, Check, Odds},
    explain::words::Signed,
    input::Choice,
    report::{Figure, Report, Request, Section, View, chart},
    systems::{
        Rulings,
        house_rules::rules::{CastingMode, Confidence, Phase, Saga},
    },
};

fn success(odds: &Odds) -> Chance {
    odds.of(&|outcome| outcome == Check::SUCCESS)
}

fn botch(odds: &Odds) -> Chance {
    odds.of(&|outcome| outcome == Check::BOTCH)
}

pub(super) fn mastery(saga: &Saga, rulings: &Rulings) -> Report {
    let casting = &saga.casting;
    let total = saga.casting_total(casting.phase);
    let target = saga.casting_target(rulings);
    let roll = saga.casting_roll(casting.phase, rulings);
    let odds = roll.odds();

    let mut section = Section::of("The odds", chart(&roll.outcomes, &odds)).shown_in(View::SetUp);
    section.figure(Figure::of("total-needed", &target));
    if casting.mode == CastingMode::Fast {
        let row = |&phase: &Phase| {
            vec![
                phase.to_string(),
                saga.casting_total(phase).value().to_string(),
                success(&saga.casting_roll(phase, rulings).odds()).to_string(),
            ]
        };
        section.table(&["Phase", "Casting total", "Chance"], Phase::ALL.iter().map(row).collect());
    }

    let note = match casting.mode {
        CastingMode::Several => format!("to cast {} spells at once", casting.spells.get()),
        CastingMode::Lone => "to cast the spell".into(),
        CastingMode::Fast => "to fast cast the spell".into(),
    };
    let die = if casting.mode == CastingMode::Lone { "simple" } else { "stress" };
    let caption = format!("A {die} die plus {} must reach {}.", total.value(), target.value());
    let caption = roll.read(&casting.selected().faces).caption().unwrap_or(caption);
    answered(
        Figure::new("success-chance", "Chance", success(&odds)).note(note),
        Some(Figure::of("casting-total", &total)),
        caption,
        vec![Section::adding_up(&total), section],
    )
    .awaiting(casting_request(saga))
}

fn casting_request(saga: &Saga) -> Request {
    let casting = &saga.casting;
    if casting.mode == CastingMode::Several {
        let is_empty = saga.intelligence.get() == 0 && casting.finesse.is_none();
        return is_empty.then_some("Enter the caster's Intelligence and Finesse.");
    }
    let is_empty = casting.selected().casting_total.is_none();
    is_empty.then_some("Enter the casting total, and the total that is needed.")
}

pub(super) fn confidence(confidence: &Confidence) -> Report {
    let kept = confidence.roll(false).odds();
    let spent = confidence.roll(true).odds();
    let row = |label: &str, odds: &Odds| {
        vec![label.into(), success(odds).to_string(), botch(odds).to_string()]
    };
    let mut comparison = Section::new("Is Confidence worth spending?").shown_in(View::SetUp);
    comparison.table(
        &["Confidence point", "Success", "Botch"],
        vec![row("Kept", &kept), row("Spent", &spent)],
    );

    let mut reasons = Section::new("How the Confidence point helps");
    reasons.note(
        "Without the point, 1 roll in 10 shows a 0 and calls for botch dice. With it, the die must \
        show 0 twice, which happens in 1 roll in 100. Any 0 on the botch dice is then a botch.",
    );
    reasons.note(
        "The usual uses of Confidence still apply, and are not counted here. They are on page 192 \
        of the 4th edition rulebook.",
    );

    let (odds, note) = if confidence.point_kept {
        (kept, "to botch, without the Confidence point")
    } else {
        (spent, "to botch, with the Confidence point")
    };
    let caption = format!(
        "Modifier {} against Ease Factor {}",
        Signed(confidence.modifier.get()),
        confidence.ease_factor.get()
    );
    let rolled = confidence.roll(!confidence.point_kept).read(&confidence.faces);
    let caption = rolled.caption().unwrap_or(caption);
    answered(
        Figure::new("botch-chance", "Chance of a botch", botch(&odds)).note(note),
        Some(Figure::new("success-chance", "To succeed", success(&odds))),
        caption,
        vec![comparison, reasons],
    )
}
