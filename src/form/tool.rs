//! Parts of a form that are more than fields and buttons. Here each is only a value that names it.

use std::{any::Any, sync::Arc};

use super::{Kind, Node, Reading, boxed};
use crate::{Document, Page, input::Refusal, report::Block, systems::core::Work};

/// On the page only the tools that `ui/tools` lists implement this trait, so a tool without a view
/// does not compile.
pub trait Tool: Any + Send + Sync {}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
impl<T: Send + Sync + 'static> Tool for T {}

pub fn tool(tool: impl Tool) -> Node {
    Kind::Tool(Arc::new(tool), None).into()
}

/// A tool that shows this field, or these warnings, in its own way.
pub fn tool_with(tool: impl Tool, shown: Node) -> Node {
    Kind::Tool(Arc::new(tool), Some(shown)).into()
}

/// Puts a tool on paper too, where the rest of the form is left out.
pub fn printed(tool: Node) -> Node {
    boxed("printed", vec![tool])
}

/// Results that belong beside their fields.
pub struct Results(pub Reading<Vec<Block>>);

/// The card of the item that a page makes.
pub struct ItemCard(pub Page);

/// Opens a preset: the words before the offer, its label, and its slug.
pub struct Example(pub &'static str, pub &'static str, pub &'static str);

/// A link to another page, with its label.
pub struct SeeAlso(pub &'static str, pub Page);

/// A button that makes an edit, says what it did, and leads to the page that shows it.
#[derive(Clone, Copy)]
pub struct Onward {
    pub label: &'static str,
    pub edit: fn(&mut Document) -> Result<String, Refusal>,
    pub page: Page,
}

/// Records the magus's next season as spent on the page's work.
pub struct RecordWork(pub Work);

/// Chooses which of the items a page shows, and begins another.
pub struct ItemChoice;

/// A magus's items, each leading to its page.
pub struct ItemsOfMagus;

/// Chooses which of the saga's laboratories a magus works in.
pub struct LaboratoryChoice;
