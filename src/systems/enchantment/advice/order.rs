//! The order of effects that takes fewest seasons. Each effect adds 1 to the Lab Total of every
//! later effect that shares an Art with it. Effects that are begun stay at the front.

use crate::systems::enchantment::rules::{Enchanter, Power, plan::Work};

/// The exact search tries every subset of the effects, so a greedy one is used past this many.
pub(crate) const MOST_EXACT: usize = 12;
const NEVER: i32 = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Order {
    pub entries: Vec<Entry>,
    pub is_exact: bool,
}

/// One effect in a proposed order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    /// The effect's index before the reordering.
    pub index: usize,
    pub shares_season: bool,
}

impl Order {
    pub fn arrange(&self, powers: &[&Power]) -> Vec<Power> {
        let arranged = |&Entry { index, shares_season }: &Entry| {
            Some(Power { shares_season, ..(*powers.get(index)?).clone() })
        };
        self.entries.iter().filter_map(arranged).collect()
    }
}

/// An effect that is not begun, and so can be moved.
struct Candidate {
    index: usize,
    /// A bit for each other candidate that shares an Art with this one.
    related: u64,
    /// The effect's seasons, by how many related candidates come first. The last entry also holds
    /// for any higher number.
    seasons: Vec<i32>,
}

impl Candidate {
    fn seasons_after(&self, others: u64) -> i32 {
        self.seasons[((self.related & others).count_ones() as usize).min(self.seasons.len() - 1)]
    }
}

fn work_after(enchanter: Enchanter, power: &Power, earlier: usize) -> Work {
    let earlier = if enchanter.gives_each_effect_an_item() { 0 } else { earlier as i32 };
    enchanter.work(power, earlier, enchanter.outlook(power))
}

pub(crate) fn fewest_seasons(enchanter: Enchanter, powers: &[&Power]) -> Order {
    let (begun, free): (Vec<usize>, Vec<_>) =
        (0..powers.len()).partition(|&index| powers[index].is_begun());
    let candidate = |&index: &usize| {
        let is_related =
            |&other: &usize| other != index && powers[other].shares_an_art_with(powers[index]);
        let related = free
            .iter()
            .enumerate()
            .filter(|(_, other)| is_related(other))
            .fold(0_u64, |related, (bit, _)| related | 1 << bit);
        let already = begun.iter().filter(|other| is_related(other)).count();
        let mut seasons = Vec::new();
        while seasons.len() <= related.count_ones() as usize && seasons.last() != Some(&1) {
            let work = work_after(enchanter, powers[index], already + seasons.len());
            seasons.push(work.seasons_for(work.level).unwrap_or(NEVER));
        }
        Candidate { index, related, seasons }
    };
    let candidates: Vec<_> = free.iter().map(candidate).collect();
    let is_exact = candidates.len() <= MOST_EXACT;
    let chosen = if is_exact { exactly(&candidates) } else { greedily(&candidates) };
    let begun =
        begun.iter().map(|&index| Entry { index, shares_season: powers[index].shares_season });
    let chosen =
        chosen.into_iter().map(|it| Entry { index: candidates[it].index, shares_season: false });
    Order { entries: begun.chain(chosen).collect(), is_exact }
}

fn exactly(candidates: &[Candidate]) -> Vec<usize> {
    // For each set of candidates, `best` holds its fewest seasons and the member that comes last.
    let mut best = vec![(0, 0)];
    for set in 1..1_usize << candidates.len() {
        let ending_with = |last: usize| {
            let before = set ^ 1 << last;
            let (seasons_before, _) = best[before];
            (seasons_before + candidates[last].seasons_after(before as u64), last)
        };
        // In a tie the latest candidate comes last, which keeps the present order.
        let members = (0..candidates.len()).rev().filter(|last| set & 1 << last != 0);
        best.push(members.map(ending_with).min_by_key(|&(seasons, _)| seasons).unwrap_or_default());
    }
    let mut order = Vec::new();
    let mut set = best.len() - 1;
    while set > 0 {
        let (_, last) = best[set];
        order.insert(0, last);
        set ^= 1 << last;
    }
    order
}

/// Always takes next the candidate that would gain least by waiting for all the others.
fn greedily(candidates: &[Candidate]) -> Vec<usize> {
    let mut order = Vec::new();
    let mut done = 0_u64;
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
    let mut seasons: Vec<Vec<Entry>> = Vec::new();
    for &entry in &order.entries {
        let index = entry.index;
        let has_room = |season: usize| {
            let members =
                || seasons[season].iter().map(|it| it.index).chain([index]).map(|it| powers[it]);
            let first = powers[seasons[season][0].index];
            first.arts() == powers[index].arts()
                && powers[index].next_season == Default::default()
                && {
                    let earlier = seasons[..season]
                        .iter()
                        .flatten()
                        .filter(|it| powers[it.index].shares_an_art_with(first))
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
            Some(season) => seasons[season].push(Entry { index, shares_season: true }),
            None => seasons.push(vec![entry]),
        }
    }
    Order { entries: seasons.concat(), is_exact: order.is_exact }
}
