use crate::{
    input::{List, Note, Refusal, record},
    systems::crafts::ledger::{Correction, WorkerNumber},
};

record! {
    /// Advice that is only being tried. Blank while there is none.
    pub struct Trial {
        /// In words.
        pub what: Note,
        /// The values from before. The path of one that is not an assistant's starts at the document.
        pub before: List<Correction, 500>,
        pub hired: List<WorkerNumber, 50>,
        /// The values that the advice put in their place.
        pub tried: List<Correction, 500>,
        /// It came with a document of an earlier release, and holds up only this person's work.
        pub is_suspended: bool,
    }
}

impl Trial {
    /// Nothing real may be built on a trial.
    pub(crate) fn refusal() -> Refusal {
        Refusal("Keep the trial or put it back first.".into())
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.before.is_empty() || !self.hired.is_empty()
    }
}
