//! The tools of the Covenant page.

/// Adds the saga's magi and laboratories.
pub struct Admit;

/// Begins an order for the craftsmen of the roster.
pub struct GiveOrder;

/// Ranks the trades by what the covenant would gain, each with a button to hire a craftsman.
pub struct Hires;

/// Takes Superior Equipment and Tools to a magus's laboratory.
pub struct Outfit;

pub struct SheetExport;
