//! Recording, planning and deleting seasons. Whichever button is pressed, a season is recorded by
//! `Saga::record`, or for the page's own craftsman by the `enter_seasons` that it calls.

use crate::{
    Page, Trial,
    explain::words::{count, joined, listed},
    input::{Key, List, Name, Refusal, Text},
    saga::{Entry, Focus, Kind, Outcome, Saga},
    systems::{
        core::{Date, Vis},
        crafts::ledger::Activity,
        enchantment::report::Project,
        order::recording::Stint,
        seasons::rules::{Assignment, MagusSeason, Work},
    },
};

/// A message counts more people than this, and does not name them.
const MOST_NAMED: usize = 4;

/// A person's id, and how that person spends a season.
pub type Season = (Name, Assignment);

pub(super) fn date_of(assignment: &Assignment) -> Result<Date, Refusal> {
    assignment.date.get().ok_or_else(|| Refusal("That season has no date.".into()))
}

impl Saga {
    /// Records all the seasons or none. Returns a message for each, which may be empty.
    pub(super) fn record_all(&mut self, seasons: &[Season]) -> Result<Vec<String>, Refusal> {
        if self.people_on_trial().next().is_some() {
            return Err(Trial::refusal());
        }
        // An order is shared out once, before any of its makers has taken a share of what is left.
        let stints = self.stints_for(seasons)?;
        let mut messages = Vec::new();
        for ((person, assignment), stint) in seasons.iter().zip(stints) {
            let person = self.require(person.get())?;
            let date = date_of(assignment)?;
            let recorded = self.record_one(&person, date, assignment, stint);
            let name = self.name_of(&person);
            let is_alone = seasons.len() == 1;
            let with_name =
                |cause| if is_alone { cause } else { Refusal(format!("{name}: {cause}")) };
            messages.push(recorded.map_err(with_name)?);
            self.update(person.id(), |it| {
                it.inputs.plans.retain(|plan| plan.date != assignment.date)
            });
        }
        Ok(messages)
    }

    pub fn record(&mut self, person: &Name, assignment: &Assignment) -> Result<Outcome, Refusal> {
        let message = self.record_all(&[(person.clone(), assignment.clone())])?.concat();
        let date = date_of(assignment)?;
        let name = self.name_by_id(person.get());
        Ok(Outcome::saying(joined(&[&format!("{date} is recorded for {name}."), &message], " ")))
    }

    /// Records one date for several people, and moves the board on.
    pub fn record_for_everyone(
        &mut self,
        date: Date,
        seasons: &[Season],
    ) -> Result<Outcome, Refusal> {
        let mut messages = self.record_all(seasons)?;
        self.move_on_to(self.calendar().after(date, 1));
        messages.retain(|message| !message.is_empty());
        let names: Vec<_> =
            seasons.iter().map(|(person, _)| self.name_by_id(person.get())).collect();
        let summary = match names.len() {
            0 => format!("{date} passes with nothing recorded."),
            1..=MOST_NAMED => format!("{date} is recorded for {}.", listed(&names)),
            people => format!("{date} is recorded for {people} people."),
        };
        messages.insert(0, summary);
        Ok(Outcome::saying(messages.join(" ")))
    }

