/// What a season of Practice gives, unless the storyguide says more.
pub(crate) const PRACTICE: i32 = 4;

/// The experience that an Ability score takes in all. Reputations and Decrepitude use it too.
pub(crate) fn for_score(score: i32) -> i32 {
    5 * score * (score + 1) / 2
}

pub(crate) fn score(experience: i32) -> i32 {
    (1..).take_while(|&score| for_score(score) <= experience).count() as i32
}
