//! The wondrous items: one in hand, and the others set aside.

use std::mem;

use crate::{
    Document,
    input::{Key, Refusal},
    systems::{
        core::{Effect, Form, Technique},
        crafts::{
            ledger::{Progress, Replay},
            presets::wondrous_items::SAMPLES,
            rules::{ItemNumber, WondrousItem},
        },
    },
};

impl Document {
    pub(crate) fn wondrous_items(&self) -> impl Iterator<Item = &WondrousItem> {
        [&self.wondrous].into_iter().chain(self.set_aside.iter())
    }

    /// Sets aside the item in hand, unless it is blank or one of the book's as printed. A trial
    /// was made for that item, and is put back.
    pub(crate) fn begin_item(&mut self, item: WondrousItem) -> Result<(), Refusal> {
        self.put_back();
        let old = mem::replace(&mut self.wondrous, item);
        if old == WondrousItem::default() || SAMPLES.iter().any(|sample| sample.item() == old) {
            return Ok(());
        }
        self.set_aside.push(old)
    }

    pub(crate) fn take_up_item(&mut self, key: Key) -> Result<(), Refusal> {
        self.set_aside.take(key).map_or(Ok(()), |item| self.begin_item(item))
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
    /// one that is begun make another item. Returns the news if they did.
    pub(crate) fn choose_effect(&mut self, effect: Effect) -> Result<String, Refusal> {
        let old = &self.wondrous.effect;
        let has_other_arts = (old.technique, old.form) != (effect.technique, effect.form);
        let has_other_guideline =
            old.guideline != effect.guideline && !effect.guideline.get().is_empty();
        if !(has_other_arts || has_other_guideline) || !self.is_item_begun() {
            self.wondrous.effect = effect;
            return Ok(String::new());
        }
        let name = self.wondrous.called().to_owned();
        let WondrousItem { uses_per_day, effort, .. } = self.without_trial().wondrous.another();
        self.begin_item(WondrousItem { effect, uses_per_day, effort, ..WondrousItem::default() })?;
        Ok(format!("Another effect makes another item. {name} is set aside, with its points."))
    }

    /// Points that were typed before any effect belong to the effect that is chosen first.
    fn is_item_begun(&self) -> bool {
        let item = &self.wondrous;
        let has_typed_points = item.progress.get() > 0 && item.effect != Effect::default();
        has_typed_points || self.replay().today.progress_on(item.number) != Progress::NotBegun
    }

    /// Points entered by hand stay until the ledger has news of that item.
    pub(crate) fn follow_progress(&mut self, before: &Replay, after: &Replay) {
        for item in [&mut self.wondrous].into_iter().chain(self.set_aside.iter_mut()) {
            let [was, now] = [before, after].map(|replay| replay.today.progress_on(item.number));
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
