//! The tools of the Enchantment page.

/// From everyday words to the effect in hand, and the guideline that was chosen.
pub struct EffectFinder;

/// The item's seasons, each with a box that records it or takes it back.
pub struct Checklist;

pub struct Advice;

/// The shapes and materials that suit the effect in hand.
pub struct SuitedShapes;
