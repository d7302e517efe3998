//! The Enchantment page's report.

pub(crate) mod advice;
mod experiment;
mod items;
mod mysteries;
mod past;
pub(crate) mod plan;
mod project;
mod quality;
mod sections;
mod verdict;

pub(crate) use project::Project;
pub(crate) use sections::{appendix, sections};
pub(crate) use verdict::answer;

use super::rules::Circumstances;
use crate::{
    Document,
    explain::{Shown, Total},
};

pub(crate) fn in_seasons(seasons: Option<i32>) -> Shown {
    Shown::time(seasons, "season")
}

/// Whether a magus is entered. A modifier alone counts, because it may stand for the whole Lab Total.
fn has_magus(document: &Document) -> bool {
    document.magus.is_entered() || document.enchantment.laboratory.other_total.get() != 0
}

/// The Lab Total in the two shown Arts, before an effect is entered.
fn bare_lab_total(document: &Document, project: &Project) -> Total {
    project.enchanter.lab_total(document.enchantment.power(), 0, Circumstances::default())
}
