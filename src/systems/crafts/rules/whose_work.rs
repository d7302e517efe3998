//! Which trades make some goods, and what a craftsman of another trade loses on them.

use std::fmt;

use super::{Craftsman, Goods, Material, Product};
use crate::{
    explain::words::capitalized,
    input::Choice,
    systems::common::trades::{Trade, squeezed},
};

impl Trade {
    /// The Craft penalty that this trade takes on the goods of the `makers`.
    pub(super) fn penalty_for(self, makers: &[Self]) -> Material {
        if makers.contains(&self) {
            Material::Usual
        } else if makers.iter().any(|&other| self.is_related_to(other)) {
            Material::Unusual
        } else {
            Material::Foreign
        }
    }
}

/// Who makes some goods at no penalty.
pub(crate) enum Makers<'a> {
    Anyone,
    Trades(Vec<Trade>),
    /// What the player entered under "Whose work", if that is none of the known trades.
    Unlisted(&'a str),
}

impl Makers<'_> {
    /// The craftsman's Craft penalty on the goods, or `None` if the trade is unknown. The caller
    /// passes in `Craftsman::known_trade`, because planning an order calls this thousands of times.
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

    /// The Craft penalty on these goods, or `None` if the craftsman's trade is unknown.
    pub(crate) fn penalty_on(&self, goods: &Goods) -> Option<Material> {
        goods.makers().penalty_for(self, self.known_trade())
    }

    /// The penalty that goods of another trade call for, unless as much is taken already.
    pub(crate) fn penalty_owed(&self, goods: &Goods) -> Option<Material> {
        self.penalty_on(goods).filter(|&owed| !self.laborer && owed > goods.effort.material)
    }
}
