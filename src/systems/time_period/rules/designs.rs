//! What is to be made, what it does, and its period.

use super::SOURCE;
use crate::{
    explain::{Total, Warning, words::count},
    input::{Choice, Int, Modifier, Name, Note, Score, choice, record},
    systems::Rulings,
};

pub(super) const ORDINARY_DIFFICULTY: i32 = 7;
const PROTECTION_PER_PENALTY: i32 = 3;

type Bonus = Int<-99, 99>;

choice! {
    pub enum DesignKind {
        Item("item", "Any item") => "Craft Ability",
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
        Month("month", "A month") => 30,
        Day("day", "A day") => 1,
        Week("week", "A week") => 7,
        Quarter("quarter", "A quarter") => 90,
        Year("year", "A year") => 360,
    }
    fn days() -> i32;
}

choice! {
    /// The order matters: each technique gives one more point of free bonus than the one before.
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
        /// The protection of average armour, in steps of 3.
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
        /// The bonus of the song's other half, which is its tune or its words.
        pub partner_bonus: Option<Bonus>,
    }
}

record! {
    /// A piece of work. Only the fields that belong to its `kind` are read.
    pub struct Design {
        pub name: Name,
        pub kind: DesignKind,
        pub count: Int<1, 9999, 1>,
        pub period: Period,
        /// A typed period length, which overrides the usual period of any kind of work.
        pub period_days: Option<Int<1, 99_999, 1>>,
        pub base_difficulty: Int<0, 999, ORDINARY_DIFFICULTY>,
        pub roll_bonus: Bonus,
        /// The bonus to resistance. A benefit is positive, whichever way it moves the total.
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

    /// The points of `protection` beyond its last whole step.
    pub(super) fn leftover_protection(&self) -> i32 {
        self.protection.get() % PROTECTION_PER_PENALTY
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

    /// The points of bonus that the weapon's period gives at no extra difficulty.
    pub(crate) fn free_bonus(&self) -> i32 {
        self.technique.index() as i32
    }

    pub(crate) fn unused_free_bonus(&self) -> i32 {
        (self.free_bonus() - self.net_bonus().max(0)).max(0)
    }
}

impl Book {
    pub(crate) fn treatises_left(&self) -> i32 {
        (self.author_score.get() - self.treatises_written.get()).max(0)
    }

    pub(crate) fn worth_to(&self, reader_score: i32) -> Total {
        let distance = (reader_score - self.target.get()).abs();
        let mut worth = Total::written("Effective quality");
        worth.add(self.quality.get(), "Quality");
        worth
            .add_unless_zero(
                -5 * distance,
                format_args!("The reader's score is {} from the target", count(distance, "point")),
            )
            .why("−5 for each point above or below")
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
                bonus.add(partner.get(), "The other half of the song").changed_by_ruling(true);
            }
            Some(partner) => {
                bonus.at_most(partner.get(), "Limited to the bonus of the song's other half");
            }
            None => {}
        }
        bonus
    }
}

impl Design {
    pub(crate) fn title(&self) -> &str {
        self.name.or(if self.kind == DesignKind::Item { "An item" } else { self.kind.label() })
    }

    /// Whether nothing but the kind has been chosen.
    pub(crate) fn is_untouched(&self) -> bool {
        *self == Self { kind: self.kind, ..Self::default() }
    }

    /// Copies the fields that the example's kind uses, and keeps the fields of other kinds.
    pub(super) fn take_example(&mut self, example: &Self) {
        let example = example.clone();
        self.name = example.name;
        self.kind = example.kind;
        self.count = example.count;
        self.period_days = example.period_days;
        self.other_level = example.other_level;
        self.other_level_note = example.other_level_note;
        match example.kind {
            DesignKind::Item => {
                self.period = example.period;
                self.base_difficulty = example.base_difficulty;
                self.roll_bonus = example.roll_bonus;
                self.resistance = example.resistance;
            }
            DesignKind::Armour => self.armour = example.armour,
            DesignKind::Weapon => self.weapon = example.weapon,
            DesignKind::Text | DesignKind::Treatise | DesignKind::Thesis => {
                self.book = example.book
            }
            DesignKind::Words | DesignKind::Tune => self.song = example.song,
        }
    }

    pub(crate) fn usual_period(&self) -> Period {
        match self.kind {
            DesignKind::Item => self.period,
            DesignKind::Armour | DesignKind::Text | DesignKind::Treatise => Period::Month,
            DesignKind::Weapon => self.weapon.technique.period(),
            DesignKind::Thesis => Period::Year,
            DesignKind::Words | DesignKind::Tune => Period::Week,
        }
    }

    pub(crate) fn days_in_period(&self) -> i32 {
        self.period_days.map_or(self.usual_period().days(), Int::get)
    }

    /// A copy of this design for each technique, with that technique's usual period.
    pub(crate) fn by_each_technique(&self) -> impl Iterator<Item = Self> {
        SlowTechnique::ALL.iter().map(|&technique| {
            let mut design = self.clone();
            design.weapon.technique = technique;
            design.period_days = None;
            design
        })
    }

    pub(crate) fn check(&self) -> Vec<Warning> {
        let Self { kind, armour, book, .. } = self;
        let is_armour = *kind == DesignKind::Armour;
        let technique = self.weapon.technique;
        let hurried =
            technique != SlowTechnique::Week && self.days_in_period() < technique.period().days();
        Warning::for_broken_rules(&[
            (
                *kind == DesignKind::Weapon && hurried,
                "period-days",
                "This period is too short to earn the weapon's free bonus. Raise “Period length in days”, or leave it empty.",
            ),
            (
                is_armour && armour.penalty_cut.get() > armour.usual_penalty(),
                "penalty-cut",
                "This removes more penalty than the armour has. Remove less, and the work is easier.",
            ),
            (
                is_armour && armour.leftover_protection() != 0,
                "protection",
                "Average armour protects in steps of 3. The points left over are counted as extra protection.",
            ),
            (
                *kind == DesignKind::Text && book.target > book.author_score,
                "target",
                "The target is above the author's own score. Ask the game master whether that is allowed.",
            ),
            (
                *kind == DesignKind::Treatise && self.count.get() > book.treatises_left(),
                "treatises-written",
                "An author can write only 1 treatise for each point of score in the subject. Write fewer treatises, or raise the author's score.",
            ),
        ])
    }
}
