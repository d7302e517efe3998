//! The sections that show the working behind the answer.

use super::{
    Project, advice, bare_lab_total, experiment, has_magus, items, mysteries, plan, quality,
};
use crate::{
    Document,
    explain::{
        div_up,
        words::{Signed, count, sentence},
    },
    report::{Block, Figure, Pawns, Role, Section, View},
    systems::enchantment::rules::ItemKind,
};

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
    let enchanter = project.enchanter;
    let power = project.power();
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
    let enchanter = project.enchanter;
    let power = project.power();
    let work = project.plan.works[project.index];
    let mut section = Section::new("The Lab Total needed").with_role(Role::Working);
    let left = work.level - power.points();
    let is_gradual = enchanter.is_gradual(power);
    if is_gradual {
        let expiry = match power.expiry.multiplier() {
            1 => String::new(),
            times => format!(", times {times} for expiry"),
        };
        let note = format!(
            "the Lab Total less the level of {}{expiry}; {left} points are still needed",
            work.level
        );
        section.figure(Figure::new("points", "Points next season", work.next_gain).note(note));
    }
    let row = |seasons| {
        let needed =
            enchanter.total_needed(power, work.level, left.max(1), seasons) + work.needed_by_others;
        vec![
            count(seasons, "season"),
            needed.to_string(),
            Signed(work.usual_total - needed).to_string(),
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
    let filled = plan.filled;
    let capacity = plan.capacity.value();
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
        let openings = count(div_up(further, enchanter.largest_further_opening()), "more opening");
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
