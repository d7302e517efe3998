//! What has been made of an order, and by whom.

use crate::{
    explain::words::count,
    report::{Section, View},
    systems::order::rules::{Delivered, Line, Order, Schedule},
};

/// The answer and its note, for an order whose makers have nothing more to do.
pub(super) fn headline(plan: &Schedule) -> (String, String) {
    if !plan.unmade.is_empty() {
        let lines = count(plan.unmade.len() as i32, "line");
        return (
            format!("{lines} to buy"),
            "The rest is made. Mark the goods that nobody can make as bought".into(),
        );
    }
    let has_bought = plan.order.lines.iter().any(|line| line.bought);
    let answer = if has_bought { "All made or bought" } else { "All made" };
    let note = match plan.order.dates_worked().last() {
        Some(date) => format!("The work ended in {date}"),
        None => "No work is left".into(),
    };
    (answer.into(), note)
}

pub(super) fn section(order: &Order) -> Option<Section> {
    let delivered = |Delivered { date, craftsman, delivery }: &Delivered| {
        let date = date.get().map(|date| date.to_string()).unwrap_or_default();
        let heading = format!("{date}: {}\n{}", craftsman.get(), delivery.what.get());
        vec![heading, delivery.count.get().to_string()]
    };
    let other = |heading: &str, line: &Line, count: i32| {
        (count > 0)
            .then(|| vec![format!("{heading}\n{}", line.goods.noun(true)), count.to_string()])
    };
    let earlier =
        order.lines.iter().filter_map(|line| other("Made earlier", line, line.made.get()));
    let bought = order.lines.iter().filter(|line| line.bought);
    let bought =
        bought.filter_map(|line| other("Bought", line, line.count.get() - line.made_in_all()));
    let rows: Vec<_> = earlier.chain(order.history.iter().map(delivered)).chain(bought).collect();
    (!rows.is_empty()).then(|| {
        let mut section = Section::new("Who made what").shown_in(View::Seasons);
        section.table(&["Season and maker", "Finished"], rows);
        section
    })
}
