//! A troupe ruling as the pages and the manual list it.

use crate::{
    Document, Page,
    input::{Control, Input},
};

pub(crate) struct Ruling {
    /// The name of the ruling's form control.
    pub name: &'static str,
    pub label: &'static str,
    /// What holds by default, and why.
    pub why: &'static str,
    pub pages: &'static [Page],
    pub get: fn(&Document) -> &(dyn Input + 'static),
    pub get_mut: fn(&mut Document) -> &mut (dyn Input + 'static),
}

impl Ruling {
    pub fn setting(&self, document: &Document) -> &'static str {
        let value = (self.get)(document);
        match value.control() {
            Control::Select { options, .. } => {
                options.iter().find(|(key, _)| *key == value.text()).map_or("", |(_, label)| label)
            }
            _ if value.is_default() => "no",
            _ => "yes",
        }
    }

    /// The ruling as the troupe has set it. `None` while it is at its default.
    pub fn description(&self, document: &Document) -> Option<String> {
        let value = Some((self.get)(document)).filter(|value| !value.is_default())?;
        Some(match value.control() {
            Control::Select { .. } => format!("{}: {}", self.label, self.setting(document)),
            _ => self.label.into(),
        })
    }
}

macro_rules! ruling {
    ($name:literal, $($field:ident).+, [$($page:ident),+], $label:literal, $why:literal) => {
        $crate::document::ruling::Ruling {
            name: $name,
            label: $label,
            why: $why,
            pages: &[$($crate::Page::$page),+],
            get: |document| &document.$($field).+,
            get_mut: |document| &mut document.$($field).+,
        }
    };
}

pub(crate) use ruling;
