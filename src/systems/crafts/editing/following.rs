//! What one edit brings with it elsewhere in the document, whichever control made it.

use std::sync::Arc;

use crate::{
    Document,
    explain::Wording,
    input::{Choice, Int, Refusal},
    systems::crafts::{ledger::Replay, rules::rolls::RollKind},
};

pub(crate) struct Consequences {
    /// Of the document as it now is.
    pub replay: Arc<Replay>,
    /// One that the player would not expect, in words.
    pub news: Option<String>,
}

impl Document {
    /// `before` is the document before the edit, and `replay` is of its ledger.
    pub(crate) fn follow_through(
        &mut self,
        before: &Self,
        replay: &Arc<Replay>,
    ) -> Result<Consequences, Refusal> {
        self.number_newcomers();
        self.carry_names(before, replay);
        self.carry_item_names(before);
        self.follow_arts(before);
        let mut news = self.part_ways(before, replay)?.then(|| {
            let old = before.wondrous.called();
            format!("Another effect makes another item. {old} is set aside, with its points.")
        });
        let turnover = before.turnover(replay);
        let replay = if replay.is_of(&self.ledger, &self.rulings) {
            replay.clone()
        } else {
            Arc::new(self.follow_ledger(replay))
        };
        for effort in [&mut self.goods.effort, &mut self.wondrous.effort] {
            effort.exertion.supposed = effort.exertion.supposition().map(Int::clamped);
        }
        self.trim_trial();
        self.expect_turnover(turnover, &replay);

        let (lock, old_lock) = (&self.rolls.lock.lock, &before.rolls.lock.lock);
        if lock.quality != old_lock.quality && old_lock.damage.get() > 0 {
            self.rolls.another_lock();
            news = Some("That is another lock, so it is whole.".into());
        }
        if self.time_period.design.outgrows_period(&before.time_period.design) {
            self.time_period.design.period_days = None;
            news = Some("This work has a period of its own, so the other one is dropped.".into());
        }
        self.follow_piece_maker(before);
        self.keep_rolls_as_they_fell(before);
        self.keep_control_rolls_as_they_fell(before);
        Ok(Consequences { replay, news })
    }

    fn follow_arts(&mut self, before: &Self) {
        self.wondrous.effect.follow_arts(&before.wondrous.effect);
        if self.ledger.seasons.keys() == before.ledger.seasons.keys() {
            for (now, was) in self.ledger.seasons.iter_mut().zip(before.ledger.seasons.iter()) {
                now.wondrous.effect.follow_arts(&was.wondrous.effect);
            }
        }
    }

    /// The apprentice piece stores its maker's place on the staff, which others' going changes.
    fn follow_piece_maker(&mut self, before: &Self) {
        let piece = &mut self.rolls.apprentice_piece;
        if self.rolls.kind == RollKind::ApprenticePiece && before.rolls.kind != self.rolls.kind {
            piece.give_to_an_apprentice(&self.craftsman, &self.workshop);
        }
        let place = usize::try_from(piece.maker.get() - 1).ok();
        let maker = place.and_then(|place| before.workshop.staff.get(place));
        if let Some(maker) = maker.filter(|_| piece.maker == before.rolls.apprentice_piece.maker) {
            match self.workshop.staff.iter().position(|each| each.number == maker.number) {
                Some(place) => piece.maker = Int::clamped(place as i32 + 1),
                None => {
                    (piece.maker, piece.throw.faces, piece.throw.thrown_with) = Default::default()
                }
            }
        }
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

    fn keep_control_rolls_as_they_fell(&mut self, before: &Self) {
        let (then, work) = (before.verditius.magus.verditius_magic, &mut self.verditius);
        if work.magus.verditius_magic != then && work.seasons == before.verditius.seasons {
            for season in work.seasons.iter_mut().filter(|each| !each.control.get().is_empty()) {
                season.verditius_magic.get_or_insert(then);
            }
        }
    }
}
