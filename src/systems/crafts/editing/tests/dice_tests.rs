//! Dice belong to one roll, and none is dropped unasked.

use crate::{
    Document, Page,
    dice::Faces,
    explain::Wording,
    form::at,
    library::{Library, stand_in::Browser},
    systems::crafts::{
        editing::recording::Question, form::tools::DamageBoxes, rules::rolls::Tracked,
    },
};

/// Klaus has exerted himself on the Workshop's goods, and aged for it.
fn exerted() -> Library {
    let mut tab = Browser::default().open("klaus-lantern-sword");
    for (roll, faces) in [("die", "9"), ("result", "5"), ("aging", "0")] {
        tab.set(&format!("goods.effort.exertion.{roll}"), faces);
    }
    tab
}

#[test]
fn recording_asks_before_it_drops_another_jobs_dice() {
    let mut tab = exerted();
    let question = |tab: &Library, page| tab.document().question(page, &tab.replay());
    assert_eq!(question(&tab, Page::Wondrous), Some(Question::OtherDice));
    assert_eq!(question(&tab, Page::Workshop), None);
    assert!(tab.record(Page::Wondrous).is_err());
    assert_eq!(tab.value("goods.effort.exertion.aging"), "0");
}

#[test]
fn the_other_jobs_dice_are_used_or_discarded_as_she_says() {
    for (takes_them, total, has_aged) in [(true, 17 + 9, true), (false, 17, false)] {
        let mut tab = exerted();
        tab.change(|document| document.settle_other_dice(Page::Wondrous, takes_them));
        tab.record(Page::Wondrous).unwrap();
        assert_eq!(tab.replay().accounts[0].workshop_total, Some(total));
        assert_eq!(tab.document().craftsman.aging.points.get() > 0, has_aged);
    }
}

#[test]
fn marking_the_damage_by_hand_ends_the_roll() {
    let mut sword = Document::clone(Browser::default().open("sword-stress-check").document());
    sword.rolls.stress_check.throw.faces = Faces::new("0 0").unwrap();
    let harm = |it: &Document| it.rolls.harm(it.shop(Wording::Skipped));
    assert_eq!(harm(&sword), Some(2));
    DamageBoxes { item: at!(rolls.item), tracked: Some(Tracked::InUse) }.mark(&mut sword, 2);
    assert_eq!((harm(&sword), sword.rolls.item.levels_left(&sword.rulings)), (None, 1));
}
