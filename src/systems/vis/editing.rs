//! Seasons that are spent on vis, and the stock that the page shows.

use super::rules::Extractor;
use crate::{
    Document,
    explain::words::joined,
    input::{List, Name, Refusal},
    systems::{
        core::StockRow,
        laboratory::rules::SeasonOfWork,
        seasons::rules::{Stock, Store},
    },
};

impl Document {
    pub(crate) fn extractor(&self) -> Extractor<'_> {
        Extractor { lab: self.in_lab(), work: &self.vis }
    }

    pub(crate) fn shows_example_stock(&self) -> bool {
        !self.vis.example_stock.is_empty()
    }

    pub(crate) fn shown_stock_rows(&self) -> &List<StockRow, 15> {
        if self.shows_example_stock() { &self.vis.example_stock } else { &self.stock.rows }
    }

    pub(crate) fn shown_stock_rows_mut(&mut self) -> &mut List<StockRow, 15> {
        if self.shows_example_stock() { &mut self.vis.example_stock } else { &mut self.stock.rows }
    }

    /// The stock on the page, with the pawns that it has today.
    pub(crate) fn shown_stock(&self) -> (Stock, Store) {
        if self.shows_example_stock() {
            let stock = Stock { rows: self.vis.example_stock.clone(), ..Stock::default() };
            let store = stock.before_payments();
            return (stock, store);
        }
        let store = if self.today.has_stock() {
            Store::of(&self.today.in_store)
        } else {
            self.stock.before_payments()
        };
        (self.stock.clone(), store)
    }

    pub(crate) fn extract_vis(&self) -> Result<SeasonOfWork, Refusal> {
        let extractor = self.extractor();
        match extractor.obstacle() {
            Some(obstacle) => Err(Refusal(format!("{obstacle}."))),
            None if !self.magus.has_arts() => {
                Err(Refusal("Enter the magus's Creo and Vim first.".into()))
            }
            None => Ok(SeasonOfWork {
                name: Name::clipped("Extract vis"),
                extracted: extractor.vis(),
                ..SeasonOfWork::default()
            }),
        }
    }

    pub(crate) fn fix_connection(&mut self) -> SeasonOfWork {
        let connection = std::mem::take(&mut self.vis.connection);
        let name = joined(&["Fix an Arcane Connection", connection.get()], " to ");
        SeasonOfWork {
            name: Name::clipped(&name),
            vis: vec![self.extractor().vis_for_fixing()],
            ..SeasonOfWork::default()
        }
    }
}
