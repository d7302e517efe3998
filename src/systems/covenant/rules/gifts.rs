//! What the craftsmen give the magi: better laboratories, and better books.

use super::{Artisan, Covenant, Heads, cite::BOOKS};
use crate::{
    explain::Total,
    input::{Characteristic, Int, Score, choice, record},
    systems::common::{expenses::Category, trades::Trade},
};

/// The score that a craftsman needs to improve a laboratory or a book.
pub(crate) const SKILLED: i32 = 6;

/// The two Free Virtues of a laboratory that cost no Upkeep if they are made at the covenant.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gift {
    Equipment,
    Tools,
}

choice! {
    pub enum Subject {
        Art("art", "An Art") => 1,
        Arcane("arcane-ability", "An Arcane Ability") => 3,
        Ability("ability", "Another Ability") => 3,
    }
    /// The Quality gained for each level by which a summa is lowered.
    fn bonus_a_level() -> i32;
}

choice! {
    pub enum Resonance {
        Bought("bought", "Bought (+1)") => 1,
        Won("won", "Won in a story (+2)") => 2,
    }
    fn bonus() -> i32;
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

    /// The book's Quality. A skilled scribe, binder and illuminator together only bring it up to
    /// the core rules' Communication + 6.
    pub(crate) fn book_quality(&self) -> Total {
        let book = &self.book;
        let mut quality = Total::written("Quality");
        quality.add(book.communication.get(), "Communication");
        quality.add(3, "Base for any book").cite(BOOKS);
        quality.modify(book.virtues.get(), "Virtues and Flaws");
        for (trade, entered, heads) in [
            (Trade::Scribe, book.scribe, self.scribes),
            (Trade::Bookbinder, book.bookbinder, self.bookbinders),
            (Trade::Illuminator, book.illuminator, self.illuminators),
        ] {
            let label = format_args!("A skilled {trade}");
            match entered.map(Int::get).or_else(|| self.best_score(trade)) {
                Some(score @ SKILLED..) => {
                    quality.add(1, label).why(format_args!("a score of {score}"))
                }
                Some(score) => quality
                    .not_counted(label)
                    .why(format_args!("needs a score of {SKILLED}, and has {score}")),
                None if heads.get() > 0 => {
                    quality.add(1, label).why("assumed to be skilled, since no score is entered")
                }
                None => quality.not_counted(label).why("the covenant has none"),
            }
            .cite(BOOKS);
        }
        let most = quality.value().max(0);
        let wanted = book.levels_lowered.get() * book.subject.bonus_a_level();
        let cap = if wanted > most { "; this can at most double the Quality so far" } else { "" };
        quality
            .modify(wanted.min(most), "Summa levels given up")
            .why(format_args!("{} for each level{cap}", book.subject.bonus_a_level()))
            .cite(BOOKS);
        match book.resonance {
            Some(_) if book.subject == Subject::Ability => {
                quality
                    .not_counted("Resonant materials")
                    .why("only for an Art or an Arcane Ability")
                    .cite(BOOKS);
            }
            Some(resonance) => {
                quality.add(resonance.bonus(), "Resonant materials").cite(BOOKS);
                quality.add_if(book.clarified, 1, "Clarified").cite(BOOKS);
            }
            None => {}
        }
        quality
    }
}
