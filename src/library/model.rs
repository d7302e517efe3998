//! Random play in two tabs, checked against a model of what was entered.
//!
//! Whatever the player adds gets a name of its own. The model is the set of names that she has
//! not deleted, and each of them must still be somewhere.

use std::collections::BTreeSet;

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

use super::{
    Gesture, Library, Side, Trouble,
    catalogue::write,
    stand_in::{Browser, preset},
};
use crate::{
    Document, Page, evaluate,
    input::{Int, Name, Refusal, Text},
    systems::crafts::{
        report::advice::routes,
        rules::{Assistant, Item},
    },
};

#[derive(Clone, Copy, Debug)]
enum Move {
    Hire,
    RemoveAssistant,
    TrackItem,
    TakeInHand,
    NewItem,
    TakeUpItem,
    Type,
    Try,
    Keep,
    PutBack,
    Record,
    DeleteSeason,
    Undo,
    Redo,
    Reload,
    OpenPreset,
    OpenSaved,
    Bookmark,
    OpenBookmark,
    Delete,
    Restore,
    Settle,
    /// The tab hears late, or not at all, of what the other did.
    CatchUp,
    ToggleFullStorage,
}

use Move::*;

const MOVES: &[Move] = &[
    Hire,
    Hire,
    RemoveAssistant,
    TrackItem,
    TakeInHand,
    NewItem,
    TakeUpItem,
    Type,
    Type,
    Try,
    Keep,
    PutBack,
    Record,
    Record,
    Record,
    DeleteSeason,
    Undo,
    Undo,
    Redo,
    Reload,
    OpenPreset,
    OpenSaved,
    Bookmark,
    OpenBookmark,
    Delete,
    Restore,
    Settle,
    CatchUp,
    CatchUp,
    ToggleFullStorage,
];

type Names = BTreeSet<String>;

fn names_in(text: &str) -> Names {
    text.split('«').skip(1).map(|rest| rest.split('»').next().unwrap().to_owned()).collect()
}

fn names_of(document: &Document) -> Names {
    names_in(&write(document))
}

fn pick<T: Clone>(items: &[T], choice: Index) -> Option<T> {
    (!items.is_empty()).then(|| choice.get(items).clone())
}

struct Tab {
    library: Library,
    /// The document before each edit that this tab has made to it, while nothing else has.
    past: Vec<Document>,
}

struct Table {
    browser: Browser,
    tabs: [Tab; 2],
    bookmarks: Vec<String>,
    entered: Names,
    named: usize,
}

impl Table {
    fn new() -> Self {
        let browser = Browser::default();
        let tabs = [(); 2].map(|()| Tab { library: browser.visit(), past: Vec::new() });
        Self { browser, tabs, bookmarks: Vec::new(), entered: Names::new(), named: 0 }
    }

    fn name(&mut self) -> Name {
        self.named += 1;
        Text::clipped(&format!("«{}»", self.named))
    }

    fn forget(&mut self, gone: &Names) {
        self.entered.retain(|name| !gone.contains(name));
    }

    /// Returns whether it changed anything.
    fn edit(&mut self, tab: usize, edit: impl Fn(&mut Document) -> Result<(), Refusal>) -> bool {
        let Tab { library, past } = &mut self.tabs[tab];
        let before = library.document().anonymous();
        let changed = matches!(library.act(edit), Ok(Some(_)));
        if changed {
            self.entered.extend(&names_of(library.document()) - &names_of(&before));
            past.push(before);
        } else {
            assert_eq!(library.document().anonymous(), before);
        }
        changed
    }

    /// An action that names what it acts on does nothing the second time.
    fn twice(&mut self, tab: usize, edit: impl Fn(&mut Document) -> Result<(), Refusal>) {
        self.edit(tab, &edit);
        assert!(!self.edit(tab, &edit), "it acted twice");
    }

    fn always(&mut self, tab: usize, change: impl Fn(&mut Document)) {
        self.twice(tab, |document| {
            change(document);
            Ok(())
        });
    }

