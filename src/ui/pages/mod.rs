pub(super) mod about;
pub(super) mod library;
pub(super) mod seasons;
