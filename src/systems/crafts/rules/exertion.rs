use super::{Craftsman, Rank, cite};
use crate::{
    dice::{self, Dice, Faces, Odds, Roll, Rolled},
    explain::{Total, Warning, words::count},
    input::{Choice, Int, choice, record},
};

record! {
    /// The dice of a season of exertion; blank for work at the usual pace.
    pub struct Exertion {
        /// The simple die that is added to the total.
        pub die: Faces,
        /// The stress die on the results chart.
        pub result: Faces,
        pub botch_dice: Int<0, 50, 1>,
        /// The simple die that Invention, Reputation and Understanding call for.
        pub follow_up: Faces,
        pub aging: Faces,
        pub crisis: Faces,
        /// A die value that is being tried. It counts until the real die is rolled, and never in a ledger.
        pub supposed: Option<Int<1, 10, 1>>,
    }
}

choice! {
    pub enum ExertionResult {
        Disaster("disaster", "Disaster") => "The storyguide chooses a disaster that nearly ruins the craftsman.",
        Nothing("nothing", "Nothing special") => "",
        Disappointing("disappointing", "Disappointing ramifications") => "The exertion die counts, but the storyguide adds a minor problem.",
        NoBenefit("no-benefit", "No Benefit") => "The exertion die does not count.",
        Story("story", "Story event") => "The season ends with a story to resolve.",
        Invention("invention", "Invention") => "Roll a simple die: that many Labor Points go towards Innovation.",
        Reputation("reputation", "Increased Reputation") => "Roll a simple die: gain that much Reputation experience.",
        Understanding("understanding", "Increased understanding") => "Roll a simple die: gain that much Craft experience.",
    }
    fn meaning() -> &'static str;
}

impl ExertionResult {
    fn roll(dice: &mut dyn Dice, botch_dice: i32) -> Rolled<Self> {
        let die = dice::stress(dice, botch_dice, 12)?;
        // The chart has no 11, and neither has a stress die.
        let result = match die.value {
            _ if die.botches > 0 => Self::Disaster,
            ..=3 => Self::Nothing,
            4..=5 => Self::Disappointing,
            6..=7 => Self::NoBenefit,
            8 => Self::Story,
            9 => Self::Invention,
            10..=11 => Self::Reputation,
            _ => Self::Understanding,
        };
        dice.say(&result.meaning());
        Ok(result)
    }

    /// The unit that this result's follow-up die awards.
    pub(crate) fn reward(self) -> Option<&'static str> {
        match self {
            Self::Invention => Some("Labor Point"),
            Self::Reputation | Self::Understanding => Some("experience point"),
            _ => None,
        }
    }
}

fn bonus(die: i32, result: Option<ExertionResult>) -> i32 {
    if result == Some(ExertionResult::NoBenefit) { 0 } else { die }
}

fn value_of(faces: &Faces) -> Option<i32> {
    dice::simple(&mut dice::Table::typed(faces)).ok().filter(|_| faces.get().len() == 1)
}

impl Exertion {
    pub(crate) fn with_die(value: i32) -> Self {
        Self { die: Faces::of_simple_die(value), ..Self::default() }
    }

    pub(crate) fn has_dice(&self) -> bool {
        [&self.die, &self.result, &self.aging].iter().any(|faces| !faces.get().is_empty())
    }

    pub(crate) fn clear(&mut self) {
        *self = Self { botch_dice: self.botch_dice, ..Self::default() };
    }

    pub(crate) fn die_roll() -> Roll {
        Roll::simple_die(&|value| format!("+{value}"))
    }

    pub(crate) fn result_roll(&self) -> Roll {
        let botch_dice = self.botch_dice.get();
        let names = ExertionResult::ALL.iter().map(ToString::to_string).collect();
        Roll::new(names, move |dice| Ok(ExertionResult::roll(dice, botch_dice)?.index()))
    }

    pub(crate) fn follow_up_roll(&self) -> Option<Roll> {
        let reward = self.outcome()?.reward()?;
        Some(Roll::simple_die(&|value| count(value, reward)))
    }

    pub(crate) fn value(&self) -> Option<i32> {
        value_of(&self.die)
    }

    /// The supposed die, while there is no real one.
    pub(crate) fn supposition(&self) -> Option<i32> {
        self.supposed.map(Int::get).filter(|_| self.value().is_none())
    }

    /// The rolls that exerting calls for and that have not been made.
    pub(crate) fn owed(&self, craftsman: &Craftsman) -> Vec<String> {
        let unread =
            |roll: Option<Roll>, faces| roll.is_some_and(|it| it.read(faces).index().is_none());
        let rolls = [
            (self.value().is_none(), "the exertion die"),
            (self.outcome().is_none(), "the exertion results chart"),
            (
                unread(self.follow_up_roll(), &self.follow_up),
                "the simple die for the chart's result",
            ),
            (unread(Some(craftsman.aging.roll()), &self.aging), "the Aging roll"),
            (unread(craftsman.crisis_after(&self.aging), &self.crisis), "the Crisis"),
        ];
        rolls.into_iter().filter(|&(is_owed, _)| is_owed).map(|(_, name)| name.into()).collect()
    }

    pub(crate) fn reward(&self) -> Option<i32> {
        value_of(&self.follow_up)
    }

    pub(crate) fn outcome(&self) -> Option<ExertionResult> {
        let rolled = !self.result.get().is_empty();
        rolled
            .then(|| self.result_roll().read(&self.result).index())?
            .map(|index| ExertionResult::ALL[index])
    }

    /// The odds of each bonus, 0 to 10, before any die is rolled.
    pub(crate) fn bonus_odds(&self) -> Odds {
        let together =
            |die: usize, result| bonus(die as i32 + 1, Some(ExertionResult::ALL[result])) as usize;
        Self::die_roll().odds().with(&self.result_roll().odds(), &together)
    }

    pub(crate) fn add_to(&self, total: &mut Total) {
        if let Some(die) = self.supposition() {
            total
                .add(die, "Exertion")
                .why("a value being tried, not yet rolled")
                .cite(cite::EXERTION);
        }
        let Some(die) = self.value() else { return };
        match bonus(die, self.outcome()) {
            0 => total
                .not_counted("Exertion")
                .why(format_args!("the No Benefit result cancels the roll of {die}")),
            bonus => total.add(bonus, "Exertion").why("simple die"),
        }
        .cite(cite::EXERTION);
    }

    pub(crate) fn check(&self, craftsman: &Craftsman, warnings: &mut Vec<Warning>) {
        if self.value().is_some() && craftsman.rank != Rank::Regular {
            warnings.push(Warning::new(
                "exertion-die",
                "A guild overlooks exertion only about once in two years.",
            ));
        }
    }
}
