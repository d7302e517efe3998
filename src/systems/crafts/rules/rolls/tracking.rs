//! The items whose damage is tracked, and the lock. Each keeps the dice that were thrown for it.

use std::mem;

use super::{RollKind, Rolls, locks};
use crate::{
    dice::Faces,
    input::{Int, Key, Refusal},
    systems::{
        Rulings,
        crafts::rules::{Item, Shop},
    },
};

/// One of the things whose damage the Rolls page keeps.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tracked {
    InUse,
    Kept(Key),
    Lock,
}

impl Rolls {
    pub(crate) fn concerns_item(&self) -> bool {
        matches!(self.kind, RollKind::StressCheck | RollKind::Repair)
    }

    pub(crate) fn concerns_lock(&self) -> bool {
        matches!(self.kind, RollKind::PickLock | RollKind::StrikeLock | RollKind::PullLock)
    }

    /// Whether the present roll's item or lock is past rolling for.
    pub(crate) fn is_broken(&self, rulings: &Rulings) -> bool {
        self.concerns_item() && self.item.levels_left(rulings) == 0
            || self.concerns_lock() && self.lock.item().levels_left(rulings) == 0
    }

    /// The damage levels that the present roll costs its item or lock.
    pub(crate) fn harm(&self, shop: Shop) -> Option<i32> {
        let outcome = self.trial(shop)?.roll.read(&self.throw().faces).index();
        let lost = match self.kind {
            _ if self.is_broken(shop.rulings) => 0,
            RollKind::StressCheck if self.stress_check.breaks_outright(&self.item) => {
                self.item.levels_left(shop.rulings)
            }
            RollKind::StressCheck => outcome? as i32,
            RollKind::StrikeLock | RollKind::PullLock => locks::levels_lost(outcome?),
            _ => 0,
        };
        (lost > 0).then_some(lost)
    }

    /// Marks that harm on the item or the lock, and ends the roll.
    pub(crate) fn mark(&mut self, lost: i32) {
        let (tracked, item) = if self.concerns_item() {
            (Tracked::InUse, &mut self.item)
        } else {
            (Tracked::Lock, &mut self.lock.lock)
        };
        item.damage = Int::clamped(item.damage.get() + lost);
        self.end_roll(tracked);
    }

    /// Clears the dice that were thrown against it. Any change to its damage calls for this, so
    /// that no roll harms it twice.
    pub(crate) fn end_roll(&mut self, tracked: Tracked) {
        match tracked {
            Tracked::InUse => {
                self.stress_check.throw.faces = Faces::default();
                self.stress_check.botched_in_use = false;
            }
            Tracked::Kept(key) => {
                if let Some(item) = self.kept.by_key_mut(key) {
                    item.dice = Faces::default();
                }
            }
            Tracked::Lock => {
                self.lock.strike.faces = Faces::default();
                self.lock.pull.faces = Faces::default();
            }
        }
    }

    /// Keeps the item that was in hand, unless it is blank.
    pub(crate) fn take_in_hand(&mut self, item: Item) -> Result<(), Refusal> {
        match self.exchange(item) {
            put_down if put_down == Item::default() => Ok(()),
            put_down => self.kept.push(put_down),
        }
    }

    pub(crate) fn take_kept_in_hand(&mut self, key: Key) -> Result<(), Refusal> {
        self.kept.take(key).map_or(Ok(()), |item| self.take_in_hand(item))
    }

    fn exchange(&mut self, mut item: Item) -> Item {
        let dice = mem::replace(&mut self.stress_check.throw.faces, mem::take(&mut item.dice));
        self.stress_check.botched_in_use = false;
        if !self.concerns_item() {
            self.kind = RollKind::StressCheck;
        }
        Item { dice, ..mem::replace(&mut self.item, item) }
    }

    /// Takes in hand the item that was tracked from this one's card, or else this one.
    pub(crate) fn track(&mut self, item: Item) -> Result<(), Refusal> {
        match self.kept.iter().rposition(|kept| kept.card == item.card) {
            _ if self.item.card == item.card => {
                if !self.concerns_item() {
                    self.kind = RollKind::StressCheck;
                }
                Ok(())
            }
            Some(place) => self.take_kept_in_hand(self.kept.keys()[place]),
            None => self.take_in_hand(item),
        }
    }

    pub(crate) fn tracks(&self, item: &Item) -> bool {
        self.kept.iter().chain([&self.item]).any(|tracked| tracked.card == item.card)
    }

    /// A whole one of the same make.
    pub(crate) fn another_lock(&mut self) {
        let lock = &mut self.lock;
        (lock.lock.damage, lock.lock.repaired, lock.lock.power_lost) = Default::default();
        (lock.pick.faces, lock.strike.faces, lock.pull.faces) = Default::default();
    }
}
