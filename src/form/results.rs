//! The results that a form shows among its fields, for exports and paper, which have no form.

use std::any::Any;

use super::{DiceField, Form, Node, summary, tool::Results};
use crate::{
    Document,
    dice::Reading,
    explain::words::joined,
    input::Input,
    report::{Block, Role, Section},
};

pub(crate) fn sections(form: &Form, document: &Document) -> Vec<Section> {
    let mut rolls = Vec::new();
    let mut sections = Vec::new();
    let mut collect = |tool: &dyn Any, title: &'static str| {
        if let Some(dice) = tool.downcast_ref::<DiceField>() {
            rolls.extend(roll(dice, document));
        } else if let Some(Results(blocks)) = tool.downcast_ref() {
            let blocks: Vec<Block> = blocks(document);
            if !blocks.is_empty() {
                sections.push(Section { blocks, ..Section::new(title) });
            }
        }
    };
    for panel in &form.panels {
        let rare: &[Node] = panel.rare.as_deref().unwrap_or_default();
        for nodes in [&panel.above_results, rare, &panel.below_results] {
            summary::visit(nodes, "More results", document, &mut |kind, title| {
                if let super::Kind::Tool(tool, _) = kind {
                    collect(&**tool, title);
                }
            });
        }
    }
    if !rolls.is_empty() {
        let mut section = Section::new("Dice rolled").with_role(Role::Caveat);
        section.table(&["Roll", "Dice", "Result"], rolls);
        sections.push(section);
    }
    sections
}

/// A row of the table, if the roll is finished.
fn roll(dice: &DiceField, document: &Document) -> Option<Vec<String>> {
    let Reading::Outcome { name, story, .. } = dice.read(document)? else { return None };
    let heading = joined(&[&dice.display_name.read(document), &story], "\n");
    Some(vec![heading, dice.faces.get(document)?.text(), name])
}
