//! A book's Quality, which the Book page and a covenant's page both work out.

use super::trades::Trade;
use crate::{explain::Total, input::choice};

pub(crate) const SOURCE: &str = "Core rules, Writing Books";
pub(crate) const CRAFTSMEN_SOURCE: &str = "Covenants, Library";
/// The score that a craftsman needs to improve a laboratory or a book.
pub(crate) const SKILLED: i32 = 6;
pub(crate) const TRADES: [Trade; 3] = [Trade::Scribe, Trade::Bookbinder, Trade::Illuminator];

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

/// What is known of one of a book's craftsmen.
#[derive(Clone, Copy)]
pub(crate) enum Hand {
    Scored(i32),
    /// Somebody has the job, with no score entered.
    Unscored,
    Nobody,
}

/// The optional rule, by which a book's craftsmen and materials count.
#[derive(Clone, Copy)]
pub(crate) struct Craftsmanship {
    /// In the order of `TRADES`.
    pub hands: [Hand; 3],
    pub resonance: Option<Resonance>,
    pub is_clarified: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Manuscript {
    pub communication: i32,
    pub virtues: i32,
    pub subject: Subject,
    /// The levels by which a summa is below the highest that its author could write.
    pub levels_lowered: i32,
    pub craftsmanship: Option<Craftsmanship>,
}

impl Manuscript {
    pub fn quality(&self) -> Total {
        let mut quality = Total::written("Quality");
        quality.add(self.communication, "Communication");
        // A skilled scribe, binder and illuminator together only bring the 3 up to the core rules' 6.
        let (base, source) =
            if self.craftsmanship.is_some() { (3, CRAFTSMEN_SOURCE) } else { (6, SOURCE) };
        quality.add(base, "Base for any book").cite(source);
        quality.add_unless_zero(self.virtues, "Virtues and Flaws");
        if let Some(craftsmanship) = &self.craftsmanship {
            craftsmanship.add_hands(&mut quality);
        }
        let most = quality.value().max(0);
        let each = self.subject.bonus_a_level();
        let wanted = self.levels_lowered * each;
        let cap = if wanted > most { "; this can at most double the Quality so far" } else { "" };
        quality
            .add_unless_zero(wanted.min(most), "Summa levels given up")
            .why(format_args!("{each} for each level{cap}"))
            .cite(source);
        if let Some(craftsmanship) = &self.craftsmanship {
            craftsmanship.add_materials(&mut quality, self.subject);
        }
        quality
    }
}

impl Craftsmanship {
    fn add_hands(&self, quality: &mut Total) {
        for (trade, hand) in TRADES.into_iter().zip(self.hands) {
            let label = format_args!("A skilled {trade}");
            match hand {
                Hand::Scored(score @ SKILLED..) => {
                    quality.add(1, label).why(format_args!("a score of {score}"))
                }
                Hand::Scored(score) => quality
                    .not_counted(label)
                    .why(format_args!("needs a score of {SKILLED}, and has {score}")),
                Hand::Unscored => {
                    quality.add(1, label).why("assumed to be skilled, since no score is entered")
                }
                Hand::Nobody => quality.not_counted(label).why("the covenant has none"),
            }
            .cite(CRAFTSMEN_SOURCE);
        }
    }

    fn add_materials(&self, quality: &mut Total, subject: Subject) {
        match self.resonance {
            Some(_) if subject == Subject::Ability => {
                quality
                    .not_counted("Resonant materials")
                    .why("only for an Art or an Arcane Ability")
                    .cite(CRAFTSMEN_SOURCE);
            }
            Some(resonance) => {
                quality.add(resonance.bonus(), "Resonant materials").cite(CRAFTSMEN_SOURCE);
                quality.add_if(self.is_clarified, 1, "Clarified").cite(CRAFTSMEN_SOURCE);
            }
            None => {}
        }
    }
}
