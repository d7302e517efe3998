//! The master and the staff at separate benches.

use super::{
    Assistant, AssistantRank, Craftsman, Effort, Goods, Outcome, Rank, Shop, production::Output,
};
use crate::systems::common::quality::Grade;

/// What one bench makes in a season.
pub(crate) struct BenchWork {
    /// An index into the staff; `None` is the master.
    pub lead: Option<usize>,
    pub grade: Grade,
    pub output: Output,
}

/// An item is made at one bench, so benches share an order but never an item.
pub(crate) fn seasons_for_order(benches: &[BenchWork], wanted: i32) -> Option<i32> {
    let made_in = |seasons: i32| {
        let each = |it: &BenchWork| {
            i64::from(seasons) * i64::from(it.output.items) / i64::from(it.output.seasons)
        };
        benches.iter().map(each).sum::<i64>()
    };
    let mut enough = benches.iter().filter_map(|bench| bench.output.seasons_for(wanted)).min()?;
    let mut too_few = 0;
    while enough - too_few > 1 {
        let middle = too_few + (enough - too_few) / 2;
        if made_in(middle) >= wanted.into() {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    Some(enough)
}

impl Assistant {
    /// The assistant as the lead of a bench in this master's shop.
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
    /// Every bench as the staff are seated now, the master's first.
    pub(crate) fn benches(&self, goods: &Goods) -> Vec<BenchWork> {
        let staff = &self.workshop.staff;
        let skilled = || (0..staff.len()).filter(|&index| staff[index].is_skilled());
        let lead_of = |index: usize| self.workshop.lead_of(index);
        let own_bench =
            skilled().filter(|&index| staff[index].elsewhere && lead_of(index).is_none());
        let work = |lead: Option<usize>| {
            let helps =
                |&index: &usize| staff[index].elsewhere == lead.is_some() && lead_of(index) == lead;
            self.bench_work(lead, &skilled().filter(helps).collect::<Vec<_>>(), goods)
        };
        [None].into_iter().chain(own_bench.map(Some)).map(work).collect()
    }

    pub(crate) fn bench_work(
        &self,
        lead: Option<usize>,
        helpers: &[usize],
        goods: &Goods,
    ) -> BenchWork {
        let (outcome, output) = self.bench(lead, helpers, goods);
        BenchWork { lead, grade: outcome.grade, output }
    }

    /// What one bench makes. `lead` and `helpers` are indices into the staff; no lead means the
    /// master. Staff share the shop's improvements and troubles, but not the master's manual,
    /// tools or dice.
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
        let Some(lead) = lead.map(|index| &staff[index]) else {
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
