//! What is to be made, and the difficulty and period that follow from it.

use super::SOURCE;
use crate::{
    explain::{Total, Warning, words::Signed},
    input::{Choice, Int, Modifier, Name, Note, Score, choice, record},
    systems::Rulings,
};

const ORDINARY: i32 = 7;
const PROTECTION_PER_PENALTY: i32 = 3;

type Bonus = Int<-99, 99>;

choice! {
    pub enum DesignKind {
        Item("item", "Any item") => "Craft ability",
        Armour("armour", "Armour") => "Armourer",
        Weapon("weapon", "A weapon") => "Armourer",
        Text("text", "A text") => "Writing",
        Treatise("treatise", "A treatise") => "Writing",
        Thesis("thesis", "A thesis") => "Writing",
        Words("words", "A song's words") => "Poetry",
        Tune("tune", "A song's tune") => "Music",
    }
    fn ability() -> &'static str;
}

choice! {
    pub enum Period {
        Month("month", "Month: small house") => 30,
        Day("day", "Day") => 1,
        Week("week", "Week: wall") => 7,
        Quarter("quarter", "Quarter: manor") => 90,
        Year("year", "Year: castle") => 360,
    }
    fn days() -> i32;
}

choice! {
    /// Each, from the first, gives a weapon one more point for nothing.
    pub enum SlowTechnique {
        Week("week", "A week") => Period::Week,
        Month("month", "A month: +1") => Period::Month,
        Quarter("quarter", "A quarter: +2") => Period::Quarter,
        Year("year", "A year: +3") => Period::Year,
    }
    fn period() -> Period;
}

record! {
    pub struct Armour {
        /// Of average armour, in steps of 3.
        pub protection: Int<0, 99, 3>,
        pub extra_protection: Bonus,
        pub penalty_cut: Bonus,
    }
}

record! {
    pub struct Weapon {
        pub acting: Bonus,
        pub effect: Bonus,
        pub technique: SlowTechnique,
    }
}

record! {
    pub struct Book {
        pub subject: Name,
        pub author_score: Score,
        pub quality: Int<0, 99, 5>,
        /// The reader's score that a text is meant for.
        pub target: Score,
        pub reader_score: Score,
        pub treatises_written: Score,
    }
}

record! {
    pub struct Song {
        pub bonus: Bonus,
        /// Of the tune that these words are sung to, or the words for this tune.
        pub partner_bonus: Option<Bonus>,
    }
}

record! {
    /// Of its parts, only those for its kind are read.
    pub struct Design {
        pub name: Name,
        pub kind: DesignKind,
        pub count: Int<1, 9999, 1>,
        pub period: Period,
        /// Overrules the period of any kind.
        pub period_days: Option<Int<1, 99_999, 1>>,
        pub base_difficulty: Int<0, 999, ORDINARY>,
        pub roll_bonus: Bonus,
        /// A benefit is positive, whichever way it moves the total.
        pub resistance: Bonus,
        pub armour: Armour,
        pub weapon: Weapon,
        pub book: Book,
        pub song: Song,
        pub other_level: Modifier,
        pub other_level_note: Note,
    }
}

impl Armour {
    pub(crate) fn final_protection(&self) -> i32 {
        (self.protection.get() + self.extra_protection.get()).max(0)
    }

    fn usual_penalty(&self) -> i32 {
        self.protection.get() / PROTECTION_PER_PENALTY
    }

    pub(crate) fn penalty(&self) -> i32 {
        (self.usual_penalty() - self.penalty_cut.get()).max(0)
    }
}

impl Weapon {
    pub(crate) fn net_bonus(&self) -> i32 {
        self.acting.get() + self.effect.get()
    }
}

impl Book {
    pub(crate) fn treatises_left(&self) -> i32 {
        (self.author_score.get() - self.treatises_written.get()).max(0)
    }

    pub(crate) fn worth_to(&self, reader_score: i32) -> Total {
        let (mut worth, off) =
            (Total::written("Effective quality"), (reader_score - self.target.get()).abs());
        worth.add(self.quality.get(), "Quality");
        worth
            .modify(-5 * off, format_args!("{off} off the target"))
            .why("−5 a point, above or below")
            .cite(SOURCE);
        worth.at_least(0, "Never below 0");
        worth
    }

    pub(crate) fn thesis_is_open_to_reader(&self) -> bool {
        self.reader_score < self.author_score
    }
}

impl Song {
    pub(crate) fn performance_bonus(&self, rulings: &Rulings) -> Total {
        let mut bonus = Total::written("Performance bonus");
        bonus.add(self.bonus.get(), "This half of the song").cite(SOURCE);
        match self.partner_bonus {
            Some(partner) if rulings.song_bonuses_add => {
                _ = bonus.add(partner.get(), "The other half").ruled(true)
            }
            Some(partner) => _ = bonus.at_most(partner.get(), "Held down by the other half"),
            None => {}
        }
        bonus
    }
}

impl Design {
    pub(crate) fn called(&self) -> &str {
        self.name.or(if self.kind == DesignKind::Item { "An item" } else { self.kind.label() })
    }

