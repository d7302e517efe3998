//! The stock of vis, and closing a year.

use super::*;
use crate::{
    report::Block,
    saga::seasons::OneOffs,
    systems::{core::ArtName, seasons::rules::StockRow},
};

fn count(tab: &mut Library, rows: &[(&str, [i32; 3])]) {
    tab.go(Page::VisStock);
    for &(art, [opening, harvest, spending]) in rows {
        let row = StockRow {
            art: ArtName::all().find(|it| crate::input::Choice::key(*it) == art).unwrap(),
            opening: Int::clamped(opening),
            harvest: Int::clamped(harvest),
            spending: Int::clamped(spending),
        };
        tab.act(|document| document.stock.rows.push(row.clone())).unwrap();
    }
}

/// The figure and its note.
#[track_caller]
fn in_store(tab: &Library, name: &str) -> [String; 2] {
    let mut blocks = tab.home().vis_section().unwrap().blocks.into_iter();
    let found = blocks.find_map(|block| match block {
        Block::Figure(figure) if figure.name == name => Some([figure.text, figure.note]),
        _ => None,
    });
    found.unwrap()
}

fn close(tab: &mut Library, year: i64) {
    tab.press(|saga, _| saga.close_year(year, OneOffs::default()));
}

#[test]
fn the_stock_is_counted_by_art_and_harvested_each_year() {
    let mut tab = Browser::default().visit();
    count(&mut tab, &[("creo", [20, 5, 0]), ("corpus", [30, 5, 0]), ("vim", [50, 10, 14])]);
    assert_eq!(in_store(&tab, "stock-total")[0], "100");
    assert_eq!(in_store(&tab, "build-points")[0], "120");
    assert_eq!(in_store(&tab, "vim"), ["50", "Lasts 12 years at the yearly spending."]);
    close(&mut tab, 1220);
    assert!(tab.run("", &|saga, _| saga.close_year(1220, OneOffs::default())).is_err());
    tab.change(|document| document.stock.rows[0].harvest = Int::clamped(9)).unwrap();
    assert_eq!(["creo", "vim"].map(|art| in_store(&tab, art)[0].clone()), ["25", "46"]);
    tab.press(|saga, _| saga.reopen_year(1220));
    assert_eq!(in_store(&tab, "stock-total")[0], "100");
}

/// Hephaestion opens his wand with 2 pawns of Vim and 1 of Rego for its rune. He instills it with 4
/// of Rego or Terram.
#[test]
fn a_plan_warns_of_a_shortfall_and_only_a_record_pays() {
    for (terram, is_short) in [(3, false), (2, true)] {
        let mut tab = Browser::default().open("hephaestion-wand");
        tab.set("magus.name", "Heph");
        tab.set("enchantment.device.made.name", "Wand");
        count(&mut tab, &[("vim", [2, 0, 0]), ("rego", [2, 0, 0]), ("terram", [terram, 0, 0])]);
        let shortfall = "Heph, Summer 1220: The stock of vis is short by 1 pawn of Rego or Terram.";
        assert_eq!(
            tab.home().board(1220).shortfalls,
            Vec::from_iter(is_short.then_some(shortfall))
        );
        assert_eq!(in_store(&tab, "vim")[0], "2");
        (0..3).for_each(|_| _ = tab.record_for_everyone().unwrap());
        assert_eq!(in_store(&tab, "vim")[0], "0");
        assert_eq!(in_store(&tab, "stock-total")[0], (terram - 3).to_string());

        let magus = Text::clipped(&tab.id("Heph"));
        tab.press(|saga, _| saga.delete_season(&magus, on(Spring, 1220)));
        assert_eq!(in_store(&tab, "vim")[0], "2");
    }
}

#[test]
fn closing_a_year_carries_the_treasury_and_inflation_forward() {
    let mut tab = Browser::default().open("semita-errabunda");
    for (path, typed) in [("treasury", "50"), ("income", "250"), ("sundries", "5")] {
        tab.set(&format!("covenant.{path}"), typed);
    }
    let books = |tab: &Library| [tab.value("covenant.treasury"), tab.value("covenant.inflation")];
    let before = books(&tab);
    let one_offs = OneOffs { income: Int::clamped(7), costs: Int::clamped(20) };
    tab.press(|saga, _| saga.close_year(1220, one_offs));
    // The covenant spends £90 a year: 50 + 250 − 90 − 5 + 7 − 20.
    assert_eq!(books(&tab), ["+192", "1"]);
    assert_eq!(tab.home().now(), on(Spring, 1221));

    let kept = tab.home().closed_year(1220).cloned();
    tab.set("covenant.income", "10");
    assert_eq!(tab.home().closed_year(1220).cloned(), kept);
    tab.press(|saga, _| saga.reopen_year(1220));
    assert_eq!(books(&tab), before);
}

#[test]
fn a_corrected_payment_stays_in_the_art_that_was_paid() {
    let mut tab = Browser::default().open("mari-wand");
    count(&mut tab, &[("perdo", [1, 9, 0]), ("animal", [4, 0, 0])]);
    tab.go(Page::Enchantment);
    tab.enchant_for(1);
    close(&mut tab, 1220);
    // Penetration 2 takes her effect from level 20 to 21, and so from 2 pawns to 3.
    assert!(tab.change(|it| it.enchantment.power_mut().penetration = Int::clamped(2)).is_err());
    tab.correct_the_record().unwrap();
    assert_eq!(["perdo", "animal"].map(|art| in_store(&tab, art)[0].clone()), ["10", "1"]);
}

#[test]
fn the_year_that_has_just_ended_is_the_one_to_close() {
    let mut tab = Browser::default().open("klaus");
    tab.set("craftsman.name", "Claus");
    assert_eq!(
        (tab.home().year_to_close(1220), tab.home().cautions_on_closing(1220).len()),
        (1220, 1)
    );
    (0..4).for_each(|_| _ = tab.record_for_everyone().unwrap());
    assert_eq!(
        (tab.home().year_to_close(1221), tab.home().cautions_on_closing(1220).len()),
        (1220, 0)
    );
    close(&mut tab, 1220);
    assert_eq!(tab.home().year_to_close(1221), 1221);
}
