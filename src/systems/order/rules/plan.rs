//! What is left of an order as it is shared out: each maker's jobs, one after another.

use super::{
    Line, Order,
    rota::Rota,
    sharing::{Task, share_out},
};
use crate::systems::{
    Rulings,
    common::{quality::Grade, trades::Trade},
    core::{Calendar, Date, SEASONS_A_YEAR},
    crafts::rules::{Goods, Maker, Material, Outcome, production::Output},
};

/// The parts of a season in which time is counted: so many that rounding an item's time down
/// never moves a date, and few enough for the longest order.
pub(crate) const SEASON: i64 = 1 << 30;
const MILLION: i64 = 1_000_000;

/// One maker's share of one line.
pub(crate) struct LineSchedule<'a> {
    pub line: &'a Line,
    pub line_index: usize,
    maker_index: usize,
    pub count: i32,
    /// The goods as this maker works on them, with any penalty for another trade.
    pub goods: Goods,
    pub outcome: Outcome,
    pub output: Output,
    /// The job's start, in the maker's own time.
    pub start: i64,
    rota: Rota,
    /// The time spent on the job's first item in earlier seasons.
    head_start: i64,
}

/// When an order's work may go on.
#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub earliest: Date,
    pub calendar: Calendar,
    /// Whether the order waits out the free seasons that follow a year's work.
    pub keeps_free_seasons: bool,
}

pub(crate) struct Schedule<'a> {
    pub order: &'a Order,
    /// The date of the order's next season of work.
    pub begins: Date,
    pub calendar: Calendar,
    /// The seasons of work since the last free season.
    pub worked: i32,
    pub makers: Vec<Maker>,
    /// The jobs of each of the `makers`.
    pub jobs: Vec<Vec<LineSchedule<'a>>>,
    /// The lines that nobody can make.
    pub unmade: Vec<&'a Line>,
    /// The seasons of each year in which somebody works.
    pub seasons_a_year: i32,
    /// When the last job ends, in the order's time.
    pub finish: i64,
    /// A lower bound on the `finish` of every possible plan.
    pub bound: i64,
}

impl LineSchedule<'_> {
    fn time_per_item(&self) -> i64 {
        SEASON * i64::from(self.output.seasons) / i64::from(self.output.items)
    }

    pub fn end(&self) -> i64 {
        self.start + i64::from(self.count) * self.time_per_item() - self.head_start
    }

    /// The job's start and end, in the order's time.
    pub fn span(&self) -> [i64; 2] {
        [self.start, self.end()].map(|work| self.rota.done_at(work))
    }

    /// The time spent on the job before this working season.
    fn spent_by(&self, season: i64) -> i64 {
        self.rota.worked_by(season * SEASON).clamp(self.start, self.end()) - self.start
            + self.head_start
    }

    /// The time spent on the job in a working season, and the items finished in that season.
    pub fn during(&self, season: i64) -> (i64, i32) {
        let [from, to] = [season, season + 1].map(|it| self.spent_by(it));
        (to - from, (to / self.time_per_item() - from / self.time_per_item()) as i32)
    }

    pub fn time_during(&self, season: i64) -> i64 {
        let (time, _) = self.during(season);
        time
    }

    pub fn made_during(&self, season: i64) -> i32 {
        let (_, made) = self.during(season);
        made
    }

    /// The millionths done of any item of this job that the next season leaves unfinished.
    pub fn millionths_left_done(&self) -> i32 {
        // Rounding up ensures that an item which just fits into a season still fits after
        // recording.
        let each = self.time_per_item();
        ((self.spent_by(1) % each * MILLION + each - 1) / each) as i32
    }
}

impl Maker {
    pub(crate) fn penalty_on(&self, goods: &Goods) -> Material {
        self.craftsman.penalty_on(goods).unwrap_or_else(|| self.penalty_if_unknown(goods))
    }

    /// An unknown trade is taken to be far from all goods but those on its own Workshop page.
    fn penalty_if_unknown(&self, goods: &Goods) -> Material {
        if self.usually_makes(goods) { Material::Usual } else { Material::Foreign }
    }
}

impl Order {
    /// `has_own` says that the first of the makers is the document's own craftsman.
    pub(crate) fn plan(
        &self,
        makers: Vec<Maker>,
        has_own: bool,
        start: Start,
        rulings: &Rulings,
    ) -> Schedule<'_> {
        let trades: Vec<_> = makers.iter().map(|maker| maker.craftsman.known_trade()).collect();
        let mut offers = Vec::new();
        let mut tasks = Vec::new();
        let mut unmade = Vec::new();
        let mut busy = [0; 64];
        for (index, line) in self.lines.iter().enumerate().filter(|(_, line)| line.left() > 0) {
            let mut jobs = self.offers(index, &makers, &trades, rulings);
            let mut left = line.left();
            for job in &mut jobs {
                let number = makers[job.maker_index].number.get();
                let is_known = number > 0 || has_own && job.maker_index == 0;
                if let Some(done) = self.unfinished(line, number).filter(|_| is_known && left > 0) {
                    job.head_start = job.time_per_item() * i64::from(done) / MILLION;
                    job.count = 1;
                    left -= 1;
                    busy[job.maker_index] += job.end();
                }
            }
            unmade.extend(jobs.is_empty().then_some(line));
            tasks.push(Task {
                count: left.into(),
                times: jobs.iter().map(|job| (job.maker_index, job.time_per_item())).collect(),
            });
            offers.extend(jobs);
        }
        let seasons_a_year =
            offers.iter().map(|job| self.seasons_of(&makers[job.maker_index])).max().unwrap_or(1);
        let free_from = offers.iter().filter_map(|job| makers[job.maker_index].free_from.get());
        let earliest = start.calendar.latest(free_from.chain([start.earliest]));
        let start = Start { earliest: earliest.unwrap_or(start.earliest), ..start };
        let (begins, worked) = self.next_working_season(start, seasons_a_year);
        let mut rotas = [Rota::EVERY_SEASON; 64];
        for job in &mut offers {
            job.rota = Rota {
                own_seasons: self.seasons_of(&makers[job.maker_index]).into(),
                order_seasons: seasons_a_year.into(),
                seasons_past: worked.into(),
            };
            rotas[job.maker_index] = job.rota;
        }
        let sharing = share_out(&tasks, &busy, &rotas);

