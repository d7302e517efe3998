//! Arcane Experimentation: the Extraordinary Results Chart, its odds, and what it does to a season.

use std::cell::RefCell;

use super::{
    Characteristic::Safety, Circumstances, Experiment, Finding, MOST_DAYS_MISSED, MagusInLab, cite,
};
use crate::{
    dice::{self, Chance, Dice, Faces, Odds, Roll, Rolled},
    explain::{Total, words::count},
    input::{Int, List, record},
    systems::core::{cite::VIRTUES, spell_levels::magnitude},
};

record! {
    /// What holds for the next season that is spent on an effect or a spell.
    pub struct NextSeason {
        pub days_missed: Int<0, 92>,
        pub experimenting: bool,
        pub risk: Int<0, 3>,
        pub die: Faces,
        pub chart: Faces,
        /// The second roll on the chart, with Creative Block or Exciting Experimentation.
        pub second_chart: Faces,
        /// The storyguide's choice, for Exciting Experimentation.
        pub takes_second: bool,
    }
}

/// The results, from the mildest to the gravest. Each further zero on a botch moves one past
/// `DISASTER`.
pub(crate) const RESULTS: [&str; 13] = [
    "No extraordinary effects",
    "Discovery",
    "Side effect",
    "Modified effect",
    "Special or story event",
    "No benefit",
    "Complete failure",
    "Complete failure: the item is destroyed",
    "Disaster",
    "Disaster: the creation is destroyed",
    "Disaster: the laboratory is Damaged",
    "Disaster: an explosion",
    "Disaster: a catastrophe",
];
pub(crate) const NOTHING: usize = 0;
pub(crate) const DISCOVERY: usize = 1;
pub(crate) const SIDE_EFFECT: usize = 2;
pub(crate) const MODIFIED: usize = 3;
pub(crate) const SPECIAL: usize = 4;
pub(crate) const NO_BENEFIT: usize = 5;
pub(crate) const FAILURE: usize = 6;
pub(super) const DESTROYED: usize = 7;
pub(crate) const DISASTER: usize = 8;
/// The chart's "roll twice more" row, which is not a result of its own.
const TWICE_MORE: usize = RESULTS.len();

/// How an effect's next season turns out, by its days missed and any dice that have been rolled.
#[derive(Clone, Copy)]
pub(crate) struct SeasonOutlook {
    pub circumstances: Circumstances,
    pub is_lost: bool,
}

/// One experiment's chart.
#[derive(Clone, Copy)]
pub(crate) struct Chart {
    pub risk: i32,
    botch_dice: i32,
    /// How many times the chart is rolled on.
    rolls: i32,
    /// The pawns of vis that a Special result may demand.
    extra_pawns: i32,
    is_on_item: bool,
}

impl Chart {
    /// Rolls one stress die, and returns its row of the chart.
    fn row(self, dice: &mut dyn Dice) -> Rolled<usize> {
        let die = dice::stress(dice, self.botch_dice, 12)?;
        if die.botches > 0 {
            let twilight = if die.botches > 1 { ", and magi roll for Twilight" } else { "" };
            let warping = count(die.botches, "Warping Point");
            dice.say(&format_args!("Botch: all in the laboratory gain {warping}{twilight}."));
            return Ok(DISASTER + die.botches.min(5) as usize - 1);
        }
        Ok(match die.value + self.risk {
            ..=4 => NOTHING,
            5 | 6 => SIDE_EFFECT,
            7 => NO_BENEFIT,
            8 => FAILURE,
            9 => SPECIAL,
            10 => DISCOVERY,
            11 => MODIFIED,
            _ => TWICE_MORE,
        })
    }

