use super::rules::{
    Enchanting, ItemSeason,
    idiosyncratic::power_roll,
    unreliability::{BANDS, Problem, band, odds_up_to, problem_chance},
    vis_mix::Mix,
};
use crate::{
    Document,
    dice::{Check, Odds, Roll},
    explain::{
        Shown,
        words::{count, listed},
    },
    input::Choice,
    report::{Figure, Report, Request, Role, Rung, Section, Verdict, View, chart},
    systems::Rulings,
};

pub(crate) fn report(document: &Document) -> Report {
    let work = &document.verditius;
    let rulings = &document.rulings;
    let mixes = work.mixes(rulings);
    let dice = work.unreliability_dice(rulings).value();
    let most_dice = mixes.iter().map(|&mix| work.dice_for(mix, rulings)).fold(dice, i32::max);
    let odds_by_dice = odds_up_to(most_dice, work.magus.verditius_magic.get());
    let odds = &odds_by_dice[dice as usize];

    let request = request(work);
    let mut sections = vec![
        Section::adding_up(&work.lab_total()).awaiting(request),
        time(work, rulings).awaiting(request),
        // The risk depends on the tricks alone, so it can be shown before the scores are entered.
        unreliability(work, rulings, odds).awaiting(request.filter(|_| dice == 0)),
        cost(work, rulings).awaiting(request),
        least_risk(work, rulings, &mixes, &odds_by_dice).awaiting(request),
    ];
    sections.extend(recorded_seasons(work));
    sections.extend((dice > 0).then(|| problems(work)));
    if work.magus.idiosyncratic {
        sections.push(idiosyncratic(work, rulings));
    }
    Report { verdict: Some(verdict(work, rulings, odds)), sections, warnings: work.check(rulings) }
}

fn request(work: &Enchanting) -> Request {
    (!work.has_scores()).then_some("Enter the effect's level and the magus's scores.")
}

fn verdict(work: &Enchanting, rulings: &Rulings, odds: &Odds) -> Verdict {
    let request = request(work);
    let lab_total = work.lab_total();
    let (time, note) = match work.seasons_needed(rulings) {
        Some(0) => (
            "Finished".into(),
            format!("for {} in all", count(work.total_vis(rulings).value(), "pawn")),
        ),
        Some(seasons) if work.points_gathered() > 0 => {
            let gathered = work.points_gathered();
            let needed = work.points_needed(rulings);
            (
                Shown::count(seasons, "season"),
                format!("still to go, with {gathered} of {} recorded", count(needed, "point")),
            )
        }
        Some(seasons) => (Shown::count(seasons, "season"), opening_and_vis(work, rulings)),
        None => {
            let more = work.more_to_begin(rulings).unwrap_or_default();
            ("Never".into(), format!("Too hard. It needs {more} more on the Lab Total."))
        }
    };
    let needed = work.total_needed(rulings).value();
    let goal = if work.tries_same_season() {
        "opening and enchanting in one season"
    } else {
        "one season"
    };
    let progress = Rung {
        label: format!("Lab Total {}; {needed} is needed for {goal}", lab_total.value()),
        percent_filled: (100 * lab_total.value() / needed.max(1)).clamp(0, 100),
        current: true,
    };
    let caption = if work.unreliability_dice(rulings).value() == 0 {
        "No risk of a problem".into()
    } else {
        format!("{} risk of a problem each season", problem_chance(odds))
    };
    Verdict {
        answer: Figure::new("seasons", "Time to instill the effect", time)
            .note(note)
            .awaiting(request),
        total: Some(Figure::of("lab-total", &lab_total).awaiting(request)),
        gauge: if request.is_none() { vec![progress] } else { Vec::new() },
        caption,
    }
}

/// What the headline's seasons cover, and the vis that the work costs.
fn opening_and_vis(work: &Enchanting, rulings: &Rulings) -> String {
    let pawns = count(work.total_vis(rulings).value(), "pawn");
    match (work.has_item(), work.finishes_with_opening(rulings)) {
        (true, true) => format!("to make, open and enchant the item; {pawns} in all"),
        (true, false) => format!("after 1 season to open the item; {pawns} in all"),
        (false, true) => {
            format!("to make, open and enchant the item; {pawns}, not counting the opening")
        }
        (false, false) => format!("and {pawns}, not counting the opening of the item"),
    }
}

