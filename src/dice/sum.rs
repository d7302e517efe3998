//! The odds of a sum of many like dice, which have far too many ways to fall to try each.

/// A way to a total that is rarer than this is left out. All of them together come to less than
/// a hundredth of the smallest chance that is shown.
const NEGLIGIBLE: f64 = 1e-14;

/// A running total, to which one die at a time is added.
pub(crate) struct Sum {
    /// Each value and its chance, the likeliest first.
    die: Vec<(i32, f64)>,
    /// The highest total kept. Higher totals are counted as this one.
    ceiling: i32,
    /// The chance of each total, by how far it lies under the ceiling.
    totals: Vec<f64>,
}

impl Sum {
    /// An empty sum for up to `dice` dice. Every final total from `enough` up must lead to the same
    /// outcome.
    pub fn new(die: &[(i32, f64)], dice: i32, enough: i32) -> Self {
        // A total is settled only once it is too high for the later dice to pull back down.
        let mut losses = Self::under(0, die.iter().map(|&(value, chance)| (value.min(0), chance)));
        for _ in 0..dice {
            losses.add_die();
        }
        let deepest = losses.totals().map(|(total, _)| total).min().unwrap_or(0);
        let ceiling = enough - deepest;
        Self::under(ceiling, die.iter().copied())
    }

    fn under(ceiling: i32, values: impl Iterator<Item = (i32, f64)>) -> Self {
        let mut pooled: Vec<(i32, f64)> = Vec::new();
        for (value, chance) in values {
            match pooled.iter_mut().find(|(other, _)| *other == value.min(ceiling)) {
                Some((_, pooled_chance)) => *pooled_chance += chance,
                None => pooled.push((value.min(ceiling), chance)),
            }
        }
        pooled.sort_by(|one, other| other.1.total_cmp(&one.1).then(other.0.cmp(&one.0)));
        let mut totals = vec![0.0; ceiling as usize];
        totals.push(1.0);
        Self { die: pooled, ceiling, totals }
    }

    pub fn add_die(&mut self) {
        let worst = self.die.iter().map(|(value, _)| -value).fold(0, i32::max);
        let mut next = vec![0.0; self.totals.len() + worst as usize];
        let totals = next.as_mut_slice();
        for (under, &so_far) in (0..).zip(&self.totals) {
            for &(value, chance) in &self.die {
                if so_far * chance < NEGLIGIBLE {
                    break;
                }
                totals[if under > value { (under - value) as usize } else { 0 }] += so_far * chance;
            }
        }
        while next.pop_if(|chance| *chance == 0.0).is_some() {}
        self.totals = next;
    }

    /// Each total and its chance.
    pub fn totals(&self) -> impl Iterator<Item = (i32, f64)> {
        (0..).zip(&self.totals).map(|(under, &chance)| (self.ceiling - under, chance))
    }
}
