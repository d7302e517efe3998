use super::{
    presets::presets,
    rules::{CastingMode, LabActivity, LabAssistant, Scribe, Topic},
};
use crate::{
    Document, Page,
    form::{modifiers::to_total, *},
    input::Choice,
};

const ORIGIN: &str =
    "One saga's unofficial rules for Ars Magica, 4th edition, by an unknown author.";

pub fn form(opening: &Document) -> Form {
    let heading = examples::heading(
        opening,
        Page::HouseRules,
        ORIGIN,
        at!(house_rules),
        |it| &it.note,
        presets(),
    );
    let topics = by_choice(
        |document| document.house_rules.topic,
        |chosen| {
            vec![card(
                chosen.label(),
                [topic(chosen), modifier(chosen).into_iter().collect()].concat(),
            )]
        },
    );
    let note = group("Note", "", vec![field("note", "Note", at!(house_rules.note))]);
    let rule = field("topic", "House rule", at!(house_rules.topic)).laid_out(Topic::OPTIONS);
    Form::of(vec![
        View::SetUp
            .with([vec![heading, rule], topics].concat())
            .anything_else(vec![note])
            .then(vec![tool(DiceLog)]),
        View::Why.alone(),
    ])
}

fn modifier(topic: Topic) -> Option<Node> {
    let other = match topic {
        Topic::Servant => at!(house_rules.modifiers.cunning),
        Topic::Mastery => at!(house_rules.modifiers.casting),
        Topic::Assistants => at!(house_rules.modifiers.assistants),
        Topic::Vis => at!(house_rules.modifiers.vis),
        Topic::Scribes => at!(house_rules.modifiers.scribes),
        _ => return None,
    };
    Some(group(
        "Other modifier",
        "none",
        to_total("To the total", at!(other => amount), at!(other => note)),
    ))
}

fn finesse() -> Node {
    field("finesse", "Finesse", at!(house_rules.finesse))
}

fn leadership() -> Node {
    field("leadership", "The magus's Leadership", at!(house_rules.leadership))
}

fn topic(topic: Topic) -> Vec<Node> {
    let (builder, advanced) = (at!(house_rules.builder), at!(house_rules.advanced));
    match topic {
        Topic::Servant => vec![finesse()],
        Topic::Shapechange => vec![
            field("shape", "New shape", at!(house_rules.shape)),
            chips(vec![field(
                "supernatural-shape",
                "It has supernatural powers",
                at!(house_rules.supernatural_shape),
            )]),
        ],
        Topic::Mastery => mastery(),
        Topic::Confidence => confidence(),
        Topic::Assistants => assistants("His own Lab Total"),
        Topic::Vis => assistants("His own Creo Vim Lab Total"),
        Topic::Season => season(),
        Topic::Scribes => scribes(),
        Topic::Laborers => vec![
            field("strength", "Strength", at!(builder => strength)),
            field("laborer", "Craft: Laborer", at!(builder => laborer)),
            hinted(
                "other-crafts",
                "Smith and clothing skills",
                "four of each, whose names are lost",
                at!(builder => other_crafts),
            ),
        ],
        Topic::Architects => vec![
            field("style", "Style", at!(builder => style)),
            field("artes-liberales", "Artes Liberales", at!(builder => artes_liberales)),
        ],
        Topic::AdvancedMagi => vec![
            field("years", "Years since the Gauntlet", at!(advanced => years)),
            hint("The text has lost the next three figures. Enter your saga's."),
            field(
                "art-experience-a-year",
                "Art experience a year",
                at!(advanced => art_experience_a_year),
            ),
            field(
                "spell-levels-a-year",
                "Spell levels a year",
                at!(advanced => spell_levels_a_year),
            ),
            hinted(
                "exchange-rate",
                "Rate of exchange",
                "levels for 1 Art experience",
                at!(advanced => exchange_rate),
            ),
            hinted(
                "traded",
                "Art experience traded",
                "negative buys it with spell levels",
                at!(advanced => traded),
            ),
        ],
    }
}

