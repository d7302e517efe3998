//! Closing a year: the covenant's books, the vis harvest and the aging rolls.

use std::sync::Arc;

use crate::{
    Page, Trial,
    explain::words::listed,
    input::{Int, List, Name, Refusal},
    report::{Block, Figure, Section},
    saga::{Entry, Kind, Outcome, Saga},
    systems::{
        core::{Life, SEASONS_A_YEAR, Vis},
        covenant::{report::Year, rules::Pounds},
        seasons::rules::{ClosedYear, YearOfCovenant},
    },
};

/// What the covenant gained or spent in this year alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct OneOffs {
    pub income: Pounds,
    pub costs: Pounds,
}

impl Saga {
    pub fn closed_year(&self, year: i64) -> Option<&ClosedYear> {
        self.stock().years.iter().find(|closed| i64::from(closed.year.get()) == year)
    }

    /// The year that the board offers to close while it shows this one. Recording a Winter turns the
    /// board to the next year, before the old one has been closed.
    pub fn year_to_close(&self, shown: i64) -> i64 {
        let last = shown - 1;
        let is_waiting = self.closed_year(last).is_none() && self.years_in_use().contains(&last);
        if shown == self.now().year && is_waiting { last } else { shown }
    }

    /// What the player should know before closing the year.
    pub fn cautions_on_closing(&self, year: i64) -> Vec<String> {
        let mut cautions = Vec::new();
        let now = self.now();
        if now.year <= year {
            let next = self.calendar().dates_of(year + 1)[0];
            cautions
                .push(format!("{now} is not recorded yet. Closing {year} skips ahead to {next}."));
        }
        if self.closed_year(year + 1).is_some() {
            cautions
                .push(format!("{} is closed already, so this starts from its treasury.", year + 1));
        }
        cautions
    }

    /// The saved covenant that was shown last, or else any saved covenant.
    pub(in crate::saga) fn saved_covenant(&self) -> Option<&Arc<Entry>> {
        let shown = self.subject_for(Page::Covenant).and_then(|id| self.get(id.get()));
        shown.filter(|covenant| !covenant.loose).or_else(|| self.active(Kind::Covenant).next())
    }

    /// The figures that closing the year would store.
    pub fn year_if_closed(&self, year: i64, one_offs: OneOffs) -> ClosedYear {
        let stock = self.stock();
        let has_age = |magus: &&Arc<Entry>| {
            magus.inputs.magus.life != Life::default()
                || self.closed_year(year - 1).is_some_and(|last| last.aged.contains(&magus.id))
        };
        let of_covenant = |entry: &Arc<Entry>| {
            let document = self.gather(&self.focus_for(entry));
            let last = self.closed_year(year - 1).map(|closed| &closed.covenant);
            let last = last.filter(|last| last.entry == entry.id);
            YearOfCovenant {
                entry: entry.id.clone(),
                name: Name::clipped(&self.name_of(entry)),
                one_off_income: one_offs.income,
                one_off_costs: one_offs.costs,
                ..YearOfCovenant::of(&document.covenant, &Year::of(&document).sheet, last)
            }
        };
        ClosedYear {
            year: Int::clamped(year as i32),
            covenant: self.saved_covenant().map(of_covenant).unwrap_or_default(),
            harvest: stock.yearly(|row| row.harvest.get()),
            spending: stock.yearly(|row| row.spending.get()),
            aged: List::clipped(self.active(Kind::Magus).filter(has_age).map(|it| it.id.clone())),
        }
    }

    pub fn close_year(&mut self, year: i64, one_offs: OneOffs) -> Result<Outcome, Refusal> {
        if self.people_on_trial().next().is_some() {
            return Err(Trial::refusal());
        }
        if self.closed_year(year).is_some() {
            return Err(Refusal(format!("{year} is closed already.")));
        }
        let closed = self.year_if_closed(year, one_offs);
        self.carry_forward(&closed.covenant, 1)?;
        self.age_magi(&closed, 1);
        let mut years = self.stock().years.clone();
        years.push(closed)?;
        self.update_stock(|stock| stock.years = years);
        self.move_on_to(self.calendar().dates_of(year + 1)[0]);
        Ok(Outcome::saying(format!("{year} is closed.")))
    }

