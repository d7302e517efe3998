//! Searches for better plans, which run the rules on changed inputs.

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

/// A copy of the inputs that advice may change, with references to the rest.
#[derive(Clone)]
pub(crate) struct Setup<'a> {
    pub magus: Magus,
    pub laboratory: Laboratory,
    pub device: Device,
    /// The shown effect, which replaces the entry of `others` at `index`.
    pub power: Power,
    pub others: Vec<&'a Power>,
    index: usize,
    rulings: &'a Rulings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outcome {
    pub seasons: Option<i32>,
    /// The seasons of the shown effect alone, because another effect may be what stops the item.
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
    Setup(Box<NewSetup>),
    Order(order::Order),
}

/// The values that a piece of advice puts into the document.
#[derive(Clone, PartialEq)]
pub(crate) struct NewSetup {
    pub magus: Magus,
    pub laboratory: Laboratory,
    pub device: Device,
    pub power: Power,
    /// False for a change to the effects or helpers, because a trial cannot undo a change to a list.
    pub is_trial: bool,
}

impl Change {
    pub fn is_trial(&self) -> bool {
        matches!(self, Self::Setup(setup) if setup.is_trial)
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

    /// Whether the item could be lesser or charged instead. Those kinds take no Elder Runes.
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

    /// Whether there is a season or a charge to gain. There is none if every effect already takes
    /// one season, and shares it where the player asked for that.
    pub fn has_room_to_improve(&self) -> bool {
        let enchanter = self.enchanter();
        let powers = self.powers();
        let plan = enchanter.plan(&powers);
        let is_slow = |index| plan.seasons_of(index).is_none_or(|left| left > 1);
        self.device.kind == ItemKind::Charged
            || (0..self.others.len()).any(is_slow)
            || enchanter.needed_to_share(&powers, &plan, self.index).is_some()
    }

    pub fn change_to(&self, after: Self) -> Change {
        let is_trial =
            after.power == self.power && after.laboratory.helpers == self.laboratory.helpers;
        let Self { magus, laboratory, device, power, .. } = after;
        Change::Setup(Box::new(NewSetup { magus, laboratory, device, power, is_trial }))
    }

    fn with(&self, change: &dyn Fn(&mut Self)) -> Self {
        let mut after = self.clone();
        change(&mut after);
        after
    }

    /// Whether this setup takes the same seasons as `now`, and goes no further past the item's
    /// capacity or the vis limit.
    fn affords(&self, now: Outcome) -> bool {
        let after = self.outcome();
        after.seasons == now.seasons
            && after.pawns_past_capacity() <= now.pawns_past_capacity()
            && after.pawns_past_limit() <= now.pawns_past_limit()
    }

    pub fn most_uses(&self) -> Option<Self> {
        let now = self.outcome();
        let is_counted = self.device.kind != ItemKind::Charged && !self.power.constant;
        let more = UsesPerDay::ALL
            .iter()
            .rev()
            .filter(|&&uses| is_counted && uses > self.power.uses_per_day);
        more.map(|&uses| self.with(&|it| it.power.uses_per_day = uses)).find(|it| it.affords(now))
    }

    pub fn most_penetration(&self) -> Option<Self> {
        let now = self.outcome();
        let penetration = self.power.penetration.get();
        let with = |more| self.with(&|it| it.power.penetration = Int::clamped(penetration + more));
        let too_much = fewest_points(&|more| penetration + more > 999 || !with(more).affords(now))?;
        (too_much > 1).then(|| with(too_much - 1))
    }
}
