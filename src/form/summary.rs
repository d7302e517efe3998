//! What is set in the fields that are out of sight: a folded group's summary, and the chips.

use super::{Field, Form, Kind, Look, Node};
use crate::{Document, explain::Warning, input::Control};

/// A field that is set, or that a warning is about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chip {
    pub text: String,
    pub name: &'static str,
    /// How many earlier fields have the same name, as happens in the rows of a list.
    pub earlier: usize,
}

pub(crate) fn of(
    nodes: &[Node],
    document: &Document,
    warnings: &[Warning],
    when_empty: &str,
) -> String {
    let mut set = Vec::new();
    let mut warned = false;
    visit(nodes, "", document, &mut |kind, _| {
        let name = match kind {
            Kind::Field(field) => {
                set.extend(describe(field, document, true));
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

/// The chips for all fields behind "Other settings", and for any other field that asks for one.
pub(crate) fn chips(form: &Form, document: &Document, warnings: &[Warning]) -> Vec<Chip> {
    let mut chips = Vec::new();
    let mut names = Vec::new();
    for panel in &form.panels {
        let rare = panel.rare.as_deref().unwrap_or_default();
        let parts = [(&*panel.above_results, false), (rare, true), (&panel.below_results, false)];
        for (nodes, is_rare) in parts {
            visit(nodes, "", document, &mut |kind, _| {
                let Kind::Field(field @ Field { name, .. }) = kind else { return };
                if !is_rare && !field.has_chip {
                    return;
                }
                let mut text = describe(field, document, false);
                if warnings.iter().any(|warning| warning.field == *name) {
                    let description = text.unwrap_or_else(|| field.label.read(document));
                    text = Some(format!("⚠ {description}"));
                }
                let earlier = || names.iter().filter(|&other| other == name).count();
                chips.extend(text.map(|text| Chip { text, name, earlier: earlier() }));
                names.push(*name);
            });
        }
    }
    chips
}

/// Gives each leaf that the document calls for, with the title of the card or group around it.
pub(crate) fn visit(
    nodes: &[Node],
    title: &'static str,
    document: &Document,
    each: &mut dyn FnMut(&Kind, &'static str),
) {
    for node in nodes {
        match &*node.0 {
            tool @ Kind::Tool(_, field) => {
                each(tool, title);
                visit(field.as_slice(), title, document, each);
            }
            Kind::Block(_, nodes) | Kind::Fold(_, nodes) => visit(nodes, title, document, each),
            Kind::Card(title, nodes) | Kind::Group(title, _, nodes) => {
                visit(nodes, title, document, each);
            }
            Kind::When(applies, nodes) if applies(document) => visit(nodes, title, document, each),
            Kind::Each(keys, row) => {
                for key in keys(document) {
                    visit(&row(key), title, document, each);
                }
            }
            Kind::EachNumber(numbers, row) => {
                for number in numbers(document) {
                    visit(&row(number), title, document, each);
                }
            }
            leaf => each(leaf, title),
        }
    }
}

/// Describes a field's value, unless that is the default. Under a title the words can be briefer.
fn describe(field: &Field, document: &Document, has_title: bool) -> Option<String> {
    let value = field.value.get(document).filter(|value| !value.is_default())?;
    let label = field.label.read(document);
    let text = value.text();
    Some(match value.control() {
        Control::Check if matches!(field.look, Look::Inverted) => format!("{label}: no"),
        Control::Check => label,
        Control::Text if has_title => text,
        Control::Text => format!("{label}: {text}"),
        Control::Select { options, .. } => {
            let &(_, option) = options.iter().find(|(key, _)| *key == text)?;
            let is_clear = has_title && label.contains(' ');
            if is_clear { option.into() } else { format!("{label}: {option}") }
        }
        Control::Number { .. } | Control::Faces => format!("{label} {}", field.shown(&text)),
    })
}
