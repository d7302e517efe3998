//! What one edit brings with it elsewhere in the document, whichever control made it.

use crate::{Document, input::Int, systems::crafts::rules::rolls::RollKind};

pub(crate) fn workshop(document: &mut Document, before: &Document) -> Option<&'static str> {
    document.number_newcomers();
    for place in 0..document.workshop.staff.len() {
        if document.workshop.lead_of(place).is_none() {
            document.workshop.staff[place].helps = Int::default();
        }
    }
    for effort in [&mut document.goods.effort, &mut document.wondrous.effort] {
        effort.exertion.supposed = effort.exertion.supposition().map(Int::clamped);
    }
    document.trim_trial();
    document.follow_goods(before)
}

pub(crate) fn wondrous(document: &mut Document, before: &Document) -> Option<&'static str> {
    document.carry_item_names(before);
    document.follow_arts(before);
    None
}

pub(crate) fn rolls(document: &mut Document, before: &Document) -> Option<&'static str> {
    document.follow_piece_maker(before);
    let (lock, old_lock) = (&document.rolls.lock.lock, &before.rolls.lock.lock);
    (lock.quality != old_lock.quality && old_lock.damage.get() > 0).then(|| {
        document.rolls.another_lock();
        "That is another lock, so it is whole."
    })
}

impl Document {
    fn follow_arts(&mut self, before: &Self) {
        self.wondrous.effect.follow_arts(&before.wondrous.effect);
        if self.ledger.seasons.keys() == before.ledger.seasons.keys() {
            for (now, was) in self.ledger.seasons.iter_mut().zip(before.ledger.seasons.iter()) {
                now.wondrous.effect.follow_arts(&was.wondrous.effect);
            }
        }
    }

    /// The apprentice piece stores its maker's place on the staff, which others' going changes.
    pub(super) fn follow_piece_maker(&mut self, before: &Self) {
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
}
