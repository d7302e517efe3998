//! How should I split the staff? The master leads any number of helpers. One of the staff works
//! alone or, as any craftsman may, with a single apprentice.

use super::keep_if_unbeaten;
use crate::rules::crafts::{AssistantRank, Goods, Shop, quality::Grade};

/// The search tries every subset of the staff, so it takes only this many.
pub(crate) const MOST_SPLIT: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bench {
    /// A place on the staff list; `None` is the master.
    pub lead: Option<usize>,
    pub helpers: Vec<usize>,
}

/// What some benches make between them.
#[derive(Clone, Copy)]
struct Yield {
    /// Best first.
    grades: [Grade; MOST_SPLIT + 1],
    items: i32,
    /// For each of those being split, whose bench he is at; `MASTER` for the master's.
    seats: [u8; MOST_SPLIT],
}

const MASTER: u8 = u8::MAX;
const IDLE: Yield =
    Yield { grades: [Grade::Nothing; MOST_SPLIT + 1], items: 0, seats: [MASTER; MOST_SPLIT] };

impl Yield {
    fn with(mut self, (grade, items): (Grade, i32), lead: usize, helper: Option<usize>) -> Self {
        let place = self.grades.iter().position(|&made| made < grade).unwrap_or(MOST_SPLIT);
        self.grades.copy_within(place..MOST_SPLIT, place + 1);
        self.grades[place] = grade;
        self.items += items;
        for member in
            [Some(lead), helper].into_iter().flatten().filter(|&member| member < MOST_SPLIT)
        {
            self.seats[member] = lead as u8;
        }
        self
    }

    /// Bench for bench in grade; where the grades are the same, in the number made.
    fn is_as_good_as(&self, other: &Self) -> bool {
        self.grades.iter().zip(&other.grades).all(|(own, other)| own >= other)
            && (self.items >= other.items || self.grades != other.grades)
    }
}

/// Every split that no other beats, the finest goods first. Beyond the strongest eight, staff stay
/// at the master's bench.
pub(crate) fn splits(shop: Shop, goods: &Goods) -> Vec<Vec<Bench>> {
    let staff = &shop.workshop.staff;
    let mut split: Vec<usize> =
        (0..staff.len()).filter(|&place| staff[place].is_skilled()).collect();
    let mut staying = Vec::new();
    while split.len() > MOST_SPLIT {
        let weakest = (0..split.len()).min_by_key(|&index| staff[split[index]].contribution());
        staying.push(split.remove(weakest.unwrap_or(0)));
    }
    let made = |lead, helpers: &[usize]| {
        let (outcome, output) = shop.bench(lead, helpers, goods);
        (outcome.grade, output.items * 1000 / output.seasons)
    };

    let mut benches = Vec::new();
    for (lead, &place) in split.iter().enumerate() {
        let apprentices = (0..split.len()).filter(|&helper| {
            helper != lead && staff[split[helper]].rank == AssistantRank::Apprentice
        });
        let alone = made(Some(place), &[]);
        benches.push((1 << lead, alone, lead, None));
        for helper in apprentices {
            let helped = made(Some(place), &[split[helper]]);
            // A helper who changes nothing is no worse off alone.
            if helped > alone {
                benches.push((1 << lead | 1 << helper, helped, lead, Some(helper)));
            }
        }
    }
    // The unbeaten yields of each set of staff working without the master; a set is a bit mask.
    let mut away: Vec<Vec<Yield>> = vec![vec![IDLE]];
    for set in 1_usize..1 << split.len() {
        let mut front = Vec::new();
        let first = 1 << set.trailing_zeros();
        for &(members, made, lead, helper) in
            benches.iter().filter(|bench| bench.0 & first != 0 && bench.0 & !set == 0)
        {
            for others in &away[set ^ members] {
                keep_if_unbeaten(&mut front, others.with(made, lead, helper), Yield::is_as_good_as);
            }
        }
        away.push(front);
    }

    // Helpers with the same scores between them give the master the same result.
    let mut known: Vec<(Option<i32>, (Grade, i32))> = Vec::new();
    let mut front = Vec::new();
    for (set, yields) in away.iter().enumerate() {
        let near =
            (0..split.len()).filter(|member| set >> member & 1 == 0).map(|member| split[member]);
        let helpers: Vec<usize> = near.chain(staying.iter().copied()).collect();
        let scores = helpers
            .iter()
            .map(|&place| staff[place].contribution())
            .reduce(|sum, score| sum + score);
        let index = known.iter().position(|entry| entry.0 == scores).unwrap_or_else(|| {
            known.push((scores, made(None, &helpers)));
            known.len() - 1
        });
        for others in yields {
            keep_if_unbeaten(
                &mut front,
                others.with(known[index].1, MASTER.into(), None),
                Yield::is_as_good_as,
            );
        }
    }

    let mut best_first = Vec::new();
    while let Some(best) = (0..front.len()).max_by_key(|&index| front[index].grades) {
        let seats = front.swap_remove(best).seats;
        let at = |lead: u8| {
            (0..split.len())
                .filter(move |&member| seats[member] == lead && member != usize::from(lead))
        };
        let bench = |lead: u8| Bench {
            lead: split.get(usize::from(lead)).copied(),
            helpers: at(lead).map(|member| split[member]).collect(),
        };
        let leads = (0..split.len() as u8).filter(|&member| seats[usize::from(member)] == member);
        let mut benches: Vec<Bench> = [MASTER].into_iter().chain(leads).map(bench).collect();
        benches[0].helpers.extend(&staying);
        best_first.push(benches);
    }
    best_first
}
