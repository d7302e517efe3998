pub(crate) mod bookkeeping;
pub(crate) mod following;
pub(crate) mod identity;
pub(crate) mod items;
pub(crate) mod recording;
#[cfg(test)]
mod tests;
pub(crate) mod trial;
pub(crate) mod under_way;
