//! A season's Labor Points and pounds, and the storyguide's adjustments.

use super::{Activity, Entry, MASTER, learning::OWN_CRAFT, replay::Turn};
use crate::{
    explain::{
        Annotation,
        words::{Lazy, Signed, count, sentence},
    },
    input::{Choice, Int},
    systems::crafts::rules::{Improvement, IncomeBand, Rank, Shop, Wealth, cite, labor},
};

impl Turn<'_> {
    pub fn shop(&self) -> Shop<'_> {
        self.books.business.shop(&self.situation, self.rulings, self.wording)
    }

    pub fn book(&mut self, source: Entry, points: i32) -> Annotation<'_> {
        if points != 0 {
            self.books.labor_points.add(source.label(), points);
        }
        let booked = &mut self.account.bookings[source.index()];
        *booked = booked.saturating_add(points);
        self.account.labor_points.add_unless_zero(points, source)
    }

    /// A purchase that the craftsman cannot afford is flagged and not made.
    fn buy(&mut self, source: Entry, cost: i32) -> bool {
        let balance = self.books.labor_points.value();
        if cost > 0 && balance < cost {
            let problem = format!(
                "{source} costs {}, but the craftsman has only {balance}.",
                count(cost, "Labor Point")
            );
            self.account.flag(&problem);
            return false;
        }
        self.book(source, -cost);
        true
    }

    pub fn earn(&mut self) {
        if self.season.activity.is_work() {
            let earned = self.shop().labor_points().continued_as("Earned by work");
            self.account.show(&earned);
            self.books.earned_this_year += earned.value();
            self.book(Entry::Work, earned.value()).cite(cite::LABOR);
        }
        if let Some(part) = self.season.story {
            let season = self.shop().season_of_labor().value().max(0);
            self.book(Entry::Stories, season * part.half_seasons() / 2)
                .why(format_args!("{part}, at {season} Labor Points a season, rounded down"))
                .cite(cite::STORIES);
        }
    }

    pub fn improve(&mut self) {
        let Some(improvement) = self.season.activity.improvement() else { return };
        let Some(price) = self.books.price_of(improvement) else {
            return self
                .account
                .flag(&format_args!("{improvement} is already at its maximum of +3."));
        };
        let innovating = improvement == Improvement::Innovation;
        if innovating && self.books.business.craftsman.primitive_equipment.is_some() {
            return self.account.flag(&"Primitive Equipment allows no Innovation.");
        }
        if self.buy(improvement.into(), price) {
            let workshop = &mut self.books.business.workshop;
            if innovating {
                self.books.towards_innovation -=
                    improvement.next_cost(workshop).unwrap_or(0) - price;
            }
            improvement.raise(workshop);
            let score = improvement.score(workshop);
            self.account.headline(&format_args!("{improvement} raised to +{score}"));
        }
    }

    /// The business's 36 Labor Points fall due once the year's work has earned them, as in Klaus's
    /// second season. The rest, including Raw Materials, falls due as the year ends. A year with no
    /// records, or one that began before the ledger, pays no more than its recorded work earned.
    pub fn pay_upkeep(&mut self) {
        let upkeep = self.shop().upkeep().value();
        let is_unkept = self.books.opened_this_year || !self.books.has_record_this_year;
        let due = match self.books.earned_this_year {
            earned if self.ends_year() && is_unkept => upkeep.min(earned.max(0)),
            _ if self.ends_year() => upkeep,
            labor::BUSINESS_UPKEEP.. => upkeep.min(labor::BUSINESS_UPKEEP),
            _ => 0,
        };
        let owed = (due - self.books.upkeep_paid).max(0);
        self.books.upkeep_paid += owed;
        self.book(Entry::Upkeep, -owed)
            .why(format_args!("towards the yearly upkeep of {upkeep} Labor Points"))
            .cite(cite::LABOR);
    }

    pub fn rise(&mut self) {
        let takes_season = self.season.activity == Activity::NextClass;
        if !takes_season && !self.season.rises_in_wealth {
            return;
        }
        let craftsman = &self.books.business.craftsman;
        let (next, cost) = craftsman.wealth.next();
        let band = craftsman.income_band().map_or(0, |band| band.index() + 1);
        let band = IncomeBand::ALL.get(band).copied();
        let changes_class = next == Wealth::Poor;
        if craftsman.rank == Rank::Apprentice {
            return self.account.flag(&"An apprentice is never Poor or Wealthy.");
        }
        if takes_season && !changes_class {
            return self.account.flag(&"Only the Wealthy can rise to the next class.");
        }
        if changes_class && !takes_season {
            return self.account.flag(
                &"Rising above Wealthy takes a whole season. Choose “Rise to the next class” as the activity.",
            );
        }
        if changes_class && band.is_none() {
            return self.account.flag(&"No income is above Legendary.");
        }
        if self.buy(Entry::Rising, cost) {
            let craftsman = &mut self.books.business.craftsman;
            craftsman.wealth = next;
            self.account.remark(&format_args!("The craftsman's wealth is now {next}."));
            if let Some(band) = band.filter(|_| takes_season) {
                craftsman.income = Some(band);
                let story =
                    if band >= IncomeBand::Greater { ", which also calls for a story" } else { "" };
                self.account.headline(&format_args!("Rises to a {band} income{story}"));
            }
        }
    }

    /// Adjustments to the accounts come first, so that they can pay for the season's purchases.
    pub fn adjust_accounts(&mut self) {
        for adjustment in self.season.adjustments.iter() {
            self.books.pounds.add("Adjustments", adjustment.pounds.get());
            self.account.pounds.adjusted += adjustment.pounds.get();
        }
        for adjustment in self.season.adjustments.iter() {
            let note = adjustment.note.get();
            if !note.is_empty() {
                self.account.remark(&Lazy(|| sentence(note)));
            }
            self.book(Entry::Adjustments, adjustment.labor_points.get()).why(note);
            self.invest(adjustment.invested.get());
            self.books.reputation.add("Adjustments", adjustment.reputation_xp.get());
            let habits = self.books.habits_of(MASTER);
            habits.miser_xp = (habits.miser_xp + adjustment.miser_xp.get()).max(0);
        }
    }

    /// An investment that the craftsman cannot afford is flagged and not made. A year's last season
    /// can spend that year's income.
    fn invest(&mut self, pounds: i32) {
        let band = self.books.business.craftsman.income_band();
        let income = band.filter(|_| self.ends_year()).map_or(0, IncomeBand::yearly_pounds);
        let available = (self.books.pounds.value() + income).max(0);
        if pounds > available {
            return self.account.flag(&format_args!(
                "£{pounds} is not invested, because there is only £{available}. Invest less, or enter the pounds that the craftsman started with."
            ));
        }
        let band = band.unwrap_or_default();
        self.book(Entry::Invested, band.labor_points_for(pounds))
            .why(format_args!("£{pounds} invested, at the rate for a {band} income"))
            .cite(cite::MONEY);
        self.books.pounds.add("Invested", -pounds);
        self.account.pounds.invested -= pounds;
    }

    /// Adjustments to the craftsman come last, so that they affect only the seasons that follow.
    pub fn adjust_craftsman(&mut self) {
        let mut change = 0;
        self.books.setbacks.retain_mut(|(amount, seasons)| {
            *seasons -= 1;
            change -= if *seasons == 0 { *amount } else { 0 };
            *seasons > 0
        });
        for adjustment in self.season.adjustments.iter() {
            self.gain(MASTER, OWN_CRAFT, adjustment.craft_xp.get(), "an adjustment");
            let craftsman = &mut self.books.business.craftsman;
            craftsman.wealth = adjustment.wealth.unwrap_or(craftsman.wealth);
            craftsman.income = adjustment.income.or(craftsman.income);
            craftsman.aging.gain(adjustment.aging_points.get());
            let amount = adjustment.craft_level.get();
            let seasons = adjustment.seasons.get();
            if amount != 0 {
                self.books.setbacks.push((amount, seasons));
                change += amount;
                let amount = Signed(amount);
                let span = count(seasons, "season");
                self.account.remark(&format_args!(
                    "Craft Levels change by {amount} for {span} after this one (higher is harder)."
                ));
            }
        }
        let workshop = &mut self.books.business.workshop;
        workshop.setback = Int::clamped(workshop.setback.get() + change);
    }

    pub fn close_year(&mut self) {
        self.books.opened_this_year = false;
        if !std::mem::take(&mut self.books.has_record_this_year) {
            return;
        }
        self.live_thriftily();
        self.count_overwork();
        let band = self.books.business.craftsman.income_band();
        self.account.pounds.income = band.map_or(0, IncomeBand::yearly_pounds);
        self.books.pounds.add("Income", self.account.pounds.income);
        self.books.earned_this_year = 0;
        self.books.upkeep_paid = 0;
        let deficit = -self.books.labor_points.value();
        if deficit > 0 {
            self.account.flag(&format_args!(
                "The year ends {} short. The storyguide says what the business loses.",
                count(deficit, "Labor Point")
            ));
        }
    }

    fn live_thriftily(&mut self) {
        let Some((years, miser_xp)) = self.season.thrift.map(|thrift| thrift.terms()) else {
            return;
        };
        if self.books.business.craftsman.wealth != Wealth::Wealthy {
            return self.account.flag(&"Only the Wealthy gain by living below their means.");
        }
        self.books.habits_of(MASTER).miser_xp += miser_xp;
        self.books.thrifty_years += 1;
        if self.books.thrifty_years >= years {
            self.books.thrifty_years = 0;
            let season = self.shop().season_of_labor();
            self.book(Entry::Thrift, season.value().max(0))
                .why("living thriftily earns an extra season's Labor Points")
                .cite(cite::OVERWORK);
        }
    }

    fn count_overwork(&mut self) {
        let business = &self.books.business;
        let experience = self.ledger.overwork_xp.get();
        self.books.habits.retain(|habits| business.workers().contains(&habits.worker));
        for habits in &mut self.books.habits {
            let seasons = std::mem::take(&mut habits.seasons_worked);
            let wealth =
                if habits.worker == MASTER { business.craftsman.wealth } else { Wealth::Average };
            if wealth.is_overworked_by(seasons) && experience > 0 {
                habits.miser_xp += experience;
                let name = business.name_of(habits.worker);
                self.account.remark(&format_args!(
                    "{name} overworked, with {seasons} seasons this year: +{experience} experience in a Miser Reputation."
                ));
            }
        }
    }
}
