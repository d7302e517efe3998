//! The search for the best split of the staff. The master leads any number of helpers.
//! An assistant works alone or, as any craftsman may, with a single apprentice.

use std::ops::Add;

use crate::systems::{
    common::quality::Grade,
    crafts::rules::{AssistantRank, Goods, Shop, Workshop},
};

/// The search tries every subset of the staff, so it takes only this many.
pub(crate) const MOST_SPLIT: usize = 8;
/// Items are counted in thousandths, because a large work takes many seasons.
const ONE_ITEM: i64 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bench {
    /// An index into the staff; `None` is the master.
    pub lead: Option<usize>,
    pub helpers: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    /// The highest grade at the master's bench.
    Finest,
    /// The most items of this grade or better.
    Most(Grade),
}

pub(crate) const AIMS: [Aim; 5] = [
    Aim::Finest,
    Aim::Most(Grade::Excellent(1)),
    Aim::Most(Grade::Superior),
    Aim::Most(Grade::Standard),
    Aim::Most(Grade::Shoddy),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StaffSplit {
    pub aim: Aim,
    /// The benches, with the master's first.
    pub benches: Vec<Bench>,
}

impl StaffSplit {
    /// Applies the split. The staff must be those it was planned for, and must have their numbers.
    pub fn seat(&self, workshop: &mut Workshop) {
        for Bench { lead, helpers } in &self.benches {
            let number = lead.map(|index| workshop.staff[index].number);
            let seats = helpers.iter().map(|&index| (index, number));
            for (index, helps) in seats.chain(lead.map(|index| (index, Some(Default::default())))) {
                let assistant = &mut workshop.staff[index];
                assistant.elsewhere = helps.is_some();
                assistant.helps = helps.unwrap_or_default();
            }
        }
    }

    pub fn is_in_use(&self, workshop: &Workshop) -> bool {
        let is_at = |index: usize, elsewhere, lead| {
            workshop.staff[index].elsewhere == elsewhere && workshop.lead_of(index) == lead
        };
        self.benches.iter().all(|Bench { lead, helpers }| {
            lead.is_none_or(|index| is_at(index, true, None))
                && helpers.iter().all(|&index| is_at(index, lead.is_some(), *lead))
        })
    }
}

/// A bench, and what it makes in a season.
#[derive(Clone)]
struct BenchOutput {
    bench: Bench,
    crew: Crew,
    grade: Grade,
    items: i64,
}

/// A set of the staff being split, with a bit for each assistant.
type Crew = usize;

/// Compared field by field: the aim first, then all that is made, then the fewest benches.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    towards_aim: i64,
    items_by_grade: i64,
    benches_saved: i64,
}

impl Add for Merit {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            towards_aim: self.towards_aim + other.towards_aim,
            items_by_grade: self.items_by_grade + other.items_by_grade,
            benches_saved: self.benches_saved + other.benches_saved,
        }
    }
}

impl BenchOutput {
    fn merit(&self, aim: Aim) -> Merit {
        let grade_rank = match self.grade {
            Grade::Nothing => 0,
            Grade::Shoddy => 1,
            Grade::Standard => 2,
            Grade::Superior => 3,
            Grade::Excellent(bonus) => 3 + i64::from(bonus),
        };
        let towards_aim = match aim {
            Aim::Finest if self.bench.lead.is_none() => grade_rank,
            Aim::Most(grade) if self.grade >= grade => self.items,
            _ => 0,
        };
        Merit { towards_aim, items_by_grade: self.items * grade_rank, benches_saved: -1 }
    }
}

/// The best way to seat a crew without the master.
#[derive(Clone, Copy, Default)]
struct Seating<'a> {
    merit: Merit,
    /// One bench of the seating. The other benches are in the seating of the remaining crew.
    first_bench: Option<&'a BenchOutput>,
}

/// Every bench that the staff could form.
struct Benches {
    /// The master's bench, indexed by the crew that works elsewhere.
    masters: Vec<BenchOutput>,
    others: Vec<BenchOutput>,
}

