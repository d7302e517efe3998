//! Links and files, there and back.

use super::*;
use crate::format::link;

/// A storyguide with a magus and a smith, and a player who has been sent all of it.
fn troupe() -> (Library, Library) {
    let mut guide = Browser::numbered(1).visit();
    guide.enter_smith("Anna", "5");
    guide.enter_magus("Ignatia", "15");
    let mut player = Browser::numbered(2).visit();
    player.import_text(&guide.backup()[0]);
    player.open("Ignatia");
    (guide, player)
}

#[test]
fn a_link_opens_whole_on_a_strange_device_and_klauss_is_short() {
    let mut tab = Browser::numbered(1).visit();
    tab.set(CRAFT, "7");
    let link = format!("https://example.github.io/officina/{}", tab.link());
    assert!(link.len() < 400, "{}", link.len());
    for slug in
        ["klaus-year", "mari-wand", "turb-of-twelve", "semita-errabunda", "sword-stress-check"]
    {
        tab.follow(&format!("#/preset/{slug}"));
        tab.set("rulings.bare-score", "true");
        let report = evaluate(tab.document(), tab.focus().page);
        let stranger = Browser::numbered(2).follow(&tab.link());
        assert!(evaluate(stranger.document(), stranger.focus().page) == report, "{slug}");
        assert!(
            evaluate(&link::read(&tab.link()).unwrap().document.unwrap(), tab.focus().page)
                == report
        );
        tab.set("rulings.bare-score", "false");
    }
}

#[test]
fn an_orders_link_has_its_makers_present_figures_and_not_their_ledgers() {
    let mut tab = Browser::numbered(1).open("klaus-year");
    tab.set("ledger.pounds", "1");
    let (klaus, whole) = (tab.id("Klaus"), tab.link());
    tab.create(Page::Order);
    tab.press(|saga, focus| saga.enlist(focus, &klaus));
    let mut friend = Browser::numbered(2).follow(&tab.link());
    assert_eq!(friend.document().order.makers, tab.document().order.makers);
    friend.set("order.name", "Swords");
    friend.open("Klaus");
    assert!(friend.document().ledger.seasons.is_empty());
    // His own link then brings the ledger, with no question asked.
    friend.follow(&whole);
    assert_eq!(friend.visit().unwrap().questions, []);
    friend.add_visit(Choice::Theirs).unwrap();
    assert_eq!(
        (friend.figure("labor-points"), friend.names(Kind::Craftsman).len()),
        ("84".into(), 1)
    );
}

#[test]
fn somebodys_link_opens_outside_her_saga_with_its_own_rulings() {
    let mut sender = Browser::numbered(1).visit();
    sender.set("rulings.bare-score", "true");
    let browser = Browser::numbered(2);
    let mut tab = browser.visit();
    tab.enter_smith("Anna", "5");
    let before = tab.backup();
    tab.follow(&sender.link());
    assert!(tab.is_visiting() && tab.document().rulings.bare_score);
    tab.set(CRAFT, "9");
    assert_eq!(crate::format::file::write_sagas(vec![tab.home().backup_entries()]), before);
    assert_eq!(browser.reload(&tab).value(CRAFT), "9");
    tab.create(Page::Workshop);
    assert!(!tab.is_visiting() && !tab.document().rulings.bare_score);
    assert_eq!(tab.other_sagas()[0].contents, "Klaus");
}

#[test]
fn adding_a_link_lists_the_figures_that_her_rulings_change_or_keeps_it_apart() {
    let mut sender = Browser::numbered(1).visit();
    sender.set("rulings.excellent-starts-at-two", "true");
    sender.set("craftsman.leadership", "4");
    for is_kept_apart in [false, true] {
        let mut tab = Browser::numbered(2).visit();
        tab.enter_smith("Anna", "5");
        tab.follow(&sender.link());
        let moved = tab.figures_moved_by_own_rulings();
        assert!(moved.iter().any(|it| it.change == "Excellent +2 → Excellent +1"), "{moved:?}");
        let (done, quality, names) = match is_kept_apart {
            true => (tab.keep_visit_as_saga(), "Excellent +2", &["Klaus"][..]),
            false => (tab.add_visit(Choice::Theirs), "Excellent +1", &["Anna", "Klaus"][..]),
        };
        assert!(done.unwrap().step.is_some() && !tab.is_visiting());
        assert_eq!(tab.figure("quality"), quality);
        assert_eq!(tab.names(Kind::Craftsman), names);
    }
}