fn mastery() -> Vec<Node> {
    let casting = at!(house_rules.casting);
    let several = vec![
        field("spells", "Spells", at!(casting => spells)),
        field("intelligence", "Intelligence", at!(house_rules.intelligence)),
        finesse(),
    ];
    let one = vec![
        hinted("casting-score", "Casting total", "before the die", at!(casting => casting_total))
            .amount(),
        hinted(
            "casting-target",
            "Total to reach",
            "such as the spell's level",
            at!(casting => target),
        )
        .amount(),
    ];
    let dice =
        DiceField::new(["faces", "roll-result"], "Dice", at!(casting => faces), |document| {
            let saga = &document.house_rules;
            Some(saga.casting_roll(saga.casting.phase, &document.rulings))
        })
        .logged_as("Casting");
    vec![
        field("casting", "Casting", at!(casting => mode)),
        when_at(&casting, |casting| casting.mode == CastingMode::Several, several),
        when_at(&casting, |casting| casting.mode != CastingMode::Several, one),
        when_at(
            &casting,
            |casting| casting.mode == CastingMode::Fast,
            vec![field("phase", "Phase", at!(casting => phase))],
        ),
        when_at(
            &casting,
            |casting| casting.mode != CastingMode::Lone,
            vec![field("botch-dice", "Botch dice", at!(casting => botch_dice))],
        ),
        dice.bare(),
    ]
}

fn confidence() -> Vec<Node> {
    let roll = at!(house_rules.confidence);
    let dice = DiceField::new(["faces", "roll-result"], "Dice", at!(roll => faces), |document| {
        let confidence = &document.house_rules.confidence;
        Some(confidence.roll(!confidence.point_kept))
    })
    .logged_as("A roll with Confidence");
    vec![
        field("roll-modifier", "Modifier", at!(roll => modifier)),
        field("ease-factor", "Ease Factor", at!(roll => ease_factor)).amount(),
        field("botch-dice", "Botch dice", at!(roll => botch_dice)),
        chips(vec![unless(
            "confidence-spent",
            "Spend a Confidence point",
            at!(roll => point_kept),
        )]),
        dice.bare(),
    ]
}

fn assistants(lab_total: &'static str) -> Vec<Node> {
    let list = at!(house_rules.assistants);
    let assistant = |assistant: Lens<LabAssistant>, remove| {
        vec![
            field("assistant-name", "Name", at!(assistant => name)),
            field("assistant-intelligence", "Intelligence", at!(assistant => intelligence)),
            field("assistant-magic-theory", "Magic Theory", at!(assistant => magic_theory)),
            chips(vec![
                unless(
                    "assistant-gifted",
                    "Gift or exceptional ability",
                    at!(assistant => mundane),
                ),
                remove,
            ]),
        ]
    };
    vec![
        field("lab-total", lab_total, at!(house_rules.lab_total)).amount(),
        field("presence", "The magus's Presence", at!(house_rules.presence)),
        leadership(),
        each(&list, |assistant| assistant.name.or("an assistant"), assistant),
        chips(vec![add_to("Add an assistant", &list)]),
    ]
}

fn season() -> Vec<Node> {
    let work = at!(house_rules.season);
    let inventions = hinted(
        "inventions",
        "Finished",
        "spells, enchantments or the like",
        at!(work => inventions),
    );
    let teaching = field("teaching-skill", "Disputatio or Lectio", at!(work => teaching_skill));
    let practice = hinted(
        "practice-experience",
        "The roll gave",
        "experience, if you have rolled",
        at!(work => practice_experience),
    );
    vec![
        field("activity", "Activity", at!(work => activity)),
        when_at(&work, |work| work.activity == LabActivity::Invent, vec![inventions]),
        when_at(&work, |work| work.activity == LabActivity::Teach, vec![teaching]),
        when_at(&work, |work| work.practice_roll().is_some(), vec![practice]),
    ]
}

fn scribes() -> Vec<Node> {
    let list = at!(house_rules.scribes);
    let scribe = |key, scribe: Lens<Scribe>, remove| {
        let own = scribe.clone();
        let dice = DiceField::new(
            ["scribe-dice", "book-quality"],
            "A die a season",
            at!(scribe => faces),
            move |document| {
                let (scribe, place) =
                    (own.get(document)?, document.house_rules.scribes.place_of(key)?);
                (!document.house_rules.is_supervised(place))
                    .then(|| scribe.roll(&document.house_rules, &document.rulings))
            },
        )
        .logged_as(Words::about(&scribe, |it| format!("{}'s book", it.name.or("A scribe"))));
        vec![
            field("scribe-name", "Name", at!(scribe => name)),
            field("scribe-intelligence", "Intelligence", at!(scribe => intelligence)),
            field("scribe-magic-theory", "Magic Theory", at!(scribe => magic_theory)),
            field("scribe-quality", "The book's quality", at!(scribe => quality)),
            field("scribe-seasons", "Seasons", at!(scribe => seasons)),
            dice.bare(),
            chips(vec![remove]),
        ]
    };
    vec![
        leadership(),
        hinted(
            "supervising",
            "The magus supervises",
            "He watches the first on the list; the rest roll.",
            at!(house_rules.supervising),
        ),
        each_keyed(&list, |scribe| scribe.name.or("a scribe"), scribe),
        chips(vec![add_to("Add a scribe", &list)]),
    ]
}
