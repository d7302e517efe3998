//! What is left of the order: its worth as it is made, beside buying it and conjuring it.

use crate::{
    Document,
    dice::Chance,
    explain::words::{count, joined},
    input::Int,
    report::{Figure, Section, View},
    systems::{
        craft_magic::rules::{Conjuring, Fate},
        crafts::rules::money::Money,
        order::rules::{Line, Plan},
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
    let (attempt, aim) = (casting.attempt(), casting.aim());
    let chance = attempt.roll.odds().of(&|outcome| attempt.fates[outcome] >= Fate::Made(aim));
    (casting.ease_factor(aim).value(), chance)
}

pub(super) fn section(plan: &Plan, document: &Document) -> Option<Section> {
    let (mut rows, mut sums, mut every_line) = (Vec::new(), [0; 2], Chance { yes: 1.0, no: 0.0 });
    let (mut estimated, mut unpriced) = (0, 0);
    for (place, line) in plan.order.lines.iter().enumerate().filter(|(_, line)| line.left() > 0) {
        let price = line.goods.price();
        let each = price.as_ref().map_or(Money(0), |price| price.each);
        let of = |count: i32, percent| each.percent(percent).0 * i64::from(count);
        let jobs = plan.jobs.iter().flatten().filter(|job| job.place == place);
        let worth = jobs
            .map(|job| {
                of(job.count, job.outcome.grade.quality().unwrap_or_default().price_percent())
            })
            .sum();
        let cost = of(line.left(), line.quality.price_percent());
        let (ease_factor, chance) = conjured(line, document);
        sums = [sums[0] + worth, sums[1] + cost];
        every_line = Chance {
            yes: every_line.yes * chance.yes,
            no: every_line.no + every_line.yes * chance.no,
        };
        estimated += i32::from(price.as_ref().is_some_and(|price| price.is_estimate));
        unpriced += i32::from(price.is_none());
        let source =
            price.map_or("no price".into(), |price| format!("{each} each, {}", price.source));
        let heading = format!("{}\n{source}; Ease Factor {ease_factor}", line.told());
        rows.push(vec![
            heading,
            Money(worth).to_string(),
            Money(cost).to_string(),
            chance.to_string(),
        ]);
    }
    let some = |lines, what| {
        if lines > 0 { format!("{} {what}", count(lines, "line")) } else { String::new() }
    };
    let caveats = joined(
        &[
            "at the quality ordered",
            &some(estimated, "estimated"),
            &some(unpriced, "without a price"),
        ],
        "; ",
    );
    let mut section = Section::new("Make it, buy it or conjure it").shown_in(View::Cost);
    section.figure(
        Figure::money("order-worth", "Worth", Money(sums[0]))
            .note("as its makers make it, at their best"),
    );
    section.figure(Figure::money("order-price", "To buy it", Money(sums[1])).note(caveats));
    let method = "every line at the first try, each by one Rego spell on its raw materials";
    section.figure(Figure::new("conjuring-chance", "To conjure it", every_line).note(method));
    (!rows.is_empty()).then(|| {
        section.table(&["Line", "Worth", "To buy", "By magic"], rows);
        section
    })
}
