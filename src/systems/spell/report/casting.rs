//! The chance of casting the spell, in each way.

use super::advice;
use crate::{
    Document,
    explain::{
        Shown,
        words::{capitalized, count},
    },
    input::Choice,
    report::{Block, Figure, Role, Section, View, chart},
    systems::spell::rules::{Caster, CastingOdds, Gestures, Way, Words},
};

/// The page's answer. It names what changes the casting, because that is set on another view.
pub(super) fn answer(caster: Caster, usual: Way) -> Figure {
    let figure = headline(caster, usual);
    let casting = caster.casting;
    let pawns = count(casting.pawns.get(), "pawn");
    let changes = [
        (casting.pawns.get() > 0, &*pawns),
        (caster.is_ceremony(usual) && !caster.spell.is_ritual(), "ceremony"),
        (casting.fast_cast, "fast cast"),
        (casting.calm, "calm"),
        (
            casting.words != Words::Firm || casting.gestures != Gestures::Bold,
            "changed words or gestures",
        ),
    ];
    let changes: Vec<_> =
        changes.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect();
    if changes.is_empty() || caster.obstacle(usual).is_some() {
        return figure;
    }
    let note = format!("{} ({})", figure.note, changes.join(", "));
    figure.note(note)
}

/// The main figure for one way of casting.
fn headline(caster: Caster, way: Way) -> Figure {
    let chance = |name, label| Figure::new(name, label, caster.attempt(way).odds().cast);
    let (figure, note) = match way {
        Way::Known if caster.spell.is_ritual() => {
            (chance("cast-chance", "Chance to cast"), "to cast it as a known Ritual")
        }
        Way::Known => (chance("cast-chance", "Chance to cast"), "to cast it as a Formulaic spell"),
        Way::Fatiguing => (
            chance("spontaneous-chance", "Chance to cast"),
            "to cast it spontaneously, for a Fatigue level",
        ),
        Way::NonFatiguing => (
            chance("non-fatiguing-chance", "Without Fatigue"),
            "to cast it spontaneously, with no Fatigue and no die",
        ),
        Way::Diedne => (
            chance("diedne-chance", "With Diedne Magic"),
            "to cast it with a stress die, and no Fatigue",
        ),
    };
    figure.note(caster.obstacle(way).map_or(note.into(), capitalized))
}

/// The page's answer, among the other figures of its way. No two figures may share a name.
fn repeated_answer(caster: Caster, usual: Way) -> Figure {
    Figure { name: "usual-chance", ..headline(caster, usual).note("") }
}

pub(super) fn sections(document: &Document) -> Vec<Section> {
    let caster = document.caster();
    let usual = document.usual_way();
    let mut ways = [known(caster, usual), spontaneous(caster, usual)];
    if usual != Way::Known {
        ways.reverse();
    }
    let mut sections = Vec::from(ways);
    sections.splice(1..1, advice::section(caster, usual));
    sections.extend([working(caster, usual), outcomes(document)]);
    sections
}

fn penetration(name: &'static str, odds: &CastingOdds) -> Option<Block> {
    odds.penetration.map(|chance| Block::Figure(Figure::new(name, "Cast, and penetrates", chance)))
}

fn minutes(name: &'static str, caster: Caster, way: Way) -> Option<Block> {
    caster.minutes(way).map(|minutes| {
        Block::Figure(Figure::new(name, "Casting time", Shown::count(minutes, "minute")))
    })
}

fn known(caster: Caster, usual: Way) -> Section {
    let is_ritual = caster.spell.is_ritual();
    let title = if is_ritual { "As a known Ritual" } else { "As a Formulaic spell" };
    let mut section = Section::new(title).shown_in(View::Cast);
    let odds = caster.attempt(Way::Known).odds();
    section.figure(if usual == Way::Known {
        repeated_answer(caster, usual)
    } else {
        headline(caster, Way::Known).note("once the magus knows it")
    });
    let label = if is_ritual { "Cast for just one Fatigue level" } else { "Cast with no Fatigue" };
    section.figure(Figure::new("unfatigued-chance", label, odds.at_least_cost));
    section.blocks.extend(penetration("penetration-chance", &odds));
    section.figure(Figure::new("botch-chance", "Botch", odds.botch));
    let cost = caster.vis_cost(Way::Known);
    section.blocks.extend(
        (cost.value() > 0).then(|| Block::Figure(Figure::of("vis-cost", &cost).note("in all"))),
    );
    section.blocks.extend(minutes("casting-time", caster, Way::Known));
    section
}

