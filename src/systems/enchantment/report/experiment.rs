//! What experimenting would bring, before any die is rolled.

use super::Project;
use crate::{
    dice::Chance,
    explain::words::count,
    report::{Bar, Block, Figure, Section, View},
    systems::enchantment::rules::experiment::{
        ChartOdds, DISASTER, DISCOVERY, FAILURE, MODIFIED, NO_BENEFIT, NOTHING, RESULTS,
        SIDE_EFFECT, SPECIAL,
    },
};

/// The most seasons for which the chance of finishing sooner is worked out.
const MOST_SEASONS: i32 = 8;

pub(super) fn sections(project: &Project) -> Vec<Section> {
    let enchanter = project.enchanter;
    let power = project.power();
    let work = project.plan.works[project.index];
    let mut section = Section::new("Should the magus experiment?").shown_in(View::Risk);
    if power.has_text() || power.finished {
        section.note(if power.finished {
            "This effect is finished."
        } else {
            "A magus cannot experiment while working from a Laboratory Text."
        });
        return vec![section];
    }
    let risk = power.next_season.risk.get();
    let odds = [0, 1, 2, 3].map(|risk| enchanter.chart(power, risk).odds());
    let finish = |risk, seasons| enchanter.finish_chance(power, work, risk, seasons);
    let own = &odds[risk as usize];
    let is_disaster = |row| row >= DISASTER;
    let note = format!("with risk modifier {risk}, including “roll twice more” results");
    section.figure(
        Figure::new("finish-chance", "Instilled in one season", finish(risk, 1)).note(&note),
    );
    let note = format!("{note}; {} on the first roll alone", own.on_first_die(&is_disaster));
    section
        .figure(Figure::new("disaster-chance", "Disaster", own.chance_of(&is_disaster)).note(note));
    section.figure(Figure::of("botch-dice", &enchanter.botch_dice(risk)));

    let sooner = work.seasons_for(work.level - power.points()).map(|seasons| seasons - 1);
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
    section
        .table(&[&span, "Done", "Disaster", "Item lost"], odds.iter().zip(0..).map(row).collect());
    section.note("“Done” is the chance of finishing the effect, even with a side effect, special result or modification.");
    if enchanter.magus.virtues.exciting_experimentation && !enchanter.magus.virtues.creative_block {
        section.note("These odds suppose that the storyguide picks the worse of the two rolls.");
    }
    vec![section, results(own)]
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
