mod magi;
mod savers;
pub(crate) mod tools;

use super::rules::{Census, Covenant, Heads, Other, Payroll};
use crate::{
    Document, Page,
    explain::{Total, Wording},
    form::{
        tool::{Example, SeeAlso},
        *,
    },
    input::{Input, typing::Notation},
};

pub fn form(opening: &Document) -> Form {
    let covenant = at!(covenant);
    let mut people =
        vec![when_at(&covenant, |it| !it.remarks.is_empty(), vec![remarks(&covenant)])];
    if opening.covenant == Covenant::default() {
        let example = Example(
            "Enter a covenant below, or open the book's example.",
            "Open Semita Errabunda",
            "semita-errabunda",
        );
        let import = tool(SeeAlso("Import from Foundry", Page::Presets));
        people.extend([tool(example), chips(vec![import])]);
    }
    people.push(boxed("card", inhabitants(&covenant)));
    let newcomer = hinted(
        "newcomer-craft",
        "New craftsman's Craft",
        "The score of the craftsman you might hire. Include +2 if Puissant.",
        at!(covenant => newcomer_craft),
    );
    Form::of(vec![
        View::People.with(people),
        View::Sheet
            .with(vec![boxed("card", money_matters(&covenant))])
            .other_settings(rare_fields(&covenant))
            .below_results(vec![tool(tools::SheetExport)]),
        View::Hire
            .with(vec![boxed("card", vec![newcomer]), printed(tool(tools::Hires))])
            .below_results(vec![savers::magic(&covenant)])
            .folded_as("Hiring, and magic that saves"),
        View::Roster.alone().below_results(savers::roster(&covenant)),
        View::Magi
            .with(vec![magi::members(&covenant), magi::laboratories(&covenant)])
            .below_results(vec![tool(tools::Outfit)]),
        View::Book.with(vec![magi::book(&at!(covenant => book))]).folded_as("Making a book"),
        View::Why.alone(),
    ])
    .in_columns(&[&[View::People, View::Magi], &[View::Sheet, View::Why], &[View::Roster]])
}

fn remarks(covenant: &Lens<Covenant>) -> Node {
    let text = Words::about(covenant, |it| {
        it.remarks.iter().map(|remark| format!("• {}\n", remark.get())).collect()
    });
    let dismiss = action_at("Dismiss", covenant, |it| {
        it.remarks = Default::default();
        Ok(())
    });
    card("Notes from the Foundry import", vec![hint(text), chips(vec![dismiss])])
}

fn inhabitants(it: &Lens<Covenant>) -> Vec<Node> {
    let staff = |name, label, heads: Lens<Option<Heads>>, needed: fn(&Census) -> &Total| {
        let in_force = move |Document { covenant, .. }: &Document| {
            needed(&covenant.census(&Payroll::of(covenant), Wording::Skipped)).value()
        };
        hinted(name, label, "Leave empty to use the number needed.", heads.input())
            .when_empty(in_force)
    };
    vec![
        field("covenant-name", "Name", at!(it => name)),
        field("covenant-season", "Covenant's season", at!(it => season)),
        pair(
            hinted("magi", "Magi", Words::about(it, magi::counted_besides), at!(it => magi)),
            field("nobles", "Nobles", at!(it => nobles)),
        ),
        pair(
            field("companions", "Companions", at!(it => companions)),
            field("grogs", "Grogs", at!(it => grogs)),
        ),
        pair(
            field("specialists", "Specialists", at!(it => specialists)),
            field("scribes", "Scribes", at!(it => scribes)),
        ),
        pair(
            field("bookbinders", "Bookbinders", at!(it => bookbinders)),
            field("illuminators", "Illuminators", at!(it => illuminators)),
        ),
        pair(
            field("dependents", "Dependents", at!(it => dependents)),
            field("horses", "Horses", at!(it => horses)),
        ),
        hinted(
            "laborers",
            "Laborers",
            "They gather food, which saves on Provisions.",
            at!(it => laborers),
        ),
        pair(
            staff("servants", "Servants", at!(it => servants), |it| &it.servants_needed),
            staff("teamsters", "Teamsters", at!(it => teamsters), |it| &it.teamsters_needed),
        ),
        hint(
            "Enter craftsmen under Roster. Leave out children under five, and people who pay their own way or work at a source of income.",
        ),
    ]
}

fn pounds(
    name: &'static str,
    label: &'static str,
    hint: &'static str,
    sum: Lens<dyn Input>,
) -> Node {
    money(name, label, hint, Notation::Pounds, sum)
}

fn money_matters(it: &Lens<Covenant>) -> Vec<Node> {
    let arms = "1, 4 or 16 an item, by cost class. Partial armor ×2, full ×4.";
    vec![
        pounds("income", "Yearly income", "A typical source gives £100.", at!(it => income)),
        pounds("treasury", "Treasury", "", at!(it => treasury)),
        pounds("sundries", "Sundries", "", at!(it => sundries)),
        pounds("inflation", "Inflation", "", at!(it => inflation)),
        pounds("tithes", "Tithes", "", at!(it => tithes)),
        hinted("arms-points", "Weapon and armor points", arms, at!(it => arms_points)),
    ]
}

fn rare_fields(it: &Lens<Covenant>) -> Vec<Node> {
    let magus = Words::about(it, |it| {
        format!("Leave empty to use {}. A frugal magus counts as 3 or 2.", it.season.points().magus)
    });
    let companion = Words::about(it, |it| {
        format!(
            "Leave empty to use {}. A frugal companion counts as 2.",
            it.season.points().companion
        )
    });
    let living = vec![
        hinted("magus-points", "Points for a magus", magus, at!(it => magus_points))
            .when_empty(|it| it.covenant.season.points().magus),
        hinted(
            "companion-points",
            "Points for a companion",
            companion,
            at!(it => companion_points),
        )
        .when_empty(|it| it.covenant.season.points().companion),
        field("other-points", "Other inhabitant points", at!(it => other_points)),
        hinted(
            "laborer-limit",
            "Most that laborers can save",
            "as a percentage of the cost of Provisions",
            at!(it => laborer_limit),
        ),
    ];
    let pay = vec![
        field("wage-level", "Wages", at!(it => wages)),
        money(
            "soldiers-pay",
            "Soldiers' pay",
            "in pence a day, for all the soldiers together",
            Notation::Pence,
            at!(it => soldiers_pence),
        ),
    ];
    let boons = vec![
        hinted(
            "minor-boons",
            "Minor Boons",
            "How many, such as Edifice, Important Building or a keep.",
            at!(it => minor_boons),
        ),
        hinted(
            "major-boons",
            "Major Boons",
            "How many, such as Curtain Walls.",
            at!(it => major_boons),
        ),
    ];
    let other = |other: Lens<Other>, remove| {
        vec![
            field("other-note", "Description", at!(other => note)),
            field("other-category", "Category", at!(other => category)),
            pounds("other-cost", "Yearly cost", "", at!(other => cost)),
            pounds("other-saving", "Yearly saving", "", at!(other => saving)),
            chips(vec![remove]),
        ]
    };
    let others = at!(it => others);
    let others = vec![
        each(&others, |it| it.note.or("a cost or saving"), other),
        chips(vec![add_to("Add a cost or saving", &others)]),
    ];
    vec![
        group("Wages", "normal", pay),
        group("Building Boons", "none", boons),
        group("Frugal living", "no", living),
        group("Other costs and savings", "none", others),
    ]
}
