//! Dates as a page sees them, and corrections to a magus's seasons.

use super::rules::{MagusSeason, StockRow};
use crate::{
    Document,
    input::{Key, Refusal},
    systems::core::{ArtName, Calendar, Date, SavedDate},
};

impl Document {
    pub(crate) fn calendar(&self) -> Calendar {
        Calendar { first_season: self.today.first_season.unwrap_or(self.ledger.first_season) }
    }

    /// The first date for a person who has no recorded seasons.
    pub(crate) fn first_date(&self) -> Date {
        let usual = self.calendar().dates_of(Date::USUAL_START.year)[0];
        self.today.first_date.get().unwrap_or(usual)
    }

    pub(crate) fn magus_season_on(&self, date: Date) -> Option<&MagusSeason> {
        self.magus_seasons.iter().rfind(|season| season.date.get() == Some(date))
    }

    pub(crate) fn move_magus_season(&mut self, season: Key, to: SavedDate) -> Result<(), Refusal> {
        let is_own = |other: &MagusSeason| {
            self.magus_seasons.by_key(season).is_some_and(|own| std::ptr::eq(own, other))
        };
        let occupant = to.get().and_then(|date| Some((date, self.magus_season_on(date)?)));
        if let Some((date, _)) = occupant.filter(|(_, other)| !is_own(other)) {
            return Err(Refusal(format!("The magus has another season recorded in {date}.")));
        }
        if let Some(season) = self.magus_seasons.by_key_mut(season) {
            season.date = to;
        }
        Ok(())
    }

    /// Adds a row for the first Art that has none.
    pub(crate) fn add_stock_row(&mut self) -> Result<(), Refusal> {
        let rows = &mut self.stock.rows;
        let art = ArtName::all().find(|&art| rows.iter().all(|row| row.art != art));
        rows.push(StockRow { art: art.unwrap_or_default(), ..StockRow::default() })
    }
}
