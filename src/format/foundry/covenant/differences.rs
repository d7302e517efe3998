//! Where Foundry's sums part from the book's, as far as that bears on one covenant.

use super::Reading;
use crate::{
    explain::Wording,
    systems::{
        Rulings,
        covenant::rules::{LabUse, POUND, Payroll, Replaces, pounds},
    },
};

pub(super) fn of(reading: &Reading) -> Vec<String> {
    let (covenant, payroll) = (&reading.covenant, Payroll::of(&reading.covenant));
    let sheet = covenant.sheet(&payroll, &Rulings::default(), Wording::Skipped);
    let rounding: i32 = sheet.accounts.iter().map(|it| (-it.cost.value()).rem_euclid(POUND)).sum();
    let is_cut = payroll
        .pools
        .iter()
        .zip(&sheet.allowed)
        .any(|(pool, &allowed)| allowed < pool.pounds.saturating_mul(POUND));
    let saves_directly = covenant.magic.iter().any(|magic| magic.replaces == Replaces::Purchases)
        || covenant.others.iter().any(|other| other.saving.get() > 0);
    let rounded =
        format!("Foundry rounds each category up, which would add £{} here.", pounds(rounding));
    let remarks = [
        (true, "Officina follows the book, so its total may differ from Foundry's."),
        (rounding > 0, &rounded),
        (
            is_cut,
            "Foundry's limits on saving keep their fractions, and the book's round down. A troupe ruling switches that.",
        ),
        (
            covenant.laboratories.iter().any(|lab| lab.usage != LabUse::Typical),
            "Foundry ignores light and heavy use of a laboratory.",
        ),
        (reading.has_stacks, "Foundry counts each entry of arms once, whatever its quantity."),
        (
            reading.has_stray_writer,
            "Foundry charges no writing materials for a scribe who is not filed under books.",
        ),
        (
            saves_directly,
            "Foundry limits magic and other savings to half of a category each, and takes none off Wages.",
        ),
        (
            covenant.minor_boons.get() + covenant.major_boons.get() > 0,
            "Foundry charges nothing for Boons that add to the buildings.",
        ),
        (
            covenant.sundries.get() > 0,
            "Foundry counts sundries in its total. Here they come off the surplus.",
        ),
        (
            sheet.census.points.value() > 0,
            "Servants and teamsters are as many as the file has. Foundry rounds the numbers needed differently.",
        ),
    ];
    remarks.into_iter().filter(|remark| remark.0).map(|remark| remark.1.into()).collect()
}
