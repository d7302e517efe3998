//! A magus's spells, books, ritual, familiar and laboratory, through their seasons.

use super::*;
use crate::{
    input::{Choice as _, List, Refusal},
    systems::{
        core::{ArtName, StockRow, Work},
        laboratory::rules::{Change, Improvement, Installed, LabVirtue},
        seasons::rules::Assignment,
    },
};

impl Library {
    fn try_work(&mut self, work: Work) -> Result<String, Refusal> {
        Ok(self.run("a season", &|saga, focus| saga.record_work(focus, work))?.message)
    }

    #[track_caller]
    fn work(&mut self, work: Work) -> String {
        self.try_work(work).unwrap()
    }

    fn stock_up(&mut self, art: ArtName, pawns: i32) {
        let page = self.focus().page;
        self.go(Page::VisStock);
        self.act(|it| {
            it.stock.rows.push(StockRow {
                art,
                opening: Int::clamped(pawns),
                ..StockRow::default()
            })
        })
        .unwrap();
        self.go(page);
    }

    fn in_store(&self) -> i32 {
        self.home().vis_in_store().unwrap().0.iter().sum()
    }
}

#[test]
fn a_spell_is_invented_over_seasons_that_later_scores_do_not_change() {
    let browser = Browser::default();
    let mut tab = browser.open("carolus-grip");
    tab.set("magus.intelligence", "+9");
    assert_eq!(
        tab.work(Work::Inventing),
        "Spring 1220 is recorded for Carolus. Grip of the Choking Hand: 9 of 25 points."
    );
    tab.set("magus.arts.perdo.score", "11");
    let grip = |result: &str| format!("Grip of the Choking Hand: {result}");
    assert_eq!(
        tab.row("Carolus", 1220),
        [
            grip("9 of 25 points"),
            format!("({})", grip("19 of 25 points")),
            format!("({})", grip("finished")),
            String::new()
        ]
    );
    tab.record_for_everyone().unwrap();
    tab.work(Work::Inventing);

    let mut tab = browser.reload(&tab);
    assert_eq!(tab.figure("seasons"), "Finished");
    assert_eq!(evaluate(tab.document(), Page::Spell).verdict.unwrap().answer.name, "cast-chance");
    assert!(tab.try_work(Work::Inventing).is_err());
    tab.press(|saga, focus| saga.delete_season(&focus.subject, on(Autumn, 1220)));
    assert_eq!(tab.figure("points"), "19");
}

#[test]
fn changing_a_known_or_begun_spell_makes_another() {
    for is_begun in [false, true] {
        let mut tab = Browser::default().open("carolus-grip");
        if is_begun {
            tab.work(Work::Inventing);
        } else {
            tab.set("spell.shown.is-known", "true");
        }
        let before = tab.document().spell.shown.clone();
        for typed in ["1", "15"] {
            tab.enter(Gesture::Typing(1), "spell.shown.effect.base-level", typed).unwrap();
        }
        assert_eq!(tab.document().spell.others[..], *std::slice::from_ref(&before));
        assert_eq!(tab.figure("spell-level"), "30");
        assert!(!tab.document().is_listed(&tab.document().spell.shown));
        tab.step(false);
        assert_eq!(tab.document().spell.shown, before);
    }
}

#[test]
fn a_disaster_of_two_zeros_loses_a_spells_points_and_a_failure_does_not() {
    for (chart, points) in [("8", "2"), ("0 0 0 1 1 1 1", "0")] {
        let mut tab = Browser::default().open("carolus-grip");
        tab.work(Work::Inventing);
        tab.set("spell.shown.next-season.experimenting", "true");
        assert!(tab.try_work(Work::Inventing).is_err());
        tab.set("spell.shown.next-season.die", "5");
        tab.set("spell.shown.next-season.chart", chart);
        tab.work(Work::Inventing);
        assert_eq!(tab.figure("points"), points);
    }
}

#[test]
fn a_book_is_an_entry_whose_figures_are_fixed_and_a_second_leaves_it_alone() {
    let mut tab = Browser::default().open("quintus-summa");
    tab.work(Work::Writing);
    assert_eq!((tab.focus().page, tab.figure("seasons")), (Page::SavedBook, "2 seasons".into()));
    tab.go(Page::Book);
    tab.set("book.levels-lowered", "4");
    tab.set("magus.communication", "+3");
    tab.work(Work::Writing);
    assert_eq!(tab.names(Kind::Book), ["Summa on Ignem", "Summa on Ignem (2)"]);
    assert_eq!(
        tab.row("Quintus", 1220),
        [
            "Summa on Ignem: 4 of 12 points",
            "Summa on Ignem (2): finished",
            "(Summa on Ignem: finished)",
            ""
        ]
    );

    tab.open("Summa on Ignem");
    assert_eq!([tab.figure("book-level"), tab.figure("book-quality")], ["12", "5"]);
    let friend = Browser::numbered(2).follow(&tab.link());
    assert_eq!(friend.figure("seasons"), "1 season");
}

