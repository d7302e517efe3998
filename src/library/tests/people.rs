//! Each person and thing has a name and a row, and is entered once.

use super::*;

#[test]
fn a_first_visit_shows_klaus_and_saves_nothing() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    assert_eq!((tab.name(), tab.figure("workshop-total")), ("Klaus".into(), "15".into()));
    for &page in <Page as crate::input::Choice>::ALL {
        tab.go(page);
    }
    assert_eq!((browser.contents().len(), tab.backup().len()), (0, 0));
}

#[test]
fn a_magus_and_a_covenant_are_filed_under_their_own_names_and_klaus_is_not_saved() {
    let mut tab = Browser::default().visit();
    tab.go(Page::Enchantment);
    tab.set("magus.name", "Gunnar");
    assert_eq!(tab.name(), "Gunnar");
    tab.go(Page::Covenant);
    tab.set("covenant.name", "Fons Albae");
    assert_eq!(tab.names(Kind::Magus), ["Gunnar"]);
    assert_eq!(tab.names(Kind::Laboratory), ["Gunnar's laboratory"]);
    assert_eq!(tab.names(Kind::Covenant), ["Fons Albae"]);
    assert_eq!(tab.names(Kind::Craftsman), NOBODY);
    assert!(!tab.backup()[0].contains("Klaus") && !tab.link().is_empty());
}

#[test]
fn editing_klaus_saves_him_and_not_his_example_sword() {
    let mut tab = Browser::default().visit();
    tab.set(CRAFT, "6");
    assert_eq!(tab.names(Kind::Craftsman), NOBODY);
    tab.set(CRAFT, "7");
    assert_eq!((tab.names(Kind::Craftsman), tab.names(Kind::Item)), (vec!["Klaus".into()], vec![]));
}

#[test]
fn each_page_remembers_whom_it_showed_and_the_bare_address_returns_there() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    tab.enter_smith("Anna", "5");
    tab.enter_smith("Bert", "6");
    tab.create(Page::Covenant);
    tab.set("covenant.name", "Fons Albae");
    tab.open("Anna");
    tab.go(Page::Covenant);
    assert_eq!(tab.name(), "Fons Albae");
    let mut later = browser.visit();
    assert_eq!((later.focus().page, later.name()), (Page::Covenant, "Fons Albae".into()));
    later.go(Page::Workshop);
    assert_eq!(later.name(), "Anna");
}

#[test]
fn a_nameless_draft_survives_a_reload_unlisted_and_goes_to_the_bin_for_the_next() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    tab.create(Page::Workshop);
    tab.set(CRAFT, "11");
    let mut tab = browser.visit();
    assert_eq!((tab.value(CRAFT), tab.names(Kind::Craftsman)), ("11".into(), vec![]));
    assert_eq!(tab.create(Page::Workshop), "Your unnamed draft is in the bin.");
    assert_eq!(
        (tab.value(CRAFT), tab.names_in_bin()),
        ("5".into(), vec!["Unnamed craftsman".into()])
    );
    tab.set("craftsman.name", "Hob");
    assert_eq!(tab.create(Page::Workshop), "");
    assert_eq!(tab.names(Kind::Craftsman), ["Hob"]);
}

#[test]
fn a_deleted_craftsman_leaves_the_screen_and_no_edit_brings_him_back() {
    let mut tab = Browser::default().visit();
    tab.set(CRAFT, "9");
    assert_eq!(tab.delete("Klaus"), "Klaus is in the bin.");
    assert_eq!(tab.name(), "Unnamed craftsman");
    tab.step(false).unwrap();
    assert_eq!((tab.name(), tab.value(CRAFT)), ("Klaus".into(), "9".into()));
    tab.delete("Klaus");
    tab.set(CRAFT, "4");
    assert_eq!((tab.names(Kind::Craftsman), tab.names_in_bin()), (vec![], vec!["Klaus".into()]));
}

#[test]
fn a_laboratory_feeds_its_magus_and_the_covenant() {
    let mut tab = Browser::default().visit();
    tab.enter_magus("Gunnar", "10");
    tab.set("enchantment.laboratory.aura", "5");
    tab.set("enchantment.laboratory.upkeep", "2");
    tab.go(Page::Covenant);
    tab.set("covenant.magi", "3");
    let gunnar = tab.id("Gunnar");
    for _ in 0..2 {
        tab.press(|saga, focus| saga.admit(focus, &gunnar));
    }
    let covenant = &tab.document().covenant;
    assert_eq!(
        (covenant.magi.get(), covenant.members.len(), covenant.laboratories.len()),
        (2, 1, 1)
    );
    assert_eq!(
        (covenant.laboratories[0].owner.get(), covenant.laboratories[0].upkeep.get()),
        ("Gunnar", 2)
    );
    tab.act(|document| Int::new(4).map(|it| document.covenant.laboratories[0].upkeep = it))
        .unwrap();
    tab.go(Page::Enchantment);
    assert_eq!(
        ["upkeep", "aura"].map(|it| tab.value(&format!("enchantment.laboratory.{it}"))),
        ["+4", "5"]
    );
}

