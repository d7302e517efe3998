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
    let answer =
        Figure::modifier("cunning", &cunning).note(format!("Cunning. {}", mind.description));
    let name = Figure::new("servant-mind", "Its mind", mind.name);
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
    section.note("The spell's duration can be Permanent at most, and never Instant.");
    section.note(
        "Cunning stands in for Intelligence only now and then. A servant has no soul, cannot plan \
        ahead, and soon gives itself away among people. A very cunning one may suffer from failing \
        to understand them.",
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
        "A Bjornaer with Will over Form can learn more shapes. The saga takes the rules for that \
        from durenmar.de, and they are not included here.",
    );
    let note = match saga.shape.requisite() {
        Some(_) => "The spell needs this Form as a requisite.",
        None => "The spell needs no requisite for this shape.",
    };
    let caption = if saga.supernatural_shape {
        "The storyguide may add requisites for its powers."
    } else {
        ""
    };
    let answer = Figure::new("requisite", "Requisite", requisite(saga.shape)).note(note);
    answered(answer, None, caption.into(), vec![section])
}
