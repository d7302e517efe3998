//! Craftsmen, laborers and magic, gathered under the limits that they share.

use super::{Covenant, Heads, Pounds};
use crate::{
    explain::{Warning, words::capitalized},
    input::{Choice, Int, Level, Name, choice, record},
    systems::{
        common::{
            expenses::{Category, Rarity},
            trades::{Trade, squeezed},
        },
        core::spell_levels::magnitude,
        crafts::rules::Maker,
    },
};

record! {
    /// One row of the roster.
    pub struct Artisan {
        pub maker: Maker,
        pub count: Int<0, 999, 1>,
        /// The category saved on. A blank category, rarity or limit takes the trade's usual one.
        pub category: Option<Category>,
        pub rarity: Option<Rarity>,
        /// The percentage of the category's cost that this craft can save.
        pub limit: Option<Int<0, 100>>,
        /// Whether the craftsman is among the companions or specialists, and so adds no points
        /// here.
        pub counted_elsewhere: bool,
        pub saves_nothing: bool,
        /// Whether the craftsman uses writing materials as a scribe does, whatever the trade.
        pub uses_writing_materials: bool,
    }
}

choice! {
    pub enum Replaces {
        Servants("servants", "Servants"),
        Teamsters("teamsters", "Teamsters"),
        Laborers("laborers", "Laborers"),
        Craftsman("craftsman", "A craft"),
        Purchases("purchases", "Purchases"),
    }
}

record! {
    /// An enchanted item, a spell that is cast routinely, or a Ritual.
    pub struct Magic {
        pub name: Name,
        pub level: Level,
        /// The yearly castings of a Ritual, or 0 for an item.
        pub castings: Heads,
        pub replaces: Replaces,
        /// The trade replaced, which is read only for magic that replaces a craftsman.
        pub trade: Name,
        /// The category saved on. Blank takes the usual category of the trade replaced.
        pub category: Option<Category>,
        /// The pounds or people saved. Blank takes the usual worth for the level.
        pub worth: Option<Pounds>,
    }
}

/// The people and magic that save on one category under one limit.
#[derive(Clone)]
pub(crate) struct Pool {
    pub name: String,
    /// The trade that the pool's members share. A pool with an empty key is never merged.
    key: String,
    pub category: Category,
    /// The percentage of the category's cost that can be saved. `None` is the usual limit.
    pub limit: Option<i32>,
    pub pounds: i32,
}

#[derive(Clone, Default)]
pub(crate) struct Payroll {
    pub(super) craftsmen: i32,
    /// The craftsmen who use writing materials.
    pub(super) writers: i32,
    pub(super) laborers: i32,
    pub(super) servants_by_magic: i32,
    pub(super) teamsters_by_magic: i32,
    pub pools: Vec<Pool>,
    /// The index in `pools` of each row of the roster.
    pub pool_of_row: Vec<Option<usize>>,
    pub(super) warnings: Vec<Warning>,
}

fn usual_category(trade: Option<Trade>) -> Option<Category> {
    trade?.facts().category
}

impl Artisan {
    pub(crate) fn of(maker: Maker) -> Self {
        Self { maker, ..Self::default() }
    }

    pub(crate) fn trade(&self) -> Option<Trade> {
        Trade::named(self.maker.craftsman.trade.get())
    }

    /// The Craft score with Puissant. No specialty counts, because a year's work is too varied.
    pub(crate) fn score(&self) -> i32 {
        let craftsman = &self.maker.craftsman;
        craftsman.craft.get() + 2 * i32::from(craftsman.puissant)
    }

    pub(crate) fn category_as(&self, trade: Option<Trade>) -> Option<Category> {
        self.category.or(usual_category(trade)).filter(|_| !self.saves_nothing)
    }

    /// The pounds that all the row's craftsmen would save if there were no limit.
    pub(crate) fn pounds_as(&self, trade: Option<Trade>) -> i32 {
        let each = match self.rarity.or(trade.map(|trade| trade.facts().rarity)) {
            Some(Rarity::Rare) => self.score(),
            _ => 1 + self.score() / 2,
        };
        each * self.count.get()
    }
}

impl Magic {
    pub(crate) fn display_name(&self) -> &str {
        self.name.or(if self.castings.get() > 0 { "A Ritual" } else { "An enchanted item" })
    }

    pub(crate) fn usual_worth(&self) -> i32 {
        magnitude(self.level.get()) * (5 * self.castings.get()).max(1)
    }
}

