//! What he hopes for, and how he means to spend his years.

use crate::{
    explain::Warning,
    input::{Int, choice, record},
    systems::{
        core::armaments::Cost,
        crafts::rules::{Craftsman, Goods, IncomeBand, Rank},
    },
};

choice! {
    pub enum Ambition {
        Wealthy("wealthy", "Become Wealthy"),
        NextGrade("next-grade", "Make better goods"),
        Master("master", "Become a guild master"),
        NextClass("next-class", "Rise to the next class"),
    }
}

choice! {
    /// How the seasons that he does not work are spent.
    pub enum Pastime {
        Rest("rest", "Resting"),
        Practice("practice", "Practising"),
        Training("training", "Being trained"),
    }
}

record! {
    /// An ordinary year.
    pub struct Plan {
        /// Blank is as many as his means require.
        pub seasons: Option<Int<0, 4>>,
        pub pastime: Pastime,
        pub trainer: Int<2, 99, 9>,
        /// Pounds a year, as far as he has them.
        pub invested: Int<0, 9999>,
        /// He buys Innovation and Raw Materials when he can.
        pub improves: bool,
        /// He spends no Labor Points on rising in wealth.
        pub keeps_means: bool,
        /// His experience goes to other Abilities than the Craft.
        pub learns_other: bool,
    }
}

record! {
    pub struct Career {
        pub ambition: Ambition,
        pub years: Int<1, 600, 60>,
        pub plan: Plan,
        pub compares: bool,
        pub other_plan: Plan,
        /// For a master's place. Blank is a year's income.
        pub fee: Option<Int<0, 9999>>,
        /// Pounds a year. The book prints no amount.
        pub dues: Int<0, 9999>,
        pub sponsor: bool,
        pub vote: bool,
        /// Else a new master builds one.
        pub has_workshop: bool,
        /// Of the goods that it is for. Blank takes those of the Workshop page.
        pub workshop: Option<Cost>,
    }
}

/// City & Guild, Guild Masters. It is written for new characters, and so only warns.
pub(super) const LEAST_AGE: i32 = 25;

impl Career {
    pub(crate) fn seeks_mastership(&self) -> bool {
        self.ambition == Ambition::Master || self.sponsor && self.vote
    }

    pub(crate) fn fee_for(&self, craftsman: &Craftsman) -> i32 {
        self.fee.map_or(
            craftsman.income_band().unwrap_or(IncomeBand::Trivial).yearly_pounds(),
            Int::get,
        )
    }

    /// City & Guild, The Workshop.
    pub(crate) fn workshop_pounds(&self, goods: &Goods) -> i32 {
        match self.workshop.unwrap_or(goods.row().cost) {
            Cost::Inexpensive => 1,
            Cost::Standard => 2,
            Cost::Expensive => 5,
        }
    }

    /// Of the craftsman as he is when he pays the fee.
    pub(crate) fn check_mastership(&self, craftsman: &Craftsman) -> Vec<Warning> {
        let craft = Rank::Master.least_craft();
        let is_unready = craftsman.craft.get() < craft || craftsman.artes_liberales.get() == 0;
        let unready = format!(
            "A guild expects a master to have Craft {craft}, Guild Lore 2 and Artes Liberales. \
             This candidate would have Craft {} and Artes Liberales {}.",
            craftsman.craft.get(),
            craftsman.artes_liberales.get()
        );
        Warning::those(&[
            (
                craftsman.rank == Rank::Regular,
                "mastership",
                "The craftsman is not in a guild, so the forecast assumes a journeyman's standing.",
            ),
            (!self.sponsor, "mastership", "The date assumes that a master sponsors the craftsman."),
            (
                !self.vote,
                "mastership",
                "The date assumes that most senior masters vote for the craftsman.",
            ),
            (is_unready, "mastership", &unready),
        ])
    }
}
