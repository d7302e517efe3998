pub(crate) mod advice;
mod experiment;
mod mysteries;
pub(crate) mod plan;

use super::rules::{Bench, Device, ItemKind, Power, plan::Plan};
use crate::{
    Document,
    explain::{
        Total, div_up,
        words::{Signed, count, sentence},
    },
    input::Choice,
    report::{Block, Figure, Pawns, Report, Rung, Section, Verdict, View},
};

/// A document's item, worked out once for every part of the report.
pub(crate) struct Project<'a> {
    pub bench: Bench<'a>,
    pub powers: Vec<&'a Power>,
    /// Of the effect in hand.
    pub place: usize,
    pub plan: Plan,
}

impl<'a> Project<'a> {
    pub fn of(document: &'a Document) -> Self {
        let work = &document.enchantment;
        let (bench, powers) = (work.bench(&document.magus, &document.rulings), work.powers());
        Self { bench, place: work.place_in_hand(), plan: bench.plan(&powers), powers }
    }

    pub fn power(&self) -> &'a Power {
        self.powers[self.place]
    }

    fn lab_total(&self) -> Total {
        let work = self.plan.works[self.place];
        self.bench.lab_total(self.power(), work.earlier, work.next_season)
    }

    fn is_charged(&self) -> bool {
        self.bench.device.kind == ItemKind::Charged
    }
}

pub(crate) fn in_seasons(seasons: Option<i32>) -> String {
    seasons.map_or("Never".into(), |seasons| count(seasons, "season"))
}

pub(crate) fn answer(document: &Document) -> Report {
    let project = Project::of(document);
    let Project { bench, plan, place, powers } = &project;
    let (left, level) = (plan.seasons_left(), plan.works[*place].level);
    let cost = match project.is_charged() {
        true => count(plan.charges(powers, *place), "charge"),
        false => format!("{} of vis", count(plan.pawns(), "pawn")),
    };
    let subject =
        if powers.len() > 1 { format!("Effect {} is level", place + 1) } else { "Level".into() };
    // An item or tools can come before the magus does. A modifier may stand for his whole total.
    let is_unattended =
        !document.magus.is_entered() && document.enchantment.laboratory.other_total.get() == 0;
    let (time, caption) = match left {
        None if is_unattended => ("No magus yet".into(), "Give his scores under Magus".into()),
        Some(0) => ("Finished".into(), caption(&project)),
        _ => (in_seasons(left), caption(&project)),
    };
    let label = if plan.seasons_done() > 0 { "Time to go" } else { "Time to finish" };
    let (filled, capacity) = (plan.filled, plan.capacity.value());
    let room = Rung {
        label: format!("{filled} of {} filled", count(capacity, "pawn")),
        percent_filled: (100 * filled / capacity.max(1)).min(100),
        current: true,
    };
    let verdict = Verdict {
        answer: Figure::new("seasons", label, time).note(format!("{subject} {level}; {cost}")),
        total: Some(Figure::of("lab-total", &project.lab_total())),
        gauge: Vec::from_iter((!project.is_charged()).then_some(room)),
        caption,
    };
    let warnings = bench.check(&document.enchantment, plan);
    Report { verdict: Some(verdict), sections: Vec::new(), warnings }
}

/// What stops the work, or else what would shorten that on the effect in hand.
fn caption(project: &Project) -> String {
    let Project { bench, plan, powers, .. } = project;
    let is_stuck = |&place: &usize| plan.stage_of(place).1.left.is_none();
    let place =
        [project.place].into_iter().chain(0..powers.len()).find(is_stuck).unwrap_or(project.place);
    let (power, work) = (powers[place], plan.works[place]);
    let short = |seasons| {
        bench.total_needed(power, work.level, work.level - power.points(), seasons) - work.totals[1]
    };
    let which =
        if place == project.place { String::new() } else { format!(" on effect {}", place + 1) };
    match plan.stage_of(place).1.left {
        None if bench.device.kind == ItemKind::Lesser => {
            let device = Device { kind: ItemKind::Invested, ..bench.device.clone() };
            let invested = Bench { device: &device, ..bench.quiet() }.plan(powers).seasons_left();
            let instead = invested.map(|it| format!("; invested, {}", count(it, "season")));
            format!("{} more{which} as a lesser item{}", short(1), instead.unwrap_or_default())
        }
        None => format!("{} more{which} to begin", short(work.level.max(1))),
        Some(seasons @ 2..) if short(seasons - 1) > 0 => {
            format!("{} more to instill it in {}", short(seasons - 1), count(seasons - 1, "season"))
        }
        _ => bench.device.kind.label().into(),
    }
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let project = Project::of(document);
    let mut sections = vec![Section::adding_up(&project.lab_total()), levels(&project)];
    sections.extend((!project.power().finished).then(|| pace(&project)));
    sections.extend([capacity(&project), plan::vis(&project)]);
    sections.extend(experiment::sections(&project));
    sections.extend(mysteries::sections(&document.enchantment, &project));
    sections
}

