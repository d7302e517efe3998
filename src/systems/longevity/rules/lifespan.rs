//! The exact odds of a life. Each year, the chance of every state is shared among the results of
//! the aging roll. A state is the Aging Points so far, and whether the ritual is working.

use crate::{
    dice::Chance,
    explain::Total,
    input::Int,
    systems::core::{Aging, experience},
};

const OLDEST: i32 = 999;
/// The Aging Points of Decrepitude 5, at which the subject dies.
const FATAL_POINTS: usize = 75;

/// The chance of each number of Aging Points.
type States = [f64; FATAL_POINTS];

/// All that the odds depend on.
pub(crate) struct Prospects {
    /// The age at the first roll.
    pub first_age: i32,
    pub points: i32,
    /// What is added to each aging roll, apart from the age and the ritual.
    pub modifier: Total,
    /// The ritual's bonus, which is 0 without one.
    pub bonus: i32,
    pub is_renewed: bool,
    /// What is added to the roll to survive a Crisis.
    pub survival: i32,
}

/// The odds of one aging roll.
#[derive(Clone, Copy, Default)]
struct Year {
    /// The chances of gaining 0, 1 and 2 Aging Points.
    points: [f64; 3],
    crisis: f64,
}

/// The odds of the rolls, which are enumerated once for each modifier and shared by several lives.
#[derive(Default)]
pub(crate) struct Tables {
    years: Vec<(i32, Year)>,
    /// The chance of dying in a Crisis, by its modifier and the modifier to survive it.
    deaths: Vec<((i32, i32), f64)>,
}

fn remembered<K: Copy + PartialEq, V: Copy>(
    known: &mut Vec<(K, V)>,
    key: K,
    work_out: impl FnOnce() -> V,
) -> V {
    known.iter().find(|(other, _)| *other == key).map(|&(_, value)| value).unwrap_or_else(|| {
        let value = work_out();
        known.push((key, value));
        value
    })
}

impl Tables {
    fn year(&mut self, age: i32, modifier: i32) -> Year {
        let aging =
            Aging { age: Int::clamped(age), other: Int::clamped(modifier), ..Aging::default() };
        remembered(&mut self.years, aging.age_modifier() + modifier, || {
            let mut year = Year::default();
            for (row, chance) in aging.roll().odds().possible() {
                if aging.is_crisis(row) {
                    year.crisis += chance;
                } else {
                    year.points[aging.points_from(row) as usize] += chance;
                }
            }
            year
        })
    }

    /// The chance of dying in a Crisis that comes at this Decrepitude.
    fn death(&mut self, age: i32, decrepitude: i32, survival: i32) -> f64 {
        let points = Int::clamped(experience::for_score(decrepitude));
        let aging = Aging { age: Int::clamped(age), points, ..Aging::default() };
        remembered(&mut self.deaths, (aging.age_modifier() + decrepitude, survival), || {
            aging.crisis(survival).odds().of(&|outcome| outcome == Aging::DEATH).yes
        })
    }
}

pub(crate) struct Lifespan {
    first_age: i32,
    /// The chance of dying at each age from the first.
    deaths: Vec<f64>,
}

impl Prospects {
    pub fn lifespan(&self, tables: &mut Tables) -> Lifespan {
        let mut deaths = Vec::new();
        // The states without a working ritual, and those with one.
        let mut states = [[0.0; FATAL_POINTS]; 2];
        match states[usize::from(self.bonus > 0)].get_mut(self.points as usize) {
            Some(start) => *start = 1.0,
            None => deaths.push(1.0),
        }
        for age in self.first_age..OLDEST {
            if states.iter().flatten().all(|&chance| chance == 0.0) {
                break;
            }
            deaths.push(self.live_a_year(age, &mut states, tables));
        }
        deaths.push(states.iter().flatten().sum());
        Lifespan { first_age: self.first_age, deaths }
    }

    /// Moves the states on by one aging roll, and returns the chance of dying of it.
    fn live_a_year(&self, age: i32, states: &mut [States; 2], tables: &mut Tables) -> f64 {
        let mut next = [[0.0; FATAL_POINTS]; 2];
        let mut died = 0.0;
        let mut reach = |has_ritual: bool, points: usize, chance: f64| match next
            [usize::from(has_ritual)]
        .get_mut(points)
        {
            Some(state) => *state += chance,
            None => died += chance,
        };
        for (has_ritual, states) in [false, true].into_iter().zip(&*states) {
            if states.iter().all(|&chance| chance == 0.0) {
                continue;
            }
            let year =
                tables.year(age, self.modifier.value() - if has_ritual { self.bonus } else { 0 });
            for decrepitude in 0..5 {
                let [first, after] =
                    [decrepitude, decrepitude + 1].map(|it| experience::for_score(it) as usize);
                let mut in_crisis = 0.0;
                for (points, &chance) in states.iter().enumerate().take(after).skip(first) {
                    for (gained, share) in year.points.into_iter().enumerate() {
                        reach(has_ritual, points + gained, chance * share);
                    }
                    in_crisis += chance * year.crisis;
                }
                let death = if has_ritual || in_crisis == 0.0 {
                    0.0
                } else {
                    tables.death(age, decrepitude, self.survival)
                };
                reach(false, FATAL_POINTS, in_crisis * death);
                reach(has_ritual && self.is_renewed, after, in_crisis * (1.0 - death).max(0.0));
            }
        }
        *states = next;
        died
    }
}

