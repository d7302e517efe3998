use crate::explain::div_up;

pub(crate) const EXPOSURE: i32 = 2;
/// What a season of Practice gives, unless the storyguide says more.
pub(crate) const PRACTICE: i32 = 4;
/// The least that an Adventure gives, and the most that it gives to one Ability.
pub(crate) const ADVENTURE: i32 = 5;

pub(crate) fn training(trainer_score: i32) -> i32 {
    trainer_score + 3
}

/// The most experience that a pupil can gain without passing the trainer, or why there is none.
pub(crate) fn training_limit(trainer_score: i32, known: i32) -> Result<i32, &'static str> {
    match for_score(trainer_score) - known {
        _ if trainer_score < 2 => Err("a trainer needs a score of at least 2"),
        ..=0 => Err("a trainer needs a higher score than the pupil"),
        limit => Ok(limit),
    }
}

/// What an Adventure gives to a first Ability and to a second.
pub(crate) fn adventure(source_quality: i32) -> [i32; 2] {
    [source_quality.min(ADVENTURE), (source_quality - ADVENTURE).clamp(0, ADVENTURE)]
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
