use crate::{
    input::{List, Note, Refusal, record},
    systems::crafts::ledger::{Correction, WorkerNumber},
};

record! {
    /// Advice that is only being tried. Blank while there is none.
    pub struct Trial {
        /// The advice, in words.
        pub what: Note,
        /// The values from before the trial. Each path starts at the document, unless the value is
        /// an assistant's.
        pub before: List<Correction, 500>,
        pub hired: List<WorkerNumber, 50>,
        /// The values that the advice set.
        pub tried: List<Correction, 500>,
        /// Whether the trial came with a document of an earlier release, and so holds up only this
        /// person's work.
        pub is_suspended: bool,
    }
}

impl Trial {
    /// The refusal for a lasting change during a trial, whose values may yet be put back.
    pub(crate) fn refusal() -> Refusal {
        Refusal("Keep the trial or put it back first.".into())
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.before.is_empty() || !self.hired.is_empty()
    }
}
