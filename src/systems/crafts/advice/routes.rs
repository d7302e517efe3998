//! How do I get there? Each means is measured by running the rules, the cheapest combinations are
//! put together from those measurements, and each is run again in full before it is offered.

use super::{
    Goal, keep_if_unbeaten,
    means::{Cost, Job, MOST_TRAINED, Means, Setup},
};
use crate::{
    dice::Chance,
    explain::words::{capitalized, count, listed},
    systems::crafts::rules::quality::Grade,
};

const SHOWN: usize = 5;
const EXERTION: u32 = 1;
/// How many unbeaten routes are looked through for ones that differ in kind.
const CONSIDERED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Grade(Grade),
    Seasons(i32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Route {
    pub means: Vec<Means>,
    pub cost: Cost,
}

impl Route {
    fn and(&self, means: Option<Means>, cost: Cost) -> Self {
        Self { means: self.means.iter().copied().chain(means).collect(), cost: self.cost + cost }
    }

    /// A bit for each kind of means that it uses.
    fn kinds(&self) -> u32 {
        let bit = |means: &Means| match *means {
            Means::Exert { .. } => EXERTION,
            Means::Regroup { .. } => 2,
            Means::Hire { .. } => 4,
            Means::Train { .. } => 8,
            Means::Specialty => 16,
            Means::Manual { .. } => 32,
            Means::Aura { .. } => 64,
            Means::Improve { .. } => 128,
        };
        self.means.iter().map(bit).fold(0, |kinds, bit| kinds | bit)
    }
}

/// Points short of the target with each exertion die, 0 being none; negative is to spare.
type Shortfalls = [i32; 11];

impl Setup {
    pub fn target(&self, goal: &Goal) -> Target {
        match &self.job {
            Job::Goods(goods) => Target::Grade(match goal.quality {
                Some(quality) => Grade::of(quality, goal.bonus.get()),
                None => self.shop().next_grade(goods),
            }),
            Job::Wondrous(item) => {
                let sooner = self
                    .shop()
                    .enchant(item)
                    .seasons()
                    .map_or(4, |seasons| (seasons - 1).clamp(1, 4));
                Target::Seasons(goal.seasons.map_or(sooner, |seasons| seasons.get()))
            }
        }
    }

    pub fn reaches(&self, target: Target) -> bool {
        match (&self.job, target) {
            (Job::Goods(goods), Target::Grade(grade)) => self.shop().make(goods).best >= grade,
            (Job::Wondrous(item), Target::Seasons(most)) => {
                self.shop().enchant(item).seasons().is_some_and(|seasons| seasons <= most)
            }
            _ => false,
        }
    }

    /// Also whether the Craft score is too low for the bonus, whatever the total.
    fn shortfalls(&self, target: Target) -> (Shortfalls, bool) {
        match (&self.job, target) {
            (Job::Goods(goods), Target::Grade(grade)) => {
                let outcome = self.shop().aim_for(goods, grade);
                let short = grade.craft_level(outcome.basic_level.value(), &self.rulings)
                    - outcome.total.value();
                let capped =
                    matches!(grade, Grade::Excellent(bonus) if bonus > outcome.bonus_cap());
                (std::array::from_fn(|die| short - die as i32), capped)
            }
            (Job::Wondrous(item), Target::Seasons(seasons)) => {
                let project = self.shop().enchant(item);
                let rolled = project.total.value() - project.usual_total;
                let short = |die: usize| {
                    let bonus = rolled + die as i32;
                    let in_time = |total: i32| {
                        project
                            .seasons_at(total + bonus, total)
                            .is_some_and(|taken| taken <= seasons)
                    };
                    let unaided = project.total_needed(seasons);
                    unaided
                        - (1..=bonus).take_while(|less| in_time(unaided - less)).count() as i32
                        - project.usual_total
                };
                (std::array::from_fn(short), false)
            }
            _ => ([0; 11], true),
        }
    }

    fn with(&self, means: Option<Means>) -> (Self, Cost) {
        let mut changed = self.clone();
        let cost = means.map(|means| changed.apply(means)).unwrap_or_default();
        (changed, cost)
    }

    pub fn after(&self, route: &Route) -> Self {
        let mut changed = self.clone();
        route.means.iter().for_each(|&means| _ = changed.apply(means));
        changed
    }

    /// For each number of points up to `most`, the unbeaten ways for means that add up to give it.
    fn top_ups(&self, lists: &[Vec<Means>], target: Target, most: i32) -> Vec<Vec<Route>> {
        let short = self.shortfalls(target).0[0];
        let mut front = vec![(0, Route::default())];
        for list in lists {
            let before = front.clone();
            for &means in list {
                let (changed, cost) = self.with(Some(means));
                let gain = short - changed.shortfalls(target).0[0];
                for (points, route) in
                    before.iter().filter(|(points, _)| gain > 0 && *points < most)
                {
                    let extended = (most.min(points + gain), route.and(Some(means), cost));
                    keep_if_unbeaten(&mut front, extended, |one, other| {
                        one.0 >= other.0 && one.1.cost.is_within(other.1.cost)
                    });
                }
            }
        }
        let best = front.iter().map(|(points, _)| *points).max().unwrap_or(0);
        let giving = |needed| {
            let mut routes: Vec<Route> = Vec::new();
            for (_, route) in front.iter().filter(|(points, _)| *points >= needed) {
                keep_if_unbeaten(&mut routes, route.clone(), |one, other| {
                    one.cost.is_within(other.cost)
                });
            }
            routes
        };
        (0..=best).map(giving).collect()
    }

    /// The lightest unbeaten routes, at most `most` of them, lightest first.
    pub fn unbeaten_routes(&self, goal: &Goal, target: Target, most: usize) -> Vec<Route> {
        let options = self.options(goal);
        let or_none = |list: &[Means]| {
            [None].into_iter().chain(list.iter().copied().map(Some)).collect::<Vec<_>>()
        };
        let mut starts: Vec<(Route, Shortfalls)> = Vec::new();
        for staff in or_none(&options.staff) {
            let (staffed, staff_cost) = self.with(staff);
            for specialty in or_none(&options.specialty) {
                let (specialist, specialty_cost) = staffed.with(specialty);
                let route = Route::default().and(staff, staff_cost).and(specialty, specialty_cost);
                for training in or_none(&options.training) {
                    let (trained, cost) = specialist.with(training);
                    let (short, capped) = trained.shortfalls(target);
                    if !capped {
                        starts.push((route.and(training, cost), short));
                        if short[0] <= 0 {
                            break;
                        }
                    }
                }
            }
        }
        let top_ups = self.top_ups(
            &options.separate,
            target,
            starts.iter().map(|start| start.1[0]).max().unwrap_or(0),
        );

        // Kept as references until one is picked: there can be thousands.
        let mut candidates: Vec<(Cost, &Route, &Route, Option<Means>)> = Vec::new();
        let exertions: Vec<_> = or_none(&options.exertion)
            .into_iter()
            .map(|means| (means, self.with(means).1))
            .collect();
        for (start, short) in &starts {
            for (die, &(exertion, risk)) in exertions
                .iter()
                .enumerate()
                .filter(|&(die, _)| die == 0 || short[die] < short[die - 1])
            {
                let ways = top_ups.get(short[die].max(0) as usize).into_iter().flatten();
                candidates.extend(
                    ways.map(|top_up| (start.cost + top_up.cost + risk, start, top_up, exertion)),
                );
                if short[die] <= 0 {
                    break;
                }
            }
        }
        let mut routes = Vec::new();
        while routes.len() < most
            && let Some(lightest) =
                (0..candidates.len()).min_by_key(|&index| candidates[index].0.weight())
        {
            let (cost, start, top_up, exertion) = candidates.swap_remove(lightest);
            let route =
                Route { means: [&start.means, &top_up.means, exertion.as_slice()].concat(), cost };
            if self.after(&route).reaches(target) {
                candidates.retain(|candidate| !cost.is_within(candidate.0));
                routes.push(route);
            }
        }
        routes
    }

    /// The few to show: first those that bring in a new kind of means, and only one gamble.
    pub fn routes(&self, goal: &Goal, target: Target) -> Vec<Route> {
        let (mut varied, mut alike, mut seen) = (Vec::new(), Vec::new(), 0);
        for route in self.unbeaten_routes(goal, target, CONSIDERED) {
            let kinds = route.kinds();
            if kinds & seen & EXERTION == 0 {
                if kinds & !seen == 0 { &mut alike } else { &mut varied }.push(route);
                seen |= kinds;
            }
        }
        varied.into_iter().chain(alike).take(SHOWN).collect()
    }

    pub fn heading(&self, target: Target) -> String {
        let aim = match target {
            Target::Grade(grade) => format!("for {grade}"),
            Target::Seasons(seasons) => format!("to finish in {}", count(seasons, "season")),
        };
        let short = match (&self.job, target) {
            (Job::Goods(goods), Target::Grade(grade)) => self.shop().points_to(goods, grade),
            (Job::Wondrous(item), Target::Seasons(most)) => {
                self.shop().enchant(item).points_to_finish_in(most)
            }
            _ => None,
        };
        match short {
            _ if self.reaches(target) => format!("Already enough {aim}"),
            Some(short) => format!("{short} more {aim}"),
            None if self.craftsman.laborer => "No better service".into(),
            None => format!("A higher Craft {aim}"),
        }
    }

    /// Why there is no route.
    pub fn obstacle(&self, goal: &Goal, target: Target) -> String {
        let training = self.options(goal).training.last().copied();
        match target {
            Target::Grade(Grade::Excellent(_)) if self.craftsman.laborer => {
                "A laborer's service is superior at best.".into()
            }
            Target::Grade(Grade::Excellent(bonus))
                if self.with(training).0.shortfalls(target).1 =>
            {
                format!(
                    "A bonus of +{bonus} takes an effective Craft of {}, whatever the total.",
                    3 * bonus - 2
                )
            }
            _ => format!(
                "The means allowed fall short even all together (training is tried up to {MOST_TRAINED} points). Allow more, or aim lower."
            ),
        }
    }

    /// What to do, and what it costs.
    pub fn explain(&self, route: &Route) -> (String, String) {
        let steps: Vec<_> = route.means.iter().map(|&means| self.describe(means)).collect();
        let steps = capitalized(&listed(&steps));
        let Cost { labor_points, seasons, upkeep, risk, .. } = route.cost;
        let chance =
            || -> Chance { self.effort().exertion.bonus_odds().of(&|bonus| bonus as i32 >= risk) };
        let uses = |wanted: fn(&Means) -> bool| route.means.iter().any(wanted);
        let costs = [
            (labor_points > 0).then(|| count(labor_points, "Labor Point")),
            (seasons > 0).then(|| format!("{} first", count(seasons, "season"))),
            (upkeep > 0)
                .then(|| format!("upkeep rises to {}", self.shop().upkeep().value() + upkeep)),
            (risk > 0).then(|| {
                format!("{} to reach it, with an Aging roll and a risk of disaster", chance())
            }),
            uses(|means| matches!(means, Means::Hire { .. }))
                .then(|| "Craft Levels +1 in a newcomer's first season".into()),
            uses(|means| matches!(means, Means::Specialty))
                .then(|| "replaces any other specialty".into()),
            uses(|means| matches!(means, Means::Manual { .. } | Means::Aura { rating: 1.., .. }))
                .then(|| "takes a story to find".into()),
        ];
        let costs: Vec<_> = costs.into_iter().flatten().collect();
        (steps, if costs.is_empty() { "costs nothing".into() } else { costs.join(" · ") })
    }
}
