use std::sync::LazyLock;

use super::rules::{
    AdvancedMagus, Builder, CastingMode, Confidence, LabActivity, NewShape, Phase, Saga, Scribe,
    SeasonsWork, Style, Topic,
    spells::{CUNNING, LEAST_CUNNING},
};
use crate::{
    Document,
    dice::{Check, Odds},
    explain::{
        Warning,
        words::{Signed, count},
    },
    input::{Choice, List},
    report::{Block, Figure, Report, Section, Verdict, View, chart},
    systems::Rulings,
};

pub(crate) fn report(document: &Document) -> Report {
    let (saga, rulings) = (&document.house_rules, &document.rulings);
    match saga.topic {
        Topic::Servant => servant(saga),
        Topic::Shapechange => shapechange(saga),
        Topic::Mastery => mastery(saga, rulings),
        Topic::Confidence => confidence(&saga.confidence),
        Topic::Assistants => assistants(saga),
        Topic::Vis => vis(saga, rulings),
        Topic::Season => season(&saga.season),
        Topic::Scribes => scribes(saga, rulings),
        Topic::Laborers => laborers(&saga.builder),
        Topic::Architects => architects(&saga.builder),
        Topic::AdvancedMagi => advanced_magus(&saga.advanced),
    }
}

fn answered(answer: Figure, total: Option<Figure>, sections: Vec<Section>) -> Report {
    let verdict = Verdict { answer, total, gauge: Vec::new(), caption: String::new() };
    Report { verdict: Some(verdict), sections, warnings: Vec::new() }
}

fn servant(saga: &Saga) -> Report {
    let cunning = saga.cunning();
    let (name, does) = CUNNING[(cunning.value() - LEAST_CUNNING) as usize];
    let mut table = Section::new("What it can be told");
    let row = |(score, (name, does))| vec![format!("{name}\n{does}"), Signed(score).to_string()];
    table.table(&["It is", "Cunning"], (LEAST_CUNNING..).zip(CUNNING).map(row).collect());
    table.note("The spell is Creo Corpus 50 with a Mentem requisite, Permanent at most and never Instant. The servant has no soul and cannot plan.");
    let answer = Figure::modifier("cunning", &cunning).note(format!("Cunning; {does}"));
    answered(
        answer,
        Some(Figure::new("servant-mind", "Its mind", name)),
        vec![Section::adding_up(&cunning), table],
    )
}

fn shapechange(saga: &Saga) -> Report {
    let requisite = |shape: NewShape| shape.requisite().map_or("None", Choice::label);
    let mut table = Section::new("Requisites");
    let row = |&shape: &NewShape| vec![shape.to_string(), requisite(shape).into()];
    table.table(&["Shape", "Requisite"], NewShape::ALL.iter().map(row).collect());
    let note = if saga.supernatural_shape {
        "the storyteller may add requisites for its powers"
    } else {
        "is the requisite"
    };
    answered(
        Figure::new("requisite", "Requisite", requisite(saga.shape)).note(note),
        None,
        vec![table],
    )
}

fn success(odds: &Odds) -> String {
    odds.of(&|outcome| outcome == Check::SUCCESS).to_string()
}

fn mastery(saga: &Saga, rulings: &Rulings) -> Report {
    let (mode, phase) = (saga.casting.mode, saga.casting.phase);
    let (total, roll) = (saga.casting_total(phase), saga.casting_roll(phase, rulings));
    let odds = roll.odds();
    let mut section = Section::of("The odds", chart(&roll.outcomes, &odds)).shown_in(View::SetUp);
    section.figure(Figure::of("total-needed", &saga.casting_target(rulings)));
    if mode == CastingMode::Fast {
        let row = |&phase: &Phase| {
            vec![
                phase.to_string(),
                saga.casting_total(phase).value().to_string(),
                success(&saga.casting_roll(phase, rulings).odds()),
            ]
        };
        section.table(&["Phase", "Total", "Chance"], Phase::ALL.iter().map(row).collect());
    }
    let note = match mode {
        CastingMode::Several => "to cast them together, on a stress die",
        CastingMode::Lone => "on a simple die, in the spell phase",
        CastingMode::Fast => "on a stress die, for one spell only",
    };
    let answer = Figure::new("success-chance", "Chance", success(&odds)).note(note);
    answered(
        answer,
        Some(Figure::of("casting-total", &total)),
        vec![Section::adding_up(&total), section],
    )
}

