//! What is derived from the rest of a document, and is put right after every edit. Nothing here
//! depends on which edit it was: an edit that does more than set a value has its own command.

use crate::{Document, input::Int};

impl Document {
    /// `before` is the document before the edit.
    pub(crate) fn follow_through(&mut self, before: &Self) {
        self.number_newcomers();
        self.free_helpers_without_a_lead();
        self.drop_replaced_suppositions();
        self.trim_trial();
        self.keep_books(before);
    }

    /// Updates what follows from the ledger and the staff, by comparing them with `before`.
    fn keep_books(&mut self, before: &Self) {
        let mut replay = before.replay();
        let turnover = before.turnover(&replay);
        if !replay.is_of(&self.ledger, &self.rulings) {
            self.keep_recorded_figures(&replay);
            replay = self.follow_ledger(&replay);
            self.end_season_trial();
            self.trim_trial();
        }
        self.expect_turnover(turnover, &replay);
        self.follow_piece_maker(before);
        self.keep_rolls_as_they_fell(before);
    }

    fn free_helpers_without_a_lead(&mut self) {
        for index in 0..self.workshop.staff.len() {
            if self.workshop.lead_of(index).is_none() {
                self.workshop.staff[index].helps = Int::default();
            }
        }
    }

    /// A supposed exertion die counts only until the real one is thrown.
    fn drop_replaced_suppositions(&mut self) {
        for effort in [&mut self.goods.effort, &mut self.wondrous.effort] {
            effort.exertion.supposed = effort.exertion.supposition().map(Int::clamped);
        }
    }
}