fn time(work: &Enchanting, rulings: &Rulings) -> Section {
    let mut section = Section::new("How long it takes").with_role(Role::Working);
    section.figure(Figure::of("total-needed", &work.total_needed(rulings)));
    section.figure(Figure::of("points-each-season", &work.points_each_season(rulings)).note(
        format!(
            "the effect is finished at {}, which by default is its level less Verditius Magic",
            count(work.points_needed(rulings), "point")
        ),
    ));
    if let Some(seasons) = work.total_seasons(rulings) {
        let is_counted = work.has_item() || work.finishes_with_opening(rulings);
        let note = if is_counted {
            "including opening the item"
        } else {
            "not counting the season to open the item"
        };
        section.figure(Figure::of("total-seasons", &seasons).note(note));
    }
    section.note(
        "Verditius Tricks has no rules of its own for the seasons and the vis that enchanting takes, so those are the 5th edition's.",
    );
    section
}

fn cost(work: &Enchanting, rulings: &Rulings) -> Section {
    let mut section = Section::new("What it costs").with_role(Role::Working).shown_in(View::Vis);
    let note = if work.has_item() {
        "including opening the item"
    } else {
        "opening the item is not counted: choose its material and size under Set up"
    };
    section.figure(Figure::of("total-vis", &work.total_vis(rulings)).note(note));
    if work.has_item() {
        section.figure(
            Figure::of("opening-vis", &work.opening_vis(rulings))
                .note(format!("the item then holds {} of effects", count(work.capacity(), "pawn"))),
        );
    }
    section.figure(Figure::of("effect-vis", &work.effect_vis(rulings)));
    if work.mix().pawns() > 0 {
        section.note(format!(
            "Safe and risky pawns are spent again in each season of work on the effect: {} a season.",
            work.mix().pawns()
        ));
    }
    section
}

fn least_risk(
    work: &Enchanting,
    rulings: &Rulings,
    mixes: &[Mix],
    odds_by_dice: &[Odds],
) -> Section {
    let mut section = Section::new("Finishing in one season").shown_in(View::Vis);
    let needed = work.total_needed(rulings).value();
    let available = count(work.pawn_limit(), "pawn");
    let (text, note) = match work.best_mix(mixes) {
        Some(mix) => {
            let runes = if mix.runes == 0 { "no runes".into() } else { count(mix.runes, "rune") };
            let text = match mix.pawns() {
                0 => "0 pawns".into(),
                _ => format!("{} safe, {} risky", mix.safe, mix.risky),
            };
            (
                text,
                format!(
                    "with {runes}, to reach a Lab Total of {needed}; {available} available for tricks"
                ),
            )
        }
        None => (
            "None".into(),
            format!("no tricks reach a Lab Total of {needed} with only {available} available"),
        ),
    };
    section.figure(Figure::words("best-mix", "Safest mix of tricks", text).note(note));
    if mixes.iter().any(|mix| mix.pawns() > 0) {
        let row = |&mix: &Mix| {
            let odds = &odds_by_dice[work.dice_for(mix, rulings) as usize];
            vec![
                format!("{}\n{} safe, {} risky", count(mix.pawns(), "pawn"), mix.safe, mix.risky),
                mix.runes.to_string(),
                problem_chance(odds).to_string(),
            ]
        };
        section.table(&["Vis", "Runes", "Risk of a problem"], mixes.iter().map(row).collect());
    }
    section
}

fn unreliability(work: &Enchanting, rulings: &Rulings, odds: &Odds) -> Section {
    let mut section = Section::new("Unreliability").shown_in(View::Tricks);
    let dice = work.unreliability_dice(rulings);
    let risk = problem_chance(odds);
    let note = match work.seasons_needed(rulings) {
        _ if dice.value() == 0 => "no risky trick is used".into(),
        Some(seasons @ 2..) => {
            format!("each season; {} over all {seasons} seasons", risk.at_least_once_in(seasons))
        }
        _ => "an Unreliability total of 20 or more causes a problem".into(),
    };
    section.figure(Figure::new("problem-chance", "Chance of a problem", risk).note(note));
    section.figure(Figure::of("unreliability-dice", &dice));
    if let Some(total) = work.unreliability_total(rulings) {
        section.figure(Figure::new("unreliability-total", "Unreliability total", total));
    }
    if let Some(experience) = work.experience(rulings) {
        section.figure(
            Figure::new("experience", "Experience gained", experience)
                .note("in something related to the work: 1 for every 3 that the total is below 0"),
        );
    }
    if dice.value() > 0 {
        section.blocks.push(chart(&BANDS.map(String::from), odds));
    }
    section
}

