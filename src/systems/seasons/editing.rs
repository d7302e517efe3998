//! Dates as a page sees them, and corrections to a magus's seasons.

use super::rules::{MagusSeason, Store, Work};
use crate::{
    Document,
    input::{Int, Key, List, Refusal},
    systems::{
        core::{Calendar, Date, SavedDate},
        laboratory::rules::{EffectNumber, Progress, Standing},
    },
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

    /// What each of the magus's recorded seasons on this kind of work did.
    pub(crate) fn progress_on(&self, work: Work) -> impl Iterator<Item = &Progress> {
        self.magus_seasons
            .iter()
            .filter(move |season| season.work == work)
            .map(|season| &season.progress)
    }

    pub(crate) fn standing_of(&self, work: Work, number: EffectNumber) -> Standing {
        Standing::of(number, self.progress_on(work))
    }

    /// A number above those in use, and above any that a season or a plan has for this kind of work.
    pub(crate) fn next_number(
        &self,
        work: Work,
        in_use: impl Iterator<Item = EffectNumber>,
    ) -> EffectNumber {
        let recorded =
            self.progress_on(work).flat_map(|progress| progress.effects.iter()).map(|it| it.effect);
        let planned = self.plans.iter().filter(|plan| plan.work == work).map(|plan| plan.number);
        let last = in_use.chain(recorded).chain(planned).max();
        Int::clamped(last.map_or(0, |last| last.get() + 1))
    }

    /// Work is paid for in its first season, so if that is removed, the next season on the same work
    /// takes over its vis. Returns the season, with whatever vis was not taken over.
    pub(crate) fn remove_magus_season(&mut self, key: Key) -> Option<MagusSeason> {
        let index = self.magus_seasons.index_of(key)?;
        let mut removed = self.magus_seasons.remove(index)?;
        let next = self.magus_seasons[index..].iter_mut().find(|later| later.continues(&removed));
        if let Some(next) = next.filter(|next| next.vis.is_empty() && !removed.vis.is_empty()) {
            next.vis = std::mem::take(&mut removed.vis);
            next.paid_from_stock = removed.paid_from_stock;
            next.awaits_stock = removed.awaits_stock;
        }
        Some(removed)
    }

    /// Where either of two Arts will do, the stock pays in the one that it has more of.
    pub(crate) fn set_paid_from_stock(&mut self, season: Key, is_paid: bool) {
        let mut store = Store::of(&self.today.in_store);
        let Some(season) = self.magus_seasons.by_key_mut(season) else { return };
        season.paid_from_stock = is_paid;
        season.awaits_stock = false;
        if is_paid {
            season.vis = List::clipped(store.pay(&season.vis).vis);
        }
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
}
