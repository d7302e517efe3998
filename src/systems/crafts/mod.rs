pub mod advice;
pub(crate) mod editing;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub(crate) mod form;
pub mod ledger;
pub(crate) mod misprints;
pub(crate) mod presets;
pub(crate) mod report;
pub mod rules;
pub(crate) mod rulings;
