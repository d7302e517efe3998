//! Shares out the items of an order so that the last maker finishes soonest.
//!
//! Each group of makers who could take over each other's work is planned by itself: first line by
//! line, and then by a search of every way that might be quicker, for as long as its steps last.

use std::cmp::Reverse;

use super::rota::Rota;

/// The most search steps for each group. A limit on time would give different plans on different
/// devices.
const STEPS: u32 = 20_000;
/// The deepest search that is tried. It goes a level deeper for each maker of each task.
const DEEPEST: usize = 400;
const ROUNDS: usize = 4;

pub(super) struct Task {
    pub count: i64,
    /// The index (below 64) of each maker who can do the task, and that maker's time for one item.
    pub times: Vec<(usize, i64)>,
}

pub(super) struct Sharing {
    /// For each task, how many items each maker in its `times` makes.
    pub shares: Vec<Vec<i64>>,
    /// A lower bound on the finish of any sharing. It is this sharing's finish if none is better.
    pub bound: i64,
}

/// The work that each maker has, in that maker's own time.
pub(super) type Loads = [i64; 64];
pub(super) type Rotas = [Rota; 64];

impl Task {
    fn makers(&self) -> u64 {
        self.times.iter().fold(0, |set, (maker, _)| set | 1 << maker)
    }

    fn least_each(&self) -> i64 {
        self.times.iter().map(|&(_, each)| each).min().unwrap_or(0)
    }

    /// Adds the time that `shares` take to the loads, or takes it off if `sign` is −1.
    fn load(&self, loads: &mut Loads, shares: &[i64], sign: i64) {
        for (&(maker, each), share) in self.times.iter().zip(shares) {
            loads[maker] += sign * share * each;
        }
    }

    /// How many items each of the task's makers can make by this time.
    fn room<'a>(
        &'a self,
        loads: &'a Loads,
        rotas: &'a Rotas,
        by: i64,
    ) -> impl Iterator<Item = i64> + 'a {
        self.times.iter().map(move |&(maker, each)| {
            ((rotas[maker].worked_by(by) - loads[maker]).max(0) / each).min(self.count)
        })
    }

    /// The soonest that the task can be done, after the work in `loads`.
    fn soonest(&self, loads: &Loads, rotas: &Rotas) -> i64 {
        let alone = self
            .times
            .iter()
            .map(|&(maker, each)| rotas[maker].done_at(loads[maker] + self.count * each));
        let mut too_soon = 0;
        let mut enough = alone.min().unwrap_or(0);
        while enough - too_soon > 1 && self.times.len() > 1 {
            let middle = too_soon + (enough - too_soon) / 2;
            if self.room(loads, rotas, middle).sum::<i64>() < self.count {
                too_soon = middle;
            } else {
                enough = middle;
            }
        }
        enough
    }

    /// The shares that finish the task soonest.
    fn soonest_shares(&self, loads: &Loads, rotas: &Rotas) -> Vec<i64> {
        let soonest = self.soonest(loads, rotas);
        let mut shares: Vec<_> = self.room(loads, rotas, soonest - 1).collect();
        let mut left = self.count - shares.iter().sum::<i64>();
        for (share, most) in shares.iter_mut().zip(self.room(loads, rotas, soonest)) {
            let more = (most - *share).min(left);
            *share += more;
            left -= more;
        }
        shares
    }
}

fn latest(loads: &Loads, rotas: &Rotas) -> i64 {
    loads.iter().zip(rotas).map(|(&load, rota)| rota.done_at(load)).max().unwrap_or(0)
}

