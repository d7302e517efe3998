//! The player's answer, when an edit would change something that seasons were spent on.

use super::{Done, Gesture, Library};
use crate::{Document, input::Refusal, saga::seasons::Redesign};

impl Library {
    /// The edit that waits for the player's answer.
    pub fn redesign(&self) -> Option<&Redesign> {
        self.held.as_ref().map(|(_, redesign)| redesign)
    }

    fn take_redesign(&mut self) -> Result<Document, Refusal> {
        let (_, redesign) =
            self.held.take().ok_or_else(|| Refusal("That is done already.".into()))?;
        Ok(redesign.edited)
    }

    /// Whether edits on this page go into the recorded seasons without a question.
    pub fn is_correcting(&self) -> bool {
        self.correcting.is_some()
    }

    /// Makes the edit, and any more on this page, a correction of the recorded seasons.
    pub fn correct_the_record(&mut self) -> Result<Done, Refusal> {
        let edited = self.take_redesign()?;
        self.correcting = Some(self.focus.clone());
        self.edit("correcting the record", Gesture::Action, &|document| {
            *document = edited.clone();
            Ok("The seasons' points and vis are worked out again, at their recorded totals.".into())
        })
    }

    pub fn begin_something_new(&mut self) -> Result<Done, Refusal> {
        let edited = self.take_redesign()?;
        self.run("beginning something new", &|saga, focus| saga.begin_from(focus, &edited))
    }

    /// Drops the edit that waits, and asks again before any other.
    pub fn leave_record_alone(&mut self) {
        self.held = None;
        self.correcting = None;
    }
}
