//! When the next purchase or score arrives, if each year goes like the last.

use super::{Books, Replay, SEASONS_A_YEAR};
use crate::{
    explain::Wording,
    input::Choice,
    systems::{
        core::experience,
        crafts::rules::{Improvement, Wealth},
    },
};

pub(crate) struct Milestone {
    pub what: String,
    /// What is still to be gathered.
    pub short: String,
    /// The seasons from today until the milestone. `None` is never.
    pub seasons: Option<usize>,
}

/// Plays one more year by the rules, and extends each figure at that year's pace.
pub(crate) fn milestones(replay: &Replay) -> Vec<Milestone> {
    let seasons = &replay.ledger().seasons;
    let today = &replay.today;
    let last_year = &seasons[seasons.len().saturating_sub(SEASONS_A_YEAR)..];
    let mut books = today.clone();
    let mut ahead = Vec::new();
    for (offset, season) in last_year.iter().cycle().take(SEASONS_A_YEAR).enumerate() {
        replay.play(&mut books, seasons.len() + offset, &season.again(), Wording::Skipped);
        ahead.push(books.clone());
    }

    let mut milestones = Vec::new();
    let mut aim = |what, unit, target: i32, measure: &dyn Fn(&Books) -> i32| {
        let now = measure(today);
        let gains: Vec<_> = ahead.iter().map(|books| measure(books) - now).collect();
        let short = format!("Has {now} {unit}; needs {target}");
        milestones.push(Milestone { what, short, seasons: seasons_to_gain(target - now, &gains) });
    };
    let points = |books: &Books| books.labor_points.value();
    let business = &today.business;
    for &improvement in Improvement::ALL {
        if let Some(price) = today.price_of(improvement) {
            let next = improvement.score(&business.workshop) + 1;
            aim(format!("{improvement} +{next}"), "Labor Points", price, &points);
        }
    }
    let (means, cost) = business.craftsman.wealth.next();
    let rise = if means == Wealth::Poor {
        "Rising to the next class".into()
    } else {
        format!("Becoming {means}")
    };
    aim(rise, "Labor Points", cost, &points);
    for worker in business.workers() {
        let next = experience::score(today.craft_experience(worker)) + 1;
        let what = format!("{}: {} {next}", business.name_of(worker), business.craftsman.ability());
        aim(what, "experience", experience::for_score(next), &|books| {
            books.craft_experience(worker)
        });
    }
    milestones
}

/// `gains` are the running gains after each season of a year, which then repeats.
fn seasons_to_gain(needed: i32, gains: &[i32]) -> Option<usize> {
    if needed <= 0 {
        return Some(0);
    }
    let yearly = *gains.last()?;
    let arrival = |(season, &gain): (usize, &i32)| {
        let years = match needed - gain {
            ..=0 => 0,
            short if yearly > 0 => crate::explain::div_up(short, yearly) as usize,
            _ => return None,
        };
        Some(years * gains.len() + season + 1)
    };
    gains.iter().enumerate().filter_map(arrival).min()
}
