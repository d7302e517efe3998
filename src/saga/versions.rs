//! Choosing between two versions of an entry, or two entries for one person. The version that is
//! not chosen goes to the bin.

use std::sync::Arc;

use super::{
    Difference, Entry, Kind, Outcome, SETTINGS, Saga, Standing,
    kind::copy_present_figures,
    revision::{self, standing},
};
use crate::{
    input::{Name, Refusal},
    systems::seasons::rules::MagusSeason,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Mine,
    Theirs,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Version(Standing),
    /// The player has deleted the entry, and somebody else has edited it.
    DeletedHere,
    /// Two entries may be one person.
    Copy,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The id of the other version, or of the copy.
    pub id: String,
    pub name: String,
    pub kind: Kind,
    pub reason: Reason,
    /// The changes from the player's version to the other.
    pub differences: Vec<Difference>,
}

/// The choice for a magus may settle the laboratory's too.
fn magi_first(versions: Vec<Arc<Entry>>) -> Vec<Arc<Entry>> {
    let (magi, others): (Vec<_>, Vec<_>) =
        versions.into_iter().partition(|it| it.kind == Kind::Magus);
    [magi, others].concat()
}

impl Saga {
    /// The versions that wait for the player's choice.
    pub fn waiting_versions(&self) -> Vec<Arc<Entry>> {
        magi_first(
            self.entries.iter().filter(|it| !it.version_of.get().is_empty()).cloned().collect(),
        )
    }

    /// The people who may be copies of others.
    pub fn possible_copies(&self) -> Vec<Arc<Entry>> {
        let has_original = |copy: &&Arc<Entry>| {
            let original = self.get(copy.copy_of.get());
            copy.is_active()
                && original
                    .is_some_and(|it| it.is_active() && it.kind == copy.kind && it.id != copy.id)
        };
        self.entries.iter().filter(has_original).cloned().collect()
    }

    pub fn question_about(&self, other: &Entry) -> Question {
        let is_copy = other.version_of.get().is_empty();
        let mine = self.get(if is_copy { other.copy_of.get() } else { other.version_of.get() });
        let reason = match mine {
            _ if is_copy => Reason::Copy,
            Some(mine) if !mine.deleted => {
                Reason::Version(standing(&other.revision, &mine.revision))
            }
            _ => Reason::DeletedHere,
        };
        let differences = |mine: &Arc<Entry>| {
            let theirs =
                if is_copy { mine.with_figures_of(other) } else { mine.replaced_by(other) };
            self.differences(mine, theirs)
        };
        Question {
            id: other.id().into(),
            name: self.name_of(mine.map_or(other, |mine| mine)),
            kind: other.kind,
            reason,
            differences: mine.map(differences).unwrap_or_default(),
        }
    }

    /// Does nothing if the question has been answered already.
    pub fn answer(&mut self, id: &str, choice: Choice) -> Result<Outcome, Refusal> {
        let Some(other) = self.get(id).cloned() else { return Ok(Outcome::default()) };
        if !other.version_of.get().is_empty() {
            self.choose_version(&other, choice)
        } else if self.possible_copies().contains(&other) {
            self.merge(&other, choice)
        } else {
            Ok(Outcome::default())
        }
    }

    /// Merges all of a link. `choice` settles each entry that the player has in another version.
    pub fn absorb(&mut self, link: &Self, choice: Choice) -> Result<Outcome, Refusal> {
        let intake = self.take_in(link);
        let mut offered = intake.offered;
        if choice == Choice::Both {
            offered.extend(intake.older.iter().filter_map(|older| self.offer(older)));
        }
        let mut messages = Vec::new();
        for version in magi_first(offered) {
            messages.push(self.answer(version.id(), choice)?.message);
        }
        messages.retain(|message| !message.is_empty());
        for entry in &intake.in_bin {
            messages.push(self.restore(entry.id())?.message);
        }
        let added: Vec<_> = intake.added.into_iter().filter(|it| it.is_worth_naming()).collect();
        if !added.is_empty() {
            messages.push(format!("Added {}.", self.names_of(&added)));
        }
        self.adopt_selections(link);
        Ok(Outcome::saying(if messages.is_empty() {
            "Your saga has all of it already.".into()
        } else {
            messages.join(" ")
        }))
    }

