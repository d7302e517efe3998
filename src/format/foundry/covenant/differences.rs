//! Remarks on where Foundry's sums for one covenant differ from the book's.

use super::Reading;
use crate::{
    explain::{Wording, words::listed},
    input::Text,
    systems::{
        Rulings,
        covenant::rules::{Covenant, LabUse, POUND, Payroll, Replaces, pounds},
    },
};

fn savings(covenant: &Covenant) -> i32 {
    let payroll = Payroll::of(covenant);
    covenant.sheet(&payroll, &Rulings::default(), Wording::Skipped).savings.value()
}

/// Foundry treats all craftsmen without a job as one craft, under one limit.
fn of_craftsmen_without_jobs(covenant: &Covenant) -> Option<String> {
    let mut as_one_craft = covenant.clone();
    let mut names = Vec::new();
    for artisan in as_one_craft.roster.iter_mut() {
        if artisan.maker.craftsman.trade.get().is_empty() && !artisan.saves_nothing {
            names.push(artisan.maker.display_name().to_owned());
            artisan.maker.craftsman.trade = Text::clipped("?");
        }
    }
    let difference = savings(covenant) - savings(&as_one_craft);
    (difference > 0).then(|| {
        format!(
            "Foundry takes craftsmen with no job for one craft, under one limit on saving, which \
             would add £{} here. Officina gives each a limit until you enter the trades of {}.",
            pounds(difference),
            listed(&names)
        )
    })
}

/// Whether a limit cuts a craft whose members have different jobs, such as smith and blacksmith.
fn cuts_merged_jobs(covenant: &Covenant, payroll: &Payroll, allowed: &[i32]) -> bool {
    let rows = || {
        let jobs = covenant.roster.iter().map(|artisan| artisan.maker.craftsman.trade.get());
        payroll.pool_of_row.iter().zip(jobs).filter_map(|(pool, job)| Some(((*pool)?, job)))
    };
    rows().any(|(pool, job)| {
        allowed[pool] < payroll.pools[pool].pounds.saturating_mul(POUND)
            && rows().any(|(other_pool, other_job)| {
                other_pool == pool && !other_job.eq_ignore_ascii_case(job)
            })
    })
}

pub(super) fn of(reading: &Reading) -> Vec<String> {
    let covenant = &reading.covenant;
    let payroll = Payroll::of(&reading.covenant);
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
    let without_jobs = of_craftsmen_without_jobs(covenant);
    let remarks = [
        (true, "Officina follows the book, so its total may differ from Foundry's."),
        (rounding > 0, &rounded),
        (without_jobs.is_some(), without_jobs.as_deref().unwrap_or_default()),
        (
            cuts_merged_jobs(covenant, &payroll, &sheet.allowed),
            "Jobs that are one craft, such as smith and blacksmith, share a limit on saving here. Foundry gives each its own.",
        ),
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
    remarks.into_iter().filter(|&(applies, _)| applies).map(|(_, text)| text.into()).collect()
}
