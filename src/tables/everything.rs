//! The header's search: pages, rolls, fields, rulings, goods and examples, in one list.

use super::{
    fields::{Fields, everyday_words},
    goods,
    search::Index,
    spelling::matches,
};
use crate::{
    Document, Page, Preset,
    explain::words::{capitalized, joined},
    input::Choice,
    systems::{
        all::{rulings_of, system},
        crafts::rules::{catalogue::CATALOGUE, rolls::RollKind},
    },
};

/// What each page is for, and then other words that players use for it.
#[rustfmt::skip]
const PAGES: &[(Page, &str, &str)] = &[
    (Page::Workshop, "What a craftsman makes in a season", "smith quality total staff"),
    (Page::Wondrous, "A craftsman's wondrous item", "touched realm"),
    (Page::Ledger, "A craftsman's Labor Points and experience over the years", "labour reputation"),
    (Page::Rolls, "Dice and odds for items, sales and locks", "die"),
    (Page::Enchantment, "How long a magus takes to enchant an item", "talisman invested lesser charged wand device"),
    (Page::CraftMagic, "Making goods with a Rego or Creo spell", "conjure finesse"),
    (Page::Covenant, "Yearly costs, income and craftsmen", "finances expenditure treasury roster"),
    (Page::Order, "Who makes a list of goods, and by when", "turb equip"),
    (Page::Career, "When a craftsman reaches the next rank", "forecast master rise"),
    (Page::Magus, "Arts, Abilities, Lab Totals and Casting Scores", "maga wizard scores"),
    (Page::Laboratory, "A laboratory's scores, and what to improve", "lab sanctum refinement specializations build"),
    (Page::Spell, "Cast a spell now, or invent it", "spontaneous formulaic ritual casting learn penetration"),
    (Page::Book, "Writing, copying and reading a book", "summa tractatus write read copy scribe"),
    (Page::SavedBook, "A book that your saga has", ""),
    (Page::Longevity, "A Longevity Ritual, and the odds of a life", "aging potion lifespan live"),
    (Page::Familiar, "Binding a familiar, its cords and its powers", "animal bond"),
    (Page::Vis, "Extracting vis, and how long the stock lasts", "distill pawns arcane connection"),
    (Page::Goods, "Goods that the catalogue lacks", "custom"),
    (Page::Seasons, "Who did what, and what everyone does next", "board calendar year plan close"),
    (Page::VisStock, "The saga's stock of vis", "pawns harvest"),
    (Page::Presets, "Everyone and everything that you have saved", "backup import export foundry library bin"),
    (Page::Legendary, "An unofficial system", ""),
    (Page::Verditius, "An unofficial system", ""),
    (Page::TimePeriod, "An unofficial system", ""),
    (Page::HouseRules, "An unofficial system", ""),
    (Page::About, "Sources and licences", "help credits"),
];

