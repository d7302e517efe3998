mod casting;
mod laboratory;
mod own;
mod scribes;
mod season;

use super::{
    presets::presets,
    rules::{OtherModifier, Saga, Topic},
};
use crate::{
    Document, Page, Preset,
    form::{modifiers::to_total, *},
    input::Choice,
};

const ORIGIN: &str = "Unofficial house rules from another troupe's saga, for Ars Magica, 4th edition. The author is unknown.";

pub fn form(opening: &Document) -> Form {
    let heading = vec![
        hint(ORIGIN),
        hint(Words::about(&at!(house_rules), |saga| saga.note.get().into())),
        field("topic", "Topic", at!(house_rules.topic)),
    ];
    let mut fields = vec![card(Page::HouseRules.label(), heading)];
    fields.extend(by_choice(|document| document.house_rules.topic, topic_card));
    let note = group("Note", "", vec![field("note", "Note", at!(house_rules.note))]);
    Form::of(vec![
        View::SetUp
            .with(fields)
            .other_settings(vec![note])
            .below_results(vec![example_buttons(opening), tool(DiceLog)]),
        View::Why.alone(),
    ])
}

/// The examples come last, so that on a phone the chosen topic's fields are in sight.
fn example_buttons(opening: &Document) -> Node {
    let example = |Preset { title, document: example, .. }| {
        let example = example.house_rules;
        let notice = "The example has replaced what was entered for its topic. The other topics are unchanged.";
        examples::button(title, notice, move |document| {
            document.house_rules.replace_topic(example.topic, &example);
        })
    };
    let mut buttons: Vec<_> = presets().into_iter().map(example).collect();
    buttons.extend([
        examples::button("Clear this topic", "This topic is cleared.", |document| {
            let saga = &mut document.house_rules;
            saga.replace_topic(saga.topic, &Saga::default());
        }),
        examples::button("Clear all topics", "All topics and the note are cleared.", |document| {
            document.house_rules = Saga::default();
        }),
    ]);
    if opening.house_rules == Saga::default() {
        card("Examples", vec![chips(buttons)])
    } else {
        examples::offer(false, buttons)
    }
}

fn topic_card(topic: Topic) -> Vec<Node> {
    let fields = match topic {
        Topic::Servant => servant(),
        Topic::Shapechange => shapechange(),
        Topic::Mastery => casting::mastery(),
        Topic::Confidence => casting::confidence(),
        Topic::Assistants => laboratory::assisted_work(),
        Topic::Vis => laboratory::vis_extraction(),
        Topic::Season => season::fields(),
        Topic::Scribes => scribes::fields(),
        Topic::Laborers => laborers(),
        Topic::Architects => architects(),
        Topic::AdvancedMagi => advanced_magi(),
    };
    vec![card(topic.label(), [vec![hint(description(topic))], fields].concat())]
}

#[rustfmt::skip]
fn description(topic: Topic) -> &'static str {
    match topic {
        Topic::Servant => "A level 50 Creo Corpus spell with a Mentem requisite creates a humanoid servant. The caster's Finesse decides its Cunning score, and so which orders it can follow.",
        Topic::Shapechange => "Which Form a spell needs as a requisite to turn someone into an animal or an element.",
        Topic::Mastery => "A mastered spell can be cast together with others, cast alone with no risk of a botch, or fast cast early in the round.",
        Topic::Confidence => "Spend a Confidence point before a stress roll, and a first 0 is rolled again. Only a second 0 calls for botch dice.",
        Topic::Assistants => "Each assistant adds Intelligence + Magic Theory to the magus's Lab Total. An assistant always adds at least 1.",
        Topic::Vis => "A season of extraction gives 1 pawn of Vim vis for every 5 points of the Creo Vim Lab Total. No other kind of vis can be extracted.",
        Topic::Season => "Besides its usual result, a season's activity may earn experience in Magic Theory, or a practice roll: the 4th edition's roll for experience in an Ability.",
        Topic::Scribes => "A scribe who is not a magus must reach 6 with Intelligence + Magic Theory + a die each season, or the book loses 9 quality. This covers writing, copying and glossing.",
        Topic::Laborers => "Craft: Laborer is the one skill of semi-skilled building work. It helps with carrying loads, and with fatigue at work.",
        Topic::Architects => "Craft: Architect designs any large work in the styles of the day. The styles of the ancient world also need Artes Liberales 3.",
        Topic::AdvancedMagi => "A magus who joins the saga some years after the Gauntlet gains experience for each of those years.",
    }
}

fn other_modifier(label: &'static str, modifier: Lens<OtherModifier>) -> Node {
    let fields = to_total(label, at!(modifier => amount), at!(modifier => note));
    group("Other modifier", "none", fields)
}

fn servant() -> Vec<Node> {
    let finesse = own::number(at!(house_rules.servant_finesse), at!(house_rules.finesse));
    vec![
        field("finesse", "The caster's Finesse", finesse.input()),
        other_modifier("Added to Cunning", at!(house_rules.modifiers.cunning)),
    ]
}

fn shapechange() -> Vec<Node> {
    vec![
        field("shape", "New shape", at!(house_rules.shape)),
        hinted(
            "supernatural-shape",
            "The shape has supernatural powers",
            "A creature such as a dragon may need more requisites, as the storyguide decides.",
            at!(house_rules.supernatural_shape),
        ),
    ]
}

fn laborers() -> Vec<Node> {
    let builder = at!(house_rules.builder);
    let other_crafts = vec![
        hint(
            "These house rules also have four smith skills and four clothing skills, each learned separately. \
            Their names are missing from the source, and no result here uses them.",
        ),
        field("other-crafts", "Your saga's skills", at!(builder => other_crafts)),
    ];
    vec![
        field("strength", "Strength", at!(builder => strength)),
        field("laborer", "Craft: Laborer", at!(builder => laborer)),
        group("Smith and clothing skills", "", other_crafts),
    ]
}

fn architects() -> Vec<Node> {
    let builder = at!(house_rules.builder);
    vec![
        field("style", "Style of building", at!(builder => style)),
        field("artes-liberales", "Artes Liberales", at!(builder => artes_liberales)),
    ]
}

fn advanced_magi() -> Vec<Node> {
    let magus = at!(house_rules.advanced);
    vec![
        field("years", "Years since the Gauntlet", at!(magus => years)),
        hint(
            "The yearly gains in Arts and spells, and the rate for trading between them, are \
            missing from the source. Enter your saga's figures.",
        ),
        field(
            "art-experience-a-year",
            "Art experience a year",
            at!(magus => art_experience_a_year),
        ),
        field("spell-levels-a-year", "Spell levels a year", at!(magus => spell_levels_a_year)),
        hinted(
            "exchange-rate",
            "Spell levels in a trade",
            "The rate of exchange: this many spell levels are worth the Art experience below.",
            at!(magus => exchange_rate),
        )
        .per(at!(magus => exchange_experience)),
        field(
            "exchange-experience",
            "Art experience in a trade",
            at!(magus => exchange_experience),
        ),
        hinted(
            "traded",
            "Art experience traded for spells",
            "Over all the years. A negative number trades spells for Arts.",
            at!(magus => traded),
        ),
    ]
}
