//! Who makes a roll, and where, if that differs from the craftsman in the workshop.

use crate::{
    input::{Characteristic, Int, Score, record},
    systems::{
        core::{
            CharacteristicName::{Communication, Perception, Presence},
            Realm,
        },
        crafts::rules::{Craftsman, Shop, Workshop},
    },
};

record! {
    /// Overrides for one roll. A blank field takes the craftsman's or the workshop's value.
    pub struct Roller {
        pub characteristic: Option<Characteristic>,
        pub craft: Option<Score>,
        pub puissant: Option<bool>,
        pub communication: Option<Characteristic>,
        pub perception: Option<Characteristic>,
        pub presence: Option<Characteristic>,
        pub bargain: Option<Score>,
        pub age: Option<Int<1, 999, 30>>,
        pub aura: Option<Int<0, 10>>,
        pub aura_realm: Option<Realm>,
    }
}

impl Roller {
    pub(crate) fn write_over(&self, craftsman: &mut Craftsman, workshop: &mut Workshop) {
        craftsman.characteristic = self.characteristic.unwrap_or(craftsman.characteristic);
        craftsman.craft = self.craft.unwrap_or(craftsman.craft);
        craftsman.puissant = self.puissant.unwrap_or(craftsman.puissant);
        craftsman.bargain = self.bargain.unwrap_or(craftsman.bargain);
        craftsman.aging.age = self.age.unwrap_or(craftsman.aging.age);
        for (name, score) in [
            (Communication, self.communication),
            (Perception, self.perception),
            (Presence, self.presence),
        ] {
            if let (Some(own), Some(score)) = (craftsman.kept_score(name), score) {
                *own = score;
            }
        }
        workshop.aura = self.aura.unwrap_or(workshop.aura);
        workshop.aura_realm = self.aura_realm.unwrap_or(workshop.aura_realm);
    }

    pub(super) fn applied_to(&self, shop: Shop) -> (Craftsman, Workshop) {
        let mut craftsman = shop.craftsman.clone();
        let mut workshop = shop.workshop.clone();
        self.write_over(&mut craftsman, &mut workshop);
        (craftsman, workshop)
    }

    pub(crate) fn differs_from(&self, shop: Shop) -> bool {
        let (craftsman, workshop) = self.applied_to(shop);
        (&craftsman, &workshop) != (shop.craftsman, shop.workshop)
    }
}
