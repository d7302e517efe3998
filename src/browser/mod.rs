//! The browser's services, each behind a few plain functions.

pub mod address;
pub mod clipboard;
pub mod entropy;
pub mod files;
pub mod page;
pub mod storage;
