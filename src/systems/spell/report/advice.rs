//! What would make a casting likelier. Each change is made to a copy, and the odds are run on that.

use crate::{
    dice::Chance,
    explain::words::count,
    input::{Choice, Int},
    report::{Section, View},
    systems::{
        core::{Effect, Range},
        spell::rules::{Caster, Casting, Gestures, Spell, Way, Words},
    },
};

/// Nobody spends more than this on one spell, and each amount costs a set of odds.
const MOST_PAWNS: i32 = 20;
/// A gain below this share is not worth a row.
const LEAST_GAIN: f64 = 0.005;

/// The chance of what the player is after: that it is cast, and penetrates any resistance.
fn success(caster: Caster, way: Way) -> Chance {
    let odds = caster.attempt(way).odds();
    odds.penetration.unwrap_or(odds.cast)
}

pub(super) fn section(caster: Caster, way: Way) -> Option<Section> {
    let now = success(caster, way);
    if now.no < 0.05 {
        return None;
    }
    let mut changes = other_castings(caster, way);
    changes.extend(more_vis(caster, way));
    changes.extend(shorter_range(caster, way));
    changes.retain(|(_, chance)| chance.yes > now.yes + LEAST_GAIN);
    changes.sort_by(|one, other| other.1.yes.total_cmp(&one.1.yes));
    let rows: Vec<_> =
        changes.into_iter().map(|(what, chance)| vec![what, chance.to_string()]).collect();
    if rows.is_empty() {
        return None;
    }
    let mut section = Section::new("What would help most").shown_in(View::Cast);
    let aim = if caster.casting.magic_resistance.is_some() { "cast and penetrate" } else { "cast" };
    section.table(&[&format!("Chance to {aim}: now {now}"), "Then"], rows);
    Some(section)
}

fn other_castings(caster: Caster, way: Way) -> Vec<(String, Chance)> {
    let casting = caster.casting;
    let mut changes = vec![
        (
            "Loud words and exaggerated gestures".to_owned(),
            Casting { words: Words::Loud, gestures: Gestures::Exaggerated, ..casting.clone() },
        ),
        ("Cast it calmly".to_owned(), Casting { calm: true, ..casting.clone() }),
    ];
    let ceremony = Casting { ceremonial: true, ..casting.clone() };
    if !casting.fast_cast
        && !caster.is_ceremony(way)
        && let Some(minutes) = (Caster { casting: &ceremony, ..caster }).minutes(way)
    {
        changes.push((format!("A ceremony of {}", count(minutes, "minute")), ceremony));
    }
    changes
        .into_iter()
        .map(|(what, casting)| (what, success(Caster { casting: &casting, ..caster }, way)))
        .collect()
}

/// The amount of vis that gives the best chance. More vis also means more botch dice.
fn more_vis(caster: Caster, way: Way) -> Option<(String, Chance)> {
    let limit = caster.without_working().vis_limit().value();
    let mut best: Option<(i32, Chance)> = None;
    for pawns in (caster.casting.pawns.get() + 1..=MOST_PAWNS).filter(|_| !caster.casting.fast_cast)
    {
        let casting = Casting { pawns: Int::clamped(pawns), ..caster.casting.clone() };
        let boosted = Caster { casting: &casting, ..caster.without_working() };
        if boosted.vis_cost(way).value() > limit {
            break;
        }
        let chance = success(boosted, way);
        if best.is_none_or(|(_, best)| chance.yes > best.yes) {
            best = Some((pawns, chance));
        }
    }
    best.map(|(pawns, chance)| (format!("Spend {} of vis", count(pawns, "pawn")), chance))
}

/// Only a spontaneous spell can change its Range.
fn shorter_range(caster: Caster, way: Way) -> Option<(String, Chance)> {
    let effect = &caster.spell.effect;
    let is_shorter =
        |range: &Range| range.steps() == effect.range.steps() - 1 && *range != Range::Personal;
    let range = Range::ALL.iter().copied().find(is_shorter).filter(|_| way != Way::Known)?;
    let spell = Spell { effect: Effect { range, ..effect.clone() }, ..caster.spell.clone() };
    Some((
        format!("{range} Range, for level {}", spell.level_value()),
        success(Caster { spell: &spell, ..caster }, way),
    ))
}
