//! Which entries each page shows.

use std::sync::Arc;

use super::{Entry, Kind, SETTINGS, Saga};
use crate::{
    Document, Page,
    input::{Name, choice, record},
    systems::crafts::presets::klaus,
};

pub const MOST_SELECTIONS: usize = 100;

choice! {
    /// How an entry is shown. An item can appear on several pages, and each remembers its own item.
    pub enum Role {
        Subject("subject", ""),
        Wondrous("wondrous", ""),
        Enchanted("enchanted", ""),
        Tracked("tracked", ""),
    }
}

record! {
    pub struct Selected {
        pub role: Role,
        pub id: Name,
    }
}

record! {
    /// A page, and the entries that it gathers its document from.
    pub struct Focus {
        pub page: Page,
        /// The entry that the header names.
        pub subject: Name,
        /// The item that is being made or rolled for, or the person whom the page compares with.
        pub companion: Name,
    }
}

impl Role {
    /// The role of the item that a page shows beside its subject.
    pub(super) fn of_item_on(page: Page) -> Option<Self> {
        match page {
            Page::Workshop | Page::Wondrous | Page::Ledger | Page::Career => Some(Self::Wondrous),
            Page::Enchantment => Some(Self::Enchanted),
            Page::Rolls => Some(Self::Tracked),
            _ => None,
        }
    }

    fn suits(self, item: &Entry, person: &Name) -> bool {
        item.kind == Kind::Item
            && match self {
                Self::Subject => item.legendary,
                Self::Wondrous => item.wondrous && item.maker == *person,
                Self::Enchanted => item.enchanted && item.magus == *person,
                Self::Tracked => true,
            }
    }
}

impl Entry {
    /// An order is compared with a magus's conjuring, and a magus's conjuring with a craftsman's work.
    /// Returns the id of that person, and the page whose person stands in while the id is blank.
    fn compared_with(&self, page: Page) -> Option<(&Name, Page)> {
        match page {
            Page::Order => Some((&self.magus, Page::Magus)),
            Page::CraftMagic => Some((&self.maker, Page::Workshop)),
            _ => None,
        }
    }

    /// Whether this is the book's craftsman, unchanged, who is shown on a first visit.
    pub(crate) fn is_opening_example(&self) -> bool {
        let Document { craftsman, goods, .. } = klaus::first_season();
        let inputs = &self.inputs;
        self.loose
            && inputs.craftsman == craftsman
            && inputs.goods == goods
            && inputs.ledger.seasons.is_empty()
    }
}

fn is_subject_of(page: Page, entry: &Entry) -> bool {
    entry.kind == Kind::shown_on(page) && (entry.kind != Kind::Item || entry.legendary)
}

impl Saga {
    pub(super) fn select(&mut self, role: Role, id: &Name) {
        let selected = Selected { role, id: id.clone() };
        if self.get(id.get()).is_some() && id.get() != SETTINGS {
            self.selections.retain(|earlier| *earlier != selected);
            self.selections.insert(0, selected);
            self.selections.truncate(MOST_SELECTIONS);
        }
    }

    pub fn deselect(&mut self, id: &str) {
        self.selections.retain(|selected| selected.id.get() != id);
    }

    pub fn deselect_deleted(&mut self) {
        for entry in self.entries.clone().iter().filter(|entry| !entry.is_active()) {
            self.deselect(entry.id());
        }
    }

    /// The suitable entry that was last shown in this role.
    fn latest(&self, role: Role, suits: impl Fn(&Entry) -> bool) -> Option<&Arc<Entry>> {
        let in_role = self.selections.iter().filter(|selected| selected.role == role);
        in_role.filter_map(|selected| self.get(selected.id.get())).find(|entry| suits(entry))
    }

    /// The suitable entry that was shown last, or else the one that was edited last.
    fn choose(&self, role: Role, suits: impl Fn(&Entry) -> bool) -> Option<Name> {
        let others = self.entries.iter().filter(|it| it.is_active() && suits(it));
        let others = others.filter(|it| role != Role::Subject || !it.loose || it.is_from_link());
        let chosen = self.latest(role, &suits).or_else(|| others.max_by_key(|it| it.edited.get()));
        chosen.map(|entry| entry.id.clone())
    }