    fn record_one(
        &mut self,
        person: &Entry,
        date: Date,
        assignment: &Assignment,
        stint: Option<Stint>,
    ) -> Result<String, Refusal> {
        if person.has_record_on(date) {
            return Err(Refusal(format!("{date} is recorded already.")));
        }
        person.inputs.require_no_trial()?;
        let Assignment { work, subject, activity, text, .. } = assignment;
        if person.kind == Kind::Magus {
            return match work {
                Work::Enchanting => self.record_enchanting(person, date, subject),
                work if work.is_of_laboratory() => self.record_laboratory_work(person, assignment),
                _ => {
                    let season = MagusSeason {
                        date: date.into(),
                        text: text.clone(),
                        ..MagusSeason::default()
                    };
                    self.add_season(person, season).map(|()| String::new())
                }
            };
        }
        let mut focus = self.focus_on(Page::Workshop, &person.id);
        if *work == Work::Wondrous {
            let item = self.require(subject.get())?;
            if item.maker != person.id {
                return Err(Refusal(format!("{} has another maker now.", self.name_of(&item))));
            }
            focus = Focus { page: Page::Wondrous, companion: item.id.clone(), ..focus };
        }
        let order_name = self.name_by_id(subject.get());
        // A ledger that opens with this season opens with the workshop's improvements too.
        let is_first_season = person.inputs.ledger.seasons.is_empty();
        self.edit(&focus, &|document| {
            let season = match (work, &stint) {
                (_, Some(stint)) => {
                    return document.record_stint(date, stint, subject, &order_name);
                }
                (Work::Wondrous, _) => document.take_work(Page::Wondrous)?,
                (Work::Ledger, _) if *activity == Activity::Goods => {
                    document.take_work(Page::Workshop)?
                }
                (Work::Ledger, _) => document.season_away(*activity),
                _ => {
                    let mut season = document.season_away(Activity::Other);
                    season.note = Text::clipped(text.get());
                    season
                }
            };
            document.record_seasons(date, vec![season], is_first_season)
        })?;
        Ok(String::new())
    }

    pub(super) fn add_season(&mut self, magus: &Entry, season: MagusSeason) -> Result<(), Refusal> {
        let mut seasons = self.require(magus.id())?.inputs.magus_seasons.clone();
        seasons
            .push(season)
            .map_err(|_| Refusal("The limit is 2,000 seasons for a magus.".into()))?;
        self.update(magus.id(), |magus| magus.inputs.magus_seasons = seasons);
        Ok(())
    }

    /// Has the saga's stock, if there is one, pay for the season. Returns what to tell the player.
    pub(super) fn settle_with_stock(&self, season: &mut MagusSeason) -> Vec<String> {
        let Some(mut store) = self.vis_in_store() else {
            season.awaits_stock = season.moves_vis();
            return Vec::new();
        };
        season.awaits_stock = false;
        let payment = store.pay(&season.vis);
        season.vis = List::clipped(payment.vis);
        season.paid_from_stock = true;
        let paid = (!season.vis.is_empty())
            .then(|| format!("The stock pays {}.", Vis::describe(&season.vis)));
        let gained =
            (season.extracted.pawns.get() > 0).then(|| "The vis goes into the stock.".to_owned());
        [paid, gained, payment.shortfall].into_iter().flatten().collect()
    }

    fn record_enchanting(
        &mut self,
        magus: &Entry,
        date: Date,
        item: &Name,
    ) -> Result<String, Refusal> {
        let item = self.require(item.get())?;
        if item.magus != magus.id {
            return Err(Refusal(format!("{} has another enchanter now.", self.name_of(&item))));
        }
        let name = Name::clipped(&self.name_of(&item));
        let focus = Focus {
            page: Page::Enchantment,
            subject: magus.id.clone(),
            companion: item.id.clone(),
        };
        let (implied, recorded) = self.command(&focus, &|document| {
            let has_seasons = !document.enchantment.seasons.is_empty();
            let implied = if has_seasons { List::default() } else { Project::of(document).past };
            Ok((implied, document.record_enchanting()?))
        })?;
        // Progress that was entered by value is from before any record.
        for season in implied.iter() {
            self.add_season(magus, MagusSeason::on_item(season.clone(), &item.id, &name))?;
        }

        let findings = recorded.progress.experiment.findings.iter();
        let mut messages: Vec<_> =
            findings.map(|finding| format!("{}: {finding}.", name.get())).collect();
        let mut season = MagusSeason::on_item(recorded, &item.id, &name);
        season.date = date.into();
        if !item.inputs.enchantment.paid_from_elsewhere {
            messages.extend(self.settle_with_stock(&mut season));
        }
        self.add_season(magus, season)?;
        self.update(item.id(), |item| item.draft = false);
        self.keep(item.id());
        Ok(messages.join(" "))
    }

