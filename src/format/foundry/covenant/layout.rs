//! The fields of a covenant's file, without the ones that Foundry works out afresh at each load.

use crate::{
    format::foundry::layout::{Raw, Valued},
    input::{List, record},
};

record! {
    pub(super) struct File {
        pub system: System,
        /// Where versions before 2.0 kept `system`.
        pub data: System,
        pub items: List<Item, 5000>,
    }
}

record! {
    pub(super) struct System {
        pub season: Raw,
        pub modifiers_life: Living,
        pub loyalty: Loyalty,
        pub yearly_expenses: Expenses,
        pub finances: Finances,
        pub npc_inhabitants: Raw,
        /// What `yearly_expenses` was, when players typed every cost.
        pub year_expenditure: TypedExpenses,
    }
}

record! {
    pub(super) struct TypedExpenses {
        /// The system's own spelling of tithes.
        pub titles: Amount,
        pub inflation: Amount,
    }
}

record! {
    pub(super) struct Living {
        pub magi: Raw,
        pub mundane: Raw,
    }
}

record! {
    pub(super) struct Loyalty {
        pub modifiers: LoyaltyModifiers,
    }
}

record! {
    pub(super) struct LoyaltyModifiers {
        pub wages: Raw,
    }
}

record! {
    pub(super) struct Expenses {
        pub tithes: Amount,
        pub inflation: Amount,
        pub sundry: Amount,
    }
}

record! {
    pub(super) struct Amount {
        pub amount: Raw,
        /// What `amount` was called.
        pub expenditure: Raw,
    }
}

record! {
    pub(super) struct Finances {
        pub wealth: Raw,
        pub average_equip_maintenance: Raw,
    }
}

record! {
    pub(super) struct Item {
        pub name: Raw,
        pub r#type: Raw,
        pub system: ItemSystem,
    }
}

record! {
    pub(super) struct ItemSystem {
        pub category: Raw,
        pub quantity: Raw,
        pub job: Raw,
        pub score: Raw,
        pub is_rare: Raw,
        /// What `is_rare` was called.
        pub is_specialist: Raw,
        pub field_of_work: Raw,
        pub companion_role: Raw,
        pub specialist_type: Raw,
        pub actor_id: Raw,
        pub incoming: Raw,
        pub upkeep: Raw,
        pub usage: Raw,
        pub owner: Raw,
        pub cost: Valued,
        pub full: Raw,
        pub index_key: Raw,
        pub impact: Valued,
    }
}

impl Item {
    /// `None` for an item that is no inhabitant. Each category was once a type of its own.
    pub fn category(&self) -> Option<&str> {
        Some(match self.r#type.get().to_ascii_lowercase().as_str() {
            "inhabitant" => self.system.category.get(),
            "habitantmagi" => "magi",
            "habitantcompanion" => "companions",
            "habitantspecialists" => "specialists",
            "habitanthabitants" => "covenfolk",
            "habitanthorses" => "horses",
            "habitantlivestock" => "livestock",
            _ => return None,
        })
    }
}

impl ItemSystem {
    /// Whether the item has the fields of an inhabitant, a laboratory or a source of income.
    pub fn is_for_the_sheet(&self) -> bool {
        let has = |raw: &Raw| !raw.get().is_empty();
        has(&self.category) && has(&self.quantity) || has(&self.usage) || has(&self.incoming)
    }
}
