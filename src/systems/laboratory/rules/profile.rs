//! What one Virtue or Flaw costs and gives, as the catalogue writes it down.

use super::{Characteristic, Specialization};
use crate::explain::words::{Signed, joined};

/// The limit for a Virtue or Flaw that the books let be taken any number of times.
pub(crate) const MOST_REPEATS: i32 = 20;

/// The Specializations that the player names for a Virtue or Flaw.
#[derive(Clone, Copy)]
pub(crate) struct Picks {
    pub count: usize,
    /// The points that each one gets. It is 0 where the Flaw only names Arts or activities.
    pub points: i32,
    pub among: &'static [Specialization],
}

#[derive(Clone, Copy)]
pub(crate) struct Profile {
    /// The space that it takes, which is negative for a Flaw.
    pub points: i32,
    pub is_flaw: bool,
    /// The seasons to install a Virtue or remove a Flaw. `None` if work alone cannot do that.
    pub seasons: Option<i32>,
    pub most_times: i32,
    modifiers: [i8; Characteristic::ALL.len()],
    pub specializations: &'static [(Specialization, i32)],
    pub picks: Picks,
    /// The label of a variant that the player may tick, and what holds instead.
    pub variant: Option<(&'static str, &'static Profile)>,
}

pub(super) const MAJOR_VIRTUE: Profile = Profile::new(3, false, 2);
pub(super) const MINOR_VIRTUE: Profile = Profile::new(1, false, 1);
pub(super) const FREE_VIRTUE: Profile = Profile::new(0, false, 0);
pub(super) const FREE_FLAW: Profile = Profile::new(0, true, 1);
pub(super) const MINOR_FLAW: Profile = Profile::new(-1, true, 1);
pub(super) const MAJOR_FLAW: Profile = Profile::new(-3, true, 2);

macro_rules! modifiers {
    ($($name:ident: $characteristic:ident),+) => {
        $(pub(super) const fn $name(mut self, modifier: i8) -> Self {
            self.modifiers[Characteristic::$characteristic as usize] = modifier;
            self
        })+
    };
}

impl Profile {
    const fn new(points: i32, is_flaw: bool, seasons: i32) -> Self {
        Self {
            points,
            is_flaw,
            seasons: Some(seasons),
            most_times: 1,
            modifiers: [0; Characteristic::ALL.len()],
            specializations: &[],
            picks: Picks { count: 0, points: 0, among: &[] },
            variant: None,
        }
    }

    modifiers! {
        quality: GeneralQuality, upkeep: Upkeep, safety: Safety,
        warping: Warping, health: Health, aesthetics: Aesthetics
    }

    pub(super) const fn seasons(self, seasons: i32) -> Self {
        Self { seasons: Some(seasons), ..self }
    }

    pub(super) const fn by_story(self) -> Self {
        Self { seasons: None, ..self }
    }

    pub(super) const fn at_most(self, most_times: i32) -> Self {
        Self { most_times, ..self }
    }

    pub(super) const fn repeatable(self) -> Self {
        self.at_most(MOST_REPEATS)
    }

    pub(super) const fn gives(self, specializations: &'static [(Specialization, i32)]) -> Self {
        Self { specializations, ..self }
    }

    /// Each point may go to another Specialization.
    pub(super) const fn points_among(self, count: usize, among: &'static [Specialization]) -> Self {
        Self { picks: Picks { count, points: 1, among }, ..self }
    }

    pub(super) const fn points_in_one(self, points: i32, among: &'static [Specialization]) -> Self {
        Self { picks: Picks { count: 1, points, among }, ..self }
    }

    pub(super) const fn names(self, count: usize, among: &'static [Specialization]) -> Self {
        Self { picks: Picks { count, points: 0, among }, ..self }
    }

    pub(super) const fn or(self, label: &'static str, variant: &'static Self) -> Self {
        Self { variant: Some((label, variant)), ..self }
    }

    pub fn modifier(&self, characteristic: Characteristic) -> i32 {
        self.modifiers[characteristic as usize].into()
    }

    /// The rank and the effects, such as "Minor Virtue: Aesthetics +1, Vim 1".
    pub fn description(&self) -> String {
        let changed = Characteristic::ALL.into_iter().filter(|&it| self.modifier(it) != 0);
        let mut effects: Vec<_> =
            changed.map(|it| format!("{} {}", it.label(), Signed(self.modifier(it)))).collect();
        effects
            .extend(self.specializations.iter().map(|(name, points)| format!("{name} {points}")));
        let points = self.picks.points * self.picks.count as i32;
        effects.extend((points > 0).then(|| format!("a chosen Specialization {points}")));
        joined(&[self.rank(), &effects.join(", ")], ": ")
    }

    pub fn rank(&self) -> &'static str {
        match (self.points, self.is_flaw) {
            (3, _) => "Major Virtue",
            (1, _) => "Minor Virtue",
            (0, false) => "Free Virtue",
            (0, true) => "Free Flaw",
            (-1, _) => "Minor Flaw",
            _ => "Major Flaw",
        }
    }
}
