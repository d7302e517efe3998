use crate::input::{choice, record};

choice! {
    pub enum ExcellentWeapon {
        AttackAndDefense("attack-defense", "Attack and Defense"),
        EveryStatistic("every-statistic", "Every statistic"),
        AttackAndDamage("attack-damage", "Attack and Damage"),
    }
}

choice! {
    /// The Unreliability dice that runes bring.
    pub enum RuneDice {
        One("one", "One die in all"),
        None("none", "No dice"),
        Each("each", "A die each"),
    }
}

choice! {
    /// What counts with the score where Magic Theory is a cap or a limit.
    pub enum TheoryLimit {
        Puissant("puissant", "Puissant, but no specialty"),
        Both("both", "Puissant and specialty"),
        Neither("neither", "The bare score"),
    }
}

record! {
    /// Points that the texts leave open. Each default is this project's own reading.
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
        pub gentle_rush: bool,
        pub official_loads: bool,
        pub any_effect: bool,
        pub verditius_subtracted_last: bool,
        pub rune_dice: RuneDice,
        pub half_vis_rounds_up: bool,
        pub song_bonuses_add: bool,
        pub meeting_is_enough: bool,
        pub vis_rounds_down: bool,
        pub scribes_roll_stress: bool,
        pub runes_always_apply: bool,
        pub theory_limit: TheoryLimit,
        pub talisman_discount: bool,
        pub attuning_attunes: bool,
        pub work_rounds_down: bool,
        pub creo_ignores_time: bool,
        pub limits_keep_fractions: bool,
        pub spontaneous_rounds_up: bool,
        pub requisite_specializations: bool,
        pub bronze_cord_for_crisis: bool,
        pub genius_only_invents: bool,
    }
}
