//! What a system gives to the app for one page. No field has a default, so none can be forgotten.

use crate::{
    Document, Preset,
    document::ruling::Ruling,
    form::Form,
    input::Part,
    report::{Report, Section},
};

pub(crate) struct System {
    pub origin: Origin,
    /// What its page works on. While that is blank the page asks for it.
    pub subject: fn(&Document) -> &dyn Part,
    pub calculator: Calculator,
    /// What the page's tools show, as sections for an export.
    pub appendix: fn(&Document) -> Vec<Section>,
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

/// All that the page itself needs.
#[derive(Clone, Copy)]
pub(crate) struct Calculator {
    /// The verdict and the warnings, with any sections that share their calculation.
    pub answer: fn(&Document) -> Report,
    /// The other sections, which the page works out once the answer is painted.
    pub sections: fn(&Document) -> Vec<Section>,
    /// It is given the document that the page opens with, so that no field moves during typing.
    pub form: fn(&Document) -> Form,
}

pub(crate) fn no_sections(_: &Document) -> Vec<Section> {
    Vec::new()
}