pub(super) fn share_out(tasks: &[Task], busy: &Loads, rotas: &Rotas) -> Sharing {
    let mut groups = Vec::<u64>::new();
    for mut group in tasks.iter().map(Task::makers).filter(|&makers| makers != 0) {
        group =
            groups.iter().filter(|&other| other & group != 0).fold(group, |all, other| all | other);
        groups.retain(|other| other & group == 0);
        groups.push(group);
    }
    let mut sharing = Sharing { shares: vec![Vec::new(); tasks.len()], bound: latest(busy, rotas) };
    for group in groups {
        // Work that few can do goes first, and long items before short ones.
        let in_group = tasks.iter().enumerate().filter(|(_, task)| task.makers() & group != 0);
        let mut order: Vec<_> = in_group.map(|(index, _)| index).collect();
        order.sort_by_cached_key(|&index| {
            (tasks[index].times.len(), Reverse(tasks[index].least_each()))
        });
        let sorted: Vec<_> = order.iter().map(|&index| &tasks[index]).collect();
        let busy = std::array::from_fn(|maker| busy[maker] * (group >> maker & 1) as i64);
        let Sharing { shares, bound } = share_in_group(&sorted, group, busy, rotas);
        for (index, shares) in order.into_iter().zip(shares) {
            sharing.shares[index] = shares;
        }
        sharing.bound = sharing.bound.max(bound);
    }
    sharing
}

fn share_in_group(tasks: &[&Task], group: u64, busy: Loads, rotas: &Rotas) -> Sharing {
    let mut loads = busy;
    let mut shares = vec![Vec::new(); tasks.len()];
    for _ in 0..ROUNDS {
        for (task, shares) in tasks.iter().zip(&mut shares) {
            task.load(&mut loads, shares, -1);
            *shares = task.soonest_shares(&loads, rotas);
            task.load(&mut loads, shares, 1);
        }
    }
    let bound = lower_bound(tasks, group, &busy, rotas);
    let finish = latest(&loads, rotas);
    if bound == finish || tasks.iter().map(|task| task.times.len()).sum::<usize>() > DEEPEST {
        return Sharing { shares, bound };
    }
    let trying = shares.iter().map(|shares| vec![0; shares.len()]).collect();
    let makers = (0..64).filter(|maker| group >> maker & 1 == 1).collect();
    let mut search =
        Search { tasks, rotas, makers, loads: busy, trying, best: shares, finish, steps: STEPS };
    search.begin(0, tasks.iter().map(|task| task.count * task.least_each()).sum());
    Sharing { bound: if search.steps > 0 { search.finish } else { bound }, shares: search.best }
}

/// A time that no sharing can beat. No task is done sooner than it would be alone. No set of makers
/// is done sooner than if each item went at the best pace and they all finished together.
fn lower_bound(tasks: &[&Task], group: u64, busy: &Loads, rotas: &Rotas) -> i64 {
    let mut sets: Vec<_> = tasks.iter().map(|task| task.makers()).chain([group]).collect();
    sets.sort_unstable();
    sets.dedup();
    let evenly = |set: u64| {
        let within = tasks.iter().filter(|task| task.makers() & !set == 0);
        within.map(|task| task.count * task.least_each()).sum::<i64>() / i64::from(set.count_ones())
    };
    let alone = tasks.iter().map(|task| task.soonest(busy, rotas));
    alone.chain(sets.into_iter().map(evenly)).max().unwrap_or(0)
}

struct Search<'a> {
    tasks: &'a [&'a Task],
    rotas: &'a Rotas,
    makers: Vec<usize>,
    loads: Loads,
    trying: Vec<Vec<i64>>,
    best: Vec<Vec<i64>>,
    /// When `best` finishes.
    finish: i64,
    steps: u32,
}

