//! Random play in two tabs and on a friend's device, checked against a model of what was entered.
//!
//! Whatever the player enters gets a name of its own. The model is the set of names that she has
//! not typed over, removed, erased or undone, and each of them must still be somewhere.

mod seasons;

use std::collections::BTreeSet;

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::{
    format::file,
    input::{Choice as _, Name, Part, Refusal},
    library::Done,
    saga::{Entry, Focus, Outcome, Saga},
    systems::{
        covenant::rules::{Artisan, Lab},
        crafts::rules::{Assistant, Maker, catalogue::Ware},
    },
};
use seasons::SeasonMove;

#[derive(Clone, Copy, Debug)]
enum Move {
    Go,
    Open,
    Preset,
    New,
    NewItem,
    Name,
    AddRow,
    Type,
    Ruling,
    Try,
    PutBack,
    Season(SeasonMove),
    Record,
    Track,
    Enchant,
    Enlist,
    Admit,
    Reassign,
    Duplicate,
    Delete,
    Restore,
    Erase,
    Undo,
    Redo,
    Reload,
    Bookmark,
    OpenBookmark,
    AddLink,
    /// The friend takes in her backup, edits it, and sends it back.
    Exchange,
    Answer,
    SwitchSaga,
    /// The tab hears late, or not at all, of what the other did.
    CatchUp,
    ToggleFullStorage,
}

#[rustfmt::skip]
const MOVES: &[Move] = {
    use Move::*;
    &[
        Go, Go, Go, Open, Open, Preset, New, NewItem, Name, Name, Name, Name, AddRow, AddRow, AddRow, Type, Ruling, Try,
        PutBack, Record, Record, Track, Enchant, Enlist, Admit, Reassign, Duplicate, Delete, Delete, Restore, Erase,
        Undo, Undo, Redo, Reload, Reload, Bookmark, OpenBookmark, AddLink, Exchange, Answer, SwitchSaga, CatchUp,
        CatchUp, ToggleFullStorage,
    ]
};

const PRESETS: [&str; 7] = [
    "hephaestion-wand",
    "klaus",
    "klaus-year",
    "mari-wand",
    "turb-of-twelve",
    "sword-stress-check",
    "kusanagi",
];

type Names = BTreeSet<String>;

fn names_in(part: &dyn Part) -> Names {
    part.to_json()
        .split('«')
        .skip(1)
        .map(|rest| rest.split('»').next().unwrap().to_owned())
        .collect()
}

fn saved(tab: &Library) -> Vec<(String, Entry)> {
    let mut saved = Vec::new();
    for (id, saga) in &tab.sagas.all {
        saved.extend(
            saga.entries().iter().filter(|it| !it.loose).map(|it| (id.clone(), Entry::clone(it))),
        );
    }
    saved.sort_by_key(|(saga, entry)| (saga.clone(), entry.id().to_owned()));
    saved
}

fn names_saved(tab: &Library) -> Names {
    saved(tab).iter().flat_map(|(_, entry)| names_in(entry)).collect()
}

fn pick<T: Clone>(items: &[T], choice: Index) -> Option<T> {
    (!items.is_empty()).then(|| choice.get(items).clone())
}

fn pick_id(saga: &Saga, choice: Index, suits: impl Fn(&Entry) -> bool) -> String {
    let entries =
        saga.entries().iter().filter(|it| !it.loose && it.is_person_or_thing() && suits(it));
    let entries = entries.filter(|it| it.version_of.get().is_empty());
    pick(&entries.map(|it| it.id().to_owned()).collect::<Vec<_>>(), choice).unwrap_or_default()
}

