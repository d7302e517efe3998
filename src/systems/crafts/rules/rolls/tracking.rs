//! The items whose damage is tracked, and the lock. Each keeps the dice that were thrown for it.

use super::{RollKind, Rolls, locks};
use crate::{
    dice::Faces,
    input::Int,
    systems::{Rulings, crafts::rules::Shop},
};

/// One of the things whose damage the Rolls page keeps.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tracked {
    InUse,
    Lock,
}

impl Rolls {
    pub(crate) fn concerns_item(&self) -> bool {
        matches!(self.kind, RollKind::StressCheck | RollKind::Repair)
    }

    pub(crate) fn concerns_lock(&self) -> bool {
        matches!(self.kind, RollKind::PickLock | RollKind::StrikeLock | RollKind::PullLock)
    }

    /// Whether the present roll's item or lock is broken.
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

    /// Marks the lost damage levels on the item or the lock, and ends the roll.
    pub(crate) fn mark(&mut self, lost: i32) {
        let (tracked, item) = if self.concerns_item() {
            (Tracked::InUse, &mut self.item)
        } else {
            (Tracked::Lock, &mut self.lock.lock)
        };
        item.damage = Int::clamped(item.damage.get() + lost);
        self.end_roll(tracked);
    }

    /// Clears the dice that were thrown against the item or the lock. Call this after any change
    /// to its damage, so that no roll harms it twice.
    pub(crate) fn end_roll(&mut self, tracked: Tracked) {
        match tracked {
            Tracked::InUse => {
                self.stress_check.throw.faces = Faces::default();
                self.stress_check.botched_in_use = false;
            }
            Tracked::Lock => {
                self.lock.strike.faces = Faces::default();
                self.lock.pull.faces = Faces::default();
            }
        }
    }

    /// Prepares to roll for a newly chosen item. A botch in use applied only to the previous item.
    pub(crate) fn turn_to_item(&mut self) {
        self.stress_check.botched_in_use = false;
        if !self.concerns_item() {
            self.kind = RollKind::StressCheck;
        }
    }

    /// Replaces the lock with an undamaged lock of the same make.
    pub(crate) fn another_lock(&mut self) {
        let lock = &mut self.lock;
        lock.lock.damage = Int::default();
        lock.lock.repaired = false;
        lock.lock.power_lost = false;
        lock.pick.faces = Faces::default();
        lock.strike.faces = Faces::default();
        lock.pull.faces = Faces::default();
    }
}