#[test]
fn a_ritual_belongs_to_its_subject_and_the_stock_pays() {
    let mut tab = Browser::default().visit();
    tab.enter_smith("Hob", "5");
    tab.follow("#/preset/darius-ritual");
    tab.stock_up(ArtName::Corpus, 20);
    let hob = tab.id("Hob");
    tab.press(|saga, focus| saga.choose_client(focus, &hob));
    tab.set("longevity.client.life.aging.age", "40");
    assert_eq!(
        tab.work(Work::Longevity),
        "Spring 1220 is recorded for Darius. Longevity Ritual for Hob: bonus 4. The stock pays 8 pawns of Corpus. Hob must be present all season, and does no other work."
    );
    assert_eq!((tab.in_store(), tab.value("magus.life.aging.ritual-bonus")), (12, String::new()));

    tab.open("Hob");
    assert_eq!(
        [tab.value("craftsman.aging.age"), tab.value("craftsman.aging.ritual-bonus")],
        ["40", "4"]
    );
    // A 9 and the age's 4 would be a Crisis, but for the ritual's bonus.
    let faces = crate::dice::Faces::new("9").unwrap();
    assert_eq!(
        tab.document().craftsman.aging.roll().read(&faces).caption().unwrap(),
        "Rolled: Looks a year older"
    );
}

#[test]
fn a_familiar_is_bound_before_it_is_given_a_power() {
    let mut tab = Browser::default().open("mari-familiar");
    tab.stock_up(ArtName::Animal, 20);
    assert!(tab.try_work(Work::Empowering).is_err());
    tab.work(Work::Binding);
    assert_eq!([tab.figure("seasons"), tab.value("magus.familiar.cords.golden")], ["Bound", "2"]);
    assert!(tab.try_work(Work::Binding).is_err());
    tab.work(Work::Empowering);
    tab.work(Work::Empowering);
    assert_eq!((tab.figure("power-seasons"), tab.in_store()), ("3 seasons".into(), 20 - 7 - 2));
}

#[test]
fn extracted_vis_joins_the_sagas_stock_and_an_example_does_not() {
    let mut tab = Browser::default().visit();
    tab.stock_up(ArtName::Vim, 1);
    tab.follow("#/preset/medium-vis");
    tab.set("magus.name", "Aqua");
    assert_eq!((tab.figure("stock-total"), tab.in_store()), ("100".into(), 1));
    tab.change(|it| it.vis.example_stock = List::default()).unwrap();
    tab.work(Work::Extracting);
    tab.work(Work::Fixing);
    assert_eq!(tab.figure("stock-total"), "3");
    assert_eq!(Browser::numbered(2).follow(&tab.link()).figure("stock-total"), "3");

    tab.delete("Aqua");
    tab.empty_bin().unwrap();
    assert_eq!(tab.in_store(), 3);
}

#[test]
fn an_improvement_changes_the_laboratory_in_its_last_season() {
    let mut tab = Browser::default().open("carolus-grip");
    tab.set("magus.name", "Carl");
    tab.go(Page::Laboratory);
    let expansion = Improvement::new(Change::Install, Installed::new(LabVirtue::GreaterExpansion));
    tab.act(|it| it.choose_improvement(&expansion).map(drop)).unwrap();
    tab.work(Work::Improving);
    assert_eq!(tab.figure("general-quality"), "0");
    assert!(tab.act(|it| it.choose_improvement(&expansion).map(drop)).is_err());
    assert_eq!(
        tab.row("Carl", 1220)[..3],
        ["Add Greater Expansion: 1 of 2 seasons", "(Add Greater Expansion: finished)", ""]
    );
    tab.record_for_everyone().unwrap();
    tab.go(Page::Spell);
    assert_eq!(tab.figure("lab-total"), "29");

    tab.go(Page::Covenant);
    let magus = tab.id("Carl");
    tab.press(|saga, focus| saga.admit(focus, &magus));
    assert_eq!(tab.document().covenant.laboratories[0].upkeep.get(), 4);
    tab.change(|it| it.covenant.laboratories[0].upkeep = Int::clamped(5)).unwrap();
    tab.go(Page::Laboratory);
    assert_eq!([tab.figure("upkeep"), tab.value("enchantment.laboratory.upkeep")], ["5", "+1"]);
}

#[test]
fn a_laboratory_that_is_built_first_belongs_to_the_next_magus() {
    let browser = Browser::default();
    let mut tab = browser.follow("#/laboratory");
    tab.set("enchantment.laboratory.general-quality", "+3");
    let tab = browser.follow("#/spell");
    assert_eq!(tab.figure("lab-total"), "3");
}

#[test]
fn seasons_from_a_browser_with_no_stock_are_counted_once() {
    let mut guide = Browser::numbered(1).open("mari-familiar");
    guide.set("magus.name", "Cara");
    guide.stock_up(ArtName::Animal, 20);
    let mut player = Browser::numbered(2).follow(&guide.link());
    player.work(Work::Binding);
    let mut send_back = |player: &Library| {
        guide.follow(&player.link());
        guide.add_visit(Choice::Theirs).unwrap();
        guide.home().vis_in_store().unwrap().0[ArtName::Animal.index()]
    };
    assert_eq!(send_back(&player), 20 - 7);
    player.work(Work::Empowering);
    assert_eq!(send_back(&player), 20 - 7 - 2);
}

