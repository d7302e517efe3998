//! Exact odds: runs a roll once for every way that its dice can fall.

use super::{Dice, Odds, Rolled};

const ENDLESS: &str = "a path never runs out of dice";

/// The chance of each outcome of a roll, whose outcomes are numbered from 0.
pub(crate) fn odds(roll: &dyn Fn(&mut dyn Dice) -> Rolled<usize>) -> Odds {
    let mut odds = Odds::default();
    each_way(&mut |path| odds.add(roll(path).expect(ENDLESS), path.weight));
    odds
}

/// The value and the chance of each way that a roll's dice can fall.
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
        let (taken, _) = self.forks[self.depth - 1];
        taken
    }

    /// Turns to the next path, like an odometer.
    fn advance(&mut self) -> bool {
        self.depth = 0;
        self.weight = 1.0;
        while self.forks.pop_if(|(taken, last)| taken == last).is_some() {}
        let Some((taken, _)) = self.forks.last_mut() else { return false };
        *taken += 1;
        true
    }
}

impl Dice for Path {
    fn face(&mut self, _: &'static str) -> Rolled<i32> {
        self.weight *= 0.1;
        Ok(self.branch(9))
    }

    /// Branches on the count alone, weighted by the binomial distribution.
    fn botches(&mut self, dice: i32, below: i32) -> Rolled<i32> {
        let botches = self.branch(dice);
        let each = f64::from(below) / 10.0;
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
