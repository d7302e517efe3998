//! Magi who enter the saga some years after their Gauntlet.

use super::SOURCE;
use crate::{
    explain::{Step, Total, words::count},
    input::{Int, Level, record},
};

/// A score of n costs n(n + 1) ÷ 2, and casual knowledges stop at 4.
const COST_OF_FOUR: i32 = 10;

record! {
    /// The source lacks the rates for Arts and spells, so the player enters them.
    pub struct AdvancedMagus {
        pub years: Int<0, 999, 1>,
        pub art_experience_a_year: Option<Level>,
        pub spell_levels_a_year: Option<Level>,
        /// The spell levels that `exchange_experience` is worth.
        pub exchange_rate: Option<Level>,
        pub exchange_experience: Int<1, 999, 1>,
        /// All the Art experience traded for spells. A negative number trades spells for Arts.
        pub traded: Int<-9999, 9999>,
    }
}

/// What the casual experience buys.
pub(crate) struct CasualKnowledges {
    /// The number of knowledges that can be raised from 0 to 4.
    pub raised: i32,
    pub experience_left: i32,
}

impl AdvancedMagus {
    fn over_the_years(&self, label: &'static str, per_year: i32) -> Total {
        let mut total = Total::written(label);
        total.add(per_year, "Each year").cite(SOURCE);
        total.apply(Step::Times(self.years.get()), &count(self.years.get(), "year"));
        total
    }

    pub(crate) fn ability_experience(&self) -> Total {
        self.over_the_years("Ability experience", 2)
    }

    pub(crate) fn casual_experience(&self) -> Total {
        self.over_the_years("Casual experience", 4)
    }

    pub(crate) fn casual_knowledges(&self) -> CasualKnowledges {
        let experience = self.casual_experience().value();
        CasualKnowledges {
            raised: experience / COST_OF_FOUR,
            experience_left: experience % COST_OF_FOUR,
        }
    }

    pub(crate) fn art_experience(&self) -> Option<Total> {
        let mut total = self.over_the_years("Art experience", self.art_experience_a_year?.get());
        total.add_unless_zero(
            self.exchange_rate.map_or(0, |_| -self.traded.get()),
            "Traded with spell levels",
        );
        Some(total)
    }

    pub(crate) fn spell_levels(&self) -> Option<Total> {
        let mut total = self.over_the_years("Spell levels", self.spell_levels_a_year?.get());
        let levels = self.exchange_rate.map_or(0, Int::get);
        let experience = self.exchange_experience.get();
        total
            .add_unless_zero(
                (levels * self.traded.get()).div_euclid(experience),
                "Traded with Art experience",
            )
            .why(format_args!(
                "{levels} in spell levels for every {experience} Art experience, rounded down"
            ));
        Some(total)
    }
}
