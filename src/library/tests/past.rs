//! What a magus has recorded stays as it was, unless the player corrects it.

use super::*;
use crate::{
    format::foundry,
    input::{Part, Refusal},
    library::Done,
    systems::{crafts::report::card::Card, enchantment::report::Project},
};

/// Sets a field of the effect in hand.
fn enter(tab: &mut Library, path: &str, typed: &str) -> Result<Done, Refusal> {
    tab.act(|it| (it.enchantment.power_mut() as &mut dyn Part).value_at(path).unwrap().set(typed))
}

fn penetration(tab: &Library) -> i32 {
    tab.document().enchantment.power().penetration.get()
}

fn card(tab: &Library) -> String {
    let document = tab.document();
    let card = Card::new(&document.item_of(Page::Enchantment).unwrap(), &document.rulings);
    format!("{} {:?}", card.kind, card.facts)
}

fn export(tab: &Library) -> String {
    foundry::write_item_of(tab.document(), Page::Enchantment).unwrap()
}

fn rows_done(tab: &Library) -> Vec<(String, bool)> {
    let document = tab.document();
    let rows = Project::of(document).rows(&document.enchantment);
    rows.into_iter().map(|row| (row.work, row.is_done)).collect()
}

/// Her wand is opened. Its effect is of level 30 with Penetration 20, and her Lab Total is 41.
fn mari_experimenting(risk: &str, die: &str, chart: &str) -> Library {
    let mut tab = Browser::default().open("mari-wand");
    tab.set("enchantment.device.kind", "invested");
    enter(&mut tab, "penetration", "20").unwrap();
    tab.enchant_for(1);
    for (field, typed) in
        [("experimenting", "true"), ("risk", risk), ("die", die), ("chart", chart)]
    {
        enter(&mut tab, &format!("next-season.{field}"), typed).unwrap();
    }
    tab
}

#[test]
fn vis_that_is_paid_stays_paid() {
    let mut tab = Browser::default().open("hephaestion-wand");
    tab.enchant_for(3);
    let before = (tab.figure("vis-cost"), tab.document().enchantment.seasons.clone());
    assert_eq!(before.0, "7");
    for (path, typed) in [("magus.craft.score", "1"), ("magus.magic-theory.score", "12")] {
        tab.set(path, typed);
        assert_eq!((tab.figure("vis-cost"), tab.document().enchantment.seasons.clone()), before);
    }
}

#[test]
fn a_change_to_finished_work_waits_for_her_answer() {
    let finished = || {
        let mut tab = Browser::default().open("hephaestion-wand");
        tab.enchant_for(3);
        assert!(enter(&mut tab, "penetration", "60").is_err());
        assert_eq!(tab.redesign().unwrap().name, "The Earth Split Asunder");
        assert_eq!((penetration(&tab), &*tab.figure("seasons")), (0, "Finished"));
        tab
    };
    // Penetration 60 adds 30 levels to the 40, which is more than his Lab Total of 60.
    let mut tab = finished();
    tab.correct_the_record().unwrap();
    assert_eq!(penetration(&tab), 60);
    assert_eq!(tab.document().enchantment.power().points(), 0);
    tab.step(false).unwrap();
    assert_eq!(tab.figure("seasons"), "Finished");
    assert!(enter(&mut tab, "penetration", "2").is_err(), "Undo ends the correcting");

    let mut tab = finished();
    tab.begin_something_new().unwrap();
    let effects = &tab.document().enchantment.effects;
    let states = effects.iter().map(|it| (it.penetration.get(), it.finished));
    assert_eq!(Vec::from_iter(states), [(0, true), (60, false)]);
}

#[test]
fn a_finished_wondrous_item_is_asked_about_too() {
    let mut tab = Browser::default().open("klaus-lantern-sword");
    (0..4).for_each(|_| _ = tab.record().unwrap());
    assert!(tab.enter(Gesture::Action, "wondrous.effect.base-level", "20").is_err());
    tab.begin_something_new().unwrap();
    assert!(!tab.document().wondrous.finished);
    assert_eq!(tab.value("wondrous.effect.base-level"), "20");
    tab.open("Lantern sword");
    assert!(tab.document().wondrous.finished);
}

#[test]
fn an_item_that_an_experiment_destroys_is_never_finished_or_exported() {
    let mut tab = mari_experimenting("0", "4", "8 0");
    assert_eq!(tab.figure("seasons"), "Destroyed");
    assert!(tab.enchant_for(1).contains("destroyed"));
    assert_eq!(tab.figure("seasons"), "Destroyed");
    assert!(card(&tab).contains("estroyed"), "{}", card(&tab));
    assert!(export(&tab).contains("estroyed") && !export(&tab).contains("\"enchantment\""));
    assert!(tab.run("", &|saga, focus| saga.record_item(focus, 1)).is_err());
}

#[test]
fn a_flaw_stays_on_the_item_its_card_and_its_export() {
    let mut tab = mari_experimenting("1", "7", "5 0");
    tab.enchant_for(1);
    while tab.run("", &|saga, focus| saga.record_item(focus, 1)).is_ok() {}
    let page = evaluate(tab.document(), Page::Enchantment);
    for text in [format!("{page:?}"), card(&tab), export(&tab)] {
        assert!(text.to_lowercase().contains("fatal flaw"), "{text}");
    }
}

#[test]
fn an_experiment_is_recorded_whether_its_die_saves_the_work_or_not() {
    // A lesser item of level 25 needs 50. Her 41 reaches it with a die of 9, but not of 8.
    for (die, seasons_left) in [("9", "Finished"), ("8", "Never")] {
        let mut tab = Browser::default().open("mari-wand");
        enter(&mut tab, "other-level", "5").unwrap();
        for (field, typed) in [("experimenting", "true"), ("die", die), ("chart", "3")] {
            enter(&mut tab, &format!("next-season.{field}"), typed).unwrap();
        }
        tab.enchant_for(1);
        let seasons = &tab.document().enchantment.seasons;
        assert_eq!((seasons.len(), seasons[0].vis[0].pawns.get()), (1, 3));
        assert_eq!(tab.figure("seasons"), seasons_left);
    }
}

#[test]
fn a_talismans_past_comes_first_and_its_plan_follows() {
    let mut tab = Browser::default().open("hephaestion-wand");
    tab.set("enchantment.device.kind", "talisman");
    tab.enchant_for(4);
    let past = rows_done(&tab)[..4].to_vec();
    tab.act(|document| document.add_effect()).unwrap();
    enter(&mut tab, "other-level", "30").unwrap();
    tab.enchant_for(1);
    let rows = rows_done(&tab);
    assert_eq!(rows[..4], past);
    assert_eq!(rows.iter().filter(|(_, is_done)| *is_done).count(), 5);
    assert!(rows[4].1);
}

#[test]
fn an_effect_in_an_item_that_nobody_opened_is_warned_of() {
    let mut tab = Browser::default().open("hephaestion-wand");
    tab.enchant_for(3);
    let warns = |tab: &Library| {
        let warnings = crate::systems::enchantment::report::answer(tab.document()).warnings;
        warnings.iter().any(|warning| warning.text.contains("no season opened the item"))
    };
    assert!(!warns(&tab));
    tab.press(|saga, focus| saga.delete_season(&focus.subject, on(Spring, 1220)));
    assert!(warns(&tab));
}
