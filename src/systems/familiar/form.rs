use std::sync::Arc;

use super::rules::{Bond, BondPower};
use crate::{
    Document,
    explain::words::count,
    form::{
        magus::{self, arts::ArtsInUse, conditions, virtues},
        tool::{Example, RecordWork},
        *,
    },
    systems::core::Work,
};

const ARTS: ArtsInUse = ArtsInUse {
    primary: |document| document.familiar.effect().primary_arts(),
    others: |document| {
        document.familiar.powers.iter().flat_map(|power| power.effect().primary_arts()).collect()
    },
};

fn is_bound(document: &Document) -> bool {
    document.magus.familiar.is_bound
}

pub fn form(opening: &Document) -> Form {
    let bond = at!(familiar);
    let conditions = at!(bond => conditions);
    let example = Example(
        "Describe the animal below, or see an example.",
        "Open Mari's familiar",
        "mari-familiar",
    );
    let mut first = Vec::from_iter((!opening.magus.is_entered()).then(|| tool(example)));
    first.extend([
        boxed("card", animal(&bond)),
        when(is_bound, vec![group("The bound familiar", "", bound())]),
    ]);
    let saving = vec![
        hinted(
            "held-total",
            "Hold the Lab Total at",
            "A lower total costs less vis, and buys weaker cords.",
            at!(bond => held_total),
        )
        .when_empty(|it| it.binder().lab_total().value()),
        hinted(
            "vis-already-spent",
            "Pawns already spent on the cords",
            "Strengthening costs only the rest.",
            at!(bond => vis_spent),
        ),
    ];
    let rare =
        [vec![group("Saving vis", "", saving)], conditions::rare_groups(&conditions)].concat();
    let heartbeast = field("heartbeast", "Heartbeast", at!(magus.virtues.heartbeast));
    let scores = magus::for_lab_total(
        ARTS,
        &conditions,
        Vec::new(),
        virtues::group_with(vec![heartbeast], ARTS.deficiencies()),
    );
    let can_empower = |it: &Document| is_bound(it) && it.next_bond_power().is_some();
    Form::of(vec![
        View::Bond.with(first).other_settings(rare).below_results(vec![when(
            |it| it.binder().has_cords_to_forge(),
            vec![tool(RecordWork(Work::Binding))],
        )]),
        View::Powers
            .with(vec![card("Powers in the bond", powers(&bond))])
            .below_results(vec![when(can_empower, vec![tool(RecordWork(Work::Empowering))])]),
        View::Scores.with(scores),
        View::Why.alone(),
    ])
    .in_columns(&[&[View::Bond], &[View::Scores], &[View::Powers, View::Why]])
}

fn animal(bond: &Lens<Bond>) -> Vec<Node> {
    vec![
        field("familiar-name", "The familiar's name", at!(magus.familiar.name)),
        pair(
            field("familiar-might", "Magic Might", at!(bond => might)),
            field("familiar-size", "Size", at!(bond => size)),
        ),
        pair(
            field("technique", "Technique", at!(bond => technique)),
            field("form", "Form", at!(bond => form)),
        ),
        hinted(
            "golden-cord",
            "Golden cord",
            "removes magical botch dice",
            at!(bond => cords.golden),
        ),
        hinted(
            "silver-cord",
            "Silver cord",
            "Personality rolls and mental influence",
            at!(bond => cords.silver),
        ),
        hinted("bronze-cord", "Bronze cord", "Soak, healing and aging", at!(bond => cords.bronze)),
        warnings("cords"),
        chips(vec![
            field("familiar-bound", "Already bound", at!(magus.familiar.is_bound))
                .runs(Document::set_bound),
            conditions::in_focus(&at!(bond => conditions)),
        ]),
    ]
}

fn bound() -> Vec<Node> {
    let familiar = at!(magus.familiar);
    vec![
        hint("With Magic Theory, it adds Intelligence + Magic Theory to every Lab Total."),
        pair(
            field("familiar-intelligence", "Its Intelligence", at!(familiar => intelligence)),
            field("familiar-theory", "Its Magic Theory", at!(familiar => magic_theory)),
        ),
        field("forged-golden-cord", "Golden cord now", at!(familiar => cords.golden)),
        field("forged-silver-cord", "Silver cord now", at!(familiar => cords.silver)),
        field("forged-bronze-cord", "Bronze cord now", at!(familiar => cords.bronze)),
    ]
}

fn powers(bond: &Lens<Bond>) -> Vec<Node> {
    let row = |power: Lens<BondPower>, remove| {
        let design = vec![
            pair(
                field("power-technique", "Technique", at!(power => technique)),
                field("power-form", "Form", at!(power => form)),
            ),
            hinted(
                "power-level",
                "Level",
                "including the levels for uses a day",
                at!(power => level),
            ),
        ];
        let lens = power.clone();
        let is_begun = move |it: &Document| {
            lens.get(it).is_some_and(|power| it.power_standing(power).is_begun())
        };
        let lens = power.clone();
        let state = Words::live(move |it| {
            let Some(power) = lens.get(it) else { return String::new() };
            let standing = it.power_standing(power);
            let state = if standing.is_finished() { "finished in" } else { "begun, with" };
            format!(
                "{} {} {}: {state} {}.",
                power.technique,
                power.form,
                power.level.get(),
                count(standing.seasons, "recorded season")
            )
        });
        vec![
            field("power-name", "Power", at!(power => name)),
            either(Arc::new(is_begun), hint(state), boxed("", design)),
            chips(vec![remove]),
        ]
    };
    vec![
        hint(
            "A power affects only the magus and the familiar, who always count as touching. The familiar must be bound first.",
        ),
        each(&at!(bond => powers), BondPower::display_name, row),
        chips(vec![action("Add a power", Document::add_bond_power)]),
    ]
}
