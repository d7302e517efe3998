use super::{Assistant, Craftsman};
use crate::{
    input::{Int, List, Modifier, record},
    systems::core::Realm,
};

record! {
    pub struct Workshop {
        pub innovation: Int<0, 3>,
        pub raw_materials: Int<0, 3>,
        pub staff: List<Assistant, 50>,
        pub aura: Int<0, 10>,
        pub aura_realm: Realm,
        /// What a passing trouble adds to every Craft Level.
        pub setback: Modifier,
    }
}

impl Workshop {
    /// An assistant's name. Unnamed assistants are numbered by their position in the staff.
    pub(crate) fn name_of(&self, index: usize) -> String {
        let assistant = &self.staff[index];
        match assistant.name.get() {
            "" => format!("{} {}", assistant.rank, index + 1),
            name => name.into(),
        }
    }

    /// The index of the assistant whom this assistant helps, if any.
    pub(crate) fn lead_of(&self, index: usize) -> Option<usize> {
        let Assistant { elsewhere, helps, .. } = self.staff[index];
        let is_lead = |it: &Assistant| it.number == helps && it.elsewhere && it.helps.get() == 0;
        self.staff.iter().position(is_lead).filter(|_| elsewhere && helps.get() != 0)
    }

    /// The names of the master and then the staff.
    pub(crate) fn everyone(&self, master: &Craftsman) -> Vec<String> {
        [master.display_name().into()]
            .into_iter()
            .chain((0..self.staff.len()).map(|index| self.name_of(index)))
            .collect()
    }

    /// The same workshop with only these of its staff, all helping.
    pub(crate) fn staffed_by(&self, indices: &[usize]) -> Self {
        let helping = |&index: &usize| Assistant { elsewhere: false, ..self.staff[index].clone() };
        Self { staff: List::clipped(indices.iter().map(helping)), ..*self }
    }

    pub(crate) fn realm_of_aura(&self) -> Option<Realm> {
        (self.aura.get() > 0).then_some(self.aura_realm)
    }
}
