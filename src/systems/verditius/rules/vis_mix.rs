//! The trade between vis and risk. A risky pawn gives only 1 more than a safe one, and runes save
//! vis but bring a die of their own.

use super::{
    Enchanting,
    lab_total::{MAX_RUNES, RISKY_BONUS, SAFE_BONUS},
};
use crate::{explain::div_up, input::Int, systems::Rulings};

/// The tricks of one season.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Mix {
    pub runes: i32,
    pub safe: i32,
    pub risky: i32,
}

impl Mix {
    pub fn pawns(self) -> i32 {
        self.safe + self.risky
    }
}

impl Enchanting {
    pub(crate) fn mix(&self) -> Mix {
        Mix { runes: self.runes.get(), safe: self.safe_pawns.get(), risky: self.risky_pawns.get() }
    }

    fn with_mix(&self, mix: Mix) -> Self {
        Self {
            runes: Int::clamped(mix.runes),
            safe_pawns: Int::clamped(mix.safe),
            risky_pawns: Int::clamped(mix.risky),
            ..self.clone()
        }
    }

    /// Dice that were thrown for other tricks do not belong to the new ones, so they are cleared.
    pub(crate) fn use_mix(&mut self, mix: Mix, rulings: &Rulings) {
        if self.dice_for(mix, rulings) != self.unreliability_dice(rulings).value() {
            self.unreliability = Default::default();
            self.problem = Default::default();
        }
        *self = self.with_mix(mix);
    }

    pub(crate) fn dice_for(&self, mix: Mix, rulings: &Rulings) -> i32 {
        self.with_mix(mix).unreliability_dice(rulings).value()
    }

    /// The mix with the fewest risky pawns, for each number of pawns that finishes in one season.
    fn mixes_with(&self, runes: i32, rulings: &Rulings) -> impl Iterator<Item = Mix> {
        let shortfall = self.with_mix(Mix { runes, safe: 0, risky: 0 }).shortfall(rulings).max(0);
        (div_up(shortfall, RISKY_BONUS)..=div_up(shortfall, SAFE_BONUS)).map(move |pawns| {
            let risky = (shortfall - SAFE_BONUS * pawns).max(0) / (RISKY_BONUS - SAFE_BONUS);
            Mix { runes, safe: pawns - risky, risky }
        })
    }

    /// The ways to finish in one season that are worth weighing: each takes more pawns than the one
    /// before it, and fewer Unreliability dice.
    pub(crate) fn mixes(&self, rulings: &Rulings) -> Vec<Mix> {
        let is_trained = self.magus.verditius_magic.get() > 0;
        let mut candidates: Vec<_> = (0..=MAX_RUNES)
            .flat_map(|runes| self.mixes_with(runes, rulings))
            .filter(|mix| is_trained || (mix.runes == 0 && mix.risky == 0))
            // A mix that the fields' limits would alter cannot be entered.
            .filter(|&mix| self.with_mix(mix).mix() == mix)
            .map(|mix| (mix, self.dice_for(mix, rulings)))
            .collect();
        let rank =
            |&(mix, dice): &(Mix, i32)| (mix.pawns(), dice, mix.runes.abs_diff(self.runes.get()));
        let mut mixes = Vec::new();
        while let Some((cheapest, dice)) = candidates.iter().copied().min_by_key(rank) {
            candidates.retain(|&(_, other_dice)| other_dice < dice);
            mixes.push(cheapest);
        }
        mixes
    }

    /// The least risky mix within the pawn limit. The slice must come from `Self::mixes`.
    pub(crate) fn best_mix(&self, mixes: &[Mix]) -> Option<Mix> {
        mixes.iter().copied().rfind(|mix| mix.pawns() <= self.pawn_limit())
    }
}
