#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub(crate) mod form;
pub(crate) mod presets;
pub(crate) mod report;
pub mod rules;
