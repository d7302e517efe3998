//! What is set in the fields that are out of sight: a folded group's summary, and the chips.

use super::{Field, Form, Kind, Look, Node};
use crate::{Document, explain::Warning, input::Control};

/// A field that is set, or that a warning is about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chip {
    pub text: String,
    pub name: &'static str,
    /// The fields of that name before it, as the rows of a list have.
    pub earlier: usize,
}

pub(crate) fn of(
    nodes: &[Node],
    document: &Document,
    warnings: &[Warning],
    when_empty: &str,
) -> String {
    let (mut set, mut warned) = (Vec::new(), false);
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

/// For all that is behind "Other settings", and for the fields of other views that ask for one.
pub(crate) fn chips(form: &Form, document: &Document, warnings: &[Warning]) -> Vec<Chip> {
    let (mut chips, mut names) = (Vec::new(), Vec::new());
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
                keys(document).into_iter().for_each(|key| visit(&row(key), title, document, each));
            }
            Kind::EachNumber(all, row) => {
                all(document).into_iter().for_each(|it| visit(&row(it), title, document, each));
            }
            leaf => each(leaf, title),
        }
    }
}

/// Nothing for a field that is as a blank document has it. Under a title it can be briefer.
fn describe(field: &Field, document: &Document, has_title: bool) -> Option<String> {
    let value = field.value.get(document).filter(|value| !value.is_default())?;
    let (label, text) = (field.label.read(document), value.text());
    Some(match value.control() {
        Control::Check if matches!(field.look, Look::Inverted) => format!("{label}: no"),
        Control::Check => label,
        Control::Text if has_title => text,
        Control::Text => format!("{label}: {text}"),
        Control::Select { options, .. } => {
            let option = options.iter().find(|option| option.0 == text)?.1;
            let is_clear = has_title && label.contains(' ');
            if is_clear { option.into() } else { format!("{label}: {option}") }
        }
        Control::Number { .. } | Control::Faces => format!("{label} {}", field.shown(&text)),
    })
}