fn confidence(confidence: &Confidence) -> Report {
    let [kept, spent] = [false, true].map(|spent| confidence.roll(spent).odds());
    let botch = |odds: &Odds| odds.of(&|outcome| outcome == Check::BOTCH).to_string();
    let mut section = Section::new("Is the point worth it?");
    let row = |(label, odds): (&str, &Odds)| vec![label.into(), success(odds), botch(odds)];
    section.table(
        &["The point", "Success", "Botch"],
        [("Kept", &kept), ("Spent", &spent)].map(row).into(),
    );
    section.note("Declare it and spend the point before rolling. A first 0 is rolled again, and only a second 0 calls for botch dice.");
    let odds = if confidence.point_kept { kept } else { spent };
    let answer = Figure::new("botch-chance", "Chance of a botch", botch(&odds)).note("to botch");
    answered(
        answer,
        Some(Figure::new("success-chance", "To succeed", success(&odds))),
        vec![section],
    )
}

fn assistants(saga: &Saga) -> Report {
    let total = saga.assisted_lab_total();
    let answer = Figure::of("lab-total", &total).note("Lab Total, with his assistants");
    let bonus = Figure::modifier("assistant-bonus", &saga.assistant_bonus());
    with_assistants(saga, answered(answer, Some(bonus), vec![Section::adding_up(&total)]))
}

fn vis(saga: &Saga, rulings: &Rulings) -> Report {
    let pawns = saga.vis_extracted(rulings);
    let answer = Figure::new("vis-pawns", pawns.label(), count(pawns.value(), "pawn"))
        .note("of Vim, the only Art that can be extracted");
    with_assistants(saga, answered(answer, None, vec![Section::adding_up(&pawns)]))
}

fn with_assistants(saga: &Saga, mut report: Report) -> Report {
    let allowed = saga.assistants_allowed();
    let mut limit =
        Section::of("How many count", Block::Figure(Figure::of("assistants-allowed", &allowed)));
    limit.note("Each assistant earns a practice roll in Magic Theory.");
    report.sections.push(limit);
    let eligible = saga.assistants.iter().filter(|assistant| !assistant.mundane).count() as i32;
    report.warnings = Warning::those(&[(
        eligible > allowed.value(),
        "leadership",
        "There are more assistants than he can lead; the best count.",
    )]);
    report
}

fn season(work: &SeasonsWork) -> Report {
    let experience = work.experience();
    let (gain, note) = match work.practice_roll() {
        Some(ability) => {
            ("A practice roll", format!("in {ability}; see the rulebook for the roll"))
        }
        None if work.activity == LabActivity::Invent => {
            ("Magic Theory", "1 experience for each invention".into())
        }
        None => ("Nothing extra", "beyond the activity's own result".into()),
    };
    let answer = Figure::new("season-gain", "It earns", gain).note(note);
    answered(
        answer,
        Some(Figure::of("experience", &experience)),
        vec![Section::adding_up(&experience)],
    )
}

/// `season-chance` for the first scribe who rolls, `season-chance-2` for the second, and so on.
fn season_chance(place: usize) -> &'static str {
    static LATER: LazyLock<Vec<String>> = LazyLock::new(|| {
        (2..=List::<Scribe, 50>::MAX).map(|number| format!("season-chance-{number}")).collect()
    });
    place.checked_sub(1).map_or("season-chance", |place| &LATER[place])
}

