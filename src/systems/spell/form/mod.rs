mod casting;

use std::sync::Arc;

use super::rules::{Method, Spell};
use crate::{
    Document,
    form::{
        design_line::{CopyText, design_line},
        effects,
        magus::{self, arts::ArtsInUse, conditions, experiment, scores, similar, virtues},
        tool::{Example, RecordWork},
        *,
    },
    systems::core::{Duration, Technique, Work},
};

/// Finds a guideline or a core spell from everyday words.
pub struct SpellFinder;

/// The magus's spells, each a tap away.
pub struct SpellList;

const ARTS: ArtsInUse = ArtsInUse {
    primary: |document| document.spell.shown.effect.primary_arts(),
    others: |document| document.spell.shown.effect.arts_with_requisites().concat(),
};

pub fn form(opening: &Document) -> Form {
    let spell = at!(spell.shown);
    let conditions = at!(spell => conditions);
    let example = Example(
        "Describe a spell below, or see the book's example.",
        "Open Carolus's spell",
        "carolus-grip",
    );
    let is_first_visit = !opening.spell.shown.is_entered() && !opening.magus.is_entered();
    let mut first = Vec::from_iter(is_first_visit.then(|| tool(example)));
    first.extend([
        boxed("card", search(&spell)),
        printed(tool(SpellList)),
        boxed("card", design(&spell)),
    ]);

    let requisites = [
        effects::requisites(&at!(spell => effect)),
        vec![hint("Enter a requisite's score under Scores.")],
    ];
    let mut rare = vec![group("Requisites and extra levels", "none", requisites.concat())];
    rare.extend(conditions::rare_groups(&conditions));

    let own_scores = vec![
        pair(scores::stamina(), scores::penetration()),
        pair(scores::artes_liberales(), scores::philosophiae()),
    ];
    let mut scores = magus::for_lab_total(
        ARTS,
        &conditions,
        own_scores,
        virtues::group_with(Vec::new(), ARTS.deficiencies()),
    );
    scores.insert(1, virtues::for_casting());

    let experiment = experiment::fields(&at!(spell => next_season), |it| {
        it.inventor_of(&it.spell.shown).next_chart()
    });
    Form::of(vec![
        View::Design.with(first).other_settings(rare),
        View::Cast
            .with(vec![casting::circumstances()])
            .below_results(casting::dice_and_details(&spell)),
        View::Invent
            .with(vec![boxed("card", inventing(&spell))])
            .below_results(vec![when(is_unknown, vec![tool(RecordWork(Work::Inventing))])]),
        View::Risk.with(vec![boxed("card", experiment)]).folded_as("Experimentation"),
        View::Scores.with(scores),
        View::Why.alone(),
    ])
    .in_columns(&[&[View::Design, View::Scores], &[View::Cast, View::Why], &[View::Invent]])
}

fn is_unknown(document: &Document) -> bool {
    document.spell.shown.is_entered() && !document.knows(&document.spell.shown)
}

/// The finder, and the two questions that a guideline leaves open.
fn search(spell: &Lens<Spell>) -> Vec<Node> {
    let effect = at!(spell => effect);
    let whom = field("affects", "Whom or what does it reach?", at!(effect => range)).laid_out(&[
        ("personal", "The caster"),
        ("touch", "By touch"),
        ("voice", "Within earshot"),
        ("sight", "In sight"),
    ]);
    let is_open = |it: &Document| {
        let spell = &it.spell.shown;
        !spell.effect.guideline.get().is_empty() && !spell.is_from_book && !it.knows(spell)
    };
    vec![tool(SpellFinder), when(is_open, vec![whom, effects::how_long(&effect)])]
}

fn keeping(document: &Document) -> String {
    let spell = &document.spell.shown;
    let text = if document.is_listed(spell) {
        "It is in the magus's list."
    } else if spell.is_from_book {
        "To keep it in the list, tick “The magus knows it”."
    } else {
        "A spell that you name stays in the magus's list."
    };
    text.into()
}

fn design(spell: &Lens<Spell>) -> Vec<Node> {
    let effect = at!(spell => effect);
    let formula = vec![
        hint("For a guideline such as “Might up to the level + 2 magnitudes”, enter 2."),
        pair(
            field("general-magnitudes", "Magnitudes", at!(spell => strength.magnitudes)),
            field("general-scale", "Multiplied by", at!(spell => strength.scale)),
        ),
    ];
    let general = vec![
        field("general-level", "Level of this General spell", at!(spell => general_level)),
        folded("The guideline's formula", formula),
    ];
    let base =
        hinted("base-level", "Base level", "of the spell guideline", at!(effect => base_level));
    let is_invented = |it: &Document| it.spell_standing(&it.spell.shown).is_finished();
    let is_momentary_creo = |it: &Spell| {
        (it.effect.technique, it.effect.duration) == (Technique::Creo, Duration::Momentary)
            && it.is_entered()
            && !it.is_ritual()
    };
    let remove =
        announced("Remove from the list", Some("removing a spell"), Document::remove_spell);
    vec![
        full_width(
            hinted("spell-name", "Spell's name", Words::live(keeping), at!(spell => name))
                .runs(Document::name_spell),
        ),
        effects::arts(&effect),
        pair(
            field("range", "Range", at!(effect => range)),
            field("duration", "Duration", at!(effect => duration)),
        ),
        field("target", "Target", at!(effect => target)),
        effects::meanings(&effect),
        either(Arc::new(|it| it.spell.shown.is_general), boxed("", general), base),
        hinted(
            "extra-steps",
            "Extra magnitudes",
            "such as for size or metal",
            at!(effect => extra_steps),
        ),
        when_at(
            spell,
            is_momentary_creo,
            vec![hint("If what it creates or heals is to last, tick Ritual.")],
        ),
        chips(vec![
            field("major-effect", "Ritual", at!(spell => major_effect)),
            field("general", "General level", at!(spell => is_general)),
            conditions::in_focus(&at!(spell => conditions)),
            when(
                move |it| !is_invented(it),
                vec![field("known", "The magus knows it", at!(spell => is_known))],
            ),
        ]),
        design_line(|it| it.spell.shown.design_line(), Document::paste_spell),
        chips(vec![
            tool(CopyText("Copy the line", |it| it.spell.shown.design_line())),
            when_at(spell, Spell::is_entered, vec![action("New spell", Document::begin_spell)]),
            when(|it| it.is_listed(&it.spell.shown), vec![remove]),
        ]),
    ]
}

fn inventing(spell: &Lens<Spell>) -> Vec<Node> {
    let incomprehensible = field(
        "teacher-incomprehensible",
        "The teacher is Incomprehensible",
        at!(spell => is_teacher_incomprehensible),
    );
    let similar = at!(spell => similar_spell_level);
    vec![
        similar::level(&similar),
        similar::offers(similar, |it| {
            it.similar_spells(&it.spell.shown.effect, Some(it.spell.shown.number))
        }),
        field("lab-text", "Laboratory Text", at!(spell => text)),
        hinted(
            "teacher-total",
            "A teacher's Lab Total",
            "Leave empty without a teacher.",
            at!(spell => teacher_total),
        ),
        when_at(spell, |it| it.method() == Method::Teacher, vec![chips(vec![incomprehensible])]),
        hinted(
            "days-missed",
            "Days missed",
            "away from the laboratory next season",
            at!(spell => next_season.days_missed),
        ),
        hinted(
            "shares-season",
            "One of several in a season",
            "Tick this on each spell that is to be learned in the same season.",
            at!(spell => shares_season),
        ),
        warnings("sharing"),
    ]
}
