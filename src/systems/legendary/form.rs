use super::{
    presets::presets,
    rules::{
        EffectName, MAX_DAYS,
        forging::Ability,
        quality_points::{STATISTICS, Statistic},
    },
};
use crate::{
    Document, Page,
    explain::words::{Signed, count},
    form::{modifiers::to_total, tool::ItemCard, *},
    input::{Choice, Input},
};

const ORIGIN: &str = "Unofficial rules for Ars Magica, 5th edition, adapted from “Legendary Smithing” on RPG Wikia (CC BY-SA 3.0).";

/// Links to other sites, each a label and an address.
pub struct Credit(pub &'static [(&'static str, &'static str)]);

const CREDIT: Credit = Credit(&[
    ("Source: RPG Wikia", "http://rpg.wikia.com/wiki/Legendary_Smithing"),
    ("Licence: CC BY-SA 3.0", "https://creativecommons.org/licenses/by-sa/3.0/"),
]);

pub fn form(opening: &Document) -> Form {
    let heading = examples::heading(
        opening,
        Page::Legendary,
        ORIGIN,
        at!(legendary),
        |it| &it.note,
        presets(),
    );
    let soft_armor = hint(
        "Quilted and heavy leather armor are not a smith's work, so they take no Quality Points.",
    );
    let design = vec![
        heading,
        tool(CREDIT),
        card("Item and smith", smith()),
        when(|document| document.legendary.takes_quality_points(), vec![statistics(), effects()]),
        when(|document| !document.legendary.takes_quality_points(), vec![soft_armor]),
    ];
    let days = hinted(
        "days-available",
        "Days available",
        "Enter a deadline to see what the smith can finish by then. Leave empty to use the days needed.",
        at!(legendary.days_available),
    )
    .when_empty(|document| document.legendary.fewest_days(&document.rulings).at_most(MAX_DAYS));
    let finishing = vec![
        when(|document| document.legendary.takes_quality_points(), foe()),
        group("Names and note", "", names()),
        group("Item of Quality", "by a Verditius magus", item_of_quality()),
    ];
    Form::of(vec![
        View::SetUp.with(design).other_settings(vec![group(
            "Other modifiers",
            "none",
            modifiers(),
        )]),
        View::Why.alone(),
        View::Time.with(vec![when(
            |document| document.legendary.has_scores(),
            vec![boxed("card", vec![days])],
        )]),
        View::Item.with(vec![card_once_begun()]).below_results(finishing),
    ])
}

/// Each Ability keeps its own score, but the field for the item's Ability is always `smithing`.
fn score(ability: Ability, value: Lens<dyn Input>) -> Node {
    when(
        move |document| document.legendary.ability() == ability,
        vec![field("smithing", ability.label(), value)],
    )
}

/// The field for an Ability that this item does not use, shown when the Virtue depends on it.
fn qualifying_score(ability: Ability, value: Lens<dyn Input>) -> Node {
    let purpose =
        "Not used for this item, but a score of 5 qualifies for the Legendary Smith Virtue.";
    when(
        move |document| {
            document.legendary.needs_other_ability() && document.legendary.ability() != ability
        },
        vec![hinted(ability.key(), ability.label(), purpose, value)],
    )
}

fn smith() -> Vec<Node> {
    vec![
        field("armament", "Item to forge", at!(legendary.item))
            .clearing(&[at!(legendary.foe.faces)]),
        field("strength", "Strength", at!(legendary.smith.strength)),
        score(Ability::Weaponsmithing, at!(legendary.smith.weaponsmithing)),
        score(Ability::Blacksmithing, at!(legendary.smith.blacksmithing)),
        score(Ability::OtherCraft, at!(legendary.smith.other_craft)),
        hinted(
            "legendary-smithing",
            "Legendary Smithing",
            "Each point of this Ability gives 1 Quality Point to spend on improving each item.",
            at!(legendary.smith.rank),
        ),
        qualifying_score(Ability::Weaponsmithing, at!(legendary.smith.weaponsmithing)),
        qualifying_score(Ability::Blacksmithing, at!(legendary.smith.blacksmithing)),
        hint(
            "Legendary Smithing 1 comes with Legendary Smith, a Major Supernatural Virtue that needs Weaponsmithing or Blacksmithing 5, but not The Gift. Any smith can forge a plain item.",
        ),
    ]
}

fn statistics() -> Node {
    let mut nodes = vec![hint(
        "Quality Points buy better statistics. Enter up to 5 steps of improvement for each. Every Quality Point spent adds 1 to the Ease Factor, so the work may take longer.",
    )];
    nodes.extend(STATISTICS.iter().map(statistic));
    card("Quality Points", nodes)
}

fn statistic(statistic: &'static Statistic) -> Node {
    let price = Words::live(|document| {
        let smithing = &document.legendary;
        let cost = count(smithing.cost_of(statistic).unwrap_or(0), "Quality Point");
        let price = format!("{cost} for each {}", Signed(statistic.step));
        let plain = statistic.text(smithing.plain(&document.rulings));
        let forged = statistic.text(smithing.finished(&document.rulings));
        if plain == forged { price } else { format!("{plain} becomes {forged}, at {price}") }
    });
    let steps = at!(legendary.modifications).to(statistic.steps, statistic.steps_mut);
    when(
        |document| document.legendary.cost_of(statistic).is_some(),
        vec![hinted(statistic.name, statistic.label, price, steps.input())],
    )
}

fn effects() -> Node {
    let effects = at!(legendary.effects);
    let effect = |name: EffectName, value| {
        let label = format!("{name} ({})", count(name.cost(), "point"));
        hinted(name.key(), label, name.description(), value)
    };
    let strike = EffectName::LocalizedStrike;
    let strike_label = format!("{strike} ({} a level)", count(strike.cost(), "point"));
    let nodes = vec![
        hint(
            "Legendary effects are special powers forged into the item. They need Legendary Smithing 5, and each costs the Quality Points shown.",
        ),
        effect(EffectName::DangerSense, at!(effects => danger_sense)),
        effect(EffectName::PerfectBalance, at!(effects => perfect_balance)),
        effect(EffectName::Deadly, at!(effects => deadly)).clearing(&[at!(legendary.foe.faces)]),
        effect(EffectName::IntuitiveParry, at!(effects => intuitive_parry)),
        effect(EffectName::Enhanced, at!(effects => enhanced)),
        effect(EffectName::Loyal, at!(effects => loyal)),
        effect(EffectName::Lasting, at!(effects => lasting)),
        hinted(strike.key(), strike_label, strike.description(), at!(effects => localized_strike)),
        warnings("effects"),
    ];
    group("Legendary effects", "none", nodes)
}

/// The fields about the foe, for Localized Strike and Deadly Weapon.
fn foe() -> Vec<Node> {
    let effects = at!(legendary.effects);
    let foe = at!(legendary.foe);
    let soak = field("soak", "The foe's Soak", at!(foe => soak));
    let botch_dice = field("botch-dice", "The foe's botch dice", at!(foe => botch_dice))
        .clearing(&[at!(foe => faces)]);
    let defense = DiceField::new(
        ["faces", "roll-result"],
        "The foe's Defense (a stress die)",
        at!(foe => faces),
        |document: &Document| Some(document.legendary.foe.defense_die(true)),
    );
    let deadly = vec![card("Deadly Weapon", vec![botch_dice, defense.bare()]), tool(DiceLog)];
    vec![
        when_at(
            &effects,
            |it| it.localized_strike.get() > 0,
            vec![card("Localized Strike", vec![soak])],
        ),
        when_at(&effects, |it| it.deadly, deadly),
    ]
}

fn names() -> Vec<Node> {
    vec![
        field("item-name", "Item's name", at!(legendary.name)),
        field("smith-name", "Smith's name", at!(legendary.smith.name)),
        field("note", "Note", at!(legendary.note)),
    ]
}

fn item_of_quality() -> Vec<Node> {
    vec![
        hint(
            "With a season and a pawn of Vim vis, a Verditius magus can give the finished item one of its Shape and Material bonuses. That takes no Quality Points.",
        ),
        field("shape-bonus", "Shape and Material bonus", at!(legendary.shape_bonus)),
        hinted(
            "philosophiae",
            "The magus's Philosophiae",
            "The item's bonus cannot be higher than this score.",
            at!(legendary.philosophiae),
        ),
    ]
}

fn modifiers() -> Vec<Node> {
    let mut nodes = to_total(
        "Added to the Forge Total",
        at!(legendary.other_total),
        at!(legendary.other_total_note),
    );
    nodes.extend([
        field("other-level", "Added to the Ease Factor", at!(legendary.other_level)),
        field("other-level-note", "Why the Ease Factor changes", at!(legendary.other_level_note)),
    ]);
    nodes
}

/// An empty page has forged nothing, so it has no card.
fn card_once_begun() -> Node {
    when(
        |document| document.legendary != Default::default(),
        vec![printed(tool(ItemCard(Page::Legendary)))],
    )
}
