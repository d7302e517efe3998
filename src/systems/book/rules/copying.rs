//! Copying a book.

use super::{BookKind, Figures, seasons_for};
use crate::{
    explain::{Step, Total},
    input::choice,
    systems::laboratory::rules::cite::LABORATORY,
};

const SOURCE: &str = "Core rules, Copying Books";

choice! {
    pub enum Speed {
        Careful("careful", "Carefully"),
        Quick("quick", "Quickly"),
    }
}

impl Figures {
    /// What a copyist does in a season: a summa's points, tractatus, or levels of Laboratory Texts.
    /// `from_laboratory` is what a Specialization in Texts adds to the score.
    pub fn copied_a_season(self, scribe: i32, from_laboratory: i32, speed: Speed) -> Total {
        let mut copied = Total::written("Copied in a season");
        if self.kind == BookKind::Tractatus {
            copied.add(1, "One tractatus").cite(SOURCE);
        } else {
            copied.add(scribe, "Profession: Scribe");
            copied
                .add_unless_zero(from_laboratory, "Specialization in Texts")
                .why("1 for every full 3")
                .cite(LABORATORY);
        }
        match self.kind {
            BookKind::Summa => _ = copied.add(6, "Base points").cite(SOURCE),
            BookKind::LabText => {
                _ = copied.apply(Step::Times(60), &"Levels for each point").cite(SOURCE)
            }
            BookKind::Tractatus => {}
        }
        if speed == Speed::Quick && self.kind != BookKind::LabText {
            copied.apply(Step::Times(3), &"Copying quickly").cite(SOURCE);
        }
        copied
    }

    /// `None` means never.
    pub fn copy_seasons(self, copied_a_season: i32) -> Option<i32> {
        let needed = match self.kind {
            BookKind::Summa => self.summa_points(),
            BookKind::Tractatus => 1,
            BookKind::LabText => self.level,
        };
        seasons_for(needed, copied_a_season, copied_a_season)
    }

    pub fn copy_quality(self, speed: Speed) -> Total {
        let mut quality = Total::written("The copy's Quality");
        quality.add(self.quality, "The original");
        quality.add_if(speed == Speed::Quick, -1, "Copying quickly").cite(SOURCE);
        quality
    }
}
