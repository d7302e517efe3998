//! What a magus will do, season after season.

use std::sync::Arc;

use crate::{
    Document,
    explain::words::joined,
    input::Name,
    saga::{Entry, Kind, seasons::magus_work::Account},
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
    /// The magus's document, with the seasons of other work that have been forecast.
    document: Option<Document>,
    /// The work that the magus continues with when nothing is planned.
    current: Option<Assignment>,
    has_carried_on: bool,
}

impl<'a> MagusForecast<'a> {
    pub fn new(planner: &'a Planner<'a>, magus: &'a Entry) -> Self {
        Self {
            planner,
            magus,
            remaining: Vec::new(),
            document: None,
            current: None,
            has_carried_on: false,
        }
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

    fn document(&mut self) -> &mut Document {
        self.document.get_or_insert_with(|| self.planner.saga.working_document(self.magus))
    }

    pub fn open_work(&mut self, date: Date) -> Vec<Assignment> {
        let (saga, magus) = (self.planner.saga, self.magus);
        saga.open_work(magus, self.document(), date)
    }

    /// Whether the work takes several seasons, and has more of them to come.
    fn goes_on(&mut self, assignment: &Assignment) -> bool {
        let saga = self.planner.saga;
        match assignment.work {
            Work::Enchanting => !self.seasons_left(&assignment.subject).is_empty(),
            Work::Improving => self.document().improvement_standing().is_begun(),
            Work::Writing
                if saga.get(assignment.subject.get()).is_none_or(|book| !book.is_active()) =>
            {
                false
            }
            Work::Inventing | Work::Writing | Work::Empowering => {
                saga.spend_season(&mut self.document().clone(), assignment).is_ok()
            }
            _ => false,
        }
    }

    /// Work that is under way comes first, and then the newest item that is waiting.
    fn carry_on(&mut self, date: Date) -> Option<Assignment> {
        if let Some(current) = self.current.clone().filter(|it| self.goes_on(it)) {
            return Some(Assignment { date: date.into(), ..current });
        }
        if std::mem::replace(&mut self.has_carried_on, true) {
            return None;
        }
        let mut tried = Vec::new();
        for season in self.magus.inputs.magus_seasons.iter().rev() {
            let is_numbered = matches!(season.work, Work::Inventing | Work::Empowering);
            let number = if is_numbered { season.number() } else { Default::default() };
            let again =
                Assignment { number, ..Assignment::new(date, season.work, &season.subject) };
            if !tried.contains(&again) {
                if self.goes_on(&again) {
                    return Some(again);
                }
                tried.push(again);
            }
        }
        let waiting = self.items().filter(|item| !self.seasons_left(&item.id).is_empty());
        waiting
            .max_by_key(|item| item.edited.get())
            .map(|item| Assignment::new(date, Work::Enchanting, &item.id))
    }

    fn in_laboratory(&mut self, assignment: Assignment) -> Planned {
        let saga = self.planner.saga;
        let document = self.document();
        let season = match saga.spend_season(document, &assignment) {
            Ok(season) => season,
            Err(refusal) => {
                let summary = assignment.work.to_string();
                return Planned {
                    assignment,
                    summary,
                    problems: vec![refusal.to_string()],
                    ..Planned::default()
                };
            }
        };
        let mut planned = Planned {
            assignment,
            vis: season.vis.to_vec(),
            extracted: season.extracted.clone(),
            ..Planned::default()
        };
        _ = document.magus_seasons.push(season);
        if let Some(Account { summary, details }) = Account::of_last(&document.magus_seasons) {
            planned.summary = summary;
            planned.details = details;
        }
        planned
    }

    pub fn spend(&mut self, date: Date, chosen: Option<&Assignment>) -> Option<Planned> {
        let assignment = chosen.cloned().or_else(|| self.carry_on(date))?;
        if assignment.work != Work::Enchanting && !assignment.work.is_of_laboratory() {
            return Some(free_text(assignment));
        }
        if self.goes_on(&assignment) || assignment.work == Work::Improving {
            self.current = Some(assignment.clone());
        }
        if assignment.work.is_of_laboratory() {
            return Some(self.in_laboratory(assignment));
        }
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
