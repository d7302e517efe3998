//! An item has one card, and up to three designs: wondrous, legendary and Hermetic.
//!
//! Each design repeats a few of the card's fields. They are stored on the card alone.

use std::sync::Arc;

use super::{Entry, Focus, Kind, Saga, selection::Role};
use crate::{
    Document, Page,
    input::{Name, Part, Refusal},
    systems::{
        crafts::rules::{Item, WondrousItem},
        enchantment::rules::{Enchantment, Laboratory},
        legendary::rules::Smithing,
    },
};

impl Entry {
    pub(super) fn wondrous_design(&self) -> WondrousItem {
        let Item { name, owner, armament, pence, .. } = self.card().clone();
        let entry = self.id.clone();
        WondrousItem { entry, name, owner, armament, pence, ..self.inputs.wondrous.clone() }
    }

    pub(super) fn set_wondrous_design(&mut self, design: &WondrousItem) {
        let mut design = WondrousItem { entry: Name::default(), ..design.clone() };
        let card = &mut self.inputs.rolls.item;
        card.name = std::mem::take(&mut design.name);
        card.owner = std::mem::take(&mut design.owner);
        card.armament = design.armament.take();
        card.pence = std::mem::take(&mut design.pence);
        self.inputs.wondrous = design;
        self.wondrous = true;
    }

    pub(super) fn legendary_design(&self) -> Smithing {
        Smithing { name: self.card().name.clone(), ..self.inputs.legendary.clone() }
    }

    pub(super) fn set_legendary_design(&mut self, design: &Smithing) {
        self.inputs.legendary = design.clone();
        self.inputs.rolls.item.name = std::mem::take(&mut self.inputs.legendary.name);
        self.legendary = true;
    }

    /// Keeps what was entered for this job, and leaves the rest to the laboratory and the card.
    pub(super) fn set_enchantment(&mut self, work: &Enchantment) {
        self.inputs.enchantment = work.clone();
        // An item's progress is read from the magi's seasons, so it is not stored twice.
        if !work.seasons.is_empty() {
            self.inputs.enchantment.clear_progress();
            self.inputs.enchantment.seasons = Default::default();
        }
        self.inputs.enchantment.laboratory.take_lasting_figures(&Laboratory::default());
        self.inputs.enchantment.device.made = Item::default();
        self.enchanted = true;
    }
}

impl Saga {
    /// Enchanting wipes out a wondrous power, but only planning to does not.
    pub(crate) fn keeps_wondrous_power(&self, item: &Entry) -> bool {
        let is_begun =
            || item.inputs.has_begun_enchanting() || self.workers_on(item).next().is_some();
        item.wondrous && !(item.enchanted && is_begun())
    }

    /// The wondrous items that a craftsman's seasons refer to.
    pub(super) fn items_in_ledger(&self, craftsman: &str) -> Vec<Arc<Entry>> {
        let is_recorded = |item: &&Arc<Entry>| {
            item.maker.get() == craftsman
                && item.is_active()
                && item.inputs.wondrous.number.get() > 0
        };
        self.entries.iter().filter(is_recorded).cloned().collect()
    }

    /// The card as the item left the workshop, with any damage since.
    pub(super) fn card_before_enchanting(&self, item: &Entry) -> Item {
        let stored = item.card();
        let mut document = Document::default();
        if let Some(maker) = self.get(item.maker.get()) {
            document.craftsman = maker.inputs.craftsman.clone();
        }
        let designed = if item.wondrous {
            document.wondrous = item.wondrous_design();
            document.item_of(Page::Wondrous)
        } else if item.legendary {
            document.legendary = item.legendary_design();
            document.item_of(Page::Legendary)
        } else {
            None
        };
        let mut card = match designed {
            Some(designed) => Item { designed: true, ..designed.with_history_of(stored) },
            None => stored.clone(),
        };
        if card.maker.get().is_empty() {
            card.maker = document.craftsman.name;
        }
        card
    }

    pub(super) fn enchantment_of(&self, item: &Entry) -> Enchantment {
        let mut work = item.inputs.enchantment.clone();
        let seasons = self.seasons_on(item);
        if !seasons.is_empty() {
            work.follow(seasons);
        }
        work.device.made = self.card_before_enchanting(item);
        // The page shows the item as the magus will leave it.
        work.device.made.wondrous &= !item.wondrous;
        work
    }

    /// The item's one card, with all that its designs add.
    pub fn card_of(&self, item: &Entry) -> Item {
        if !item.enchanted || self.keeps_wondrous_power(item) {
            return self.card_before_enchanting(item);
        }
        let mut document = Document { rulings: self.rulings().clone(), ..Document::default() };
        match self.get(item.magus.get()) {
            Some(magus) => self.gather_magus(magus, Some(item), &mut document),
            None => document.enchantment = self.enchantment_of(item),
        }
        Item { designed: true, ..document.enchanted_item() }
    }

    /// The entry of the item that a page shows. The Workshop's goods have none.
    fn entry_on(&self, focus: &Focus) -> Option<&Arc<Entry>> {
        match focus.page {
            Page::Legendary => self.get(focus.subject.get()),
            Page::Wondrous | Page::Enchantment | Page::Rolls => self.get(focus.companion.get()),
            _ => None,
        }
    }