fn scribes(saga: &Saga, rulings: &Rulings) -> Report {
    let supervised = saga.scribes_supervised();
    let mut supervision = Section::of("Supervision", Block::Working(supervised.clone()));
    supervision.note("It takes the magus's whole season. A scribe left alone needs 6 each season, or his book loses 9 quality.");
    let (mut sections, mut any_failure, mut rolling) = (vec![supervision], Odds::certain(0), 0);
    for (place, scribe) in saga.scribes.iter().enumerate() {
        let mut section =
            Section::new(scribe.name.or(&format!("Scribe {}", place + 1))).shown_in(View::SetUp);
        if saga.is_supervised(place) {
            section.note("Supervised, so no roll.");
        } else {
            let failures = scribe.failures(scribe.seasons.get(), saga, rulings);
            any_failure = any_failure.with(&failures, &|earlier, own| (earlier + own).min(1));
            let each = scribe.failures(1, saga, rulings).of(&|failures| failures == 0);
            let ruling = if rulings.scribes_roll_stress {
                "a stress die · troupe ruling"
            } else {
                "a simple die"
            };
            section.figure(
                Figure::new(season_chance(rolling), "A good season", each)
                    .note(format!("on {ruling}"))
                    .working(&scribe.modifier(saga)),
            );
            section.blocks.push(chart(&scribe.qualities(), &failures));
            rolling += 1;
        }
        sections.push(section);
    }
    let note = if saga.scribes.is_empty() {
        "add a scribe to see the risk"
    } else {
        "that no book loses quality"
    };
    let answer =
        Figure::new("unharmed-chance", "Chance", any_failure.of(&|failures| failures == 0))
            .note(note);
    answered(answer, Some(Figure::of("scribes-supervised", &supervised)), sections)
}

fn laborers(builder: &Builder) -> Report {
    let strength = builder.carrying_strength();
    let mut section = Section::adding_up(&strength);
    section.figure(Figure::new(
        "armor-strength",
        "Strength against armor",
        Signed(builder.strength.get()),
    ));
    let fatigue =
        Figure::new("fatigue-bonus", "To fatigue rolls at work", Signed(builder.laborer.get()));
    answered(
        Figure::modifier("load-strength", &strength).note("Strength, for encumbrance"),
        Some(fatigue),
        vec![section],
    )
}

fn architects(builder: &Builder) -> Report {
    let answer = |style| if builder.can_know(style) { "Yes" } else { "No" };
    let mut table = Section::new("Styles");
    let row = |&style: &Style| {
        vec![style.to_string(), style.artes_liberales_needed().to_string(), answer(style).into()]
    };
    table.table(&["Style", "Artes Liberales", "Open to him"], Style::ALL.iter().map(row).collect());
    let note = match builder.style.artes_liberales_needed() {
        0 => "any architect can know a style of the day".into(),
        needed => format!("an ancient style needs Artes Liberales {needed}"),
    };
    answered(
        Figure::new("style-known", "He can know it", answer(builder.style)).note(note),
        None,
        vec![table],
    )
}

fn advanced_magus(magus: &AdvancedMagus) -> Report {
    let (abilities, casual, (knowledges, left)) =
        (magus.ability_experience(), magus.casual_experience(), magus.casual_knowledges());
    let mut knowledge = Section::of("Casual knowledges", Block::Working(casual.clone()));
    knowledge.figure(
        Figure::new("casual-knowledges", "From 0 to their limit of 4", knowledges)
            .note(format!("at 10 each, with {left} left")),
    );
    knowledge.note("Local language, area and politics, with the storyteller's approval.");
    let (arts, spells, mut magic) = (
        magus.art_experience(),
        magus.spell_levels(),
        Section::new("Arts and spells").shown_in(View::SetUp),
    );
    for (name, total, missing) in
        [("art-experience", &arts, "Art experience"), ("spell-levels", &spells, "spell levels")]
    {
        match total {
            Some(total) => magic.figure(Figure::of(name, total)),
            None => magic
                .note(format!("The text has lost its {missing} a year. Enter your saga's figure.")),
        }
    }
    let overdrawn = [arts, spells].iter().flatten().any(|total| total.value() < 0);
    let answer = Figure::of("ability-experience", &abilities)
        .note("Ability experience: never traded, and Magic Theory if in doubt");
    Report {
        warnings: Warning::those(&[
            (overdrawn, "traded", "He trades away more than he has."),
            (
                magus.traded.get() != 0 && magus.exchange_rate.is_none(),
                "traded",
                "A trade needs a rate of exchange.",
            ),
        ]),
        ..answered(
            answer,
            Some(Figure::of("casual-experience", &casual)),
            vec![knowledge, Section::adding_up(&abilities), magic],
        )
    }
}
