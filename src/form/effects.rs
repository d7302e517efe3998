//! The fields of a Hermetic effect, in whatever item it is.

use super::*;
use crate::systems::core::Effect;

pub fn arts(effect: &Lens<Effect>) -> Node {
    pair(
        field("technique", "Technique", at!(effect => technique)),
        field("form", "Form", at!(effect => form)),
    )
}

pub fn magnitudes(effect: &Lens<Effect>) -> Node {
    let base =
        hinted("base-level", "Base level", "of the spell guideline", at!(effect => base_level));
    let extra = hinted(
        "extra-steps",
        "Extra magnitudes",
        "size, metal, a requisite",
        at!(effect => extra_steps),
    );
    boxed("", vec![base, extra])
}

pub fn requisites(effect: &Lens<Effect>) -> Vec<Node> {
    let (forms, techniques) = (at!(effect => form_requisites), at!(effect => technique_requisites));
    vec![
        hinted(
            "extra-levels",
            "Extra levels",
            "plain levels, and not magnitudes",
            at!(effect => extra_levels),
        ),
        each(
            &forms,
            |form| form.label(),
            |form, remove| vec![field("form-requisite", "Form requisite", form.input()), remove],
        ),
        each(
            &techniques,
            |technique| technique.label(),
            |technique, remove| {
                vec![field("technique-requisite", "Technique requisite", technique.input()), remove]
            },
        ),
        chips(vec![
            add_to("Add a Form requisite", &forms),
            add_to("Add a Technique requisite", &techniques),
        ]),
    ]
}