impl Lifespan {
    fn ages(&self) -> impl Iterator<Item = (i32, f64)> {
        (self.first_age..).zip(self.deaths.iter().copied())
    }

    /// The mean age at death.
    pub fn expectancy(&self) -> f64 {
        self.ages().map(|(age, chance)| f64::from(age) * chance).sum()
    }

    /// The first age by whose end this share of such lives has ended.
    pub fn age_by_which(&self, share: f64) -> i32 {
        let mut dead = 0.0;
        let found = self.ages().find(|&(_, chance)| {
            dead += chance;
            dead >= share
        });
        found.map_or(OLDEST, |(age, _)| age)
    }

    /// The chance of surviving every roll before this age.
    pub fn chance_to_reach(&self, age: i32) -> Chance {
        let (earlier, later) =
            self.deaths.split_at(((age - self.first_age).max(0) as usize).min(self.deaths.len()));
        Chance { yes: later.iter().sum(), no: earlier.iter().sum() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::Rng,
        test_runner::{RngAlgorithm, TestRng},
    };

    use super::*;

    fn prospects(
        first_age: i32,
        points: i32,
        modifier: i32,
        bonus: i32,
        is_renewed: bool,
        survival: i32,
    ) -> Prospects {
        let mut total = Total::written("");
        total.add(modifier, "");
        Prospects { first_age, points, modifier: total, bonus, is_renewed, survival }
    }

    /// Plays one life by the printed tables, with none of the code under test.
    fn age_at_death(it: &Prospects, random: &mut TestRng) -> i32 {
        let mut die = || (random.next_u32() % 10) as i32;
        fn stress(die: &mut dyn FnMut() -> i32) -> i32 {
            let mut times = 1;
            loop {
                match die() {
                    1 => times *= 2,
                    0 if times > 1 => return times * 10,
                    face => return times * face,
                }
            }
        }
        let (mut points, mut has_ritual) = (it.points, it.bonus > 0);
        for age in it.first_age.. {
            let decades = (age + 9) / 10;
            let total = stress(&mut die) + decades + it.modifier.value()
                - if has_ritual { it.bonus } else { 0 };
            let is_crisis = total == 13 || total >= 22;
            let thresholds = [5, 15, 30, 50, 75];
            points = match total {
                _ if is_crisis => thresholds.into_iter().find(|&next| next > points).unwrap(),
                ..=9 => points,
                10..=17 => points + 1,
                _ => points + 2,
            };
            if points >= 75 {
                return age;
            }
            if is_crisis && has_ritual {
                has_ritual = it.is_renewed;
            } else if is_crisis {
                let decrepitude = thresholds.iter().filter(|&&next| points >= next).count() as i32;
                let illness = die() + 1 + decades + decrepitude - 14;
                let roll = match stress(&mut die) {
                    0 if die() == 0 => -99,
                    roll => roll + it.survival,
                };
                if illness >= 5 || illness >= 1 && roll < 3 * illness {
                    return age;
                }
            }
        }
        unreachable!()
    }

    #[test]
    fn the_odds_agree_with_a_simulation() {
        const LIVES: i32 = 6000;
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[12; 32]);
        for life in [
            prospects(35, 0, 0, 0, true, 0),
            prospects(35, 0, -1, 7, false, 2),
            prospects(60, 17, 2, 4, true, 3),
        ] {
            let exact = life.lifespan(&mut Tables::default());
            let ages: Vec<_> = (0..LIVES).map(|_| age_at_death(&life, &mut random)).collect();
            let mean = f64::from(ages.iter().sum::<i32>()) / f64::from(LIVES);
            assert!((mean - exact.expectancy()).abs() < 0.6, "{mean} and {}", exact.expectancy());
            let median = exact.age_by_which(0.5);
            let reached =
                ages.iter().filter(|&&age| age >= median).count() as f64 / f64::from(LIVES);
            assert!((reached - exact.chance_to_reach(median).yes).abs() < 0.02);
        }
    }

    #[test]
    fn the_first_year_at_35_has_the_worked_chances() {
        let Year { points: [none, one, two], crisis } = Tables::default().year(35, 0);
        assert_eq!(
            [none, one, two, crisis].map(|it| (it * 10_000.0).round() as i32),
            [5100, 3420, 211, 1269]
        );
    }
}
