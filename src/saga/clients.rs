//! The person of the saga whom a magus makes a Longevity Ritual for.

use std::sync::Arc;

use super::{Entry, Focus, Kind, Outcome, Saga};
use crate::{
    Document,
    input::{Name, Refusal},
    systems::{
        core::{CharacteristicName, Work},
        longevity::rules::{Client, RitualFor},
        seasons::rules::Assignment,
    },
};

impl Saga {
    pub fn possible_clients(&self, focus: &Focus) -> Vec<Arc<Entry>> {
        let mut people = [self.listed(Kind::Magus), self.listed(Kind::Craftsman)].concat();
        let chosen = self
            .get(focus.subject.get())
            .and_then(|it| self.get(it.inputs.longevity.client.entry.get()));
        people.extend(chosen.filter(|chosen| !people.contains(chosen)).cloned());
        people.retain(|person| person.id != focus.subject);
        people
    }

    /// An id that is not in the saga stands for somebody whose figures are typed in.
    pub fn choose_client(&mut self, focus: &Focus, id: &str) -> Result<Outcome, Refusal> {
        let person = self.get(id).cloned();
        self.edit(focus, &|Document { longevity, .. }| {
            longevity.client = Client::default();
            if let Some(person) = &person {
                longevity.client.entry = person.id.clone();
                longevity.subject =
                    if person.kind == Kind::Magus { RitualFor::Magus } else { RitualFor::Mundane };
            }
            Ok(())
        })?;
        Ok(Outcome::default())
    }

    /// The person of the saga who must spend this season of the magus's as the ritual's subject.
    pub(super) fn attendance(
        &self,
        magus: &Entry,
        assignment: &Assignment,
    ) -> Option<(Arc<Entry>, Assignment)> {
        let ritual = &magus.inputs.longevity;
        let is_for_another =
            assignment.work == Work::Longevity && !magus.inputs.ritualist().is_for_maker();
        let client =
            self.get(ritual.client.entry.get()).filter(|it| is_for_another && it.is_active())?;
        let text = Name::clipped("Present for the Longevity Ritual");
        Some((client.clone(), Assignment::free_text(assignment.date.get()?, text)))
    }

    /// Plans the ritual's season for its subject, who must be present. Returns what to tell the player.
    pub(super) fn summon_client(
        &mut self,
        magus: &Entry,
        assignment: &Assignment,
    ) -> Option<String> {
        let (client, attendance) = self.attendance(magus, assignment)?;
        let name = self.name_of(&client);
        let is_planned = !client.has_record_on(attendance.date.get()?)
            && self.plan(&client.id, &attendance).is_ok();
        Some(if is_planned {
            format!("{name} must be present all season, and does no other work.")
        } else {
            format!("{name} must be present all season, so check what is recorded for {name}.")
        })
    }

    pub(super) fn fill_client(&self, client: &mut Client) {
        let Some(person) = self.get(client.entry.get()) else { return };
        let Document { magus, craftsman, .. } = &person.inputs;
        client.name = Name::clipped(&self.name_of(person));
        if person.kind == Kind::Magus {
            client.life = magus.life.clone();
            client.stamina = magus.stamina;
            client.bronze_cord = magus.familiar.cords.bronze;
        } else {
            client.life.aging = craftsman.aging.clone();
            client.stamina = *craftsman.score_of(CharacteristicName::Stamina);
        }
    }

    /// The client's age and ritual go to the client's own entry, and only the id stays in the document.
    pub(super) fn store_client(
        &mut self,
        before: &Document,
        after: &mut Document,
    ) -> Result<(), Refusal> {
        let Some(person) = self.get(after.longevity.client.entry.get()).cloned() else {
            return Ok(());
        };
        let Client { entry, life, .. } = std::mem::take(&mut after.longevity.client);
        let earlier = &before.longevity.client;
        let is_edited = earlier.entry == entry && earlier.life != life;
        if person.kind != Kind::Magus {
            // A craftsman has no field for this Flaw.
            after.longevity.client.life.difficult_ritual = life.difficult_ritual;
        }
        after.longevity.client.entry = entry;
        match person.kind {
            Kind::Magus if is_edited => self.update(person.id(), |it| it.inputs.magus.life = life),
            Kind::Craftsman if is_edited => self.edit_craftsman(&person.id, &|document| {
                document.craftsman.aging = life.aging.clone();
                Ok(())
            })?,
            _ => {}
        }
        Ok(())
    }
}
