//! A change to the design of an item that seasons have been spent on. It either corrects those
//! seasons, or begins something new.

use crate::{
    Document,
    explain::div_up,
    input::{Int, List, Text},
    systems::{
        core::Vis,
        enchantment::rules::{
            Device, Enchanter, Enchantment, ItemKind, JobKind, LabText, PastSeason, Power,
        },
    },
};

impl Power {
    /// What the effect does, without its name or the means of instilling it.
    fn design(&self) -> Self {
        let mut effect = self.effect.clone();
        effect.guideline = Text::default();
        Self {
            effect,
            uses_per_day: self.uses_per_day,
            penetration: self.penetration,
            maintains_concentration: self.maintains_concentration,
            restricted: self.restricted,
            environmental_trigger: self.environmental_trigger,
            linked_trigger: self.linked_trigger,
            fast_trigger: self.fast_trigger,
            constant: self.constant,
            expiry: self.expiry,
            other_level: self.other_level,
            ..Self::default()
        }
    }
}

impl Device {
    /// The fields that the item's opening and its effects' levels depend on.
    fn design(&self) -> Self {
        Self {
            kind: self.kind,
            body: self.body.clone(),
            tenfolds: self.tenfolds,
            components: self.components.clone(),
            highest_only: self.highest_only,
            technique_rune: self.technique_rune,
            form_rune: self.form_rune,
            ..Self::default()
        }
    }
}

impl Enchantment {
    fn has_other_device_than(&self, before: &Self) -> bool {
        self.device.design() != before.device.design()
    }

    /// The effects that have recorded seasons, and whose design differs from that in `before`.
    fn redesigned_effects<'a>(&'a self, before: &'a Self) -> impl Iterator<Item = &'a Power> {
        let is_redesigned = |power: &&Power| {
            let was = before.effects.iter().find(|was| was.number == power.number);
            was.is_some_and(|was| !was.worked.is_empty() && was.design() != power.design())
        };
        self.effects.iter().filter(is_redesigned)
    }

    /// The name of the effect or item that an edit has changed, if it has recorded seasons.
    pub(crate) fn redesigned(&self, before: &Self) -> Option<String> {
        if before.seasons.is_empty() {
            return None;
        }
        let effect = self.redesigned_effects(before).next().map(|power| power.display_name());
        let device = self.has_other_device_than(before).then(|| before.device.display_name());
        effect.or(device).map(str::to_owned)
    }

    /// The item as it was, with the edited effect added as another. `None` where the edit needs
    /// another item.
    pub(crate) fn with_redesign_as_new_effect(&self, before: &Self) -> Option<Self> {
        let mut another = self.redesigned_effects(before).next()?.clone();
        if self.has_other_device_than(before) || !before.device.kind.is_opened() {
            return None;
        }
        another = Power {
            number: Int::default(),
            worked: List::default(),
            finished: false,
            shares_season: false,
            ..another
        };
        let mut work = before.clone();
        work.effects.push(another).ok()?;
        work.in_hand = Int::clamped(work.effects.len() as i32 - 1);
        Some(work)
    }
}

impl Document {
    /// Works the item's seasons out again for its new design, each at the Lab Total that it was
    /// recorded with.
    pub(crate) fn restated_seasons(&self, before: &Enchantment) -> Vec<PastSeason> {
        let work = &self.enchantment;
        let enchanter = work.enchanter(&self.magus, &self.rulings).without_working();
        let is_other_device = work.has_other_device_than(before);
        let is_changed = |power: &Power| {
            is_other_device || work.redesigned_effects(before).any(|it| it.number == power.number)
        };
        let mut seasons = work.seasons.to_vec();
        for index in 0..seasons.len() {
            let (earlier, later) = seasons.split_at_mut(index);
            let season = &mut later[0];
            let on_effect = |power: &&Power| season.progress.on_effect(power.number).is_some();
            let powers: Vec<_> = work.effects.iter().filter(on_effect).collect();
            let vis = match season.progress.job {
                JobKind::Opening if is_other_device && work.device.kind.is_opened() => {
                    enchanter.opening_vis()
                }
                JobKind::Effects if powers.iter().any(|power| is_changed(power)) => {
                    let mut so_far = work.clone();
                    so_far.follow(List::clipped(earlier.iter().cloned()));
                    so_far.effects.retain(|power| on_effect(&power));
                    enchanter.restate(season, &so_far.effects)
                }
                _ => continue,
            };
            if !pays_for(&season.vis, &vis) {
                season.vis = List::clipped(vis);
            }
        }
        seasons
    }
}

/// Whether the vis paid is as many pawns as are due, in suitable Arts.
fn pays_for(paid: &[Vis], due: &[Vis]) -> bool {
    let will_do =
        |paid: &Vis| due.iter().any(|due| due.art == paid.art || due.other_art == Some(paid.art));
    Vis::sum(paid) == Vis::sum(due) && paid.iter().all(will_do)
}

impl Enchanter<'_> {
    /// Works a season out again, and returns the vis that is due. `powers` are the season's effects
    /// as they stood before it.
    fn restate(&self, season: &mut PastSeason, powers: &[Power]) -> Vec<Vis> {
        let progress = &mut season.progress;
        let is_wasted = progress.is_wasted();
        let is_absent = progress.is_lost_to_absence();
        let level_of = |power: &Power| self.modified_level(power).value();
        let levels: i32 = powers.iter().map(level_of).sum();
        let mut vis = Vec::new();
        for instilled in progress.effects.iter_mut() {
            let Some(power) = powers.iter().find(|it| it.number == instilled.effect) else {
                continue;
            };
            let level = level_of(power);
            let total = instilled.lab_total.map(Int::get);
            let points = match total {
                _ if is_wasted || instilled.abandoned => 0,
                Some(total) => self.gain(power, level, total),
                None if self.is_gradual(power) => instilled.points.get(),
                None => level,
            };
            instilled.level = Int::clamped(level);
            instilled.points = Int::clamped(points);
            let is_lesser = self.device.kind == ItemKind::Lesser;
            instilled.items =
                Int::clamped(if is_lesser { instilled.items.get().max(1) } else { 0 });
            if let Some(total) = total.filter(|_| self.device.kind == ItemKind::Charged) {
                let spare = if power.text == LabText::None { total - levels } else { total };
                instilled.charges = Int::clamped(div_up(spare.max(1), 5));
            }
            if !is_absent && (power.worked.is_empty() || is_lesser) {
                vis.push(self.vis_for(power, level, instilled.items.get().max(1)));
            }
        }
        vis.retain(|vis| vis.pawns.get() > 0);
        vis
    }
}
