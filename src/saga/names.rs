//! The names of entries, and which entries are listed.

use std::sync::Arc;

use super::{Entry, Kind, Saga};
use crate::{
    explain::words::{Signed, capitalized, count, joined, listed},
    input::{Choice, Int, Name},
    systems::laboratory::rules::Characteristic,
};

/// The most names that a message gives.
const MOST_NAMED: usize = 5;

fn first_filled<'a>(names: &[&'a Name]) -> &'a str {
    names.iter().map(|name| name.get()).find(|name| !name.is_empty()).unwrap_or_default()
}

impl Entry {
    /// The name that was typed on the entry's page, which may be blank.
    pub(super) fn own_name(&self) -> &str {
        let inputs = &self.inputs;
        match self.kind {
            Kind::Craftsman => first_filled(&[&inputs.craftsman.name, &inputs.craftsman.trade]),
            Kind::Magus => inputs.magus.name.get(),
            Kind::Laboratory => inputs.enchantment.laboratory.name.get(),
            Kind::Covenant => inputs.covenant.name.get(),
            Kind::Item => self.card().name.get(),
            Kind::Book => inputs.book.name.get(),
            Kind::Order => inputs.order.name.get(),
            Kind::Goods => inputs.goods.custom.name.get(),
            _ => "",
        }
    }

    pub(super) fn given_name(&self) -> &str {
        self.inputs.title.or(self.own_name())
    }

    /// What an item without a name is known by.
    fn item_description(&self) -> String {
        let work = &self.inputs.enchantment;
        let power = work.powers()[0];
        let name = first_filled(&[
            &work.device.shape,
            &power.name,
            &power.effect.guideline,
            &self.inputs.wondrous.effect.guideline,
        ]);
        match name {
            "" if self.enchanted => work.device.kind.label().into(),
            "" if self.wondrous => "Unnamed wondrous item".into(),
            "" if self.legendary => self.inputs.legendary.display_name().into(),
            "" => "Unnamed item".into(),
            name => capitalized(name),
        }
    }

    fn order_description(&self) -> Option<String> {
        let lines = &self.inputs.order.lines;
        let first = lines.first()?;
        let goods = first.goods.noun(first.count.get() != 1);
        let more = if lines.len() > 1 { " and more" } else { "" };
        Some(format!("{} {goods}{more}", first.count.get()))
    }

    /// Whether the entry holds more work than a quick calculation.
    fn has_history(&self) -> bool {
        let inputs = &self.inputs;
        self.has_seasons()
            || !inputs.plans.is_empty()
            || !inputs.order.lines.is_empty()
            || !inputs.spell.others.is_empty()
            || inputs.spell.shown.is_known
            || !inputs.enchantment.laboratory.virtues.is_empty()
            || inputs.has_begun_enchanting()
            || inputs.wondrous.number.get() > 0
            || inputs.enchantment.effects.iter().any(|power| !power.name.get().is_empty())
    }
}

impl Saga {
    pub fn name(&self) -> String {
        self.name_of(self.settings())
    }

    /// The saga's own name, or else its covenant's.
    pub fn given_saga_name(&self) -> Option<&str> {
        let covenants = self.active(Kind::Covenant).map(|covenant| covenant.given_name());
        [self.settings().given_name()].into_iter().chain(covenants).find(|name| !name.is_empty())
    }

    pub fn name_of(&self, entry: &Entry) -> String {
        if !entry.given_name().is_empty() {
            return entry.given_name().into();
        }
        let derived = match entry.kind {
            Kind::Item => Some(entry.item_description()),
            Kind::Book => Some(entry.inputs.book.description()),
            Kind::Order => self.with_references(entry).order_description(),
            Kind::Laboratory => self.owner_of(entry).map(|name| format!("{name}'s laboratory")),
            Kind::Rolls => Some("The Rolls page".into()),
            Kind::Stock => Some("The stock of vis".into()),
            Kind::Settings => Some(self.given_saga_name().unwrap_or("Your saga").into()),
            _ => None,
        };
        derived.unwrap_or_else(|| format!("Unnamed {}", entry.kind.label()))
    }

