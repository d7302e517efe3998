//! What else a Verditius can do with an item.

use super::Project;
use crate::{
    dice::Reading,
    explain::words::count,
    report::{Figure, Section, View, chart},
    systems::enchantment::rules::{Enchantment, Task, reforging::SUCCESS},
};

pub(super) fn sections(work: &Enchantment, project: &Project) -> Vec<Section> {
    let quality = (work.quality_bonus.get() > 0).then(|| {
        let mut section = Section::new("An Item of Quality").shown_in(View::Magus);
        let bonus = project.bench.item_of_quality(work.quality_bonus.get());
        section.figure(
            Figure::modifier("item-of-quality", &bonus)
                .note("for a season and a pawn of Vim, whatever his Lab Total"),
        );
        section
    });
    quality
        .into_iter()
        .chain(work.reforging.task.map(|task| reforging(task, work, project)))
        .collect()
}

fn reforging(task: Task, work: &Enchantment, Project { bench, plan, .. }: &Project) -> Section {
    let attempt = bench.attempt(task, &work.reforging, plan);
    let (odds, philosophiae) = (attempt.odds(), bench.magus.philosophiae.get());
    let mut section = Section::new(&task.to_string()).shown_in(View::Magus);
    let targets = match &attempt.tests[..] {
        [only] => format!("a stress die against {}", only.target),
        tests => format!("{} in a row, weakest power first", count(tests.len() as i32, "roll")),
    };
    let chance = odds.of(&|outcome| outcome == SUCCESS);
    section.figure(Figure::new("reforging-chance", "Success in a season", chance).note(targets));
    let roll = attempt.roll();
    section.blocks.push(chart(&roll.outcomes, &odds));
    if let Reading::Outcome { name, .. } = roll.read(&work.reforging.faces) {
        section.note(format!("Rolled: {name}."));
    }
    for (name, total) in ["reforging-total", "reforging-total-2", "reforging-total-3"]
        .into_iter()
        .zip(&attempt.totals)
    {
        section.figure(Figure::of(name, total));
    }
    match task {
        Task::Reforge | Task::ReforgeEmpty => {
            let weakest = plan.works.iter().map(|work| work.level).min().unwrap_or(0);
            let note = format!(
                "for {} of Vim; its weakest power is then {} to reforge",
                count(philosophiae, "pawn"),
                weakest + bench.hardening() + 5 * philosophiae
            );
            section.figure(
                Figure::new(
                    "reforged-capacity",
                    "Capacity afterwards",
                    plan.capacity.value() + philosophiae,
                )
                .note(note),
            );
            section.figure(Figure::of("reforging-price", &bench.prices(philosophiae, 1)[0]));
        }
        Task::Smelt => section.figure(
            Figure::of("smelted-pawns", &bench.smelted_pawns(plan))
                .note("once it has been investigated"),
        ),
        Task::Repair => {}
    }
    section
}
