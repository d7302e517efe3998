//! What the systems of the table come to together.

use super::{
    crafts,
    system::{Calculator, Origin, System},
    table::with_systems,
};
use crate::{
    Document, Page, Preset,
    document::ruling::Ruling,
    form::results,
    input::{Choice, Part, Shape},
    report::{Block, Report, Role, Section},
};

macro_rules! systems {
    ($($page:ident $names:tt => $folder:ident::$system:ident $(, $field:ident: $inputs:ident)?;)+) => {
        /// `None` for a page that calculates nothing.
        pub(crate) fn system(page: Page) -> Option<&'static System> {
            match page {
                $(Page::$page => Some(&super::$folder::$system),)+
                Page::Presets | Page::More | Page::About | Page::Seasons | Page::VisStock => None,
            }
        }

        // Columns of their own, so that code which needs one does not download the others.
        pub(crate) const ORIGINS: &[(Page, Origin)] = &[$((Page::$page, super::$folder::$system.origin)),+];
        const SUBJECTS: &[fn(&Document) -> &dyn Part] = &[$(super::$folder::$system.subject),+];
        const MISPRINTS: &[&[(&str, &str)]] = &[$(super::$folder::$system.misprints),+];
        const RULINGS: &[&[Ruling]] = &[$(super::$folder::$system.rulings),+];
        const PRESETS: &[fn() -> Vec<Preset>] = &[$(super::$folder::$system.presets),+];
    };
}

with_systems!(systems);

pub(crate) fn rulings() -> impl Iterator<Item = &'static Ruling> {
    RULINGS.iter().copied().flatten()
}

pub(crate) fn rulings_of(page: Page) -> impl Iterator<Item = &'static Ruling> {
    rulings().filter(move |ruling| ruling.pages.contains(&page))
}

pub(crate) fn is_empty(page: Page, document: &Document) -> bool {
    SUBJECTS.get(page.index()).is_some_and(|subject| !has_input(subject(document)))
}

/// The id of a part's entry is nothing that the player entered.
fn has_input(part: &dyn Part) -> bool {
    match part.shape() {
        Shape::Record(names, fields) => {
            names.iter().zip(fields).any(|(&name, field)| name != "entry" && has_input(field))
        }
        _ => !part.is_blank(),
    }
}

pub(crate) fn misprints() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    MISPRINTS.iter().copied().flatten()
}

/// Works out all the results of one page. A page that calculates nothing gives an empty report.
pub fn evaluate(document: &Document, page: Page) -> Report {
    let Some(system) = system(page) else { return Report::default() };
    let Calculator { answer, sections, form } = system.calculator;
    let mut report = answer(document);
    report.sections.extend(sections(document));
    report.sections.extend(caveats(document, page));
    report.sections.extend((system.appendix)(document));
    report.sections.extend(results::sections(&form(document), document));
    report
}

/// What a reader of the results would not assume: changed rulings, and a trial.
pub(crate) fn caveats(document: &Document, page: Page) -> Vec<Section> {
    let mut rulings = Section::new("Changed troupe rulings");
    rulings_of(page)
        .filter_map(|ruling| ruling.description(document))
        .for_each(|description| rulings.note(description));
    let mut trial = Section::new("Only a trial");
    let own = if crafts::shows_trials(page) { document.trial_description() } else { String::new() };
    for tried in [own.as_str(), document.today.makers_trial.get()] {
        trial.blocks.extend((!tried.is_empty()).then(|| Block::Note(tried.into())));
    }
    let caveats = [rulings, trial].into_iter().filter(|section| !section.blocks.is_empty());
    caveats.map(|section| section.with_role(Role::Caveat)).collect()
}

impl Preset {
    pub fn all() -> Vec<Self> {
        PRESETS.iter().flat_map(|presets| presets()).collect()
    }

    pub fn find(slug: &str) -> Option<Self> {
        Self::all().into_iter().find(|preset| preset.slug == slug)
    }
}
