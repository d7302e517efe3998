//! New entries: blank ones, and copies.

use super::{Entry, Kind, Outcome, Saga, selection::Role};
use crate::{
    Document, Page,
    explain::words::joined,
    input::{Int, Name, Refusal},
    systems::crafts::rules::WondrousItem,
};

impl Saga {
    /// Begins a new entry of the page's kind. The page's draft, if it has one, goes to the bin.
    pub fn create(&mut self, page: Page) -> Result<Outcome, Refusal> {
        let kind = Kind::shown_on(page);
        // A draft magus's laboratory goes only with the magus.
        let message = self.discard_drafts(|saga, entry| {
            let is_in_use = kind == Kind::Laboratory && saga.users_of(entry.id()).next().is_some();
            entry.kind == kind && (kind != Kind::Item || entry.legendary) && !is_in_use
        });
        let id = self.begin(kind);
        self.select(Role::Subject, &id);
        Ok(Outcome::saying(message).on(page))
    }

    /// Begins another item on the page, for the person whom it shows.
    pub fn create_item(&mut self, page: Page) -> Result<Outcome, Refusal> {
        let mut focus = self.focus(page);
        let others = self.items_for(&focus);
        focus.companion = self.begin_item(page, &focus.subject);
        let trial_message = self.show(&focus)?.message;
        let draft_message = self.discard_drafts(|_, entry| {
            entry.page() == page && others.iter().any(|other| other.id == entry.id)
        });
        if page == Page::Rolls {
            self.ask_about_item()?;
        }
        Ok(Outcome::saying(joined(&[&trial_message, &draft_message], " ")).on(page))
    }

    /// Begins a wondrous item from a design, such as one of the book's.
    pub fn create_wondrous_item(&mut self, design: &WondrousItem) -> Result<Outcome, Refusal> {
        let outcome = self.create_item(Page::Wondrous)?;
        let id = self.focus(Page::Wondrous).companion;
        self.adjust(id.get(), |item| item.set_wondrous_design(&design.another()));
        Ok(outcome)
    }

    fn discard_drafts(&mut self, is_of_page: impl Fn(&Self, &Entry) -> bool) -> String {
        let is_discarded = |entry: &Entry| {
            !entry.loose && entry.is_active() && is_of_page(self, entry) && self.is_draft(entry)
        };
        let drafts: Vec<_> = self.entries.iter().filter(|it| is_discarded(it)).cloned().collect();
        for draft in &drafts {
            let items: Vec<_> =
                self.users_of(draft.id()).filter(|it| it.kind == Kind::Item).cloned().collect();
            for entry in items.iter().chain([draft]) {
                self.move_to_bin(entry);
            }
        }
        if drafts.is_empty() { "" } else { "Your unnamed draft is in the bin." }.into()
    }

    /// Copies an entry. A craftsman's ledger items and a magus's laboratory are copied too.
    pub fn duplicate(&mut self, id: &str) -> Result<Outcome, Refusal> {
        let original = self.require(id)?;
        original.inputs.require_no_trial()?;
        let mut copy = self.copy_of(&original);
        copy.inputs.title = self.name_for_copy(&original);
        copy.inputs.book.needs_writing &= !self.is_book_finished(&original);
        if let Some(laboratory) = self.get(original.laboratory.get()).cloned() {
            let mut laboratory = self.copy_of(&laboratory);
            laboratory.inputs.enchantment.laboratory.name = Name::default();
            laboratory.inputs.title = Name::default();
            copy.laboratory = laboratory.id.clone();
            self.put(laboratory);
        }
        let message = format!("Added {}.", copy.given_name());
        let maker = copy.id.clone();
        self.put(copy);
        for item in self.items_in_ledger(id) {
            let id = self.new_id();
            let mut copy = Entry { maker: maker.clone(), ..Entry::blank(Kind::Item, id.get()) };
            copy.set_wondrous_design(&item.wondrous_design());
            self.put(copy);
        }
        Ok(Outcome::saying(message))
    }

    /// A new entry with the original's figures, which no ledger refers to. The copy's seasons count
    /// for no item or order, and draw on no stock.
    pub(super) fn copy_of(&mut self, original: &Entry) -> Entry {
        let Entry { kind, maker, magus, laboratory, wondrous, legendary, enchanted, .. } =
            original.clone();
        let mut inputs = original.inputs.clone();
        inputs.wondrous.number = Int::default();
        inputs.trial.is_suspended = inputs.has_trial();
        for season in inputs.magus_seasons.iter_mut() {
            season.subject = Name::default();
            season.paid_from_stock = false;
        }
        for season in inputs.ledger.seasons.iter_mut() {
            season.order_entry = Name::default();
        }
        let id = self.new_id();
        Entry {
            id,
            kind,
            maker,
            magus,
            laboratory,
            wondrous,
            legendary,
            enchanted,
            inputs,
            ..Entry::default()
        }
    }

    /// A new entry with its starting values, which is saved at its first edit.
    pub(super) fn begin(&mut self, kind: Kind) -> Name {
        let id = self.new_id();
        let mut entry = Entry { draft: true, loose: true, ..Entry::blank(kind, id.get()) };
        match kind {
            Kind::Craftsman => entry.inputs = Document::new_craftsman(),
            Kind::Magus => entry.laboratory = self.begin(Kind::Laboratory),
            Kind::Laboratory => {
                let laboratory = &mut entry.inputs.enchantment.laboratory;
                let aura = self.usual_aura();
                laboratory.aura = aura.rating;
                laboratory.aura_realm = aura.realm;
            }
            Kind::Item => entry.legendary = true,
            Kind::Book => {
                entry.inputs.book.given_level = Some(Int::default());
                entry.inputs.book.given_quality = Some(Int::default());
            }
            _ => {}
        }
        self.insert(entry.into());
        id
    }

    /// A new item for the page, and for the person whom it shows.
    pub(super) fn begin_item(&mut self, page: Page, person: &Name) -> Name {
        let id = self.new_id();
        let mut item = Entry { draft: true, loose: true, ..Entry::blank(Kind::Item, id.get()) };
        match Role::of_item_on(page) {
            Some(Role::Wondrous) => {
                item.wondrous = true;
                item.maker = person.clone();
            }
            Some(Role::Enchanted) => self.prepare_to_enchant(&mut item, person),
            _ => {}
        }
        self.insert(item.into());
        id
    }
}
