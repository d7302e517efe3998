//! The fields of an actor's file that Officina reads. Their types vary between versions, so each
//! is taken as text.

use crate::input::{List, Text, record};

pub(super) type Raw = Text<{ usize::MAX }>;

/// A number in thousandths, because Affinity multiplies by 1.5.
pub(super) fn thousandths(raw: &Raw) -> Option<i64> {
    let (whole, fraction) = raw.get().split_once('.').unwrap_or((raw.get(), ""));
    let digits: String = fraction.chars().chain(['0'; 3]).take(3).collect();
    let number = format!("{whole}{digits}").parse::<i32>().ok();
    number.filter(|_| !raw.get().is_empty()).map(i64::from)
}

/// Rounds to the nearest whole number, with halves going up.
pub(super) fn whole(thousandths: i64) -> i32 {
    (thousandths + 500).div_euclid(1000) as i32
}

record! {
    pub(super) struct File {
        pub name: Raw,
        pub r#type: Raw,
        pub system: System,
        /// Where versions before 2.0 kept `system`.
        pub data: System,
        pub items: List<Item, 5000>,
        pub effects: List<Effect, 1000>,
    }
}

record! {
    pub(super) struct System {
        pub characteristics: Characteristics,
        pub age: Valued,
        pub description: Description,
        pub states: States,
        pub decrepitude: Decrepitude,
        pub char_type: Valued,
        pub subtype: Raw,
        pub arts: Arts,
        pub lab_total: LabTotal,
        pub sanctum: Link,
        pub apprentice: Apprentice,
        pub familiar: Familiar,
    }
}

record! {
    pub(super) struct LabTotal {
        pub aura: Raw,
        pub quality: Raw,
        pub modifier: Raw,
    }
}

record! {
    pub(super) struct Link {
        pub actor_id: Raw,
    }
}

record! {
    pub(super) struct Apprentice {
        pub name: Raw,
        pub int: Raw,
        pub magic_theory: Raw,
    }
}

record! {
    pub(super) struct Familiar {
        pub name_fam: Raw,
        pub specie_fam: Raw,
        pub characteristics_fam: Characteristics,
    }
}

record! {
    pub(super) struct Arts {
        pub techniques: Techniques,
        pub forms: Forms,
    }
}

record! {
    pub(super) struct Techniques {
        pub cr: Art,
        pub r#in: Art,
        pub mu: Art,
        pub pe: Art,
        pub re: Art,
    }
}

record! {
    pub(super) struct Forms {
        pub an: Art,
        pub aq: Art,
        pub au: Art,
        pub co: Art,
        pub he: Art,
        pub ig: Art,
        pub im: Art,
        pub me: Art,
        pub te: Art,
        pub vi: Art,
    }
}

record! {
    pub(super) struct Art {
        pub xp: Raw,
    }
}

record! {
    pub(super) struct Decrepitude {
        pub points: Raw,
    }
}

record! {
    pub(super) struct Characteristics {
        pub dex: Valued,
        pub str: Valued,
        pub sta: Valued,
        pub qik: Valued,
        pub int: Valued,
        pub per: Valued,
        pub pre: Valued,
        pub com: Valued,
    }
}

record! {
    pub(super) struct Valued {
        pub value: Raw,
    }
}

record! {
    pub(super) struct Description {
        pub born: Valued,
    }
}

record! {
    pub(super) struct States {
        pub creation_mode: Raw,
    }
}

record! {
    pub(super) struct Item {
        pub id: Raw,
        pub name: Raw,
        pub r#type: Raw,
        pub system: ItemSystem,
        pub effects: List<Effect, 1000>,
    }
}

record! {
    pub(super) struct ItemSystem {
        pub key: Raw,
        pub option: Raw,
        pub xp: Raw,
        /// Only a familiar's Ability stores one.
        pub score: Raw,
        pub accelerated: Raw,
        pub speciality: Raw,
        pub index_key: Raw,
        pub source: Raw,
    }
}

record! {
    pub(super) struct Effect {
        pub name: Raw,
        /// What Foundry 10 called `name`.
        pub label: Raw,
        pub transfer: Raw,
        pub disabled: Raw,
        pub origin: Raw,
        /// Foundry 14 moved the changes under `system`.
        pub changes: List<Change, 1000>,
        pub system: EffectSystem,
    }
}

record! {
    pub(super) struct EffectSystem {
        pub changes: List<Change, 1000>,
    }
}

record! {
    pub(super) struct Change {
        pub key: Raw,
        /// Foundry 14 has a named `type` in place of the numbered `mode`.
        pub mode: Raw,
        pub r#type: Raw,
        pub value: Raw,
    }
}
