//! A craftsman's ambition, and the plan for the years ahead.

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
    /// How the free seasons are spent.
    pub enum Pastime {
        Rest("rest", "Resting"),
        Practice("practice", "Practising"),
        Training("training", "Being trained"),
    }
}

record! {
    /// An ordinary year.
    pub struct Plan {
        /// The seasons of work. Blank is as many as the craftsman's wealth requires.
        pub seasons: Option<Int<0, 4>>,
        pub pastime: Pastime,
        pub trainer: Int<2, 99, 9>,
        /// The pounds invested each year, as far as the craftsman has them.
        pub invested: Int<0, 9999>,
        /// Whether Innovation and Raw Materials are bought when they are affordable.
        pub improves: bool,
        /// Whether the craftsman spends no Labor Points on rising in wealth.
        pub keeps_means: bool,
        /// Whether experience goes to Abilities other than the Craft.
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
        /// The guild's fee for becoming a master. Blank is a year's income.
        pub fee: Option<Int<0, 9999>>,
        /// The guild's dues in pounds a year. The book prints no amount.
        pub dues: Int<0, 9999>,
        pub sponsor: bool,
        pub vote: bool,
        /// Whether the craftsman has a workshop already. A new master without one builds it.
        pub has_workshop: bool,
        /// The cost class of the new workshop's goods. Blank uses the Workshop page's goods.
        pub workshop: Option<Cost>,
    }
}

/// City & Guild, Guild Masters. The rule is written for new characters, so it only gives a warning.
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

    /// Checks the craftsman as of the season in which the fee is paid.
    pub(crate) fn check_mastership(&self, craftsman: &Craftsman) -> Vec<Warning> {
        let craft = Rank::Master.least_craft();
        let is_unready = craftsman.craft.get() < craft || craftsman.artes_liberales.get() == 0;
        let unready = format!(
            "A guild expects a master to have Craft {craft}, Guild Lore 2 and Artes Liberales. \
             This candidate would have Craft {} and Artes Liberales {}.",
            craftsman.craft.get(),
            craftsman.artes_liberales.get()
        );
        Warning::for_broken_rules(&[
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
