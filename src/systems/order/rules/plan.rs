//! An order as it is shared out: each maker's jobs, one after another.

use super::{
    Line, Order,
    sharing::{Task, share_out},
};
use crate::systems::{
    Rulings,
    crafts::rules::{
        Goods, Maker, Material, Outcome, production::Output, quality::Grade, trades::Trade,
    },
};

/// The parts of a season in which time is counted: so many that rounding an item's time down
/// never moves a date, and few enough for the longest order.
pub(crate) const SEASON: i64 = 1 << 30;

/// One maker's share of one line.
pub(crate) struct Job<'a> {
    pub line: &'a Line,
    pub place: usize,
    pub count: i32,
    /// As he sets about them.
    pub goods: Goods,
    pub outcome: Outcome,
    pub output: Output,
    pub start: i64,
}

pub(crate) struct Plan<'a> {
    pub order: &'a Order,
    pub makers: Vec<Maker>,
    /// Each maker's.
    pub jobs: Vec<Vec<Job<'a>>>,
    /// The lines that nobody can make.
    pub unmade: Vec<&'a Line>,
    pub finish: i64,
    /// No plan finishes sooner.
    pub bound: i64,
}

impl Job<'_> {
    fn each(&self) -> i64 {
        SEASON * i64::from(self.output.seasons) / i64::from(self.output.items)
    }

    pub fn end(&self) -> i64 {
        self.start + i64::from(self.count) * self.each()
    }

    /// The time that it takes of a working season, and the items that are finished in that.
    pub fn during(&self, season: i64) -> (i64, i32) {
        let [from, to] =
            [season, season + 1].map(|it| (it * SEASON).clamp(self.start, self.end()) - self.start);
        (to - from, (to / self.each() - from / self.each()) as i32)
    }
}

impl Maker {
    /// What his Craft loses on these goods.
    pub(crate) fn penalty_on(&self, goods: &Goods) -> Material {
        Trade::named(self.craftsman.trade.get())
            .map_or(Material::Usual, |it| it.penalty_for(&goods.trades()))
    }
}

impl Order {
    pub(crate) fn plan(&self, makers: Vec<Maker>, rulings: &Rulings) -> Plan<'_> {
        let trades: Vec<_> =
            makers.iter().map(|it| Trade::named(it.craftsman.trade.get())).collect();
        let offers = |(place, line): (usize, _)| -> Vec<(usize, Job)> {
            let line: &Line = line;
            let wanted = line.goods.trades();
            let offer = |(maker, trade): (&Maker, &Option<Trade>)| {
                let penalty = trade.map_or(Material::Usual, |trade| trade.penalty_for(&wanted));
                let is_willing =
                    !maker.craftsman.laborer && (self.other_trades || penalty == Material::Usual);
                let mut goods = is_willing.then(|| maker.job(&line.goods, penalty))?;
                let (outcome, output) = maker.work(&mut goods, line.grade(), rulings);
                let is_able = outcome.grade >= line.grade().max(Grade::Shoddy) && output.items > 0;
                is_able.then_some(Job { line, place, count: 0, goods, outcome, output, start: 0 })
            };
            makers
                .iter()
                .zip(&trades)
                .map(offer)
                .enumerate()
                .filter_map(|(who, job)| Some((who, job?)))
                .collect()
        };
        let lines = || self.lines.iter().enumerate().filter(|(_, line)| line.count.get() > 0);
        let offers: Vec<_> = lines().map(offers).collect();
        let task = |((_, line), offers): ((_, &Line), &Vec<(usize, Job)>)| Task {
            count: line.count.get().into(),
            times: offers.iter().map(|(who, job)| (*who, job.each())).collect(),
        };
        let sharing = share_out(&lines().zip(&offers).map(task).collect::<Vec<_>>());
        let unmade =
            lines().zip(&offers).filter(|it| it.1.is_empty()).map(|((_, line), _)| line).collect();

        let mut jobs: Vec<Vec<Job>> = makers.iter().map(|_| Vec::new()).collect();
        let shares = sharing.shares.into_iter().flatten();
        for ((who, job), count) in offers.into_iter().flatten().zip(shares).filter(|it| it.1 > 0) {
            let start = jobs[who].last().map_or(0, Job::end);
            jobs[who].push(Job { count: count as i32, start, ..job });
        }
        let finish = jobs.iter().flatten().map(Job::end).max().unwrap_or(0);
        Plan { order: self, makers, jobs, unmade, finish, bound: sharing.bound }
    }
}

impl Plan<'_> {
    /// The working seasons that have begun by this time.
    pub fn seasons_by(time: i64) -> i64 {
        (time + SEASON - 1) / SEASON
    }

    /// Of the season in which this time falls.
    pub fn date_at(&self, time: i64) -> String {
        self.order.date((Self::seasons_by(time) - 1).max(0))
    }
}
