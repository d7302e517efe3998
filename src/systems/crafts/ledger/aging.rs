//! What exertion and the years do to the master.

use super::{Activity, MASTER, Season, learning::OWN_CRAFT, replay::Turn};
use crate::{
    dice::{Faces, Reading},
    input::{Choice, Int},
    systems::{
        core::Aging,
        crafts::rules::{Exertion, Rank, exertion::ExertionResult},
    },
};

/// A guild overlooks exertion about once in this many seasons.
const GUILD_PATIENCE: usize = 8;

impl Season {
    pub(crate) fn exertion(&self) -> Option<&Exertion> {
        match self.activity {
            Activity::Goods => Some(&self.goods.effort.exertion),
            Activity::Wondrous => Some(&self.wondrous.effort.exertion),
            _ => None,
        }
    }
}

impl Turn<'_> {
    pub fn check_decrepitude(&mut self) {
        if self.books.business.craftsman.aging.is_bedridden() {
            self.account.flag(&"At Decrepitude 5 the master is bedridden, and dies within months.");
        }
    }

    pub fn pay_for_exertion(&mut self) {
        let is_service =
            self.books.business.craftsman.laborer && self.season.activity == Activity::Goods;
        let Some(exertion) =
            self.season.exertion().filter(|dice| dice.value().is_some() && !is_service)
        else {
            return;
        };
        let earlier = self.books.last_exertion.replace(self.index);
        if earlier.is_some_and(|earlier| self.index - earlier < GUILD_PATIENCE)
            && self.books.business.craftsman.rank != Rank::Regular
        {
            self.account.remark(&"A guild overlooks exertion only about once in two years.");
        }
        match exertion.outcome() {
            Some(result) => self.take_result(result, exertion.reward()),
            None => self.account.remark(&"Still to roll: the exertion results chart."),
        }
        self.age("Aging from exertion", &exertion.aging, &exertion.crisis);
    }

    fn take_result(&mut self, result: ExertionResult, reward: Option<i32>) {
        self.account.remark(&format_args!("Exertion: {result}. {}", result.meaning()));
        match (result, reward) {
            (ExertionResult::Disaster, _) if self.season.adjustments.is_empty() => {
                self.account.flag(&"A disaster needs the storyguide's ruling: add an adjustment.");
            }
            (ExertionResult::Invention, Some(points)) => self.books.towards_innovation += points,
            (ExertionResult::Reputation, Some(xp)) => self.books.reputation.add("Exertion", xp),
            (ExertionResult::Understanding, Some(xp)) => {
                self.gain(MASTER, OWN_CRAFT, xp, "exertion")
            }
            _ if result.reward().is_some() => {
                self.account.remark(&"Still to roll: the simple die for that result.")
            }
            _ => {}
        }
    }

    pub fn grow_older(&mut self) {
        if !self.books.business.craftsman.aging.is_young() {
            self.age("The year's aging", &self.season.aging, &self.season.crisis);
        }
        let aging = &mut self.books.business.craftsman.aging;
        aging.age = Int::clamped(aging.age.get() + 1);
    }

    /// Points that the player may assign freely are assumed to go to untracked Characteristics.
    fn age(&mut self, occasion: &str, faces: &Faces, crisis_faces: &Faces) {
        let craftsman = &mut self.books.business.craftsman;
        let reading = (!faces.get().is_empty()).then(|| craftsman.aging.roll().read(faces));
        let Some(Reading::Outcome { index: row, name, .. }) = reading else {
            return self.account.remark(&format_args!("Still to roll: {occasion}."));
        };
        self.account.remark(&format_args!("{occasion}: {name}."));
        if let Some(crisis) = craftsman.crisis_after(faces) {
            match crisis.read(crisis_faces) {
                Reading::Outcome { index: Aging::DEATH, name, .. } => self.account.flag(&name),
                Reading::Outcome { name, .. } => self.account.remark(&format_args!("{name}.")),
                _ => self.account.remark(&"Still to roll: the Crisis."),
            }
        }
        if craftsman.aging.is_crisis(row) && craftsman.aging.has_ritual() {
            craftsman.aging.ritual_bonus = None;
            self.account.remark(
                &"The Longevity Ritual carries the master through the Crisis, and is spent.",
            );
        }
        craftsman.aging.gain(craftsman.aging.points_from(row));
        for &name in Aging::worn_by(row) {
            let Some(score) = craftsman.kept_score(name) else { continue };
            if Aging::wear(score, &mut self.books.wear[name.index()]) {
                self.account.remark(&format_args!("{name} falls to {}.", score.get()));
            }
        }
    }
}
