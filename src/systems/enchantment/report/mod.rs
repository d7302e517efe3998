pub(crate) mod advice;
mod experiment;
mod items;
mod mysteries;
mod past;
pub(crate) mod plan;
mod quality;

use std::ops::Range;

use super::rules::{
    Circumstances, Device, EffectNumber, Enchanter, ItemKind, PastSeason, Power,
    instilling::Status,
    plan::{ItemPlan, Stage},
};
use crate::{
    Document,
    explain::{
        Shown, Total, Warning, div_up,
        words::{Signed, capitalized, count, sentence},
    },
    input::{Choice, List},
    report::{Block, Figure, Pawns, Report, Role, Rung, Section, Verdict, View},
    systems::enchantment::rules::JobKind,
};

/// A document's item, worked out once for every part of the report.
pub(crate) struct Project<'a> {
    pub enchanter: Enchanter<'a>,
    /// Empty for an Item of Quality, and until an effect is entered.
    pub powers: Vec<&'a Power>,
    /// Of the effect in hand.
    pub index: usize,
    pub plan: ItemPlan,
    pub is_item_of_quality: bool,
    /// The seasons that have been spent on it, in order.
    pub past: List<PastSeason, 2000>,
    /// By which those seasons know the effects.
    numbers: Vec<EffectNumber>,
}

impl<'a> Project<'a> {
    pub fn of(document: &'a Document) -> Self {
        let work = &document.enchantment;
        let enchanter = work.enchanter(&document.magus, &document.rulings);
        let powers = work.entered_powers();
        let index = if powers.is_empty() { 0 } else { work.shown_index() };
        let is_item_of_quality = work.is_item_of_quality();
        let plan = if is_item_of_quality {
            enchanter.plan_item_of_quality(work)
        } else {
            enchanter.plan_showing(&powers, index)
        };
        let past = work.seasons.clone();
        let numbers = if powers.is_empty() { Vec::new() } else { work.effect_numbers() };
        let mut project =
            Self { enchanter, powers, index, plan, is_item_of_quality, past, numbers };
        if project.past.is_empty() {
            project.past = project.seasons_implied_by(work);
        }
        if project.is_destroyed() {
            project.plan.stages.iter_mut().for_each(Stage::call_off);
        } else if project.is_blank() {
            project.plan.stages.clear();
        }
        project
    }

    /// The places of the effects in the item on show.
    pub fn indexes_in_item(&self) -> Range<usize> {
        self.enchanter.indexes_in_item(&self.powers, self.index)
    }

    pub fn status(&self, index: usize) -> Status {
        self.enchanter.status(&self.powers, &self.plan, index)
    }

    /// Whether the item has yet to be given an effect.
    pub fn is_empty(&self) -> bool {
        self.powers.is_empty() && !self.is_item_of_quality
    }

    /// Whether nothing at all has been said about the item.
    fn is_blank(&self) -> bool {
        self.is_empty() && *self.enchanter.device == Device::default()
    }

    fn is_for_sale(&self) -> bool {
        let is_verditius = self.enchanter.magus.virtues.verditius_magic;
        self.is_item_of_quality || is_verditius && self.enchanter.device.kind != ItemKind::Talisman
    }

    /// The material and size that the capacity rests on: "small wood".
    fn body(&self) -> String {
        let device = self.enchanter.device;
        let body = self.powers.get(self.index).map(|power| self.enchanter.body_of(power));
        let body = body.as_ref().unwrap_or(&device.body).description();
        match device.components.len() as i32 {
            0 => body,
            others => format!("{body} and {}", count(others, "other component")),
        }
    }

    pub fn power(&self) -> &'a Power {
        self.powers[self.index]
    }

    fn lab_total(&self) -> Total {
        if let Some((season, lab_total)) = self.last_lab_total(self.index) {
            let mut total = Total::written("Lab Total");
            let date = season.date.get().map_or(String::new(), |date| format!("in {date}"));
            total.add(lab_total, "Recorded Lab Total").why(date);
            return total;
        }
        let work = self.plan.works[self.index];
        self.enchanter.lab_total(self.power(), work.earlier, work.next_season)
    }

    fn is_charged(&self) -> bool {
        self.enchanter.device.kind == ItemKind::Charged
    }
}

