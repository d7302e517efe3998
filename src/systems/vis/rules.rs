//! Laboratory work with raw vis, by the core rules.

use crate::{
    explain::{Step, Total},
    input::{List, Name, record},
    systems::{
        core::{ArtName, Effect, Form, Realm, StockRow, Technique, Vis},
        laboratory::rules::{Conditions, Inventiveness, LabActivity, MagusInLab, Task},
    },
};

record! {
    pub struct VisWork {
        pub conditions: Conditions,
        /// Whether the aura suits the Form of the magus's Virtue Extractor of (Form) Vis.
        pub extracts_form: bool,
        /// What the Arcane Connection that is to be fixed leads to.
        pub connection: Name,
        /// The stock of an example, which the page shows in place of the saga's.
        pub example_stock: List<StockRow, 15>,
    }
}

/// A magus in the laboratory, about to extract vis.
#[derive(Clone, Copy)]
pub(crate) struct Extractor<'a> {
    pub lab: MagusInLab<'a>,
    pub work: &'a VisWork,
}

impl Extractor<'_> {
    fn special_form(&self) -> Option<Form> {
        self.lab.magus.virtues.extractor.filter(|_| self.work.extracts_form)
    }

    pub fn effect(&self) -> Effect {
        Effect {
            form_requisites: List::clipped(self.special_form()),
            ..Effect::in_arts(Technique::Creo, Form::Vim)
        }
    }

    pub fn lab_total(&self) -> Total {
        let effect = self.effect();
        let task = Task::new(LabActivity::VisExtraction, &effect, &self.work.conditions);
        self.lab.lab_total(Task { inventiveness: Inventiveness::Disputed, ..task })
    }

    /// Why no vis can be extracted here.
    pub fn obstacle(&self) -> Option<&'static str> {
        let laboratory = self.lab.laboratory;
        if self.lab.magus.virtues.unnatural_magic {
            Some("A magus with Unnatural Magic cannot extract vis")
        } else {
            (laboratory.aura_realm != Realm::Magic || laboratory.aura.get() == 0)
                .then_some("Extraction needs a Magic aura")
        }
    }

    pub fn pawns(&self) -> Total {
        let mut pawns = Total::new("Pawns extracted", self.lab.wording);
        pawns.add(self.lab_total().value(), "Lab Total");
        pawns
            .apply(Step::DivideUp(10), &"A pawn for every 10")
            .why("rounded up")
            .cite("Core rules, Vis Extraction");
        pawns.at_least(0, "Cannot be below 0");
        if let Some(obstacle) = self.obstacle() {
            pawns.at_most(0, obstacle);
        }
        pawns
    }

    pub fn vis(&self) -> Vis {
        Vis::of(self.special_form().unwrap_or(Form::Vim).into(), self.pawns().value())
    }

    /// What fixing an Arcane Connection takes, besides a season.
    pub fn vis_for_fixing(&self) -> Vis {
        Vis::of(ArtName::Vim, self.lab.magus.pawns_spent_on(1))
    }
}
