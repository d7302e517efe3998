//! The tools of the Covenant page.

/// Adds the saga's magi and laboratories.
pub struct Admit;

/// Begins an order for the craftsmen of the roster.
pub struct GiveOrder;

/// The trades by what they would gain, each with a button to hire one.
pub struct Hires;

/// Takes Superior Equipment and Tools to a magus's laboratory.
pub struct Outfit;

pub struct SheetExport;
