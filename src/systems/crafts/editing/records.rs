//! Keeps a document's records true through edits: its seasons, and the rolls that have been thrown.

use crate::{
    Document,
    explain::Wording,
    input::{Choice, Int, Refusal},
    systems::crafts::rules::rolls::RollKind,
};

/// The work that takes the ledger's rules and the rolls'. It is handed to those who need it, so
/// that a document without records can be opened and edited before that code is downloaded.
#[derive(Clone, Copy)]
pub(crate) struct Bookkeeper {
    pub(super) identify_items: fn(&mut Document),
    follow: fn(&mut Document, &Document) -> Result<Option<String>, Refusal>,
}

pub(crate) const BOOKKEEPER: Bookkeeper =
    Bookkeeper { identify_items: Document::identify_items, follow: Document::keep_books };

impl Document {
    pub(crate) fn has_records(&self) -> bool {
        let is_thrown = |&kind| !self.rolls.throw_of(kind).faces.get().is_empty();
        !self.ledger.seasons.is_empty() || RollKind::ALL.iter().any(is_thrown)
    }

    pub(crate) fn follow_records(
        &mut self,
        before: &Self,
        bookkeeper: Option<Bookkeeper>,
    ) -> Result<Option<String>, Refusal> {
        match bookkeeper {
            Some(bookkeeper) => (bookkeeper.follow)(self, before),
            None if self.has_records() || before.has_records() => {
                Err(Refusal("The ledger's rules have not loaded yet.".into()))
            }
            None => Ok(None),
        }
    }

    fn keep_books(&mut self, before: &Self) -> Result<Option<String>, Refusal> {
        let mut replay = before.replay();
        self.carry_names(before, &replay);
        let news = self.part_ways(before, &replay)?.then(|| {
            let old = before.wondrous.called();
            format!("Another effect makes another item. {old} is set aside, with its points.")
        });
        let turnover = before.turnover(&replay);
        if !replay.is_of(&self.ledger, &self.rulings) {
            replay = self.follow_ledger(&replay);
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