impl Payroll {
    pub fn of(covenant: &Covenant) -> Self {
        let mut payroll = Self::default();
        payroll.employ_laborers(covenant.laborers.get(), covenant);
        for artisan in covenant.roster.iter() {
            payroll.employ(artisan);
        }
        for magic in covenant.magic.iter() {
            payroll.add_magic(magic, covenant);
        }
        payroll
    }

    pub fn employ_laborers(&mut self, heads: i32, covenant: &Covenant) {
        self.laborers += heads;
        self.add_labor(heads, covenant);
    }

    fn add_labor(&mut self, pounds: i32, covenant: &Covenant) {
        let name = "Laborers".into();
        let limit = Some(covenant.laborer_limit.get());
        self.join(Pool {
            name,
            key: "#laborers".into(),
            category: Category::Provisions,
            limit,
            pounds,
        });
    }

    pub fn employ(&mut self, artisan: &Artisan) {
        let trade = artisan.trade();
        let heads = artisan.count.get();
        self.craftsmen += if artisan.counted_elsewhere { 0 } else { heads };
        if artisan.uses_writing_materials || trade.is_some_and(Trade::writes) {
            self.writers += heads;
        }
        let typed = artisan.maker.craftsman.trade.get();
        let limit = artisan.limit.map(Int::get);
        let pool = artisan.category_as(trade).map(|category| {
            self.join(Pool {
                limit,
                ..craft_pool(trade, typed, category, artisan.pounds_as(trade))
            })
        });
        if pool.is_none() && trade.is_none() && !typed.is_empty() && !artisan.saves_nothing {
            let text = format!(
                "Officina does not know the trade “{typed}”, so it saves nothing yet. Open More on its row and choose what it saves money on."
            );
            self.warnings.push(Warning::new("roster", text));
        }
        self.pool_of_row.push(pool);
    }

    fn add_magic(&mut self, magic: &Magic, covenant: &Covenant) {
        let worth = magic.worth.map_or(magic.usual_worth(), Int::get);
        let trade =
            Trade::named(magic.trade.get()).filter(|_| magic.replaces == Replaces::Craftsman);
        match (magic.replaces, magic.category.or(usual_category(trade))) {
            (Replaces::Servants, _) => self.servants_by_magic += worth,
            (Replaces::Teamsters, _) => self.teamsters_by_magic += worth,
            (Replaces::Laborers, _) => self.add_labor(worth, covenant),
            (Replaces::Craftsman, Some(category)) => {
                self.join(craft_pool(trade, magic.trade.get(), category, worth));
            }
            // The books print no limit for what saves directly.
            (Replaces::Purchases, Some(category)) => {
                let name = magic.display_name().into();
                let key = String::new();
                self.join(Pool { name, key, category, limit: Some(100), pounds: worth });
            }
            (_, None) => {
                let text = format!(
                    "{} saves nothing yet. Choose what it saves money on.",
                    magic.display_name()
                );
                self.warnings.push(Warning::new("magic", text));
            }
        }
    }

    /// Merges `pool` into the one with the same category and key, or adds it. Returns the index.
    fn join(&mut self, pool: Pool) -> usize {
        let is_same = |other: &Pool| other.category == pool.category && other.key == pool.key;
        match self.pools.iter().position(is_same).filter(|_| !pool.key.is_empty()) {
            Some(index) => {
                let shared = &mut self.pools[index];
                shared.pounds += pool.pounds;
                shared.limit = shared.limit.into_iter().chain(pool.limit).min();
                index
            }
            None => {
                self.pools.push(pool);
                self.pools.len() - 1
            }
        }
    }
}

fn craft_pool(trade: Option<Trade>, typed: &str, category: Category, pounds: i32) -> Pool {
    // A coppersmith is matched to the blacksmith's trade, but is a separate craft with its own
    // limit.
    let is_other_smith =
        |word: &str| word.strip_suffix("smith").is_some_and(|kind| !matches!(kind, "" | "black"));
    let lowered = typed.to_ascii_lowercase();
    let trade = trade.filter(|&it| {
        it != Trade::Blacksmith || !lowered.split(|c: char| !c.is_alphabetic()).any(is_other_smith)
    });
    let name = trade.map_or(if typed.is_empty() { "A craftsman" } else { typed }, |it| it.label());
    let key = trade.map_or_else(|| squeezed(typed), |trade| trade.key().into());
    Pool { name: capitalized(name), key, category, limit: None, pounds }
}
