use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("verditius-subtracted-last", rulings.verditius_subtracted_last, [Verditius],
        "Subtract Verditius Magic after the level is doubled or tripled",
        "By default the score is subtracted from the level first, as in the source's formula."),
    ruling!("rune-dice", rulings.rune_dice, [Verditius],
        "Unreliability dice for runes",
        "The source does not say how risky runes are. By default they add one Unreliability die, whether the magus uses one rune or two."),
    ruling!("half-vis-rounds-up", rulings.half_vis_rounds_up, [Verditius],
        "Crafty Enchantment rounds half the vis up",
        "By default it rounds down, since the source sets a minimum of 1 pawn, which only rounding down would need."),
];
