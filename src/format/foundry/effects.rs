//! Active effects, which is where Puissant, Affinity and Great Characteristics live.

use super::layout::{Change, Effect, File, Item, thousandths};

/// Each operation's number and name, in the order that Foundry applies them.
const MODES: [(&str, &str); 5] =
    [("1", "multiply"), ("2", "add"), ("3", "downgrade"), ("4", "upgrade"), ("5", "override")];
const LARGEST: i64 = 1 << 30;

/// The changes in force, each with the name of what grants it.
pub(super) struct Effects<'a>(pub Vec<(&'a str, &'a Change)>);

fn transferred(item: &Item) -> impl Iterator<Item = &Effect> {
    item.effects.iter().filter(|effect| effect.transfer.get() != "false")
}

fn changes<'a>(source: &'a str, effect: &'a Effect) -> impl Iterator<Item = (&'a str, &'a Change)> {
    let both_layouts = effect.changes.iter().chain(effect.system.changes.iter());
    both_layouts.filter(|_| effect.disabled.get() != "true").map(move |change| (source, change))
}

impl<'a> Effects<'a> {
    pub fn of(file: &'a File) -> Self {
        let of_items = file.items.iter().flat_map(|item| Self::of_item(item).0);
        Self(of_items.chain(Self::of_actor_alone(file).0).collect())
    }

    pub fn of_item(item: &'a Item) -> Self {
        Self(transferred(item).flat_map(|effect| changes(item.name.get(), effect)).collect())
    }

    /// Foundry 10 also copied each item's effects onto the actor. Those copies are left out.
    pub fn of_actor_alone(file: &'a File) -> Self {
        let copied = file.items.iter().filter(|item| transferred(item).next().is_some());
        let copied: Vec<_> = copied.map(|item| item.id.get()).collect();
        let is_own = |effect: &&Effect| {
            effect.origin.get().rsplit_once("Item.").is_none_or(|(_, id)| !copied.contains(&id))
        };
        let name = |effect: &'a Effect| effect.name.or(effect.label.or("An unnamed effect"));
        Self(
            file.effects
                .iter()
                .filter(is_own)
                .flat_map(|effect| changes(name(effect), effect))
                .collect(),
        )
    }

    /// The changes from the wanted sources.
    pub fn only(&self, is_wanted: impl Fn(&str) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|(source, _)| is_wanted(source)).collect())
    }

    /// The names of whatever changes one of these keys.
    pub fn sources(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<&'a str> {
        let mut sources = Vec::new();
        for &(source, change) in &self.0 {
            if is_wanted(change.key.get()) && !sources.contains(&source) {
                sources.push(source);
            }
        }
        sources
    }

    pub fn keys_from(&self, name: &str) -> impl Iterator<Item = &'a str> {
        let own = self.0.iter().filter(move |(source, _)| *source == name);
        own.map(|(_, change)| change.key.get())
    }

    /// A warning for each change to one of these keys whose amount is blank or no number.
    pub fn unreadable(&self, is_read: impl Fn(&str) -> bool) -> impl Iterator<Item = String> {
        let is_unreadable = move |change: &Change| {
            is_read(change.key.get())
                && thousandths(&change.value).is_none()
                && !change.key.get().ends_with(".deficient")
        };
        self.0.iter().filter(move |(_, change)| is_unreadable(change)).map(|(source, _)| {
            format!("An effect of {source} has no number for its amount, so it is left out.")
        })
    }

    pub fn sets(&self, key: &str) -> bool {
        self.0.iter().any(|(_, change)| {
            change.key.get() == key && matches!(change.value.get(), "true" | "1")
        })
    }

    /// Applies the changes for `key` to `value`. The value and the result are in thousandths.
    pub fn on(&self, key: &str, mut value: i64) -> i64 {
        let changes: Vec<_> = self.0.iter().filter(|(_, change)| change.key.get() == key).collect();
        for (mode, name) in MODES {
            for (_, change) in &changes {
                let applies = change.mode.get() == mode || change.r#type.get() == name;
                let Some(amount) = thousandths(&change.value).filter(|_| applies) else { continue };
                value = match name {
                    "multiply" => value * amount / 1000,
                    "add" => value + amount,
                    "downgrade" => value.min(amount),
                    "upgrade" => value.max(amount),
                    _ => amount,
                }
                .clamp(-LARGEST, LARGEST);
            }
        }
        value
    }
}
