use crate::{
    dice::{Chance, Odds},
    input::Choice,
    systems::{
        core::Aging,
        crafts::rules::{Exertion, exertion::ExertionResult, wondrous::Project},
    },
};

/// What one exertion risks.
pub(crate) struct Risks {
    pub disaster: Chance,
    pub aging: Chance,
}

impl Risks {
    pub fn of(exertion: &Exertion, aging: &Aging) -> Self {
        Self {
            disaster: exertion
                .result_roll()
                .odds()
                .of(&|result| result == ExertionResult::Disaster.index()),
            aging: aging.roll().odds().of(&|row| aging.points_from(row) > 0),
        }
    }
}

/// Exerting never slows the work, so the best plan uses every exertion that it may.
pub(crate) fn finish_within(
    project: &Project,
    bonus: &Odds,
    seasons: i32,
    exertions: i32,
) -> Chance {
    let usual = project.points_at(project.usual_total);
    let gain =
        |bonus: usize| (project.points_at(project.usual_total + bonus as i32) - usual) as usize;
    let gained = (0..exertions.min(seasons))
        .fold(Odds::certain(0), |gained, _| gained.with(bonus, &|sum, bonus| sum + gain(bonus)));
    gained.of(&|gained| gained as i32 + seasons * usual >= project.remaining())
}
