//! The saga's vis, by Art. Arts never mix.

use super::ClosedYear;
use crate::{
    explain::{
        Total, Wording, div_up,
        words::{count, listed},
    },
    input::{Choice, Int, List, Name, record},
    systems::core::{ArtName, StockRow, Vis},
};

const SOURCE: &str = "Core rules, Vis";

record! {
    /// A find, a gift, a trade or a loss.
    pub struct VisAdjustment {
        pub art: ArtName,
        pub pawns: Int<-9999, 9999>,
        pub note: Name,
    }
}

record! {
    /// The saga's stock of vis. A saga keeps no stock while there are no rows.
    pub struct Stock {
        pub rows: List<StockRow, 15>,
        pub adjustments: List<VisAdjustment, 2000>,
        pub years: List<ClosedYear, 500>,
    }
}

impl Stock {
    pub(crate) fn sum(&self, art: ArtName, figure: fn(&StockRow) -> i32) -> i32 {
        self.rows.iter().filter(|row| row.art == art).map(figure).sum()
    }

    /// Adds an Art's pawns to `total`, without subtracting what the magi have paid.
    pub(crate) fn supply(&self, art: ArtName, total: &mut Total) {
        total.add(self.sum(art, |row| row.opening.get()), "Pawns at first");
        let of_art = |list: fn(&ClosedYear) -> &[Vis]| {
            let amounts = self.years.iter().flat_map(list).filter(|vis| vis.art == art);
            amounts.map(|vis| vis.pawns.get()).sum::<i32>()
        };
        total.add_unless_zero(of_art(|year| &year.harvest), "Harvests");
        total.add_unless_zero(-of_art(|year| &year.spending), "Yearly spending");
        for adjustment in self.adjustments.iter().filter(|it| it.art == art) {
            total.add_unless_zero(adjustment.pawns.get(), adjustment.note.or("An adjustment"));
        }
    }

    pub(crate) fn before_payments(&self) -> Store {
        Store(std::array::from_fn(|index| {
            let mut total = Total::new("", Wording::Skipped);
            self.supply(ArtName::ALL[index], &mut total);
            total.value()
        }))
    }

    pub(crate) fn yearly(&self, figure: fn(&StockRow) -> i32) -> List<Vis, 15> {
        let amounts = ArtName::all().map(|art| Vis::of(art, self.sum(art, figure)));
        List::clipped(amounts.filter(|vis| vis.pawns.get() > 0))
    }

    /// The whole years that `in_store` pawns last. `None` if the harvest covers the spending.
    pub(crate) fn years_left(&self, art: ArtName, in_store: i32) -> Option<i32> {
        let shortfall = self.sum(art, |row| row.spending.get() - row.harvest.get());
        (shortfall > 0).then(|| in_store.max(0) / shortfall)
    }

    pub(crate) fn build_points(&self, in_store: i32) -> Total {
        let harvest: i32 = self.rows.iter().map(|row| row.harvest.get()).sum();
        let mut points = Total::written("Build Points");
        points.add(5 * harvest, "Sources").why("5 for each yearly pawn").cite(SOURCE);
        points
            .add(div_up(in_store.max(0), 5), "Stocks")
            .why("1 for every 5 pawns, rounded up")
            .cite(SOURCE);
        points
    }
}

/// The pawns of each Art. An Art that has paid more than it had is below 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Store(pub [i32; 15]);

pub(crate) struct Payment {
    /// The vis paid, with every choice of Art made.
    pub vis: Vec<Vis>,
    /// A sentence that says what the stock lacked, if anything.
    pub shortfall: Option<String>,
}

impl Store {
    pub fn of(pawns: &[Int<-999_999, 999_999>]) -> Self {
        Self(std::array::from_fn(|index| pawns.get(index).map_or(0, |pawns| pawns.get())))
    }

    pub fn receive(&mut self, vis: &Vis) {
        self.0[vis.art.index()] += vis.pawns.get();
    }

    fn available(&self, art: ArtName) -> i32 {
        self.0[art.index()].max(0)
    }

    /// Pays the vis. Where either of two Arts will do, the more plentiful is spent first. A
    /// shortfall never stops a payment.
    pub fn pay(&mut self, due: &[Vis]) -> Payment {
        let mut paid = Vec::new();
        let mut missing = Vec::new();
        // Payments with no choice of Art go first, so that the others cannot use up their vis.
        let (fixed, open): (Vec<_>, Vec<_>) = due.iter().partition(|vis| vis.other_art.is_none());
        for vis in fixed.into_iter().chain(open) {
            let (first, second) = match vis.other_art {
                Some(other) if self.available(other) > self.available(vis.art) => {
                    (other, Some(vis.art))
                }
                other => (vis.art, other),
            };
            let pawns = vis.pawns.get();
            let lacking = (pawns - self.available(first)).max(0);
            let from_second = second.map_or(0, |art| self.available(art).min(lacking));
            if lacking > from_second {
                missing.push(format!("{} of {}", count(lacking - from_second, "pawn"), vis.arts()));
            }
            let parts = [Some((first, pawns - from_second)), second.zip(Some(from_second))];
            for (art, pawns) in parts.into_iter().flatten().filter(|&(_, pawns)| pawns > 0) {
                self.0[art.index()] -= pawns;
                paid.push(Vis::of(art, pawns));
            }
        }
        let shortfall = (!missing.is_empty())
            .then(|| format!("The stock of vis is short by {}.", listed(&missing)));
        Payment { vis: paid, shortfall }
    }
}
