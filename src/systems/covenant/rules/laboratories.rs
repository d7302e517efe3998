use crate::{
    input::{Name, record},
    systems::core::{LabUse, Upkeep},
};

record! {
    pub struct Lab {
        pub owner: Name,
        /// As it stands, after any Virtues.
        pub upkeep: Upkeep,
        pub usage: LabUse,
        /// The id of the saved laboratory that this row stands for, if there is one.
        pub entry: Name,
    }
}

impl Lab {
    pub(crate) fn called(&self) -> &str {
        self.owner.or("A laboratory")
    }
}
