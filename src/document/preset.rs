//! Built-in documents. They hold inputs only; the rules work out their results.

use super::{Document, Page};
use crate::input::{Choice, Text};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preset {
    /// The name in the preset's address, `#/preset/<slug>`.
    pub slug: String,
    pub title: String,
    /// The heading that the preset is listed under.
    pub shelf: &'static str,
    pub page: Page,
    pub document: Document,
}

impl Preset {
    /// A preset that is listed under its page, and whose document has the preset's title.
    pub(crate) fn filled(slug: &str, title: &str, page: Page, fill: fn(&mut Document)) -> Self {
        let mut document = Document { title: Text::clipped(title), ..Document::default() };
        fill(&mut document);
        Self::new(slug, title, page.label(), page, document)
    }

    pub(crate) fn new(
        slug: &str,
        title: &str,
        shelf: &'static str,
        page: Page,
        document: Document,
    ) -> Self {
        Self { slug: slug.into(), title: title.into(), shelf, page, document }
    }
}
