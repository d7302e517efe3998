//! The trades, and how a typed name is matched to one.

use std::{cmp::Reverse, sync::LazyLock};

use Family::*;

use super::expenses::{
    Category::{self, *},
    Rarity::{self, *},
};
use crate::input::{Choice, choice};

choice! {
    /// A trade. Where the books give no category or rarity, the choice follows whether most
    /// villages would have the trade.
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
    /// The expense on which the trade saves a covenant money.
    pub category: Option<Category>,
    pub rarity: Rarity,
}

const SAVES_NOTHING: Facts =
    Facts { family: Books, other_names: "", category: None, rarity: Common };

const fn of(family: Family, other_names: &'static str, saves: Category, rarity: Rarity) -> Facts {
    Facts { family, other_names, category: Some(saves), rarity }
}

/// A trade's name in lower case, without spaces or hyphens.
pub(crate) fn squeezed(trade: &str) -> String {
    trade
        .chars()
        .filter(|&c| c != '-' && !c.is_whitespace())
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

impl Trade {
    /// The trade with the longest name that `typed` contains, so that "swordsmith" does not match
    /// "smith".
    pub(crate) fn named(typed: &str) -> Option<Self> {
        static LONGEST_FIRST: LazyLock<Vec<(Reverse<usize>, &str, Trade)>> = LazyLock::new(|| {
            let mut all = Vec::from_iter(Trade::ALL.iter().flat_map(|&trade| {
                let names = trade.facts().other_names.split_terminator(' ').chain([trade.key()]);
                names.map(move |name| (Reverse(name.len()), name, trade))
            }));
            all.sort_unstable();
            all
        });
        let typed = squeezed(typed).into_bytes();
        // A roster calls this many times for each keystroke, and `str::contains` is slow to start.
        let has = |name: &[u8]| typed.windows(name.len()).any(|it| it[0] == name[0] && it == name);
        LONGEST_FIRST.iter().find(|(_, name, _)| has(name.as_bytes())).map(|&(.., trade)| trade)
    }

    /// Whether the two trades work in the same kind of material.
    pub(crate) fn is_related_to(self, other: Self) -> bool {
        self.facts().family == other.facts().family
    }

    /// Whether the trade uses a covenant's writing materials.
    pub(crate) fn writes(self) -> bool {
        matches!(self, Self::Scribe | Self::Bookbinder | Self::Illuminator)
    }
}
