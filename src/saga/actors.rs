//! Taking in an actor from Foundry, who has no revision to compare.

use std::sync::Arc;

use super::{Entry, Intake, Kind, Saga, revision, selection::Role};
use crate::{Document, Page, input::Part, systems::laboratory::rules::Laboratory};

impl Saga {
    /// If the saga has a person of the same name, the file's scores are offered as an update, and
    /// everything else about that person stays.
    pub fn take_in_actor(&mut self, actor: &Document, page: Page) -> Intake {
        let actor = Document { rulings: self.rulings().clone(), ..actor.clone() };
        let id = format!(
            "actor-{}",
            Document { rulings: Default::default(), ..actor.clone() }.fingerprint()
        );
        let imported = Self::of_document(&actor, page, &id, &|_| false);
        let subject = imported.subject_for(page).unwrap_or_default();
        let Some(person) = imported.get(subject.get()).cloned() else { return Intake::default() };
        let is_namesake = |other: &&Arc<Entry>| {
            person.kind != Kind::Covenant
                && !person.own_name().is_empty()
                && other.own_name() == person.own_name()
        };
        let namesakes: Vec<_> = self.active(person.kind).filter(is_namesake).cloned().collect();
        let Some(mine) =
            namesakes.iter().min_by_key(|it| !it.updated_by(&person).says_the_same_as(it))
        else {
            let intake = self.take_in(&imported);
            self.adopt_selections(&imported);
            return intake;
        };
        let laboratories = self
            .get(mine.laboratory.get())
            .cloned()
            .zip(imported.get(person.laboratory.get()).cloned());
        let mut intake = Intake::default();
        for (mine, theirs) in [(mine.clone(), person.clone())].into_iter().chain(laboratories) {
            let mut update = mine.updated_by(&theirs);
            if !update.says_the_same_as(&mine) {
                update.revision = revision::advanced(&mine.revision, "foundry");
                intake.offered.extend(self.offer(&update));
            }
        }
        self.select(Role::Subject, &mine.id);
        intake
    }
}

impl Entry {
    /// This entry, with each score that the imported entry sets.
    fn updated_by(&self, imported: &Self) -> Self {
        let mut scores = Document::default();
        match self.kind {
            Kind::Craftsman => scores.craftsman = imported.inputs.craftsman.clone(),
            kind => kind.copy_inputs(&imported.inputs, &mut scores),
        }
        let mut updated = self.clone();
        let own = &mut updated.inputs.enchantment.laboratory;
        let theirs = &mut scores.enchantment.laboratory;
        if theirs.is_built() {
            own.take_lasting_figures(&Laboratory {
                aura: own.aura,
                aura_realm: own.aura_realm,
                usage: own.usage,
                ..theirs.clone()
            });
        } else if own.is_built() {
            // A magus's file has only the total, which the Virtues give already.
            theirs.general_quality = Default::default();
        }
        updated.inputs.learn_spells_of(&std::mem::take(&mut scores.spell));
        let inputs: &mut dyn Part = &mut updated.inputs;
        (&Document::default() as &dyn Part).differences(&scores, "", &mut |path, text| {
            if let Some(value) = inputs.value_at(path) {
                _ = value.set(text);
            }
        });
        updated
    }
}
