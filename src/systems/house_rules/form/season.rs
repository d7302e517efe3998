//! The fields for what a season's activity earns.

use super::own;
use crate::{form::*, input::Score, systems::house_rules::rules::LabActivity};

pub(super) fn fields() -> Vec<Node> {
    let mut fields = vec![field("activity", "Activity", at!(house_rules.season.activity))];
    fields.extend(by_choice(|document| document.house_rules.season.activity, activity));
    fields
}

fn activity(activity: LabActivity) -> Vec<Node> {
    let season = at!(house_rules.season);
    match activity {
        LabActivity::Invent => vec![hinted(
            "inventions",
            "Inventions finished",
            "New spells, enchantments or anything else new.",
            at!(season => inventions),
        )],
        LabActivity::Assist => vec![practice_roll(at!(season => practice.assisting))],
        LabActivity::Book => vec![practice_roll(at!(season => practice.studying))],
        LabActivity::Write => vec![practice_roll(at!(season => practice.writing))],
        LabActivity::Teach => vec![
            hinted(
                "teaching-skill",
                "Disputatio or Lectio",
                "The 4th edition's two teaching Abilities. Enter the teacher's score in the one used.",
                at!(season => teaching_skill),
            ),
            when_at(
                &season,
                |season| season.practice_roll().is_some(),
                vec![practice_roll(at!(season => practice.teaching))],
            ),
        ],
        LabActivity::Grimoire | LabActivity::LabText | LabActivity::Vis => Vec::new(),
    }
}

fn practice_roll(experience: Lens<Option<Score>>) -> Node {
    hinted(
        "practice-experience",
        "Experience from the practice roll",
        "Roll for practice by the 4th edition's rules, and enter the experience gained.",
        own::optional(experience, at!(house_rules.season.practice_experience)),
    )
}
