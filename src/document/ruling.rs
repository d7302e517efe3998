//! A troupe ruling as the pages and the manual list it.

use crate::{
    Document, Page,
    input::{Control, Input},
};

pub(crate) struct Ruling {
    /// The name of its form control.
    pub name: &'static str,
    pub label: &'static str,
    /// What holds by default, and why.
    pub why: &'static str,
    pub pages: &'static [Page],
    pub get: fn(&Document) -> &(dyn Input + 'static),
    pub get_mut: fn(&mut Document) -> &mut (dyn Input + 'static),
}

impl Ruling {
    /// As the troupe has it; `None` while it is at its default.
    pub fn told(&self, document: &Document) -> Option<String> {
        let value = Some((self.get)(document)).filter(|value| !value.is_default())?;
        let Control::Select { options, .. } = value.control() else {
            return Some(self.label.into());
        };
        let (_, option) = options.iter().find(|(key, _)| *key == value.text())?;
        Some(format!("{}: {option}", self.label))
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