const ROLL_WORDS: &[(RollKind, &str)] = &[
    (RollKind::StressCheck, "stress check broken damage botch"),
    (RollKind::Repair, "mend fix"),
    (RollKind::SimpleSale, "sale market price"),
    (RollKind::OpposedSale, "bargain sale sell"),
    (RollKind::PullLock, "force"),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Destination {
    Page(Page),
    Roll(RollKind),
    Field(Page, &'static str),
    /// Goods, by their name in the catalogue.
    Goods(&'static str),
    /// A preset, by its slug.
    Preset(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Found {
    pub label: String,
    pub small_print: String,
    pub destination: Destination,
}

#[derive(Default)]
pub(crate) struct Everything {
    found: Vec<Found>,
    index: Index,
}

impl Everything {
    /// A field that several pages have is listed for the one on screen, or else for the first.
    pub fn new(shown: Page, document: &Document) -> Self {
        let mut everything = Self::default();
        for &(page, purpose, words) in PAGES {
            everything.add(page.label(), purpose, Destination::Page(page), &[purpose, words]);
        }
        for &roll in RollKind::ALL {
            let words = ROLL_WORDS.iter().find(|row| row.0 == roll).map_or("", |row| row.1);
            everything.add(roll.label(), "A roll", Destination::Roll(roll), &[words]);
        }
        everything.add_fields(shown, document);
        let blank = Document::default();
        for &page in Page::ALL.iter().filter(|&&page| page != shown) {
            everything.add_fields(page, &blank);
        }
        for ware in CATALOGUE {
            let name = ware.name();
            let goods = ware.goods();
            let words = goods::search_words(&goods).join(" ");
            let outline = format!("{} (the rate is for Craft 5)", goods.outline());
            everything.add(&capitalized(name), &outline, Destination::Goods(name), &[&words]);
        }
        for Preset { slug, title, page, .. } in Preset::all() {
            let small_print = format!("An example for {page}");
            let words = if page == Page::Workshop { "npc ready" } else { "" };
            everything.add(&title, &small_print, Destination::Preset(slug), &[words]);
        }
        everything
    }

    fn add(&mut self, label: &str, small_print: &str, destination: Destination, words: &[&str]) {
        self.index.add(&[&[label], words].concat());
        self.found.push(Found {
            label: label.into(),
            small_print: small_print.into(),
            destination,
        });
    }

    fn add_fields(&mut self, page: Page, document: &Document) {
        let Some(system) = system(page) else { return };
        let form = (system.calculator.form)(document).with_rulings(&mut rulings_of(page));
        for field in Fields::of(&form, document).found {
            let is_listed = self.found.iter().any(|found| {
                matches!(found.destination, Destination::Field(_, name) if name == field.name)
                    && found.label == field.label
            });
            if !is_listed {
                let small_print = joined(&[page.label(), &field.place], " · ");
                let words = [field.name, everyday_words(field.name)];
                self.add(&field.label, &small_print, Destination::Field(page, field.name), &words);
            }
        }
    }

    /// The best match first. Among equals, one whose own name has the words leads, but a page
    /// comes before its examples, because opening an example changes who is on screen.
    pub fn search(&self, typed: &str) -> Vec<Found> {
        let rank = |index: usize| {
            let Found { label, destination, .. } = &self.found[index];
            match (destination, matches(typed, label)) {
                (Destination::Field(..), true) => 1,
                (Destination::Page(_), false) => 2,
                (Destination::Preset(_), true) => 3,
                (_, true) => 0,
                (_, false) => 4,
            }
        };
        self.index.search(typed, &rank).into_iter().map(|index| self.found[index].clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(page: Page, typed: &str) -> Found {
        Everything::new(page, &Document::default()).search(typed).remove(0)
    }

    #[test]
    fn a_word_leads_to_its_page_roll_field_or_example() {
        for (typed, destination) in [
            ("break", Destination::Roll(RollKind::StressCheck)),
            ("siege", Destination::Field(Page::Workshop, "war")),
            ("Calendar", Destination::Page(Page::Seasons)),
            ("vis", Destination::Page(Page::Vis)),
            ("summa", Destination::Page(Page::Book)),
            ("stock", Destination::Page(Page::VisStock)),
            ("kusanagi", Destination::Preset("kusanagi".into())),
        ] {
            assert_eq!(first(Page::Covenant, typed).destination, destination, "{typed}");
        }
    }

    #[test]
    fn goods_come_with_their_price_and_rate() {
        let mail = first(Page::Workshop, "mail");
        assert!(matches!(mail.destination, Destination::Goods(_)), "{mail:?}");
        assert!(mail.small_print.contains('£') && mail.small_print.contains("season"), "{mail:?}");
    }

    #[test]
    fn a_shared_field_is_the_one_on_screen() {
        for page in [Page::Workshop, Page::Wondrous] {
            assert_eq!(
                first(page, "dwarf blood").destination,
                Destination::Field(page, "dwarf-blood")
            );
        }
    }

    #[test]
    fn every_page_is_first_for_its_own_name() {
        let everything = Everything::new(Page::Workshop, &Document::default());
        for &page in Page::ALL.iter().filter(|&&page| page != Page::More) {
            assert_eq!(everything.search(page.label())[0].destination, Destination::Page(page));
        }
    }
}
