//! The fields of a covenant's file, without the ones that Foundry works out afresh at each load.

use serde::Deserialize;

use crate::format::foundry::{
    layout::Valued,
    lenient::{Array, Object, Raw},
};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct File {
    pub system: Object<System>,
    /// Where versions before 2.0 kept `system`.
    pub data: Object<System>,
    pub items: Array<Item, 5000>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct System {
    pub season: Raw,
    pub modifiers_life: Object<Living>,
    pub loyalty: Object<Loyalty>,
    pub yearly_expenses: Object<Expenses>,
    pub finances: Object<Finances>,
    pub npc_inhabitants: Raw,
    /// What `yearly_expenses` was, when players typed every cost.
    pub year_expenditure: Object<TypedExpenses>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct TypedExpenses {
    /// The system's own spelling of tithes.
    pub titles: Object<Amount>,
    pub inflation: Object<Amount>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Living {
    pub magi: Raw,
    pub mundane: Raw,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Loyalty {
    pub modifiers: Object<LoyaltyModifiers>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LoyaltyModifiers {
    pub wages: Raw,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Expenses {
    pub tithes: Object<Amount>,
    pub inflation: Object<Amount>,
    pub sundry: Object<Amount>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Amount {
    pub amount: Raw,
    /// What `amount` was called.
    pub expenditure: Raw,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Finances {
    pub wealth: Raw,
    pub average_equip_maintenance: Raw,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Item {
    pub name: Raw,
    pub r#type: Raw,
    pub system: Object<ItemSystem>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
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
    pub cost: Object<Valued>,
    pub full: Raw,
    pub index_key: Raw,
    pub impact: Object<Valued>,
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
