//! The tools of the Enchantment page.

/// Finds a guideline for the shown effect from everyday words, and shows the one that was chosen.
pub struct EffectFinder;

/// The item's seasons, each with a box that records it or takes it back.
pub struct Checklist;

pub struct Advice;

/// The shapes and materials that suit the shown effect.
pub struct SuitedShapes;
