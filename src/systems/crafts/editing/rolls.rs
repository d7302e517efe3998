//! Choosing a roll, and keeping the rolls true to the people and things that they were made for.

use crate::{
    Document,
    dice::Faces,
    explain::Wording,
    input::{Choice, Int},
    systems::{common::quality::Quality, crafts::rules::rolls::RollKind},
};

impl Document {
    pub(crate) fn choose_roll(&mut self, kind: RollKind) {
        if kind == RollKind::ApprenticePiece && kind != self.rolls.kind {
            self.rolls.apprentice_piece.give_to_an_apprentice(&self.craftsman, &self.workshop);
        }
        self.rolls.kind = kind;
    }

    /// A lock of another quality is another lock, so the damage of the old one does not pass to it.
    pub(crate) fn change_lock_quality(&mut self, quality: Quality) -> Option<&'static str> {
        let lock = &mut self.rolls.lock.lock;
        let replaces_damaged_lock = quality != lock.quality && lock.damage.get() > 0;
        lock.quality = quality;
        if !replaces_damaged_lock {
            return None;
        }
        self.rolls.another_lock();
        Some("A different quality means a different lock, so its damage has been cleared.")
    }

    /// The apprentice piece stores its maker's staff position, which changes when others leave.
    pub(super) fn follow_piece_maker(&mut self, before: &Self) {
        let piece = &mut self.rolls.apprentice_piece;
        if piece.maker != before.rolls.apprentice_piece.maker {
            return;
        }
        let index = usize::try_from(piece.maker.get() - 1).ok();
        let Some(maker) = index.and_then(|index| before.workshop.staff.get(index)) else { return };
        match self.workshop.staff.iter().position(|each| each.number == maker.number) {
            Some(index) => piece.maker = Int::clamped(index as i32 + 1),
            None => {
                piece.maker = Int::default();
                piece.throw.faces = Faces::default();
                piece.throw.thrown_with = None;
            }
        }
    }

    /// Editing a roll corrects its result, but editing the craftsman leaves the result alone.
    pub(super) fn keep_rolls_as_they_fell(&mut self, before: &Self) {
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
