//! The wondrous items: one on screen, and the craftsman's others.

use std::mem;

use crate::{
    Document,
    explain::words::joined,
    input::{Name, Refusal},
    systems::core::design_line::Design,
    systems::{
        core::{Effect, Form, Technique},
        crafts::{
            ledger::{Progress, Replay},
            rules::{ItemNumber, WondrousItem},
        },
    },
};

impl Document {
    pub(crate) fn wondrous_items(&self) -> impl Iterator<Item = &WondrousItem> {
        [&self.wondrous].into_iter().chain(self.set_aside.iter())
    }

    /// Sets aside the item on screen. A trial was made for that item, and is put back.
    pub(crate) fn begin_item(&mut self, item: WondrousItem) -> Result<(), Refusal> {
        self.put_back_values();
        let old = mem::replace(&mut self.wondrous, item);
        self.set_aside.push(old)
    }

    /// Sets aside an item that so far only the ledger has.
    pub(crate) fn list_item(&mut self, number: ItemNumber, item: &WondrousItem) {
        if self.wondrous_items().all(|listed| listed.number != number) {
            _ = self.set_aside.push(WondrousItem {
                number,
                progress: item.progress,
                ..item.another()
            });
        }
    }

    pub(crate) fn choose_arts(
        &mut self,
        technique: Technique,
        form: Form,
    ) -> Result<String, Refusal> {
        let mut effect = self.wondrous.effect.clone();
        effect.choose_arts(technique, form);
        self.choose_effect(effect)
    }

    /// An item holds one effect. Its Range may be refined, but other Arts or another guideline for
    /// one that is begun make another item. Returns a message if they did.
    pub(crate) fn choose_effect(&mut self, effect: Effect) -> Result<String, Refusal> {
        let old = &self.wondrous.effect;
        let has_other_arts = (old.technique, old.form) != (effect.technique, effect.form);
        let has_other_guideline =
            old.guideline != effect.guideline && !effect.guideline.get().is_empty();
        if !(has_other_arts || has_other_guideline) || !self.is_item_begun() {
            self.wondrous.effect = effect;
            return Ok(String::new());
        }
        let name = self.wondrous.display_name().to_owned();
        let WondrousItem { uses_per_day, effort, .. } = self.without_trial().wondrous.another();
        self.begin_item(WondrousItem { effect, uses_per_day, effort, ..WondrousItem::default() })?;
        Ok(format!(
            "A different effect starts a new item. {name} is set aside, and keeps its progress."
        ))
    }

    /// Gives the item a pasted design. Returns what to tell the player.
    pub(crate) fn paste_wondrous_effect(&mut self, design: &Design) -> Result<String, Refusal> {
        let mut effect = self.wondrous.effect.clone();
        let remarks = design.apply_to(&mut effect);
        Ok(joined(&[&self.choose_effect(effect)?, &remarks], " "))
    }

    /// Chooses an effect for an object that the player has named, such as "Cloak". An item with
    /// a different name stays as it is, and another is begun.
    pub(crate) fn choose_effect_for(
        &mut self,
        object: &str,
        effect: Effect,
    ) -> Result<String, Refusal> {
        let old_name = self.wondrous.name.get().to_owned();
        if old_name.is_empty()
            || old_name.to_ascii_lowercase().contains(&object.to_ascii_lowercase())
        {
            let message = self.choose_effect(effect)?;
            if self.wondrous.name.get().is_empty() {
                self.wondrous.name = Name::clipped(object);
            }
            return Ok(message);
        }
        self.begin_item(WondrousItem {
            name: Name::clipped(object),
            effect,
            ..WondrousItem::default()
        })?;
        Ok(format!("{object} is a new item. {old_name} stays as it was."))
    }

    /// Points that were typed before any effect belong to the effect that is chosen first.
    fn is_item_begun(&self) -> bool {
        let item = &self.wondrous;
        let has_typed_points = item.progress.get() > 0 && item.effect != Effect::default();
        has_typed_points || self.replay().today.progress_on(item.number) != Progress::NotBegun
    }

    /// Points entered by hand stay until the ledger's progress on that item changes.
    pub(crate) fn follow_progress(&mut self, before: &Replay, after: &Replay) {
        for item in [&mut self.wondrous].into_iter().chain(self.set_aside.iter_mut()) {
            let was = before.today.progress_on(item.number);
            let now = after.today.progress_on(item.number);
            if was != now {
                item.finished = now == Progress::Finished;
                item.progress = now.points();
            }
        }
        for work in &after.today.unfinished {
            if before.today.progress_on(work.item.number) == Progress::NotBegun {
                self.list_item(work.item.number, &work.item);
            }
        }
    }
}
