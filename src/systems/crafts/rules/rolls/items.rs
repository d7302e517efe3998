//! Rolls about what becomes of an item.

use super::{Throw, Trial};
use crate::{
    dice::{Check, Roll},
    explain::{Total, words::count},
    input::{Choice, Int, Score, choice, record},
    systems::{
        Rulings,
        common::quality::Quality,
        crafts::rules::{Item, cite, damage},
    },
};

choice! {
    pub enum Weather {
        Fair("fair", "Fair") => 0,
        Poor("poor", "Poor weather or light") => -1,
        Severe("severe", "Severe, or no light") => -3,
    }
    fn modifier() -> i32;
}

record! {
    pub struct StressCheck {
        pub wielder_ability: Score,
        pub weather: Weather,
        pub prolonged_use: bool,
        /// The check follows a botch in using the item.
        pub botched_in_use: bool,
        pub ease_factor: Int<-999, 999, 15>,
        pub throw: Throw,
    }
}

impl StressCheck {
    pub(super) fn breaks_outright(&self, item: &Item) -> bool {
        self.botched_in_use && item.quality == Quality::Shoddy && !item.wondrous
    }

    /// The index of each outcome is the number of damage levels lost.
    pub(super) fn trial(&self, item: &Item, rulings: &Rulings) -> Trial {
        let modifier = self.throw.modifier(|total| {
            total.add(self.wielder_ability.get(), "Wielder's Ability").cite(cite::DAMAGE);
            item.add_toughness(total);
            total.add_unless_zero(self.weather.modifier(), self.weather.label()).cite(cite::DAMAGE);
            total.add_if(self.prolonged_use, -3, "Prolonged use").cite(cite::DAMAGE);
        });
        let broken = item.levels_left(rulings) == 0;
        if broken || self.breaks_outright(item) {
            let roll = Roll::named(&["Unharmed", "Breaks"], |_| Ok(1));
            return Trial {
                modifier,
                roll,
                success: 0..1,
                against: if broken {
                    item.condition(rulings)
                } else {
                    "A botch breaks a shoddy item, with no check".into()
                },
            };
        }
        let botch_dice = self.throw.botch_dice.get();
        let ease_factor = self.ease_factor.get();
        let check = Check::stress(modifier.value(), botch_dice);
        let losses = item.losses(botch_dice, rulings);
        let worst = losses.len() - 1;
        let roll = Roll::new(losses, move |dice| {
            Ok(damage::levels_lost(dice, check, ease_factor)?.min(worst))
        });
        Trial {
            modifier,
            roll,
            success: 0..1,
            against: match item.damage.get() {
                0 => format!("Stress die against Ease Factor {ease_factor}"),
                _ => format!("Ease Factor {ease_factor}; {}", item.condition(rulings)),
            },
        }
    }
}

/// How long a wondrous item stays an Arcane Connection to its dead owner.
pub(super) fn arcane_connection() -> Trial {
    let mut modifier = Total::written("Modifier");
    modifier.add(0, "A simple die alone").cite(cite::WONDROUS);
    let roll = Roll::simple_die(&|years| count(years, "year"));
    Trial {
        modifier,
        roll,
        success: 4..10,
        against: "Simple die: years that the connection lasts after the owner dies".into(),
    }
}
