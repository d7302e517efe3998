use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("verditius-subtracted-last", rulings.verditius_subtracted_last, [Verditius],
        "Subtract Verditius Magic after the level is doubled or tripled",
        "By default the score is subtracted from the level first, as the text's formula has it."),
    ruling!("rune-dice", rulings.rune_dice, [Verditius],
        "Unreliability dice for runes",
        "The text does not say. By default runes count as one trick, so they add one die."),
    ruling!("half-vis-rounds-up", rulings.half_vis_rounds_up, [Verditius],
        "Crafty Enchantment rounds half the vis up",
        "By default it rounds down, since the text would otherwise need no minimum of 1 pawn."),
];