    /// Returns an empty string if there is no such entry.
    pub fn name_by_id(&self, id: &str) -> String {
        self.get(id).map(|entry| self.name_of(entry)).unwrap_or_default()
    }

    /// A list of names, such as "Klaus, Anna and 3 more".
    pub fn names_of(&self, entries: &[Arc<Entry>]) -> String {
        let mut names: Vec<_> =
            entries.iter().take(MOST_NAMED).map(|it| self.name_of(it)).collect();
        if entries.len() > MOST_NAMED {
            names.push(format!("{} more", entries.len() - MOST_NAMED));
        }
        listed(&names)
    }

    /// The names of an open link's unsaved entries, or an empty string.
    pub fn names_from_link(&self) -> String {
        let linked = self.entries.iter().filter(|it| it.is_from_link() && it.is_worth_naming());
        self.names_of(&linked.cloned().collect::<Vec<_>>())
    }

    /// The name of a magus who works in this laboratory.
    pub(super) fn owner_of(&self, laboratory: &Entry) -> Option<&str> {
        let magi = self.entries.iter().filter(|it| it.laboratory == laboratory.id);
        let named = magi.filter(|magus| !magus.given_name().is_empty());
        named.min_by_key(|magus| !magus.is_active()).map(|magus| magus.given_name())
    }

    /// A name such as "Klaus (2)", with the lowest number that is free.
    pub(super) fn name_for_copy(&self, entry: &Entry) -> Name {
        let name: String = self.name_of(entry).chars().take(180).collect();
        let numbered = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
        let numbered = numbered.filter(|(_, number)| number.parse::<u8>().is_ok());
        let name = numbered.map_or(name.as_str(), |(name, _)| name);
        let is_free = |title: &String| self.active(entry.kind).all(|it| it.given_name() != title);
        let title = (2..).map(|number| format!("{name} ({number})")).find(is_free);
        Name::clipped(&title.unwrap_or_default())
    }

    /// Whether the entry is only a quick calculation: unnamed, with no history, and not used by a
    /// listed entry.
    pub fn is_draft(&self, entry: &Entry) -> bool {
        if !entry.draft || !entry.given_name().is_empty() || entry.has_history() {
            return false;
        }
        if entry.kind == Kind::Item {
            let makers = [&entry.maker, &entry.magus].map(|id| self.get(id.get()));
            return makers.into_iter().flatten().all(|it| it.draft && it.given_name().is_empty());
        }
        // Only a hand-written file could make a laboratory or a magus use another of its kind.
        let is_listed_user = |user: &Arc<Entry>| {
            let may_use =
                matches!(user.kind, Kind::Item | Kind::Book | Kind::Order | Kind::Covenant)
                    || (user.kind, entry.kind) == (Kind::Magus, Kind::Laboratory);
            user.is_active() && may_use && user.kind != entry.kind && !self.is_draft(user)
        };
        entry.kind != Kind::Goods && !self.users_of(entry.id()).any(is_listed_user)
    }