/// A text field that the page has.
fn name_field(page: Page, choice: Index) -> &'static str {
    let paths: &[&str] = match page {
        Page::Workshop | Page::Ledger | Page::Career => {
            &["goods.effort.other-total-note", "craftsman.name"]
        }
        Page::Wondrous => &["wondrous.note", "wondrous.owner"],
        Page::Rolls => &["rolls.item.owner"],
        Page::Enchantment => &[
            "magus.name",
            "enchantment.device.made.name",
            "enchantment.laboratory.other-total-note",
        ],
        Page::Magus => &["magus.focus", "enchantment.laboratory.name"],
        Page::CraftMagic => &["craft-magic.other-total-note", "craft-magic.goods.custom.name"],
        Page::Laboratory => &["enchantment.laboratory.name"],
        Page::Spell => &["spell.shown.name", "magus.name"],
        Page::Book => &["book.ability"],
        Page::SavedBook => &["book.name"],
        Page::Longevity => &["longevity.conditions.other-total-note"],
        Page::Familiar => &["magus.familiar.name"],
        Page::Vis => &["vis.conditions.other-total-note"],
        Page::Covenant => &["covenant.name"],
        Page::Order => &["order.name"],
        Page::Goods => &["goods.custom.name"],
        Page::Legendary => &["legendary.name"],
        Page::Verditius => &["verditius.note"],
        Page::TimePeriod => &["time-period.note"],
        Page::HouseRules => &["house-rules.note"],
        Page::Seasons | Page::VisStock | Page::Presets | Page::More | Page::About => {
            &["enchantment.laboratory.aura"]
        }
    };
    paths[choice.index(paths.len())]
}

fn add_row(document: &mut Document, page: Page, name: &Name) -> Result<(), Refusal> {
    let mut maker = Maker::of_trade("Blacksmith", 5);
    maker.craftsman.name = name.clone();
    match page {
        Page::Workshop => {
            document.workshop.staff.push(Assistant { name: name.clone(), ..Assistant::default() })
        }
        Page::Covenant if document.covenant.roster.is_empty() => {
            document.covenant.roster.push(Artisan::of(maker))
        }
        Page::Covenant => {
            document.covenant.laboratories.push(Lab { owner: name.clone(), ..Lab::default() })
        }
        Page::Order => {
            document.order.add(&Ware::named("Axes").unwrap().goods(), 9)?;
            document.order.makers.push(maker)
        }
        Page::Enchantment => {
            document.add_effect().map(|()| document.enchantment.power_mut().name = name.clone())
        }
        _ => Ok(()),
    }
}

struct Table {
    browser: Browser,
    tabs: [Library; 2],
    friend: Library,
    bookmarks: Vec<String>,
    entered: Names,
    named: u32,
}

impl Table {
    fn new() -> Self {
        let browser = Browser::numbered(1);
        let tabs = [browser.visit(), browser.visit()];
        let friend = Browser::numbered(2).visit();
        Self { browser, tabs, friend, bookmarks: Vec::new(), entered: Names::new(), named: 0 }
    }

    fn name(&mut self) -> Name {
        self.named += 1;
        Text::clipped(&format!("«{}»", self.named))
    }

    /// A refusal must change nothing, and Undo must restore exactly what a step found.
    fn step(&mut self, tab: usize, action: impl Fn(&mut Library) -> Result<Done, Refusal>) {
        let is_current = self.is_current(tab);
        let library = &mut self.tabs[tab];
        let before = saved(library);
        let done = action(library);
        let after = saved(library);
        match done.map(|done| done.step) {
            Ok(Some(step)) if is_current => {
                library.take_step(step, false).unwrap();
                assert_eq!(saved(library), before, "after Undo");
                library.take_step(step, true).unwrap();
                assert_eq!(saved(library), after, "after Redo");
            }
            Ok(None) | Err(_) if is_current => assert_eq!(after, before),
            _ => {}
        }
    }

    /// Whether the tab has heard all that the other did.
    fn is_current(&self, tab: usize) -> bool {
        self.tabs[tab].known == self.browser.stored_entries()
    }

    fn command(
        &mut self,
        tab: usize,
        command: impl Fn(&mut Saga, &Focus) -> Result<Outcome, Refusal>,
    ) {
        self.step(tab, |library| library.run("a command", &command));
    }

    /// For a move that may take names away on purpose.
    fn forgetting(&mut self, tab: usize, action: impl FnOnce(&mut Self)) {
        self.tabs[tab].catch_up();
        let before = names_saved(&self.tabs[tab]);
        action(self);
        self.entered = &self.entered - &(&before - &names_saved(&self.tabs[tab]));
    }