#[test]
fn a_returned_link_says_what_changed_and_another_persons_change_stays() {
    let (mut guide, mut player) = troupe();
    player.set(IGNEM, "16");
    player.press(|saga, _| saga.create_item(Page::Enchantment));
    player.set("enchantment.device.made.name", "Wand of embers");
    guide.open("Anna");
    guide.set(CRAFT, "6");
    guide.follow(&player.link());
    let visit = guide.visit().unwrap();
    let [question] = &visit.questions[..] else { panic!("{visit:?}") };
    assert_eq!(question.reason, crate::saga::Reason::Version(crate::saga::Standing::Newer));
    assert_eq!(
        format!("{:?}", question.differences),
        r#"[Difference { label: "Ignem", change: "15 → 16" }]"#
    );
    assert_eq!(visit.added, ["Wand of embers"]);
    guide.add_visit(Choice::Theirs).unwrap();
    assert_eq!(
        (guide.value(IGNEM), guide.names_in_bin()),
        ("16".into(), vec!["Ignatia (earlier version)".into()])
    );
    guide.follow(&player.link());
    assert!(!guide.is_visiting());
    guide.open("Anna");
    assert_eq!(guide.value(CRAFT), "6");
}

#[test]
fn a_returned_file_asks_only_about_what_is_newer_and_the_same_file_never_asks_twice() {
    for (choice, ignem, magi) in
        [(Choice::Mine, "15", 1), (Choice::Theirs, "16", 1), (Choice::Both, "15", 2)]
    {
        let (mut guide, mut player) = troupe();
        player.set(IGNEM, "16");
        guide.open("Anna");
        guide.set(CRAFT, "6");
        let file = player.backup().remove(0);
        for _ in 0..2 {
            assert!(guide.import_text(&file).contains("You have a newer version of Anna"));
            assert_eq!(guide.questions(), ["Ignatia: Ignem 15 → 16"]);
        }
        guide.answer(choice);
        let settled = guide.backup();
        guide.import_text(&file);
        assert_eq!(guide.backup(), settled);
        guide.open("Ignatia");
        assert_eq!((&*guide.value(IGNEM), guide.names(Kind::Magus).len()), (ignem, magi));
    }
}

#[test]
fn absence_deletes_nothing_and_a_deleted_entry_returns_only_if_it_was_edited() {
    let (mut guide, mut player) = troupe();
    player.delete("Anna");
    guide.delete("Ignatia");
    assert_eq!(guide.import_text(&player.backup()[0]), "You deleted Ignatia: look in the bin.");
    assert_eq!((guide.names(Kind::Craftsman).len(), guide.names(Kind::Magus).len()), (1, 0));
    player.set(IGNEM, "16");
    guide.import_text(&player.backup()[0]);
    let question = guide.home().question_about(&guide.home().waiting_versions()[0]);
    assert_eq!(question.reason, crate::saga::Reason::DeletedHere);
    guide.answer(Choice::Theirs);
    assert_eq!(guide.names(Kind::Magus), ["Ignatia"]);
    assert_eq!(guide.names(Kind::Laboratory), ["Ignatia's laboratory"]);
}

#[test]
fn seasons_that_only_she_has_recorded_outlast_an_update() {
    let (mut guide, mut player) = troupe();
    guide.open("Anna");
    player.open("Anna");
    player.record().unwrap();
    player.set("craftsman.bargain", "3");
    for _ in 0..3 {
        guide.record().unwrap();
    }
    guide.import_text(&player.backup()[0]);
    assert!(
        guide.questions()[0].ends_with("Summer 1220 to Autumn 1220 recorded only in yours"),
        "{:?}",
        guide.questions()
    );
    guide.answer(Choice::Theirs);
    assert_eq!(
        (guide.document().ledger.seasons.len(), guide.value("craftsman.bargain")),
        (3, "3".into())
    );
}

#[test]
fn an_older_bookmark_shows_its_snapshot_and_a_reload_shows_the_present() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    tab.set(CRAFT, "7");
    let earlier = tab.history_entry();
    assert!(!browser.follow(&earlier.0).is_visiting());
    tab.set(CRAFT, "9");
    tab.go_back(&earlier);
    assert_eq!(tab.value(CRAFT), "9");
    let mut old = browser.reload(&browser.follow(&earlier.0));
    assert_eq!(
        (old.value(CRAFT), old.visit().unwrap().newer_at_home),
        ("7".into(), "Klaus".into())
    );
    old.leave_visit().unwrap();
    assert_eq!(old.value(CRAFT), "9");
}

