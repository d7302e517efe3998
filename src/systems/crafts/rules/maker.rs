//! A craftsman as stored in an order or a covenant's roster.

use super::{
    Craftsman, Effort, Goods, Material, Outcome, Product, Shop, Situation, Workshop,
    production::Output,
};
use crate::{
    explain::{Wording, words::joined},
    input::{Int, Name, Text, record},
    systems::{
        Rulings,
        common::quality::{Grade, Quality},
        core::SavedDate,
    },
};

record! {
    /// A saga stores only `document` and `number`, and fills in the rest from the craftsman.
    pub struct Maker {
        /// The id of the craftsman's entry. Before version 3 it named the document that was copied.
        pub document: Name,
        /// Identifies the maker in an order; 0 until a season of the order is recorded.
        pub number: Int<0, 999_999>,
        pub craftsman: Craftsman,
        pub workshop: Workshop,
        pub situation: Situation,
        /// The maker's usual work, to which the specialty and manual apply.
        pub goods: Goods,
        /// The first season after the end of the maker's ledger.
        pub free_from: SavedDate,
    }
}

impl Maker {
    pub(crate) fn of_trade(trade: &str, craft: i32) -> Self {
        let mut maker = Self::default();
        maker.craftsman.trade = Text::clipped(trade);
        maker.craftsman.craft = Int::clamped(craft);
        maker
    }

    pub(crate) fn display_name(&self) -> &str {
        self.craftsman.name.or(self.craftsman.trade.or("A craftsman"))
    }

    /// "Klaus, Swordsmith 6"
    pub(crate) fn description(&self) -> String {
        let Craftsman { name, craft, puissant, .. } = &self.craftsman;
        let puissant = if *puissant { "+2" } else { "" };
        joined(
            &[name.get(), &format!("{} {}{puissant}", self.craftsman.ability(), craft.get())],
            ", ",
        )
    }

    pub(crate) fn shop<'a>(&'a self, rulings: &'a Rulings) -> Shop<'a> {
        let Self { craftsman, workshop, situation, .. } = self;
        Shop { craftsman, workshop, situation, rulings, wording: Wording::Skipped }
    }

    pub(crate) fn usually_makes(&self, goods: &Goods) -> bool {
        let is_charted = goods.product != Product::Custom;
        self.goods.product == goods.product
            && (is_charted || self.goods.custom.name == goods.custom.name)
    }

    /// These goods as this maker would work on them, with at least this penalty.
    pub(crate) fn job(&self, goods: &Goods, penalty: Material) -> Goods {
        let usual = &self.goods;
        let mut job = goods.kind();
        job.effort = Effort { exertion: Default::default(), ..usual.effort.clone() };
        job.specialty_quality = usual.specialty_quality;
        if !self.usually_makes(goods) {
            job.effort.specialty = false;
            job.effort.manual = Int::default();
            job.effort.material = Material::default();
        }
        job.effort.material = job.effort.material.max(penalty);
        job
    }

    /// The maker's best work on a job, held to superior if excellent is slower and not `wanted`.
    pub(crate) fn work(
        &self,
        job: &mut Goods,
        wanted: Grade,
        rulings: &Rulings,
    ) -> (Outcome, Output) {
        if rulings.one_excellent_item && wanted <= Grade::Superior {
            job.at_most = Some(Quality::Superior);
        }
        let shop = self.shop(rulings);
        let outcome = shop.make(job);
        let output = shop.output(job, &outcome);
        (outcome, output)
    }
}