    fn play(&mut self, tab: usize, play: Move, choice: Index) {
        let shown = self.tabs[tab].library.document().clone();
        let (page, name) = (*choice.get(&[Page::Workshop, Page::Wondrous]), self.name());
        match play {
            Hire => {
                let hire = Assistant {
                    name,
                    craft: Int::clamped(choice.index(7) as i32),
                    ..Assistant::default()
                };
                self.edit(tab, |document| document.workshop.staff.push(hire.clone()));
            }
            RemoveAssistant => {
                let Some(key) = pick(shown.workshop.staff.keys(), choice) else { return };
                self.forget(&names_in(shown.workshop.staff.by_key(key).unwrap().name.get()));
                self.always(tab, |document| _ = document.workshop.staff.take(key));
            }
            TrackItem => {
                let item = Item { name, ..Item::default() };
                self.edit(tab, |document| document.rolls.take_in_hand(item.clone()));
            }
            TakeInHand => {
                let Some(key) = pick(shown.rolls.kept.keys(), choice) else { return };
                self.twice(tab, |document| document.rolls.take_kept_in_hand(key));
            }
            NewItem => {
                let mut item = preset("klaus").wondrous;
                item.name = name;
                self.edit(tab, |document| document.begin_item(item.clone()));
            }
            TakeUpItem => {
                let Some(key) = pick(shown.set_aside.keys(), choice) else { return };
                self.twice(tab, |document| document.take_up_item(key));
            }
            Type => self.type_a_score(tab, choice),
            Try => {
                let Some(route) = pick(&routes(&shown, page).routes, choice) else { return };
                self.always(tab, |document| document.try_route(page, &route.2));
            }
            Keep => self.always(tab, Document::keep_trial),
            PutBack => self.always(tab, Document::put_back),
            Record => self.record(tab, page),
            DeleteSeason => {
                let Some(key) = pick(shown.ledger.seasons.keys(), choice) else { return };
                let hired = &shown.ledger.seasons.by_key(key).unwrap().revision.hired;
                self.forget(&names_in(&format!("{hired:?}")));
                self.always(tab, |document| document.ledger.delete(key));
            }
            Undo | Redo => self.step(tab, matches!(play, Redo)),
            _ => self.move_about(tab, play, choice),
        }
    }

    /// Key by key. Three digits are past the limit.
    fn type_a_score(&mut self, tab: usize, choice: Index) {
        let Tab { library, past } = &mut self.tabs[tab];
        let (before, typed) =
            (library.document().anonymous(), *choice.get(&["4", "9", "12", "123"]));
        for length in 1..=typed.len() {
            _ = library.enter(
                Gesture::Typing(self.named as u32),
                "craftsman.craft",
                &typed[..length],
            );
        }
        if typed.len() == 3 || typed == before.craftsman.craft.get().to_string() {
            assert_eq!(library.document().anonymous(), before);
        } else {
            assert_eq!(library.value("craftsman.craft"), typed);
            past.push(before);
        }
    }

    fn record(&mut self, tab: usize, page: Page) {
        let library = &self.tabs[tab].library;
        let (shown, before) = (library.document().clone(), library.replay());
        let is_clear = shown.question(page, &before).is_none();
        assert_eq!(
            self.edit(tab, |document| document.record_season(page, &before, false)),
            is_clear
        );
        if is_clear {
            let (report, after) = (evaluate(&shown, page), self.tabs[tab].library.replay());
            let account = after.tell_year(before.accounts.len() / 4).pop().unwrap().account;
            for figure in ["workshop-total", "craft-level"].map(|name| report.figure(name).unwrap())
            {
                let label = figure.working.as_ref().unwrap().label();
                let recorded =
                    account.workings.iter().find(|total| total.label() == label).unwrap();
                assert_eq!(recorded.value().to_string(), figure.text, "{label}");
            }
        }
    }