    pub fn subject_for(&self, page: Page) -> Option<Name> {
        match Kind::shown_on(page) {
            Kind::Settings => Some(Name::clipped(SETTINGS)),
            _ => self.choose(Role::Subject, |entry| is_subject_of(page, entry)),
        }
    }

    /// The page as it shows this subject. The companion is blank where there is none yet.
    pub(super) fn focus_on(&self, page: Page, subject: &Name) -> Focus {
        let person = self.get(subject.get());
        let companion = match Role::of_item_on(page) {
            // Any item can be rolled for, so the page shows only one that the player chose.
            Some(Role::Tracked) => {
                self.latest(Role::Tracked, |it| it.kind == Kind::Item).map(|it| it.id.clone())
            }
            Some(role) => {
                let on_trial = person.and_then(|person| self.get(person.trial_item.get()));
                let on_trial = on_trial.filter(|item| role.suits(item, subject));
                let on_trial = on_trial.map(|item| item.id.clone());
                on_trial.or_else(|| self.choose(role, |item| role.suits(item, subject)))
            }
            None if page == Page::Seasons => self.subject_for(Page::Magus),
            None if page == Page::Laboratory => {
                self.choose(Role::Subject, |it| it.kind == Kind::Magus && it.laboratory == *subject)
            }
            None => {
                person.and_then(|entry| entry.compared_with(page)).and_then(|(own, other_page)| {
                    let has_own = !own.get().is_empty();
                    if has_own { Some(own.clone()) } else { self.subject_for(other_page) }
                })
            }
        };
        Focus { page, subject: subject.clone(), companion: companion.unwrap_or_default() }
    }

    /// What the page would show, without beginning anything.
    pub fn focus_as_selected(&self, page: Page) -> Focus {
        self.focus_on(page, &self.subject_for(page).unwrap_or_default())
    }

    /// What the page shows now. It begins a blank entry for whatever is lacking.
    pub fn focus(&mut self, page: Page) -> Focus {
        let subject = self.subject_for(page).unwrap_or_else(|| self.first_subject(page));
        let mut focus = self.focus_on(page, &subject);
        let needs_item = matches!(page, Page::Wondrous | Page::Enchantment | Page::Rolls);
        if needs_item && focus.companion.get().is_empty() {
            focus.companion = self.begin_item(page, &subject);
        }
        self.return_to(&focus);
        focus
    }

    /// A saga that has never had a craftsman opens on the book's example.
    fn first_subject(&mut self, page: Page) -> Name {
        let kind = Kind::shown_on(page);
        if kind == Kind::Craftsman && self.entries.iter().all(|it| it.kind != kind || it.loose) {
            return self.open_example(&klaus::first_season(), Page::Workshop);
        }
        if kind == Kind::Laboratory {
            let magus = self.focus(Page::Magus).subject;
            if let Some(laboratory) = self
                .get(magus.get())
                .and_then(|it| self.get(it.laboratory.get()))
                .filter(|it| it.is_active())
            {
                return laboratory.id.clone();
            }
        }
        let id = self.begin(kind);
        if kind == Kind::Order {
            let maker = self.subject_for(Page::Workshop).unwrap_or_default();
            self.adjust(id.get(), |order| order.maker = maker);
        }
        id
    }

    /// Selects what the page showed before, as far as that is still here.
    pub fn return_to(&mut self, focus: &Focus) {
        // A magus and the magus's laboratory are turned to together.
        let laboratory = self.get(focus.subject.get()).and_then(|it| self.get(it.laboratory.get()));
        let partner = laboratory.filter(|it| it.is_active()).map(|it| it.id.clone());
        if let Some(partner) =
            partner.or_else(|| (focus.page == Page::Laboratory).then(|| focus.companion.clone()))
        {
            self.select(Role::Subject, &partner);
        }
        self.select(Role::Subject, &focus.subject);
        if let Some(role) = Role::of_item_on(focus.page) {
            self.select(role, &focus.companion);
        } else if self
            .get(focus.subject.get())
            .and_then(|it| it.compared_with(focus.page))
            .is_some_and(|(own, _)| own.get().is_empty())
        {
            self.select(Role::Subject, &focus.companion);
        }
    }

