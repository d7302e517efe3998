//! The yearly sheet. Its sums are in farthings, in which every category comes out whole.

use super::{
    Census, Covenant, Payroll, Pool, Pounds,
    cite::{self, EXPENDITURE},
};
use crate::{
    explain::{
        Step, Total, Warning, Wording,
        words::{Lazy, fraction},
    },
    input::{Choice, Note, choice, record},
    systems::{
        Rulings,
        common::{expenses::Category, money::Money},
    },
};

pub(crate) const POUND: i32 = 960;

/// A sum in pounds, to at most two decimals.
pub(crate) fn pounds(farthings: i32) -> String {
    fraction(farthings, POUND)
}

/// A sum in pounds and shillings, to the nearest shilling. Sentences give every sum this way.
pub(crate) fn in_coins(farthings: i32) -> String {
    const SHILLING: i64 = POUND as i64 / 20;
    let sign = if farthings < 0 { "−" } else { "" };
    match (i64::from(farthings).abs() + SHILLING / 2) / SHILLING {
        0 => "£0".into(),
        shillings => format!("{sign}{}", Money(shillings * SHILLING)),
    }
}

choice! {
    pub enum WageLevel {
        Normal("normal", "Normal") => 2,
        Unpaid("unpaid", "None") => 0,
        Low("low", "Low (half)") => 1,
        Generous("generous", "Generous (× 1.5)") => 3,
        Lavish("lavish", "Lavish (double)") => 4,
    }
    fn halves() -> i32;
}

record! {
    /// A cost or a saving of the troupe's own.
    pub struct Other {
        pub category: Category,
        pub note: Note,
        pub cost: Pounds,
        pub saving: Pounds,
    }
}

pub(crate) struct Account {
    pub category: Category,
    pub cost: Total,
    pub saving: Total,
}

impl Account {
    /// Whether the savings offered exceed the cost. The sheet must have `Wording::Written`.
    pub fn is_saturated(&self) -> bool {
        self.saving.lines().last().is_some_and(|line| matches!(line.step, Step::Becomes(_)))
    }
}

pub(crate) struct Sheet {
    pub census: Census,
    /// An account for each category, in the order of `Category::ALL`.
    pub accounts: Vec<Account>,
    /// What each of the payroll's pools saves, under its limit.
    pub allowed: Vec<i32>,
    pub gross: Total,
    pub savings: Total,
    pub yearly: Total,
    pub surplus: Total,
    pub next_treasury: Total,
}

impl Sheet {
    /// The rise in inflation: £1 for every £100 spent, to the nearest pound.
    pub fn inflation_rise(&self) -> i32 {
        (self.yearly.value() / (50 * POUND) + 1) / 2
    }

    /// The farthings really saved by offering `pounds` to a pool. Each limit cuts all who share it
    /// in proportion. The sheet must have `Wording::Written`.
    pub fn saving_from(&self, pounds: i32, pool: &Pool, allowed: i32) -> i32 {
        let share = |part: i32, of: i32, whole: i32| {
            (i64::from(part) * i64::from(of) / i64::from(whole.max(1))) as i32
        };
        let saving = &self.accounts[pool.category as usize].saving;
        let offered = saving.lines().iter().map(|line| match line.step {
            Step::Add(sum) => sum,
            _ => 0,
        });
        share(
            share(allowed, pounds, pool.pounds),
            saving.value(),
            offered.fold(0, i32::saturating_add),
        )
    }
}

fn farthings(pounds: i32) -> i32 {
    pounds.saturating_mul(POUND)
}

impl Pool {
    pub fn percent(&self) -> i32 {
        self.limit.unwrap_or(self.category.limit())
    }

    fn allowed(&self, cost: i32, rulings: &Rulings) -> i32 {
        let limit = (i64::from(cost) * i64::from(self.percent()) / 100) as i32;
        let is_exact = rulings.limits_keep_fractions || self.percent() == 100;
        farthings(self.pounds).min(if is_exact { limit } else { limit - limit % POUND })
    }

    /// Says how the pool's limit cuts its saving, if it does.
    pub fn cut(&self, allowed: i32, cost: i32) -> Option<String> {
        (allowed < farthings(self.pounds)).then(|| {
            if cost == 0 {
                return "Saves nothing yet, because the covenant spends nothing on this.".into();
            }
            let is_rounded = i64::from(allowed) < i64::from(cost) * i64::from(self.percent()) / 100;
            format!(
                "The saving of £{} is limited to {}, which is {}% of the {} spent in this category{}.",
                self.pounds,
                in_coins(allowed),
                self.percent(),
                in_coins(cost),
                if is_rounded { ", rounded down" } else { "" }
            )
        })
    }
}

