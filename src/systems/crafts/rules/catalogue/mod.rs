//! Every good that Officina knows, and where its figures come from. A document keeps the rate of
//! goods that the chart lacks, so the Workshop answers before this table is downloaded.

mod table;
#[cfg(test)]
mod tests;

pub(crate) use table::CATALOGUE;

use super::{CustomGoods, Goods, Product, Stuff, cite};
use crate::{
    explain::words::{count, joined},
    input::{Choice, Int, Text},
    systems::{
        common::{money::Money, trades::Trade},
        core::Armament,
    },
};

#[derive(Clone, Copy)]
pub(crate) struct Ware {
    /// The plural name. Goods on the chart take their name and the chart's figures from `product`.
    name: &'static str,
    product: Product,
    pub trades: &'static [Trade],
    stuff: Stuff,
    items: i32,
    /// For a large work, the seasons needed to make `items`.
    large: Option<i32>,
    rate: Basis,
    price: Option<(Money, Basis)>,
    armament: Option<Armament>,
}

/// How a figure was reached.
#[derive(Clone, Copy, PartialEq)]
enum Basis {
    Printed,
    /// From the ware's points of arms. The chart's smiths make `a_season` points in a season.
    Points {
        points: i32,
        a_season: i32,
    },
    Pound,
    Like(&'static str),
    Scaled(Product),
    Copying,
}

/// The price of one standard item.
pub(crate) struct Price {
    pub each: Money,
    pub source: String,
    pub is_estimate: bool,
}

impl Basis {
    fn description(self, of_price: bool) -> String {
        let method = match self {
            Self::Printed => return "from the books' price lists".into(),
            Self::Points { points, .. } if of_price => {
                format!("{} of arms in Covenants, at 7½d a point", count(points, "point"))
            }
            Self::Points { points, a_season } => format!(
                "{} of arms in Covenants; Craft 5 makes {a_season} points a season",
                count(points, "point")
            ),
            Self::Pound => "a season's work is assumed to be worth £1".into(),
            Self::Like(goods) => format!("the same as {goods}"),
            Self::Scaled(model) => {
                format!(
                    "a season's work is worth the same as a season making {}",
                    model.label().to_ascii_lowercase()
                )
            }
            Self::Copying => "a book takes about a season to copy".into(),
        };
        format!("an estimate: {method}")
    }
}

impl Ware {
    pub fn named(name: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|ware| ware.name().eq_ignore_ascii_case(name))
    }

    pub fn is_charted(&self) -> bool {
        self.product != Product::Custom
    }

    pub fn name(&self) -> &'static str {
        if self.is_charted() { self.product.label() } else { self.name }
    }

    /// The goods leave out an estimated price, so that no item's card shows it as the book's.
    pub fn goods(&self) -> Goods {
        if self.is_charted() {
            return Goods { product: self.product, ..Goods::default() };
        }
        let printed =
            self.price.filter(|&(price, basis)| basis == Basis::Printed && price.0 % 4 == 0);
        let name = Text::clipped(&self.name.to_ascii_lowercase());
        let custom = CustomGoods {
            entry: Default::default(),
            ware: name.clone(),
            name,
            rate: Int::clamped(self.items),
            seasons: Int::clamped(self.large.unwrap_or(1)),
            large: self.large.is_some(),
            pence: printed.map_or(Money(0), |(price, _)| price).into(),
            armament: self.armament,
            stuff: Some(self.stuff),
            size: if let Basis::Scaled(model) = self.rate {
                Int::clamped(model.row().size)
            } else {
                Int::default()
            },
            trade: Text::default(),
        };
        Goods { custom, ..Goods::default() }
    }
}

impl CustomGoods {
    /// Whether the player defined or changed the goods, so that the catalogue cannot restore them.
    pub(crate) fn are_players_own(&self) -> bool {
        let listed = Ware::named(self.ware.get());
        *self != Self::default() && listed.is_none_or(|ware| ware.goods().custom != *self)
    }
}

impl Goods {
    pub(crate) fn ware(&self) -> Option<&'static Ware> {
        match self.product {
            Product::Custom => Ware::named(self.custom.ware.get()),
            product => CATALOGUE.iter().find(|ware| ware.product == product),
        }
    }

    /// The trades that make the goods at no penalty; empty if anyone can make them.
    pub(crate) fn trades(&self) -> Vec<Trade> {
        let own = Trade::named(self.custom.trade.get()).filter(|_| self.product == Product::Custom);
        own.map_or_else(|| self.ware().map_or(&[][..], |ware| ware.trades).into(), |own| vec![own])
    }

    pub(crate) fn price(&self) -> Option<Price> {
        let each = self.row().price;
        let printed = self.product.row().price;
        let plain = |source: &str| Price { each, source: source.into(), is_estimate: false };
        match self.ware().and_then(|ware| ware.price) {
            Some((listed, basis)) if !each.is_something() || each == listed => {
                let is_estimate = basis != Basis::Printed;
                Some(Price { each: listed, source: basis.description(true), is_estimate })
            }
            _ if !each.is_something() => None,
            _ => Some(plain(if each == printed { cite::PRICES } else { "as entered" })),
        }
    }

    /// How the rate was estimated, or `None` if the rate is not the catalogue's estimate.
    pub(crate) fn rate_estimate(&self) -> Option<String> {
        let ware = self.ware().filter(|ware| ware.rate != Basis::Printed)?;
        let row = self.row();
        ((row.items, row.seasons) == (ware.items, ware.large.unwrap_or(1)))
            .then(|| ware.rate.description(false))
    }

    /// "32 a season (est.) · 7½d (est.) · blacksmith, swordsmith"
    pub(crate) fn outline(&self) -> String {
        let row = self.row();
        let mark = |is_estimate| if is_estimate { " (est.)" } else { "" };
        let span = if row.seasons == 1 {
            "a season".into()
        } else {
            format!("in {} seasons", row.seasons)
        };
        let rate = format!("{} made {span}{}", row.items, mark(self.rate_estimate().is_some()));
        let price = self.price().map(|it| format!("{} each{}", it.each, mark(it.is_estimate)));
        let trades: Vec<_> = self.trades().into_iter().map(Trade::label).collect();
        joined(&[&rate, &price.unwrap_or_default(), &trades.join(", ")], " · ")
    }
}