#[test]
fn a_new_laboratory_starts_with_the_sagas_aura_or_else_the_one_that_the_others_share() {
    let aura = "enchantment.laboratory.aura";
    let mut tab = Browser::default().visit();
    tab.enter_magus("First", "1");
    tab.set(aura, "4");
    tab.enter_magus("Second", "1");
    assert_eq!(tab.value(aura), "4");
    tab.set(aura, "6");
    tab.enter_magus("Third", "1");
    assert_eq!(tab.value(aura), "0");
    tab.go(Page::Presets);
    tab.set(aura, "3");
    tab.enter_magus("Fourth", "1");
    assert_eq!(tab.value(aura), "3");
    tab.open("First");
    assert_eq!(tab.value(aura), "4");
}

#[test]
fn a_ruling_holds_for_everyone_in_the_saga_and_for_nobody_in_another() {
    let mut tab = Browser::default().visit();
    tab.set(CRAFT, "7");
    tab.enter_smith("Anna", "5");
    tab.set("rulings.bare-score", "true");
    tab.open("Klaus");
    assert!(tab.document().rulings.bare_score);
    tab.begin_saga().unwrap();
    tab.enter_smith("Bert", "5");
    assert!(!tab.document().rulings.bare_score);
    assert_eq!(tab.names(Kind::Craftsman), ["Bert"]);
    let first = tab.other_sagas().remove(0);
    tab.switch_saga(&first.id).unwrap();
    assert_eq!(tab.names(Kind::Craftsman), ["Anna", "Klaus"]);
}

#[test]
fn renaming_from_the_list_is_the_same_as_typing_the_name() {
    let mut tab = Browser::default().open("klaus-year");
    tab.set("ledger.pounds", "1");
    let klaus = tab.id("Klaus");
    tab.press(|saga, _| saga.rename(&klaus, "Nikolaus"));
    assert_eq!(
        [tab.value("craftsman.name"), tab.value("ledger.opening.craftsman.name")],
        ["Nikolaus"; 2]
    );
}

#[test]
fn a_duplicate_has_its_own_items_and_its_own_laboratory() {
    let mut tab = Browser::default().open("klaus-lantern-sword");
    tab.record().unwrap();
    tab.enter_magus("Gunnar", "10");
    for name in ["Klaus", "Gunnar"] {
        let id = tab.id(name);
        assert_eq!(tab.press(|saga, _| saga.duplicate(&id)), format!("Added {name} (2)."));
    }
    assert_eq!(tab.names(Kind::Item), ["Lantern sword"; 2]);
    assert_eq!(tab.names(Kind::Laboratory), ["Gunnar (2)'s laboratory", "Gunnar's laboratory"]);
    tab.open("Klaus (2)");
    tab.go(Page::Wondrous);
    tab.record().unwrap();
    assert_eq!(tab.value("wondrous.progress"), "8");
    tab.open("Klaus");
    assert_eq!(tab.value("wondrous.progress"), "4");
}

#[test]
fn any_real_work_is_worth_a_backup_and_then_not_for_two_weeks() {
    const DAY: u64 = 86_400_000;
    let browser = Browser::default();
    let mut tab = browser.visit();
    tab.go(Page::Covenant);
    tab.set("covenant.magi", "3");
    assert!(!tab.backup_is_due());
    tab.set("covenant.name", "Fons Albae");
    assert!(tab.backup_is_due());
    tab.put_off_reminder();
    for (day, is_due) in [(13, false), (14, true)] {
        browser.clock.set(day * DAY);
        assert_eq!(tab.backup_is_due(), is_due);
    }
}

#[test]
fn every_preset_gives_the_same_report_from_entries() {
    for example in crate::Preset::all() {
        let tab = Browser::default().open(&example.slug);
        let mut whole = example.document.clone();
        whole.identify();
        let [own, theirs] = [&**tab.document(), &whole].map(|it| evaluate(it, example.page));
        assert!(own == theirs, "{}", example.slug);
    }
}

#[test]
fn a_ready_craftsman_goes_by_the_name_that_he_is_given() {
    let mut tab = Browser::default().open("journeyman-blacksmith");
    tab.set(CRAFT, "6");
    assert_eq!(tab.name(), "Journeyman blacksmith");
    tab.set("craftsman.name", "Émile");
    assert_eq!(tab.names(Kind::Craftsman), ["Émile"]);
}

#[test]
fn craft_magic_is_compared_with_the_workshops_craftsman_without_saving_him() {
    let mut tab = Browser::default().visit();
    tab.press(|saga, focus| saga.conjure(focus));
    assert_eq!(
        (tab.figure("own-craftsman"), tab.names(Kind::Craftsman)),
        ("Excellent +1".into(), vec![])
    );
}

#[test]
fn a_new_item_or_new_goods_leave_their_page_empty() {
    let mut tab = Browser::default().open("journeyman-tailor");
    for page in [Page::Wondrous, Page::Goods, Page::Legendary] {
        tab.go(page);
        assert!(crate::systems::all::is_empty(page, tab.document()), "{page}");
    }
}
