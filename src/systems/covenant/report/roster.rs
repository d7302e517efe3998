//! What each craftsman on the roster makes and saves.

use super::Year;
use crate::{
    explain::words::joined,
    report::{Section, View},
    systems::{
        Rulings,
        common::quality::Grade,
        covenant::rules::{Artisan, in_coins},
        crafts::rules::{Goods, Material, catalogue::CATALOGUE},
    },
};

pub(super) fn section(year: &Year, rulings: &Rulings) -> Option<Section> {
    let mut rows = Vec::new();
    let mut remarks = Vec::new();
    for (artisan, &pool) in year.covenant.roster.iter().zip(&year.payroll.pool_of_row) {
        let who = match artisan.count.get() {
            1 => artisan.maker.description(),
            heads => format!("{heads} × {}", artisan.maker.description()),
        };
        let (grade, made) = typical_season(artisan, rulings);
        rows.push(vec![
            joined(&[&who, &made], "\n"),
            grade.to_string(),
            saving(year, artisan, pool),
        ]);
        let remark = joined(&[&limit_note(year, artisan, pool), uncounted_staff(artisan)], " ");
        if !remark.is_empty() {
            remarks.push(format!("{who}: {remark}"));
        }
    }
    if rows.is_empty() {
        return None;
    }
    let mut section = Section::new("Who makes and saves what").shown_in(View::Roster);
    section.table(&["Craftsman", "Quality", "Saves a year"], rows);
    for remark in remarks {
        section.note(remark);
    }
    Some(section)
}

fn saving(year: &Year, artisan: &Artisan, pool: Option<usize>) -> String {
    let Some(index) = pool else { return "nothing".into() };
    let pool = &year.payroll.pools[index];
    let offered = artisan.pounds_as(artisan.trade());
    let saved = year.sheet.saving_from(offered, pool, year.sheet.allowed[index]);
    format!("{} on {}", in_coins(saved), pool.category)
}

/// Says how a limit reduces the craftsman's saving. The note is empty if none does.
fn limit_note(year: &Year, artisan: &Artisan, pool: Option<usize>) -> String {
    let category = artisan.category_as(artisan.trade());
    let saturated = category.filter(|&it| year.sheet.accounts[it as usize].is_saturated());
    let saturated = saturated
        .map(|it| format!("Savings on {it} are limited to what the covenant spends on it."));
    pool.and_then(|pool| year.cut(pool)).or(saturated).unwrap_or_default()
}

fn uncounted_staff(artisan: &Artisan) -> &'static str {
    match artisan.maker.workshop.staff.len() {
        0 => "",
        _ => "This craftsman's staff are not counted among the inhabitants.",
    }
}

/// The grade, and for a known trade an example such as "39 knives a season".
fn typical_season(artisan: &Artisan, rulings: &Rulings) -> (Grade, String) {
    let maker = &artisan.maker;
    let trade = artisan.trade();
    let work = |goods: Goods| {
        let mut job = maker.job(&goods, Material::Usual);
        let (outcome, output) = maker.work(&mut job, Grade::Excellent(1), rulings);
        let noun = job.noun(output.items > output.seasons);
        (outcome.grade, format!("such as {} {noun} a season", output.quantity()))
    };
    // The best example is a ware that lists this trade first and is in the book's chart.
    let wares = CATALOGUE.iter().filter(|ware| trade.is_some_and(|it| ware.trades.contains(&it)));
    let example =
        wares.min_by_key(|ware| (ware.trades.first().copied() != trade, !ware.is_charted()));
    match example.map(|ware| work(ware.goods())) {
        Some((Grade::Nothing, _)) => (Grade::Nothing, String::new()),
        Some(season) => season,
        None => (work(maker.goods.kind()).0, String::new()),
    }
}
