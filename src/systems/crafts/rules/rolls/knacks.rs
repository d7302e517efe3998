//! What a craftsman can tell or do by touch and eye.

use super::{Throw, Trial};
use crate::{
    input::{Int, Score, choice, record},
    systems::{
        core::{
            CharacteristicName::{Perception, Presence},
            Realm,
        },
        crafts::rules::{Shop, cite},
    },
};

pub(super) fn spot_shoddy(shop: Shop, throw: &Throw) -> Trial {
    let modifier = throw.modifier(|total| {
        shop.add_score_of(total, Perception, cite::SHODDY);
        shop.add_ability(total);
        shop.add_blood_and_aura(total);
    });
    Trial::check(modifier, None, 6, ["Spots it", "Cannot tell", ""])
}

record! {
    pub struct Eye {
        pub awareness: Score,
        /// The item is a magus's or sorcerer's work rather than a craftsman's.
        pub hermetic: bool,
        pub throw: Throw,
    }
}

impl Eye {
    pub(super) fn trial(&self, shop: Shop) -> Trial {
        let modifier = self.throw.modifier(|total| {
            shop.add_score_of(total, Perception, cite::VIRTUES);
            total.add(self.awareness.get(), "Awareness");
        });
        let (ease_factor, learned) =
            if self.hermetic { (12, "Knows that it is enchanted") } else { (9, "Knows its power") };
        Trial::check(
            modifier,
            self.throw.stress(),
            ease_factor,
            [learned, "Learns nothing", "Botch: is misled"],
        )
    }
}

choice! {
    /// An Incapacitating wound has no Improvement Ease Factor, so it cannot be treated.
    pub enum Wound {
        Light("light", "Light") => (10, "Healed"),
        Medium("medium", "Medium") => (12, "Becomes Light"),
        Heavy("heavy", "Heavy") => (15, "Becomes Medium"),
    }
    fn improvement() -> (i32, &'static str);
}

record! {
    pub struct Healing {
        pub score: Int<0, 99, 1>,
        pub realm: Realm,
        pub wound: Wound,
        pub throw: Throw,
    }
}

impl Healing {
    pub(super) fn trial(&self, shop: Shop) -> Trial {
        let modifier = self.throw.modifier(|total| {
            shop.add_score_of(total, Presence, cite::VIRTUES);
            total.add(self.score.get(), "Crafter's Healing");
            shop.add_aura(total, Some(self.realm));
        });
        let foreign = self.realm != Realm::Divine && self.realm != shop.workshop.aura_realm;
        let aura_dice = if foreign { shop.workshop.aura.get() } else { 0 };
        let (ease_factor, improved) = self.wound.improvement();
        let botch = format!("Botch: the healer takes a {} wound", self.wound);
        let botch_dice = self.throw.botch_dice.get() + aura_dice;
        let mut trial =
            Trial::check(modifier, Some(botch_dice), ease_factor, [improved, "No change", &botch]);
        if aura_dice > 0 {
            trial.against += &format!("; the aura brings the botch dice to {botch_dice}");
        }
        trial
    }
}
