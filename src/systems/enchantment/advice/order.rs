//! The order of effects that takes fewest seasons. Each adds 1 to the Lab Total of every later one
//! that shares an Art with it. Those that are begun keep their places at the front.

use crate::systems::enchantment::rules::{Enchanter, Power, plan::Work};

/// The search tries every subset of those to be ordered, so past this many it is greedy.
pub(crate) const MOST_EXACT: usize = 12;
const NEVER: i32 = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Order {
    /// Each effect's present place, and whether it is to share the season of the one before it.
    pub places: Vec<(usize, bool)>,
    pub is_exact: bool,
}

impl Order {
    pub fn arrange(&self, powers: &[&Power]) -> Vec<Power> {
        let index = |&(index, shares_season): &(usize, bool)| {
            Some(Power { shares_season, ..(*powers.get(index)?).clone() })
        };
        self.places.iter().filter_map(index).collect()
    }
}

/// One that is to be ordered.
struct Candidate {
    index: usize,
    /// A bit for each other candidate that shares an Art with it.
    kin: u64,
    /// Its seasons, by how many of those come before it. The last holds for any more.
    seasons: Vec<i32>,
}

impl Candidate {
    fn seasons_after(&self, others: u64) -> i32 {
        self.seasons[((self.kin & others).count_ones() as usize).min(self.seasons.len() - 1)]
    }
}

fn work_after(enchanter: Enchanter, power: &Power, earlier: usize) -> Work {
    let earlier = if enchanter.gives_each_effect_an_item() { 0 } else { earlier as i32 };
    enchanter.work(power, earlier, enchanter.circumstances(power))
}

pub(crate) fn fewest_seasons(enchanter: Enchanter, powers: &[&Power]) -> Order {
    let (begun, free): (Vec<usize>, Vec<_>) =
        (0..powers.len()).partition(|&index| powers[index].is_begun());
    let candidate = |&index: &usize| {
        let is_kin =
            |&other: &usize| other != index && powers[other].shares_an_art_with(powers[index]);
        let kin = free
            .iter()
            .enumerate()
            .filter(|(_, other)| is_kin(other))
            .fold(0_u64, |kin, (bit, _)| kin | 1 << bit);
        let (already, mut seasons) =
            (begun.iter().filter(|other| is_kin(other)).count(), Vec::new());
        while seasons.len() <= kin.count_ones() as usize && seasons.last() != Some(&1) {
            let work = work_after(enchanter, powers[index], already + seasons.len());
            seasons.push(work.seasons_for(work.level).unwrap_or(NEVER));
        }
        Candidate { index, kin, seasons }
    };
    let candidates: Vec<_> = free.iter().map(candidate).collect();
    let is_exact = candidates.len() <= MOST_EXACT;
    let chosen = if is_exact { exactly(&candidates) } else { greedily(&candidates) };
    let begun = begun.iter().map(|&index| (index, powers[index].shares_season));
    Order {
        places: begun.chain(chosen.into_iter().map(|it| (candidates[it].index, false))).collect(),
        is_exact,
    }
}

fn exactly(candidates: &[Candidate]) -> Vec<usize> {
    // For each set that is instilled first: its fewest seasons, and which of them comes last.
    let mut best = vec![(0, 0)];
    for set in 1..1_usize << candidates.len() {
        let ending_with = |last: usize| {
            let before = set ^ 1 << last;
            (best[before].0 + candidates[last].seasons_after(before as u64), last)
        };
        // Of equals the latest comes last, which leaves the present order alone.
        let members = (0..candidates.len()).rev().filter(|last| set & 1 << last != 0);
        best.push(members.map(ending_with).min_by_key(|&(seasons, _)| seasons).unwrap_or_default());
    }
    let (mut order, mut set) = (Vec::new(), best.len() - 1);
    while set > 0 {
        order.insert(0, best[set].1);
        set ^= 1 << best[set].1;
    }
    order
}

/// Next comes whichever would gain least by waiting for all the others.
fn greedily(candidates: &[Candidate]) -> Vec<usize> {
    let (mut order, mut done) = (Vec::new(), 0_u64);
    let loss = |it: usize, done| {
        (
            candidates[it].seasons_after(done) - candidates[it].seasons_after(u64::MAX),
            candidates[it].seasons_after(done),
        )
    };
    while let Some(next) =
        (0..candidates.len()).filter(|it| done & 1 << it == 0).min_by_key(|&it| loss(it, done))
    {
        order.push(next);
        done |= 1 << next;
    }
    order
}

/// Moves each effect into the first earlier season that has room for it, within the vis limit.
pub(crate) fn with_shared_seasons(enchanter: Enchanter, powers: &[&Power], order: &Order) -> Order {
    let limit = enchanter.vis_limit().value();
    let mut seasons: Vec<Vec<(usize, bool)>> = Vec::new();
    for &(index, shares_season) in &order.places {
        let has_room = |season: usize| {
            let members =
                || seasons[season].iter().map(|it| it.0).chain([index]).map(|it| powers[it]);
            let first = powers[seasons[season][0].0];
            first.arts() == powers[index].arts()
                && powers[index].next_season == Default::default()
                && {
                    let earlier = seasons[..season]
                        .iter()
                        .flatten()
                        .filter(|it| powers[it.0].shares_an_art_with(first))
                        .count();
                    let group: Vec<_> = members()
                        .map(|power| (power, work_after(enchanter, power, earlier)))
                        .collect();
                    let pawns = group.iter().map(|(power, work)| {
                        enchanter
                            .vis_for(power, work.level, enchanter.times_instilled(power))
                            .pawns
                            .get()
                    });
                    enchanter.fit_one_season(&group) && pawns.sum::<i32>() <= limit
                }
        };
        match (0..seasons.len()).find(|&season| has_room(season)) {
            Some(season) => seasons[season].push((index, true)),
            None => seasons.push(vec![(index, shares_season)]),
        }
    }
    Order { places: seasons.concat(), is_exact: order.is_exact }
}
