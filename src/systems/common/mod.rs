//! What several systems share from City & Guild and Covenants: quality, money, the trades and books.

pub mod books;
pub mod expenses;
pub(crate) mod money;
pub mod quality;
pub mod trades;
