use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("verditius-subtracted-last", rulings.verditius_subtracted_last, [Verditius],
        "Verditius Magic comes off after multiplying",
        "By default it comes off the level first, as the text's brackets have it."),
    ruling!("rune-dice", rulings.rune_dice, [Verditius],
        "Runes bring",
        "The rune rules are lost; by default they are one method, so one Unreliability die."),
    ruling!("half-vis-rounds-up", rulings.half_vis_rounds_up, [Verditius],
        "Half the vis rounds up",
        "By default down, or the text's minimum of 1 would be pointless."),
];
