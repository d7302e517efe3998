//! What a magus will do, season after season.

use std::sync::Arc;

use crate::{
    explain::words::joined,
    input::Name,
    saga::{Entry, Kind},
    systems::{
        core::Date,
        enchantment::report::{Project, plan::Row},
        seasons::rules::{Assignment, Work},
    },
};

use super::{Planned, Planner, free_text};

pub(super) struct MagusForecast<'a> {
    planner: &'a Planner<'a>,
    magus: &'a Entry,
    /// The seasons still to come of each item that has been looked at, the next one last.
    remaining: Vec<(Name, Vec<Row>)>,
    /// The item that the magus continues with when nothing is planned.
    current: Option<Name>,
    has_carried_on: bool,
}

impl<'a> MagusForecast<'a> {
    pub fn new(planner: &'a Planner<'a>, magus: &'a Entry) -> Self {
        Self { planner, magus, remaining: Vec::new(), current: None, has_carried_on: false }
    }

    pub fn items(&self) -> impl Iterator<Item = &'a Arc<Entry>> + use<'a> {
        let magus = self.magus;
        self.planner.saga.active(Kind::Item).filter(move |it| it.enchanted && it.magus == magus.id)
    }

    fn seasons_left(&mut self, id: &Name) -> &mut Vec<Row> {
        let index = self.remaining.iter().position(|(own, _)| own == id).unwrap_or_else(|| {
            let saga = self.planner.saga;
            let item = saga.get(id.get()).filter(|it| it.is_active() && it.magus == self.magus.id);
            let rows_of = |item: &Arc<Entry>| {
                let document = saga.enchanting_document(item);
                let mut rows = Project::of(&document).planned_rows(&document.enchantment);
                if document.enchantment.paid_from_elsewhere {
                    for row in &mut rows {
                        row.vis.clear();
                    }
                }
                rows.reverse();
                rows
            };
            self.remaining.push((id.clone(), item.map(rows_of).unwrap_or_default()));
            self.remaining.len() - 1
        });
        &mut self.remaining[index].1
    }

    /// An item that is under way comes first, and then the newest one that is waiting.
    fn carry_on(&mut self, date: Date) -> Option<Assignment> {
        let on_item = |item: &Name| Assignment::new(date, Work::Enchanting, item);
        if let Some(item) = self.current.clone().filter(|it| !self.seasons_left(it).is_empty()) {
            return Some(on_item(&item));
        }
        if std::mem::replace(&mut self.has_carried_on, true) {
            return None;
        }
        let seasons = &self.magus.inputs.magus_seasons;
        let mut begun = seasons.iter().rev().filter(|season| season.work == Work::Enchanting);
        if let Some(season) = begun.find(|season| !self.seasons_left(&season.subject).is_empty()) {
            return Some(on_item(&season.subject));
        }
        let waiting = self.items().filter(|item| !self.seasons_left(&item.id).is_empty());
        waiting.max_by_key(|item| item.edited.get()).map(|item| on_item(&item.id))
    }

    pub fn spend(&mut self, date: Date, chosen: Option<&Assignment>) -> Option<Planned> {
        let assignment = chosen.cloned().or_else(|| self.carry_on(date))?;
        if assignment.work != Work::Enchanting {
            return Some(free_text(assignment));
        }
        self.current = Some(assignment.subject.clone());
        let Some(Row { summary, work, details, vis, .. }) =
            self.seasons_left(&assignment.subject).pop()
        else {
            let summary = self.planner.saga.name_by_id(assignment.subject.get());
            let problems = vec!["There is no work that the magus can do on this item.".into()];
            return Some(Planned { assignment, summary, problems, ..Planned::default() });
        };
        let details = joined(&[&work, &details], "; ");
        Some(Planned { assignment, summary, details, vis, ..Planned::default() })
    }
}
