//! What a system gives to the app for one page. No field has a default, so none can be forgotten.

use crate::{
    Document, Preset,
    document::ruling::Ruling,
    form::Node,
    report::{Report, Section},
};

pub(crate) struct System {
    /// What its page answers.
    pub about: &'static str,
    pub answer: Answer,
    pub form: fn() -> Vec<Node>,
    pub details: Details,
    pub follow: Follow,
    pub presets: fn() -> Vec<Preset>,
    pub rulings: &'static [Ruling],
    /// The text's examples that are wrong or doubtful: each one's name, and what is amiss.
    pub misprints: &'static [(&'static str, &'static str)],
}

/// The verdict and the warnings, and any sections that come cheaply with them. It is downloaded
/// before the rest of the system, and so has a budget.
pub(crate) type Answer = fn(&Document) -> Report;

/// What can wait until the answer is on screen.
pub(crate) struct Details {
    /// The rest of the report.
    pub sections: fn(&Document) -> Vec<Section>,
    /// Tools among the results: after their first section, and after their last.
    pub advice: fn() -> Vec<Node>,
    pub closing: fn() -> Vec<Node>,
    /// What those tools show, for a report that is not drawn.
    pub appendix: fn(&Document) -> Vec<Section>,
}

impl Details {
    pub const NONE: Self = Self {
        sections: |_| Vec::new(),
        advice: Vec::new,
        closing: Vec::new,
        appendix: |_| Vec::new(),
    };
}

/// Makes the changes that an edit on any page brings with it, given the document from before it.
/// It may return one that the player would not expect, in words.
pub(crate) type Follow = fn(&mut Document, &Document) -> Option<&'static str>;