    /// Throws the dice that a row calls for, says what they mean, and returns the result.
    fn follow_up(self, row: usize, dice: &mut dyn Dice, found: &mut Vec<Finding>) -> Rolled<usize> {
        let finding = match row {
            DISCOVERY => return self.discovery(dice, true, found).map(|()| row),
            SIDE_EFFECT => {
                Finding::SIDE_EFFECTS[dice::simple_called(
                    dice,
                    "simple die, for the kind of side effect",
                )? as usize
                    - 1]
            }
            MODIFIED => {
                match dice::simple_called(dice, "simple die, for how the effect is modified")?
                    + self.risk
                {
                    ..=3 => Finding::Reduced,
                    4..=6 => Finding::Increased,
                    7 | 8 => Finding::Restricted,
                    9 | 10 => Finding::Altered,
                    _ => Finding::WhollyChanged,
                }
            }
            FAILURE | DISASTER
                if self.is_on_item
                    && dice::simple_called(dice, "simple die, to see if the item survives")?
                        == 10 =>
            {
                Finding::of_result(row + 1)
            }
            _ => Finding::of_result(row),
        };
        self.explain(finding, dice);
        found.push(finding);
        Ok(finding.result())
    }

    fn explain(self, finding: Finding, dice: &mut dyn Dice) {
        let detail = match finding {
            Finding::Nothing | Finding::LaboratoryDamaged | Finding::Catastrophe => return,
            Finding::Destroyed | Finding::Destruction => {
                let lost = if self.is_on_item {
                    "The item is destroyed."
                } else {
                    "All the points so far are lost."
                };
                return dice.say(&lost);
            }
            Finding::Special => {
                let pawns = count(self.extra_pawns, "pawn");
                format!("the storyguide decides what happens, and may demand {pawns} more of vis")
            }
            Finding::Failure | Finding::Disaster if self.is_on_item => {
                "the season is lost, and the item survives".into()
            }
            Finding::Failure | Finding::Disaster => "the season is lost".into(),
            Finding::NoBenefit => {
                "the simple die and risk modifier are not added to the Lab Total".into()
            }
            Finding::Explosion => {
                "the laboratory is Wrecked, and all in it take two Heavy Wounds".into()
            }
            _ => return dice.say(&format_args!("{finding}.")),
        };
        dice.say(&format_args!("{finding}: {detail}."));
    }

    fn discovery(
        self,
        dice: &mut dyn Dice,
        may_double: bool,
        found: &mut Vec<Finding>,
    ) -> Rolled<()> {
        loop {
            let finding = match dice::simple_called(dice, "simple die, for the kind of discovery")?
                + self.risk
            {
                ..=4 => Finding::TheoryExperience,
                5 | 6 => Finding::AbilityExperience,
                7 | 8 => Finding::ArtExperience,
                9 => Finding::ArtLevel,
                _ if may_double => {
                    self.discovery(dice, false, found)?;
                    return self.discovery(dice, false, found);
                }
                _ => continue,
            };
            self.explain(finding, dice);
            found.push(finding);
            return Ok(());
        }
    }

    /// Rolls on the chart with every reroll and follow-up die, and returns the gravest result.
    fn throw(self, dice: &mut dyn Dice, found: &mut Vec<Finding>) -> Rolled<usize> {
        let mut owed = 1;
        let mut gravest = NOTHING;
        while owed > 0 {
            match self.row(dice)? {
                TWICE_MORE => {
                    dice.say(&"Roll twice more.");
                    owed += 1;
                }
                row => {
                    gravest = gravest.max(self.follow_up(row, dice, found)?);
                    owed -= 1;
                }
            }
        }
        Ok(gravest)
    }

    /// A roll whose outcome is the gravest result, and whose story lists every result. Rerolls can
    /// go on without end, so the odds come from `ChartOdds::chance_of`.
    pub fn roll(self) -> Roll {
        Roll::named(&RESULTS, move |dice| self.throw(dice, &mut Vec::new()))
    }

