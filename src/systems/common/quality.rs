use std::fmt::{self, Display};

use crate::{
    input::choice,
    systems::{
        ExcellentWeapon, Rulings,
        core::armaments::{Kind, Statistics},
    },
};

choice! {
    pub enum Quality {
        Standard("standard", "Standard") => 0,
        Shoddy("shoddy", "Shoddy") => -3,
        Superior("superior", "Superior") => 6,
        Excellent("excellent", "Excellent") => 9,
    }
    /// How far this quality's Craft Level lies above the basic one.
    fn offset() -> i32;
}

/// A quality, with its bonus if it is excellent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Nothing,
    Shoddy,
    Standard,
    Superior,
    Excellent(i32),
}

impl Grade {
    pub fn of(quality: Quality, excellent_bonus: i32) -> Self {
        match quality {
            Quality::Shoddy => Self::Shoddy,
            Quality::Standard => Self::Standard,
            Quality::Superior => Self::Superior,
            Quality::Excellent => Self::Excellent(excellent_bonus),
        }
    }

    pub fn quality(self) -> Option<Quality> {
        match self {
            Self::Nothing => None,
            Self::Shoddy => Some(Quality::Shoddy),
            Self::Standard => Some(Quality::Standard),
            Self::Superior => Some(Quality::Superior),
            Self::Excellent(_) => Some(Quality::Excellent),
        }
    }

    pub fn bonus(self) -> i32 {
        match self {
            Self::Superior => 1,
            Self::Excellent(bonus) => bonus,
            _ => 0,
        }
    }

    pub fn next(self, rulings: &Rulings) -> Self {
        match self {
            Self::Nothing => Self::Shoddy,
            Self::Shoddy => Self::Standard,
            Self::Standard => Self::Superior,
            Self::Superior => Self::Excellent(first_bonus(rulings)),
            Self::Excellent(bonus) => Self::Excellent(bonus + 1),
        }
    }

    /// The Workshop Total that this grade takes.
    pub fn craft_level(self, basic_level: i32, rulings: &Rulings) -> i32 {
        let further_bonuses = match self {
            Self::Excellent(bonus) => (bonus - first_bonus(rulings)).max(0),
            _ => 0,
        };
        basic_level + self.quality().unwrap_or(Quality::Shoddy).offset() + 3 * further_bonuses
    }

    /// What the item adds to the Lab Total of a magus who enchants it.
    pub fn lab_total_modifier(self) -> i32 {
        match self {
            Self::Nothing | Self::Shoddy => -3,
            Self::Standard => -1,
            Self::Superior => 0,
            Self::Excellent(bonus) => bonus,
        }
    }

    /// A weapon, shield or armor with the bonus worked into its statistics.
    pub fn improve(self, mut item: Statistics, rulings: &Rulings) -> Statistics {
        let bonus = self.bonus();
        match (item.kind, self) {
            (Kind::Armor, _) => item.protection += bonus,
            (Kind::Shield, _) => item.defense += bonus,
            (_, Self::Excellent(_)) => {
                let [initiative, defense, damage] = match rulings.excellent_weapon {
                    ExcellentWeapon::AttackAndDefense => [0, bonus, 0],
                    ExcellentWeapon::EveryStatistic => [bonus; 3],
                    ExcellentWeapon::AttackAndDamage => [0, 0, bonus],
                };
                item.initiative += initiative;
                item.attack += bonus;
                item.defense += defense;
                item.damage += damage;
            }
            _ => item.attack += bonus,
        }
        item
    }
}

impl Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self, self.quality()) {
            (Self::Excellent(bonus), _) => write!(formatter, "Excellent +{bonus}"),
            (_, Some(quality)) => quality.fmt(formatter),
            (_, None) => formatter.write_str("Nothing usable"),
        }
    }
}

/// The lowest excellent bonus. City & Guild never states it, but its Klaus gets +1 at exactly 15.
pub(crate) fn first_bonus(rulings: &Rulings) -> i32 {
    1 + i32::from(rulings.excellent_starts_at_two)
}
