//! Choosing goods from the catalogue.

use std::sync::Arc;

use super::{Lens, Node, tool};
use crate::{Document, input::Refusal, systems::crafts::rules::Goods};

/// Returns what to tell the player, which may be nothing.
type Take = dyn Fn(&mut Document, &Goods) -> Result<String, Refusal> + Send + Sync;

/// A search of the catalogue and of the player's own goods.
#[derive(Clone)]
pub struct Catalogue {
    pub label: &'static str,
    pub take: Arc<Take>,
}

pub fn choosing(goods: &Lens<Goods>) -> Node {
    let goods = goods.clone();
    let take = move |document: &mut Document, chosen: &Goods| replace(&goods, document, chosen);
    tool(Catalogue { label: "Or search the catalogue", take: Arc::new(take) })
}

/// What is chosen takes the place of these goods. Any of her own that were there are kept.
pub fn replace(
    goods: &Lens<Goods>,
    document: &mut Document,
    chosen: &Goods,
) -> Result<String, Refusal> {
    let Some(old) = goods.get(document).map(|goods| goods.custom.clone()) else {
        return Ok(String::new());
    };
    let is_kept = old != chosen.custom && document.keep_goods(&old)?;
    goods.get_mut(document).into_iter().for_each(|goods| goods.become_like(chosen));
    let name = old.name.or("goods");
    Ok(if is_kept {
        format!("Your {name} are kept, and a search finds them.")
    } else {
        String::new()
    })
}
