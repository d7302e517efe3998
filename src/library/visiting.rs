//! Somebody's link, which is open outside the player's saga, and the player's other sagas.

use std::sync::Arc;

use super::{Done, Library, sagas::Sagas};
use crate::{
    Page,
    input::Refusal,
    saga::{Choice, Difference, Entry, Outcome, Question, Saga},
};

/// How the link on screen compares with the player's saga.
#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    /// The names of the entries that adding the link would add.
    pub added: Vec<String>,
    /// A question for each entry that the link has in a newer or diverged version.
    pub questions: Vec<Question>,
    /// The names of the entries that the player has in a newer version, or an empty string.
    pub newer_at_home: String,
    /// The changes from the link's rulings to the player's.
    pub rulings: Vec<Difference>,
}

/// A saga other than the one in use.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherSaga {
    pub id: String,
    pub name: String,
    /// The names of the saga's first few entries.
    pub contents: String,
    pub is_deleted: bool,
}

impl Sagas {
    /// The id of the player's saga that another saga would be added to.
    fn host_of(&self, other: &Saga) -> String {
        let sharing = self.sharing_with(other).filter(|_| other.settings().visiting);
        sharing.unwrap_or(&self.home).into()
    }

    fn require(&self, id: &str) -> Result<Saga, Refusal> {
        let saga = self.get(id).filter(|_| id != self.home).cloned();
        saga.ok_or_else(|| Refusal("That is done already.".into()))
    }

    /// Moves all of another saga into the player's saga, whose rulings apply.
    fn absorb(&mut self, id: &str, choice: Choice) -> Result<Outcome, Refusal> {
        self.require(id)?;
        let host = self.host_of(&self.require(id)?);
        let rulings = self.get_mut(&host).rulings().clone();
        self.get_mut(id).adopt_rulings(&rulings)?;
        let other = self.require(id)?;
        self.all.retain(|(own, _)| own != id);
        let outcome = self.get_mut(&host).absorb(&other, choice)?;
        self.move_home(&host);
        Ok(outcome)
    }
}

impl Library {
    pub fn is_visiting(&self) -> bool {
        self.sagas.shown_id() != self.sagas.home
    }

    /// `None` unless a link is on screen.
    pub fn visit(&self) -> Option<Visit> {
        let visit = Some(self.saga()).filter(|_| self.is_visiting())?;
        let mut preview = self.sagas.get(&self.sagas.host_of(visit))?.clone();
        let rulings = visit.ruling_differences(&preview);
        let intake = preview.take_in(visit);
        let asked = intake.offered.iter().filter(|entry| entry.is_person_or_thing());
        let added =
            intake.added.iter().chain(&intake.in_bin).filter(|entry| entry.is_worth_naming());
        Some(Visit {
            added: added.map(|entry| preview.name_of(entry)).collect(),
            questions: asked.map(|version| preview.question_about(version)).collect(),
            newer_at_home: preview.names_of(&intake.older),
            rulings,
        })
    }

    /// The figures on screen that the player's own rulings would change.
    pub fn figures_moved_by_own_rulings(&self) -> Vec<Difference> {
        let host = self.sagas.get(&self.sagas.host_of(self.saga())).unwrap_or(self.home());
        Saga::figures_moved(&self.document, self.focus.page, host.rulings())
    }

    /// Adds the link on screen to the player's saga. `choice` settles each entry that the player
    /// has in another version.
    pub fn add_visit(&mut self, choice: Choice) -> Result<Done, Refusal> {
        let id = self.sagas.shown_id().to_owned();
        self.add_saga(&id, choice)
    }

    pub fn add_saga(&mut self, id: &str, choice: Choice) -> Result<Done, Refusal> {
        self.transact("adding to your saga", &|sagas| sagas.absorb(id, choice))
    }

    /// Makes the link on screen one of the player's own sagas, with the link's rulings.
    pub fn keep_visit_as_saga(&mut self) -> Result<Done, Refusal> {
        let id = self.sagas.shown_id().to_owned();
        let focus = self.focus.clone();
        self.transact("keeping a separate saga", &|sagas| {
            sagas.require(&id)?;
            let saga = sagas.get_mut(&id);
            saga.set_visiting(false);
            saga.keep_shown(&focus);
            sagas.move_home(&id);
            Ok(Outcome::saying(
                "It is a saga of its own now. The Saga tab switches between your sagas.",
            ))
        })
    }

    /// Returns to the player's own saga, and to its version of what the link showed.
    pub fn leave_visit(&mut self) -> Result<Done, Refusal> {
        let focus = self.focus.clone();
        self.transact("", &|sagas| {
            let host = sagas.host_of(sagas.shown());
            sagas.move_home(&host);
            sagas.home_mut().return_to_if_active(&focus);
            Ok(Outcome::default())
        })
    }

    pub fn other_sagas(&self) -> Vec<OtherSaga> {
        let others =
            self.sagas.all.iter().filter(|(id, saga)| *id != self.sagas.home && !saga.is_unused());
        let describe = |(id, saga): &(String, Saga)| {
            let named = saga
                .entries()
                .iter()
                .filter(|it| !it.loose && it.is_active() && it.is_worth_naming());
            let contents = saga.names_of(&named.cloned().collect::<Vec<Arc<Entry>>>());
            let settings = saga.settings();
            let name = match saga.given_saga_name() {
                Some(name) => name.into(),
                None if settings.visiting => "From a link".into(),
                None => "Unnamed saga".into(),
            };
            OtherSaga { id: id.clone(), name, contents, is_deleted: settings.deleted }
        };
        others.map(describe).collect()
    }

    /// A saga that came from a link opens beside the player's own, on the entry that was edited
    /// last.
    pub fn switch_saga(&mut self, id: &str) -> Result<Done, Refusal> {
        self.transact("", &|sagas| {
            let saga = sagas.require(id)?;
            if !saga.settings().visiting {
                sagas.move_home(id);
                return Ok(Outcome::default());
            }
            sagas.close_visit();
            sagas.visit = Some(id.into());
            let things =
                saga.entries().iter().filter(|it| it.is_active() && it.is_person_or_thing());
            let latest = things.max_by_key(|entry| entry.edited.get());
            latest.map_or(Ok(Outcome::default()), |entry| {
                let focus = saga.focus_for(entry);
                sagas.get_mut(id).return_to(&focus);
                Ok(Outcome::default().on(focus.page))
            })
        })
    }

    /// Begins a saga with the default rulings, which is saved at its first edit.
    pub fn begin_saga(&mut self) -> Result<Done, Refusal> {
        self.transact("", &|sagas| {
            sagas.move_home(&sagas.token());
            Ok(Outcome::saying("This is a new saga. Your others are listed under Other sagas.")
                .on(Page::Presets))
        })
    }

    /// Moves another saga to the bin, or back out of it.
    pub fn delete_saga(&mut self, id: &str, deleted: bool) -> Result<Done, Refusal> {
        let description = if deleted { "deleting a saga" } else { "restoring a saga" };
        self.transact(description, &|sagas| {
            sagas.require(id)?;
            sagas.get_mut(id).set_deleted(deleted);
            sagas.visit.take_if(|visit| visit == id);
            Ok(Outcome::saying(if deleted {
                "That saga is in the bin."
            } else {
                "That saga is back."
            }))
        })
    }

    pub fn erase_saga(&mut self, id: &str) -> Result<Done, Refusal> {
        self.catch_up();
        self.transact("erasing a saga", &|sagas| {
            sagas.all.retain(|(own, saga)| own != id || !saga.settings().deleted);
            Ok(Outcome::saying("Erased. Once this page closes, that is final."))
        })
    }
}
