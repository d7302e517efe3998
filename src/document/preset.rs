//! Built-in documents. They hold inputs only; the rules work out their results.

use crate::systems::crafts::presets::{klaus, trades, wondrous_items};

use crate::{Document, Page};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preset {
    /// It opens at `#/preset/<slug>`.
    pub slug: String,
    pub title: String,
    /// The heading that it is listed under.
    pub shelf: &'static str,
    pub page: Page,
    pub document: Document,
}

impl Preset {
    pub fn all() -> Vec<Self> {
        let mut presets = klaus::presets();
        presets.extend(trades::presets());
        presets.extend(wondrous_items::presets());
        presets.extend(crate::systems::legendary::presets::presets());
        presets
    }

    pub fn find(slug: &str) -> Option<Self> {
        Self::all().into_iter().find(|preset| preset.slug == slug)
    }

    /// What a first visit opens on.
    pub(crate) fn example() -> Document {
        klaus::first_season()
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
