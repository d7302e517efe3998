//! How and where the spell is cast.

use crate::{
    Document,
    form::*,
    systems::spell::rules::{Connection, Spell, Way},
};

pub fn circumstances() -> Node {
    let casting = at!(spell.casting);
    let ceremony = pair(
        field("props", "Props' bonus", at!(casting => props)),
        field("ceremonial-space", "Place", at!(casting => space)),
    );
    let nodes = vec![
        pair(
            field("words", "Words", at!(casting => words)),
            field("gestures", "Gestures", at!(casting => gestures)),
        ),
        pair(
            field("casting-aura", "Aura here", at!(casting => aura))
                .when_empty(|it| it.enchantment.laboratory.aura.get()),
            field("casting-realm", "Aura's realm", at!(casting => aura_realm))
                .when_blank("Same as lab"),
        ),
        pair(
            field("pawns", "Extra pawns", at!(casting => pawns)),
            field("magic-resistance", "Magic Resistance", at!(casting => magic_resistance)),
        ),
        chips(vec![
            field("calm", "Calm: no stress", at!(casting => calm)),
            field("ceremonial", "Ceremonial", at!(casting => ceremonial)),
            field("fast-cast", "Fast cast", at!(casting => fast_cast)),
        ]),
        warnings("how-cast"),
        when(|it| it.caster().is_ceremony(Way::Fatiguing), vec![ceremony]),
    ];
    boxed("card", nodes)
}

pub fn dice_and_details(spell: &Lens<Spell>) -> Vec<Node> {
    let casting = at!(spell.casting);
    let dice = DiceField::new(
        ["casting-dice", "casting-result"],
        "Casting roll",
        at!(casting => faces),
        Document::casting_roll,
    );
    let die = Words::live(|it| {
        match it.way_rolled() {
            way if it.caster().obstacle(way).is_some() => "The magus cannot cast it in this way.",
            Way::NonFatiguing => "This way has no die.",
            way if it.caster().attempt(way).has_simple_die() => "Roll a simple die.",
            _ => "Roll a stress die.",
        }
        .into()
    });
    let way = hinted("casting-way", "Way of casting", die, at!(casting => way))
        .when_blank("The usual way")
        .clearing(&[at!(casting => faces)]);
    let penetration = vec![
        field("arcane-connection", "Arcane Connection", at!(casting => connection)),
        hinted(
            "sympathy",
            "Sympathetic connections",
            Words::about(&casting, |it| {
                if it.connection == Connection::None {
                    "These need an Arcane Connection."
                } else {
                    "Add 1 or 2 for each, such as a horoscope."
                }
                .into()
            }),
            at!(casting => sympathy),
        ),
        field("mastery", "Mastery of this spell", at!(spell => mastery)),
        chips(vec![field(
            "mastered-penetration",
            "Mastered for Penetration",
            at!(spell => has_mastered_penetration),
        )]),
    ];
    let hindrances = vec![
        pair(
            field("encumbrance", "Encumbrance", at!(casting => encumbrance)),
            field("wound-penalty", "Wound and Fatigue penalty", at!(casting => penalties)),
        ),
        pair(
            field(
                "fatigue-left",
                "Fatigue levels left, for a Ritual",
                at!(casting => fatigue_left),
            ),
            field("golden-cord", "Golden cord", at!(magus.familiar.cords.golden)),
        ),
        chips(vec![field("in-regio", "In a regio", at!(casting => in_regio))]),
        hinted(
            "other-score",
            "Other modifier to the Casting Score",
            "such as Special Circumstances or a talisman",
            at!(casting => other_score),
        ),
        hinted(
            "other-casting-total",
            "Other modifier to the Casting Total",
            "such as Life Boost",
            at!(casting => other_total),
        ),
        field("other-botch-dice", "Other botch dice", at!(casting => other_botch_dice)),
    ];
    vec![
        boxed("card", vec![way, dice.logged_as("Casting").bare()]),
        group("Penetration", "none", penetration),
        group("Wounds and more", "none", hindrances),
        tool(DiceLog),
    ]
}
