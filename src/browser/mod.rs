//! The browser's services, each behind a few plain functions.

pub mod address;
pub mod api;
pub mod clipboard;
pub mod clock;
pub mod entropy;
pub mod files;
pub mod network;
pub mod page;
pub mod share_sheet;
pub mod storage;
