//! A year in which the craftsman works as much as his means require, and no more.

use crate::{
    Document,
    input::Refusal,
    systems::crafts::ledger::{Activity, SEASONS_A_YEAR, Season},
};

impl Document {
    /// Fills the year that is under way, or else adds one. The work is that of the latest season
    /// of goods, and comes first. Returns how the whole year is spent, in words.
    pub(crate) fn add_ordinary_year(&mut self) -> Result<String, Refusal> {
        let (business, seasons) = (self.replay().today.business.clone(), &self.ledger.seasons);
        let begun = seasons.len() - seasons.len() % SEASONS_A_YEAR;
        let mut worked = self.ledger.worked_this_year();
        let latest = seasons.iter().rfind(|season| season.activity == Activity::Goods);
        let work =
            latest.cloned().unwrap_or(Season { goods: self.goods.clone(), ..Season::default() });
        let (wealth, left) = (business.craftsman.wealth, begun + SEASONS_A_YEAR - seasons.len());
        self.ledger.room_for(left)?;
        for _ in 0..left {
            let works = worked < wealth.working_seasons();
            let mut season = work.in_ordinary_year(&business, works, worked);
            season.situation = self.ledger.seasons.last().unwrap_or(&work).situation.continued();
            worked += usize::from(works);
            self.ledger.add(season)?;
        }
        let (year, free) = (self.ledger.year_of(begun), SEASONS_A_YEAR - worked);
        Ok(format!(
            "{year} is closed, on {wealth} means: {worked} of its seasons at work, and {free} free."
        ))
    }
}
