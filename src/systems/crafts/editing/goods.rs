//! What is kept of goods and of their maker when they go elsewhere.

use std::mem;

use crate::{
    Document,
    input::{Int, Pence, Refusal},
    systems::crafts::rules::{CustomGoods, Goods, Maker, Material},
};

impl Document {
    /// Adds goods to the player's own unless they have an entry. A recorded season's may have none.
    pub(crate) fn keep_goods(&mut self, goods: &CustomGoods) -> Result<(), Refusal> {
        if goods.entry.get().is_empty() && !self.own_goods.contains(goods) {
            self.own_goods.push(goods.clone())?;
        }
        Ok(())
    }

    /// Changes what the Workshop makes. A price and a penalty belong to the goods that they were
    /// set for, so it may return a message that one was dropped.
    pub(crate) fn choose_goods(&mut self, goods: Goods) -> Option<&'static str> {
        let old = mem::replace(&mut self.goods, goods);
        let price = self.drop_price_of(&old);
        self.drop_penalty_of(&old).or(price)
    }

    fn drop_price_of(&mut self, old: &Goods) -> Option<&'static str> {
        if self.goods.product == old.product || self.goods.pence.farthings() == 0 {
            return None;
        }
        self.goods.pence = Pence::default();
        Some("The price that you entered was for the previous goods, so it has been cleared.")
    }

    fn drop_penalty_of(&mut self, old: &Goods) -> Option<&'static str> {
        let taken = self.goods.effort.material;
        let owed = self.craftsman.penalty_on(&self.goods)?;
        let was_owed = self.craftsman.penalty_on(old) == Some(taken);
        // Goods that name no trade cannot be compared with the craftsman's trade.
        if !was_owed || owed >= taken || self.goods.trades().is_empty() {
            return None;
        }
        self.goods.effort.material = Material::Usual;
        Some(
            "These goods are closer to the craftsman's trade, so the penalty for the previous goods has been removed.",
        )
    }

    pub(crate) fn has_maker(&self) -> bool {
        self.craftsman.craft.get() > 0 && !self.craftsman.laborer
    }

    /// The document's craftsman in an ordinary season.
    pub(crate) fn maker(&self) -> Maker {
        let Goods { specialty_quality, effort, .. } = self.goods.clone();
        let mut goods = Goods { specialty_quality, effort, ..self.goods.kind() };
        goods.effort.exertion = Default::default();
        Maker {
            document: self.id.clone(),
            number: Int::default(),
            craftsman: self.craftsman.clone(),
            workshop: self.workshop.clone(),
            situation: self.situation.continued(),
            goods,
            free_from: Default::default(),
        }
    }
}
