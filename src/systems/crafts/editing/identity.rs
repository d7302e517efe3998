//! The numbers by which staff and wondrous items are known, and what makes two documents the same.

use crate::{
    Document,
    input::{Int, Name, Part, Shape},
    systems::crafts::{
        ledger::{self, Activity, Season},
        rules::ItemNumber,
    },
};

/// The items of a version 1 ledger are told apart by replaying it. This is handed to those who open
/// documents, so that any other can be opened before the ledger's rules are downloaded.
pub(crate) type IdentifyItems = fn(&mut Document);

pub(crate) const IDENTIFY_ITEMS: IdentifyItems = Document::identify_items;

impl Document {
    /// Its contents, without its id and date.
    pub(crate) fn anonymous(&self) -> Self {
        Self { id: Name::default(), edited: Name::default(), ..self.clone() }
    }

    /// Compared as they are stored, which keeps copying and comparing every system's inputs out of
    /// the first download.
    pub(crate) fn says_the_same_as(&self, other: &Self) -> bool {
        let (Shape::Record(names, own), Shape::Record(_, others)) = (self.shape(), other.shape())
        else {
            return false;
        };
        let mut contents = names.iter().zip(own.iter().zip(others));
        contents.all(|(name, (own, other))| {
            matches!(*name, "id" | "edited") || own.to_json() == other.to_json()
        })
    }

    /// For a document from version 1, a preset or one written by hand: writes down the numbers that
    /// a replay would take its staff and items to have.
    pub(crate) fn identify(&mut self, identify_items: Option<IdentifyItems>) {
        self.ledger.number_staff(&mut self.ledger.highest_number());
        match identify_items {
            _ if !self.has_unknown_items() => {}
            Some(identify_items) => identify_items(self),
            None => return,
        }
        self.number_newcomers();
    }

    /// Whether identifying it takes a replay.
    pub(crate) fn has_unknown_items(&self) -> bool {
        self.ledger.seasons.iter().any(lacks_item_number)
    }

    fn identify_items(&mut self) {
        let (replay, mut last) = (self.replay(), self.highest_item_number());
        let seasons = &mut self.ledger.seasons;
        for (index, account) in replay.accounts.iter().enumerate() {
            if let Some(begun) = account.item_begun.filter(|_| lacks_item_number(&seasons[index])) {
                last += i32::from(begun == index);
                seasons[index].wondrous.number = if begun == index {
                    Int::clamped(last)
                } else {
                    seasons[begun].wondrous.number
                };
            }
        }
        let in_hand = replay.today.place_of_item(&self.wondrous);
        for (place, work) in replay.today.unfinished.iter().enumerate() {
            let number = self.ledger.seasons[work.begun].wondrous.number;
            if in_hand == Some(place) {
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

    /// Numbers it first, if nothing has referred to it yet.
    pub(crate) fn number_of_item_in_hand(&mut self) -> ItemNumber {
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
        let tracked = self.rolls.kept.iter().chain([&self.rolls.item]);
        numbers.chain(tracked.filter_map(super::items::number_on_card)).max().unwrap_or(0)
    }
}

fn lacks_item_number(season: &Season) -> bool {
    season.activity == Activity::Wondrous && season.wondrous.number.get() == 0
}
