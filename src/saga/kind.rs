//! The kinds of entry, and the inputs that belong to each.

use crate::{
    Document, Page,
    input::{Choice, choice},
};

choice! {
    pub enum Kind {
        Craftsman("craftsman", "craftsman"),
        Magus("magus", "magus"),
        Laboratory("laboratory", "laboratory"),
        Covenant("covenant", "covenant"),
        Item("item", "item"),
        Book("book", "book"),
        Order("order", "order"),
        Goods("goods", "goods"),
        Verditius("verditius", "Verditius Tricks sheet"),
        TimePeriod("time-period", "Time-Period sheet"),
        HouseRules("house-rules", "House Rules sheet"),
        Rolls("rolls", "rolls"),
        Settings("settings", "saga"),
        Stock("stock", "stock of vis"),
    }
}

impl Kind {
    /// The kind of entry that a page is about.
    pub fn shown_on(page: Page) -> Self {
        match page {
            Page::Workshop | Page::Wondrous | Page::Ledger | Page::Career | Page::Rolls => {
                Self::Craftsman
            }
            Page::Magus
            | Page::Enchantment
            | Page::CraftMagic
            | Page::Spell
            | Page::Book
            | Page::Longevity
            | Page::Familiar
            | Page::Vis => Self::Magus,
            Page::SavedBook => Self::Book,
            Page::Laboratory => Self::Laboratory,
            Page::Covenant => Self::Covenant,
            Page::Legendary => Self::Item,
            Page::Order => Self::Order,
            Page::Goods => Self::Goods,
            Page::Verditius => Self::Verditius,
            Page::TimePeriod => Self::TimePeriod,
            Page::HouseRules => Self::HouseRules,
            Page::Presets | Page::Seasons | Page::VisStock | Page::More | Page::About => {
                Self::Settings
            }
        }
    }

    /// The noun for a new entry of this kind on this page.
    pub fn noun_on(self, page: Page) -> &'static str {
        if page == Page::Legendary { "legendary item" } else { self.label() }
    }

    /// Where an entry of this kind opens. An item with a design opens where it was designed.
    pub fn page(self) -> Page {
        match self {
            Self::Craftsman => Page::Workshop,
            Self::Magus => Page::Magus,
            Self::Laboratory => Page::Laboratory,
            Self::Covenant => Page::Covenant,
            Self::Item | Self::Rolls => Page::Rolls,
            Self::Book => Page::SavedBook,
            Self::Order => Page::Order,
            Self::Goods => Page::Goods,
            Self::Verditius => Page::Verditius,
            Self::TimePeriod => Page::TimePeriod,
            Self::HouseRules => Page::HouseRules,
            Self::Settings => Page::Presets,
            Self::Stock => Page::VisStock,
        }
    }

    /// Copies the inputs that an entry of this kind owns. An item's inputs depend on the page, and
    /// are handled in `items.rs`.
    pub(super) fn copy_inputs(self, from: &Document, to: &mut Document) {
        match self {
            Self::Craftsman => {
                copy_present_figures(from, to);
                to.goal = from.goal.clone();
                to.ledger = from.ledger.clone();
                to.career = from.career.clone();
                to.plans = from.plans.clone();
            }
            Self::Magus => {
                to.magus = from.magus.clone();
                to.helpers = from.helpers.clone();
                to.craft_magic = from.craft_magic.clone();
                to.spell = from.spell.clone();
                to.book = from.book.clone();
                to.longevity = from.longevity.clone();
                to.familiar = from.familiar.clone();
                to.vis = from.vis.clone();
                to.magus_seasons = from.magus_seasons.clone();
                to.plans = from.plans.clone();
            }
            Self::Laboratory => {
                to.enchantment.laboratory.take_lasting_figures(&from.enchantment.laboratory);
                to.laboratory = from.laboratory.clone();
            }
            Self::Settings => {
                Self::Laboratory.copy_inputs(from, to);
                to.calendar_settings = from.calendar_settings.clone();
            }
            Self::Stock => to.stock = from.stock.clone(),
            Self::Covenant => to.covenant = from.covenant.clone(),
            Self::Item => {}
            Self::Book => to.book = from.book.clone(),
            Self::Order => to.order = from.order.clone(),
            Self::Goods => to.goods.custom = from.goods.custom.clone(),
            Self::Verditius => to.verditius = from.verditius.clone(),
            Self::TimePeriod => to.time_period = from.time_period.clone(),
            Self::HouseRules => to.house_rules = from.house_rules.clone(),
            Self::Rolls => {
                to.rolls = from.rolls.clone();
                to.rolls.item = Default::default();
                to.rolls.kept = Default::default();
                to.rolls.stress_check.throw.faces = Default::default();
            }
        }
    }
}

/// Copies the inputs of a craftsman that an order or a covenant reads.
pub(super) fn copy_present_figures(from: &Document, to: &mut Document) {
    to.craftsman = from.craftsman.clone();
    to.workshop = from.workshop.clone();
    to.situation = from.situation.clone();
    to.goods = from.goods.clone();
}
