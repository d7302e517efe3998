//! The wondrous items: one in hand, and the others set aside.

use std::mem;

use crate::{
    Document,
    input::{Key, Refusal},
    systems::crafts::{
        ledger::{Progress, Replay},
        presets::wondrous_items::SAMPLES,
        rules::{ItemNumber, WondrousItem},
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

    /// An item holds one effect. Its Range may be refined, but other Arts or another guideline for
    /// one that is begun make another item. Returns whether they did.
    pub(crate) fn part_ways(&mut self, before: &Self, replay: &Replay) -> Result<bool, Refusal> {
        let (old, new) = (&before.wondrous.effect, &self.wondrous.effect);
        let is_another = (old.technique, old.form) != (new.technique, new.form)
            || old.guideline != new.guideline && !new.guideline.get().is_empty();
        if !is_another
            || self.wondrous.number != before.wondrous.number
            || replay.today.progress_on(self.wondrous.number) == Progress::NotBegun
        {
            return Ok(false);
        }
        let effect = mem::replace(&mut self.wondrous.effect, old.clone());
        let WondrousItem { uses_per_day, effort, .. } = self.without_trial().wondrous.another();
        self.begin_item(WondrousItem { effect, uses_per_day, effort, ..WondrousItem::default() })?;
        Ok(true)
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

    /// On every page and in every season.
    pub(crate) fn carry_item_names(&mut self, before: &Self) {
        let (seasons, earlier) = (&self.ledger.seasons, &before.ledger.seasons);
        let in_step =
            seasons.iter().zip(if seasons.keys() == earlier.keys() { &**earlier } else { &[] });
        let renamed = [(&self.wondrous, &before.wondrous)]
            .into_iter()
            .chain(in_step.map(|(now, was)| (&now.wondrous, &was.wondrous)))
            .find(|(now, was)| now.number == was.number && now.name != was.name);
        let Some((number, name)) = renamed.map(|(item, _)| (item.number, item.name.clone())) else {
            return;
        };
        let recorded = self.ledger.seasons.iter_mut().map(|season| &mut season.wondrous);
        let items = recorded.chain(self.set_aside.iter_mut()).chain([&mut self.wondrous]);
        for item in items.filter(|item| item.number == number && number.get() > 0) {
            item.name = name.clone();
        }
    }
}
