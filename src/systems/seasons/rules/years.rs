//! The figures that a closed year keeps.

use crate::{
    explain::{Total, Wording},
    input::{Int, List, Name, record},
    systems::{
        core::Vis,
        covenant::rules::{Covenant, POUND, Pounds, Sheet},
    },
};

type Farthings = Int<0, { i32::MAX }>;

record! {
    /// A covenant's finances in one closed year. All are blank for a year without a covenant.
    pub struct YearOfCovenant {
        /// The id of the covenant's entry.
        pub entry: Name,
        /// The covenant's name in that year.
        pub name: Name,
        /// The treasury at the start of the year, in pounds.
        pub treasury: Int<-99_999, 99_999>,
        pub income: Pounds,
        pub expenditure_farthings: Farthings,
        pub sundries: Pounds,
        pub one_off_income: Pounds,
        pub one_off_costs: Pounds,
        pub inflation_rise: Pounds,
    }
}

record! {
    pub struct ClosedYear {
        pub year: Int<1, 9999, 1220>,
        pub covenant: YearOfCovenant,
        pub harvest: List<Vis, 15>,
        pub spending: List<Vis, 15>,
        /// The ids of the magi whom closing the year made a year older.
        pub aged: List<Name, 2000>,
    }
}

impl YearOfCovenant {
    /// Inflation does not rise in a year that cost less than the one before.
    pub(crate) fn of(covenant: &Covenant, sheet: &Sheet, last_year: Option<&Self>) -> Self {
        let expenditure = Int::clamped(sheet.yearly.value());
        let has_fallen = last_year.is_some_and(|last| expenditure < last.expenditure_farthings);
        Self {
            treasury: covenant.treasury,
            income: Int::clamped(covenant.income.get()),
            expenditure_farthings: expenditure,
            sundries: Int::clamped(covenant.sundries.get()),
            inflation_rise: Int::clamped(if has_fallen { 0 } else { sheet.inflation_rise() }),
            ..Self::default()
        }
    }

    /// The treasury is kept in whole pounds, so the year's expenditure is taken to the nearest.
    pub(crate) fn expenditure(&self) -> i32 {
        (self.expenditure_farthings.get() / (POUND / 2) + 1) / 2
    }

    pub(crate) fn closing_treasury(&self) -> Total {
        let mut total = Total::new("Treasury at the year's end", Wording::Written);
        total.add(self.treasury.get(), "Treasury at the start");
        total.add(self.income.get(), "Income");
        total.add(-self.expenditure(), "Yearly costs").why("to the nearest pound");
        total.add_unless_zero(-self.sundries.get(), "Sundries");
        total.add_unless_zero(self.one_off_income.get(), "One-off income");
        total.add_unless_zero(-self.one_off_costs.get(), "One-off costs");
        total
    }
}
