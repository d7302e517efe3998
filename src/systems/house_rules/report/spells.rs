//! A created servant's mind, and the requisite for a new shape.

use super::answered;
use crate::{
    explain::words::Signed,
    input::Choice,
    report::{Figure, Report, Section},
    systems::house_rules::rules::{
        NewShape, Saga,
        spells::{MINDS, Mind},
    },
};

pub(super) fn servant(saga: &Saga) -> Report {
    let cunning = saga.cunning();
    let mind = saga.servant_mind();
    let answer = Figure::modifier("cunning", &cunning)
        .note(format!("is the servant's Cunning. {}", mind.description));
    let name = Figure::new("servant-mind", "Servant's mind", mind.name);
    let request = saga.servant_finesse.is_none().then_some("Enter the caster's Finesse.");
    let mut report =
        answered(answer, Some(name), String::new(), vec![Section::adding_up(&cunning)])
            .awaiting(request);
    report.sections.push(servants());
    report
}

fn servants() -> Section {
    let row = |mind: &Mind| {
        let heading = format!("{}\n{} {}", mind.name, mind.description, mind.detail);
        vec![heading, Signed(mind.cunning).to_string()]
    };
    let mut section = Section::new("What a servant can do");
    section.table(&["Mind", "Cunning"], MINDS.iter().map(row).collect());
    section.note("The spell's Duration can be Permanent at most. It cannot be Instant, which in the 4th edition would make the servant last for good, with no magic to dispel.");
    section.note(
        "A servant has Cunning but no Intelligence. Cunning can replace it in some cases, which the source does not list. A servant has no soul, cannot plan \
        ahead, and cannot pass as human for long. One with high Cunning may be distressed that it \
        cannot understand people.",
    );
    section
}

pub(super) fn shapechange(saga: &Saga) -> Report {
    let requisite = |shape: NewShape| shape.requisite().map_or("None", Choice::label);
    let row = |&shape: &NewShape| vec![shape.to_string(), requisite(shape).into()];
    let mut section = Section::new("Requisites");
    section.table(&["Shape", "Requisite"], NewShape::ALL.iter().map(row).collect());
    section.note("An animal needs no requisite for the air or water that it lives in.");
    section.note(
        "A Bjornaer with Will over Form can learn more shapes. The source takes the rules for that \
        from durenmar.de, and they are not included here.",
    );
    let note = match saga.shape.requisite() {
        Some(_) => "The spell needs this Form as a requisite.",
        None => "The spell needs no requisite for this shape.",
    };
    let caption = if saga.supernatural_shape {
        "The storyguide may add requisites for the shape's powers."
    } else {
        ""
    };
    let answer = Figure::new("requisite", "Requisite", requisite(saga.shape)).note(note);
    answered(answer, None, caption.into(), vec![section])
}