        let mut jobs: Vec<Vec<LineSchedule>> = makers.iter().map(|_| Vec::new()).collect();
        for (mut job, share) in offers.into_iter().zip(sharing.shares.into_iter().flatten()) {
            job.count += share as i32;
            let queue = &mut jobs[job.maker_index];
            match job.count {
                0 => {}
                _ if job.head_start > 0 => queue.insert(0, job),
                _ => queue.push(job),
            }
        }
        for queue in &mut jobs {
            let mut start = 0;
            for job in queue {
                job.start = start;
                start = job.end();
            }
        }
        let finish = jobs.iter().flatten().map(|job| job.span()[1]).max().unwrap_or(0);
        Schedule {
            order: self,
            begins,
            calendar: start.calendar,
            worked,
            makers,
            jobs,
            unmade,
            seasons_a_year,
            finish,
            bound: sharing.bound,
        }
    }

    /// The indexes of the lines that none of these makers can make. Empty while there is no maker.
    pub(crate) fn unmade(&self, makers: &[Maker], rulings: &Rulings) -> Vec<usize> {
        let trades: Vec<_> = makers.iter().map(|maker| maker.craftsman.known_trade()).collect();
        let is_unmade = |&index: &usize| {
            self.lines[index].left() > 0 && self.offers(index, makers, &trades, rulings).is_empty()
        };
        (0..self.lines.len()).filter(|_| !makers.is_empty()).filter(is_unmade).collect()
    }

    /// The date of the next working season, and the seasons worked without a break before it.
    fn next_working_season(&self, start: Start, seasons_a_year: i32) -> (Date, i32) {
        let Start { earliest, calendar, keeps_free_seasons } = start;
        let mut dates = self.dates_worked();
        dates.retain(|&date| calendar.is_before(date, earliest));
        let worked = (self.worked.get() + dates.len() as i32) % seasons_a_year;
        let last = dates.last().filter(|_| worked == 0 && keeps_free_seasons);
        let free_seasons = SEASONS_A_YEAR as i64 - i64::from(seasons_a_year);
        let rested = last.map(|&last| calendar.after(last, 1 + free_seasons));
        (rested.filter(|&date| calendar.is_before(earliest, date)).unwrap_or(earliest), worked)
    }

    /// An empty job for each maker who can make a line.
    fn offers(
        &self,
        index: usize,
        makers: &[Maker],
        trades: &[Option<Trade>],
        rulings: &Rulings,
    ) -> Vec<LineSchedule<'_>> {
        let line = &self.lines[index];
        let wanted = line.goods.makers();
        let offer = |(maker_index, maker): (usize, &Maker)| {
            let penalty = wanted.penalty_for(&maker.craftsman, trades[maker_index]);
            let penalty = penalty.unwrap_or_else(|| maker.penalty_if_unknown(&line.goods));
            let is_willing =
                !maker.craftsman.laborer && (self.other_trades || penalty == Material::Usual);
            let mut goods = is_willing.then(|| maker.job(&line.goods, penalty))?;
            let (outcome, output) = maker.work(&mut goods, line.grade(), rulings);
            let is_able = outcome.grade >= line.grade().max(Grade::Shoddy) && output.items > 0;
            is_able.then_some(LineSchedule {
                line,
                line_index: index,
                maker_index,
                count: 0,
                goods,
                outcome,
                output,
                start: 0,
                rota: Rota::EVERY_SEASON,
                head_start: 0,
            })
        };
        makers.iter().enumerate().filter_map(offer).collect()
    }
}

impl Schedule<'_> {
    /// The working seasons that have begun by this time.
    pub fn seasons_by(time: i64) -> i64 {
        (time + SEASON - 1) / SEASON
    }

    /// The date of a working season, counted from 0. Free seasons follow the work of each year.
    pub fn date(&self, season: i64) -> Date {
        let a_year = i64::from(self.seasons_a_year);
        let with_free_seasons = |working: i64| working / a_year * 4 + working % a_year;
        let worked = i64::from(self.worked);
        let ahead = with_free_seasons(worked + season) - with_free_seasons(worked);
        self.calendar.after(self.begins, ahead)
    }

    /// The date of the season in which this time falls.
    pub fn date_at(&self, time: i64) -> Date {
        self.date((Self::seasons_by(time) - 1).max(0))
    }
}
