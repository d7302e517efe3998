//! Routes to a goal. Each means is measured by running the rules, the cheapest combinations are
//! put together from those measurements, and each is run again in full before it is offered.

use super::{
    Goal, keep_if_unbeaten,
    means::{Cost, Means, Options, Setup},
    target::{Shortfall, Target},
};

const SHOWN: usize = 5;
const EXERTION: u32 = 1;
/// How many unbeaten routes are looked through for ones that differ in kind.
const CONSIDERED: usize = 40;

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

/// Staff, specialty and training, with what is still short after them.
struct Start {
    route: Route,
    short: Shortfall,
}

/// A route, kept in its parts until it is picked: there can be thousands.
struct Candidate<'a> {
    cost: Cost,
    start: &'a Route,
    top_up: &'a Route,
    exertion: Option<Means>,
}

/// Means that simply add up, and the points that they give.
#[derive(Clone, Default)]
struct TopUp {
    points: i32,
    route: Route,
}

fn or_none(list: &[Means]) -> impl Iterator<Item = Option<Means>> {
    [None].into_iter().chain(list.iter().copied().map(Some))
}

impl Setup {
    pub fn after(&self, route: &Route) -> Self {
        let mut changed = self.clone();
        for &means in &route.means {
            changed.apply(means);
        }
        changed
    }

    /// For each number of points up to `most`, the unbeaten ways for means that add up to give it.
    fn top_ups(&self, lists: &[Vec<Means>], target: Target, most: i32) -> Vec<Vec<Route>> {
        let short = self.shortfall(target).unexerted();
        let mut front = vec![TopUp::default()];
        for list in lists {
            let before = front.clone();
            for &means in list {
                let (changed, cost) = self.with(Some(means));
                let gain = short - changed.shortfall(target).unexerted();
                for TopUp { points, route } in
                    before.iter().filter(|it| gain > 0 && it.points < most)
                {
                    let extended = TopUp {
                        points: most.min(points + gain),
                        route: route.and(Some(means), cost),
                    };
                    keep_if_unbeaten(&mut front, extended, |one, other| {
                        one.points >= other.points && one.route.cost.is_within(other.route.cost)
                    });
                }
            }
        }
        let best = front.iter().map(|top_up| top_up.points).max().unwrap_or(0);
        let giving = |needed| {
            let mut routes: Vec<Route> = Vec::new();
            for top_up in front.iter().filter(|top_up| top_up.points >= needed) {
                keep_if_unbeaten(&mut routes, top_up.route.clone(), |one, other| {
                    one.cost.is_within(other.cost)
                });
            }
            routes
        };
        (0..=best).map(giving).collect()
    }

    fn starts(&self, options: &Options, target: Target) -> Vec<Start> {
        let mut starts = Vec::new();
        for staff in or_none(&options.staff) {
            let (staffed, staff_cost) = self.with(staff);
            for specialty in or_none(&options.specialty) {
                let (specialist, specialty_cost) = staffed.with(specialty);
                let route = Route::default().and(staff, staff_cost).and(specialty, specialty_cost);
                for training in or_none(&options.training) {
                    let (trained, cost) = specialist.with(training);
                    let short = trained.shortfall(target);
                    if !short.is_capped {
                        starts.push(Start { route: route.and(training, cost), short });
                        if short.unexerted() <= 0 {
                            break;
                        }
                    }
                }
            }
        }
        starts
    }

    /// Up to `most` unbeaten routes, in rising order of `Cost::weight`.
    pub fn unbeaten_routes(&self, goal: &Goal, target: Target, most: usize) -> Vec<Route> {
        let options = self.options(goal);
        let starts = self.starts(&options, target);
        let most_short = starts.iter().map(|start| start.short.unexerted()).max().unwrap_or(0);
        let top_ups = self.top_ups(&options.separate, target, most_short);
        let exertions: Vec<_> =
            or_none(&options.exertion).map(|means| (means, self.with(means).1)).collect();

        let mut candidates = Vec::new();
        for Start { route: start, short } in &starts {
            let helps = |die| die == 0 || short.with_die(die) < short.with_die(die - 1);
            for (die, &(exertion, risk)) in
                exertions.iter().enumerate().filter(|&(die, _)| helps(die))
            {
                for top_up in top_ups.get(short.with_die(die).max(0) as usize).into_iter().flatten()
                {
                    let cost = start.cost + top_up.cost + risk;
                    candidates.push(Candidate { cost, start, top_up, exertion });
                }
                if short.with_die(die) <= 0 {
                    break;
                }
            }
        }
        let mut routes = Vec::new();
        while routes.len() < most
            && let Some(cheapest) =
                (0..candidates.len()).min_by_key(|&index| candidates[index].cost.weight())
        {
            let Candidate { cost, start, top_up, exertion } = candidates.swap_remove(cheapest);
            let route =
                Route { means: [&start.means, &top_up.means, exertion.as_slice()].concat(), cost };
            if self.after(&route).reaches(target) {
                candidates.retain(|candidate| !cost.is_within(candidate.cost));
                routes.push(route);
            }
        }
        routes
    }

    /// The routes to show. Routes with a new kind of means come first, and only one uses exertion.
    pub fn routes(&self, goal: &Goal, target: Target) -> Vec<Route> {
        let mut varied = Vec::new();
        let mut alike = Vec::new();
        let mut seen = 0;
        for route in self.unbeaten_routes(goal, target, CONSIDERED) {
            let kinds = route.kinds();
            if kinds & seen & EXERTION == 0 {
                if kinds & !seen == 0 {
                    alike.push(route);
                } else {
                    varied.push(route);
                }
                seen |= kinds;
            }
        }
        varied.into_iter().chain(alike).take(SHOWN).collect()
    }
}
