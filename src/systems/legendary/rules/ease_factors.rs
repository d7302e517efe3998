//! Each item's Ease Factor, and the places where the source departs from the core tables.

use crate::systems::{
    Rulings,
    core::{
        Armament::{self, *},
        armaments::Statistics,
    },
};

pub(super) fn ease_factor(item: Armament) -> i32 {
    match item {
        Dagger | Club | FarmImplement | QuiltedArmor => 4,
        Knife | Hatchet | HeavyLeather => 5,
        Axe
        | Lance
        | BucklerShield
        | Cudgel
        | Staff
        | ThrowingAxe
        | Sling
        | PartialReinforcedLeather => 6,
        Mace | ShortSpear | ThrownKnife => 7,
        MaceAndChain => 8,
        ShortSword
        | RoundShield
        | Flail
        | PoleArm
        | Javelin
        | FullReinforcedLeather
        | PartialLeatherScale => 9,
        LongSword | HeaterShield | ShortBow | FullLeatherScale | PartialMetalScale => 12,
        LongSpear | GreatSword | Warhammer | LongBow | HandCrossbow | FullMetalScale
        | PartialChainMail => 15,
        PoleAxe | Crossbow | FullChainMail => 18,
    }
}

/// The source swaps the Loads of the two heaviest armors.
pub(super) fn statistics(item: Armament, rulings: &Rulings) -> Statistics {
    let load = match item {
        FullMetalScale if !rulings.official_loads => FullChainMail.statistics().load,
        FullChainMail if !rulings.official_loads => FullMetalScale.statistics().load,
        _ => item.statistics().load,
    };
    Statistics { load, ..item.statistics() }
}

pub(super) fn has_swapped_load(item: Armament) -> bool {
    matches!(item, FullMetalScale | FullChainMail)
}

pub(super) fn is_smiths_work(item: Armament) -> bool {
    !matches!(item, QuiltedArmor | HeavyLeather)
}
