//! The seasons that an order's makers have recorded, and the order's progress.

use super::{Line, Order};
use crate::{
    input::{Int, List, Name, record},
    systems::{
        core::{Date, SavedDate},
        crafts::ledger::Delivery,
    },
};

record! {
    pub struct Delivered {
        pub date: SavedDate,
        /// The name of the craftsman whose ledger holds the delivery.
        pub craftsman: Name,
        pub delivery: Delivery,
    }
}

impl Order {
    /// The seasons in which somebody has worked on the order, each listed once.
    pub(crate) fn dates_worked(&self) -> Vec<Date> {
        let mut dates: Vec<_> = self.history.iter().filter_map(|it| it.date.get()).collect();
        dates.dedup();
        dates
    }

    /// The millionths that are done of the item which this maker left unfinished, if there is one.
    pub(super) fn unfinished(&self, line: &Line, maker: i32) -> Option<i32> {
        let own = || self.history.iter().filter(|it| it.delivery.maker.get() == maker);
        let Some(last) = own().next_back() else {
            let begun = line.begun.iter().find(|begun| begun.maker.get() == maker);
            return begun.map(|begun| begun.millionths_done.get());
        };
        let latest = own().find(|it| it.date == last.date && it.delivery.line == line.number);
        latest.map(|it| it.delivery.millionths_done.get()).filter(|&done| done > 0)
    }

    /// Numbers the lines and makers that have no number. A number is never reused while anything
    /// refers to it.
    pub(crate) fn number_lines_and_makers(&mut self) {
        let deliveries = || self.history.iter().map(|it| &it.delivery);
        let lines = self.lines.iter().map(|line| line.number);
        let mut last_line = lines.chain(deliveries().map(|it| it.line)).max().map_or(0, Int::get);
        let begun = self.lines.iter().flat_map(|line| line.begun.iter().map(|it| it.maker));
        let makers = self.makers.iter().map(|maker| maker.number).chain(begun);
        let mut last_maker =
            makers.chain(deliveries().map(|it| it.maker)).max().map_or(0, Int::get);
        for line in self.lines.iter_mut().filter(|line| line.number.get() == 0) {
            last_line += 1;
            line.number = Int::clamped(last_line);
        }
        for maker in self.makers.iter_mut().filter(|maker| maker.number.get() == 0) {
            last_maker += 1;
            maker.number = Int::clamped(last_maker);
        }
    }

    /// Counts the recorded deliveries as made already, for an order that is parted from the
    /// ledgers.
    pub(crate) fn settle_history(&mut self) {
        for line in self.lines.iter_mut() {
            line.made = Int::clamped(line.made_in_all());
            line.delivered = Int::default();
        }
        self.history = List::default();
    }

    /// Replaces the history, and counts what has been delivered of each line.
    pub(crate) fn follow(&mut self, history: Vec<Delivered>) {
        if history.is_empty() && self.history.is_empty() {
            return;
        }
        for line in self.lines.iter_mut() {
            let own = history.iter().filter(|it| it.delivery.line == line.number);
            line.delivered = Int::clamped(own.map(|it| it.delivery.count.get()).sum());
        }
        self.history = List::clipped(history);
    }
}