    /// Like `return_to`, but skips whatever has gone to the bin since. A person in the bin is still
    /// shown beside an item that needs that person.
    pub fn return_to_if_active(&mut self, focus: &Focus) {
        let active = |id: &Name| self.get(id.get()).filter(|entry| entry.is_active());
        let companion = active(&focus.companion);
        let is_of_item = matches!(focus.page, Page::Wondrous | Page::Enchantment);
        let is_needed = is_of_item && companion.is_some_and(|item| !item.loose);
        let mut shown = focus.clone();
        if companion.is_none() {
            shown.companion = Name::default();
        }
        if active(&focus.subject).is_none() && !is_needed {
            shown.subject = Name::default();
        }
        self.return_to(&shown);
    }

    /// Selects what a link shows, whose first entries are those on screen.
    pub fn select_first(&mut self, page: Page, ids: &[Name]) {
        let first = |suits: &dyn Fn(&Entry) -> bool| {
            let is_match = |id: &&Name| self.get(id.get()).is_some_and(|entry| suits(entry));
            ids.iter().find(is_match).cloned().unwrap_or_default()
        };
        let subject = first(&|entry| is_subject_of(page, entry));
        let role = Role::of_item_on(page);
        let compared = self.get(subject.get()).and_then(|entry| entry.compared_with(page));
        let companion = first(&|entry| match (role, compared) {
            (Some(role), _) => role.suits(entry, &subject),
            (_, Some((_, other_page))) => is_subject_of(other_page, entry),
            _ if page == Page::Laboratory => entry.laboratory == subject,
            _ => false,
        });
        self.return_to(&Focus { page, subject, companion });
    }

    /// The page that shows this entry, with whoever it needs beside it.
    pub fn focus_for(&self, entry: &Entry) -> Focus {
        let page = entry.page();
        let subject = match (entry.kind, page) {
            (Kind::Item, Page::Enchantment) => entry.magus.clone(),
            (Kind::Item, Page::Wondrous) => entry.maker.clone(),
            (Kind::Item, Page::Rolls) => self.subject_for(page).unwrap_or_default(),
            (Kind::Stock, _) => return self.focus_on(page, &self.settings().id),
            (Kind::Rolls, _) => return self.focus_on(page, &entry.maker),
            _ => return self.focus_on(page, &entry.id),
        };
        Focus { page, subject, companion: entry.id.clone() }
    }

    /// The items that a page offers for this person, the one on screen included.
    pub fn items_for(&self, focus: &Focus) -> Vec<Arc<Entry>> {
        let role = Role::of_item_on(focus.page).unwrap_or(Role::Enchanted);
        let is_offered = |item: &&Arc<Entry>| {
            let is_real = !item.loose || item.is_from_link();
            let is_example = !item.is_blank() && role != Role::Tracked;
            item.id == focus.companion
                || item.is_active() && role.suits(item, &focus.subject) && (is_real || is_example)
        };
        self.by_name(self.entries.iter().filter(is_offered))
    }

    /// The other subjects that the page could show, with the most recently shown first.
    pub fn alternatives(&self, focus: &Focus) -> Vec<Arc<Entry>> {
        let is_other = |entry: &&Arc<Entry>| {
            let is_real = entry.is_active() && (!entry.loose || entry.is_from_link());
            is_real && is_subject_of(focus.page, entry) && entry.id != focus.subject
        };
        let mut others = self.by_name(self.entries.iter().filter(is_other));
        for selected in self.selections.iter().rev() {
            if let Some(index) = others.iter().position(|other| other.id == selected.id) {
                others[..=index].rotate_right(1);
            }
        }
        others
    }

    pub fn adopt_selections(&mut self, other: &Self) {
        for selected in other.selections.iter().rev() {
            self.select(selected.role, &selected.id);
        }
    }
}
