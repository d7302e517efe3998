//! Reforging, repairing and smelting.

use super::Project;
use crate::{
    dice::Reading,
    explain::words::count,
    report::{Figure, Section, View, chart},
    systems::enchantment::rules::{
        Enchantment, Reforging, Task,
        reforging::{Attempt, SUCCESS},
    },
};

impl Project<'_> {
    /// The rolls for the chosen task. `None` while the task needs an effect that has not been entered.
    pub fn attempt(&self, reforging: &Reforging) -> Option<Attempt> {
        let task = reforging.task?;
        let has_subject = !self.powers.is_empty() || task == Task::ReforgeEmpty && self.is_empty();
        has_subject.then(|| self.enchanter.attempt(task, reforging, &self.plan))
    }
}

pub(super) fn reforging(task: Task, work: &Enchantment, project: &Project) -> Section {
    let Project { enchanter, plan, .. } = project;
    let mut section = Section::new(&task.to_string()).shown_in(View::Plan);
    let Some(attempt) = project.attempt(&work.reforging) else {
        section.note("Enter the item's effects under Effect first.");
        return section;
    };
    let odds = attempt.odds();
    let philosophiae = enchanter.magus.philosophiae.get();
    let targets = match &attempt.tests[..] {
        [only] => format!("a stress roll that must reach {}", only.target),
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
            let mut note = format!("costs {} of Vim vis", count(philosophiae, "pawn"));
            if let Some(weakest) = plan.works.iter().map(|work| work.level).min() {
                let target = weakest + enchanter.hardening() + 5 * philosophiae;
                note += &format!("; reforging again will need {target} for its weakest power");
            }
            section.figure(
                Figure::new(
                    "reforged-capacity",
                    "Capacity afterwards",
                    plan.capacity.value() + philosophiae,
                )
                .note(note),
            );
            section.figure(Figure::of("reforging-price", &enchanter.prices(philosophiae, 1)[0]));
        }
        Task::Smelt => section.figure(
            Figure::of("smelted-pawns", &enchanter.smelted_pawns(plan))
                .note("once the item has been investigated"),
        ),
        Task::Repair => {}
    }
    section
}