    /// Every finding that these faces bring.
    fn findings(self, faces: &Faces) -> Vec<Finding> {
        let found = RefCell::new(Vec::new());
        faces.settle(&|dice| self.throw(dice, &mut found.borrow_mut()).map(|_| 0));
        found.into_inner()
    }

    pub fn is_rolled_twice(self) -> bool {
        self.rolls > 1
    }

    pub fn odds(self) -> ChartOdds {
        let one_die = dice::odds(&|dice| match self.row(dice)? {
            row @ (FAILURE | DISASTER) => self.follow_up(row, dice, &mut Vec::new()),
            row => Ok(row),
        });
        ChartOdds { one_die, rolls: self.rolls }
    }
}

pub(crate) struct ChartOdds {
    /// The odds of each row on a single die.
    one_die: Odds,
    rolls: i32,
}

impl ChartOdds {
    pub fn on_first_die(&self, is_wanted: &dyn Fn(usize) -> bool) -> Chance {
        self.one_die.of(&|row| row != TWICE_MORE && is_wanted(row))
    }

    /// The chance that a wanted result comes up, counting rerolls. With `s` for one die's chance of
    /// it and `t` for rolling twice more, the chance `h` is `s + t(2h − h²)`.
    pub fn chance_of(&self, is_wanted: &dyn Fn(usize) -> bool) -> Chance {
        let s = self.on_first_die(is_wanted).yes;
        let t = self.one_die.of(&|row| row == TWICE_MORE).yes;
        let linear = 1.0 - 2.0 * t;
        let yes = 2.0 * s / (linear + (linear * linear + 4.0 * t * s).sqrt());
        Chance { yes, no: 1.0 - yes }.at_least_once_in(self.rolls)
    }

    pub fn destruction(&self) -> Chance {
        self.chance_of(&|row| Finding::of_result(row).destroys_item())
    }
}

impl NextSeason {
    /// Whether the season is an experiment, for work with or without a Laboratory Text.
    pub(crate) fn is_experiment(&self, has_text: bool) -> bool {
        self.experimenting && !has_text
    }
}

