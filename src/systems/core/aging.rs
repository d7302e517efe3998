use super::{
    CharacteristicName::{self, *},
    cite, experience,
};
use crate::{
    dice::{Check, Roll},
    explain::{Total, Wording, div_up},
    input::{Characteristic, Int, Level, Modifier, record},
};

record! {
    pub struct Aging {
        pub age: Int<1, 999, 30>,
        /// The Living Conditions modifier. Good conditions are positive; a typical town is −2.
        pub living_conditions: Characteristic,
        /// A modifier that is added to the roll, so a benefit is negative.
        pub other: Modifier,
        /// All the Aging Points gained so far, which are experience in Decrepitude.
        pub points: Level,
        /// The bonus of a Longevity Ritual that is working.
        pub ritual_bonus: Option<Level>,
    }
}

record! {
    /// All that decides how long somebody lives, apart from Stamina and a bronze cord.
    pub struct Life {
        pub aging: Aging,
        /// The age of the first aging roll.
        pub starts: Int<35, 999, 35>,
        /// What Virtues and Flaws add to the Stamina roll to survive a Crisis.
        pub survival_bonus: Int<-99, 99>,
        /// Whether the subject has the Flaw Difficult Longevity Ritual.
        pub difficult_ritual: bool,
    }
}

/// A row of the aging table.
struct Row {
    lowest_total: i32,
    result: &'static str,
    /// The Aging Points gained. `None` means enough for the next level of Decrepitude.
    points: Option<i32>,
}

const fn row(lowest_total: i32, result: &'static str, points: Option<i32>) -> Row {
    Row { lowest_total, result, points }
}

const TABLE: [Row; 13] = [
    row(i32::MIN, "No sign of age", Some(0)),
    row(3, "Looks a year older", Some(0)),
    row(10, "1 Aging Point, anywhere", Some(1)),
    row(13, "Next Decrepitude level", None),
    row(14, "1 Aging Point in Quickness", Some(1)),
    row(15, "1 Aging Point in Stamina", Some(1)),
    row(16, "1 Aging Point in Perception", Some(1)),
    row(17, "1 Aging Point in Presence", Some(1)),
    row(18, "1 each in Strength and Stamina", Some(2)),
    row(19, "1 each in Dexterity and Quickness", Some(2)),
    row(20, "1 each in Communication and Presence", Some(2)),
    row(21, "1 each in Intelligence and Perception", Some(2)),
    row(22, "Next Decrepitude level", None),
];

impl Aging {
    /// The last outcome of a Crisis.
    pub(crate) const DEATH: usize = 3;

    pub(crate) fn gain(&mut self, points: i32) {
        self.points = Int::clamped(self.points.get() + points);
    }

    /// The Characteristics that a row of the table names.
    pub(crate) fn worn_by(row: usize) -> &'static [CharacteristicName] {
        match TABLE[row].lowest_total {
            14 => &[Quickness],
            15 => &[Stamina],
            16 => &[Perception],
            17 => &[Presence],
            18 => &[Strength, Stamina],
            19 => &[Dexterity, Quickness],
            20 => &[Communication, Presence],
            21 => &[Intelligence, Perception],
            _ => &[],
        }
    }

    /// Adds an Aging Point to a Characteristic, and returns whether the score falls. The score
    /// falls once its points exceed its absolute value.
    pub(crate) fn wear(score: &mut Characteristic, gathered: &mut i32) -> bool {
        *gathered += 1;
        let falls = *gathered > score.get().abs();
        if falls {
            *score = Int::clamped(score.get() - 1);
            *gathered = 0;
        }
        falls
    }

    pub(crate) fn is_young(&self) -> bool {
        self.age.get() < 35
    }

    pub(crate) fn age_modifier(&self) -> i32 {
        div_up(self.age.get(), 10)
    }

    pub(crate) fn decrepitude(&self) -> i32 {
        experience::score(self.points.get())
    }

    /// Core rules, Decrepitude.
    pub(crate) fn is_bedridden(&self) -> bool {
        self.decrepitude() >= 5
    }

    pub(crate) fn modifier(&self, wording: Wording) -> Total {
        let mut total = Total::new("Aging modifier", wording);
        total
            .add(self.age_modifier(), format_args!("Age {}", self.age.get()))
            .why("÷ 10, rounded up")
            .cite(cite::AGING);
        total
            .add_unless_zero(-self.living_conditions.get(), "Living Conditions")
            .why("good conditions lower the roll");
        total.add_unless_zero(-self.ritual_bonus.map_or(0, Int::get), "Longevity Ritual");
        total.add_unless_zero(self.other.get(), "Other modifier");
        total
    }

    /// The aging roll, whose outcomes are the table's rows. The young roll only after exertion, and
    /// use a simple die.
    pub(crate) fn roll(&self) -> Roll {
        let modifier = self.modifier(Wording::Skipped).value();
        let check =
            if self.is_young() { Check::simple(modifier) } else { Check::stress(modifier, 0) };
        let name = |row: usize| {
            format!(
                "{}{}",
                TABLE[row].result,
                if self.is_crisis(row) { " and a Crisis" } else { "" }
            )
        };
        Roll::new((0..TABLE.len()).map(name).collect(), move |dice| {
            let total = check.total(dice, "Aging", 22)?.value;
            Ok(TABLE.partition_point(|row| row.lowest_total <= total) - 1)
        })
    }

    /// A total of 13 brings no Crisis to a character under 35.
    pub(crate) fn is_crisis(&self, row: usize) -> bool {
        TABLE[row].points.is_none() && !(self.is_young() && TABLE[row].lowest_total == 13)
    }

    pub(crate) fn points_from(&self, row: usize) -> i32 {
        TABLE[row]
            .points
            .unwrap_or_else(|| experience::for_score(self.decrepitude() + 1) - self.points.get())
    }

    pub(crate) fn has_ritual(&self) -> bool {
        self.ritual_bonus.is_some_and(|bonus| bonus.get() > 0)
    }

    /// Rolls the Crisis die, and then Stamina for an illness. The roll counts the level of
    /// Decrepitude that comes with the Crisis.
    pub(crate) fn crisis(&self, stamina: i32) -> Roll {
        let crisis = Check::simple(self.age_modifier() + self.decrepitude() + 1);
        let outcomes =
            ["A week in bed", "A month in bed", "Ill, and survives", "Dies without magic"];
        Roll::named(&outcomes, move |dice| {
            let total = crisis.total(dice, "Crisis", 19)?.value;
            if total < 15 {
                return Ok(usize::from(total > 8));
            }
            let severity = (total - 14).min(5);
            dice.say(&format_args!(
                "A Creo Corpus spell of level {} would cure the illness.",
                15 + 5 * severity
            ));
            if severity == 5 {
                return Ok(Self::DEATH);
            }
            dice.say(&format_args!("Surviving needs a Stamina roll of {} or more.", 3 * severity));
            let survival = Check::stress(stamina, 1).total(dice, "Stamina", 3 * severity)?;
            Ok(if survival.value >= 3 * severity { 2 } else { Self::DEATH })
        })
    }
}
