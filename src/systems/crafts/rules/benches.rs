//! The master and his staff at separate benches.

use super::{
    Assistant, AssistantRank, Craftsman, Effort, Goods, Outcome, Rank, Shop, production::Output,
};

impl Assistant {
    /// Himself as the lead of a bench in this master's shop.
    pub(crate) fn as_craftsman(&self, master: &Craftsman) -> Craftsman {
        Craftsman {
            name: self.name.clone(),
            trade: master.trade.clone(),
            laborer: master.laborer,
            primary: master.primary,
            characteristic: self.characteristic,
            craft: self.craft,
            puissant: self.puissant,
            independent: self.independent,
            rank: if self.rank == AssistantRank::Journeyman {
                Rank::Journeyman
            } else {
                Rank::Apprentice
            },
            ..Craftsman::default()
        }
    }
}

impl Shop<'_> {
    /// What one bench makes. `lead` and `helpers` are places on the staff list; no lead is the
    /// master. Staff share the shop's improvements and troubles, but not his manual, tools or dice.
    pub(crate) fn bench(
        &self,
        lead: Option<usize>,
        helpers: &[usize],
        goods: &Goods,
    ) -> (Outcome, Output) {
        let staff = &self.workshop.staff;
        let workshop = self.workshop.staffed_by(helpers);
        let work = |craftsman: &Craftsman, goods: &Goods| {
            let shop = Shop { craftsman, workshop: &workshop, ..*self };
            let outcome = shop.make(goods);
            let output = shop.output(goods, &outcome);
            (outcome, output)
        };
        let Some(lead) = lead.map(|place| &staff[place]) else {
            return work(self.craftsman, goods);
        };
        let Effort { material, other_level, ref other_level_note, .. } = goods.effort;
        let other_level_note = other_level_note.clone();
        let effort = Effort {
            specialty: lead.specialty,
            material,
            other_level,
            other_level_note,
            ..Effort::default()
        };
        work(
            &lead.as_craftsman(self.craftsman),
            &Goods { effort, specialty_quality: None, ..goods.clone() },
        )
    }
}