    /// Whether another period was set for `before`, and this is other work with a period of its own.
    pub(crate) fn outgrows_period(&self, before: &Self) -> bool {
        let (kind, period, mut unchanged) = (before.kind, before.period, self.clone());
        (unchanged.kind, unchanged.period, unchanged.weapon.technique) =
            (kind, period, before.weapon.technique);
        self.period_days.is_some() && self != before && unchanged == *before
    }

    pub(crate) fn days_in_period(&self) -> i32 {
        let usual = match self.kind {
            DesignKind::Item => self.period,
            DesignKind::Armour | DesignKind::Text | DesignKind::Treatise => Period::Month,
            DesignKind::Weapon => self.weapon.technique.period(),
            DesignKind::Thesis => Period::Year,
            DesignKind::Words | DesignKind::Tune => Period::Week,
        };
        self.period_days.map_or(usual.days(), Int::get)
    }

    /// Before the floor of 1.
    pub(super) fn raw_difficulty(&self) -> Total {
        let mut difficulty = Total::written("Difficulty");
        let base =
            if self.kind == DesignKind::Item { self.base_difficulty.get() } else { ORDINARY };
        difficulty.add(base, "Base difficulty").cite(SOURCE);
        let mut buy = |points: i32, price: i32, label: &str| {
            difficulty
                .modify(points * price, format_args!("{label} {}", Signed(points)))
                .why(format_args!("{price} a point"))
                .cite(SOURCE);
        };
        let Self { armour, weapon, book, .. } = self;
        match self.kind {
            DesignKind::Item => {
                buy(self.roll_bonus.get(), 2, "Bonus to rolls");
                buy(self.resistance.get(), 1, "Resistance");
            }
            DesignKind::Armour => {
                buy(
                    armour.protection.get() % PROTECTION_PER_PENALTY
                        + armour.extra_protection.get(),
                    1,
                    "Protection",
                );
                buy(armour.penalty_cut.get(), 2, "Penalty removed");
            }
            DesignKind::Weapon => {
                buy(weapon.acting.get(), 2, "Acting total");
                buy(weapon.effect.get(), 2, "Effect total");
                buy(-(weapon.technique.index() as i32), 2, "Paid by the slow technique");
            }
            DesignKind::Text => {
                buy(book.quality.get() - 5, 1, "Quality, from 5,");
                buy(
                    (book.target.get() - book.author_score.get() / 2).max(0),
                    1,
                    "Target, from half the author's score,",
                );
            }
            DesignKind::Treatise | DesignKind::Thesis => buy(book.quality.get(), 1, "Quality"),
            DesignKind::Words | DesignKind::Tune => {
                buy(self.song.bonus.get(), 2, "Performance bonus")
            }
        }
        difficulty.other(self.other_level, &self.other_level_note);
        difficulty
    }

    pub(crate) fn difficulty(&self) -> Total {
        let mut difficulty = self.raw_difficulty();
        difficulty.at_least(1, "Never below 1");
        difficulty
    }

    /// Its chief merit at another difficulty, all else being kept: "Bonus to rolls +2".
    pub(crate) fn merit_at(&self, difficulty: i32) -> Option<String> {
        let spare = difficulty - self.raw_difficulty().value();
        let bonus =
            |label, now: i32| Some(format!("{label} {}", Signed(now + spare.div_euclid(2))));
        let amount =
            |label, now: i32| (now + spare >= 0).then(|| format!("{label} {}", now + spare));
        match self.kind {
            DesignKind::Item => bonus("Bonus to rolls", self.roll_bonus.get()),
            DesignKind::Armour => amount(
                "Protection",
                self.armour.protection.get() + self.armour.extra_protection.get(),
            ),
            DesignKind::Weapon => bonus("Net bonus", self.weapon.net_bonus()),
            DesignKind::Text | DesignKind::Treatise | DesignKind::Thesis => {
                amount("Quality", self.book.quality.get())
            }
            DesignKind::Words | DesignKind::Tune => {
                bonus("Performance bonus", self.song.bonus.get())
            }
        }
    }

    pub(crate) fn check(&self) -> Vec<Warning> {
        let Self { kind, armour, book, .. } = self;
        let is_armour = *kind == DesignKind::Armour;
        let technique = self.weapon.technique;
        let hurried =
            technique != SlowTechnique::Week && self.days_in_period() < technique.period().days();
        Warning::those(&[
            (
                *kind == DesignKind::Weapon && hurried,
                "period-days",
                "A slow technique needs its whole period.",
            ),
            (
                is_armour && armour.penalty_cut.get() > armour.usual_penalty(),
                "penalty-cut",
                "The penalty cannot go below 0.",
            ),
            (
                is_armour && armour.protection.get() % PROTECTION_PER_PENALTY != 0,
                "protection",
                "Average armour comes in steps of 3; the odd points are bought as extra protection.",
            ),
            (
                *kind == DesignKind::Text && book.target > book.author_score,
                "target",
                "The target is above the author's own score.",
            ),
            (
                *kind == DesignKind::Treatise && self.count.get() > book.treatises_left(),
                "treatises-written",
                "An author writes no more treatises than his score in the subject.",
            ),
        ])
    }
}
