//! Undo and Redo. A step holds each entry that it changed, and is taken whole or refused.

use std::sync::Arc;

use super::{
    Library,
    sagas::{Change, Sagas, if_saved},
    store::EntryKey,
};
use crate::{
    input::Refusal,
    saga::{Entry, Focus, Kind, SETTINGS},
};

const MOST_STEPS: usize = 100;
/// Every step holds whole entries, so long ledgers get fewer steps.
const MOST_SEASONS: usize = 20_000;

/// Names one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Serial(u32);

/// What was on screen.
#[derive(Clone, PartialEq)]
pub(super) struct Screen {
    home: String,
    visit: Option<String>,
    saga: String,
    focus: Focus,
}

impl Screen {
    pub fn of(sagas: &Sagas, focus: &Focus) -> Self {
        Self {
            home: sagas.home.clone(),
            visit: sagas.visit.clone(),
            saga: sagas.shown_id().into(),
            focus: focus.clone(),
        }
    }
}

struct Step {
    serial: Serial,
    description: String,
    changes: Vec<Change>,
    before: Screen,
    after: Screen,
}

#[derive(Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    last: Serial,
}

impl Step {
    fn concerns(&self, screen: &Screen) -> bool {
        let Focus { subject, companion, .. } = &screen.focus;
        let was_made_here =
            |own: &&Screen| own.saga == screen.saga && own.focus.subject == *subject;
        let is_on_screen = |change: &Change| {
            let EntryKey { saga, id } = &change.key;
            *saga == screen.saga && [subject, companion].iter().any(|shown| shown.get() == id)
        };
        subject.get() == SETTINGS
            || [&self.before, &self.after].iter().any(was_made_here)
            || self.changes.iter().any(is_on_screen)
    }

    fn seasons(&self) -> usize {
        let earlier = self.changes.iter().filter_map(|change| change.before.as_ref());
        earlier.map(|entry| entry.season_count()).sum()
    }
}

impl History {
    /// There is no step where nothing that is saved has changed.
    pub fn add(
        &mut self,
        description: &str,
        changes: Vec<Change>,
        before: Screen,
        after: Screen,
    ) -> Option<Serial> {
        if !changes.iter().any(Change::concerns_storage) {
            return None;
        }
        self.undone.retain(|step| !step.concerns(&before));
        self.last.0 += 1;
        let description = description.into();
        self.done.push(Step { serial: self.last, description, changes, before, after });
        while self.done.len() > MOST_STEPS
            || self.done.len() > 1
                && self.done.iter().map(Step::seasons).sum::<usize>() > MOST_SEASONS
        {
            self.done.remove(0);
        }
        Some(self.last)
    }

    pub fn withdraw(&mut self, serial: Serial) {
        self.done.retain(|step| step.serial != serial);
    }

    fn steps(&self, forwards: bool) -> &[Step] {
        if forwards { &self.undone } else { &self.done }
    }

    fn take(&mut self, serial: Serial, forwards: bool) -> Option<Step> {
        let steps = if forwards { &mut self.undone } else { &mut self.done };
        let index = steps.iter().position(|step| step.serial == serial)?;
        Some(steps.remove(index))
    }
}

fn are_alike(one: &Entry, other: &Entry) -> bool {
    one.says_the_same_as(other) && one.deleted == other.deleted && one.partial == other.partial
}

impl Change {
    /// Whether the change only saved something that was on screen already, because another entry
    /// needed it.
    fn only_saves(&self) -> bool {
        match (&self.before, &self.after) {
            (Some(before), Some(after)) => before.loose && are_alike(before, after),
            (None, Some(after)) => after.kind == Kind::Settings,
            _ => false,
        }
    }

    fn ends(&self, forwards: bool) -> (&Option<Arc<Entry>>, &Option<Arc<Entry>>) {
        if forwards { (&self.before, &self.after) } else { (&self.after, &self.before) }
    }

    /// Whether the entry is as this change found it, or going backwards as it left it.
    fn can_be_replayed(&self, sagas: &Sagas, forwards: bool) -> bool {
        let (expected, _) = self.ends(forwards);
        match (expected, sagas.entry(&self.key)) {
            (Some(expected), Some(now)) => are_alike(expected, now) || expected.loose && now.loose,
            (_, now) => if_saved(expected).is_none() && now.is_none_or(|entry| entry.loose),
        }
    }
}

