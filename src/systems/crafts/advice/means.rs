//! The things that a craftsman can change, and what each costs.

use std::ops::Add;

use super::Goal;
use crate::{
    explain::{Wording, div_up},
    input::{Int, List},
    systems::{
        Rulings,
        core::{Realm, experience},
        crafts::rules::{
            Assistant, AssistantRank, Craftsman, Effort, Goods, Improvement, Shop, Situation,
            WondrousItem, Workshop,
        },
    },
};

const MOST_HIRED: i32 = 3;
pub(crate) const MOST_TRAINED: i32 = 12;
const BEST_MANUAL: i32 = 4;
const BEST_AURA: i32 = 7;

/// A copy of the inputs for advice to change.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub craftsman: Craftsman,
    pub workshop: Workshop,
    pub situation: Situation,
    pub rulings: Rulings,
    pub job: AdvisedWork,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AdvisedWork {
    Goods(Box<Goods>),
    Wondrous(Box<WondrousItem>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Means {
    /// Have all the staff help, or (for an Independent Craftsman) none.
    Regroup {
        helping: bool,
    },
    Hire {
        rank: AssistantRank,
        count: i32,
    },
    Train {
        scores: i32,
    },
    Specialty,
    Manual {
        score: i32,
    },
    Improve {
        improvement: Improvement,
        steps: i32,
    },
    Aura {
        realm: Realm,
        rating: i32,
    },
    Exert {
        die: i32,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cost {
    pub labor_points: i32,
    /// The seasons spent before the work can start.
    pub seasons: i32,
    /// The Labor Points added to each year's upkeep.
    pub upkeep: i32,
    /// What the story has to supply: workers, a specialty, points of a manual or an aura.
    pub favors: i32,
    /// The exertion die needed.
    pub risk: i32,
}

impl Cost {
    fn parts(self) -> [i32; 5] {
        [self.labor_points, self.seasons, self.upkeep, self.favors, self.risk]
    }

    pub fn is_within(self, other: Self) -> bool {
        self.parts().iter().zip(other.parts()).all(|(&own, other)| own <= other)
    }

    /// Orders the routes, in Labor Points at about 30 to a season. The weight grows with every
    /// cost, so no route beats the route with the lowest weight.
    pub fn weight(self) -> i32 {
        self.labor_points
            + 30 * self.seasons
            + 3 * self.upkeep
            + 45 * self.favors
            + 15 * self.risk
            + 120 * self.risk.signum()
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            labor_points: self.labor_points + other.labor_points,
            seasons: self.seasons + other.seasons,
            upkeep: self.upkeep + other.upkeep,
            favors: self.favors + other.favors,
            risk: self.risk + other.risk,
        }
    }
}

/// Each list holds alternatives, of which a route takes one or none.
pub(crate) struct Options {
    /// Staff, like a specialty and training, change the caps or what other means are worth.
    pub staff: Vec<Means>,
    pub specialty: Vec<Means>,
    pub training: Vec<Means>,
    /// The means whose points simply add up.
    pub separate: Vec<Vec<Means>>,
    pub exertion: Vec<Means>,
}

pub(super) fn hired(rank: AssistantRank) -> Assistant {
    let craft = Int::clamped(if rank == AssistantRank::Journeyman { 5 } else { 3 });
    Assistant { rank, craft, ..Assistant::default() }
}

impl Setup {
    pub fn shop(&self) -> Shop<'_> {
        let Self { craftsman, workshop, situation, rulings, .. } = self;
        Shop { craftsman, workshop, situation, rulings, wording: Wording::Skipped }
    }

    pub fn effort(&self) -> &Effort {
        match &self.job {
            AdvisedWork::Goods(goods) => &goods.effort,
            AdvisedWork::Wondrous(item) => &item.effort,
        }
    }

    fn effort_mut(&mut self) -> &mut Effort {
        match &mut self.job {
            AdvisedWork::Goods(goods) => &mut goods.effort,
            AdvisedWork::Wondrous(item) => &mut item.effort,
        }
    }

    pub fn options(&self, goal: &Goal) -> Options {
        let Self { craftsman, workshop, .. } = self;
        let range = |ruled_out: bool, last: i32, means: &dyn Fn(i32) -> Means| -> Vec<Means> {
            (1..=if ruled_out { 0 } else { last }).map(means).collect()
        };
        let rank = if craftsman.rank.is_master() {
            AssistantRank::Journeyman
        } else {
            AssistantRank::Apprentice
        };
        let room = List::<Assistant, 50>::MAX - workshop.staff.len() as i32;
        let mut staff =
            range(goal.no_hiring, MOST_HIRED.min(room), &|count| Means::Hire { rank, count });
        staff.extend(
            workshop
                .staff
                .iter()
                .any(|assistant| assistant.elsewhere)
                .then_some(Means::Regroup { helping: true }),
        );
        staff.extend(craftsman.independent.then_some(Means::Regroup { helping: false }));

        let improve = |improvement: Improvement| {
            range(goal.no_improvements, 3 - improvement.score(workshop), &|steps| Means::Improve {
                improvement,
                steps,
            })
        };
        let own_realm = craftsman.realm.filter(|_| matches!(self.job, AdvisedWork::Wondrous(_)));
        let mut auras =
            range(goal.no_aura, 1, &|_| Means::Aura { realm: Realm::default(), rating: 0 });
        for (realm, best) in [(craftsman.necessary_aura, 1), (own_realm, BEST_AURA)] {
            auras.extend(realm.into_iter().flat_map(|realm| {
                range(goal.no_aura, best, &|rating| Means::Aura { realm, rating })
            }));
        }
        let exertion = &self.effort().exertion;
        let exerted = exertion.value().or(exertion.supposition()).is_some();
        Options {
            staff,
            specialty: range(goal.no_specialty || self.effort().specialty, 1, &|_| {
                Means::Specialty
            }),
            training: range(
                goal.no_training,
                MOST_TRAINED.min(99 - craftsman.craft.get()),
                &|scores| Means::Train { scores },
            ),
            separate: vec![
                improve(Improvement::RawMaterials),
                improve(Improvement::Innovation),
                range(goal.no_manual, BEST_MANUAL, &|score| Means::Manual { score }),
                auras,
            ],
            exertion: range(goal.no_exertion || exerted || craftsman.laborer, 10, &|die| {
                Means::Exert { die }
            }),
        }
    }

    /// Makes the change, and returns its cost.
    pub fn apply(&mut self, means: Means) -> Cost {
        let mut cost = Cost::default();
        match means {
            Means::Regroup { helping } => {
                for assistant in self.workshop.staff.iter_mut() {
                    assistant.elsewhere = !helping;
                    assistant.helps = Int::default();
                }
            }
            Means::Hire { rank, count } => {
                let before = self.craftsman.leadership.get();
                for _ in 0..count {
                    // `options` offers only as many hires as the list has room for.
                    let _ = self.workshop.staff.push(hired(rank));
                }
                while self.shop().lacks_leadership()
                    && let Ok(higher) = Int::new(self.craftsman.leadership.get() + 1)
                {
                    self.craftsman.leadership = higher;
                }
                // The first season goes on settling in, while Craft Levels are 1 higher.
                cost.seasons = 1 + Practice::of(before, self.craftsman.leadership.get()).seasons;
                cost.favors = count;
            }
            Means::Train { scores } => {
                cost.seasons = self.training(scores).seasons;
                self.craftsman.craft = Int::clamped(self.craftsman.craft.get() + scores);
                self.craftsman.craft_experience = Int::default();
            }
            Means::Specialty => {
                self.effort_mut().specialty = true;
                cost.favors = 1;
            }
            Means::Manual { score } => {
                cost.seasons = Practice::of(self.craftsman.artes_liberales.get(), 1).seasons;
                cost.favors = score;
                self.craftsman.artes_liberales =
                    self.craftsman.artes_liberales.max(Int::clamped(1));
                let effort = self.effort_mut();
                effort.manual = Int::clamped(score);
                effort.manual_is_own = false;
                effort.manual_is_off_topic = false;
            }
            Means::Improve { improvement, steps } => {
                let upkeep = self.shop().upkeep().value();
                for _ in 0..steps {
                    cost.labor_points += improvement.next_cost(&self.workshop).unwrap_or(0);
                    improvement.raise(&mut self.workshop);
                }
                cost.seasons = steps;
                cost.upkeep = self.shop().upkeep().value() - upkeep;
            }
            Means::Aura { realm, rating } => {
                // Setting up a workshop takes a season.
                cost.seasons = 1;
                cost.favors = 1 + rating;
                self.workshop.aura_realm = realm;
                self.workshop.aura = Int::clamped(rating);
            }
            Means::Exert { die } => {
                self.effort_mut().exertion.supposed = Some(Int::clamped(die));
                cost.risk = die;
            }
        }
        cost
    }

    pub(super) fn with(&self, means: Option<Means>) -> (Self, Cost) {
        let mut changed = self.clone();
        let cost = means.map(|means| changed.apply(means)).unwrap_or_default();
        (changed, cost)
    }

    pub(super) fn training(&self, scores: i32) -> Practice {
        let Craftsman { craft, craft_experience, affinity, .. } = self.craftsman;
        Practice::with(craft.get(), craft.get() + scores, craft_experience.get(), affinity)
    }
}

/// What it takes to rise from one score to another.
pub(super) struct Practice {
    pub experience: i32,
    pub seasons: i32,
}

impl Practice {
    pub fn of(from: i32, to: i32) -> Self {
        Self::with(from, to, 0, false)
    }

    fn with(from: i32, to: i32, earned: i32, affinity: bool) -> Self {
        let needed = (experience::for_score(to) - experience::for_score(from) - earned).max(0);
        let a_season = experience::advancement(experience::PRACTICE, affinity);
        Self { experience: needed, seasons: div_up(needed, a_season) }
    }
}
