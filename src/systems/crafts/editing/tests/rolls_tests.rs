//! Dice and damage stay with what they were for.

use super::*;
use crate::systems::crafts::{form::tools::DamageBoxes, rules::Item};

#[test]
fn a_rolls_circumstances_leave_the_workshop_alone() {
    let mut sheet = Sheet::open("klaus");
    sheet.set("rolls.kind", "crafters-healing");
    let before = sheet.figure_on(Page::Rolls, "modifier");
    sheet.set("rolls.healing.throw.roller.aura", "5");
    sheet.set("rolls.healing.throw.roller.aura-realm", "faerie");
    sheet.set("rolls.stress-check.throw.roller.craft", "1");
    assert_ne!(sheet.figure_on(Page::Rolls, "modifier"), before);
    assert_eq!(sheet.figure_on(Page::Workshop, "quality"), "Excellent +1");
}

#[test]
fn a_control_roll_stays_as_it_fell_and_a_season_takes_its_dice() {
    let mut sheet = Sheet::open("risky-enchantment");
    sheet.set("verditius.unreliability", "4 5");
    sheet.act(|document| document.verditius.add_season(&document.rulings)).unwrap();
    assert_eq!(sheet.value("verditius.unreliability"), "");
    sheet.change(|document| document.verditius.seasons[0].control = Faces::of_simple_die(2));
    let outcome = |sheet: &Sheet| {
        let work = &sheet.document.verditius;
        work.control_roll(&work.seasons[0]).read(&work.seasons[0].control).index()
    };
    let failed = outcome(&sheet);
    sheet.enter(&[("verditius", "20")]);
    assert_eq!(outcome(&sheet), failed);
    sheet.change(|document| document.verditius.seasons[0].verditius_magic = None);
    assert_ne!(outcome(&sheet), failed);
}

#[test]
fn a_broken_lock_takes_no_more_and_another_is_whole() {
    let mut sheet = Sheet::open("klaus");
    sheet.set("rolls.kind", "pull-lock");
    for (damage, is_broken) in [("3", false), ("4", true)] {
        sheet.set("rolls.lock.lock.damage", damage);
        assert_eq!(sheet.document.rolls.is_broken(&sheet.document.rulings), is_broken);
    }
    sheet.go_to(Page::Rolls);
    for (roll, quality) in [("pull-lock", "superior"), ("pick-lock", "shoddy")] {
        sheet.set("rolls.lock.lock.damage", "2");
        sheet.enter(&[("roll", roll), ("item-quality", quality)]);
        assert_eq!(sheet.value("rolls.lock.lock.damage"), "0");
        assert_eq!(
            sheet.news,
            "A different quality means a different lock, so its damage has been cleared."
        );
    }
}

#[test]
fn a_tap_on_the_last_marked_box_unmarks_it() {
    let mut sheet = Sheet::open("klaus");
    sheet.go_to(Page::Rolls);
    sheet.enter(&[("roll", "pull-lock")]);
    let boxes = sheet.tool::<DamageBoxes>();
    for (level, damage) in [(3, 3), (3, 2), (1, 1), (1, 0)] {
        sheet.change(|document| boxes.tap(document, level));
        let lock = boxes.shown_item(&sheet.document).unwrap();
        assert_eq!((lock.damage.get(), lock.lock), (damage, true));
    }
}

#[test]
fn an_apprentice_piece_goes_to_the_apprentice_and_stays_with_him() {
    let mut sheet = Sheet::open("klaus");
    sheet.go_to(Page::Rolls);
    sheet.enter(&[("roll", "apprentice-piece"), ("faces", "5")]);
    assert_eq!(sheet.shown("piece-maker"), "2");
    for (maker, faces) in [("1", "5"), ("0", "")] {
        sheet.change(|document| _ = document.workshop.staff.remove(0));
        assert_eq!(["piece-maker", "faces"].map(|name| sheet.shown(name)), [maker, faces]);
    }
}

#[test]
fn a_foes_exploding_die_is_read_whole() {
    let die = Document::default().legendary.foe.defense_die(true);
    for (faces, outcome) in [("1 5", Some(0)), ("1 1 5", Some(0)), ("0 1", Some(1)), ("5 5", None)]
    {
        assert_eq!(die.read(&Faces::new(faces).unwrap()).index(), outcome, "{faces}");
    }
}
