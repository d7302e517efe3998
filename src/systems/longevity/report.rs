use super::rules::{Lifespan, Ritual, Ritualist, Tables};
use crate::{
    Document,
    explain::{Shown, Warning, words::count},
    input::Int,
    report::{Block, Curve, Figure, Graph, Report, Request, Role, Section, Verdict, View},
};

/// The graph ends where this share of lives with the ritual has ended.
const NEARLY_ALL: f64 = 0.999;
const POINTS_ON_GRAPH: i32 = 60;
const MOST_EXTRA_PAWNS: i32 = 30;
const OFF_THE_ROLL: &str = "off each aging roll";

fn request(document: &Document) -> Request {
    let is_made = document.ritualist().life().aging.ritual_bonus.is_some();
    (!document.magus.has_arts() && !is_made)
        .then_some("Enter the magus's Creo and Corpus under Scores")
}

pub(crate) fn answer(document: &Document) -> Report {
    let ritualist = document.ritualist();
    let pawns = count(ritualist.vis_cost().value(), "pawn");
    let (answer, caption) = match ritualist.life().aging.ritual_bonus {
        Some(made) => (
            Figure::new("ritual-bonus", "Bonus to aging rolls", made.get())
                .with_words(OFF_THE_ROLL)
                .note("from the ritual that is already made"),
            format!("Repeating it after a Crisis takes {pawns}."),
        ),
        None => (
            Figure::of("ritual-bonus", &ritualist.new_bonus())
                .with_words(OFF_THE_ROLL)
                .note("from a new Longevity Ritual"),
            format!("It takes a season and {pawns} of vis."),
        ),
    };
    let verdict = Verdict {
        answer,
        total: Some(Figure::of("lab-total", &ritualist.lab_total())),
        gauge: Vec::new(),
        caption,
    };
    let mut warnings = ritualist.check();
    let shortfall = document
        .today
        .shortfall(&[ritualist.vis()])
        .filter(|_| request(document).is_none() && ritualist.life().aging.ritual_bonus.is_none());
    warnings.extend(shortfall.map(|text| Warning::new("vis-art", text)));
    Report { verdict: Some(verdict), sections: Vec::new(), warnings }.awaiting(request(document))
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let ritualist = document.ritualist();
    let mut tables = Tables::default();
    let with = ritualist.prospects(ritualist.bonus()).lifespan(&mut tables);
    let without = ritualist.prospects(0).lifespan(&mut tables);
    let sections = [
        Section::adding_up(&ritualist.lab_total()),
        vis(ritualist, &mut tables),
        life(ritualist, &with, &without),
        method(ritualist),
    ];
    sections.map(|section| section.awaiting(request(document))).into()
}

fn in_years(age: f64) -> Shown {
    let tenths = (age * 10.0).round() as i32;
    Shown::new(format!("{}.{}", tenths / 10, tenths % 10), f64::from(tenths) / 10.0)
}

fn vis(ritualist: Ritualist, tables: &mut Tables) -> Section {
    let mut section = Section::new("The vis").shown_in(View::Ritual);
    section.figure(Figure::of("vis-cost", &ritualist.vis_cost()).note("of Creo, Corpus or Vim"));
    section.figure(
        Figure::of("vis-limit", &ritualist.lab.vis_limit()).note("the most pawns for a new ritual"),
    );
    if ritualist.life().aging.ritual_bonus.is_some() {
        section.figure(
            Figure::of("new-bonus", &ritualist.new_bonus().continued_as("A new ritual's bonus"))
                .note("if the magus spends another season"),
        );
    }
    let rows = with_extra_vis(ritualist, tables);
    if !rows.is_empty() {
        section.table(&["Extra vis", "Pawns in all", "Bonus", "Average lifespan"], rows);
    }
    section
}

/// A row for each of the next three bonuses that extra vis could buy.
fn with_extra_vis(ritualist: Ritualist, tables: &mut Tables) -> Vec<Vec<String>> {
    let limit = ritualist.lab.vis_limit().value();
    let mut best = ritualist.new_bonus().value();
    let mut rows = Vec::new();
    for more in 1..=MOST_EXTRA_PAWNS {
        let extra = ritualist.ritual.extra_vis.get() + more;
        let ritual = Ritual { extra_vis: Int::clamped(extra), ..ritualist.ritual.clone() };
        let richer = Ritualist { ritual: &ritual, lab: ritualist.lab.without_working() };
        let bonus = richer.new_bonus().value();
        if bonus > best && rows.len() < 3 {
            best = bonus;
            let pawns = richer.vis_cost().value();
            let caveat = if pawns > limit { "\nnot allowed: too much vis" } else { "" };
            let age = in_years(richer.prospects(bonus).lifespan(tables).expectancy());
            rows.push(vec![
                format!("{}{caveat}", count(extra, "pawn")),
                pawns.to_string(),
                bonus.to_string(),
                age.text,
            ]);
        }
    }
    rows
}

fn life(ritualist: Ritualist, with: &Lifespan, without: &Lifespan) -> Section {
    let target = ritualist.ritual.target_age.get();
    let mut section = Section::new("How long a life").shown_in(View::Life);
    section.blocks.push(Block::Graph(graph(ritualist.life().aging.age.get(), with, without)));
    let names = [
        (with, ["life-expectancy", "median-age", "reach-chance"], "with the ritual"),
        (
            without,
            ["life-expectancy-without", "median-age-without", "reach-chance-without"],
            "without the ritual",
        ),
    ];
    for (lifespan, [mean, median, reach], note) in names {
        section.figure(Figure::new(
            mean,
            &format!("Average age at death, {note}"),
            in_years(lifespan.expectancy()),
        ));
        section.figure(Figure::new(
            median,
            &format!("Median age at death, {note}"),
            lifespan.age_by_which(0.5),
        ));
        section.figure(Figure::new(
            reach,
            &format!("Chance to reach {target}, {note}"),
            lifespan.chance_to_reach(target),
        ));
    }
    section.note(
        "This leaves out Twilight (the ritual gives a Warping Point a year), violence, doctors, healing spells, \
         strenuous activity at Decrepitude 4, better rituals later, and any lack of vis. It also holds Stamina fixed.",
    );
    section
}

fn graph(age: i32, with: &Lifespan, without: &Lifespan) -> Graph {
    let last = (with.age_by_which(NEARLY_ALL) + 1 - age).max(1);
    let times = (0..last).step_by(1 + (last / POINTS_ON_GRAPH) as usize).chain([last]);
    let curve = |lifespan: &Lifespan| {
        times.clone().map(|time| (time, lifespan.chance_to_reach(age + time).percent())).collect()
    };
    Graph {
        label: "Chance of being alive, with the ritual".into(),
        points: curve(with),
        other: Some(Curve {
            label: "the chance without the ritual".into(),
            points: curve(without),
        }),
        marks: Vec::new(),
        last,
        span: [age, age + last].map(|age| format!("Age {age}")),
    }
}

fn method(ritualist: Ritualist) -> Section {
    let prospects = ritualist.prospects(ritualist.bonus());
    let mut section = Section::new("The aging roll").with_role(Role::Working);
    section.figure(
        Figure::of("aging-roll-modifier", &prospects.modifier)
            .note("Living Conditions and the like; age and the ritual count too"),
    );
    section.note(format!(
        "The odds are worked out exactly, for each year's aging roll from age {} (Core rules, Aging). \
         A working ritual carries its subject through a Crisis. Decrepitude 5 ends a life, with a ritual or without.",
        prospects.first_age
    ));
    section
}
