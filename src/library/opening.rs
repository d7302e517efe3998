//! What an address opens: the player's own entries as they stand, an example, or somebody's link.

use super::{
    Library, importing::Originals, journal::fingerprint_of, sagas::Sagas, store::EntryKey,
};
use crate::{
    Document, Page,
    format::{
        json,
        link::{self, Address, LinkError},
    },
    input::{List, Name, Part, Refusal, UnknownFields, fingerprint, record},
    saga::{Entry, Focus, SETTINGS, Saga},
};

record! {
    /// An entry whose latest edits are in the address alone.
    struct UnsavedEntry {
        pub id: Name,
        /// The fingerprint of what storage had, to tell whether another tab has written since.
        pub stored: Name,
    }
}

record! {
    /// What a history entry keeps beside its address. It lets Back and reload find the player's own
    /// entries as they stand, while the same address from elsewhere opens as a link.
    struct Mark {
        pub saga: Name,
        pub focus: Focus,
        pub link: Name,
        /// Whether this is the player's own saga, of which storage has nothing yet.
        pub is_new: bool,
        pub ahead: List<UnsavedEntry, 2000>,
    }
}

impl Library {
    pub(super) fn address_entries(&self) -> Vec<Entry> {
        self.saga().address_entries(&self.focus)
    }

    /// The fragment that is a bookmark of the screen.
    pub fn address(&self) -> Result<String, LinkError> {
        link::write_entries(self.focus.page, &self.address_entries())
    }

    pub fn mark(&self) -> String {
        let saga = self.sagas.shown_id();
        let ahead =
            self.unsaved.changed.iter().filter(|key| key.saga == saga && self.trouble().is_some());
        let ahead = ahead.map(|key| UnsavedEntry {
            id: Name::clipped(&key.id),
            stored: Name::clipped(&fingerprint(
                self.known.get(&key.text()).map_or("", String::as_str),
            )),
        });
        let is_from_link = self.saga().shows_link(&self.focus) && saga == self.sagas.home;
        let mark: &dyn Part = &Mark {
            saga: Name::clipped(saga),
            focus: self.focus.clone(),
            link: Name::clipped(if is_from_link { &self.sagas.link } else { "" }),
            is_new: saga == self.sagas.home
                && !self.known.contains_key(&EntryKey::new(saga, SETTINGS).text()),
            ahead: List::clipped(ahead),
        };
        mark.to_json()
    }

    /// Opens what an address and its mark call for. `loading` is false for a move within the page.
    pub fn arrive(&mut self, address: &Address, mark: &str, loading: bool) -> Result<(), Refusal> {
        let page = if address.names_page || !loading { address.page } else { self.sagas.page };
        self.finish_saving();
        self.run = None;
        self.renew_author();
        let mut next = self.sagas.clone();
        next.page = page;
        let mark = json::read::<Mark>(mark, UnknownFields::Refused).ok().filter(|mark| {
            let is_still_open = mark.link.get().is_empty() || mark.link.get() == next.link;
            let has_saga = next.get(mark.saga.get()).is_some() || mark.is_new && loading;
            mark.focus.page == page && is_still_open && has_saga
        });
        let mut result = Ok(());
        match (mark, &address.saga, &address.document) {
            (Some(mark), linked, _) if !address.is_preset => {
                if let Some(linked) = linked {
                    self.recover(&mut next, &mark, linked, loading);
                }
                next.return_to(mark.saga.get(), &mark.focus);
            }
            (_, Some(linked), _) => next.open_link(linked.clone()),
            (_, _, Some(preset)) if address.is_preset => next.open_preset(preset, page),
            (_, _, Some(document)) => {
                let linked = next.split(document, page, &Originals::of([document].into_iter()));
                next.open_link(linked);
            }
            _ => result = address.entry.as_ref().map_or(Ok(()), |id| next.open_by_id(id)),
        }
        self.adopt(next);
        self.finish_saving();
        self.remember_screen();
        result
    }

    /// Takes from the player's own address what storage lacks: examples, and edits that storage
    /// refused.
    fn recover(&self, sagas: &mut Sagas, mark: &Mark, linked: &Saga, loading: bool) {
        let saga = sagas.get_mut(mark.saga.get());
        for entry in linked.entries() {
            let ahead = mark.ahead.iter().find(|ahead| loading && ahead.id == entry.id);
            let stored =
                || fingerprint_of(&*self.store, &EntryKey::new(mark.saga.get(), entry.id()).text());
            match ahead {
                Some(ahead) => saga.recover(entry, ahead.stored.get() != stored()),
                None if entry.id() == SETTINGS || saga.get(entry.id()).is_some() => {}
                None if entry.revision.get().is_empty() => {
                    saga.insert(Entry { loose: true, ..Entry::clone(entry) }.into());
                }
                None => {}
            }
        }
        for (_, needed) in saga.loose_ends() {
            saga.keep(&needed);
        }
    }
}

impl Sagas {
    fn return_to(&mut self, saga: &str, focus: &Focus) {
        if self.get_mut(saga).settings().visiting {
            self.visit = Some(saga.into());
        } else {
            self.home = saga.into();
            // A link that has nothing for this page stays open for the pages that it has.
            if self.shown_id() != saga {
                self.close_visit();
            }
        }
        self.get_mut(saga).return_to_if_active(focus);
    }

    /// A preset's address implies the default rulings, so it opens outside a saga that has other
    /// rulings.
    fn open_preset(&mut self, preset: &Document, page: Page) {
        if *self.home().rulings() == preset.rulings {
            self.close_visit();
            self.home_mut().open_example(preset, page);
        } else {
            self.begin_visit(&Saga::with_rulings(&preset.rulings)).open_example(preset, page);
        }
    }

    fn open_link(&mut self, linked: Saga) {
        let id = self.sharing_with(&linked).unwrap_or(&self.home).to_owned();
        let token = self.token();
        let saga = self.get_mut(&id);
        if saga.has_all_of(&linked) {
            saga.show_loose(&linked);
        } else if saga.is_unused() && saga.rulings() == linked.rulings() {
            // The player has saved nothing yet, so the link needs no separate saga.
            saga.drop_link();
            saga.show_loose(&linked);
            self.link = token;
        } else {
            return self.begin_visit(&linked).show_loose(&linked);
        }
        self.move_home(&id);
    }

    /// Opens a saga that has these settings, outside the player's own.
    fn begin_visit(&mut self, settings: &Saga) -> &mut Saga {
        self.close_visit();
        let id = self.token();
        let mut entry = settings.settings().clone();
        entry.revision = Name::default();
        entry.loose = true;
        entry.visiting = true;
        self.get_mut(&id).insert(entry.into());
        self.visit = Some(id.clone());
        self.get_mut(&id)
    }

    /// Opens a saved entry by its id, which is all that an address holds of a very large entry.
    fn open_by_id(&mut self, id: &str) -> Result<(), Refusal> {
        let found = self.all.iter().find(|(_, saga)| saga.get(id).is_some());
        let missing =
            "This address names something that is saved on another device. Ask for it as a file.";
        let (saga, _) = found.ok_or_else(|| Refusal(missing.into()))?;
        let saga = saga.clone();
        self.return_to(
            &saga,
            &Focus { page: self.page, subject: Name::clipped(id), ..Focus::default() },
        );
        Ok(())
    }
}
