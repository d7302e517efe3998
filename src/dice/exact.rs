//! Exact odds: runs a roll once for every way that its dice can fall.

use super::{Dice, Odds, Rolled};

const ENDLESS: &str = "a path never runs out of dice";

/// The chance of each outcome of a roll, whose outcomes are numbered from 0.
pub(crate) fn odds(roll: &dyn Fn(&mut dyn Dice) -> Rolled<usize>) -> Odds {
    let mut odds = Odds::default();
    each_way(&mut |path| odds.add(roll(path).expect(ENDLESS), path.weight));
    odds
}

/// What each way of falling comes to, and its chance.
pub(crate) fn values(roll: &dyn Fn(&mut dyn Dice) -> Rolled<i32>) -> Vec<(i32, f64)> {
    let mut values = Vec::new();
    each_way(&mut |path| values.push((roll(path).expect(ENDLESS), path.weight)));
    values
}

fn each_way(follow: &mut dyn FnMut(&mut Path)) {
    let mut path = Path { forks: Vec::new(), depth: 0, weight: 1.0 };
    follow(&mut path);
    while path.advance() {
        follow(&mut path);
    }
}

/// One way through a roll: at each fork, the branch taken and the last one there is.
struct Path {
    forks: Vec<(i32, i32)>,
    depth: usize,
    weight: f64,
}

impl Path {
    fn branch(&mut self, last: i32) -> i32 {
        if self.depth == self.forks.len() {
            self.forks.push((0, last));
        }
        self.depth += 1;
        self.forks[self.depth - 1].0
    }

    /// Turns to the next path, like an odometer.
    fn advance(&mut self) -> bool {
        (self.depth, self.weight) = (0, 1.0);
        while self.forks.pop_if(|(taken, last)| taken == last).is_some() {}
        self.forks.last_mut().map(|(taken, _)| *taken += 1).is_some()
    }
}

impl Dice for Path {
    fn face(&mut self, _: &'static str) -> Rolled<i32> {
        self.weight *= 0.1;
        Ok(self.branch(9))
    }

    /// Branches on the count alone, weighted by the binomial distribution.
    fn botches(&mut self, dice: i32, below: i32) -> Rolled<i32> {
        let (botches, each) = (self.branch(dice), f64::from(below) / 10.0);
        for die in 0..dice {
            self.weight *= if die < botches {
                each * f64::from(dice - die) / f64::from(die + 1)
            } else {
                1.0 - each
            };
        }
        Ok(botches)
    }

    fn pools_tails(&self) -> bool {
        true
    }
}
