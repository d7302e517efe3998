mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;
#[cfg(test)]
mod tests;

use super::system::{Details, Origin, System};
use crate::Document;

pub(crate) const SYSTEM: System = System {
    origin: Origin::Unofficial("Points by the week or year; from another game"),
    subject: |document| &document.time_period,
    answer: report::report,
    form: form::form,
    details: Details::NONE,
    follow: drop_outgrown_period,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};

fn drop_outgrown_period(document: &mut Document, before: &Document) -> Option<&'static str> {
    let design = &mut document.time_period.design;
    design.outgrows_period(&before.time_period.design).then(|| {
        design.period_days = None;
        "This work has its own period, so the period length that you typed is cleared."
    })
}
