//! What versions 1 and 2 stored, as their own builds recorded it, opens whole as entries.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::{stand_in::Contents, *};
use crate::{
    format::{file, link},
    input::{Choice as _, Part, Shape},
    saga::{Focus, Saga},
    systems::{covenant::rules::Artisan, crafts::rules::catalogue::Ware},
};

pub(super) fn fixture(version: i32, name: &str) -> String {
    std::fs::read_to_string(format!(
        "{}/tests/fixtures/v{version}/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

pub(super) fn storage(version: i32) -> Contents {
    serde_json::from_str(&fixture(version, "storage.json")).unwrap()
}

fn stored_as_version_2(documents: &[Document]) -> Contents {
    let stored = |document: &Document| {
        let text = format!(
            r#"{{"format":"officina","version":2,"documents":[{}]}}"#,
            (document as &dyn Part).to_json()
        );
        (format!("officina:document:{}", document.id.get()), text)
    };
    documents.iter().map(stored).collect()
}

fn figures(document: &Document, page: Page) -> Vec<String> {
    evaluate(document, page)
        .figures()
        .map(|figure| format!("{} {}", figure.name, figure.text))
        .collect()
}

/// The pages for which a document has anything.
fn pages_of(document: &Document) -> impl Iterator<Item = Page> {
    let is_released = |page: &Page| *page < Page::Magus;
    let pages = Page::ALL.iter().copied().filter(|page| page.calculates()).filter(is_released);
    pages.filter(|&page| !crate::systems::all::is_empty(page, document))
}

/// Every way in which a saga can show a page.
fn showings(saga: &Saga, page: Page) -> Vec<Document> {
    let subjects = saga.entries().iter().filter(|it| it.kind == Kind::shown_on(page));
    let items = || saga.entries().iter().filter(|it| it.kind == Kind::Item).map(|it| it.id.clone());
    let focuses = subjects.flat_map(|subject| {
        let own = if page == Page::Order { subject.magus.clone() } else { subject.maker.clone() };
        let has_item = matches!(page, Page::Wondrous | Page::Enchantment | Page::Rolls);
        let companions = [own].into_iter().chain(items().filter(move |_| has_item));
        companions.map(move |companion| Focus { page, subject: subject.id.clone(), companion })
    });
    focuses.map(|focus| saga.gather(&focus)).collect()
}

#[track_caller]
fn assert_same_figures(old: &Contents, tab: &Library) {
    for (key, text) in
        old.iter().filter(|(key, _)| key.contains(":document:") || key.contains(":bin:"))
    {
        let mut document = file::read(text).unwrap().remove(0);
        document.identify();
        let sagas = tab.sagas.all.iter().filter(|(_, saga)| *saga.rulings() == document.rulings);
        let sagas: Vec<_> = sagas.map(|(_, saga)| saga).collect();
        for page in pages_of(&document) {
            let expected = figures(&document, page);
            let mut shown = sagas.iter().flat_map(|saga| showings(saga, page));
            assert!(shown.any(|it| figures(&it, page) == expected), "{key} on {page}");
        }
    }
}

/// Each value that is not a default, with its field's name.
fn values(part: &dyn Part, name: &str, found: &mut BTreeSet<String>) {
    match part.shape() {
        Shape::Value(value) if !value.is_default() => {
            _ = found.insert(format!("{name}={}", value.text()))
        }
        Shape::Value(_) => {}
        Shape::List(items) => items.into_iter().for_each(|item| values(item, name, found)),
        Shape::Record(names, fields) => {
            names.iter().zip(fields).for_each(|(name, field)| values(field, name, found))
        }
    }
}

#[test]
fn storage_is_converted_with_every_figure_and_every_value() {
    for version in [1, 2] {
        let old = storage(version);
        let browser = Browser::holding(&old);
        let tab = browser.visit();
        assert!(
            browser
                .contents()
                .keys()
                .all(|key| !key.contains(":document:") && !key.contains(":bin:"))
        );
        assert_eq!((tab.name(), tab.questions()), ("Klaus".into(), vec![]));
        let restarted = browser.visit();
        assert_same_figures(&old, &restarted);
        // The document with every field has rulings of its own.
        assert_eq!(restarted.other_sagas().len(), 1);

        let (mut before, mut after) = (BTreeSet::new(), BTreeSet::new());
        for text in old.values().filter(|text| text.starts_with('{')) {
            values(&file::read(text).unwrap()[0], "", &mut before);
        }
        for entry in restarted.sagas.all.iter().flat_map(|(_, saga)| saga.entries()) {
            values(&**entry, "", &mut after);
        }
        // These only told documents and cards apart.
        before.retain(|it| !["id=", "document=", "card="].iter().any(|name| it.starts_with(name)));
        // A title that only repeats the name is dropped.
        before.retain(|it| {
            !it.strip_prefix("title=").is_some_and(|title| after.contains(&format!("name={title}")))
        });
        assert_eq!(before.difference(&after).collect::<Vec<_>>(), [""; 0], "version {version}");
    }
}

#[test]
fn a_document_that_uses_every_page_keeps_what_one_page_reads_of_another() {
    let mut all = Document { id: Text::clipped("all"), ..preset("klaus-year") };
    let mari = preset("mari-wand");
    all.magus = mari.magus;
    all.enchantment = mari.enchantment;
    all.magus.finesse.score = Int::clamped(6);
    all.craft_magic = preset("conjured-sword").craft_magic;
    all.covenant = preset("semita-errabunda").covenant;
    all.order = preset("turb-of-twelve").order;
    all.rolls = preset("sword-stress-check").rolls;
    all.legendary = preset("kusanagi").legendary;
    all.verditius = preset("risky-enchantment").verditius;
    all.time_period = preset("master-smith").time_period;
    all.house_rules = preset("created-servant").house_rules;
    let mut other = Document { id: Text::clipped("other"), ..preset("master-tailor") };
    other.magus.name = Text::clipped("Gunnar");
    let mut stored = stored_as_version_2(&[all.clone(), other]);
    stored.insert("officina:last-open".into(), "all".into());
    let mut tab = Browser::holding(&stored).visit();
    assert_eq!(pages_of(&all).count(), 13);
    for page in pages_of(&all) {
        tab.go(page);
        let expected = figures(&all, page);
        assert_eq!(figures(tab.document(), page), expected, "{page}");
        assert_eq!(
            figures(Browser::default().follow(&tab.link()).document(), page),
            expected,
            "{page}"
        );
    }
}

#[test]
fn every_released_link_shows_its_figures_on_every_page_through_a_reload() {
    for version in [1, 2] {
        let links = ["presets.json", "every-field.json"].map(|name| {
            serde_json::from_str::<Map<String, Value>>(&fixture(version, name)).unwrap()
        });
        for (name, recorded) in links.into_iter().flatten() {
            let address = link::read(recorded["link"].as_str().unwrap()).unwrap();
            let mut document = address.document.unwrap();
            document.identify();
            let browser = Browser::default();
            let mut tab = browser.follow(recorded["link"].as_str().unwrap());
            let others = pages_of(&document).filter(|_| name == "workshop");
            for page in [address.page].into_iter().chain(others) {
                tab.go(page);
                tab = browser.reload(&tab);
                assert_eq!(
                    figures(tab.document(), page),
                    figures(&document, page),
                    "{version} {name} on {page}"
                );
            }
        }
    }
}

#[test]
fn a_backup_of_converted_storage_adds_nothing() {
    for version in [1, 2] {
        let old = storage(version);
        let browser = Browser::holding(&old);
        let mut tab = browser.visit();
        tab.set(CRAFT, "20");
        let converted = browser.stored_entries();
        for (_, backup) in old.iter().filter(|(key, _)| key.contains(":document:")) {
            tab.import_text(backup);
        }
        let mut changed = browser.stored_entries();
        changed.retain(|key, text| converted.get(key) != Some(text));
        assert_eq!(changed, Contents::new(), "version {version}");
    }
}

#[test]
fn a_crash_at_any_write_loses_nothing_and_adds_nothing() {
    let browser = Browser::holding(&storage(2));
    browser.moments.replace(Some(Vec::new()));
    let all = everything(&browser.visit());
    let moments = browser.moments.take().unwrap();
    assert!(moments.len() > 30);
    for (index, moment) in moments.iter().enumerate() {
        let crashed = Browser::holding(moment);
        crashed.visit();
        let restarted = everything(&crashed.visit());
        assert_eq!(&restarted ^ &all, BTreeSet::new(), "after write {index}");
    }
}

/// Each person and thing, with the rulings of its saga.
fn everything(tab: &Library) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    for (_, saga) in &tab.sagas.all {
        let rulings = (saga.rulings() as &dyn Part).to_json();
        let entries = saga.entries().iter().filter(|it| !it.loose && it.kind != Kind::Settings);
        all.extend(entries.map(|entry| (&**entry as &dyn Part).to_json() + &rulings));
    }
    all
}

#[test]
fn with_storage_full_everything_still_opens_and_is_converted_later() {
    let old = storage(2);
    let roomy = Browser::holding(&old);
    let all = everything(&roomy.visit());
    for free in [0, 1000, 4000, 20_000] {
        let browser = Browser::holding(&old);
        browser.leave_free(free);
        for _ in 0..2 {
            let tab = browser.visit();
            assert!(everything(&tab) == all && tab.trouble().is_none(), "{free} free");
        }
        assert!(browser.contents().keys().any(|key| key.contains(":document:")));
        browser.quota.set(None);
        browser.visit();
        assert!(browser.contents().keys().all(|key| !key.contains(":document:")));
        assert!(everything(&browser.visit()) == all, "{free} free");
    }
}

#[test]
fn an_edit_to_an_unconverted_document_outlasts_its_next_conversion() {
    let mut klaus = preset("klaus");
    klaus.id = Text::clipped("klaus");
    klaus.legendary.note = Text::clipped(&"x".repeat(2000));
    let browser = Browser::holding(&stored_as_version_2(&[klaus]));
    browser.leave_free(1500);
    let mut tab = browser.visit();
    tab.set(CRAFT, "9");
    assert_eq!(tab.trouble(), None);
    let later = browser.visit();
    assert_eq!(
        (later.value(CRAFT), later.questions().len(), later.names(Kind::Item).len()),
        ("9".into(), 0, 2)
    );
}

#[test]
fn a_later_write_by_a_tab_of_the_old_release_is_taken_in_like_an_import() {
    let mut old = preset("klaus");
    old.id = Text::clipped("klaus");
    old.magus = preset("mari-wand").magus;
    let browser = Browser::holding(&stored_as_version_2(&[old.clone()]));
    let mut tab = browser.follow("#/magus");
    tab.set(IGNEM, "4");
    old.craftsman.craft = Int::clamped(8);
    old.covenant.name = Text::clipped("Fons Albae");
    browser.entries.borrow_mut().extend(stored_as_version_2(&[old]));
    tab.catch_up();
    assert!(!browser.contents().contains_key("officina:document:klaus"));
    let mut later = browser.follow("#/magus");
    assert_eq!(
        (later.value(IGNEM), later.names(Kind::Covenant)),
        ("4".into(), vec!["Fons Albae".into()])
    );
    assert_eq!(later.questions(), ["Klaus: Swordsmith 6 → 8"]);
    later.answer(Choice::Theirs);
    later.open("Klaus");
    assert_eq!(later.value(CRAFT), "8");
}

#[test]
fn a_faithful_copy_becomes_a_reference_and_a_stale_one_stays_apart_until_she_merges() {
    // In both orders, since documents are converted by their keys.
    for id in ["a-covenant", "z-covenant"] {
        let mut klaus = preset("klaus-year");
        klaus.id = Text::clipped("klaus");
        let mut covenant = Document { id: Text::clipped(id), ..Document::default() };
        covenant.covenant.name = Text::clipped("Fons Albae");
        covenant.covenant.roster.push(Artisan::of(klaus.maker())).unwrap();
        let mut stale = klaus.maker();
        stale.craftsman.craft = Int::clamped(5);
        covenant.order.makers.push(stale).unwrap();
        covenant.order.add(&Ware::named("Axes").unwrap().goods(), 9).unwrap();
        let old = stored_as_version_2(&[klaus, covenant]);
        let mut tab = Browser::holding(&old).follow("#/covenant");
        assert_same_figures(&old, &tab);
        assert_eq!(tab.document().covenant.roster[0].maker.document.get(), "klaus");
        assert_eq!(
            (tab.names(Kind::Craftsman), tab.questions()),
            (vec!["Klaus".into(); 2], vec![])
        );
        let copy = tab.home().possible_copies().remove(0);
        assert_eq!(tab.home().question_about(&copy).differences[0].change, "6 → 5");
        tab.press(|saga, _| saga.answer(copy.id(), Choice::Mine));
        tab.go(Page::Order);
        assert_eq!(
            (
                tab.document().order.makers[0].craftsman.craft.get(),
                tab.names(Kind::Craftsman).len()
            ),
            (6, 1)
        );
    }
}

#[test]
fn copies_of_a_magus_are_only_offered_for_merging() {
    let documents =
        ["one", "two"].map(|id| Document { id: Text::clipped(id), ..preset("mari-wand") });
    let mut tab = Browser::holding(&stored_as_version_2(&documents)).visit();
    assert_eq!(tab.names(Kind::Magus).len(), 2);
    let copy = tab.home().possible_copies().remove(0);
    tab.press(|saga, _| saga.answer(copy.id(), Choice::Mine));
    tab.open("Mari Amwithig");
    assert_eq!((tab.names(Kind::Magus).len(), tab.home().items_for(tab.focus()).len()), (1, 2));
}

#[test]
fn a_tracked_card_joins_its_design_only_while_it_is_as_the_design_gave_it() {
    for (size, items) in [(-1, 1), (2, 2)] {
        let mut klaus = Document { id: Text::clipped("klaus"), ..preset("klaus") };
        klaus.rolls.item = klaus.item_of(Page::Wondrous).unwrap();
        klaus.rolls.item.card = Text::clipped("wondrous-1");
        klaus.rolls.item.damage = Int::clamped(1);
        klaus.rolls.item.size = Int::clamped(size);
        let old = stored_as_version_2(&[klaus]);
        let tab = Browser::holding(&old).visit();
        assert_same_figures(&old, &tab);
        assert_eq!(tab.names(Kind::Item).len(), items);
    }
}

#[test]
fn ticks_become_seasons_without_dates_and_pay_nothing_twice() {
    let mut wand = serde_json::to_value(preset("hephaestion-wand")).unwrap();
    wand["id"] = "wand".into();
    wand["enchantment"]["device"]["seasons-prepared"] = 1.into();
    wand["enchantment"]["effects"][0]["worked"] = serde_json::json!([{"points": 20}]);
    let stored = stored_as_version_2(&[serde_json::from_value(wand).unwrap()]);
    let mut tab = Browser::holding(&stored).visit();
    tab.go(Page::Enchantment);
    let vis = |(_, _, cell): &(_, _, crate::saga::seasons::Cell)| {
        crate::systems::core::Vis::sum(&cell.vis)
    };
    assert_eq!(Vec::from_iter(tab.home().undated_seasons().iter().map(vis)), [3, 4]);
    assert_eq!(tab.figure("seasons"), "1 season");
    assert!(tab.enchant_for(1).starts_with("Spring 1220 is recorded."));
    assert_eq!([tab.figure("seasons"), tab.figure("vis-cost")], ["Finished", "7"]);
}
