//! An order of many lines, shared out among several makers.

mod editing;
pub(crate) mod form;
mod presets;
pub(crate) mod recording;
mod report;
pub mod rules;

use super::system::{Details, Origin, System};
use crate::{form::tool, report::View};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.order,
    answer: report::answer,
    form: form::form,
    details: Details {
        sections: report::sections,
        tools: |view| Vec::from_iter((view == View::Seasons).then(|| tool(form::Recorder))),
        ..Details::NONE
    },
    presets: presets::presets,
    rulings: &[],
    misprints: &[],
};
