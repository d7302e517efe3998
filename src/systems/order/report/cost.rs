//! Compares making what is left of the order with buying it and conjuring it.

use std::ops::Add;

use crate::{
    Document,
    dice::Chance,
    explain::words::{count, joined},
    input::Int,
    report::{Figure, Section, View},
    systems::{
        common::{money::Money, quality::Quality},
        craft_magic::rules::{Conjuring, Fate},
        crafts::rules::catalogue::Price,
        order::rules::{Line, Schedule},
    },
};

/// The Finesse Ease Factor and the chance of making the whole line with one Rego spell.
fn conjured(line: &Line, document: &Document) -> (i32, Chance) {
    let work = Conjuring {
        goods: line.goods.kind(),
        count: Int::clamped(line.left()),
        aim: line.quality,
        aimed_bonus: line.bonus,
        ..Conjuring::default()
    };
    let casting = work.by(&document.magus, &document.rulings);
    let attempt = casting.attempt();
    let aim = casting.aim();
    let chance = attempt.roll.odds().of(&|outcome| attempt.fates[outcome] >= Fate::Made(aim));
    (casting.ease_factor(aim).value(), chance)
}

/// One line's figures. Sums are in farthings.
struct Costing<'a> {
    line: &'a Line,
    price: Option<Price>,
    /// The line's worth at the quality that its makers reach. `None` if nobody makes it.
    worth: Option<i64>,
    to_buy: i64,
    ease_factor: i32,
    chance: Chance,
}

impl<'a> Costing<'a> {
    fn of(plan: &Schedule, index: usize, line: &'a Line, document: &Document) -> Self {
        let price = line.goods.price();
        let each = price.as_ref().map_or(Money(0), |price| price.each);
        let sum = |count: i32, quality: Quality| {
            each.percent(quality.price_percent()).0 * i64::from(count)
        };
        let jobs = plan.jobs.iter().flatten().filter(|job| job.line_index == index);
        let worths =
            jobs.map(|job| sum(job.count, job.outcome.grade.quality().unwrap_or_default()));
        let (ease_factor, chance) = conjured(line, document);
        let to_buy = sum(line.left(), line.quality);
        Self { line, price, worth: worths.reduce(Add::add), to_buy, ease_factor, chance }
    }

    fn row(&self, has_magus: bool) -> Vec<String> {
        let source =
            self.price.as_ref().map(|price| format!("{} each, {}", price.each, price.source));
        let source = source.unwrap_or("no price".into());
        let mut row = vec![
            format!(
                "{}\n{source}. By magic: Finesse Ease Factor {}",
                self.line.description(),
                self.ease_factor
            ),
            self.worth.map_or("not made".into(), |worth| Money(worth).to_string()),
            Money(self.to_buy).to_string(),
        ];
        row.extend(has_magus.then(|| self.chance.to_string()));
        row
    }
}

pub(super) fn section(plan: &Schedule, document: &Document) -> Option<Section> {
    let lines = plan.order.lines.iter().enumerate().filter(|(_, line)| line.left() > 0);
    let lines: Vec<_> =
        lines.map(|(index, line)| Costing::of(plan, index, line, document)).collect();
    if lines.is_empty() {
        return None;
    }
    let has_magus = document.magus.is_entered();
    let mut section = Section::new("Make it, buy it or conjure it").shown_in(View::Cost);
    add_prices(
        &mut section,
        &lines,
        plan.order.lines.iter().any(|line| line.made_in_all() > 0 || line.bought),
    );
    section.figure(conjuring(&lines, has_magus));
    let mut headings = vec!["Goods", "Value made", "To buy"];
    headings.extend(has_magus.then_some("By magic"));
    section.table(&headings, lines.iter().map(|line| line.row(has_magus)).collect());
    Some(section)
}

fn add_prices(section: &mut Section, lines: &[Costing], is_begun: bool) {
    let made: Vec<_> = lines.iter().filter(|line| line.worth.is_some()).collect();
    let worth = Money(made.iter().filter_map(|line| line.worth).sum());
    let quality_note = "at the quality that the makers reach";
    if made.is_empty() {
        section.figure(Figure::words("order-worth", "Value made", "Nothing is made"));
    } else if made.len() == lines.len() {
        section.figure(Figure::money("order-worth", "Value made", worth).note(quality_note));
    } else {
        let label = format!("Value of the {} made here", count(made.len() as i32, "line"));
        section.figure(Figure::money("order-worth", &label, worth).note(quality_note));
        let to_buy = Money(made.iter().map(|line| line.to_buy).sum());
        let same = Figure::money("order-price-made", "To buy the same goods", to_buy);
        section.figure(same.note("at the quality ordered"));
    }
    let count_lines = |applies: fn(&Option<Price>) -> bool, what: &str| match lines
        .iter()
        .filter(|line| applies(&line.price))
        .count()
    {
        0 => String::new(),
        lines => format!("{} {what}", count(lines as i32, "line")),
    };
    let estimated = count_lines(
        |price| price.as_ref().is_some_and(|it| it.is_estimate),
        "with an estimated price",
    );
    let unpriced = count_lines(Option::is_none, "without a price");
    let to_buy = Money(lines.iter().map(|line| line.to_buy).sum());
    let label = if is_begun { "To buy all that is left" } else { "To buy the whole order" };
    let whole = Figure::money("order-price", label, to_buy);
    section.figure(whole.note(joined(&["at the quality ordered", &estimated, &unpriced], "; ")));
}

fn conjuring(lines: &[Costing], has_magus: bool) -> Figure {
    let name = "conjuring-chance";
    let label = "Chance to make it all by magic";
    if !has_magus {
        return Figure::words(name, label, "No magus yet").note("enter a Finesse score below");
    }
    let both = |so_far: Chance, line: &Costing| Chance {
        yes: so_far.yes * line.chance.yes,
        no: so_far.no + so_far.yes * line.chance.no,
    };
    let every_line = lines.iter().fold(Chance { yes: 1.0, no: 0.0 }, both);
    let method = "one Rego spell for each kind of goods, all succeeding at the first try";
    Figure::new(name, label, every_line).note(method)
}
