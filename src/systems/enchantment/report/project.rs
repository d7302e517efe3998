//! The item and its plan, which every part of the report reads.

use std::ops::Range;

use crate::{
    Document,
    explain::{Total, words::count},
    input::List,
    systems::enchantment::rules::{
        Device, EffectNumber, Enchanter, ItemKind, PastSeason, Power, instilling::Status,
        plan::ItemPlan,
    },
};

/// A document's item, worked out once for every part of the report.
pub(crate) struct Project<'a> {
    pub enchanter: Enchanter<'a>,
    /// The effects to plan. There are none for an Item of Quality, or until an effect is entered.
    pub powers: Vec<&'a Power>,
    /// The index of the shown effect.
    pub index: usize,
    pub plan: ItemPlan,
    pub is_item_of_quality: bool,
    /// The seasons that have been spent on the item, in order.
    pub past: List<PastSeason, 2000>,
    /// The number by which recorded seasons refer to each effect.
    pub(super) numbers: Vec<EffectNumber>,
}

impl<'a> Project<'a> {
    pub fn of(document: &'a Document) -> Self {
        let work = &document.enchantment;
        let enchanter = work.enchanter(&document.magus, &document.rulings);
        let powers = work.entered_powers();
        let index = if powers.is_empty() { 0 } else { work.shown_index() };
        let is_item_of_quality = work.is_item_of_quality();
        let plan = if is_item_of_quality {
            enchanter.plan_item_of_quality(work)
        } else {
            enchanter.plan_showing(&powers, index)
        };
        let past = work.seasons.clone();
        let numbers = if powers.is_empty() { Vec::new() } else { work.effect_numbers() };
        let mut project =
            Self { enchanter, powers, index, plan, is_item_of_quality, past, numbers };
        if project.past.is_empty() {
            project.past = project.seasons_implied_by(work);
        }
        if project.is_destroyed() {
            for stage in &mut project.plan.stages {
                stage.call_off();
            }
        } else if project.is_blank() {
            project.plan.stages.clear();
        }
        project
    }

    /// The indexes of the effects in the shown item.
    pub fn indexes_in_item(&self) -> Range<usize> {
        self.enchanter.indexes_in_item(&self.powers, self.index)
    }

    pub fn status(&self, index: usize) -> Status {
        self.enchanter.status(&self.powers, &self.plan, index)
    }

    /// Whether the item has yet to be given an effect.
    pub fn is_empty(&self) -> bool {
        self.powers.is_empty() && !self.is_item_of_quality
    }

    /// Whether nothing at all has been entered for the item.
    pub(super) fn is_blank(&self) -> bool {
        self.is_empty() && *self.enchanter.device == Device::default()
    }

    pub(super) fn is_for_sale(&self) -> bool {
        let is_verditius = self.enchanter.magus.virtues.verditius_magic;
        self.is_item_of_quality || is_verditius && self.enchanter.device.kind != ItemKind::Talisman
    }

    /// The material and size that the capacity rests on: "small wood".
    pub(super) fn body(&self) -> String {
        let device = self.enchanter.device;
        let body = self.powers.get(self.index).map(|power| self.enchanter.body_of(power));
        let body = body.as_ref().unwrap_or(&device.body).description();
        match device.components.len() as i32 {
            0 => body,
            others => format!("{body} and {}", count(others, "other component")),
        }
    }

    pub fn power(&self) -> &'a Power {
        self.powers[self.index]
    }

    pub(super) fn lab_total(&self) -> Total {
        if let Some((season, lab_total)) = self.last_lab_total(self.index) {
            let mut total = Total::written("Lab Total");
            let date = season.date.get().map_or(String::new(), |date| format!("in {date}"));
            total.add(lab_total, "Recorded Lab Total").why(date);
            return total;
        }
        let work = self.plan.works[self.index];
        self.enchanter.lab_total(self.power(), work.earlier, work.next_season)
    }

    pub(super) fn is_charged(&self) -> bool {
        self.enchanter.device.kind == ItemKind::Charged
    }
}
