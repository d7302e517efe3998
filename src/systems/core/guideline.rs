//! What an effect keeps of the guideline that it was built from, so that it needs no table.

use super::{Effect, Form, Technique};
use crate::input::{Int, List, Name, choice, record};

choice! {
    /// Why no wondrous item can have a guideline.
    pub enum Bar {
        Ritual("ritual", "only a Ritual can do this"),
        Ward("ward", "it needs Ring and Circle"),
        Target("target", "it needs a Target other than Individual"),
    }
}

choice! {
    /// What a General guideline does with its level, after adding any magnitudes.
    pub enum Scale {
        Same("same", "The level itself"),
        Double("double", "Twice the level"),
        Half("half", "Half the level"),
    }
}

record! {
    /// How strong a General guideline is at a level, as in "twice (level + 2 magnitudes)".
    pub struct Strength {
        /// The magnitudes that the guideline adds to its level. `None` if the formula is not known.
        pub magnitudes: Option<Int<0, 9>>,
        pub scale: Scale,
    }
}

record! {
    /// The restrictions and requisites that come with a guideline.
    pub struct Proviso {
        pub bar: Option<Bar>,
        pub caveat: Name,
        pub requisites: List<Form, 9>,
    }
}

impl Proviso {
    /// Why no wondrous item can have the guideline, or an empty string if one can.
    pub(crate) fn obstacle(&self) -> String {
        self.bar.map(|bar| format!("Not for a wondrous item: {bar}")).unwrap_or_default()
    }
}

impl Effect {
    /// Removes the guideline with its requisites and extras. The base level stays, as if typed.
    pub(crate) fn drop_guideline(&mut self) {
        let brought = std::mem::take(&mut self.proviso).requisites;
        self.form_requisites.retain(|form| !brought.contains(form));
        self.guideline = Name::default();
        self.extras = List::default();
    }

    /// A guideline belongs to its Arts, so choosing other Arts drops it.
    pub(crate) fn choose_arts(&mut self, technique: Technique, form: Form) {
        if (technique, form) != (self.technique, self.form) {
            self.technique = technique;
            self.form = form;
            self.drop_guideline();
        }
    }
}
