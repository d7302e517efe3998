//! The games' rules as pure functions: a folder for each system, a file for each subject.

pub mod core;
pub mod crafts;
pub mod house_rules;
pub mod legendary;
#[cfg(test)]
mod manual;
mod rulings;
#[cfg(test)]
mod tests;
pub mod time_period;
pub mod verditius;

pub use rulings::{ExcellentWeapon, Rulings, RuneDice};

/// The fewest further points that `suffice`, which more points must never undo. Asking the rules
/// this way, and not inverting them, keeps every "N more" true under every ruling.
pub(crate) fn fewest_points(suffice: &dyn Fn(i32) -> bool) -> Option<i32> {
    const FAR_PAST_EVERY_LIMIT: u32 = 16;
    let mut enough =
        (0..FAR_PAST_EVERY_LIMIT).map(|power| 1 << power).find(|&more| suffice(more))?;
    let mut too_few = enough / 2;
    while too_few + 1 < enough {
        let middle = (too_few + enough) / 2;
        *(if suffice(middle) { &mut enough } else { &mut too_few }) = middle;
    }
    Some(enough)
}
