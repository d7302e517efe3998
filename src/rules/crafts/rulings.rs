use crate::input::{choice, record};

choice! {
    pub enum ExcellentWeapon {
        AttackAndDefense("attack-defense", "Attack and Defense"),
        EveryStatistic("every-statistic", "Every statistic"),
        AttackAndDamage("attack-damage", "Attack and Damage"),
    }
}

record! {
    /// Points that the chapter leaves open. Each default is this project's own reading.
    pub struct Rulings {
        pub excellent_starts_at_two: bool,
        pub excellent_weapon: ExcellentWeapon,
        pub bare_score: bool,
        pub one_excellent_item: bool,
        pub helpers_by_leadership: bool,
        pub aura_spares_goods: bool,
        pub aura_hinders_wondrous: bool,
        pub half_aura_rounds_up: bool,
        pub no_understaffing: bool,
        pub laborer_uses_primary: bool,
        pub size_five_triples: bool,
        pub repair_restores_power: bool,
    }
}