impl Step {
    fn replay(&self, sagas: &Sagas, forwards: bool) -> Result<Sagas, Refusal> {
        let mut next = sagas.clone();
        for change in &self.changes {
            let (from, to) = change.ends(forwards);
            let saga = next.get_mut(&change.key.saga);
            match to {
                _ if !change.can_be_replayed(sagas, forwards) => {
                    if change.concerns_storage() && !change.only_saves() {
                        let name = from.as_ref().or(to.as_ref()).map(|it| saga.name_of(it));
                        let name = name.unwrap_or_default();
                        return Err(Refusal(format!(
                            "Nothing was changed, because {name} has been edited since."
                        )));
                    }
                }
                Some(entry) => saga.insert(entry.clone()),
                // The rulings stay for as long as anything else in the saga does.
                None if change.key.id == SETTINGS => {
                    saga.insert(Entry { loose: true, ..saga.settings().clone() }.into());
                }
                None => saga.remove(&change.key.id),
            }
            if to.as_ref().is_none_or(|entry| entry.deleted) {
                saga.deselect(&change.key.id);
            }
        }
        save_needed_entries(sagas, &mut next)?;
        let (from, to) =
            if forwards { (&self.before, &self.after) } else { (&self.after, &self.before) };
        if from.home != to.home || from.visit != to.visit {
            next.get_mut(&to.home);
            next.home = to.home.clone();
            next.visit = to.visit.clone();
        }
        next.get_mut(&to.saga).return_to_if_active(&to.focus);
        Ok(next)
    }
}

/// Saves again what a later step still needs, or refuses if that is gone.
fn save_needed_entries(before: &Sagas, next: &mut Sagas) -> Result<(), Refusal> {
    for (id, saga) in next.all.clone() {
        let earlier = before.get(&id).map(|saga| saga.loose_ends()).unwrap_or_default();
        for (user, needed) in saga.loose_ends() {
            let is_new = !earlier.iter().any(|(other, end)| other.id == user.id && *end == needed);
            if saga.get(&needed).is_none() && is_new {
                let name = saga.name_of(&user);
                return Err(Refusal(format!(
                    "Nothing was changed, because {name} would lose something that it uses."
                )));
            }
            next.get_mut(&id).keep(&needed);
        }
    }
    Ok(())
}

impl Library {
    pub(super) fn screen(&self) -> Screen {
        Screen::of(&self.sagas, &self.focus)
    }

    /// The step that Undo would take back, or with `forwards` that Redo would make again: the latest
    /// that concerns what is on screen.
    pub fn next_step(&self, forwards: bool) -> Option<(Serial, &str)> {
        let screen = self.screen();
        let step = self.history.steps(forwards).iter().rfind(|step| step.concerns(&screen))?;
        Some((step.serial, &step.description))
    }

    /// Whether this step is the next one to undo.
    pub fn can_undo(&self, serial: Serial) -> bool {
        let latest = self.history.done.last().map(|step| step.serial);
        latest == Some(serial) || self.next_step(false).is_some_and(|(next, _)| next == serial)
    }

    /// Undoes the step, or with `forwards` redoes it, and returns its description.
    pub fn take_step(&mut self, serial: Serial, forwards: bool) -> Result<String, Refusal> {
        self.catch_up();
        self.run = None;
        self.renew_author();
        let steps = self.history.steps(forwards);
        let index = steps.iter().position(|step| step.serial == serial);
        let index = index.ok_or_else(|| Refusal("That is done already.".into()))?;
        // A refused step stays in the history, because skipping it to undo an earlier step would
        // leave it half undone.
        let next = steps[index].replay(&self.sagas, forwards)?;
        let step = self.history.take(serial, forwards).expect("it was just found");
        let description = step.description.clone();
        if forwards {
            self.history.done.push(step);
        } else {
            self.history.undone.push(step);
        }
        self.leave_record_alone();
        self.adopt(next);
        self.finish_saving();
        self.remember_screen();
        Ok(description)
    }
}
