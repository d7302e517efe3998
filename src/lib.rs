//! Crafting calculators for Ars Magica.
//!
//! A [`Document`] holds what a player entered, and [`evaluate`] works out a page's results from it.
//!
//! ```
//! use officina::{Document, Page, evaluate, input::Int};
//!
//! let mut smith = Document::default();
//! smith.craftsman.characteristic = Int::new(3)?;
//! smith.craftsman.craft = Int::new(9)?;
//!
//! let report = evaluate(&smith, Page::Workshop);
//! assert_eq!(report.figure("quality").unwrap().text, "Superior");
//! # Ok::<(), officina::input::Refusal>(())
//! ```

// Much of the crate serves only the page, so it is the wasm build that finds dead code.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page")), allow(dead_code, unused_imports))]

pub mod input;

pub mod explain;

pub mod dice;

pub mod systems;

mod document;

mod form;

pub mod report;

mod saga;

pub mod format;

mod tables;

mod library;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;

pub use document::{Document, Page, Preset, Trial};
pub use systems::all::evaluate;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub use ui::start;

#[cfg(doctest)]
#[doc = include_str!("../docs/programs.md")]
struct Manual;
