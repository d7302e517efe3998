//! The trades: how each is known from what was typed, and whose goods it can make.

use std::{cmp::Reverse, fmt, sync::LazyLock};

use Family::*;

use super::{Craftsman, Goods, Material, Product};
use crate::{
    explain::words::capitalized,
    input::{Choice, choice},
    order::sorted,
    systems::covenant::rules::{
        Category::{self, *},
        Rarity::{self, *},
    },
};

choice! {
    /// Where the books name no category or rarity, it is by whether most villages would have one.
    pub enum Trade {
        Blacksmith("blacksmith", "blacksmith") => of(Metal, "smith farrier", Consumables, Common),
        Tinker("tinker", "tinker") => of(Metal, "", Consumables, Common),
        Locksmith("locksmith", "locksmith") => of(Metal, "", Consumables, Rare),
        Swordsmith("swordsmith", "swordsmith") => of(Metal, "weaponsmith bladesmith", Arms, Rare),
        Armorer("armorer", "armorer") => of(Metal, "armourer", Arms, Rare),
        Goldsmith("goldsmith", "goldsmith") => of(Metal, "", Laboratories, Rare),
        Silversmith("silversmith", "silversmith") => of(Metal, "", Laboratories, Rare),
        Toolmaker("toolmaker", "toolmaker") => of(Metal, "", Laboratories, Rare),
        Mechanic("mechanic", "mechanic") => of(Metal, "", Laboratories, Rare),
        Carpenter("carpenter", "carpenter") => of(Wood, "joiner carpentry", Buildings, Common),
        FurnitureMaker("furnituremaker", "furniture maker") => of(Wood, "", Buildings, Common),
        Thatcher("thatcher", "thatcher") => of(Wood, "", Buildings, Common),
        Cooper("cooper", "cooper") => of(Wood, "", Consumables, Common),
        Carter("carter", "carter") => of(Wood, "wainwright wheelwright", Consumables, Common),
        ShipMaker("shipmaker", "ship maker") => of(Wood, "shipwright", Buildings, Rare),
        Bowyer("bowyer", "bowyer") => of(Wood, "fletcher", Arms, Common),
        ShieldMaker("shieldmaker", "shield maker") => of(Wood, "", Arms, Common),
        Leatherworker("leatherworker", "leatherworker") => of(Leather, "saddler leatherwork", Consumables, Common),
        Shoemaker("shoemaker", "shoemaker") => of(Leather, "cobbler cordwainer", Consumables, Common),
        Tanner("tanner", "tanner") => of(Leather, "tanning", Consumables, Common),
        Percamenarius("percamenarius", "percamenarius") => of(Leather, "parchment", Writing, Rare),
        Weaver("weaver", "weaver") => of(Cloth, "weaving", Consumables, Common),
        Tailor("tailor", "tailor") => of(Cloth, "clothier seamstress", Consumables, Common),
        Mason("mason", "mason") => of(Stone, "sculptor", Buildings, Common),
        Lapidary("lapidary", "lapidary") => of(Stone, "jeweler jeweller", Laboratories, Rare),
        GlassMaker("glassmaker", "glass maker") => of(Glass, "glassblow glasswork", Laboratories, Rare),
        Potter("potter", "potter") => of(Clay, "", Consumables, Common),
        Candlemaker("candlemaker", "candlemaker") => of(Wax, "chandler", Consumables, Common),
        Brewer("brewer", "brewer") => of(Food, "brewing", Provisions, Common),
        Vintner("vintner", "vintner") => of(Food, "", Provisions, Common),
        Baker("baker", "baker") => of(Food, "baking", Provisions, Common),
        InkMaker("inkmaker", "ink-maker") => of(Books, "", Writing, Rare),
        Scribe("scribe", "scribe") => SAVES_NOTHING,
        Bookbinder("bookbinder", "bookbinder") => Facts { other_names: "bookbind", ..SAVES_NOTHING },
        Illuminator("illuminator", "illuminator") => Facts { other_names: "illuminat", ..SAVES_NOTHING },
        Painter("painter", "painter") => SAVES_NOTHING,
    }
    fn facts() -> Facts;
}

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Metal,
    Wood,
    Leather,
    Cloth,
    Stone,
    Glass,
    Clay,
    Wax,
    Food,
    Books,
}

#[derive(Clone, Copy)]
pub(crate) struct Facts {
    family: Family,
    pub other_names: &'static str,
    /// What it saves a covenant money on.
    pub category: Option<Category>,
    pub rarity: Rarity,
}

const SAVES_NOTHING: Facts =
    Facts { family: Books, other_names: "", category: None, rarity: Common };