pub(crate) fn in_seasons(seasons: Option<i32>) -> Shown {
    Shown::time(seasons, "season")
}

/// An item or tools can come before the magus does. A modifier may stand for the whole Lab Total.
fn has_magus(document: &Document) -> bool {
    document.magus.is_entered() || document.enchantment.laboratory.other_total.get() != 0
}

/// In place of an answer, for as long as something that it needs is missing.
fn asking(missing: &str, request: &str) -> Verdict {
    Verdict {
        answer: Figure::new("seasons", "Time to finish", missing),
        total: None,
        gauge: Vec::new(),
        caption: request.into(),
    }
}

fn asking_for_magus() -> Verdict {
    asking("No magus yet", "Enter the magus's Arts under Scores")
}

pub(crate) fn answer(document: &Document) -> Report {
    let work = &document.enchantment;
    let project = Project::of(document);
    if let Some(season) = project.destruction() {
        let verdict = Some(destroyed(&project, season));
        return Report { verdict, sections: Vec::new(), warnings: Vec::new() };
    }
    let verdict = if project.next_season(work).is_ok_and(|next| next.progress.destroys_item()) {
        about_to_be_destroyed()
    } else if project.is_item_of_quality {
        quality::verdict(work, &project)
    } else if project.is_empty() {
        without_effect(document, &project)
    } else {
        with_effects(document, &project)
    };
    let mut warnings = project.enchanter.check(work, &project.plan);
    warnings.extend(warnings_from_records(document, &project));
    Report { verdict: Some(verdict), sections: Vec::new(), warnings }
}

fn destroyed(project: &Project, season: &PastSeason) -> Verdict {
    let date = season.date.get().map_or(String::new(), |date| format!(" in {date}"));
    let note = format!(
        "Lost to an experiment{date}, along with {} of vis",
        count(project.pawns(), "pawn")
    );
    Verdict {
        answer: Figure::new("seasons", "Time to finish", "Destroyed").note(note),
        total: None,
        gauge: Vec::new(),
        caption: "To try again, begin another like it under Plan".into(),
    }
}

fn about_to_be_destroyed() -> Verdict {
    let mut verdict = asking("Destroyed", "Record the season under Plan, or change the dice");
    verdict.answer.note = "The dice of this season's experiment destroy the item".into();
    verdict
}

fn warnings_from_records(document: &Document, project: &Project) -> Vec<Warning> {
    let due: Vec<_> = project.unpaid_stages().flat_map(|stage| stage.vis.clone()).collect();
    let shortfall = document.today.shortfall(&due);
    let shortfall = shortfall.filter(|_| !document.enchantment.paid_from_elsewhere);
    let mut warnings =
        Vec::from_iter(shortfall.map(|text| Warning::new("paid-from-elsewhere", text)));
    let is_begun = project.past.iter().any(|season| season.progress.job == JobKind::Effects);
    if is_begun && project.unpaid_stages().any(|stage| stage.job.kind() == JobKind::Opening) {
        let text =
            "An effect has recorded seasons, but no season opened the item. Record the opening.";
        warnings.push(Warning::new("item-kind", text));
    }
    warnings
}

/// The magus has a Lab Total in the two Arts on show, even before they are given an effect.
fn bare_lab_total(document: &Document, project: &Project) -> Total {
    project.enchanter.lab_total(document.enchantment.power(), 0, Circumstances::default())
}

fn without_effect(document: &Document, project: &Project) -> Verdict {
    if !has_magus(document) {
        return asking_for_magus();
    }
    let mut verdict = asking("No effect yet", "Find or enter an effect under Effect");
    let arts = document.enchantment.power().effect.arts();
    verdict.answer.note = format!("The Lab Total is for {arts}");
    verdict.total = Some(Figure::of("lab-total", &bare_lab_total(document, project)));
    verdict
}

