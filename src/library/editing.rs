//! Edits and commands. Each is made on a copy, so a refusal changes nothing, and each is one step
//! to undo however many entries it touches.

use std::cell::Cell;

use super::{
    Library, MAX_ENTRIES, Serial,
    history::Screen,
    sagas::{Change, Sagas, if_saved},
};
use crate::{
    Document,
    format::file,
    input::Refusal,
    saga::{Focus, Outcome, Saga},
};

/// How an edit was made. The number tells one visit to a field from the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Action,
    /// Each keystroke starts again from the saga as it was before the typing began.
    Typing(u32),
    /// Each step goes on from the last.
    Stepping(u32),
}

/// The edits of one visit to a field, which are undone together.
pub(super) struct Run {
    gesture: Gesture,
    start: Sagas,
    focus: Focus,
    step: Option<Serial>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Done {
    /// `None` if nothing that is saved has changed.
    pub step: Option<Serial>,
    /// The message for the player, which may be empty.
    pub message: String,
}

/// An edit that returns a message for the player, which may be empty.
pub type EditWithNews<'a> = &'a dyn Fn(&mut Document) -> Result<String, Refusal>;

/// A command, which is given a saga and what is on screen.
pub type Command<'a> = &'a dyn Fn(&mut Saga, &Focus) -> Result<Outcome, Refusal>;

pub(super) type Transaction<'a> = &'a dyn Fn(&mut Sagas) -> Result<Outcome, Refusal>;

impl Library {
    /// Edits the document on screen. `description` names the step for Undo. A refusal takes back
    /// what was typed earlier in the same visit. A keystroke leaves its save due.
    pub fn edit(
        &mut self,
        description: &str,
        gesture: Gesture,
        edit: EditWithNews,
    ) -> Result<Done, Refusal> {
        let held = Cell::new(None);
        let corrects = self.correcting.as_ref() == Some(&self.focus);
        let apply = |saga: &mut Saga, focus: &Focus| saga.edit_page(focus, edit, corrects, &held);
        let done = match gesture {
            Gesture::Action => {
                self.run(description, &|saga, focus| apply(saga, focus).map(Outcome::saying))
            }
            _ => self.continue_run(description, gesture, &apply),
        };
        self.held = held.take().map(|redesign| (self.document.clone(), redesign));
        done
    }

    fn continue_run(
        &mut self,
        description: &str,
        gesture: Gesture,
        apply: &dyn Fn(&mut Saga, &Focus) -> Result<String, Refusal>,
    ) -> Result<Done, Refusal> {
        let mut run = self.run.take().filter(|run| run.gesture == gesture).unwrap_or_else(|| {
            self.renew_author();
            Run { gesture, start: self.sagas.clone(), focus: self.focus.clone(), step: None }
        });
        let (base, focus) = match gesture {
            Gesture::Typing(_) => (&run.start, &run.focus),
            _ => (&self.sagas, &self.focus),
        };
        let mut next = base.clone();
        let message = apply(next.shown_mut(), focus);
        let message = message.and_then(|message| check_count(base, &next).map(|()| message));
        if message.is_err() {
            next = base.clone();
        }
        let changes = run.start.changes_to(&next);
        self.adopt(next);
        if let Some(step) = run.step {
            self.history.withdraw(step);
        }
        let before = Screen::of(&run.start, &run.focus);
        run.step = self.history.add(description, changes, before, self.screen());
        let step = run.step;
        self.run = Some(run);
        if self.trouble().is_some() {
            self.finish_saving();
        }
        Ok(Done { step, message: message? })
    }

    /// Runs a command on the saga that is on screen.
    pub fn run(&mut self, description: &str, command: Command) -> Result<Done, Refusal> {
        let focus = self.focus.clone();
        self.transact(description, &|sagas| command(sagas.shown_mut(), &focus))
    }

    /// Runs a command on the player's own saga. A command that leads to a page closes any link.
    pub fn run_at_home(&mut self, description: &str, command: Command) -> Result<Done, Refusal> {
        let focus = self.focus.clone();
        self.transact(description, &|sagas| {
            let outcome = command(sagas.home_mut(), &focus)?;
            if outcome.page.is_some() {
                sagas.close_visit();
            }
            Ok(outcome)
        })
    }

    /// Erases from the bin. Storage is read first, because what another tab has saved may need
    /// those entries.
    pub fn erase(&mut self, ids: &[&str]) -> Result<Done, Refusal> {
        self.catch_up();
        self.run_at_home("erasing from the bin", &|saga, _| {
            let is_in_bin = |id: &&str| saga.get(id).is_some_and(|entry| entry.deleted);
            let ids: Vec<_> = ids.iter().copied().filter(is_in_bin).collect();
            saga.erase(&ids)
        })
    }

    /// Erases everything in the bin of the player's saga, and any deleted sagas.
    pub fn empty_bin(&mut self) -> Result<Done, Refusal> {
        self.catch_up();
        self.transact("emptying the bin", &|sagas| {
            sagas.all.retain(|(_, saga)| !saga.settings().deleted);
            let deleted: Vec<_> =
                sagas.home().entries().iter().filter(|it| it.deleted).cloned().collect();
            sagas.home_mut().erase(&deleted.iter().map(|entry| entry.id()).collect::<Vec<_>>())
        })
    }

    pub(super) fn transact(
        &mut self,
        description: &str,
        change: Transaction,
    ) -> Result<Done, Refusal> {
        self.transact_without_limit(description, &|sagas| {
            let before = sagas.clone();
            let outcome = change(sagas)?;
            check_count(&before, sagas)?;
            Ok(outcome)
        })
    }

    /// Like `transact`, but without the limit on entries.
    pub(super) fn transact_without_limit(
        &mut self,
        description: &str,
        change: Transaction,
    ) -> Result<Done, Refusal> {
        self.finish_saving();
        self.run = None;
        self.renew_author();
        let mut next = self.sagas.clone();
        let Outcome { message, page } = change(&mut next)?;
        next.page = page.unwrap_or(next.page);
        let changes = self.sagas.changes_to(&next);
        changes.iter().try_for_each(check_size)?;
        let before = self.screen();
        self.adopt(next);
        let step = self.history.add(description, changes, before, self.screen());
        self.finish_saving();
        self.remember_screen();
        Ok(Done { step, message })
    }

    /// Puts the changed sagas on screen, and leaves their save due.
    pub(super) fn adopt(&mut self, next: Sagas) {
        let changes = self.sagas.changes_to(&next);
        self.sagas = next;
        self.note_changes(&changes);
        self.show();
    }
}

fn check_count(before: &Sagas, after: &Sagas) -> Result<(), Refusal> {
    let count = after.saved_count();
    if count > MAX_ENTRIES && count > before.saved_count() {
        let limit =
            "The limit is 2,000 saved people and things, the bin included. Erase some first.";
        return Err(Refusal(limit.into()));
    }
    Ok(())
}

fn check_size(change: &Change) -> Result<(), Refusal> {
    if_saved(&change.after).map_or(Ok(()), |entry| file::check_size(entry))
}
