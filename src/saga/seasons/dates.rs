//! Where each person stands in the calendar, and where the saga does.

use std::sync::Arc;

use crate::{
    Document, Page,
    input::{Int, List, Refusal, Text},
    saga::{Entry, Focus, Kind, Outcome, SETTINGS, Saga},
    systems::core::{Calendar, Date},
};

impl Entry {
    pub(crate) fn has_record_on(&self, date: Date) -> bool {
        self.inputs.ledger.recorded_on(date).is_some()
            || self.inputs.magus_season_on(date).is_some()
    }

    /// The season after the person's last record.
    pub(super) fn free_from(&self, calendar: Calendar) -> Option<Date> {
        let dates = self.inputs.magus_seasons.iter().filter_map(|season| season.date.get());
        let of_magus = calendar.latest(dates).map(|last| calendar.after(last, 1));
        of_magus.or_else(|| self.inputs.ledger.free_from(calendar)).or(self.free_from.get())
    }
}

impl Saga {
    pub(crate) fn calendar(&self) -> Calendar {
        let has_ledger = |it: &&Arc<Entry>| it.partial || !it.inputs.ledger.is_undated();
        let of_ledgers = || {
            let mut craftsmen = self.people().filter(|it| it.kind == Kind::Craftsman);
            craftsmen.find(has_ledger).map(|craftsman| craftsman.inputs.ledger.first_season)
        };
        let chosen = self.settings().inputs.calendar_settings.first_season;
        Calendar { first_season: chosen.or_else(of_ledgers).unwrap_or_default() }
    }

    pub(super) fn people(&self) -> impl Iterator<Item = &Arc<Entry>> {
        let is_real = |it: &Entry| it.is_active() && (!it.loose || it.is_from_link());
        self.entries.iter().filter(move |entry| entry.is_person() && is_real(entry))
    }

    fn reached(&self) -> Option<Date> {
        self.settings().inputs.calendar_settings.reached.get()
    }

    /// The first season that somebody who has records has not yet spent.
    fn earliest_free(&self, calendar: Calendar) -> Option<Date> {
        let free = self.people().filter_map(|person| person.free_from(calendar));
        free.min_by_key(|&date| calendar.number(date))
    }

    /// A newcomer begins with the year that the others are in, unless the board has moved past that.
    pub(super) fn first_date(&self) -> Date {
        let calendar = self.calendar();
        let year = self.earliest_free(calendar).map(|free| calendar.after(free, -1).year);
        let start_of_year = year.map(|year| calendar.dates_of(year)[0]);
        let latest = calendar.latest(self.reached().into_iter().chain(start_of_year));
        latest.unwrap_or(calendar.dates_of(Date::USUAL_START.year)[0])
    }

    /// The season that the troupe is about to play.
    pub fn now(&self) -> Date {
        let calendar = self.calendar();
        let dates = [Some(self.first_date()), self.earliest_free(calendar)];
        let by_records = calendar.latest(dates.into_iter().flatten()).unwrap_or(Date::USUAL_START);
        let newcomers = self.people().filter(|person| person.free_from(calendar).is_none());
        let waiting = newcomers.filter_map(|person| self.first_date_with_work(person, calendar));
        waiting.chain([by_records]).min_by_key(|&date| calendar.number(date)).unwrap_or(by_records)
    }

    /// The first season in which a person with no records has something to do.
    fn first_date_with_work(&self, person: &Entry, calendar: Calendar) -> Option<Date> {
        let has_item = || self.active(Kind::Item).any(|it| it.enchanted && it.magus == person.id);
        if person.has_ordinary_work() || has_item() {
            return Some(self.first_date());
        }
        let planned = person.inputs.plans.iter().filter_map(|plan| plan.date.get());
        calendar.latest([planned.min_by_key(|&date| calendar.number(date))?, self.first_date()])
    }

    pub fn next_date_of(&self, magus: &Entry) -> Date {
        magus.free_from(self.calendar()).unwrap_or_else(|| self.first_date())
    }

    /// A magus's next season on an item comes after that item's last, whoever spent it.
    pub fn next_date_on(&self, magus: &Entry, item: &Entry) -> Date {
        let calendar = self.calendar();
        let own = self.next_date_of(magus);
        let last = self.seasons_on(item).last().and_then(|season| season.date.get());
        let after_last = last.map(|last| calendar.after(last, 1));
        after_last.filter(|&date| calendar.is_before(own, date)).unwrap_or(own)
    }

    /// Makes this the season that the troupe is about to play.
    pub fn go_to_season(&mut self, date: Date) -> Result<Outcome, Refusal> {
        Int::<1, 9999, 1220>::new(date.year as i32)?;
        self.update(SETTINGS, |settings| settings.inputs.calendar_settings.reached = date.into());
        Ok(Outcome::saying(match self.now() {
            now if now == date => String::new(),
            now => format!("Everyone's records already run past {date}, so {now} is next."),
        }))
    }

    /// Moves the saga on to this date, unless the saga is past it.
    pub(super) fn move_on_to(&mut self, date: Date) {
        if self.reached().is_none_or(|reached| self.calendar().is_before(reached, date)) {
            self.update(SETTINGS, |it| it.inputs.calendar_settings.reached = date.into());
        }
    }

    /// Moves on to the date that another copy of this saga has reached.
    pub(in crate::saga) fn catch_up_with(&mut self, other: &Self) {
        if let Some(reached) = other.reached() {
            self.move_on_to(reached);
        }
    }

    pub(in crate::saga) fn gather_today(&self, focus: &Focus, document: &mut Document) {
        let calendar = self.calendar();
        let first_date = self.first_date();
        if !document.id.get().is_empty() && document.ledger.is_undated() {
            document.ledger.year = Int::clamped(first_date.year as i32);
            document.ledger.first_season = calendar.first_season;
        }
        if calendar != document.ledger.calendar() {
            document.today.first_season = Some(calendar.first_season);
        }
        if first_date != document.first_date() {
            document.today.first_date = first_date.into();
        }
        if let Some(store) = self.vis_in_store().filter(|_| {
            matches!(
                focus.page,
                Page::Enchantment | Page::Longevity | Page::Familiar | Page::Vis | Page::Seasons
            )
        }) {
            document.today.in_store = List::clipped(store.0.map(Int::clamped));
        }
        if focus.page == Page::Book {
            document.today.tractatus_written =
                Int::clamped(self.tractatus_by(&focus.subject, &document.book));
        }
        let own = [&focus.subject, &document.id];
        let is_other = |person: &&Arc<Entry>| !own.contains(&&person.id);
        let maker = self.on_trial_for(focus).find(is_other);
        if let Some(maker) = maker {
            let name = self.name_of(maker);
            let tried = maker.inputs.trial_description();
            document.today.makers_trial = Text::clipped(&format!("{name}: {tried}"));
        }
        document.today.has_other_trial =
            maker.is_some() || self.people_on_trial().any(|it| is_other(&it));
    }
}
