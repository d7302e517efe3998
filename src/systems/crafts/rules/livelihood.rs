//! Income, wealth and stories, from chapter two.

use super::{Craftsman, Rank, Wealth};
use crate::input::choice;

/// The Labor Points by which the book prices an investment.
pub(crate) const INVESTED_LABOR: i32 = 18;

choice! {
    pub enum IncomeBand {
        Trivial("trivial", "Trivial") => (10, 5),
        Minor("minor", "Minor") => (20, 10),
        Lesser("lesser", "Lesser") => (40, 20),
        Typical("typical", "Typical") => (100, 50),
        Greater("greater", "Greater") => (250, 126),
        Legendary("legendary", "Legendary") => (1000, 500),
    }
    /// The pounds of a year's income, and the pounds that buy 18 Labor Points.
    fn pounds() -> (i32, i32);
}

impl IncomeBand {
    pub(crate) fn yearly_pounds(self) -> i32 {
        self.pounds().0
    }

    pub(crate) fn pounds_for_labor(self) -> i32 {
        self.pounds().1
    }

    pub(crate) fn labor_points_for(self, pounds: i32) -> i32 {
        pounds * INVESTED_LABOR / self.pounds_for_labor()
    }
}

impl Craftsman {
    /// An apprentice has no income, unless a band was entered.
    pub(crate) fn income_band(&self) -> Option<IncomeBand> {
        self.income.or(match self.rank {
            Rank::Apprentice => None,
            Rank::Regular | Rank::Journeyman => Some(IncomeBand::Trivial),
            Rank::Master => Some(IncomeBand::Minor),
            Rank::SeniorMaster => Some(IncomeBand::Lesser),
            Rank::Dean => Some(IncomeBand::Typical),
        })
    }
}

impl Wealth {
    /// Core rules, Advancement, and Wealthy and Poor. The rest of the year is free.
    pub(crate) fn working_seasons(self) -> usize {
        match self {
            Self::Poor => 3,
            Self::Average => 2,
            Self::Wealthy => 1,
        }
    }

    /// The Poor are exempt from Overwork, because they have to work a third season.
    pub(crate) fn is_overworked_by(self, seasons_in_a_year: i32) -> bool {
        seasons_in_a_year >= 3 && self != Self::Poor
    }

    /// The next level of wealth and its cost. After Wealthy comes Poor in the next income band.
    pub(crate) fn next(self) -> (Self, i32) {
        match self {
            Self::Poor => (Self::Average, 120),
            Self::Average => (Self::Wealthy, 360),
            Self::Wealthy => (Self::Poor, 1080),
        }
    }
}

choice! {
    /// The lower standard of living that a Wealthy character chooses.
    pub enum Thrift {
        Average("average", "As if average") => (3, 1),
        Poor("poor", "As if Poor") => (1, 3),
    }
    /// The years to an extra season of Labor Points, and each year's Miser experience.
    fn terms() -> (i32, i32);
}

choice! {
    pub enum StoryPart {
        Subplot("subplot", "A subplot (½ season)") => 1,
        Danger("danger", "In grave danger (1)") => 2,
        Pivotal("pivotal", "A pivotal subplot (1½)") => 3,
        Central("central", "The central part (2)") => 4,
        Stakes("stakes", "A city at stake (2½)") => 5,
    }
    /// What the part earns, in half seasons of Labor Points.
    fn half_seasons() -> i32;
}