    /// Undoes all that closing the year did to the treasury, inflation, the stock of vis and the ages.
    pub fn reopen_year(&mut self, year: i64) -> Result<Outcome, Refusal> {
        let Some(closed) = self.closed_year(year).cloned() else { return Ok(Outcome::default()) };
        self.carry_forward(&closed.covenant, -1)?;
        self.age_magi(&closed, -1);
        self.update_stock(|stock| stock.years.retain(|other| other.year != closed.year));
        Ok(Outcome::saying(format!("{year} is open again.")))
    }

    fn age_magi(&mut self, closed: &ClosedYear, years: i32) {
        for magus in closed.aged.iter() {
            self.update(magus.get(), |magus| {
                let age = &mut magus.inputs.magus.life.aging.age;
                *age = Int::clamped(age.get() + years);
            });
        }
    }

    /// Applies a closed year to the treasury and inflation. A `direction` of −1 undoes that.
    fn carry_forward(&mut self, year: &YearOfCovenant, direction: i32) -> Result<(), Refusal> {
        let Some(entry) = self.get(year.entry.get()) else { return Ok(()) };
        let covenant = &entry.inputs.covenant;
        let gain = year.closing_treasury().value() - year.treasury.get();
        let treasury = Int::new(covenant.treasury.get() + direction * gain)
            .map_err(|limit| Refusal(format!("The treasury cannot hold that. {limit}")))?;
        let inflation = covenant.inflation.get() + direction * year.inflation_rise.get();
        self.update(year.entry.get(), |entry| {
            entry.inputs.covenant.treasury = treasury;
            entry.inputs.covenant.inflation = Int::clamped(inflation);
        });
        Ok(())
    }

    pub fn year_section(&self, title: &str, closed: &ClosedYear) -> Section {
        let mut section = Section::new(title);
        let covenant = &closed.covenant;
        if covenant.entry.get().is_empty() {
            section.note("The saga has no covenant, so no treasury is carried forward.");
        } else {
            section.note(format!("{}, in pounds:", covenant.name.get()));
            section.blocks.push(Block::Working(covenant.closing_treasury()));
            let rise =
                Figure::new("inflation-rise", "Inflation rises by", covenant.inflation_rise.get());
            section.figure(rise.note("£1 for every £100 spent; none if spending fell"));
        }
        for (label, amounts) in
            [("Vis harvested", &closed.harvest), ("Yearly vis spent", &closed.spending)]
        {
            if !amounts.is_empty() {
                section.note(format!("{label}: {}.", Vis::describe(amounts)));
            }
        }
        let aged: Vec<_> = closed
            .aged
            .iter()
            .map(|id| self.name_by_id(id.get()))
            .filter(|it| !it.is_empty())
            .collect();
        if !aged.is_empty() {
            section.note(format!("A year older, on the Longevity page: {}.", listed(&aged)));
        }
        for note in self.aging_rolls_owed(closed.year.get().into()) {
            section.note(note);
        }
        section
    }

    fn aging_rolls_owed(&self, year: i64) -> Vec<String> {
        let craftsmen = self.listed(Kind::Craftsman);
        let owing = craftsmen.iter().filter(|craftsman| self.owes_aging_roll(craftsman, year));
        let craftsmen: Vec<_> = owing.map(|it| self.name_of(it)).collect();
        let magi: Vec<_> = self.listed(Kind::Magus).iter().map(|it| self.name_of(it)).collect();
        let mut notes = Vec::new();
        if !craftsmen.is_empty() {
            let who = listed(&craftsmen);
            notes.push(format!(
                "Still to roll for aging, in the ledger's last season of {year}: {who}."
            ));
        }
        if !magi.is_empty() {
            let who = listed(&magi);
            notes.push(format!(
                "Magi of 35 or more roll for aging too. Officina does not make that roll for {who}."
            ));
        }
        notes
    }

    /// If the ledger does not reach the end of this year, the craftsman's present age is used.
    pub(super) fn owes_aging_roll(&self, craftsman: &Entry, year: i64) -> bool {
        let ledger = &craftsman.inputs.ledger;
        let last = ledger.index_of(ledger.calendar().dates_of(year)[SEASONS_A_YEAR - 1]);
        let Some((index, season)) =
            last.and_then(|index| Some((index, ledger.seasons.get(index)?)))
        else {
            return !craftsman.inputs.craftsman.aging.is_young();
        };
        let year = self.replay_of(craftsman).tell_year(index / SEASONS_A_YEAR);
        let is_old = year.last().is_some_and(|it| !it.business.craftsman.aging.is_young());
        is_old && season.aging.get().is_empty()
    }
}
