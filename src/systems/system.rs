//! What a system gives to the app for one page. No field has a default, so none can be forgotten.

use crate::{
    Document, Preset,
    document::ruling::Ruling,
    explain::Warning,
    form::{Form, Node},
    input::Part,
    report::{Report, Section, View},
};

pub(crate) struct System {
    pub origin: Origin,
    /// What its page works on. While that is blank the page asks for it.
    pub subject: fn(&Document) -> &dyn Part,
    pub answer: Answer,
    pub form: Describe,
    pub details: Details,
    pub presets: fn() -> Vec<Preset>,
    pub rulings: &'static [Ruling],
    /// The text's examples that are wrong or doubtful: each one's name, and what is amiss.
    pub misprints: &'static [(&'static str, &'static str)],
}

#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Official,
    /// With a few words on whose it is.
    Unofficial(&'static str),
}

/// The form, given the document that its page opens with. What is open at first then stays open,
/// and nothing moves under a finger.
pub(crate) type Describe = fn(&Document) -> Form;

/// The verdict and the warnings, and any sections that come cheaply with them. It is downloaded
/// before the rest of the system, and so has a budget.
pub(crate) type Answer = fn(&Document) -> Report;

/// What can wait until the answer is on screen.
pub(crate) struct Details {
    /// The rest of the report.
    pub sections: fn(&Document) -> Vec<Section>,
    /// Those that take more code than the answer has room for.
    pub warnings: fn(&Document) -> Vec<Warning>,
    /// The tools of each view: before its sections, and after them.
    pub tools: fn(View) -> Vec<Node>,
    pub closing: fn(View) -> Vec<Node>,
    /// What those tools show, for a report that is not drawn.
    pub appendix: fn(&Document) -> Vec<Section>,
}

impl Details {
    pub const NONE: Self = Self {
        sections: |_| Vec::new(),
        warnings: |_| Vec::new(),
        tools: |_| Vec::new(),
        closing: |_| Vec::new(),
        appendix: |_| Vec::new(),
    };
}
