//! The fields of a Lab Total and its assistants. Lab assistants and Vis extraction each have a set.

use super::{other_modifier, own};
use crate::{
    Document,
    form::*,
    input::Refusal,
    systems::house_rules::rules::{LabAssistant, LabTotalParts, Laboratory},
};

pub(super) fn assisted_work() -> Vec<Node> {
    let laboratory = at!(house_rules.assisted_work);
    let mut fields = lab_total(&laboratory, ["Technique", "Form"]);
    fields.extend(assistants(&laboratory));
    fields.push(other_modifier("Added to the Lab Total", at!(house_rules.modifiers.assistants)));
    fields
}

pub(super) fn vis_extraction() -> Vec<Node> {
    let laboratory = at!(house_rules.vis_extraction);
    let copy = announced("Copy the assistants from Lab assistants", None, copy_assistants);
    let mut fields = lab_total(&laboratory, ["Creo", "Vim"]);
    fields.extend(assistants(&laboratory));
    fields.push(when(can_copy_assistants, vec![chips(vec![copy])]));
    fields.push(other_modifier("Added to the Lab Total", at!(house_rules.modifiers.vis)));
    fields
}

fn can_copy_assistants(document: &Document) -> bool {
    let saga = document.house_rules.separated();
    saga.vis_extraction.assistants.is_empty() && !saga.assisted_work.assistants.is_empty()
}

fn copy_assistants(document: &mut Document) -> Result<String, Refusal> {
    let saga = &mut document.house_rules;
    saga.separate_topics();
    let source = &saga.assisted_work;
    let vis = &mut saga.vis_extraction;
    vis.assistants = source.assistants.clone();
    vis.presence = vis.presence.or(source.presence);
    vis.leadership = vis.leadership.or(source.leadership);
    Ok("The assistants now help with the extraction too.".into())
}

fn lab_total(laboratory: &Lens<Laboratory>, [technique, form]: [&'static str; 2]) -> Vec<Node> {
    let laboratory = own::separating(laboratory.clone());
    let parts = at!(laboratory => parts);
    let typed_total = hinted(
        "lab-total",
        "Or type the Lab Total",
        "Without assistants. Leave empty to add up the scores above.",
        own::optional(at!(laboratory => lab_total), at!(house_rules.lab_total)),
    );
    let overruled = Words::about(&parts, |parts| {
        format!("The typed Lab Total is used. The scores above come to {}.", parts.sum())
    });
    let use_parts = action_at("Add up the scores instead", &laboratory, |laboratory| {
        laboratory.lab_total = None;
        Ok(())
    });
    vec![
        field("technique-score", technique, at!(parts => technique)),
        field("form-score", form, at!(parts => form)),
        field("intelligence", "Intelligence", at!(parts => intelligence)),
        field("magic-theory", "Magic Theory", at!(parts => magic_theory)),
        field("aura", "Aura modifier", at!(parts => aura)),
        typed_total.amount().when_empty_at(&parts, LabTotalParts::sum),
        when_at(
            &laboratory,
            Laboratory::overrules_parts,
            vec![hint(overruled), chips(vec![use_parts])],
        ),
    ]
}

fn assistants(laboratory: &Lens<Laboratory>) -> Vec<Node> {
    let presence = own::number(at!(laboratory => presence), at!(house_rules.presence));
    let leadership = own::number(at!(laboratory => leadership), at!(house_rules.leadership));
    let list = own::part(at!(laboratory => assistants), at!(house_rules.assistants));
    vec![
        hint(
            "A magus can lead as many assistants as Presence + Leadership, and never fewer than 1. \
            Each needs the full Gift, or an exceptional ability such as Alchemy, Herbalism or \
            Magic Sensitivity.",
        ),
        field("presence", "The magus's Presence", presence.input()),
        field("leadership", "The magus's Leadership", leadership.input()),
        each(&list, |assistant| assistant.name.or("an assistant"), assistant),
        chips(vec![add_to("Add an assistant", &list)]),
    ]
}

fn assistant(assistant: Lens<LabAssistant>, remove: Node) -> Vec<Node> {
    let is_eligible =
        inverted_tick("assistant-gifted", "Gift or exceptional ability", at!(assistant => mundane));
    vec![
        field("assistant-name", "Assistant's name", at!(assistant => name)),
        field("assistant-intelligence", "Intelligence", at!(assistant => intelligence)),
        field("assistant-magic-theory", "Magic Theory", at!(assistant => magic_theory)),
        chips(vec![is_eligible, remove]),
    ]
}
