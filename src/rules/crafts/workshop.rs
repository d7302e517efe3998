use super::Assistant;
use crate::{
    input::{Int, List, record},
    rules::core::Realm,
};

record! {
    pub struct Workshop {
        pub innovation: Int<0, 3>,
        pub raw_materials: Int<0, 3>,
        pub staff: List<Assistant, 50>,
        pub aura: Int<0, 10>,
        pub aura_realm: Realm,
    }
}

impl Workshop {
    pub(crate) fn realm_of_aura(&self) -> Option<Realm> {
        (self.aura.get() > 0).then_some(self.aura_realm)
    }
}
