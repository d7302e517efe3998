//! Amounts of vis.

use super::ArtName;
use crate::{
    explain::words::{count, listed},
    input::{Int, record},
};

record! {
    pub struct Vis {
        pub art: ArtName,
        /// Another Art that would do as well, until one of the two is chosen.
        pub other_art: Option<ArtName>,
        pub pawns: Int<0, 999_999>,
    }
}

record! {
    /// One Art of a stock of vis.
    pub struct StockRow {
        pub art: ArtName,
        /// The pawns in store when the count began.
        pub opening: Int<0, 99_999>,
        /// The pawns that come in when a year is closed.
        pub harvest: Int<0, 9999>,
        /// The pawns that go out when a year is closed.
        pub spending: Int<0, 9999>,
    }
}

impl Vis {
    pub(crate) fn of(art: ArtName, pawns: i32) -> Self {
        Self { art, other_art: None, pawns: Int::clamped(pawns) }
    }

    /// "Perdo or Animal"
    pub(crate) fn arts(&self) -> String {
        match self.other_art {
            Some(other) => format!("{} or {other}", self.art),
            None => self.art.to_string(),
        }
    }

    pub(crate) fn sum(amounts: &[Self]) -> i32 {
        amounts.iter().fold(0, |sum: i32, vis| sum.saturating_add(vis.pawns.get()))
    }

    /// "4 pawns of Vim and 1 pawn of Perdo or Animal"
    pub(crate) fn describe(amounts: &[Self]) -> String {
        let describe = |vis: &Self| format!("{} of {}", count(vis.pawns.get(), "pawn"), vis.arts());
        listed(&amounts.iter().map(describe).collect::<Vec<_>>())
    }
}
