mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;

use super::system::{Details, System};

pub(crate) const SYSTEM: System = System {
    about: "Servants, scribes, vis and more",
    answer: report::report,
    form: form::form,
    details: Details::NONE,
    follow: |_, _| None,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: &[],
};