    fn choose_version(&mut self, theirs: &Entry, choice: Choice) -> Result<Outcome, Refusal> {
        self.remove(theirs.id());
        let Some(mine) = self.get(theirs.version_of.get()).cloned() else {
            let id = theirs.version_of.clone();
            let deleted = choice == Choice::Mine;
            self.put(Entry { id, version_of: Name::default(), deleted, ..theirs.clone() });
            return Ok(Outcome::default());
        };
        let name = self.name_of(&mine);
        // Merging the revisions makes the other version an older one, so that importing the same
        // file again asks no question.
        let revision = revision::merged(&mine.revision, &theirs.revision);
        let mut chosen = Entry::clone(&mine);
        let mut message = match choice {
            Choice::Theirs if mine.kind == Kind::Settings => {
                self.adopt_rulings(&theirs.inputs.rulings)?;
                chosen = self.settings().clone();
                "Your saga has the other rulings now.".into()
            }
            _ if mine.id() == SETTINGS => "Your saga keeps its rulings.".into(),
            Choice::Mine => {
                self.bin_version(theirs, &format!("{name} (other version)"));
                format!("Your {name} is kept. The other version is in the bin.")
            }
            Choice::Both => format!("Added {}.", self.keep_both(&mine, theirs)),
            Choice::Theirs => {
                self.bin_version(&mine, &format!("{name} (earlier version)"));
                chosen = mine.replaced_by(theirs);
                format!("{name} is updated. Your earlier version is in the bin.")
            }
        };
        let is_just_theirs = choice == Choice::Theirs && revision == theirs.revision;
        chosen.revision = revision;
        if is_just_theirs {
            self.insert(chosen.into());
        } else {
            self.put(chosen);
        }
        if choice == Choice::Theirs {
            self.update(theirs.laboratory.get(), |laboratory| laboratory.deleted = false);
            self.merge_seasons(&mine, theirs)?;
            message = [vec![message], self.count_new_seasons(&mine)].concat().join(" ");
        }
        Ok(Outcome::saying(message))
    }

    fn bin_version(&mut self, version: &Entry, title: &str) {
        let mut copy = Entry { deleted: true, ..self.copy_of(version) };
        copy.inputs.title = Name::clipped(title);
        self.put(copy);
    }

    /// Keeps the other version as an entry of its own, and returns its name. A magus's laboratory
    /// is copied too if another version of it is waiting.
    fn keep_both(&mut self, mine: &Entry, theirs: &Entry) -> String {
        let mut copy = self.copy_of(theirs);
        copy.inputs.title = self.name_for_copy(mine);
        let waiting =
            self.waiting_versions().into_iter().find(|it| it.version_of == theirs.laboratory);
        if let Some(version) = waiting {
            self.remove(version.id());
            self.update(version.version_of.get(), |own| {
                own.revision = revision::merged(&own.revision, &version.revision)
            });
            let laboratory = Entry { deleted: false, ..self.copy_of(&version) };
            copy.laboratory = laboratory.id.clone();
            self.put(laboratory);
        }
        let name = copy.given_name().into();
        self.put(copy);
        name
    }

