//! Results that rest on something that the player has not entered yet.
//!
//! A stored zero cannot be told from an empty field, so programs still get these results. The page
//! asks for the missing figure in their place.

use super::{Figure, Report, Section};

/// A sentence that asks for the missing figure, or `None` if nothing is missing.
pub(crate) type Request = Option<&'static str>;

impl Figure {
    /// Shows the request instead of this figure. Only the figures of a verdict use this.
    pub(crate) fn awaiting(self, request: Request) -> Self {
        Self { request, ..self }
    }
}

impl Section {
    pub(crate) fn awaiting(self, request: Request) -> Self {
        Self { request, ..self }
    }
}

impl Report {
    /// Applies to the whole verdict and to every section that the report has so far.
    pub(crate) fn awaiting(mut self, request: Request) -> Self {
        if let Some(verdict) = &mut self.verdict {
            verdict.answer.request = request;
            if let Some(total) = &mut verdict.total {
                total.request = request;
            }
        }
        for section in &mut self.sections {
            section.request = request;
        }
        self
    }
}