impl Search<'_> {
    /// `work` is the least time that the tasks from this one on can take in all.
    fn begin(&mut self, task: usize, work: i64) {
        let spare = self
            .makers
            .iter()
            .map(|&maker| self.rotas[maker].worked_by(self.finish - 1) - self.loads[maker]);
        if spare.clone().any(|spare| spare < 0) || spare.fold(0, i64::saturating_add) < work {
            return;
        }
        match self.tasks.get(task) {
            Some(next) => self.give(task, 0, next.count, work - next.count * next.least_each()),
            None => {
                self.best = self.trying.clone();
                self.finish = latest(&self.loads, self.rotas);
            }
        }
    }

    /// Tries each share that the maker whose turn it is could take of the items that are left.
    fn give(&mut self, task: usize, turn: usize, left: i64, later_work: i64) {
        let Some(&(maker, each)) = self.tasks[task].times.get(turn) else {
            return self.begin(task + 1, later_work);
        };
        let mut room = self.tasks[task].room(&self.loads, self.rotas, self.finish - 1).skip(turn);
        let most = room.next().unwrap_or(0).min(left);
        let least = (left - room.sum::<i64>()).max(0);
        for share in (least..=most).rev() {
            let Some(steps) = self.steps.checked_sub(1) else { return };
            self.steps = steps;
            self.trying[task][turn] = share;
            self.loads[maker] += share * each;
            self.give(task, turn + 1, left - share, later_work);
            self.loads[maker] -= share * each;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::Rng,
        test_runner::{RngAlgorithm, TestRng},
    };

    use super::{super::SEASON, *};

    const EVERY_SEASON: Rotas = [Rota::EVERY_SEASON; 64];
    /// The tests' items take from 1 to 30 of these.
    const UNIT: i64 = SEASON / 16;

    fn orders(how_many: usize, [lines, makers, items]: [u32; 3]) -> Vec<Vec<Task>> {
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[12; 32]);
        let mut below = move |limit: u32| i64::from(random.next_u32() % limit);
        let mut task = || {
            let mut times: Vec<_> =
                (0..makers as usize).map(|it| (it, UNIT * (1 + below(30)))).collect();
            times.retain(|_| below(4) > 0);
            Task { times, count: 1 + below(items) }
        };
        (0..how_many).map(|_| (0..lines).map(|_| task()).collect()).collect()
    }

    /// Checks that everything which can be made is, once.
    fn finish(tasks: &[Task], sharing: &Sharing, mut loads: Loads, rotas: &Rotas) -> i64 {
        for (task, shares) in tasks.iter().zip(&sharing.shares).filter(|it| !it.0.times.is_empty())
        {
            assert!(shares.iter().all(|&share| share >= 0));
            assert_eq!(shares.iter().sum::<i64>(), task.count);
            task.times.iter().zip(shares).for_each(|(time, share)| loads[time.0] += share * time.1);
        }
        last_done(&loads, rotas)
    }

    fn last_done(loads: &[i64], rotas: &Rotas) -> i64 {
        loads.iter().zip(rotas).map(|(&load, it)| it.done_at(load)).max().unwrap()
    }

    /// Gives each item in turn to each maker who can make it.
    fn brute_force(items: &[&Task], loads: &mut [i64], rotas: &Rotas) -> i64 {
        let Some((item, rest)) = items.split_first() else { return last_done(loads, rotas) };
        let mut best = i64::MAX;
        for &(maker, each) in &item.times {
            loads[maker] += each;
            best = best.min(brute_force(rest, loads, rotas));
            loads[maker] -= each;
        }
        best
    }

    #[test]
    fn a_small_order_finishes_as_soon_as_brute_force_can_make_it() {
        for tasks in
            [[4, 3, 3], [3, 4, 3], [5, 2, 4], [8, 3, 1]].into_iter().flat_map(|it| orders(150, it))
        {
            let possible = tasks.iter().filter(|task| !task.times.is_empty());
            let items: Vec<_> = possible.flat_map(|task| vec![task; task.count as usize]).collect();
            let busy =
                std::array::from_fn(|maker| [25, 0, 7, 40].get(maker).map_or(0, |it| it * UNIT));
            let by_means = std::array::from_fn(|maker| Rota {
                own_seasons: 1 + maker as i64 % 3,
                order_seasons: 3,
                seasons_past: 1,
            });
            for (busy, rotas) in [([0; 64], EVERY_SEASON), (busy, EVERY_SEASON), (busy, by_means)] {
                let sharing = share_out(&tasks, &busy, &rotas);
                let soonest = brute_force(&items, &mut busy[..4].to_vec(), &rotas);
                assert_eq!([finish(&tasks, &sharing, busy, &rotas), sharing.bound], [soonest; 2]);
            }
        }
    }

    #[test]
    fn a_large_order_is_all_made_and_no_sooner_than_its_bound() {
        for tasks in orders(10, [20, 8, 40]).into_iter().chain(orders(2, [200, 50, 999])) {
            let sharing = share_out(&tasks, &[0; 64], &EVERY_SEASON);
            assert!(
                (1..=finish(&tasks, &sharing, [0; 64], &EVERY_SEASON)).contains(&sharing.bound)
            );
        }
    }
}