fn spontaneous(caster: Caster, usual: Way) -> Section {
    let mut section = Section::new("As a spontaneous spell").shown_in(View::Cast);
    section.figure(if usual == Way::Fatiguing {
        repeated_answer(caster, usual)
    } else {
        headline(caster, Way::Fatiguing)
    });
    if caster.spell.is_ritual() {
        return section;
    }
    let odds = caster.attempt(Way::Fatiguing).odds();
    section.blocks.extend(penetration("spontaneous-penetration-chance", &odds));
    section.figure(Figure::new("spontaneous-botch-chance", "Botch", odds.botch));
    let way = Way::NonFatiguing;
    let total = caster.casting_total(way, caster.casting_score(way).value(), None);
    let note = match caster.obstacle(way) {
        Some(obstacle) => capitalized(obstacle),
        None if total.value() >= caster.spell.level_value() => {
            "enough, so it is cast with no roll".into()
        }
        None => format!("too low for level {}", caster.spell.level_value()),
    };
    section.figure(Figure {
        label: "Casting Total without Fatigue".into(),
        ..Figure::of("non-fatiguing-total", &total).note(note)
    });
    if caster.magus.virtues.diedne_magic {
        section.figure(headline(caster, Way::Diedne));
    }
    section.blocks.extend(minutes("ceremony-time", caster, Way::Fatiguing));
    if caster.magus.virtues.life_linked {
        section.note("With Life-Linked Spontaneous Magic, each further Fatigue level makes up 5 that the Total lacks. The chance above leaves that out.");
    }
    section
}

fn working(caster: Caster, usual: Way) -> Section {
    let mut section = Section::new("Casting").with_role(Role::Working);
    let score = |name, way| Figure::of(name, &caster.casting_score(way));
    section.figure(score("casting-score", Way::Known).note("as a known spell"));
    if !caster.spell.is_ritual() {
        section.figure(
            score("spontaneous-score", Way::Fatiguing)
                .note("as a spontaneous spell; add the die, then halve"),
        );
    }
    section.figure(Figure::of("casting-botch-dice", &caster.botch_dice(usual)));
    section.figure(
        Figure::of("penetration-bonus", &caster.penetration_bonus(Way::Known))
            .note("added to the Casting Total less the level"),
    );
    section.figure(
        Figure::of("vis-limit", &caster.vis_limit()).note("the most pawns for one casting"),
    );
    section
}

/// Every outcome of the way that the dice are for, and the totals of the dice that were rolled.
fn outcomes(document: &Document) -> Section {
    let caster = document.caster();
    let way = document.way_rolled();
    let attempt = caster.attempt(way);
    let mut section = Section::new(way.label());
    if let Some(obstacle) = caster.obstacle(way) {
        section.note(format!("It cannot be cast in this way, because {obstacle}."));
        return section;
    }
    section.blocks.push(chart(&attempt.outcome_names(), &attempt.odds().outcomes));
    let score = caster.casting_score(way).value();
    if let Some(die) = attempt.die_of(&caster.casting.faces) {
        let total = caster.casting_total(way, score, Some(die));
        let penetration = caster.penetration_total(
            total.value(),
            caster.spell.level_value(),
            caster.penetration_bonus(way).value(),
        );
        section.figure(Figure::of("casting-total", &total).note("with the dice that were rolled"));
        section.figure(Figure::of("penetration-total", &penetration));
    } else if way != Way::NonFatiguing {
        section.figure(
            Figure::of("least-casting-total", &caster.casting_total(way, score, Some(0)))
                .note("if the die shows 0"),
        );
    }
    section
}
