//! The numbers by which staff and wondrous items are known.

use crate::{
    Document,
    input::{Int, Name, Part},
    systems::crafts::{
        ledger::{self, Activity, Season},
        rules::ItemNumber,
    },
};

impl Document {
    /// A digest of the contents, by which a document that has no id is recognized.
    pub(crate) fn fingerprint(&self) -> String {
        let mut contents = Self { id: Name::default(), edited: Name::default(), ..self.clone() };
        contents.identify();
        (&contents as &dyn Part).fingerprint()
    }

    /// For a document from version 1, a preset or one written by hand: writes down the numbers that
    /// a replay would take its staff and items to have.
    pub(crate) fn identify(&mut self) {
        self.ledger.number_staff(&mut self.ledger.highest_number());
        if self.ledger.seasons.iter().any(lacks_item_number) {
            self.identify_items();
        }
        self.number_newcomers();
    }

    fn identify_items(&mut self) {
        let replay = self.replay();
        let mut last = self.highest_item_number();
        let seasons = &mut self.ledger.seasons;
        for (index, account) in replay.accounts.iter().enumerate() {
            if let Some(begun) = account.item_begun.filter(|_| lacks_item_number(&seasons[index])) {
                seasons[index].wondrous.number = if begun == index {
                    last += 1;
                    Int::clamped(last)
                } else {
                    seasons[begun].wondrous.number
                };
            }
        }
        let shown_index = replay.today.index_of_item(&self.wondrous);
        for (index, work) in replay.today.unfinished.iter().enumerate() {
            let number = self.ledger.seasons[work.begun].wondrous.number;
            if shown_index == Some(index) {
                self.wondrous.number = number;
            } else {
                self.list_item(number, &work.item);
            }
        }
    }

    /// No number is given out again while anything refers to it.
    pub(crate) fn number_newcomers(&mut self) {
        let staff = self.workshop.staff.iter().map(|each| each.number.get());
        let mut last = staff.fold(self.ledger.highest_number_mentioned(), i32::max);
        self.ledger.number_staff(&mut last);
        ledger::number(&mut self.workshop.staff, &mut last);
        while let Some(index) = self.ledger.seasons.iter().position(lacks_item_number) {
            self.ledger.seasons[index].wondrous.number = self.next_item_number();
        }
    }

    /// Numbers the item first, if nothing has referred to it yet.
    pub(crate) fn number_of_shown_item(&mut self) -> ItemNumber {
        if self.wondrous.number.get() == 0 {
            self.wondrous.number = self.next_item_number();
        }
        self.wondrous.number
    }

    fn next_item_number(&self) -> ItemNumber {
        Int::clamped(self.highest_item_number() + 1)
    }

    fn highest_item_number(&self) -> i32 {
        let recorded = self.ledger.seasons.iter().map(|season| &season.wondrous);
        let numbers = recorded.chain(self.wondrous_items()).map(|item| item.number.get());
        numbers.max().unwrap_or(0)
    }
}

fn lacks_item_number(season: &Season) -> bool {
    season.activity == Activity::Wondrous && season.wondrous.number.get() == 0
}
