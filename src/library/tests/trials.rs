//! Nothing real is built on a trial.

use super::*;
use crate::systems::{
    crafts::editing::recorder::Span, enchantment::report::advice, seasons::rules::Assignment,
};

const WAIT: &str = "Keep the trial or put it back first.";

fn put_back(tab: &mut Library) {
    tab.press(|saga, focus| saga.put_back(saga.trial_in_the_way(focus).unwrap().id()));
}

#[test]
fn nothing_is_recorded_for_anyone_during_a_career_trial() {
    let mut tab = Browser::default().open("journeymans-career");
    let smith = tab.focus().subject.clone();
    tab.enter_magus("Gunnar", "10");
    let gunnar = Text::clipped(&tab.id("Gunnar"));
    tab.create(Page::Order);
    tab.act(|it| {
        it.order.add(
            &crate::systems::crafts::rules::catalogue::Ware::named("Axes").unwrap().goods(),
            20,
        )
    })
    .unwrap();
    tab.press(|saga, focus| saga.enlist(focus, smith.get()));
    tab.go(Page::Career);
    let before = tab.document().clone();
    tab.act(|it| it.try_plan(|it| &it.career.plan).map(drop)).unwrap();

    let year = tab.act(|it| it.record(Page::Workshop, Span::OrdinaryYear, false).map(drop));
    assert_eq!(year.err().unwrap().0, WAIT);
    tab.go(Page::Order);
    let study = Assignment::free_text(on(Spring, 1220), Text::clipped("Study"));
    for refusal in [
        tab.run("", &|saga, focus| saga.record_order(focus)).err(),
        tab.run("", &|saga, _| saga.record(&gunnar, &study)).err(),
        tab.run("", &|saga, _| saga.close_year(1220, Default::default())).err(),
    ] {
        assert_eq!(refusal.unwrap().0, WAIT);
    }

    put_back(&mut tab);
    assert!(tab.press(|saga, focus| saga.record_order(focus)).starts_with("Spring 1220"));
    tab.step(false).unwrap();
    tab.go(Page::Career);
    assert_eq!(tab.document().business(), before.business());
    assert!(tab.document().ledger.seasons.is_empty());
}

fn try_advice(tab: &mut Library, words: &str) {
    let mut offers = advice::of(tab.document()).into_iter().flat_map(|advice| advice.offers);
    let offer = offers.find(|offer| offer.what.contains(words)).unwrap();
    tab.act(|document| document.take_advice(&offer.change, &offer.what)).unwrap();
}

#[test]
fn advice_for_one_item_never_reaches_the_next() {
    for (words, path) in
        [("Raise Rego", "magus.arts.rego.score"), ("Excellent", "enchantment.device.base-item")]
    {
        let mut tab = Browser::default().open("hephaestion-wand");
        tab.set("magus.intelligence", "1");
        let (magus, wand, real) =
            (tab.focus().subject.clone(), tab.focus().companion.clone(), tab.value(path));
        try_advice(&mut tab, words);
        assert_ne!(tab.value(path), real);

        tab.follow("#/preset/klaus");
        let enchant =
            |tab: &mut Library| tab.run("", &|saga, it| saga.enchant(it, Some(magus.get())));
        assert_eq!(enchant(&mut tab).err().unwrap().0, WAIT);
        put_back(&mut tab);
        enchant(&mut tab).unwrap();
        tab.set("enchantment.device.made.name", "Sword");
        assert!(!tab.document().has_trial());
        assert_eq!(tab.value("enchantment.device.base-item"), "excellent");
        tab.press(|saga, _| saga.open(wand.get()));
        assert_eq!(tab.value(path), real);
    }
}