const fn of(family: Family, other_names: &'static str, saves: Category, rarity: Rarity) -> Facts {
    Facts { family, other_names, category: Some(saves), rarity }
}

/// Without case, spaces or hyphens.
pub(crate) fn squeezed(trade: &str) -> String {
    trade
        .chars()
        .filter(|&c| c != '-' && !c.is_whitespace())
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

impl Trade {
    /// By the longest name that it contains, so that a swordsmith is no blacksmith.
    pub(crate) fn named(typed: &str) -> Option<Self> {
        static LONGEST_FIRST: LazyLock<Vec<(Reverse<usize>, &str, Trade)>> = LazyLock::new(|| {
            sorted(Trade::ALL.iter().flat_map(|&trade| {
                let names = trade.facts().other_names.split_terminator(' ').chain([trade.key()]);
                names.map(move |name| (Reverse(name.len()), name, trade))
            }))
        });
        let typed = squeezed(typed).into_bytes();
        // A roster asks many times a keystroke, and `str::contains` is slow to start.
        let has = |name: &[u8]| typed.windows(name.len()).any(|it| it[0] == name[0] && it == name);
        LONGEST_FIRST.iter().find(|it| has(it.1.as_bytes())).map(|it| it.2)
    }

    /// What his Craft loses on the goods of these trades.
    pub(super) fn penalty_for(self, makers: &[Self]) -> Material {
        if makers.contains(&self) {
            Material::Usual
        } else if makers.iter().any(|other| other.facts().family == self.facts().family) {
            Material::Unusual
        } else {
            Material::Foreign
        }
    }

    /// Whether he uses a covenant's writing materials.
    pub(crate) fn writes(self) -> bool {
        matches!(self, Self::Scribe | Self::Bookbinder | Self::Illuminator)
    }
}

/// Who makes some goods at no penalty.
pub(crate) enum Makers<'a> {
    Anyone,
    Trades(Vec<Trade>),
    /// What she entered under "Whose work", where that is none of the known trades.
    Unlisted(&'a str),
}

impl Makers<'_> {
    /// What this craftsman's Craft loses on the goods. `None` where the trade is too little known
    /// to tell. An order asks thousands of times, so it is given the `known_trade`.
    pub fn penalty_for(&self, craftsman: &Craftsman, trade: Option<Trade>) -> Option<Material> {
        match self {
            Self::Anyone => Some(Material::Usual),
            Self::Trades(makers) => Some(trade?.penalty_for(makers)),
            Self::Unlisted(wanted) => match squeezed(craftsman.trade.get()) {
                own if own.is_empty() => None,
                own if own.contains(&squeezed(wanted)) => Some(Material::Usual),
                _ => Some(Material::Foreign),
            },
        }
    }
}

/// "a tanner or an armorer"
impl fmt::Display for Makers<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let names = match self {
            Self::Anyone => vec!["craftsman"],
            Self::Trades(trades) => trades.iter().map(|trade| trade.label()).collect(),
            Self::Unlisted(trade) => vec![*trade],
        };
        formatter.write_str(&Vec::from_iter(names.into_iter().map(with_article)).join(" or "))
    }
}

impl Goods {
    pub(crate) fn makers(&self) -> Makers<'_> {
        let typed = self.custom.trade.get();
        if self.product == Product::Custom && !typed.is_empty() && Trade::named(typed).is_none() {
            return Makers::Unlisted(typed);
        }
        let trades = self.trades();
        if trades.is_empty() { Makers::Anyone } else { Makers::Trades(trades) }
    }

    /// "Barrels are the work of a cooper."
    pub(crate) fn whose_work(&self) -> String {
        format!("{} are the work of {}.", capitalized(&self.noun(true)), self.makers())
    }
}

fn with_article(trade: &str) -> String {
    let is_vowel = trade.starts_with(|letter: char| "aeiouAEIOU".contains(letter));
    format!("{} {trade}", if is_vowel { "an" } else { "a" })
}

impl Craftsman {
    pub(crate) fn known_trade(&self) -> Option<Trade> {
        Trade::named(self.trade.get()).or(self.works_as)
    }

    /// What the Craft loses on these goods. `None` where the trade is too little known to tell.
    pub(crate) fn penalty_on(&self, goods: &Goods) -> Option<Material> {
        goods.makers().penalty_for(self, self.known_trade())
    }

    /// The penalty that goods of another trade call for, unless as much is taken already.
    pub(crate) fn penalty_owed(&self, goods: &Goods) -> Option<Material> {
        self.penalty_on(goods).filter(|&owed| !self.laborer && owed > goods.effort.material)
    }
}
