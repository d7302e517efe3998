//! An Item of Quality, alone or beside an enchantment.

use super::{Project, in_seasons, plan, verdict::asking};
use crate::{
    explain::words::{Signed, count},
    report::{Figure, Section, Verdict, View},
    systems::enchantment::rules::Enchantment,
};

fn lacks_bonus(work: &Enchantment) -> bool {
    work.quality_bonus.get() == 0 && work.quality_made.is_none()
}

pub(super) fn verdict(work: &Enchantment, project: &Project) -> Verdict {
    if lacks_bonus(work) {
        return asking(
            "No bonus yet",
            "Enter the Shape and Material bonus that the item will give",
        );
    }
    let bonus = project.enchanter.item_of_quality(work);
    let time = match project.plan.seasons_left() {
        Some(0) => "Finished".into(),
        left => in_seasons(left),
    };
    let note = format!(
        "Item of Quality {}; {} of Vim vis",
        Signed(bonus.value()),
        count(project.pawns(), "pawn")
    );
    Verdict {
        answer: Figure::new("seasons", "Time to finish", time).note(note),
        total: Some(Figure::modifier("item-of-quality", &bonus)),
        gauge: Vec::new(),
        caption: "It succeeds whatever the Lab Total".into(),
    }
}

pub(super) fn sections(work: &Enchantment, project: &Project) -> Vec<Section> {
    if lacks_bonus(work) {
        return Vec::new();
    }
    let mut vis = plan::vis(project).shown_in(View::Effect);
    vis.note("The bonus adds to any roll that it suits, and Magic Resistance does not stop it.");
    vec![Section::adding_up(&project.enchanter.item_of_quality(work)), vis]
}

/// The Item of Quality's section, on a page whose answer is about an enchantment.
pub(super) fn aside(work: &Enchantment, project: &Project) -> Option<Section> {
    (work.quality_bonus.get() > 0).then(|| {
        let mut section = Section::new("An Item of Quality").shown_in(View::Scores);
        let bonus = project.enchanter.item_of_quality(work);
        section.figure(Figure::modifier("item-of-quality", &bonus));
        section.note("This is a separate item, and its season and vis are not in the answer above. To plan it alone, choose Item of Quality as the kind of item.");
        section
    })
}
