//! Targets and routes in words.

use super::{
    Goal,
    means::{AdvisedWork, Cost, MOST_TRAINED, Means, Practice, Setup, hired},
    routes::Route,
    target::Target,
};
use crate::{
    dice::Chance,
    explain::words::{capitalized, count, listed},
    systems::{
        common::quality::Grade,
        crafts::rules::{AssistantRank, bonus_cap},
    },
};

/// A route's steps and cost, in words.
pub(crate) struct RouteText {
    pub steps: String,
    pub cost: String,
}

impl Setup {
    pub fn heading(&self, target: Target) -> String {
        let aim = match target {
            Target::Grade(grade) => format!("to reach {grade}"),
            Target::Seasons(seasons) => format!("to finish in {}", count(seasons, "season")),
        };
        let short = match (&self.job, target) {
            (AdvisedWork::Goods(goods), Target::Grade(grade)) => {
                self.shop().points_to(goods, grade)
            }
            (AdvisedWork::Wondrous(item), Target::Seasons(most)) => {
                self.shop().enchant(item).points_to_finish_in(most)
            }
            _ => None,
        };
        let is_service = self.craftsman.laborer && matches!(self.job, AdvisedWork::Goods(_));
        let total = if is_service { "Labor Total" } else { "Workshop Total" };
        match short {
            _ if self.reaches(target) => format!("The {total} is already enough {aim}"),
            Some(short) => format!("You need {short} more on the {total} {aim}"),
            None if self.craftsman.laborer => "This service cannot be any better".into(),
            None => format!("You need a higher Craft score {aim}"),
        }
    }

    /// Why there is no route.
    pub fn obstacle(&self, goal: &Goal, target: Target) -> String {
        let training = self.options(goal).training.last().copied();
        let (trained, _) = self.with(training);
        match target {
            Target::Grade(Grade::Excellent(_)) if self.craftsman.laborer => {
                "A laborer's service is superior at best.".into()
            }
            Target::Grade(Grade::Excellent(bonus)) if trained.shortfall(target).is_capped => {
                let craft = (1..).find(|&craft| bonus_cap(craft) >= bonus).unwrap_or_default();
                format!(
                    "A bonus of +{bonus} needs an effective Craft of {craft}, however high the total is."
                )
            }
            _ => format!(
                "Even all the allowed changes together are not enough (Craft was raised by up to {MOST_TRAINED}). Under Change the goal, allow more changes or aim lower."
            ),
        }
    }

    pub fn explain(&self, route: &Route) -> RouteText {
        let steps: Vec<_> = route.means.iter().map(|&means| self.describe(means)).collect();
        let steps = capitalized(&listed(&steps));
        let Cost { labor_points, seasons, upkeep, risk, .. } = route.cost;
        let chance =
            || -> Chance { self.effort().exertion.bonus_odds().of(&|bonus| bonus as i32 >= risk) };
        let uses = |wanted: fn(&Means) -> bool| route.means.iter().any(wanted);
        let costs = [
            (labor_points > 0).then(|| count(labor_points, "Labor Point")),
            (seasons > 0).then(|| format!("{} of preparation", count(seasons, "season"))),
            (upkeep > 0)
                .then(|| format!("yearly upkeep rises to {} Labor Points", self.shop().upkeep().value() + upkeep)),
            (risk > 0).then(|| {
                format!("{} chance that the roll is high enough and the results chart does not cancel it; brings an Aging roll and a risk of disaster", chance())
            }),
            uses(|means| matches!(means, Means::Hire { .. }))
                .then(|| "work is harder (Craft Levels +1) in a new worker's first season".into()),
            uses(|means| matches!(means, Means::Specialty))
                .then(|| "replaces any other specialty".into()),
            uses(|means| matches!(means, Means::Manual { .. } | Means::Aura { rating: 1.., .. }))
                .then(|| "takes a story to find".into()),
        ];
        let costs: Vec<_> = costs.into_iter().flatten().collect();
        RouteText {
            steps,
            cost: if costs.is_empty() { "costs nothing".into() } else { costs.join(" · ") },
        }
    }

    fn describe(&self, means: Means) -> String {
        match means {
            Means::Regroup { helping: true } => "have all the staff help".into(),
            Means::Regroup { helping: false } => "work alone".into(),
            Means::Hire { rank, count: workers } => {
                let who = match (rank, workers) {
                    (AssistantRank::Journeyman, 2..) => format!("{workers} journeymen"),
                    _ => count(workers, &rank.to_string().to_ascii_lowercase()),
                };
                let now = self.craftsman.leadership.get();
                let (after_hiring, _) = self.with(Some(means));
                let needed = after_hiring.craftsman.leadership.get();
                let hire = format!("hire {who} with Craft {}", hired(rank).craft.get());
                if needed > now {
                    format!(
                        "{hire} (needs Leadership {needed}, which takes {} experience)",
                        Practice::of(now, needed).experience
                    )
                } else {
                    hire
                }
            }
            Means::Train { scores } => {
                let ability = self.craftsman.ability();
                let score = self.craftsman.craft.get() + scores;
                format!(
                    "raise {ability} to {score} ({} experience)",
                    self.training(scores).experience
                )
            }
            Means::Specialty => "specialize in this work".into(),
            Means::Manual { score } if self.craftsman.artes_liberales.get() == 0 => {
                format!("find a craft manual with a score of {score} and learn to read")
            }
            Means::Manual { score } => format!("find a craft manual with a score of {score}"),
            Means::Improve { improvement, steps } => {
                format!("raise {improvement} to +{}", improvement.score(&self.workshop) + steps)
            }
            Means::Aura { rating: 0, .. } => "move out of the aura".into(),
            Means::Aura { realm, rating } => format!("move to a level {rating} {realm} aura"),
            Means::Exert { die } => {
                format!(
                    "exert yourself and roll {die}{} on the simple die",
                    if die < 10 { " or more" } else { "" }
                )
            }
        }
    }
}
