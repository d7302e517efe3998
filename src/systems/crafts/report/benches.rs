//! What a workshop's benches make together, in words.

use crate::{
    explain::{
        Shown,
        words::{Signed, decimal, listed},
    },
    input::Int,
    report::Figure,
    systems::{
        common::quality::Grade,
        crafts::rules::{
            Goods, Shop,
            benches::{BenchWork, seasons_for_order},
        },
    },
};

/// The items made in a season, to two decimals, because a large work takes many seasons.
fn rate<'a>(benches: impl Iterator<Item = &'a BenchWork>) -> String {
    let each =
        |bench: &BenchWork| 100 * i64::from(bench.output.items) / i64::from(bench.output.seasons);
    decimal(benches.map(each).sum(), 100)
}

/// "13 a season: 4 Superior, 3 Standard and 6 Shoddy"
pub(super) fn total(benches: &[BenchWork]) -> String {
    let mut grades: Vec<_> = benches.iter().map(|bench| bench.grade).collect();
    grades.sort_unstable();
    grades.dedup();
    let of_grade = |&grade: &Grade| {
        format!("{} of {grade} quality", rate(benches.iter().filter(|bench| bench.grade == grade)))
    };
    let usable = grades.iter().rev().filter(|&&grade| grade > Grade::Nothing);
    match &usable.map(of_grade).collect::<Vec<_>>()[..] {
        [] => "nothing usable".into(),
        [only] => format!("{only} each season"),
        several => format!("{} a season: {}", rate(benches.iter()), listed(several)),
    }
}

/// Names the staff who lead a bench with a Characteristic of 0, which may never have been entered.
pub(super) fn assumption(shop: Shop, leads: impl Iterator<Item = usize>) -> Option<String> {
    let mut leads: Vec<_> =
        leads.filter(|&it| shop.workshop.staff[it].characteristic == Int::default()).collect();
    leads.sort_unstable();
    leads.dedup();
    let names: Vec<_> = leads.into_iter().map(|lead| shop.workshop.name_of(lead)).collect();
    (!names.is_empty()).then(|| {
        format!(
            "This assumes {} {} for {}. To change that, tap Edit under Staff.",
            shop.craftsman.primary,
            Signed(0),
            listed(&names)
        )
    })
}

/// The seasons that the ordered number takes, at every bench whose work is good enough.
pub(super) fn order(shop: Shop, goods: &Goods) -> Figure {
    let wanted = goods.order.get();
    let least = goods.order_quality.map_or(Grade::Shoddy, |quality| Grade::of(quality, 1));
    let (counted, too_poor): (Vec<_>, Vec<_>) =
        shop.benches(goods).into_iter().partition(|bench| bench.grade >= least);
    let seasons = seasons_for_order(&counted, wanted);
    let text = Shown::time(seasons, "season");
    let mut note = match counted.len() {
        0 => format!("Nobody in the workshop makes {least} work or better."),
        1 if too_poor.is_empty() => {
            format!("{wanted} ordered ÷ {} made a season, rounded up", rate(counted.iter()))
        }
        1 => format!("Only one worker or team is good enough, and makes {}.", total(&counted)),
        benches => {
            format!("Working separately, {benches} workers or teams make {}.", total(&counted))
        }
    };
    if !counted.is_empty() && !too_poor.is_empty() {
        note += &format!(" Work below {least} is not counted.");
    }
    let leads = counted.iter().chain(&too_poor).filter_map(|bench| bench.lead);
    if let Some(assumption) = assumption(shop, leads) {
        note += &format!(" {assumption}");
    }
    Figure::new("order-seasons", &format!("Time to make {wanted}"), text).note(note)
}
