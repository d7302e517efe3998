use super::cite;
use crate::explain::Total;

/// How long one craftsman would take over the job; the table stops at a year.
#[derive(Clone, Copy)]
pub(crate) enum WorkDone {
    Day,
    Month,
    Season,
    Year,
}

/// The Finesse Ease Factor for Rego magic to do work that needs this Workshop Total.
pub(crate) fn finesse_ease_factor(craft_level: i32, work: WorkDone) -> Total {
    let (time, label) = match work {
        WorkDone::Day => (0, "A day's work"),
        WorkDone::Month => (3, "Up to a month's work"),
        WorkDone::Season => (6, "Up to a season's work"),
        WorkDone::Year => (9, "More than a season's work"),
    };
    let mut total = Total::written("Finesse Ease Factor");
    total.add(craft_level, "Craft Level of this quality").why("without the workshop's troubles");
    total.add(3, "Done by magic").cite(cite::CRAFT_MAGIC);
    total.add(time, label).cite(cite::CRAFT_MAGIC);
    total
}
