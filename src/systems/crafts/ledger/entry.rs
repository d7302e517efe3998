//! The kinds of gain and cost that a season's Labor Points are booked under.

use crate::{input::choice, systems::crafts::rules::Improvement};

choice! {
    pub enum Entry {
        Work("work", "Work"),
        Stories("stories", "Stories"),
        Thrift("thrift", "Thrift"),
        Adjustments("adjustments", "Adjustments"),
        Invested("invested", "Pounds invested"),
        Upkeep("upkeep", "Upkeep"),
        Repairs("repairs", "Repairs"),
        Manuals("manuals", "Manuals"),
        Innovation("innovation", "Innovation"),
        RawMaterials("raw-materials", "Raw Materials"),
        Rising("rising", "Rising in wealth"),
    }
}

impl From<Improvement> for Entry {
    fn from(improvement: Improvement) -> Self {
        match improvement {
            Improvement::Innovation => Self::Innovation,
            Improvement::RawMaterials => Self::RawMaterials,
        }
    }
}
