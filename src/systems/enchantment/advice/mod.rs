//! Searches that run the rules.

pub(crate) mod order;
#[cfg(test)]
mod tests;
pub(crate) mod ways;

use super::rules::{Device, Enchanter, ItemKind, Laboratory, Power};
use crate::{
    Document,
    explain::{Wording, fewest_points},
    input::{Choice, Int},
    systems::{
        Rulings,
        core::{Magus, UsesPerDay},
    },
};

/// What advice may change, beside the rest that it may not.
#[derive(Clone)]
pub(crate) struct Setup<'a> {
    pub magus: Magus,
    pub laboratory: Laboratory,
    pub device: Device,
    /// It stands in the place of the effect in hand.
    pub power: Power,
    pub others: Vec<&'a Power>,
    index: usize,
    rulings: &'a Rulings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outcome {
    pub seasons: Option<i32>,
    /// Of the effect in hand alone, for another may be what stops the item.
    pub own_seasons: Option<i32>,
    pub pawns: i32,
    pub charges: i32,
    pub filled: i32,
    pub capacity: i32,
    /// The vis of the effect's costliest season.
    pub most_pawns: i32,
    pub vis_limit: i32,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Change {
    /// With whether it can be a trial, which takes back no list.
    Setup(Box<(Magus, Laboratory, Device, Power)>, bool),
    Order(order::Order),
}

impl Change {
    pub fn is_trial(&self) -> bool {
        matches!(self, Self::Setup(_, true))
    }
}

impl Outcome {
    pub fn pawns_past_capacity(self) -> i32 {
        (self.filled - self.capacity).max(0)
    }

    pub fn pawns_past_limit(self) -> i32 {
        (self.most_pawns - self.vis_limit).max(0)
    }
}

impl<'a> Setup<'a> {
    pub fn of(document: &'a Document) -> Self {
        let work = &document.enchantment;
        Self {
            magus: document.magus.clone(),
            laboratory: work.laboratory.clone(),
            device: work.device.clone(),
            power: work.power().clone(),
            others: work.powers(),
            index: work.shown_index(),
            rulings: &document.rulings,
        }
    }

    pub fn enchanter(&self) -> Enchanter<'_> {
        let Self { magus, laboratory, device, rulings, .. } = self;
        Enchanter { magus, laboratory, device, rulings, wording: Wording::Skipped }
    }

    pub fn powers(&self) -> Vec<&Power> {
        let mut powers: Vec<&Power> = self.others.clone();
        powers[self.index] = &self.power;
        powers
    }

    pub fn outcome(&self) -> Outcome {
        let enchanter = self.enchanter();
        let powers = self.powers();
        let plan = enchanter.plan_showing(&powers, self.index);
        let charges = || plan.season_charges(&powers, self.index, Wording::Skipped).value();
        Outcome {
            seasons: plan.seasons_left(),
            own_seasons: plan.seasons_of(self.index),
            pawns: plan.pawns(),
            charges: if self.device.kind == ItemKind::Charged { charges() } else { 0 },
            filled: plan.filled,
            capacity: plan.capacity.value(),
            most_pawns: plan.most_pawns_for(self.index),
            vis_limit: enchanter.vis_limit().value(),
        }
    }

    /// Whether it could as well be a lesser or a charged item, which take no Elder Runes.
    pub fn can_change_kind(&self) -> bool {
        matches!(self.device.kind, ItemKind::Invested | ItemKind::Lesser)
            && self.others.len() == 1
            && self.is_unbegun()
            && self.device.elder_runes().next().is_none()
    }

    pub fn is_unbegun(&self) -> bool {
        !self.power.is_begun()
            && !self.device.already_open
            && self.device.seasons_prepared.get() == 0
    }

    /// Not if every effect takes its one season already, and shares it where she wants that.
    pub fn has_room_to_improve(&self) -> bool {
        let (enchanter, powers) = (self.enchanter(), self.powers());
        let plan = enchanter.plan(&powers);
        let is_slow = |index| plan.seasons_of(index).is_none_or(|left| left > 1);
        self.device.kind == ItemKind::Charged
            || (0..self.others.len()).any(is_slow)
            || enchanter.needed_to_share(&powers, &plan, self.index).is_some()
    }

    pub fn change_to(&self, after: Self) -> Change {
        let is_trial =
            after.power == self.power && after.laboratory.helpers == self.laboratory.helpers;
        Change::Setup(
            Box::new((after.magus, after.laboratory, after.device, after.power)),
            is_trial,
        )
    }

    fn with(&self, change: &dyn Fn(&mut Self)) -> Self {
        let mut after = self.clone();
        change(&mut after);
        after
    }

    /// In no more seasons, and no further past the item's capacity or his vis limit.
    fn affords(&self, now: Outcome) -> bool {
        let after = self.outcome();
        after.seasons == now.seasons
            && after.pawns_past_capacity() <= now.pawns_past_capacity()
            && after.pawns_past_limit() <= now.pawns_past_limit()
    }

    pub fn most_uses(&self) -> Option<Self> {
        let (now, is_counted) =
            (self.outcome(), self.device.kind != ItemKind::Charged && !self.power.constant);
        let more = UsesPerDay::ALL
            .iter()
            .rev()
            .filter(|&&uses| is_counted && uses > self.power.uses_per_day);
        more.map(|&uses| self.with(&|it| it.power.uses_per_day = uses)).find(|it| it.affords(now))
    }

    pub fn most_penetration(&self) -> Option<Self> {
        let (now, penetration) = (self.outcome(), self.power.penetration.get());
        let with = |more| self.with(&|it| it.power.penetration = Int::clamped(penetration + more));
        let too_much = fewest_points(&|more| penetration + more > 999 || !with(more).affords(now))?;
        (too_much > 1).then(|| with(too_much - 1))
    }
}