    fn step(&mut self, tab: usize, forwards: bool) {
        let Tab { library, past } = &mut self.tabs[tab];
        let before = library.document().anonymous();
        if library.step(forwards).is_none() {
            return assert!(forwards || past.is_empty(), "a step is missing");
        }
        let after = library.document().anonymous();
        if forwards {
            past.push(before.clone());
        } else if let Some(expected) = past.pop() {
            assert_eq!(after, expected);
            library.step(true).unwrap();
            assert_eq!(library.document().anonymous(), before);
            library.step(false).unwrap();
        }
        self.forget(&(&names_of(&before) - &names_of(&after)));
    }

    fn move_about(&mut self, tab: usize, play: Move, choice: Index) {
        let (browser, Tab { library, past }) = (&self.browser, &mut self.tabs[tab]);
        let (shown, saved) = (library.document().clone(), pick(&library.list(), choice));
        let mut gone = Names::new();
        match play {
            // The page questions a reload that would lose something.
            Reload if !library.is_at_risk(true) => {
                library.catch_up().unwrap();
                let (shown, had_it) = (library.document().anonymous(), library.has_open());
                *library = browser.reload(library);
                assert_eq!(library.document().anonymous(), shown);
                let is_marked = library.trouble().is_some() || !library.rivalries().is_empty();
                let stored = browser.visit().saved(library.open_id());
                assert!(!had_it || is_marked || stored.unwrap().says_the_same_as(&shown));
            }
            OpenPreset => library.open_new(preset(["klaus", "klaus-year"][choice.index(2)])),
            OpenSaved => _ = saved.map(|saved| library.open_saved(&saved.id)),
            Bookmark => self.bookmarks.push(library.address()),
            OpenBookmark => {
                let linked =
                    pick(&self.bookmarks, choice).map(|link| crate::format::link::read(&link));
                library.arrive("", linked.and_then(|it| it.unwrap().document), false).unwrap();
            }
            Delete => {
                let Some(saved) = saved else { return };
                match library.delete(&saved.id) {
                    Ok(Some(_)) => assert_eq!(library.delete(&saved.id), Ok(None)),
                    Ok(None) => {
                        return assert_ne!(library.entry(&saved.id).unwrap().text, saved.text);
                    }
                    Err(_) => {
                        return assert_eq!(library.entry(&saved.id).unwrap().text, saved.text);
                    }
                }
                assert_eq!(library.binned(&library.bin()[0]).unwrap().text, saved.text);
                gone = names_in(&saved.text);
            }
            Restore => _ = pick(&library.bin(), choice).map(|name| library.take_from_bin(&name)),
            Settle => {
                let Some(rivalry) = library.rivalries().pop() else { return };
                let side = *choice.get(&[Side::Mine, Side::Theirs, Side::Both]);
                if library.settle(&rivalry, side).is_err() {
                    return assert!(library.rivalries().contains(&rivalry));
                }
                gone = match side {
                    Side::Mine => &names_of(&rivalry.theirs) - &names_of(&rivalry.mine),
                    Side::Theirs => &names_of(&rivalry.mine) - &names_of(&rivalry.theirs),
                    Side::Both => gone,
                };
            }
            CatchUp => library.catch_up().unwrap(),
            ToggleFullStorage => {
                browser.trouble.set(browser.trouble.get().xor(Some(Trouble::Full)))
            }
            _ => {}
        }
        if !std::sync::Arc::ptr_eq(&shown, library.document()) {
            past.clear();
        }
        self.forget(&gone);
    }

    fn lost(&self) -> Names {
        let saved = self.tabs.iter().flat_map(|tab| tab.library.list());
        &self.entered - &saved.flat_map(|saved| names_in(&saved.text)).collect()
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 120,
        rng_seed: RngSeed::Fixed(1220),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn nothing_goes_unless_it_is_deleted_by_name(
        moves in prop::collection::vec((0..2_usize, select(MOVES), any::<Index>()), 0..60),
    ) {
        let mut table = Table::new();
        for (tab, play, choice) in moves {
            table.play(tab, play, choice);
            prop_assert_eq!(table.lost(), Names::new());
        }
    }
}
