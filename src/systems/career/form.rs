use super::rules::{Ambition, Career, Pastime, Plan};
use crate::{
    Document, Page,
    form::{
        tool::{Example, Onward},
        *,
    },
    input::{Int, Refusal, typing::Notation},
};

/// The names of a plan's fields.
type Names = [&'static str; 7];

const FIRST: Names = [
    "plan-seasons",
    "plan-pastime",
    "plan-trainer",
    "plan-invested",
    "plan-improves",
    "plan-rises",
    "plan-learns",
];
const OTHER: Names = [
    "other-seasons",
    "other-pastime",
    "other-trainer",
    "other-invested",
    "other-improves",
    "other-rises",
    "other-learns",
];

pub fn form(opening: &Document) -> Form {
    let career = at!(career);
    let example = Example(
        "This page forecasts the career of the craftsman on the Workshop page. Enter one there, or see an example.",
        "Open a journeyman's career",
        "journeymans-career",
    );
    let mut first =
        Vec::from_iter((opening.craftsman == Default::default()).then(|| tool(example)));
    let backing = vec![
        chips(vec![
            field("sponsor", "Sponsored by a master", at!(career => sponsor)),
            field("vote", "The senior masters agree", at!(career => vote)),
        ]),
        warnings("mastership"),
    ];
    let ambition = vec![
        field("ambition", "Goal", at!(career => ambition)),
        field("age", "Age today", at!(craftsman.aging.age)),
        when(|it| it.career.seeks_mastership() && !it.craftsman.rank.is_master(), backing),
        warnings("forecast"),
    ];
    first.extend([
        boxed("card", ambition),
        card("An ordinary year", plan(&at!(career => plan), FIRST)),
    ]);
    let compare = action("Compare with another plan", |document| {
        let income = document.craftsman.income_band().unwrap_or_default().yearly_pounds();
        let Career { plan, other_plan, compares, .. } = &mut document.career;
        if *other_plan == Plan::default() {
            *other_plan = Plan {
                invested: Int::clamped(if plan.invested.get() > 0 { 0 } else { income }),
                ..plan.clone()
            };
        }
        *compares = true;
        Ok(())
    });
    let stop = action_at("Stop comparing", &career, |career| {
        career.compares = false;
        Ok(())
    });
    let other = card(
        "The second plan",
        [plan(&at!(career => other_plan), OTHER), vec![chips(vec![stop])]].concat(),
    );
    Form::of(vec![
        View::Plan
            .with(first)
            .other_settings(rare(&career))
            .below_results(vec![trial(|it| it.try_plan(|it| &it.career.plan))]),
        View::Compare
            .with(vec![either(
                std::sync::Arc::new(|it| it.career.compares),
                other,
                boxed("card", vec![chips(vec![compare])]),
            )])
            .below_results(vec![when_at(
                &career,
                |it| it.compares,
                vec![trial(|it| it.try_plan(|it| &it.career.other_plan))],
            )]),
        View::Years.alone(),
        View::Why.alone(),
    ])
}

fn plan(plan: &Lens<Plan>, names: Names) -> Vec<Node> {
    let [seasons, pastime, trainer, invested, improves, rises, learns] = names;
    let trainer = field(trainer, "The trainer's score", at!(plan => trainer));
    vec![
        hinted(
            seasons,
            "Seasons of work a year",
            "Empty is 3 if Poor, 2 if Average, 1 if Wealthy.",
            at!(plan => seasons),
        )
        .when_empty(|it| it.craftsman.wealth.working_seasons() as i32),
        field(pastime, "Free seasons are spent", at!(plan => pastime)),
        when_at(plan, |plan| plan.pastime == Pastime::Training, vec![trainer]),
        money(
            invested,
            "Investment",
            "Pounds a year, which buy Labor Points.",
            Notation::Pounds,
            at!(plan => invested),
        ),
        chips(vec![
            inverted_tick(learns, "Experience goes to the Craft", at!(plan => learns_other)),
            inverted_tick(rises, "Spends Labor Points on wealth", at!(plan => keeps_means)),
            field(improves, "Improves the workshop", at!(plan => improves)),
        ]),
    ]
}

fn trial(edit: fn(&mut Document) -> Result<String, Refusal>) -> Node {
    let offer = hint("Try this plan in the ledger. Put back undoes it.");
    boxed(
        "card",
        vec![boxed("row", vec![offer, tool(Onward { label: "Try", edit, page: Page::Ledger })])],
    )
}

fn rare(career: &Lens<Career>) -> Vec<Node> {
    let fee = Words::live(|it| {
        let usual = Career { fee: None, ..it.career.clone() }.fee_for(&it.craftsman);
        format!("Leave empty to use a year's income, £{usual}.")
    });
    let seek = action_at("Plan to become a guild master", career, |career| {
        career.sponsor = true;
        career.vote = true;
        Ok(())
    });
    let workshop = field("new-workshop", "Cost class of its goods", at!(career => workshop));
    let guild = vec![
        when_at(
            career,
            |it| it.ambition != Ambition::Master && !it.seeks_mastership(),
            vec![chips(vec![seek])],
        ),
        money("guild-fee", "Fee to become a master", fee, Notation::Pounds, at!(career => fee))
            .when_empty(|it| it.career.fee_for(&it.craftsman)),
        money(
            "guild-dues",
            "Yearly dues",
            "City & Guild gives no amount.",
            Notation::Pounds,
            at!(career => dues),
        ),
        chips(vec![field("has-workshop", "Already has a workshop", at!(career => has_workshop))]),
        when_at(career, |it| !it.has_workshop, vec![workshop.when_blank("Same as current goods")]),
    ];
    vec![
        group("The guild", "", guild),
        group(
            "How far ahead",
            "60 years",
            vec![field("forecast-years", "Years to forecast", at!(career => years))],
        ),
    ]
}