impl MagusInLab<'_> {
    /// The botch dice of a roll in the laboratory. `label` names the roll.
    pub fn botch_dice(&self, label: &str, risk: i32) -> Total {
        let mut dice = Total::new("Botch dice", self.wording);
        dice.add(1, label).cite(cite::EXPERIMENT);
        dice.add_unless_zero(risk, "Risk modifier");
        dice.add_unless_zero(self.laboratory.aura.get(), "Aura").why("of any realm");
        let caution = (dice.value() - 1).min(3);
        dice.add_if(self.magus.virtues.cautious_sorcerer, -caution, "Cautious Sorcerer")
            .why("3 fewer, leaving at least 1")
            .cite(VIRTUES);
        let is_in_safety = self.laboratory.virtues.iter().any(|row| row.golden_cord.get() > 0);
        let cord = self.magus.familiar.cords.golden.get().min(dice.value() - 1);
        dice.add_if(!is_in_safety, -cord, "Golden cord").why("leaving at least 1");
        dice.add_unless_zero(-self.laboratory.value(Safety), "Safety").cite(cite::LABORATORY);
        dice.at_least(0, "Cannot be below 0");
        dice
    }

    fn rolls_chart_twice(&self) -> bool {
        self.magus.virtues.creative_block || self.magus.virtues.exciting_experimentation
    }

    /// The chart for work of this level. Only an item can be destroyed by a Complete failure.
    pub fn chart(&self, level: i32, risk: i32, is_on_item: bool) -> Chart {
        Chart {
            risk,
            botch_dice: self.without_working().botch_dice("An experiment", risk).value(),
            rolls: 1 + i32::from(self.rolls_chart_twice()),
            extra_pawns: magnitude(level) + risk,
            is_on_item,
        }
    }

    /// The experiment's die and its gravest result, each once it has been rolled.
    pub fn experiment_result(
        &self,
        chart: Chart,
        next: &NextSeason,
    ) -> (Option<i32>, Option<usize>) {
        let die = experiment_die().read(&next.die).index().map(|face| face as i32 + 1);
        let chart = chart.roll();
        let [first, second] =
            [&next.chart, &next.second_chart].map(|faces| chart.read(faces).index());
        let result = match first.zip(second) {
            _ if !self.rolls_chart_twice() => first,
            Some((first, second)) if self.magus.virtues.creative_block => Some(first.max(second)),
            both => both.map(|(first, second)| if next.takes_second { second } else { first }),
        };
        (die, result)
    }

    /// The experiment as a season records it, or `None` while a die is missing. With Creative Block
    /// both rolls count.
    pub fn experiment(&self, chart: Chart, next: &NextSeason) -> Option<Experiment> {
        let (die, result) = self.experiment_result(chart, next);
        die.and(result)?;
        let [first, second] = [&next.chart, &next.second_chart].map(|it| chart.findings(it));
        let findings = if self.magus.virtues.creative_block {
            [first, second].concat()
        } else if self.rolls_chart_twice() && next.takes_second {
            second
        } else {
            first
        };
        let NextSeason { risk, die, chart, second_chart, .. } = next.clone();
        Some(Experiment { risk, die, chart, second_chart, findings: List::clipped(findings) })
    }

    /// `chart` is `None` unless the season is an experiment.
    pub fn outlook(&self, chart: Option<Chart>, next: &NextSeason) -> SeasonOutlook {
        let (die, result) = chart.map_or((None, None), |it| self.experiment_result(it, next));
        let die = die.filter(|_| result < Some(NO_BENEFIT));
        let days_missed = next.days_missed.get();
        let bonus = die.map_or(0, |die| die + next.risk.get());
        SeasonOutlook {
            circumstances: Circumstances { days_missed, experimenting: chart.is_some(), bonus },
            is_lost: days_missed > MOST_DAYS_MISSED || result >= Some(FAILURE),
        }
    }
}

impl Chart {
    /// The chance of gathering the points within so many seasons, experimenting in each. Side, special
    /// and modified results count as harmless. `gain` gives a season's points, or `None` if the season
    /// ends the work.
    pub fn finish_chance(
        self,
        points: i32,
        seasons: i32,
        first_days_missed: i32,
        gain: &dyn Fn(Circumstances) -> Option<i32>,
    ) -> Chance {
        let odds = self.odds();
        let [benefits, works] =
            [NO_BENEFIT, FAILURE].map(|worst| odds.chance_of(&|row| row >= worst).no);
        let only_season_lost = odds.destruction().no - works;
        let mut left = Odds::certain(points.max(1) as usize);
        for season in 0..seasons {
            let days_missed = if season == 0 { first_days_missed } else { 0 };
            let gain = |bonus| {
                let gain = gain(Circumstances { days_missed, experimenting: true, bonus })?;
                Some(if days_missed > MOST_DAYS_MISSED { 0 } else { gain.min(points.max(1)) })
            };
            let dice = (1..=10).map(|die| (gain(die + self.risk), benefits / 10.0));
            let mut gains = Odds::default();
            for (gain, chance) in
                dice.chain([(gain(0), works - benefits), (Some(0), only_season_lost)])
            {
                if let Some(gain) = gain {
                    gains.add(gain as usize, chance);
                }
            }
            let mut next = Odds::default();
            next.add(0, left.of(&|points| points == 0).yes);
            for (points, chance) in left.possible().filter(|&(points, _)| points > 0) {
                for (gain, share) in gains.possible() {
                    next.add(points.saturating_sub(gain), chance * share);
                }
            }
            left = next;
        }
        let yes = left.of(&|points| points == 0).yes;
        Chance { yes, no: 1.0 - yes }
    }
}

pub(crate) fn experiment_die() -> Roll {
    Roll::simple_die(&|value| format!("+{value}"))
}
