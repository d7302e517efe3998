mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;

use super::system::{Details, Origin, System};
use crate::Document;

pub(crate) const SYSTEM: System = System {
    origin: Origin::Unofficial("Runes and risky vis; fan rules, probably 3rd edition"),
    subject: |document| &document.verditius,
    answer: report::report,
    form: form::form,
    details: Details::NONE,
    follow: keep_control_rolls_as_they_fell,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: &[],
};

fn keep_control_rolls_as_they_fell(
    document: &mut Document,
    before: &Document,
) -> Option<&'static str> {
    let earlier_score = before.verditius.magus.verditius_magic;
    let work = &mut document.verditius;
    if work.magus.verditius_magic != earlier_score && work.seasons == before.verditius.seasons {
        for season in work.seasons.iter_mut().filter(|each| !each.control.get().is_empty()) {
            season.verditius_magic.get_or_insert(earlier_score);
        }
    }
    None
}
