use super::cite;
use crate::{
    explain::{Shown, Total},
    systems::Rulings,
};

/// The days of one craftsman's work that a spell replaces, as a fraction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WorkDone {
    pub days: i64,
    pub divisor: i64,
}

impl WorkDone {
    pub const SEASON: Self = Self { days: 72, divisor: 1 };
    /// The days and the name of each row of the table.
    const ROWS: [(i64, &str); 4] = [(1, "day"), (30, "month"), (72, "season"), (288, "year")];

    /// "2.25 days"
    pub fn in_days(self) -> Shown {
        Shown::decimal(self.days, self.divisor).with_unit("day")
    }

    /// The days of work, rounded up.
    pub fn whole_days(self) -> i32 {
        ((self.days + self.divisor - 1) / self.divisor).try_into().unwrap_or(i32::MAX)
    }

    pub fn is_past_the_table(self) -> bool {
        let (year, _) = Self::ROWS[3];
        self.days > year * self.divisor
    }

    fn row(self, rounds_down: bool) -> usize {
        let rows = Self::ROWS.iter().map(|(days, _)| days * self.divisor);
        if rounds_down {
            rows.skip(1).filter(|&days| self.days >= days).count()
        } else {
            rows.take(3).filter(|&days| self.days > days).count()
        }
    }

    pub fn add_to(self, ease_factor: &mut Total, rulings: &Rulings) {
        let row = self.row(rulings.work_rounds_down);
        let bound = if rulings.work_rounds_down && row > 0 { "At least" } else { "Up to" };
        let (_, period) = Self::ROWS[row];
        let label = format_args!("{bound} a {period}'s work");
        ease_factor
            .add(3 * row as i32, label)
            .changed_by_ruling(row != self.row(false))
            .cite(cite::CRAFT_MAGIC);
    }
}

/// The Finesse Ease Factor, before any time, to do work that needs this Workshop Total.
pub(crate) fn base_ease_factor(craft_level: i32, label: &str) -> Total {
    let mut total = Total::written("Finesse Ease Factor");
    total.add(craft_level, label).why("ignoring any workshop penalties");
    total.add(3, "Done by magic").cite(cite::CRAFT_MAGIC);
    total
}

pub(crate) fn finesse_ease_factor(craft_level: i32, work: WorkDone, rulings: &Rulings) -> Total {
    let mut total = base_ease_factor(craft_level, "Craft Level of this quality");
    work.add_to(&mut total, rulings);
    total
}