fn with_effects(document: &Document, project: &Project) -> Verdict {
    let Project { plan, index, powers, .. } = project;
    let vis = format!("{} of vis", count(project.pawns(), "pawn"));
    let cost = match project.item_count() {
        _ if project.is_charged() => project.charges_in_words(),
        items @ 2.. => format!("{items} items for {vis}"),
        _ => vis,
    };
    let subject =
        if powers.len() > 1 { format!("Effect {} is level", index + 1) } else { "Level".into() };
    let label = if project.past.is_empty() { "Time to finish" } else { "Time left" };
    let timed = |time: Shown| Verdict {
        answer: Figure::new("seasons", label, time),
        total: None,
        gauge: Vec::new(),
        caption: caption(project),
    };
    let mut verdict = match plan.seasons_left() {
        None if !has_magus(document) => asking_for_magus(),
        Some(0) => timed("Finished".into()),
        left => timed(in_seasons(left)),
    };
    verdict.answer.note = format!("{subject} {}; {cost}", plan.works[*index].level);
    verdict.total = Some(Figure::of("lab-total", &project.lab_total()));
    verdict.gauge.extend((!project.is_charged()).then(|| room(project)));
    verdict
}

fn room(project: &Project) -> Rung {
    let filled = project.plan.filled;
    let capacity = project.plan.capacity.value();
    let each = if project.enchanter.items_with(project.power()) > 1 { " in each" } else { "" };
    Rung {
        label: format!(
            "{}: effects fill {filled} of {} of capacity{each}",
            capitalized(&project.body()),
            count(capacity, "pawn")
        ),
        percent_filled: (100 * filled / capacity.max(1)).min(100),
        current: true,
    }
}

/// What stops the work, or else what would shorten that on the effect in hand.
fn caption(project: &Project) -> String {
    let Project { enchanter, plan, powers, .. } = project;
    let is_stuck = |&index: &usize| plan.stage_of(index).1.left.is_none();
    let index =
        [project.index].into_iter().chain(0..powers.len()).find(is_stuck).unwrap_or(project.index);
    let (power, work) = (powers[index], plan.works[index]);
    let short = |seasons| {
        enchanter.total_needed(power, work.level, work.level - power.points(), seasons)
            - work.totals[1]
    };
    let which =
        if index == project.index { String::new() } else { format!(" for effect {}", index + 1) };
    match plan.stage_of(index).1.left {
        None if enchanter.device.kind == ItemKind::Lesser => {
            let device = Device { kind: ItemKind::Invested, ..enchanter.device.clone() };
            let invested =
                Enchanter { device: &device, ..enchanter.quiet() }.plan(powers).seasons_left();
            let instead = invested
                .filter(|_| project.item_count() == 1)
                .map(|it| format!("; as an invested device, {}", count(it, "season")));
            format!(
                "A lesser item needs {} more on the Lab Total{which}{}",
                short(1),
                instead.unwrap_or_default()
            )
        }
        None => {
            format!("Too hard. It needs {} more on the Lab Total{which}.", short(work.level.max(1)))
        }
        Some(seasons @ 2..) if short(seasons - 1) > 0 => {
            format!(
                "With {} more on the Lab Total, this effect takes {}.",
                short(seasons - 1),
                count(seasons - 1, "season")
            )
        }
        _ => match enchanter.needed_to_share(powers, plan, index) {
            Some(needed) => {
                format!("To share one season, each effect needs a Lab Total of {needed}.")
            }
            None => enchanter.device.kind.label().into(),
        },
    }
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let work = &document.enchantment;
    let project = Project::of(document);
    if project.is_destroyed() {
        return vec![plan::vis(&project)];
    }
    if project.is_item_of_quality {
        return quality::sections(work, &project);
    }
    let mut sections = Vec::new();
    if project.is_empty() {
        sections.extend(
            has_magus(document).then(|| Section::adding_up(&bare_lab_total(document, &project))),
        );
        if !project.is_blank() {
            sections.extend([capacity(&project), plan::vis(&project)]);
        }
    } else {
        sections.extend([Section::adding_up(&project.lab_total()), levels(&project)]);
        sections.extend((!project.power().finished).then(|| pace(&project)));
        sections.extend((project.item_count() > 1).then(|| items::section(&project)));
        sections.extend([capacity(&project), plan::vis(&project)]);
        sections.extend(experiment::sections(&project));
    }
    sections.extend(quality::aside(work, &project));
    sections.extend(work.reforging.task.map(|task| mysteries::reforging(task, work, &project)));
    sections
}