    fn edit(&mut self, tab: usize, play: Move, choice: Index) {
        let name = self.name();
        let (page, shown) = (self.tabs[tab].focus().page, self.tabs[tab].document().clone());
        let has_job = matches!(page, Page::Workshop | Page::Wondrous);
        match play {
            Move::Name if page.calculates() => {
                let path = name_field(page, choice);
                self.entered.remove(self.tabs[tab].value(path).trim_matches(['«', '»']));
                self.step(tab, |library| library.enter(Gesture::Action, path, name.get()));
            }
            Move::AddRow => self.step(tab, |library| library.act(|it| add_row(it, page, &name))),
            Move::Type if has_job => {
                // Key by key. Three digits are past the limit.
                let typed = *choice.get(&["4", "12", "123"]);
                let library = &mut self.tabs[tab];
                for length in 1..=typed.len() {
                    _ = library.enter(Gesture::Typing(self.named), CRAFT, &typed[..length]);
                }
                let expected = if typed.len() == 3 {
                    shown.craftsman.craft.get().to_string()
                } else {
                    typed.into()
                };
                assert_eq!(library.value(CRAFT), expected);
                library.finish_saving();
            }
            Move::Ruling => {
                let ruling = (!shown.rulings.bare_score).to_string();
                self.step(tab, |library| {
                    library.enter(Gesture::Action, "rulings.bare-score", &ruling)
                });
            }
            Move::Record if has_job => self.step(tab, Library::record),
            Move::Record if page == Page::Order => {
                self.command(tab, |saga, focus| saga.record_order(focus))
            }
            _ => {}
        }
        self.entered.extend(&names_in(&**self.tabs[tab].document()) & &names_in(&name));
    }

    fn play(&mut self, tab: usize, play: Move, choice: Index) {
        let library = &mut self.tabs[tab];
        let page = library.focus().page;
        let of_kind =
            |kind| pick_id(library.saga(), choice, |it| it.kind == kind && it.is_active());
        let [craftsman, magus, item] = [Kind::Craftsman, Kind::Magus, Kind::Item].map(of_kind);
        let active = pick_id(library.home(), choice, Entry::is_active);
        let deleted = pick_id(library.home(), choice, |it| it.deleted);
        let has_card =
            matches!(page, Page::Workshop | Page::Wondrous | Page::Legendary | Page::Enchantment);
        let answer = *choice.get(&[Choice::Mine, Choice::Theirs, Choice::Both]);
        match play {
            Move::Go => library.go(*choice.get(Page::ALL)),
            Move::Open => self.step(tab, |it| it.run_at_home("", &|saga, _| saga.open(&active))),
            Move::Preset => library.follow(&format!("#/preset/{}", choice.get(&PRESETS))),
            Move::New if page.calculates() => {
                self.step(tab, |it| it.run_at_home("", &|saga, _| saga.create(page)))
            }
            Move::NewItem => {
                let page = *choice.get(&[Page::Wondrous, Page::Enchantment, Page::Rolls]);
                self.step(tab, |it| it.run_at_home("", &|saga, _| saga.create_item(page)));
            }
            Move::Track if has_card => self.command(tab, |saga, focus| saga.track_item_on(focus)),
            Move::Enchant if has_card || page == Page::Rolls => {
                let magus = Some(magus.as_str()).filter(|id| !id.is_empty());
                self.command(tab, |saga, focus| saga.enchant(focus, magus));
            }
            Move::Enlist if matches!(page, Page::Order | Page::Covenant) => {
                self.command(tab, |saga, focus| saga.enlist(focus, &craftsman));
            }
            Move::Admit if page == Page::Covenant => {
                self.command(tab, |saga, focus| saga.admit(focus, &magus))
            }
            Move::Reassign => self.command(tab, |saga, _| saga.reassign(&item, &craftsman)),
            Move::Duplicate => {
                self.step(tab, |it| it.run_at_home("", &|saga, _| saga.duplicate(&active)))
            }
            Move::Delete => {
                self.step(tab, |it| it.run_at_home("", &|saga, _| saga.delete(&active)))
            }
            Move::Restore => {
                self.step(tab, |it| it.run_at_home("", &|saga, _| saga.restore(&deleted)))
            }
            Move::Erase => {
                self.forgetting(tab, |table| table.step(tab, |it| it.erase(&[&deleted])))
            }
            Move::Undo | Move::Redo => {
                self.forgetting(tab, |table| _ = table.tabs[tab].step(matches!(play, Move::Redo)))
            }
            // The page questions a reload that would lose something.
            Move::Reload => {
                library.catch_up();
                if !library.is_at_risk(true) {
                    let (report, all) = (evaluate(library.document(), page), names_saved(library));
                    *library = self.browser.reload(library);
                    assert!(
                        evaluate(library.document(), page) == report,
                        "a reload changes {page}"
                    );
                    assert!(names_saved(library).is_superset(&all));
                }
            }
            Move::Bookmark => self.bookmarks.push(library.link()),
            Move::OpenBookmark => {
                pick(&self.bookmarks, choice).iter().for_each(|link| library.follow(link))
            }
            Move::AddLink if library.is_visiting() => self.step(tab, |it| it.add_visit(answer)),
            Move::Exchange => self.exchange(tab, choice),
            Move::Answer => {
                let Some(version) = pick(&library.home().waiting_versions(), choice) else {
                    return;
                };
                self.step(tab, |it| {
                    it.run_at_home("", &|saga, _| saga.answer(version.id(), answer))
                });
            }
            Move::SwitchSaga => match pick(&library.other_sagas(), choice) {
                Some(other) => _ = library.switch_saga(&other.id),
                None => _ = library.begin_saga(),
            },
            Move::Try => self.try_something(tab, choice),
            Move::PutBack => self.command(tab, |saga, focus| match saga.trial_in_the_way(focus) {
                Some(person) => saga.put_back(person.id()),
                None => Ok(Outcome::default()),
            }),
            Move::Season(play) => self.play_season(tab, play, choice),
            Move::CatchUp => library.catch_up(),
            Move::ToggleFullStorage => {
                self.browser.trouble.set(self.browser.trouble.get().xor(Some(Trouble::Full)))
            }
            _ => self.edit(tab, play, choice),
        }
    }