    /// Where both versions have recorded seasons, keeps the player's seasons for the dates that the
    /// other version lacks.
    fn merge_seasons(&mut self, mine: &Entry, theirs: &Entry) -> Result<(), Refusal> {
        if standing(&theirs.revision, &mine.revision) != Standing::Diverged || theirs.partial {
            return Ok(());
        }
        let own = &mine.inputs.ledger;
        let other = &theirs.inputs.ledger;
        if mine.kind == Kind::Magus {
            self.add_magus_seasons(mine.id(), &mine.inputs.magus_seasons);
        } else if other.seasons.is_empty() && !own.seasons.is_empty() {
            // The other version's scores then count as changes that the next season will record.
            self.update(mine.id(), |craftsman| craftsman.inputs.ledger = own.clone());
        } else if !own.seasons.is_empty() {
            self.edit_craftsman(&mine.id, &|document| {
                for (index, season) in own.seasons.iter().enumerate() {
                    if season.gap.is_none() && other.recorded_on(own.date(index)).is_none() {
                        // A season that the other ledger has no date for survives in the version in
                        // the bin.
                        _ = document.ledger.enter(own.date(index), vec![season.clone()]);
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Skips seasons on a date that the magus has recorded, and undated seasons on an item that the
    /// magus has worked on.
    fn add_magus_seasons(&mut self, magus: &str, seasons: &[MagusSeason]) {
        self.update(magus, |magus| {
            let before = magus.inputs.clone();
            let is_new = |season: &&MagusSeason| match season.date.get() {
                Some(date) => before.magus_season_on(date).is_none(),
                None => before.magus_seasons.iter().all(|own| own.subject != season.subject),
            };
            for season in seasons.iter().filter(is_new) {
                _ = magus.inputs.magus_seasons.push(season.clone());
            }
        });
    }

    /// Moves a copy's seasons to the magus. A season loses its date if the magus has a record for
    /// that date.
    fn transfer_seasons(&mut self, copy: &Entry, magus: &Entry) {
        self.update(magus.id(), |magus| {
            for mut season in copy.inputs.magus_seasons.iter().cloned() {
                if season.date.get().is_some_and(|it| magus.inputs.magus_season_on(it).is_some()) {
                    season.date = Default::default();
                }
                _ = magus.inputs.magus_seasons.push(season);
            }
        });
        self.update(copy.id(), |copy| copy.inputs.magus_seasons = Default::default());
    }

    fn merge(&mut self, copy: &Entry, choice: Choice) -> Result<Outcome, Refusal> {
        let original = self.require(copy.copy_of.get())?;
        let name = self.name_of(&original);
        self.update(copy.id(), |copy| copy.copy_of = Name::default());
        if choice == Choice::Both {
            return Ok(Outcome::saying("They stay two people."));
        }
        if [&*original, copy].iter().any(|person| person.inputs.has_trial()) {
            return Err(Refusal(format!("Keep the trial of {name} or put it back first.")));
        }
        if choice == Choice::Theirs && !original.with_figures_of(copy).says_the_same_as(&original) {
            self.bin_version(&original, &format!("{name} (earlier version)"));
            self.put(original.with_figures_of(copy));
        }
        for user in self.users_of(copy.id()).cloned().collect::<Vec<_>>() {
            self.update(user.id(), |user| {
                user.redirect(&copy.id, &original.id);
                if copy.kind == Kind::Craftsman {
                    user.inputs.wondrous.number = Default::default();
                }
            });
        }
        self.transfer_seasons(copy, &original);
        self.move_to_bin(copy);
        Ok(Outcome::saying(format!("There is one {name} now. The other version is in the bin.")))
    }
}

impl Entry {
    /// This entry as the other version has it. A partial version leaves its history alone.
    pub(super) fn replaced_by(&self, other: &Self) -> Self {
        let mut entry = if other.partial { self.with_figures_of(other) } else { other.clone() };
        entry.id = self.id.clone();
        entry.version_of = Name::default();
        entry.deleted = false;
        entry
    }

    /// This person with another's present scores.
    fn with_figures_of(&self, other: &Self) -> Self {
        let mut entry = self.clone();
        if self.kind == Kind::Magus {
            entry.inputs.magus = other.inputs.magus.clone();
            entry.laboratory = other.laboratory.clone();
        } else {
            copy_present_figures(&other.inputs, &mut entry.inputs);
        }
        entry
    }
}
