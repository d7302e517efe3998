//! What each craftsman on the roster makes and saves.

use super::Year;
use crate::{
    explain::words::{Signed, count, joined},
    order::sorted,
    report::{Section, View},
    systems::{
        Rulings,
        common::{quality::Grade, trades::Trade},
        covenant::rules::{Artisan, pounds},
        crafts::rules::{Material, catalogue::CATALOGUE},
    },
};

/// The kinds of goods that are named for each craftsman.
const NAMED: usize = 2;

pub(super) fn section(year: &Year, rulings: &Rulings) -> Option<Section> {
    let row = |(artisan, &pool): (&Artisan, &Option<usize>)| {
        let (trade, heads) = (artisan.trade(), artisan.count.get());
        let who = if heads == 1 {
            artisan.maker.told()
        } else {
            format!("{heads} × {}", artisan.maker.told())
        };
        let saturated = artisan
            .category_as(trade)
            .filter(|&it| year.sheet.accounts[it as usize].is_saturated());
        let cut = pool.and_then(|pool| year.cut(pool));
        let cut = cut.or(saturated
            .map(|it| format!("Savings on {it} are limited to what the covenant spends on it.")));
        let staff = artisan.maker.workshop.staff.len();
        let staff = if staff > 0 {
            format!(
                "This craftsman's {} not counted among the inhabitants.",
                if staff == 1 { "helper is" } else { "helpers are" }
            )
        } else {
            String::new()
        };
        let saves = pool.map_or("nothing".into(), |index| {
            let (pool, offered) = (&year.payroll.pools[index], artisan.pounds_as(trade));
            let saved = year.sheet.saving_from(offered, pool, year.sheet.allowed[index]);
            let before = if cut.is_some() {
                format!(" (£{offered} without the limit)")
            } else {
                String::new()
            };
            format!("£{} on {}{before}", pounds(saved), pool.category)
        });
        let about =
            joined(&[&makes(artisan, trade, rulings), &cut.unwrap_or_default(), &staff], " ");
        vec![format!("{who}\n{about}"), saves]
    };
    let rows: Vec<_> =
        year.covenant.roster.iter().zip(&year.payroll.pool_of_row).map(row).collect();
    let mut section = Section::new("Who makes and saves what").shown_in(View::Roster);
    (!rows.is_empty()).then(|| {
        section.table(&["Craftsman and goods", "Saves a year"], rows);
        section
    })
}

/// "Superior work at Characteristic +2. A season makes 39 knives, or 10 axes, or 20 other kinds."
fn makes(artisan: &Artisan, trade: Option<Trade>, rulings: &Rulings) -> String {
    let maker = &artisan.maker;
    // Those for which his trade is named first lead, and among them the chart's.
    let his = CATALOGUE.iter().enumerate().filter_map(|(place, ware)| {
        let rank = ware.trades.iter().position(|&it| Some(it) == trade)?;
        Some((rank > 0, !ware.is_charted(), place))
    });
    let wares: Vec<_> = sorted(his).into_iter().map(|(.., place)| &CATALOGUE[place]).collect();
    let work = |goods| {
        let mut job = maker.job(&goods, Material::Usual);
        let (outcome, output) = maker.work(&mut job, Grade::Excellent(1), rulings);
        (
            outcome.grade,
            format!("{} {}", output.quantity(), job.noun(output.items > output.seasons)),
        )
    };
    let (grades, mut made): (Vec<_>, Vec<_>) =
        wares.iter().take(NAMED).map(|ware| work(ware.goods())).unzip();
    let grade = grades.into_iter().min().unwrap_or_else(|| work(maker.goods.kind()).0);
    made.extend((wares.len() > NAMED).then(|| count((wares.len() - NAMED) as i32, "other kind")));
    let with = format!("at Characteristic {}", Signed(maker.craftsman.characteristic.get()));
    match grade {
        Grade::Nothing => format!("Nothing usable {with}."),
        _ if made.is_empty() => format!("{grade} work {with}."),
        _ => format!("{grade} work {with}. A season makes {}.", made.join(", or ")),
    }
}
