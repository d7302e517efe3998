use super::rules::{
    Enchanting, ItemSeason,
    idiosyncratic::power_roll,
    unreliability::{BANDS, PROBLEMS, odds_up_to, problem_chance},
    vis_mix::Mix,
};
use crate::{
    Document,
    dice::{Check, Odds, Roll},
    explain::words::{count, listed},
    report::{Figure, Report, Rung, Section, Verdict, View, chart},
    systems::Rulings,
};

pub(crate) fn report(document: &Document) -> Report {
    let (work, rulings) = (&document.verditius, &document.rulings);
    let (total, needed) = (work.lab_total(), work.total_needed(rulings));
    let (seasons, mixes) = (work.seasons_needed(rulings), work.mixes(rulings));
    let dice_for = |mix: &Mix| work.with_mix(*mix).unreliability_dice(rulings).value();
    let dice = work.unreliability_dice(rulings).value();
    let odds = odds_up_to(
        mixes.iter().map(dice_for).fold(dice, i32::max),
        work.magus.verditius_magic.get(),
    );
    let risk = |dice: i32| problem_chance(&odds[dice as usize]);

    let when = match work.shortfall(rulings) {
        _ if seasons.is_none() => "the Lab Total is too low for this level",
        ..=0 if work.tries_same_season() => "making, opening and effect together",
        _ => "for the effect, once the item is open",
    };
    let vis = work.total_vis(rulings);
    let span = if work.tries_same_season() { "in the season of opening" } else { "for one season" };
    let time = seasons.map_or("Never".into(), |seasons| count(seasons, "season"));
    let verdict = Verdict {
        answer: Figure::new("seasons", "Time to finish", time)
            .note(format!("{when}; {} in all", count(vis.value(), "pawn"))),
        total: Some(Figure::of("lab-total", &total)),
        gauge: vec![Rung {
            label: format!("{} of {} needed {span}", total.value(), needed.value()),
            percent_filled: (100 * total.value() / needed.value().max(1)).clamp(0, 100),
            current: true,
        }],
        caption: if dice == 0 {
            "No risk".into()
        } else {
            format!("{} risk of a problem each season", risk(dice))
        },
    };

    let mut cost = Section::new("What it takes").shown_in(View::Vis);
    let (points, level) = work.pace(rulings);
    cost.figure(
        Figure::of("total-needed", &needed)
            .note(format!("or gather {}, at {points} a season", count(level, "point"))),
    );
    cost.figure(Figure::of("total-vis", &vis));
    cost.figure(Figure::of("effect-vis", &work.effect_vis(rulings)));
    if !work.parts.is_empty() {
        cost.figure(
            Figure::of("opening-vis", &work.opening_vis(rulings))
                .note(format!("it holds {}", count(work.capacity(), "pawn"))),
        );
    }

    let mut trade = Section::new("Safe or risky vis?").shown_in(View::Vis);
    let limit = count(work.pawn_limit(), "pawn");
    let (best, note) = match work.best_mix(rulings) {
        Some(Mix { safe: 0, risky: 0 }) => {
            ("0 pawns".into(), "the total is reached without vis".into())
        }
        Some(mix) => (
            format!("{} safe, {} risky", mix.safe, mix.risky),
            format!("to reach {} with at most {limit}", needed.value()),
        ),
        None => ("None".into(), format!("{limit} cannot reach {}", needed.value())),
    };
    trade.figure(Figure::words("best-mix", "Least risk", best).note(note));
    if mixes.iter().any(|mix| mix.safe + mix.risky > 0) {
        let row = |mix: &Mix| {
            vec![
                count(mix.safe + mix.risky, "pawn"),
                mix.safe.to_string(),
                mix.risky.to_string(),
                risk(dice_for(mix)).to_string(),
            ]
        };
        trade.table(&["Vis", "Safe", "Risky", "Risk"], mixes.iter().map(row).collect());
    }

    let mut sections = vec![
        Section::adding_up(&total),
        unreliability(work, rulings, &odds[dice as usize]),
        trade,
        cost,
    ];
    sections.extend(work.magus.idiosyncratic.then(|| idiosyncratic(work)));
    Report { verdict: Some(verdict), sections, warnings: work.check(rulings) }
}

fn unreliability(work: &Enchanting, rulings: &Rulings, odds: &Odds) -> Section {
    let (mut section, dice, risk) = (
        Section::new("Unreliability").shown_in(View::Tricks),
        work.unreliability_dice(rulings),
        problem_chance(odds),
    );
    let overall = match work.seasons_needed(rulings) {
        Some(seasons @ 2..) => {
            format!("each season; {} over all {seasons}", risk.at_least_once_in(seasons))
        }
        _ => "a total of 20 or more".into(),
    };
    section.figure(Figure::new("problem-chance", "Chance of a problem", risk).note(overall));
    section.figure(Figure::of("unreliability-dice", &dice));
    if let Some(total) = work.unreliability_total(rulings) {
        section.figure(Figure::new("unreliability-total", "Rolled", total));
    }
    if let Some(experience) = work.experience(rulings) {
        section.figure(
            Figure::new("experience", "Experience", experience).note("1 for every 3 below 0"),
        );
    }
    if dice.value() > 0 {
        section.blocks.push(chart(&BANDS.map(String::from), odds));
        section.note("If there is a problem, a simple die says which:");
        let problem = Roll::simple_die(&|value| PROBLEMS[value as usize - 1].into());
        section.blocks.push(chart(&problem.outcomes, &problem.odds()));
    }
    section
}

fn idiosyncratic(work: &Enchanting) -> Section {
    let (mut section, powers) =
        (Section::new("Idiosyncratic Power").shown_in(View::Power), work.powers());
    section.figure(
        Figure::of("wild-power", &powers.wild)
            .note("the level of side effects that the storyguide picks"),
    );
    let levels: Vec<_> = powers.chosen.iter().map(|effect| effect.1.to_string()).collect();
    if !levels.is_empty() {
        section.figure(
            Figure::words("chosen-effects", "Free effects", listed(&levels))
                .note("their levels; the magus picks what they do"),
        );
    }
    for season in powers.flawed {
        section.note(format!("The enchantment of season {season} has a major flaw."));
    }
    let blank = ItemSeason::default();
    let control = work.control_roll(work.seasons.last().unwrap_or(&blank)).odds();
    let botch = control.of(&|outcome| outcome == Check::BOTCH);
    let chance = Figure::new(
        "control-chance",
        "Chance of Control",
        control.of(&|outcome| outcome == Check::SUCCESS),
    );
    section.figure(chance.note(format!("in the latest season; {botch} to botch")));
    section.note("None of these counts towards the item's number of effects. The power die gives:");
    let power = power_roll();
    section.blocks.push(chart(&power.outcomes, &power.odds()));
    section
}