    /// Records the next seasons of the item on the Enchantment page, from its magus's next date.
    pub fn record_item(&mut self, focus: &Focus, seasons: usize) -> Result<Outcome, Refusal> {
        let mut dates = Vec::new();
        let mut messages = Vec::new();
        for _ in 0..seasons {
            let magus = self.require(focus.subject.get())?;
            let date = self.next_date_on(&magus, &*self.require(focus.companion.get())?);
            let assignment = Assignment::new(date, Work::Enchanting, &focus.companion);
            messages.extend(self.record_all(&[(magus.id.clone(), assignment)])?);
            dates.push(date);
        }
        messages.retain(|message| !message.is_empty());
        let recorded = match dates[..] {
            [first, .., last] => format!("{first} to {last} are recorded."),
            [date] => format!("{date} is recorded."),
            [] => String::new(),
        };
        Ok(Outcome::saying(joined(&[&recorded, &messages.join(" ")], " ")))
    }

    /// Deletes the seasons of the item on the Enchantment page, apart from the first `kept`.
    pub fn take_back(&mut self, focus: &Focus, kept: usize) -> Result<Outcome, Refusal> {
        let item = self.require(focus.companion.get())?;
        let season_refs = self.season_refs_on(&item).into_iter().skip(kept);
        let to_delete: Vec<_> =
            season_refs.map(|season_ref| (season_ref.magus.id.clone(), season_ref.key())).collect();
        for (magus, key) in &to_delete {
            self.delete_magus_season(magus, *key);
        }
        if to_delete.is_empty() {
            self.update(item.id(), |item| item.inputs.enchantment.clear_progress());
            return Ok(Outcome::saying("The item's progress is cleared."));
        }
        Ok(Outcome::saying(format!(
            "{} deleted from the record.",
            count(to_delete.len() as i32, "season")
        )))
    }

    pub fn delete_magus_season(&mut self, magus: &Name, season: Key) -> Outcome {
        let seasons = self.get(magus.get()).map(|magus| &magus.inputs.magus_seasons);
        let had_paid =
            seasons.and_then(|it| it.by_key(season)).is_some_and(|it| !it.vis.is_empty());
        let mut deleted = None;
        self.update(magus.get(), |magus| deleted = magus.inputs.remove_magus_season(season));
        let vis = match deleted.as_ref().filter(|it| it.paid_from_stock && it.moves_vis()) {
            None if had_paid && deleted.as_ref().is_some_and(|it| it.vis.is_empty()) => {
                "The next season on that work now carries its vis.".into()
            }
            None => String::new(),
            Some(season) if season.vis.is_empty() => "Its vis leaves the stock.".into(),
            Some(season) => format!("The stock gets back {}.", Vis::describe(&season.vis)),
        };
        let lasting = match deleted.map(|it| it.work) {
            Some(Work::Improving) => "Any change that it made to the laboratory stays.",
            Some(Work::Longevity) => "The ritual's bonus stays, on the Longevity page.",
            Some(Work::Binding) => "The cords stay, on the Familiar page.",
            _ => "No other season has moved.",
        };

        Outcome::saying(joined(&["The season is deleted.", &vis, lasting], " "))
    }

    pub fn delete_season(&mut self, person: &Name, date: Date) -> Result<Outcome, Refusal> {
        let person = self.require(person.get())?;
        if person.kind == Kind::Magus {
            let seasons = &person.inputs.magus_seasons;
            for (season, &key) in seasons.iter().zip(seasons.keys()) {
                if season.date.get() == Some(date) {
                    self.delete_magus_season(&person.id, key);
                }
            }
        } else if let Some(index) = person.inputs.ledger.index_of(date) {
            self.edit_craftsman(&person.id, &|document| {
                document.ledger.delete(index);
                Ok(())
            })?;
        }
        Ok(Outcome::saying(format!("{date} is deleted for {}.", self.name_of(&person))))
    }

    /// Replaces any other plan for that date. Nothing is paid or rolled until the season is
    /// recorded.
    pub fn plan(&mut self, person: &Name, assignment: &Assignment) -> Result<Outcome, Refusal> {
        let mut plans = self.require(person.get())?.inputs.plans.clone();
        plans.retain(|plan| plan.date != assignment.date);
        plans.push(assignment.clone())?;
        self.update(person.get(), |person| person.inputs.plans = plans);
        Ok(Outcome::default())
    }

    pub fn drop_plan(&mut self, person: &Name, date: Date) -> Outcome {
        let date = date.into();
        self.update(person.get(), |person| person.inputs.plans.retain(|plan| plan.date != date));
        Outcome::default()
    }
}
