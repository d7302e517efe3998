use super::*;

#[test]
fn undoing_the_first_edit_of_an_example_takes_it_out_of_storage() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    tab.set(CRAFT, "7");
    tab.step(false);
    assert_eq!((browser.stored_entries().len(), tab.value(CRAFT)), (0, "6".into()));
    tab.step(true);
    assert_eq!(browser.visit().value(CRAFT), "7");
}

#[test]
fn a_visit_to_a_field_is_one_step_and_a_refusal_takes_it_back() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    for typed in ["1", "12"] {
        tab.enter(Gesture::Typing(1), CRAFT, typed).unwrap();
    }
    for typed in ["13", "14"] {
        tab.enter(Gesture::Stepping(2), CRAFT, typed).unwrap();
    }
    for (typed, in_force) in [("1", "1"), ("10", "10"), ("100", "14")] {
        _ = tab.enter(Gesture::Typing(3), CRAFT, typed);
        tab.finish_saving();
        assert_eq!([tab.value(CRAFT), browser.visit().value(CRAFT)], [in_force; 2]);
    }
    for before in ["12", "6"] {
        assert_eq!(tab.step(false).unwrap(), CRAFT);
        assert_eq!(tab.value(CRAFT), before);
    }
    assert_eq!(tab.step(false), None);
}

#[test]
fn undo_acts_on_whoever_is_on_screen() {
    let mut tab = Browser::default().visit();
    tab.set(CRAFT, "9");
    tab.enter_magus("Gunnar", "10");
    tab.follow("#/preset/master-tailor");
    assert_eq!(tab.step(false), None);
    tab.open("Klaus");
    tab.step(false).unwrap();
    assert_eq!((tab.value(CRAFT), tab.names(Kind::Magus)), ("6".into(), vec!["Gunnar".into()]));
}

#[test]
fn undo_leaves_what_a_later_step_needs() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    tab.set(CRAFT, "9");
    let (first, _) = tab.next_step(false).unwrap();
    let klaus = tab.id("Klaus");
    tab.create(Page::Covenant);
    tab.press(|saga, focus| saga.enlist(focus, &klaus));
    tab.take_step(first, false).unwrap();
    let later = browser.visit();
    assert_eq!(later.document().covenant.roster[0].maker.craftsman.craft.get(), 6);
    assert!(later.home().loose_ends().is_empty());
}

#[test]
fn undo_does_not_take_back_another_tabs_edit() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    tab.set(CRAFT, "7");
    browser.visit().set("craftsman.leadership", "5");
    let (step, _) = tab.next_step(false).unwrap();
    assert_eq!(
        tab.take_step(step, false).unwrap_err().0,
        "Nothing was changed, because Klaus has been edited since."
    );
    assert_eq!([tab.value(CRAFT), tab.value("craftsman.leadership")], ["7", "5"]);
}
