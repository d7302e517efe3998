pub(crate) mod klaus;
pub(crate) mod trades;
pub(crate) mod wondrous_items;
