//! What a route must reach, and how far off that is.

use std::array::from_fn;

use super::{
    Goal,
    means::{AdvisedWork, Setup},
};
use crate::systems::common::quality::Grade;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Grade(Grade),
    Seasons(i32),
}

/// Points short of a target with each exertion die (0 for none). A negative value is a surplus.
#[derive(Clone, Copy)]
pub(super) struct Shortfall {
    by_die: [i32; 11],
    /// The Craft score is too low for the bonus, whatever the total.
    pub is_capped: bool,
}

impl Shortfall {
    pub fn unexerted(self) -> i32 {
        self.with_die(0)
    }

    pub fn with_die(self, die: usize) -> i32 {
        self.by_die[die]
    }
}

impl Setup {
    pub fn target(&self, goal: &Goal) -> Target {
        match &self.job {
            AdvisedWork::Goods(goods) => Target::Grade(match goal.quality {
                Some(quality) => Grade::of(quality, goal.bonus.get()),
                None => self.shop().next_grade(goods),
            }),
            AdvisedWork::Wondrous(item) => {
                let sooner = self
                    .shop()
                    .enchant(item)
                    .seasons()
                    .map_or(4, |seasons| (seasons - 1).clamp(1, 4));
                Target::Seasons(goal.seasons.map_or(sooner, |seasons| seasons.get()))
            }
        }
    }

    pub fn reaches(&self, target: Target) -> bool {
        match (&self.job, target) {
            (AdvisedWork::Goods(goods), Target::Grade(grade)) => {
                self.shop().make(goods).best >= grade
            }
            (AdvisedWork::Wondrous(item), Target::Seasons(most)) => {
                self.shop().enchant(item).seasons().is_some_and(|seasons| seasons <= most)
            }
            _ => false,
        }
    }

    pub(super) fn shortfall(&self, target: Target) -> Shortfall {
        match (&self.job, target) {
            (AdvisedWork::Goods(goods), Target::Grade(grade)) => {
                let outcome = self.shop().aim_for(goods, grade);
                let level = grade.craft_level(outcome.basic_level.value(), &self.rulings);
                Shortfall {
                    by_die: from_fn(|die| level - outcome.total.value() - die as i32),
                    is_capped: matches!(grade, Grade::Excellent(bonus) if bonus > outcome.bonus_cap()),
                }
            }
            (AdvisedWork::Wondrous(item), Target::Seasons(seasons)) => {
                let project = self.shop().enchant(item);
                let by_die = from_fn(|die| project.shortfall(seasons, die as i32));
                Shortfall { by_die, is_capped: false }
            }
            _ => Shortfall { by_die: [0; 11], is_capped: true },
        }
    }
}
