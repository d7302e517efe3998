use super::{
    presets::presets,
    rules::{
        EffectName,
        quality_points::{STATISTICS, Statistic},
    },
};
use crate::{
    Document, Page,
    explain::words::{Signed, count},
    form::{
        modifiers::{to_level, to_total},
        *,
    },
    input::Choice,
};

const ORIGIN: &str = "Unofficial rules for Ars Magica, 5th edition, from RPG Wikia (CC BY-SA 3.0).";

pub fn form(opening: &Document) -> Form {
    let heading = examples::heading(
        opening,
        Page::Legendary,
        ORIGIN,
        at!(legendary),
        |it| &it.note,
        presets(),
    );
    let ability = Words::live(|document| document.legendary.ability().into());
    let score =
        Lens::new(|document| document.legendary.score(), |document| document.legendary.score_mut());
    let smith = vec![
        field("armament", "Forging", at!(legendary.item)),
        field("strength", "Strength", at!(legendary.smith.strength)),
        hinted("smithing", ability, "", score.input()),
        hinted(
            "legendary-smithing",
            "Legendary Smithing",
            "his Quality Points",
            at!(legendary.smith.rank),
        ),
    ];
    let statistics = [hint("Steps of improvement, at most 5 in each statistic.")]
        .into_iter()
        .chain(STATISTICS.iter().map(statistic));
    let statistics = card("Quality Points", statistics.collect());
    let plain = hint("No smith makes this armor, so it takes no Quality Points.");
    let item_of_quality = vec![
        field("shape-bonus", "Shape and Material bonus", at!(legendary.shape_bonus)),
        field("philosophiae", "Philosophiae", at!(legendary.philosophiae)),
    ];
    let modifiers = [
        to_total("To the Forge Total", at!(legendary.other_total), at!(legendary.other_total_note)),
        to_level("To the Ease Factor", at!(legendary.other_level), at!(legendary.other_level_note)),
    ];
    let names = vec![
        field("item-name", "Item's name", at!(legendary.name)),
        field("smith-name", "Smith's name", at!(legendary.smith.name)),
        field("note", "Note", at!(legendary.note)),
    ];
    let days = hinted(
        "days-available",
        "Days he has",
        "to see what fits in them",
        at!(legendary.days_available),
    );
    let design = vec![
        heading,
        card("Smith", smith),
        when(|document| document.legendary.takes_quality_points(), vec![statistics, effects()]),
        when(|document| !document.legendary.takes_quality_points(), vec![plain]),
    ];
    let finishing = vec![
        group("Names and note", "", names),
        group("Item of Quality", "by a Verditius magus", item_of_quality),
        when(|document| document.legendary.takes_quality_points(), foe()),
    ];
    Form::of(vec![
        View::SetUp.with(design).anything_else(vec![group(
            "Other modifiers",
            "none",
            modifiers.concat(),
        )]),
        View::Why.alone(),
        View::Time.with(vec![boxed("card", vec![days])]),
        View::Item.alone().then(finishing),
    ])
}

fn statistic(statistic: &'static Statistic) -> Node {
    let price = Words::live(|document| {
        let cost = document.legendary.cost_of(statistic).unwrap_or(0);
        format!("{} for each {}", count(cost, "point"), Signed(statistic.step))
    });
    let steps = at!(legendary.modifications).to(statistic.steps, statistic.steps_mut);
    when(
        |document| document.legendary.cost_of(statistic).is_some(),
        vec![hinted(statistic.name, statistic.label, price, steps.input())],
    )
}

/// What Localized Strike and Deadly need to know of him.
fn foe() -> Vec<Node> {
    let (effects, foe) = (at!(legendary.effects), at!(legendary.foe));
    let defense = DiceField::new(
        ["faces", "roll-result"],
        "The foe's defense die",
        at!(foe => faces),
        |document: &Document| Some(document.legendary.foe.defense_die(true)),
    );
    let deadly = vec![
        field("botch-dice", "The foe's botch dice", at!(foe => botch_dice)),
        defense.with_odds(),
    ];
    let soak = vec![field("soak", "The foe's Soak", at!(foe => soak))];
    vec![
        when_at(
            &effects,
            |it| it.localized_strike.get() > 0,
            vec![group("Localized Strike", "", soak)],
        ),
        when_at(&effects, |it| it.deadly, vec![group("Deadly", "", deadly), tool(DiceLog)]),
    ]
}

fn effects() -> Node {
    let effects = at!(legendary.effects);
    let effect =
        |name: EffectName, value| hinted(name.key(), format!("{name} {}", name.cost()), "", value);
    let nodes = vec![
        hint("They need Legendary Smithing 5. Each number is the cost in Quality Points."),
        chips(vec![
            effect(EffectName::DangerSense, at!(effects => danger_sense)),
            effect(EffectName::PerfectBalance, at!(effects => perfect_balance)),
            effect(EffectName::Deadly, at!(effects => deadly)),
            effect(EffectName::IntuitiveParry, at!(effects => intuitive_parry)),
            effect(EffectName::Enhanced, at!(effects => enhanced)),
            effect(EffectName::Loyal, at!(effects => loyal)),
            effect(EffectName::Lasting, at!(effects => lasting)),
        ]),
        hinted(
            "localized-strike",
            "Localized Strike",
            format!("{} for each Soak ignored", count(EffectName::LocalizedStrike.cost(), "point")),
            at!(effects => localized_strike),
        ),
        warnings("effects"),
    ];
    group("Legendary effects", "none", nodes)
}
