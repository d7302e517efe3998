//! Choosing a ritual's subject, and making the ritual.

use super::rules::{Client, RitualFor, Ritualist};
use crate::{
    Document,
    input::{Int, Name, Refusal},
    systems::{
        core::Life,
        laboratory::rules::{Instilled, Progress, SeasonOfWork},
    },
};

impl Document {
    pub(crate) fn ritualist(&self) -> Ritualist<'_> {
        Ritualist { lab: self.in_lab(), ritual: &self.longevity }
    }

    pub(crate) fn subjects_life_mut(&mut self) -> &mut Life {
        if self.ritualist().is_for_maker() {
            &mut self.magus.life
        } else {
            &mut self.longevity.client.life
        }
    }

    /// A first client starts with the age and Living Conditions that were on screen.
    pub(crate) fn choose_ritual_subject(&mut self, subject: RitualFor) {
        let client = &mut self.longevity.client;
        if *client == Client::default() {
            let own = &self.magus.life.aging;
            client.life.aging.age = own.age;
            client.life.aging.living_conditions = own.living_conditions;
        }
        self.longevity.subject = subject;
    }

    /// Gives the subject a new ritual, in place of any earlier one.
    pub(crate) fn make_ritual(&mut self) -> Result<SeasonOfWork, Refusal> {
        let ritualist = self.ritualist();
        let bonus = ritualist.new_bonus().value();
        if !self.magus.has_arts() || bonus == 0 {
            return Err(Refusal("Enter the magus's Creo and Corpus first.".into()));
        }
        let whom = if ritualist.is_for_maker() {
            String::new()
        } else {
            format!(" for {}", self.longevity.client.name.or("somebody else"))
        };
        let made = Instilled::new(Int::default(), 1, 1, Some(ritualist.lab_total().value()));
        let season = SeasonOfWork {
            name: Name::clipped(&format!("Longevity Ritual{whom}")),
            vis: vec![ritualist.vis()],
            progress: Progress { amount: Int::clamped(bonus), ..Progress::on(made) },
            ..SeasonOfWork::default()
        };
        self.subjects_life_mut().aging.ritual_bonus = Some(Int::clamped(bonus));
        Ok(season)
    }
}
