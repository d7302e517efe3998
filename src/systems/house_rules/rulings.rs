use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("meeting-is-enough", rulings.meeting_is_enough, [HouseRules],
        "Equaling the difficulty is enough to cast several spells at once",
        "By default the roll must exceed the difficulty, as the source says."),
    ruling!("vis-rounds-down", rulings.vis_rounds_down, [HouseRules],
        "Extracted vis rounds down",
        "By default it rounds up, as in the 5th edition."),
    ruling!("scribes-roll-stress", rulings.scribes_roll_stress, [HouseRules],
        "Scribes roll a stress die",
        "By default they roll a simple die, since the work is calm."),
];
