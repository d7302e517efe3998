use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("song-bonuses-add", rulings.song_bonuses_add, [TimePeriod],
        "A song's words and tune add their bonuses",
        "By default the lower counts, since each half must meet the song's whole difficulty."),
];
