//! Choosing goods from the catalogue.

use std::sync::Arc;

use super::{Lens, Node, tool};
use crate::{
    Document,
    input::{Input, Refusal},
    systems::crafts::rules::Goods,
};

/// Returns what to tell the player, which may be nothing.
type Take = dyn Fn(&mut Document, &Goods) -> Result<String, Refusal> + Send + Sync;

/// A search of the catalogue and of the player's own goods.
#[derive(Clone)]
pub struct Catalogue {
    pub label: &'static str,
    pub take: Arc<Take>,
}

/// Replaces a page's goods, and may return a message about what was dropped with the old ones.
type Choose = fn(&mut Document, Goods) -> Option<&'static str>;

/// Where a form keeps its goods, and the command that changes what they are.
#[derive(Clone)]
pub struct GoodsSlot {
    pub goods: Lens<Goods>,
    choose: Option<Choose>,
}

impl GoodsSlot {
    pub fn new(goods: &Lens<Goods>, choose: Choose) -> Self {
        Self { goods: goods.clone(), choose: Some(choose) }
    }

    /// A slot for goods whose kind affects nothing else in the document.
    pub fn plain(goods: &Lens<Goods>) -> Self {
        Self { goods: goods.clone(), choose: None }
    }

    pub fn change(
        &self,
        document: &mut Document,
        change: &dyn Fn(&mut Goods),
    ) -> Option<&'static str> {
        let goods = self.goods.get_mut(document)?;
        let Some(choose) = self.choose else {
            change(goods);
            return None;
        };
        let mut chosen = goods.clone();
        change(&mut chosen);
        choose(document, chosen)
    }

    /// Makes a field that describes the goods run the slot's command. `part` leads to its value.
    pub(crate) fn describes<T: Input + Clone + Default + 'static>(
        &self,
        field: Node,
        part: fn(&mut Goods) -> &mut T,
    ) -> Node {
        let slot = self.clone();
        field.runs(move |document, value: T| {
            slot.change(document, &|goods| *part(goods) = value.clone())
        })
    }

    /// Replaces these goods with `chosen`. Goods that the player defined are kept for later searches.
    pub fn replace(&self, document: &mut Document, chosen: &Goods) -> Result<String, Refusal> {
        let Some(old) = self.goods.get(document).map(|goods| goods.custom.clone()) else {
            return Ok(String::new());
        };
        let is_kept = old != chosen.custom && old.are_players_own();
        if is_kept {
            document.keep_goods(&old)?;
        }
        let news = self.change(document, &|goods| goods.become_like(chosen));
        Ok(if is_kept {
            format!("Your {} are kept, and a search finds them.", old.name.or("goods"))
        } else {
            news.unwrap_or_default().into()
        })
    }
}

pub fn choosing(slot: &GoodsSlot) -> Node {
    let slot = slot.clone();
    let take = move |document: &mut Document, chosen: &Goods| slot.replace(document, chosen);
    tool(Catalogue { label: "Or search the catalogue", take: Arc::new(take) })
}