#[test]
fn a_power_stays_paid_for_until_its_last_season_is_deleted() {
    let mut tab = Browser::default().open("mari-familiar");
    tab.stock_up(ArtName::Animal, 20);
    for work in [Work::Binding, Work::Empowering, Work::Empowering] {
        tab.work(work);
    }
    tab.press(|saga, focus| saga.delete_season(&focus.subject, on(Summer, 1220)));
    assert_eq!(tab.in_store(), 20 - 7 - 2);
    tab.press(|saga, focus| saga.delete_season(&focus.subject, on(Autumn, 1220)));
    assert_eq!(tab.in_store(), 20 - 7);
}

#[test]
fn an_effect_stays_paid_for_until_its_last_season_is_deleted() {
    let mut tab = Browser::default().open("mari-wand");
    tab.stock_up(ArtName::Perdo, 50);
    tab.set("enchantment.device.kind", "invested");
    tab.set("magus.intelligence", "-3");
    tab.enchant_for(3);
    // Opening the small wooden wand takes 4 pawns, and its level 20 effect takes 2.
    for (season, spent) in [(Summer, 4 + 2), (Autumn, 4)] {
        tab.press(|saga, focus| saga.delete_season(&focus.subject, on(season, 1220)));
        assert_eq!(tab.in_store(), 50 - spent);
    }
}

#[test]
fn a_tractatus_past_the_authors_limit_is_warned_of() {
    let mut tab = Browser::default().open("quintus-summa");
    tab.set("book.kind", "tractatus");
    tab.set("book.author-score", "6");
    // A fifth of 6, rounded up, is 2.
    for warnings in [0, 1] {
        tab.work(Work::Writing);
        tab.go(Page::Book);
        assert_eq!(evaluate(tab.document(), Page::Book).warnings.len(), warnings);
    }
    let linked = tab.saga().link_entries(tab.focus(), true);
    assert_eq!(linked.iter().filter(|entry| entry.kind == Kind::Book).count(), 2);
    tab.set("book.art", "vim");
    assert_eq!(evaluate(tab.document(), Page::Book).warnings, []);
}

#[test]
fn a_rituals_subject_spends_the_season_on_it() {
    for is_recorded_alone in [true, false] {
        let mut tab = Browser::default().visit();
        tab.enter_smith("Hob", "5");
        tab.follow("#/preset/darius-ritual");
        let hob = tab.id("Hob");
        tab.press(|saga, focus| saga.choose_client(focus, &hob));
        if is_recorded_alone {
            tab.work(Work::Longevity);
        } else {
            let ritual = Assignment::new(on(Spring, 1220), Work::Longevity, &Text::default());
            tab.press(|saga, focus| saga.plan(&focus.subject, &ritual));
        }
        tab.record_for_everyone().unwrap();
        assert!(tab.row("Hob", 1220)[0].contains("Present for the Longevity Ritual"));
    }
}

#[test]
fn closing_a_year_ages_each_magus_whose_age_was_entered() {
    let mut tab = Browser::default().visit();
    tab.enter_magus("Ageless", "5");
    tab.enter_magus("Aelia", "5");
    tab.set("magus.life.aging.age", "29");
    for year in [1220, 1221, 1222] {
        tab.press(|saga, _| saga.close_year(year, Default::default()));
    }
    tab.press(|saga, _| saga.reopen_year(1222));
    for (name, age) in [("Aelia", "31"), ("Ageless", "30")] {
        tab.open(name);
        assert_eq!(tab.value("magus.life.aging.age"), age);
    }
}

#[test]
fn the_sagas_aura_reaches_only_a_laboratory_that_has_none() {
    let mut tab = Browser::default().visit();
    tab.enter_magus("Aelia", "5");
    tab.enter_magus("Brutus", "5");
    tab.set("enchantment.laboratory.aura", "2");
    tab.go(Page::Presets);
    for typed in ["1", "10"] {
        tab.enter(Gesture::Typing(1), "enchantment.laboratory.aura", typed).unwrap();
    }
    for (name, aura) in [("Aelia", "10"), ("Brutus", "2")] {
        tab.open(name);
        assert_eq!(tab.value("enchantment.laboratory.aura"), aura);
    }
}

#[test]
fn a_newcomers_plan_does_not_turn_the_calendar_back_before_its_date() {
    let mut tab = Browser::default().open("carolus-grip");
    for _ in 0..3 {
        tab.work(Work::Inventing);
    }
    tab.enter_magus("Aelia", "5");
    for season in [Winter, Autumn] {
        let plan = Assignment::free_text(on(season, 1220), Text::clipped("Study"));
        tab.press(|saga, focus| saga.plan(&focus.subject, &plan));
        assert_eq!(tab.saga().now(), on(season, 1220));
    }
}
