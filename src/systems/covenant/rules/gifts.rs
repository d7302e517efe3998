//! What the craftsmen give the magi: better laboratories, and better books.

use super::{Artisan, Covenant, Heads};
use crate::{
    explain::Total,
    input::{Characteristic, Int, Score, record},
    systems::common::{
        books::{Craftsmanship, Hand, Manuscript, Resonance, SKILLED, Subject, TRADES},
        expenses::Category,
        trades::Trade,
    },
};

/// The two Free Virtues of a laboratory that cost no Upkeep if they are made at the covenant.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gift {
    Equipment,
    Tools,
}

record! {
    pub struct Book {
        pub communication: Characteristic,
        pub virtues: Int<-99, 99>,
        pub subject: Subject,
        pub resonance: Option<Resonance>,
        pub clarified: bool,
        /// The levels by which a summa is below the highest that its author could write.
        pub levels_lowered: Score,
        /// The scribe's score. For any of the book's artisans, blank takes the best on the roster.
        pub scribe: Option<Score>,
        pub bookbinder: Option<Score>,
        pub illuminator: Option<Score>,
    }
}

impl Gift {
    /// The Upkeep that the Virtue adds if it is bought.
    pub fn upkeep(self) -> i32 {
        if self == Self::Equipment { 2 } else { 1 }
    }
}

impl Covenant {
    fn best(&self, suits: &dyn Fn(&Artisan) -> bool) -> Option<&Artisan> {
        let employed = self.roster.iter().filter(|artisan| artisan.count.get() > 0);
        employed.filter(|artisan| suits(artisan)).max_by_key(|artisan| artisan.score())
    }

    /// The score that counts for a book's scribe, binder or illuminator while none is entered.
    pub(crate) fn usual_score(&self, trade: Trade, heads: Heads) -> i32 {
        self.best_score(trade).unwrap_or(if heads.get() > 0 { SKILLED } else { 0 })
    }

    fn best_score(&self, trade: Trade) -> Option<i32> {
        self.best(&|artisan| artisan.trade() == Some(trade)).map(Artisan::score)
    }

    /// The best craftsman whose trade could make the gift, however low the score. The book names no
    /// trades, so these are Officina's choice.
    pub(crate) fn maker_of(&self, gift: Gift) -> Option<&Artisan> {
        self.best(&|artisan| match (gift, artisan.trade()) {
            (Gift::Equipment, trade) => artisan.category_as(trade) == Some(Category::Laboratories),
            (Gift::Tools, trade) => {
                matches!(trade, Some(Trade::Toolmaker | Trade::Mechanic | Trade::Blacksmith))
            }
        })
    }

    pub(crate) fn gives(&self, gift: Gift) -> bool {
        self.maker_of(gift).is_some_and(|artisan| artisan.score() >= SKILLED)
    }

    /// The entered scores and the headcounts of the scribe, binder and illuminator.
    fn book_staff(&self) -> [(Option<Score>, Heads); 3] {
        let book = &self.book;
        [
            (book.scribe, self.scribes),
            (book.bookbinder, self.bookbinders),
            (book.illuminator, self.illuminators),
        ]
    }

    /// The scores that count for a book that is made here.
    pub(crate) fn book_scores(&self) -> [i32; 3] {
        let staff = self.book_staff();
        std::array::from_fn(|index| {
            staff[index].0.map_or_else(|| self.usual_score(TRADES[index], staff[index].1), Int::get)
        })
    }

    pub(crate) fn book_quality(&self) -> Total {
        let book = &self.book;
        let staff = self.book_staff();
        let hands = std::array::from_fn(|index| {
            let (entered, heads) = staff[index];
            match entered.map(Int::get).or_else(|| self.best_score(TRADES[index])) {
                Some(score) => Hand::Scored(score),
                None if heads.get() > 0 => Hand::Unscored,
                None => Hand::Nobody,
            }
        });
        let manuscript = Manuscript {
            communication: book.communication.get(),
            virtues: book.virtues.get(),
            subject: book.subject,
            levels_lowered: book.levels_lowered.get(),
            craftsmanship: Some(Craftsmanship {
                hands,
                resonance: book.resonance,
                is_clarified: book.clarified,
            }),
        };
        manuscript.quality()
    }
}
