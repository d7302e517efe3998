pub(crate) mod advice;
pub(crate) mod card;
pub(crate) mod dice;
pub(crate) mod finder;
pub(crate) mod record;
pub(crate) mod reuse;
pub(crate) mod seasons;
