use crate::{
    Document,
    explain::{Shown, Total, Wording},
    report::{Figure, Report, Section, Verdict, View},
    systems::{
        covenant::rules::{Lab, POUND, in_coins},
        enchantment::rules::Laboratory,
    },
};

pub(crate) fn answer(document: &Document) -> Report {
    let laboratory = &document.enchantment.laboratory;
    let bonus = laboratory.bonus();
    let in_accounts = Lab {
        owner: laboratory.name.clone(),
        upkeep: laboratory.upkeep,
        usage: laboratory.usage,
        ..Lab::default()
    };
    let mut cost = Total::in_parts("Yearly cost in pounds", POUND, Wording::Written);
    in_accounts.add_cost(&mut cost);

    let verdict = Verdict {
        answer: Figure::modifier("lab-bonus", &bonus)
            .note("with the aura, this is added to every Lab Total"),
        total: None,
        gauge: Vec::new(),
        caption: format!("Costs {} a year.", in_coins(cost.value())),
    };
    let sections = vec![adding_up(&bonus), accounts(&in_accounts, &cost)];
    let request = (*laboratory == Laboratory::default())
        .then_some("Enter the laboratory's aura and General Quality");
    Report { verdict: Some(verdict), sections, warnings: Vec::new() }.awaiting(request)
}

fn adding_up(bonus: &Total) -> Section {
    let mut section = Section::adding_up(bonus);
    section.note("Specializations and Superior Tools help only with some work, so they are not counted here.");
    section
}

fn accounts(lab: &Lab, cost: &Total) -> Section {
    let mut section = Section::new("In a covenant's accounts").shown_in(View::Laboratory);
    let points =
        Figure::new("lab-points", "Laboratory points", Shown::fraction(lab.half_points(), 2));
    section.figure(points.note(lab.describe_points()));
    section.figure(Figure::of("lab-cost", cost));
    section
}