pub(crate) fn appendix(document: &Document) -> Vec<Section> {
    let mut sections = vec![plan::section(&document.enchantment, &Project::of(document))];
    sections.extend(advice::of(document).iter().map(advice::Advice::section));
    sections
}

fn levels(project: &Project) -> Section {
    let (enchanter, power) = (project.enchanter, project.power());
    let mut section = Section::new("The effect's level").with_role(Role::Working);
    section.figure(
        Figure::of("effect-level", &enchanter.effect_level(power)).note(power.effect.arts()),
    );
    section.figure(Figure::of("modified-level", &enchanter.modified_level(power)));
    if project.is_charged() {
        section.blocks.extend(items::charges(project).into_iter().map(Block::Figure));
    }
    let caveat = power.effect.proviso.caveat.get();
    section.blocks.extend((!caveat.is_empty()).then(|| Block::Note(sentence(caveat))));
    section
}

fn pace(project: &Project) -> Section {
    let (enchanter, power, work) =
        (project.enchanter, project.power(), project.plan.works[project.index]);
    let mut section = Section::new("The Lab Total needed").with_role(Role::Working);
    let (left, is_gradual) = (work.level - power.points(), enchanter.is_gradual(power));
    if is_gradual {
        let expiry = match power.expiry.multiplier() {
            1 => String::new(),
            times => format!(", times {times} for expiry"),
        };
        let note = format!(
            "the Lab Total less the level of {}{expiry}; {left} points are still needed",
            work.level
        );
        section.figure(Figure::new("points", "Points next season", work.gains[0]).note(note));
    }
    let row = |seasons| {
        let needed =
            enchanter.total_needed(power, work.level, left.max(1), seasons) + work.needed_by_others;
        vec![
            count(seasons, "season"),
            needed.to_string(),
            Signed(work.totals[1] - needed).to_string(),
        ]
    };
    let rows = (1..=if is_gradual { 4 } else { 1 }).map(row);
    let heading =
        if work.needed_by_others > 0 { "To instill them all in" } else { "To instill it in" };
    section.table(&[heading, "Lab Total needed", "Over or short by"], rows.collect());
    if let Some(needed) = enchanter.needed_to_share(&project.powers, &project.plan, project.index) {
        section.note(format!(
            "The table is for this effect alone. To share one season, each effect needs a Lab Total of {needed}."
        ));
    }
    section
}

fn capacity(project: &Project) -> Section {
    let Project { enchanter, plan, .. } = project;
    let (filled, capacity) = (plan.filled, plan.capacity.value());
    let mut section = Section::new("Room for effects").shown_in(View::Item);
    let note = if project.is_charged() {
        "a charged item needs no capacity".into()
    } else {
        format!("in pawns, for {}", project.body())
    };
    section.figure(Figure::of("capacity", &plan.capacity).note(note));
    if !project.is_charged() && !project.is_empty() {
        let note = "a pawn for each 10 levels, rounded up, and for each Elder Rune";
        section.figure(Figure::new("pawns-filled", "Capacity filled", filled).note(note));
        section.blocks.push(Block::Pawns(Pawns { filled, capacity }));
    }
    if enchanter.device.kind == ItemKind::Talisman {
        let maximum = enchanter.talisman_maximum();
        let further = (maximum.value() - enchanter.natural_capacity().value()).max(0);
        let openings = count(div_up(further, enchanter.instalment().0), "more opening");
        section.figure(
            Figure::of("talisman-maximum", &maximum).note(format!("{openings} after the first")),
        );
        let note = "each gives a Shape and Material bonus to casting; only the highest applies";
        section.figure(Figure::of("attunements", &enchanter.attunements(plan)).note(note));
    }
    if enchanter.device.is_a_part {
        section.note("An enchanted part gets the Shape bonus of the whole object, but not its Material bonus. An effect that uses that bonus ends if the part is removed.");
    }
    section
}
