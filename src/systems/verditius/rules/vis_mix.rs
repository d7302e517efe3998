//! The trade between vis and risk: a risky pawn gives only 1 more than a safe one.

use super::{
    Enchanting,
    lab_total::{RISKY_BONUS, SAFE_BONUS},
};
use crate::{explain::div_up, input::Int, systems::Rulings};

#[derive(Clone, Copy)]
pub(crate) struct Mix {
    pub safe: i32,
    pub risky: i32,
}

impl Enchanting {
    pub(crate) fn with_mix(&self, Mix { safe, risky }: Mix) -> Self {
        Self { safe_pawns: Int::clamped(safe), risky_pawns: Int::clamped(risky), ..self.clone() }
    }

    /// For each number of pawns that can reach the total needed, the fewest risky ones. The last
    /// has no risky pawns at all.
    pub(crate) fn mixes(&self, rulings: &Rulings) -> Vec<Mix> {
        let short = self.with_mix(Mix { safe: 0, risky: 0 }).shortfall(rulings).max(0);
        let mix = |pawns: i32| {
            let risky = (short - SAFE_BONUS * pawns).max(0) / (RISKY_BONUS - SAFE_BONUS);
            Mix { safe: pawns - risky, risky }
        };
        let fits_the_form = |mix: &Mix| {
            let trial = self.with_mix(*mix);
            (trial.safe_pawns.get(), trial.risky_pawns.get()) == (mix.safe, mix.risky)
        };
        (div_up(short, RISKY_BONUS)..=div_up(short, SAFE_BONUS))
            .map(mix)
            .filter(fits_the_form)
            .collect()
    }

    /// The one with the least risk that his pawns allow.
    pub(crate) fn best_mix(&self, rulings: &Rulings) -> Option<Mix> {
        let allowed = |mix: &Mix| mix.risky == 0 || self.magus.verditius_magic.get() > 0;
        self.mixes(rulings)
            .into_iter()
            .filter(allowed)
            .rfind(|mix| mix.safe + mix.risky <= self.pawn_limit())
    }
}