impl Benches {
    /// Beyond the strongest eight, staff stay at the master's bench, as labor gangs do.
    fn of(shop: Shop, goods: &Goods) -> Self {
        let staff = &shop.workshop.staff;
        let mut split: Vec<usize> =
            (0..staff.len()).filter(|&index| staff[index].is_skilled()).collect();
        while split.len() > MOST_SPLIT {
            let weakest =
                (0..split.len()).min_by_key(|&position| staff[split[position]].contribution());
            split.remove(weakest.unwrap_or(0));
        }
        let bit =
            |index: usize| split.iter().position(|&each| each == index).map_or(0, |bit| 1 << bit);
        let work = |lead, helpers: Vec<usize>, crew| {
            let (outcome, output) = shop.bench(lead, &helpers, goods);
            let items = i64::from(output.items) * ONE_ITEM / i64::from(output.seasons);
            BenchOutput { bench: Bench { lead, helpers }, crew, grade: outcome.grade, items }
        };

        let mut others = Vec::new();
        for &lead in &split {
            others.push(work(Some(lead), Vec::new(), bit(lead)));
            for &helper in split
                .iter()
                .filter(|&&each| each != lead && staff[each].rank == AssistantRank::Apprentice)
            {
                others.push(work(Some(lead), vec![helper], bit(lead) | bit(helper)));
            }
        }
        // Helpers with the same scores between them give the master the same result.
        let mut masters = Vec::<BenchOutput>::new();
        let mut scores = Vec::new();
        for away in 0..1 << split.len() {
            let helpers: Vec<usize> =
                (0..staff.len()).filter(|&index| bit(index) & away == 0).collect();
            let skilled =
                helpers.iter().map(|&index| &staff[index]).filter(|each| each.is_skilled());
            let score = skilled.map(|each| each.contribution()).reduce(Add::add);
            masters.push(match scores.iter().position(|&other| other == score) {
                Some(alike) => {
                    BenchOutput { bench: Bench { lead: None, helpers }, crew: 0, ..masters[alike] }
                }
                None => work(None, helpers, 0),
            });
            scores.push(score);
        }
        Self { masters, others }
    }

    /// The best benches for an aim, with the master's first.
    fn best_for(&self, aim: Aim) -> Vec<&BenchOutput> {
        let mut seatings = vec![Seating::default()];
        for crew in 1..self.masters.len() {
            let first: Crew = 1 << crew.trailing_zeros();
            let fitting =
                self.others.iter().filter(|it| it.crew & first != 0 && it.crew & !crew == 0);
            let seated = fitting.map(|it| Seating {
                merit: it.merit(aim) + seatings[crew ^ it.crew].merit,
                first_bench: Some(it),
            });
            seatings.push(seated.max_by_key(|seating| seating.merit).unwrap_or_default());
        }
        let merit = |&away: &Crew| self.masters[away].merit(aim) + seatings[away].merit;
        let mut away = (0..self.masters.len()).max_by_key(merit).unwrap_or(0);
        let mut benches = vec![&self.masters[away]];
        while let Some(next) = seatings[away].first_bench {
            benches.push(next);
            away ^= next.crew;
        }
        benches
    }
}

/// The best split for each aim that no earlier plan serves as well.
pub(crate) fn plans(shop: Shop, goods: &Goods) -> Vec<StaffSplit> {
    let benches = Benches::of(shop, goods);
    let mut chosen: Vec<(Aim, Vec<&BenchOutput>)> = Vec::new();
    for aim in AIMS {
        let reach = |plan: &[&BenchOutput]| {
            plan.iter().map(|each| each.merit(aim).towards_aim).sum::<i64>()
        };
        let best = benches.best_for(aim);
        if chosen.iter().all(|(_, earlier)| reach(earlier) < reach(&best)) {
            chosen.push((aim, best));
        }
    }
    let plan = |(aim, worked): (Aim, Vec<&BenchOutput>)| StaffSplit {
        aim,
        benches: worked.iter().map(|each| each.bench.clone()).collect(),
    };
    chosen.into_iter().map(plan).collect()
}
