use std::sync::Arc;

use super::rules::Ritualist;
use crate::{
    Document,
    form::{
        magus::{self, arts::ArtsInUse, conditions, virtues},
        tool::{Example, RecordWork},
        *,
    },
    input::Input,
    systems::core::{Life, Work},
};

/// Chooses which of the saga's people the ritual is for.
pub struct ClientChoice;

const ARTS: ArtsInUse =
    ArtsInUse { primary: |_| Ritualist::effect().primary_arts(), others: |_| Vec::new() };

fn is_for_maker(document: &Document) -> bool {
    document.ritualist().is_for_maker()
}

pub fn form(opening: &Document) -> Form {
    let ritual = at!(longevity);
    let conditions = at!(ritual => conditions);
    let life = Lens::<Life>::new(|it| it.ritualist().life(), Document::subjects_life_mut);
    let example = Example(
        "Enter the magus's scores, or see the book's example.",
        "Open Darius's ritual",
        "darius-ritual",
    );
    let is_unlisted = |it: &Document| it.longevity.client.entry.get().is_empty();
    let client = vec![
        tool(ClientChoice),
        when(
            is_unlisted,
            vec![field("subject-name", "The subject's name", at!(ritual => client.name))],
        ),
    ];
    let design = vec![
        field("ritual-for", "The ritual is for", at!(ritual => subject))
            .runs(Document::choose_ritual_subject),
        when(|it| !is_for_maker(it), client),
        pair(
            field("age", "Age now", at!(life => aging.age)),
            field("extra-vis", "Extra pawns", at!(ritual => extra_vis)),
        ),
        field("vis-art", "Art of the vis", at!(ritual => vis_art)),
        hinted(
            "given-bonus",
            "Bonus of a ritual already made",
            "Leave empty to work out a new one.",
            at!(life => aging.ritual_bonus),
        ),
        chips(vec![
            conditions::in_focus(&conditions),
            field(
                "difficult-ritual",
                "The subject has Difficult Longevity Ritual",
                at!(life => difficult_ritual),
            ),
        ]),
    ];
    let mut first = Vec::from_iter((!opening.magus.is_entered()).then(|| tool(example)));
    first.push(boxed("card", design));
    let scores = magus::for_lab_total(
        ARTS,
        &conditions,
        Vec::new(),
        virtues::group_with(Vec::new(), ARTS.deficiencies()),
    );
    let question = vec![
        pair(
            field("target-age", "Age to reach", at!(ritual => target_age)),
            field("living-conditions", "Living Conditions", at!(life => aging.living_conditions)),
        ),
        chips(vec![inverted_tick(
            "ritual-renewed",
            "The ritual is repeated after each Crisis",
            at!(ritual => is_never_renewed),
        )]),
    ];
    Form::of(vec![
        View::Ritual
            .with(first)
            .other_settings(conditions::rare_groups(&conditions))
            .below_results(vec![tool(RecordWork(Work::Longevity))]),
        View::Life
            .with(vec![boxed("card", question), group("Health so far", "none", health(&life))]),
        View::Scores.with(scores),
        View::Why.alone(),
    ])
    .in_columns(&[&[View::Ritual], &[View::Scores], &[View::Life, View::Why]])
}

fn health(life: &Lens<Life>) -> Vec<Node> {
    let stamina = Lens::<dyn Input>::new(
        |it| if is_for_maker(it) { &it.magus.stamina } else { &it.longevity.client.stamina },
        |it| {
            if is_for_maker(it) { &mut it.magus.stamina } else { &mut it.longevity.client.stamina }
        },
    );
    let cord = Lens::<dyn Input>::new(
        |it| {
            if is_for_maker(it) {
                &it.magus.familiar.cords.bronze
            } else {
                &it.longevity.client.bronze_cord
            }
        },
        |it| {
            if is_for_maker(it) {
                &mut it.magus.familiar.cords.bronze
            } else {
                &mut it.longevity.client.bronze_cord
            }
        },
    );
    let own = vec![
        pair(field("stamina", "Stamina", stamina), field("bronze-cord", "Bronze cord", cord)),
        hinted(
            "aging-starts",
            "Aging starts at",
            "50 with Strong Faerie Blood",
            at!(life => starts),
        ),
        hinted(
            "survival-bonus",
            "Bonus to survive a Crisis",
            "such as +3 for Mild Aging",
            at!(life => survival_bonus),
        ),
    ];
    let is_listed =
        |it: &Document| !is_for_maker(it) && !it.longevity.client.entry.get().is_empty();
    vec![
        hinted(
            "aging-points",
            "Aging Points so far",
            "the total across all Characteristics",
            at!(life => aging.points),
        ),
        hinted(
            "aging-modifier",
            "Other aging modifier",
            "such as −1 for Faerie Blood",
            at!(life => aging.other),
        ),
        either(
            Arc::new(is_listed),
            hint("Stamina and any bronze cord are taken from the subject's own page."),
            boxed("", own),
        ),
    ]
}
