//! The fields of a Hermetic effect, in whatever item it is.

use super::*;
use crate::systems::core::{self, Effect, Technique, meanings::meaning_of};

/// Explains the chosen Range, Duration and Target.
pub fn meanings(effect: &Lens<Effect>) -> Node {
    hint(Words::about(effect, |it| meaning_of(it.range, it.duration, it.target)))
}

/// The commonest Durations, as a question that a chosen guideline leaves open.
pub fn how_long(effect: &Lens<Effect>) -> Node {
    field("lasts", "For how long?", at!(effect => duration)).laid_out(&[
        ("momentary", "An instant"),
        ("concentration", "While concentrating"),
        ("diameter", "Two minutes"),
        ("sun", "Until dawn or dusk"),
    ])
}

/// The Technique and Form of an effect whose Arts affect nothing else in the document.
pub fn arts(effect: &Lens<Effect>) -> Node {
    let lens = effect.clone();
    arts_chosen_by(effect, move |document, technique, form| {
        if let Some(effect) = lens.get_mut(document) {
            effect.choose_arts(technique, form);
        }
    })
}

pub(crate) fn arts_chosen_by<N: IntoNews>(
    effect: &Lens<Effect>,
    choose: impl Fn(&mut Document, Technique, core::Form) -> N + Clone + Send + Sync + 'static,
) -> Node {
    let technique = field("technique", "Technique", at!(effect => technique)).runs({
        let form = at!(effect => form);
        let choose = choose.clone();
        move |document, technique| {
            let form = form.get(document).copied().unwrap_or_default();
            choose(document, technique, form)
        }
    });
    let form = field("form", "Form", at!(effect => form)).runs({
        let technique = at!(effect => technique);
        move |document, form| {
            let technique = technique.get(document).copied().unwrap_or_default();
            choose(document, technique, form)
        }
    });
    pair(technique, form)
}

pub fn magnitudes(effect: &Lens<Effect>) -> Node {
    let base =
        hinted("base-level", "Base level", "of the spell guideline", at!(effect => base_level));
    let extra = hinted(
        "extra-steps",
        "Extra magnitudes",
        "such as for size or metal",
        at!(effect => extra_steps),
    );
    boxed("", vec![base, extra])
}

pub fn requisites(effect: &Lens<Effect>) -> Vec<Node> {
    let forms = at!(effect => form_requisites);
    let techniques = at!(effect => technique_requisites);
    vec![
        hinted(
            "extra-levels",
            "Extra levels",
            "added as levels, not as magnitudes",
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