    pub fn by_name<'a>(&self, entries: impl Iterator<Item = &'a Arc<Entry>>) -> Vec<Arc<Entry>> {
        let mut entries: Vec<_> = entries.cloned().collect();
        entries.sort_by_cached_key(|entry| self.name_of(entry).to_lowercase());
        entries
    }

    /// The rows of the saga's list.
    pub fn listed(&self, kind: Kind) -> Vec<Arc<Entry>> {
        self.by_name(self.active(kind).filter(|entry| !self.is_draft(entry)))
    }

    /// Whether the player has entered anything that would be worth a backup.
    pub fn has_work(&self) -> bool {
        let is_work = |entry: &Arc<Entry>| {
            entry.is_person_or_thing() && !entry.loose && entry.is_active() && !self.is_draft(entry)
        };
        self.entries.iter().any(is_work)
    }

    /// The summary in an entry's row, such as "Swordsmith 6 · 4 seasons".
    pub fn outline(&self, entry: &Entry) -> String {
        let inputs = &entry.inputs;
        let count_if_any = |number: usize, noun| match number {
            0 => String::new(),
            _ => count(number as i32, noun),
        };
        let mut parts = match entry.kind {
            Kind::Craftsman => vec![
                format!("{} {}", inputs.craftsman.ability(), inputs.craftsman.craft.get()),
                count_if_any(inputs.ledger.seasons.len(), "season"),
            ],
            Kind::Magus => vec![
                if inputs.magus.virtues.verditius_magic {
                    "Verditius".into()
                } else {
                    String::new()
                },
                format!("Magic Theory {}", inputs.magus.magic_theory.score.get()),
                count_if_any(
                    self.active(Kind::Item).filter(|it| it.magus == entry.id).count(),
                    "item",
                ),
                count_if_any(
                    inputs.spell.spells().filter(|spell| inputs.knows(spell)).count(),
                    "spell",
                ),
            ],
            Kind::Laboratory => {
                let laboratory = &inputs.enchantment.laboratory;
                vec![
                    format!("Aura {}", laboratory.aura.get()),
                    format!(
                        "General Quality {}",
                        Signed(laboratory.value(Characteristic::GeneralQuality))
                    ),
                    format!("Upkeep {}", Signed(laboratory.value(Characteristic::Upkeep))),
                ]
            }
            Kind::Covenant => {
                let covenant = &inputs.covenant;
                let magi = covenant.magi.get() as usize + covenant.members.len();
                vec![
                    format!("{} covenant", covenant.season.label()),
                    format!("{magi} {}", if magi == 1 { "magus" } else { "magi" }),
                ]
            }
            Kind::Item => self.item_outline(entry),
            Kind::Book => self.book_outline(entry),
            Kind::Order => {
                let lines = inputs.order.lines.iter();
                let wanted: i32 = lines.clone().map(|line| line.count.get()).sum();
                let delivered = self.deliveries_for(entry).into_iter().map(|it| it.delivery.count);
                let made: i32 = lines.map(|line| line.made).chain(delivered).map(Int::get).sum();
                vec![format!("{made} of {} made", count(wanted, "item"))]
            }
            Kind::Goods => vec![inputs.goods.outline()],
            kind => vec![capitalized(kind.label())],
        };
        if inputs.has_trial() {
            parts.push("on trial".into());
        }
        joined(&parts.iter().map(String::as_str).collect::<Vec<_>>(), " · ")
    }

    /// The other words that a search finds an entry by: its effects, its staff or its goods.
    pub fn search_words(&self, entry: &Entry) -> String {
        let inputs = &entry.inputs;
        let mut words = vec![
            entry.own_name(),
            inputs.wondrous.effect.guideline.get(),
            inputs.wondrous.description.get(),
        ];
        for power in inputs.enchantment.effects.iter() {
            words.extend([power.name.get(), power.effect.guideline.get()]);
        }
        words.extend(inputs.workshop.staff.iter().map(|assistant| assistant.name.get()));
        words.extend(inputs.order.lines.iter().map(|line| line.goods.custom.name.get()));
        words.extend(inputs.spell.spells().map(|spell| spell.name.get()));
        words.push(entry.kind.label());
        joined(&words, " ")
    }

    fn item_outline(&self, item: &Entry) -> Vec<String> {
        let card = item.card();
        let description = if self.keeps_wondrous_power(item) {
            let plan = if item.enchanted { ", to be enchanted" } else { "" };
            format!("Wondrous item, {}{plan}", item.inputs.wondrous.standing())
        } else if item.enchanted {
            let is_lost = self.seasons_on(item).iter().any(|it| it.progress.destroys_item());
            let kind = item.inputs.enchantment.device.kind.label();
            if is_lost { self.card_of(item).device.get().into() } else { kind.into() }
        } else if item.legendary {
            "Legendary Smithing".into()
        } else {
            card.grade().to_string()
        };
        let person = |role: &str, name: &str| match name {
            "" => String::new(),
            _ => format!("{role} {name}"),
        };
        let name = |id: &Name| self.get(id.get()).map_or("", |person| person.given_name());
        let damage = match card.damage.get() {
            0 => String::new(),
            levels => format!("{} lost", count(levels, "damage level")),
        };
        vec![
            description,
            person("made by", card.maker.or(name(&item.maker))),
            person("enchanted by", card.enchanter.or(name(&item.magus))),
            person("owned by", card.owner.get()),
            damage,
        ]
    }
}
