use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("meeting-is-enough", rulings.meeting_is_enough, [HouseRules],
        "Meeting the difficulty casts several spells",
        "By default it must be exceeded, which is the text's word."),
    ruling!("vis-rounds-down", rulings.vis_rounds_down, [HouseRules],
        "Extracted vis rounds down",
        "By default up, as the 5th edition rounds it."),
    ruling!("scribes-roll-stress", rulings.scribes_roll_stress, [HouseRules],
        "Scribes roll a stress die",
        "By default a simple die, since the work is calm."),
];