fn recorded_seasons(work: &Enchanting) -> Option<Section> {
    let row = |(number, season): (i32, &ItemSeason)| {
        let lab_total = season.lab_total.map(|total| format!("Lab Total {}", total.get()));
        let unreliability = season
            .rolled_total
            .map(|total| format!("Unreliability {} ({})", total.get(), BANDS[band(total.get())]));
        let problem = season.rolled_problem.map(|problem| problem.to_string());
        let details: Vec<_> = [lab_total, unreliability, problem].into_iter().flatten().collect();
        let heading = format!("Season {number}\n{}", details.join("; "));
        (!details.is_empty()).then(|| vec![heading, season.points.get().to_string()])
    };
    let rows: Vec<_> = (1..).zip(work.seasons.iter()).filter_map(row).collect();
    (!rows.is_empty()).then(|| {
        let mut section = Section::new("Recorded seasons").shown_in(View::Tricks);
        section.table(&["Season", "Points"], rows);
        section
    })
}

fn problems(work: &Enchanting) -> Section {
    let odds = Roll::simple_die(&|_| String::new()).odds();
    let row = |&problem: &Problem| {
        let values: Vec<_> = (1..=10).filter(|&value| Problem::of(value) == problem).collect();
        let die = match values[..] {
            [first, .., last] => format!("{first}–{last}"),
            _ => values[0].to_string(),
        };
        let chance = odds.of(&|outcome| Problem::of(outcome as i32 + 1) == problem);
        vec![format!("{problem}\n{}", work.problem_description(problem)), die, chance.to_string()]
    };
    let mut section = Section::new("The kinds of problem");
    section.table(&["Problem", "Die", "Odds"], Problem::ALL.iter().map(row).collect());
    section
}

fn idiosyncratic(work: &Enchanting, rulings: &Rulings) -> Section {
    let mut section = Section::new("The item's side effects").shown_in(View::Power);
    let powers = work.powers();
    let note = if work.seasons.is_empty() {
        "add a season of work to begin"
    } else {
        "the level of the side effects, which the storyguide chooses and may split into several"
    };
    section.figure(Figure::of("wild-power", &powers.wild).note(note));
    if work.extra_enchantment(rulings).is_some() {
        section.note(
            "The extra enchantment rolled under Tricks is not counted yet. Tap “Add a season” to count it.",
        );
    }
    let levels: Vec<_> = powers.chosen.iter().map(|effect| effect.level.to_string()).collect();
    if !levels.is_empty() {
        section.figure(
            Figure::words("chosen-effects", "Levels of the controlled effects", listed(&levels))
                .note("the magus chooses what they do, and they cost no vis"),
        );
    }
    for season in powers.flawed {
        section.note(format!(
            "The enchantment of season {season} has a major flaw, because its Control roll botched."
        ));
    }
    section.figure(control_chance(work));
    section.note(
        "Side effects and controlled effects do not count towards the item's number of effects. The chart shows how many levels one power die may add.",
    );
    let power = power_roll();
    section.blocks.push(chart(&power.outcomes, &power.odds()));
    section
}

fn control_chance(work: &Enchanting) -> Figure {
    let blank = ItemSeason::default();
    let odds = work.control_roll(work.seasons.last().unwrap_or(&blank)).odds();
    let success = odds.of(&|outcome| outcome == Check::SUCCESS);
    let botch = odds.of(&|outcome| outcome == Check::BOTCH);
    let note = if work.magus.verditius_magic.get() == 0 {
        "only a magus with Verditius Magic may try".into()
    } else {
        format!("in the latest season; the chance of a botch is {botch}")
    };
    Figure::new("control-chance", "Chance that the Control roll succeeds", success).note(note)
}
