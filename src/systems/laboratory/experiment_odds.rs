//! What experimenting would bring, before any die is rolled.

use super::rules::{
    MagusInLab,
    experiment::{
        Chart, ChartOdds, DISASTER, DISCOVERY, FAILURE, MODIFIED, NO_BENEFIT, NOTHING, RESULTS,
        SIDE_EFFECT, SPECIAL,
    },
};
use crate::{
    dice::Chance,
    explain::words::count,
    report::{Bar, Block, Figure, Section, View},
};

/// The most seasons for which the chance of finishing sooner is worked out.
const MOST_SEASONS: i32 = 8;
const TITLE: &str = "Should the magus experiment?";

/// A piece of work that could be an experiment.
pub(crate) struct Prospect<'a> {
    pub lab: MagusInLab<'a>,
    pub risk: i32,
    /// The seasons that the work takes without experimenting.
    pub usual_seasons: Option<i32>,
    /// The chart at a given risk.
    pub chart: &'a dyn Fn(i32) -> Chart,
    /// The chance of finishing, given the risk and the seasons.
    pub finish: &'a dyn Fn(i32, i32) -> Chance,
    pub finish_label: &'static str,
    /// The heading for the chance that the work so far is destroyed.
    pub loss_label: &'static str,
}

/// The section for work that allows no experiment.
pub(crate) fn ruled_out(reason: &str) -> Section {
    Section::of(TITLE, Block::Note(reason.into())).shown_in(View::Risk)
}

impl Prospect<'_> {
    pub fn sections(&self) -> Vec<Section> {
        let Self { lab, risk, finish, .. } = *self;
        let mut section = Section::new(TITLE).shown_in(View::Risk);
        let odds = [0, 1, 2, 3].map(|risk| (self.chart)(risk).odds());
        let own = &odds[risk as usize];
        let is_disaster = |row| row >= DISASTER;
        let note = format!("with risk modifier {risk}, including “roll twice more” results");
        section
            .figure(Figure::new("finish-chance", self.finish_label, finish(risk, 1)).note(&note));
        let note = format!("{note}; {} on the first roll alone", own.on_first_die(&is_disaster));
        section.figure(
            Figure::new("disaster-chance", "Disaster", own.chance_of(&is_disaster)).note(note),
        );
        section.figure(Figure::of("botch-dice", &lab.botch_dice("An experiment", risk)));

        let sooner = self.usual_seasons.map(|seasons| seasons - 1);
        let seasons = sooner.filter(|seasons| (2..=MOST_SEASONS).contains(seasons)).unwrap_or(1);
        let row = |(odds, risk): (&ChartOdds, i32)| {
            let chances = [
                finish(risk, seasons),
                odds.chance_of(&is_disaster).at_least_once_in(seasons),
                odds.destruction().at_least_once_in(seasons),
            ];
            [format!("Risk {risk}")].into_iter().chain(chances.map(|it| it.to_string())).collect()
        };
        let span = format!("In {}", count(seasons, "season"));
        section.table(
            &[&span, "Done", "Disaster", self.loss_label],
            odds.iter().zip(0..).map(row).collect(),
        );
        section.note("“Done” is the chance of finishing, even with a side effect, special result or modification.");
        if lab.magus.virtues.exciting_experimentation && !lab.magus.virtues.creative_block {
            section
                .note("These odds suppose that the storyguide picks the worse of the two rolls.");
        }
        vec![section, results(own)]
    }
}

fn results(odds: &ChartOdds) -> Section {
    let bar = |label: &str, chance: Chance| Bar {
        label: label.into(),
        text: chance.to_string(),
        start: 0,
        percent: chance.percent(),
    };
    let anything = odds.chance_of(&|row| row != NOTHING);
    let mut bars =
        vec![bar("Nothing extraordinary", Chance { yes: anything.no, no: anything.yes })];
    for result in [SIDE_EFFECT, NO_BENEFIT, FAILURE, SPECIAL, DISCOVERY, MODIFIED] {
        // The result after `FAILURE` is a failure that destroys the item, and shares its bar.
        let is_result = |row| row == result || result == FAILURE && row == FAILURE + 1;
        bars.push(bar(RESULTS[result], odds.chance_of(&is_result)));
    }
    let mut section = Section::of("Each result's chance", Block::Chart(bars)).shown_in(View::Risk);
    section.note(
        "“Roll twice more” can give several results at once, so these add up to more than 100%.",
    );
    section
}
