//! Dice belong to one roll, and none is dropped unasked.

use crate::{
    Document, Page,
    dice::Faces,
    explain::Wording,
    form::{RollAll, at},
    systems::{
        crafts::{editing::recording::Question, form::tools::DamageBoxes, rules::rolls::Tracked},
        sheet::Sheet,
    },
};

/// Klaus has exerted himself on the Workshop's goods, and aged for it.
fn exerted() -> Sheet {
    let mut sheet = Sheet::open("klaus-lantern-sword");
    for (roll, faces) in [("die", "9"), ("result", "5"), ("aging", "0")] {
        sheet.set(&format!("goods.effort.exertion.{roll}"), faces);
    }
    sheet
}

#[test]
fn recording_asks_before_it_drops_another_jobs_dice() {
    let mut sheet = exerted();
    let question = |sheet: &Sheet, page| sheet.document.question(page, &sheet.replay());
    assert_eq!(question(&sheet, Page::Wondrous), Some(Question::OtherDice));
    assert_eq!(question(&sheet, Page::Workshop), None);
    assert!(sheet.record(Page::Wondrous).is_err());
    assert_eq!(sheet.value("goods.effort.exertion.aging"), "0");
}

#[test]
fn the_other_jobs_dice_are_used_or_discarded_as_she_says() {
    for (takes_them, total, has_aged) in [(true, 17 + 9, true), (false, 17, false)] {
        let mut sheet = exerted();
        sheet.change(|document| document.settle_other_dice(Page::Wondrous, takes_them));
        sheet.record(Page::Wondrous).unwrap();
        assert_eq!(sheet.replay().accounts[0].workshop_total, Some(total));
        assert_eq!(sheet.document.craftsman.aging.points.get() > 0, has_aged);
    }
}

#[test]
fn marking_the_damage_by_hand_ends_the_roll() {
    let mut sword = Sheet::open("sword-stress-check").document;
    sword.rolls.stress_check.throw.faces = Faces::new("0 0").unwrap();
    let harm = |it: &Document| it.rolls.harm(it.shop(Wording::Skipped));
    assert_eq!(harm(&sword), Some(2));
    DamageBoxes { item: at!(rolls.item), tracked: Some(Tracked::InUse) }.tap(&mut sword, 2);
    assert_eq!((harm(&sword), sword.rolls.item.levels_left(&sword.rulings)), (None, 1));
}

#[test]
fn rolling_every_die_leaves_those_that_were_entered() {
    let mut sheet = Sheet::open("klaus");
    sheet.enter(&[("exertion-die", "9")]);
    let rolls = sheet.tool::<RollAll>();
    sheet.change(|document| rolls.throw_missing(document, || 4));
    assert_eq!(sheet.shown("exertion-die"), "9");
    assert!(sheet.document.rolls_owed(Page::Workshop).is_empty());
}
