//! A year in which the craftsman works as much as his means require, and no more.

use crate::{
    Document,
    input::Refusal,
    systems::crafts::{
        ledger::{Activity, Job, SEASONS_A_YEAR, Season},
        rules::Wealth,
    },
};

impl Document {
    /// Fills the year that is under way, or else adds one. The work is that of the latest season
    /// of goods, and comes first. Returns how the whole year is spent, in words.
    pub(crate) fn add_ordinary_year(&mut self) -> Result<String, Refusal> {
        let (business, seasons) = (self.replay().today.business.clone(), &self.ledger.seasons);
        let begun = seasons.len() - seasons.len() % SEASONS_A_YEAR;
        let mut worked = seasons[begun..].iter().filter(|each| each.activity.is_work()).count();
        let latest = seasons.iter().rfind(|season| season.activity == Activity::Goods);
        let work =
            latest.cloned().unwrap_or(Season { goods: self.goods.clone(), ..Season::default() });
        let (wealth, left) = (business.craftsman.wealth, begun + SEASONS_A_YEAR - seasons.len());
        self.ledger.room_for(left)?;
        for _ in 0..left {
            let mut season = work.again();
            season.situation = self.ledger.seasons.last().unwrap_or(&work).situation.continued();
            let works = worked < wealth.working_seasons();
            // The staff of a Poor master have their own two free seasons.
            if !works || worked >= Wealth::Average.working_seasons() {
                season.duties = Default::default();
                for assistant in business.workshop.staff.iter().filter(|each| each.is_skilled()) {
                    season.duty_mut(assistant.number).into_iter().for_each(|it| it.job = Job::Rest);
                }
            }
            if !works {
                (season.activity, season.study) = (Activity::Rest, Default::default());
            }
            worked += usize::from(works);
            self.ledger.add(season)?;
        }
        let (year, free) = (self.ledger.year_of(begun), SEASONS_A_YEAR - worked);
        Ok(format!(
            "{year} is closed, on {wealth} means: {worked} of its seasons at work, and {free} free."
        ))
    }
}
