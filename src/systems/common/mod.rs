//! What several systems share from City & Guild and Covenants: quality, money and the trades.

pub mod expenses;
pub(crate) mod money;
pub mod quality;
pub mod trades;
