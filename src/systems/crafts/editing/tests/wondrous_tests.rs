//! Wondrous items from season to season.

use super::*;
use crate::systems::crafts::rules::WondrousItem;

#[test]
fn a_finished_item_says_so_and_is_not_begun_again() {
    assert_eq!(question(&sword_after(3), Page::Wondrous), None);
    let mut tab = sword_after(4);
    assert_eq!(question(&tab, Page::Wondrous), Some(Question::Finished));
    assert!(tab.record(Page::Wondrous).is_err());
    tab.act(|document| document.begin_item(document.wondrous.another())).unwrap();
    tab.record(Page::Wondrous).unwrap();
    assert_eq!(under_way(&tab), [("Lantern sword", 4)]);
    assert!(tab.document().set_aside[0].finished);
}

#[test]
fn another_effect_is_another_item_and_the_first_waits() {
    let mut tab = sword_after(3);
    tab.set("wondrous.effect.form", "terram");
    tab.set("wondrous.name", "Ring");
    tab.record(Page::Wondrous).unwrap();
    assert_eq!(under_way(&tab), [("Lantern sword", 12), ("Ring", 4)]);
    assert_eq!(tab.document().wondrous.armament, None);
    tab.act(|document| document.take_up_item(document.set_aside.keys()[0])).unwrap();
    assert_eq!(tab.figure(Page::Wondrous, "seasons"), "1 season");
}

#[test]
fn a_renamed_or_refined_item_is_the_same_item() {
    let mut tab = sword_after(2);
    tab.set("wondrous.name", "");
    tab.set("wondrous.effect.range", "touch");
    tab.set("wondrous.effect.range", "personal");
    tab.record(Page::Wondrous).unwrap();
    tab.set("wondrous.name", "Dawn");
    assert_eq!(under_way(&tab), [("Dawn", 12)]);
}

#[test]
fn corrected_points_count() {
    for (points, left) in [("8", &[("Lantern sword", 12)][..]), ("9", &[])] {
        let mut tab = sword_after(1);
        tab.set("wondrous.progress", points);
        tab.record(Page::Wondrous).unwrap();
        assert_eq!(
            (under_way(&tab).as_slice(), tab.document().wondrous.finished),
            (left, left.is_empty())
        );
    }
}

#[test]
fn a_new_item_leaves_a_way_back() {
    let mut tab = sword_after(2);
    tab.act(|document| document.begin_item(WondrousItem::default())).unwrap();
    let key = tab.document().set_aside.keys()[0];
    assert!(tab.act(|document| document.take_up_item(key)).unwrap().is_some());
    assert!(tab.act(|document| document.take_up_item(key)).unwrap().is_none());
    assert_eq!((tab.value("wondrous.progress"), tab.document().set_aside.len()), ("8".into(), 0));
}
