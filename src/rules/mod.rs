//! The games' rules as pure functions: a folder for each system, a file for each subject.

pub mod core;
pub mod crafts;
#[cfg(test)]
mod tests;
