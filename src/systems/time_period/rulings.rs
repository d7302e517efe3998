use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("song-bonuses-add", rulings.song_bonuses_add, [TimePeriod],
        "A song's words and tune add their bonuses",
        "By default only the lower bonus counts, since the words and the tune must each meet the song's whole difficulty."),
];
