//! One season of one person, as the board shows it.

use super::{Planned, WorkLink, magus_work::Account};
use crate::{
    explain::words::joined,
    input::{Choice, Key, Name},
    saga::{Entry, Kind, Saga},
    systems::{
        core::{Date, SEASONS_A_YEAR, Vis},
        crafts::ledger::{Activity, Gap, NarratedSeason, Season},
        enchantment::report::Project,
        seasons::rules::{Assignment, MagusSeason, Work},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum State {
    #[default]
    Empty,
    /// The season is unrecorded, but the craftsman's ledger has later ones.
    Gap,
    Planned,
    /// The season is in the ledger only as a trial.
    Tried,
    Recorded,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub state: State,
    /// A few words about the season.
    pub summary: String,
    /// The season's results, one to a line.
    pub details: String,
    pub vis: Vec<Vis>,
    /// The vis that a planned season yields.
    pub extracted: Vis,
    pub problems: Vec<String>,
    /// The id of the item, order or book, where the saga has that.
    pub subject: Name,
    pub link: Option<WorkLink>,
    /// The assignment of a planned season.
    pub assignment: Option<Assignment>,
    /// Whether the player chose the plan, which otherwise just continues the current work.
    pub is_chosen: bool,
    /// The key of a magus's recorded season.
    pub(crate) key: Option<Key>,
}

impl State {
    pub fn label(self) -> &'static str {
        match self {
            Self::Empty | Self::Gap => "Nothing recorded",
            Self::Planned => "Planned",
            Self::Tried => "Only a trial",
            Self::Recorded => "Recorded",
        }
    }
}

impl Cell {
    pub(super) fn planned(person: &Entry, planned: Planned) -> Self {
        let Planned { assignment, summary, details, vis, extracted, problems } = planned;
        Self {
            state: State::Planned,
            summary,
            details,
            vis,
            problems,
            extracted,
            subject: assignment.subject.clone(),
            link: WorkLink::to(person, assignment.work, assignment.number),
            is_chosen: person.inputs.plans.contains(&assignment),
            assignment: Some(assignment),
            key: None,
        }
    }

    pub fn is_filled(&self) -> bool {
        !matches!(self.state, State::Empty | State::Gap)
    }
}

impl Saga {
    /// What the person's records have for these dates, which are those of one year.
    pub(super) fn recorded_cells(
        &self,
        person: &Entry,
        dates: [Date; SEASONS_A_YEAR],
    ) -> [Cell; SEASONS_A_YEAR] {
        if person.kind == Kind::Magus {
            let seasons = &person.inputs.magus_seasons;
            return dates.map(|date| {
                let index = seasons.iter().rposition(|season| season.date.get() == Some(date));
                index.map(|index| self.magus_cell(person, index)).unwrap_or_default()
            });
        }
        let ledger = &person.inputs.ledger;
        let indexes =
            dates.map(|date| ledger.index_of(date).filter(|&it| it < ledger.seasons.len()));
        let Some(first_index) = indexes.iter().flatten().next() else { return Default::default() };
        let year = self.replay_of(person).tell_year(first_index / SEASONS_A_YEAR);
        let cell = |index: usize| {
            self.craftsman_cell(person, &ledger.seasons[index], &year[index % SEASONS_A_YEAR])
        };
        indexes.map(|index| index.map(cell).unwrap_or_default())
    }

    fn craftsman_cell(
        &self,
        craftsman: &Entry,
        season: &Season,
        narrated: &NarratedSeason,
    ) -> Cell {
        let account = &narrated.account;
        let state = match season.gap {
            Some(Gap::BeforeOpening) => return Cell::default(),
            Some(Gap::Unrecorded) => State::Gap,
            None if season.tried => State::Tried,
            None => State::Recorded,
        };
        let subject = if season.activity == Activity::Wondrous {
            let items = self.items_in_ledger(craftsman.id());
            let item = items.iter().find(|it| it.inputs.wondrous.number == season.wondrous.number);
            item.map(|item| item.id.clone())
        } else {
            Some(season.order_entry.clone())
                .filter(|id| season.is_for_order() && self.get(id.get()).is_some())
        };
        let headline = if account.headline == account.summary { "" } else { &account.headline };
        Cell {
            state,
            summary: account.summary.clone(),
            details: joined(&[headline, &account.details(season)], "\n"),
            problems: account.problems.clone(),
            subject: subject.unwrap_or_default(),
            ..Cell::default()
        }
    }

    pub(super) fn magus_cell(&self, magus: &Entry, index: usize) -> Cell {
        let season: &MagusSeason = &magus.inputs.magus_seasons[index];
        let key = magus.inputs.magus_seasons.keys()[index];
        let mut cell = Cell {
            state: State::Recorded,
            summary: season.text.or(season.work.label()).into(),
            details: season.note.get().into(),
            vis: season.vis.to_vec(),
            key: Some(key),
            ..Cell::default()
        };
        if let Some(item) =
            self.get(season.subject.get()).filter(|_| season.work == Work::Enchanting)
        {
            let season_refs = self.season_refs_on(item);
            let earlier =
                season_refs.iter().take_while(|season_ref| season_ref.key() != key).count();
            let document = self.enchanting_document(item);
            let project = Project::of(&document);
            let earlier = &project.past[..earlier.min(project.past.len())];
            let row = project.describe_season(&season.as_item_sees_it(), earlier);
            cell.summary = row.summary;
            cell.details = joined(&[&row.work, &row.details, &cell.details], "\n");
            cell.subject = item.id.clone();
        }
        let account = Account::of_last(&magus.inputs.magus_seasons[..=index]);
        if let Some(account) = account.filter(|_| season.work.is_of_laboratory()) {
            cell.summary = account.summary;
            cell.details = joined(&[&account.details, &cell.details], "\n");
            cell.subject = season.subject.clone();
            cell.link = WorkLink::to(magus, season.work, season.number());
        }
        if season.moves_vis() && !season.paid_from_stock && !self.stock().rows.is_empty() {
            cell.details =
                joined(&[&cell.details, "Its vis is not counted in the saga's stock."], "\n");
        }
        cell
    }
}
