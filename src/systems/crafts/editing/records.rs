//! Keeps a document's records true through edits: its seasons, and the rolls that have been thrown.

use crate::{
    Document,
    explain::Wording,
    input::{Choice, Int, Refusal},
    systems::crafts::rules::rolls::RollKind,
};

impl Document {
    /// Returns any news of it.
    pub(crate) fn keep_books(&mut self, before: &Self) -> Result<Option<String>, Refusal> {
        let mut replay = before.replay();
        self.carry_names(before, &replay);
        let news = self.part_ways(before, &replay)?.then(|| {
            let old = before.wondrous.called();
            format!("Another effect makes another item. {old} is set aside, with its points.")
        });
        let turnover = before.turnover(&replay);
        if !replay.is_of(&self.ledger, &self.rulings) {
            replay = self.follow_ledger(&replay);
            self.end_season_trial();
            self.trim_trial();
            self.follow_piece_maker(before);
        }
        self.expect_turnover(turnover, &replay);
        self.keep_rolls_as_they_fell(before);
        Ok(news)
    }

    /// A change to the roll itself corrects it. A change to the craftsman leaves it as it fell.
    fn keep_rolls_as_they_fell(&mut self, before: &Self) {
        let corrected = self.rolls.kind == before.rolls.kind
            && self.rolls != before.rolls
            && self.workshop.staff == before.workshop.staff;
        for &kind in RollKind::ALL {
            let throw = self.rolls.throw_of(kind);
            let modifier = |document: &Self| {
                let trial = document.rolls.trial_of(kind, document.shop(Wording::Skipped));
                trial.map(|trial| Int::clamped(trial.modifier.value()))
            };
            self.rolls.throw_of_mut(kind).thrown_with = match throw.thrown_with {
                _ if throw.faces.get().is_empty() || !kind.reads_craftsman() => None,
                _ if corrected && kind == self.rolls.kind => None,
                None => modifier(before).filter(|&then| Some(then) != modifier(self)),
                then => then,
            };
        }
    }
}
