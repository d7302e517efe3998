pub(crate) mod advice;
pub(crate) mod card;
pub(crate) mod exertion;
pub(crate) mod ledger;
pub(crate) mod rolls;
pub(crate) mod season;
pub(crate) mod wondrous;
pub(crate) mod workshop;