#[test]
fn back_returns_to_the_first_of_two_links_to_one_magus() {
    let aura = "enchantment.laboratory.aura";
    let mut sender = Browser::numbered(1).open("mari-wand");
    let links = ["7", "9"].map(|rating| {
        sender.set(aura, rating);
        sender.link()
    });
    for has_saga in [false, true] {
        let mut tab = Browser::numbered(2).visit();
        if has_saga {
            tab.set(CRAFT, "7");
        }
        tab.follow(&links[0]);
        let first = tab.history_entry();
        tab.follow(&links[1]);
        assert_eq!(tab.value(aura), "9");
        tab.go_back(&first);
        assert_eq!(tab.value(aura), "7");
    }
}

#[test]
fn a_file_with_other_rulings_becomes_a_saga_of_its_own() {
    let mut sender = Browser::numbered(1).visit();
    sender.set(CRAFT, "7");
    sender.set("rulings.bare-score", "true");
    let mut tab = Browser::numbered(2).visit();
    tab.enter_smith("Anna", "5");
    assert!(tab.import_text(&sender.backup()[0]).contains("a saga of its own"));
    assert_eq!((tab.names(Kind::Craftsman), tab.other_sagas().len()), (vec!["Anna".into()], 1));
    let mut fresh = Browser::numbered(3).visit();
    fresh.import_text(&tab.backup()[0]);
    assert_eq!(fresh.backup(), tab.backup());
}

#[test]
fn a_foundry_actor_who_has_advanced_is_offered_as_an_update_and_keeps_his_ledger() {
    let mut actor = Document::new_craftsman();
    actor.craftsman.name = Text::clipped("Wieland");
    let mut tab = Browser::default().visit();
    tab.import_actor(&actor, Page::Workshop, true).unwrap();
    assert_eq!(
        tab.import_actor(&actor, Page::Workshop, true).unwrap().message,
        "Wieland is in your saga already."
    );
    tab.record().unwrap();
    actor.craftsman.craft = Int::clamped(7);
    tab.import_actor(&actor, Page::Workshop, true).unwrap();
    assert_eq!(tab.questions(), ["Wieland: Craft 5 → 7"]);
    tab.answer(Choice::Theirs);
    assert_eq!((tab.value(CRAFT), tab.document().ledger.seasons.len()), ("7".into(), 1));
    assert_eq!(tab.names(Kind::Craftsman), ["Wieland"]);
}

#[test]
fn an_address_that_only_names_an_entry_opens_on_its_own_device() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    tab.enter_smith("Anna", "5");
    let address = link::write_id(Page::Ledger, &tab.id("Anna"));
    tab.enter_smith("Bert", "5");
    assert_eq!(browser.follow(&address).name(), "Anna");
    let refusal = Browser::numbered(2).visit().arrive(&link::read(&address).unwrap(), "", false);
    assert!(refusal.unwrap_err().0.contains("another device"));
}

#[test]
fn an_update_without_a_ledger_keeps_its_own_scores_beside_her_seasons() {
    let (mut guide, mut player) = troupe();
    guide.open("Anna");
    guide.record().unwrap();
    player.open("Anna");
    player.set(CRAFT, "8");
    guide.import_text(&player.backup()[0]);
    guide.answer(Choice::Theirs);
    assert_eq!((guide.document().ledger.seasons.len(), guide.value(CRAFT)), (1, "8".into()));
}

#[test]
fn keeping_both_magi_gives_each_the_laboratory_of_that_version() {
    let aura = "enchantment.laboratory.aura";
    let (mut guide, mut player) = troupe();
    player.set(IGNEM, "16");
    player.set(aura, "7");
    guide.follow(&player.link());
    guide.add_visit(Choice::Both).unwrap();
    assert_eq!(guide.names(Kind::Laboratory), ["Ignatia (2)'s laboratory", "Ignatia's laboratory"]);
    for (name, rating) in [("Ignatia", "0"), ("Ignatia (2)", "7")] {
        guide.open(name);
        assert_eq!(guide.value(aura), rating);
    }
    guide.import_text(&player.backup()[0]);
    assert_eq!(guide.questions(), NOBODY);
}