pub(crate) fn appendix(document: &Document) -> Vec<Section> {
    let mut sections = vec![plan::section(&Project::of(document))];
    sections.extend(advice::of(document).iter().map(advice::Advice::section));
    sections
}

fn levels(project: &Project) -> Section {
    let (bench, power) = (project.bench, project.power());
    let mut section = Section::new("Its level").shown_in(View::Effect);
    section
        .figure(Figure::of("effect-level", &bench.effect_level(power)).note(power.effect.arts()));
    section.figure(Figure::of("modified-level", &bench.modified_level(power)));
    if project.is_charged() {
        let rule = if power.has_text() { "Lab Total ÷ 5" } else { "1 for each 5 over the level" };
        let charges = project.plan.charges(&project.powers, project.place);
        section
            .figure(Figure::new("charges", "Charges", charges).note(format!("{rule}, rounded up")));
    }
    let caveat = power.effect.proviso.caveat.get();
    section.blocks.extend((!caveat.is_empty()).then(|| Block::Note(sentence(caveat))));
    section
}

fn pace(project: &Project) -> Section {
    let (bench, power, work) = (project.bench, project.power(), project.plan.works[project.place]);
    let mut section = Section::new("What it must reach");
    let (left, is_gradual) = (work.level - power.points(), bench.is_gradual(power));
    if is_gradual {
        let note = format!(
            "(Lab Total − level {}) × {}; {left} to go",
            work.level,
            power.expiry.multiplier()
        );
        section.figure(Figure::new("points", "Points next season", work.gains[0]).note(note));
    }
    let row = |seasons| {
        let needed = bench.total_needed(power, work.level, left.max(1), seasons);
        vec![
            count(seasons, "season"),
            needed.to_string(),
            Signed(work.totals[1] - needed).to_string(),
        ]
    };
    let rows = (1..=if is_gradual { 4 } else { 1 }).map(row);
    section.table(&["To instill it in", "Lab Total", "To spare"], rows.collect());
    section
}

fn capacity(project: &Project) -> Section {
    let Project { bench, plan, .. } = project;
    let (filled, capacity) = (plan.filled, plan.capacity.value());
    let mut section = Section::new("Room for effects").shown_in(View::Item);
    let note = if project.is_charged() { "a charged item needs none" } else { "in pawns" };
    section.figure(Figure::of("capacity", &plan.capacity).note(note));
    if !project.is_charged() {
        let note = "a pawn for each 10 levels, rounded up, and for each Elder Rune";
        section.figure(Figure::new("pawns-filled", "Filled", filled).note(note));
        section.blocks.push(Block::Pawns(Pawns { filled, capacity }));
    }
    if bench.device.kind == ItemKind::Talisman {
        let maximum = bench.talisman_maximum();
        let further = (maximum.value() - bench.natural_capacity().value()).max(0);
        let openings = count(div_up(further, bench.instalment().0), "more opening");
        section.figure(
            Figure::of("talisman-maximum", &maximum).note(format!("{openings} after the first")),
        );
        let note = "each a Shape and Material bonus to casting; only the highest applies";
        section.figure(Figure::of("attunements", &bench.attunements(plan)).note(note));
    }
    if bench.device.is_a_part {
        section.note("A part takes the bonus of the whole's shape, but not of its material. An effect that uses that bonus dies if they are parted.");
    }
    section
}
