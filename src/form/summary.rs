//! What a folded group says about its contents.

use super::{Field, Kind, Look, Node};
use crate::{Document, explain::Warning, input::Control};

pub(crate) fn of(
    nodes: &[Node],
    document: &Document,
    warnings: &[Warning],
    when_empty: &str,
) -> String {
    let (mut set, mut warned) = (Vec::new(), false);
    visit(nodes, document, &mut |kind| {
        let name = match kind {
            Kind::Field(field) => {
                set.extend(describe(field, document));
                field.name
            }
            Kind::Warnings(name) => name,
            _ => return,
        };
        warned |= warnings.iter().any(|warning| warning.field == name);
    });
    let summary = if set.is_empty() { when_empty.into() } else { set.join(", ") };
    if warned { format!("⚠ {summary}") } else { summary }
}

fn visit(nodes: &[Node], document: &Document, each: &mut dyn FnMut(&Kind)) {
    for node in nodes {
        match &*node.0 {
            Kind::Tool(_, field) => visit(field.as_slice(), document, each),
            Kind::Block(_, nodes)
            | Kind::Card(_, nodes)
            | Kind::Group(_, _, nodes)
            | Kind::Fold(_, nodes) => visit(nodes, document, each),
            Kind::When(applies, nodes) if applies(document) => visit(nodes, document, each),
            Kind::Each(keys, describe) => {
                keys(document).into_iter().for_each(|key| visit(&describe(key), document, each));
            }
            Kind::EachNumber(numbers, describe) => {
                numbers(document).into_iter().for_each(|it| visit(&describe(it), document, each));
            }
            leaf => each(leaf),
        }
    }
}

/// Nothing for a field that is as a blank document has it.
fn describe(field: &Field, document: &Document) -> Option<String> {
    let value = field.value.get(document).filter(|value| !value.is_default())?;
    let text = value.text();
    let label = field.label.read(document);
    Some(match value.control() {
        Control::Check if matches!(field.look, Look::Inverted) => format!("{label}: no"),
        Control::Check => label,
        Control::Text => text,
        Control::Select { options, .. } => {
            let option = options.iter().find(|option| option.0 == text)?.1;
            if label.contains(' ') { option.into() } else { format!("{label}: {option}") }
        }
        Control::Number { .. } | Control::Faces => format!("{label} {text}"),
    })
}
