//! Dice and damage stay with what they were for.

use super::*;
use crate::systems::crafts::rules::Item;

#[test]
fn a_rolls_circumstances_leave_the_workshop_alone() {
    let mut tab = open("klaus");
    tab.set("rolls.kind", "crafters-healing");
    let before = tab.figure(Page::Rolls, "modifier");
    tab.set("rolls.healing.throw.roller.aura", "5");
    tab.set("rolls.healing.throw.roller.aura-realm", "faerie");
    tab.set("rolls.stress-check.throw.roller.craft", "1");
    assert_ne!(tab.figure(Page::Rolls, "modifier"), before);
    assert_eq!(tab.figure(Page::Workshop, "quality"), "Excellent +1");
}

#[test]
fn dice_stay_with_the_item_that_they_were_thrown_for() {
    let mut tab = open("sword-stress-check");
    tab.set("rolls.stress-check.throw.faces", "0 0");
    tab.act(|document| document.rolls.take_in_hand(Item::default())).unwrap();
    assert_eq!(tab.value("rolls.stress-check.throw.faces"), "");
    tab.act(|document| document.rolls.take_kept_in_hand(document.rolls.kept.keys()[0])).unwrap();
    assert_eq!(tab.value("rolls.stress-check.throw.faces"), "0 0");
}

#[test]
fn tracking_an_item_again_finds_it_with_its_damage() {
    let mut tab = open("klaus");
    tab.act(|document| document.track(Page::Workshop)).unwrap();
    tab.set("rolls.item.damage", "1");
    tab.act(|document| document.track(Page::Wondrous)).unwrap();
    tab.act(|document| document.track(Page::Workshop)).unwrap();
    assert_eq!((tab.value("rolls.item.damage"), tab.document().rolls.kept.len()), ("1".into(), 1));
}

#[test]
fn a_control_roll_stays_as_it_fell_and_a_season_takes_its_dice() {
    let mut tab = open("risky-enchantment");
    tab.set("verditius.unreliability", "4 5");
    tab.act(|document| document.verditius.add_season(&document.rulings)).unwrap();
    assert_eq!(tab.value("verditius.unreliability"), "");
    tab.change(|document| document.verditius.seasons[0].control = Faces::of_simple_die(2));
    let outcome = |tab: &Library| {
        let work = &tab.document().verditius;
        work.control_roll(&work.seasons[0]).read(&work.seasons[0].control).index()
    };
    let failed = outcome(&tab);
    tab.set("verditius.magus.verditius-magic", "20");
    assert_eq!(outcome(&tab), failed);
    tab.change(|document| document.verditius.seasons[0].verditius_magic = None);
    assert_ne!(outcome(&tab), failed);
}

#[test]
fn a_broken_lock_takes_no_more_and_another_is_whole() {
    let mut tab = open("klaus");
    tab.set("rolls.kind", "pull-lock");
    for (damage, is_broken) in [("3", false), ("4", true)] {
        tab.set("rolls.lock.lock.damage", damage);
        assert_eq!(tab.document().rolls.is_broken(&tab.document().rulings), is_broken);
    }
    tab.set("rolls.lock.lock.quality", "superior");
    assert_eq!(tab.value("rolls.lock.lock.damage"), "0");
}

#[test]
fn a_foes_exploding_die_is_read_whole() {
    let die = Document::default().legendary.foe.defense_die(true);
    for (faces, outcome) in [("1 5", Some(0)), ("1 1 5", Some(0)), ("0 1", Some(1)), ("5 5", None)]
    {
        assert_eq!(die.read(&Faces::new(faces).unwrap()).index(), outcome, "{faces}");
    }
}
