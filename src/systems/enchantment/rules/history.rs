//! The seasons that have been spent on an item. The item's progress is read from them, and nothing
//! that a magus learns later changes them.

use super::{
    EffectNumber, Enchantment, Instilled, ItemKind, JobKind, Power, Progress, Stint, plan::LabWork,
};
use crate::{
    input::{Int, List, record},
    systems::core::{SavedDate, Vis},
};

record! {
    /// A magus's recorded season, as the item sees it.
    pub struct PastSeason {
        pub date: SavedDate,
        pub vis: List<Vis, 100>,
        pub progress: Progress,
    }
}

impl LabWork {
    pub fn kind(&self) -> JobKind {
        match self {
            Self::Crafting => JobKind::Crafting,
            Self::Opening => JobKind::Opening,
            Self::Attuning => JobKind::Attuning,
            Self::FurtherOpening(_) => JobKind::FurtherOpening,
            Self::Effects(_) => JobKind::Effects,
            Self::Quality => JobKind::Quality,
        }
    }
}

impl Power {
    fn apply_season(&mut self, instilled: &Instilled, makes_copies: bool) {
        if instilled.abandoned {
            self.worked.retain(|stint| stint.items.get() > 0);
            return;
        }
        let points = instilled.points;
        let items = if points.get() > 0 { instilled.items } else { Int::default() };
        _ = self.worked.push(Stint { points, items, ..Stint::default() });
        self.finished = match self.items_made() {
            made @ 1.. if makes_copies => made >= self.copies.get(),
            _ => self.points() >= instilled.level.get().max(1),
        };
        self.charges = if self.finished { instilled.charges } else { Int::default() };
    }
}

impl Enchantment {
    /// The number of each effect, with a new number for any that has none yet.
    pub(crate) fn effect_numbers(&self) -> Vec<EffectNumber> {
        let recorded = self.seasons.iter().flat_map(|season| season.progress.effects.iter());
        let numbers = recorded.map(|it| it.effect).chain(self.effects.iter().map(|it| it.number));
        let mut last = numbers.max().map_or(0, Int::get);
        let number = |power: &Power| match power.number.get() {
            0 => {
                last += 1;
                Int::clamped(last)
            }
            _ => power.number,
        };
        self.effects.iter().map(number).collect()
    }

    pub(crate) fn number_effects(&mut self) {
        let numbers = self.effect_numbers();
        for (power, number) in self.effects.iter_mut().zip(numbers) {
            power.number = number;
        }
    }

    /// Leaves only the design. An effect that came with the item stays finished.
    pub(crate) fn clear_progress(&mut self) {
        self.device.seasons_prepared = Int::default();
        self.device.preparation = List::default();
        self.device.openings = List::default();
        self.quality_made = None;
        for power in self.effects.iter_mut().filter(|power| !power.worked.is_empty()) {
            power.worked = List::default();
            power.finished = false;
            power.charges = Int::default();
        }
    }

    /// Stores these seasons, and reads the item's progress from them.
    pub(crate) fn follow(&mut self, seasons: List<PastSeason, 2000>) {
        self.clear_progress();
        let makes_copies = self.device.kind == ItemKind::Lesser && self.device.reforged.get() <= 0;
        for PastSeason { progress, .. } in seasons.iter() {
            match progress.job {
                JobKind::Effects if progress.is_lost_to_absence() => {}
                JobKind::Effects => {
                    for power in self.effects.iter_mut() {
                        if let Some(instilled) = progress.on_effect(power.number) {
                            power.apply_season(instilled, makes_copies);
                        }
                    }
                }
                JobKind::FurtherOpening => _ = self.device.openings.push(progress.amount),
                JobKind::Quality => self.quality_made = Some(Int::clamped(progress.amount.get())),
                job => _ = self.device.preparation.push(job),
            }
        }
        self.device.seasons_prepared = Int::clamped(self.device.preparation.len() as i32);
        self.seasons = seasons;
    }
}
