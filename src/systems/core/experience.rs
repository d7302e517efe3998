use crate::explain::div_up;

pub(crate) const EXPOSURE: i32 = 2;
/// What a season of Practice gives, unless the storyguide says more.
pub(crate) const PRACTICE: i32 = 4;
/// The least that an Adventure gives, and the most that it gives to one Ability.
pub(crate) const ADVENTURE: i32 = 5;

pub(crate) fn training(trainer_score: i32) -> i32 {
    trainer_score + 3
}

pub(crate) fn advancement(source_quality: i32, affinity: bool) -> i32 {
    if affinity { div_up(source_quality * 3, 2) } else { source_quality }
}

/// The experience that an Ability score takes in all. Reputations and Decrepitude use it too.
pub(crate) fn for_score(score: i32) -> i32 {
    5 * score * (score + 1) / 2
}

pub(crate) fn score(experience: i32) -> i32 {
    (1..).take_while(|&score| for_score(score) <= experience).count() as i32
}
