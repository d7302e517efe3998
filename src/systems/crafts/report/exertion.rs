//! What exerting would bring this season, before any die is rolled.

use crate::{
    Document,
    dice::Odds,
    explain::{Wording, words::count},
    report::{Block, Figure, Section, View, chart},
    systems::crafts::{
        advice::exertion::{Risks, finish_within},
        rules::{Exertion, wondrous::Project},
    },
};

const SEASONS_LISTED: i32 = 4;
const TITLE: &str = "Should I exert myself?";

pub(crate) fn for_goods(document: &Document) -> Section {
    let shop = document.shop(Wording::Skipped);
    let goods = &document.goods;
    let grades: Vec<_> = (0..=10).map(|bonus| shop.grade_with_bonus(goods, bonus)).collect();
    let odds = goods.effort.exertion.bonus_odds();
    let better = odds.of(&|bonus| grades[bonus] > grades[0]);

    let mut section = Section::new(TITLE).shown_in(View::Improve);
    section.figure(
        Figure::new("improve-chance", "Chance of better quality", better)
            .note("allowing for a No Benefit result"),
    );
    section.blocks.push(chart(&grades.iter().map(ToString::to_string).collect::<Vec<_>>(), &odds));
    add_risks(&mut section, document, &goods.effort.exertion);
    section
}

pub(crate) fn for_wondrous(document: &Document, project: &Project) -> Section {
    let exertion = &document.wondrous.effort.exertion;
    let bonus = exertion.bonus_odds();
    let mut section = Section::new(TITLE).shown_in(View::Improve);
    let chance = finish_within(project, &bonus, 1, 1);
    section.figure(
        Figure::new("finish-chance", "Chance to finish this season", chance)
            .note("with exertion, allowing for a No Benefit result, which cancels the die"),
    );
    let risks = add_risks(&mut section, document, exertion);

    let row = |heading: String, cell: &dyn Fn(i32) -> String| {
        [heading].into_iter().chain((1..=3).map(cell)).collect()
    };
    let mut table =
        vec![row("Chance if you exert for up to".into(), &|exertions| count(exertions, "season"))];
    let with_best_dice =
        |seasons: &i32| finish_within(project, &Odds::certain(10), *seasons, 3).yes > 0.0;
    let soonest = (1..100).find(with_best_dice).unwrap_or(1);
    table.extend((soonest..soonest + SEASONS_LISTED).map(|seasons| {
        row(format!("Done in {}", count(seasons, "season")), &|most| {
            finish_within(project, &bonus, seasons, most).to_string()
        })
    }));
    for (name, risk) in [("A disaster", risks.disaster), ("Aging Points", risks.aging)] {
        table.push(row(name.into(), &|exertions| risk.at_least_once_in(exertions).to_string()));
    }
    section.blocks.push(Block::Table(table));
    let baseline = match project.seasons_at(project.usual_total, project.usual_total) {
        Some(seasons) => format!("Without exertion, the item takes {}.", count(seasons, "season")),
        None => "Without exertion, the item is never finished.".into(),
    };
    section.note(format!("{baseline} The chances of a disaster and of Aging Points assume exertion in all of the column's seasons, at the craftsman's present age."));
    section
}

fn add_risks(section: &mut Section, document: &Document, exertion: &Exertion) -> Risks {
    let aging = &document.craftsman.aging;
    let risks = Risks::of(exertion, aging);
    section.figure(Figure::new("disaster-chance", "Chance of disaster", risks.disaster));
    let note = format!(
        "at age {}, on a {} die",
        aging.age.get(),
        if aging.is_young() { "simple" } else { "stress" }
    );
    section.figure(
        Figure::new("aging-chance", "Chance of Aging Points", risks.aging)
            .note(note)
            .working(&aging.modifier(Wording::Written)),
    );
    risks
}

/// A headline's note, which must not pass off a supposed die as a thrown one.
pub(super) fn noting_supposed_die(note: &str, exertion: &Exertion) -> String {
    match exertion.supposition() {
        Some(die) => format!("{note}, if the exertion die shows {die}"),
        None => note.into(),
    }
}