    /// The card that a page shows, given the page's document.
    pub fn card_on(&self, focus: &Focus, document: &Document) -> Option<Item> {
        match self.entry_on(focus) {
            Some(item) if matches!(focus.page, Page::Wondrous | Page::Legendary) => {
                Some(self.card_of(item))
            }
            _ => document.item_of(focus.page),
        }
    }

    /// The item on a page, if a magus has taken it already.
    pub fn enchanted_item_on(&self, focus: &Focus) -> Option<&Arc<Entry>> {
        self.entry_on(focus).filter(|item| item.enchanted)
    }

    /// The id of an item's maker or enchanter, and that person's name. The id is blank where the card
    /// names somebody else, or nobody.
    pub fn credit_for(&self, item: &Entry, kind: Kind) -> (String, String) {
        let (id, typed) = match kind {
            Kind::Magus => (&item.magus, &item.card().enchanter),
            _ => (&item.maker, &item.card().maker),
        };
        let name = self.name_by_id(id.get());
        match typed.get() {
            typed if typed.is_empty() || typed == name => (id.get().into(), name),
            typed => (String::new(), typed.into()),
        }
    }

    /// A magus's helpers are most often those of the last item, or else those of the magus's other work.
    pub(super) fn prepare_to_enchant(&self, item: &mut Entry, magus: &Name) {
        let last = self.get(self.focus_on(Page::Enchantment, magus).companion.get());
        let of_last = last
            .map(|last| &last.inputs.enchantment.laboratory.helpers)
            .filter(|it| !it.is_empty());
        let usual = self.get(magus.get()).map(|magus| &magus.inputs.helpers);
        item.inputs.enchantment.laboratory.helpers = of_last.or(usual).cloned().unwrap_or_default();
        item.enchanted = true;
        item.magus = magus.clone();
    }

    /// Returns the id of the item on screen.
    pub(super) fn store_wondrous_items(&mut self, before: &Document, after: &Document) -> Name {
        let mut on_screen = after.wondrous.entry.clone();
        for (index, design) in after.wondrous_items().enumerate() {
            let mut id = design.entry.clone();
            if before.wondrous_items().any(|earlier| earlier == design) {
                continue;
            }
            if self.get(id.get()).is_none() {
                id = self.begin_item(Page::Wondrous, &after.id);
                if index == 0 {
                    self.select(Role::Wondrous, &id);
                    on_screen = id.clone();
                }
            }
            self.update(id.get(), |item| item.set_wondrous_design(design));
        }
        on_screen
    }

    pub(super) fn store_legendary(&mut self, id: &str, design: &Smithing) {
        self.update(id, |item| item.set_legendary_design(design));
    }

    pub(super) fn store_enchantment(
        &mut self,
        id: &str,
        before: &Enchantment,
        after: &Enchantment,
    ) -> Result<(), Refusal> {
        self.store_card(id, &before.device.made, &after.device.made)?;
        self.update(id, |item| item.set_enchantment(after));
        Ok(())
    }

    /// The dice of a stress check stay with the item that they were thrown for.
    pub(super) fn store_tracked(
        &mut self,
        id: &str,
        before: &Document,
        after: &Document,
    ) -> Result<(), Refusal> {
        let card = |Document { rolls, .. }: &Document| Item {
            dice: rolls.stress_check.throw.faces.clone(),
            ..rolls.item.clone()
        };
        self.store_card(id, &card(before), &card(after))
    }

    /// Stores only the fields that were edited, because the page's card also holds derived ones.
    pub(super) fn store_card(
        &mut self,
        id: &str,
        before: &Item,
        after: &Item,
    ) -> Result<(), Refusal> {
        let Some(item) = self.get(id).filter(|_| before != after).cloned() else { return Ok(()) };
        if after.name != before.name && item.inputs.wondrous.number.get() > 0 {
            let focus = Focus {
                page: Page::Wondrous,
                subject: item.maker.clone(),
                companion: item.id.clone(),
            };
            self.edit(&focus, &|document| {
                document.rename_item(after.name.clone());
                Ok(())
            })?;
        }
        self.update(id, |item| {
            let card: &mut dyn Part = &mut item.inputs.rolls.item;
            (before as &dyn Part).differences(after, "", &mut |path, text| {
                if let Some(value) = card.value_at(path) {
                    _ = value.set(text);
                }
            });
        });
        Ok(())
    }

    /// The id of the item that a page makes. The Workshop's goods have no entry, so one is created.
    pub(super) fn item_on(&mut self, focus: &Focus) -> Result<Name, Refusal> {
        if let Some(item) = self.entry_on(focus) {
            return Ok(item.id.clone());
        }
        let document = self.gather(focus);
        document.require_no_trial()?;
        let card = document.item_of(Page::Workshop);
        let card = card.ok_or_else(|| Refusal("This work gives no usable item.".into()))?;
        let id = self.new_id();
        let mut item = Entry { maker: focus.subject.clone(), ..Entry::blank(Kind::Item, id.get()) };
        item.inputs.rolls.item = Item { maker: Name::default(), ..card };
        if self.active(Kind::Item).any(|other| other.given_name() == item.given_name()) {
            item.inputs.title = self.name_for_copy(&item);
        }
        self.put(item);
        Ok(id)
    }
}
