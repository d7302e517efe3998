//! How much a laboratory is used, which its own fields and a covenant's both ask.

use super::Options;

/// In rising order, which the stored choice is not, because its default must come first.
pub const USES: Options = &[("light", "Light"), ("typical", "Typical"), ("heavy", "Heavy")];
pub const USES_EXPLAINED: &str = "Light use is up to one season a year, and heavy three or more.";