impl Covenant {
    pub(crate) fn sheet(&self, payroll: &Payroll, rulings: &Rulings, wording: Wording) -> Sheet {
        let census = self.census(payroll, wording);
        let sum = |label| Total::in_parts(label, POUND, wording);
        let mut gross = sum("Costs before savings");
        let mut savings = sum("Cost savings");
        let mut accounts = Vec::new();
        let mut allowed = vec![0; payroll.pools.len()];
        for &category in Category::ALL {
            let mut cost = sum(category.label());
            let mut saving = sum("Saved");
            self.add_costs(&mut cost, category, census.points.value(), payroll);
            let others = || self.others.iter().filter(|other| other.category == category);
            for other in others() {
                cost.add_unless_zero(farthings(other.cost.get()), other.note.or("Another cost"));
            }
            let pools = payroll.pools.iter().zip(&mut allowed);
            for (pool, allowed) in pools.filter(|(it, _)| it.category == category && it.pounds > 0)
            {
                *allowed = pool.allowed(cost.value(), rulings);
                saving
                    .add(*allowed, &pool.name)
                    .why(Lazy(|| pool.cut(*allowed, cost.value()).unwrap_or_default()))
                    .changed_by_ruling(*allowed % POUND != 0 && pool.percent() < 100)
                    .cite(cite::SAVING);
            }
            for other in others() {
                saving.add_unless_zero(
                    farthings(other.saving.get()),
                    other.note.or("Another saving"),
                );
            }
            let offered = saving.value();
            saving.at_most(cost.value(), "Cannot save more than is spent").why(Lazy(|| {
                format!(
                    "savings would be {}, but the cost is only {}",
                    in_coins(offered),
                    in_coins(cost.value())
                )
            }));
            gross.add_unless_zero(cost.value(), category);
            savings.add_unless_zero(saving.value(), category);
            accounts.push(Account { category, cost, saving });
        }
        gross.add_unless_zero(farthings(self.inflation.get()), "Inflation");
        gross.add_unless_zero(farthings(self.tithes.get()), "Tithes");

        let mut yearly = gross.continued_as("Yearly costs");
        yearly.add_unless_zero(-savings.value(), "Cost savings").cite(cite::SAVING);
        let mut surplus = sum("Surplus");
        surplus.add(farthings(self.income.get()), "Income");
        surplus.add(-yearly.value(), "Yearly costs");
        surplus
            .add(-farthings(self.sundries.get()), "Sundries")
            .why("small expenses, normally at least £1 (the Pound of Enumerus)")
            .cite(cite::SUNDRIES);
        let mut next_treasury = sum("The treasury in a year");
        next_treasury.add(farthings(self.treasury.get()), "The treasury now");
        next_treasury.add(surplus.value(), "Surplus");
        Sheet { census, accounts, allowed, gross, savings, yearly, surplus, next_treasury }
    }

    fn add_costs(&self, cost: &mut Total, category: Category, points: i32, payroll: &Payroll) {
        let mut keep = |tenths: i32| {
            cost.add(
                points.saturating_mul(tenths * POUND / 10),
                format_args!("{points} points of inhabitants"),
            )
            .why(format_args!("£{tenths} for every 10 points"))
            .cite(EXPENDITURE);
        };
        match category {
            Category::Buildings => {
                keep(1);
                cost.add_unless_zero(farthings(2 * self.minor_boons.get()), "Minor Boons")
                    .why("£2 each");
                cost.add_unless_zero(farthings(5 * self.major_boons.get()), "Major Boons")
                    .why("£5 each");
            }
            Category::Consumables => keep(2),
            Category::Provisions => keep(5),
            Category::Wages => {
                keep(self.wages.halves());
                cost.add_unless_zero(
                    self.soldiers_pence.farthings() * (POUND / 4),
                    "Soldiers' pay",
                )
                .why("£1 for each penny a day");
            }
            Category::Laboratories => {
                for lab in self.laboratories.iter() {
                    lab.add_cost(cost);
                }
            }
            Category::Arms => {
                let points = self.arms_points.get();
                cost.add_unless_zero(
                    points * (POUND / 320),
                    format_args!("{points} points of weapons and armor"),
                )
                .why("£1 for every 320 points")
                .cite(EXPENDITURE);
            }
            Category::Writing => {
                let writers = self.scribes.get() + self.bookbinders.get() + self.illuminators.get();
                for (heads, who) in [
                    (self.all_magi(), "Magi"),
                    (writers + payroll.writers, "Scribes, binders and illuminators"),
                ] {
                    cost.add_unless_zero(farthings(heads), who).why("£1 each").cite(EXPENDITURE);
                }
            }
        }
    }

    pub(crate) fn check(&self, payroll: &Payroll, sheet: &Sheet) -> Vec<Warning> {
        let too_vast =
            "Officina cannot count past about £2,200,000 a year, so the totals shown are too low.";
        let vast =
            Warning::for_broken_rules(&[(sheet.gross.value() == i32::MAX, "income", too_vast)]);
        self.check_staff(&sheet.census)
            .chain(payroll.warnings.iter().cloned())
            .chain(vast)
            .collect()
    }
}