    fn exchange(&mut self, tab: usize, choice: Index) {
        for file in self.tabs[tab].backup() {
            self.friend.import_text(&file);
        }
        self.friend.answer(Choice::Theirs);
        let id = pick_id(self.friend.home(), choice, Entry::is_active);
        if self.friend.run_at_home("", &|saga, _| saga.open(&id)).is_ok() {
            let name = self.name();
            self.friend.set(name_field(self.friend.focus().page, choice), name.get());
        }
        for text in self.friend.backup() {
            let backup = file::read_backup(&text).unwrap();
            self.tabs[tab].catch_up();
            self.step(tab, |library| library.import(&backup));
            let once = saved(&self.tabs[tab]);
            self.tabs[tab].import(&backup).unwrap();
            assert_eq!(saved(&self.tabs[tab]), once, "the same file twice");
        }
    }

    fn play_through(mut self, moves: Vec<(usize, Move, Index)>) {
        for (tab, play, choice) in moves {
            self.play(tab, play, choice);
            self.check();
        }
        // Once storage works and both tabs have heard, all of it is stored.
        self.browser.trouble.set(None);
        for tab in [0, 1, 0] {
            self.tabs[tab].catch_up();
        }
        assert_eq!(&self.entered - &names_saved(&self.browser.visit()), Names::new());
    }

    fn check(&self) {
        let restarted = self.browser.visit();
        let everyone = || self.tabs.iter().chain([&restarted]);
        let present: Names = everyone().flat_map(names_saved).collect();
        assert_eq!(&self.entered - &present, Names::new(), "lost");
        for (_, saga) in everyone().flat_map(|tab| &tab.sagas.all) {
            assert_eq!(saga.loose_ends(), [], "a reference dangles");
            seasons::check(saga);
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: std::env::var("MODEL_CASES").map_or(120, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1220),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn nothing_goes_unless_it_is_deleted_by_name(
        moves in prop::collection::vec((0..2_usize, select(MOVES), any::<Index>()), 0..70),
    ) {
        Table::new().play_through(moves);
    }

    #[test]
    fn seasons_keep_their_dates_their_figures_and_their_vis(
        moves in prop::collection::vec((0..2_usize, select(seasons::moves()), any::<Index>()), 0..40),
    ) {
        Table::with_covenant().play_through(moves);
    }
}
