//! What is kept of goods and of their maker when they go elsewhere.

use crate::{
    Document,
    input::{Int, Pence, Refusal},
    systems::crafts::rules::{CustomGoods, Goods, Maker, Material},
};

impl Document {
    /// Among her own goods. Returns whether they were not kept already, here or in the catalogue.
    pub(crate) fn keep_goods(&mut self, goods: &CustomGoods) -> Result<bool, Refusal> {
        let is_new = goods.are_her_own() && !self.own_goods.contains(goods);
        if is_new {
            let full = "The limit is 200 goods of your own. Remove some under “Anything else…”.";
            self.own_goods.push(goods.clone()).map_err(|_| Refusal(full.into()))?;
        }
        Ok(is_new)
    }

    /// A price and a penalty belong to the goods that they were set for.
    pub(super) fn follow_goods(&mut self, before: &Self) -> Option<&'static str> {
        let (goods, was) = (&mut self.goods, &before.goods);
        let price =
            (goods.product != was.product && goods.pence == was.pence && was.pence.farthings() > 0)
                .then(|| {
                    goods.pence = Pence::default();
                    "These goods have their own price, so the one that you entered is dropped."
                });
        self.follow_penalty(was).or(price)
    }

    fn follow_penalty(&mut self, was: &Goods) -> Option<&'static str> {
        let goods = &mut self.goods;
        let material = Some(goods.effort.material)
            .filter(|&it| it != Material::Usual && it == was.effort.material)?;
        let owed = self.craftsman.penalty_on(goods).filter(|_| !goods.trades().is_empty())?;
        let owed_before = self.craftsman.penalty_on(was)?;
        (material == owed_before && owed < material).then(|| {
            goods.effort.material = Material::Usual;
            "These goods are nearer his trade, so the penalty for the others is dropped."
        })
    }

    pub(crate) fn has_maker(&self) -> bool {
        self.craftsman.craft.get() > 0 && !self.craftsman.laborer
    }

    /// Its craftsman in an ordinary season.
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
        }
    }
}
