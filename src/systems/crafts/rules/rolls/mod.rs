//! The rolls of the chapter, other than exertion.

mod guild;
mod items;
mod knacks;
mod locks;
mod roller;
mod selling;
mod tracking;

use std::ops::Range;

pub use guild::{ApprenticePiece, Contract, OldMaster};
pub use items::{StressCheck, Weather};
pub use knacks::{Eye, Healing, Wound};
pub use locks::LockAttack;
pub use roller::Roller;
pub use selling::Sale;
pub(crate) use tracking::Tracked;

use super::{Effort, Item, Shop, damage::Repair};
use crate::{
    dice::{Check, Faces, Roll},
    explain::{Step, Total},
    input::{Int, List, Modifier, Note, choice, record},
    systems::core::CharacteristicName,
};

choice! {
    pub enum RollKind {
        StressCheck("stress-check", "Does it break?"),
        Repair("repair", "Repair an item"),
        SimpleSale("sale", "Sell without haggling"),
        OpposedSale("opposed-sale", "Haggle with a buyer"),
        PickLock("pick-lock", "Pick a lock"),
        StrikeLock("strike-lock", "Smash a lock"),
        PullLock("pull-lock", "Wrench a lock apart"),
        SpotShoddy("spot-shoddy", "Spot shoddy goods"),
        Eye("eye-of-hephaestus", "Eye of Hephaestus"),
        Healing("crafters-healing", "Crafter's Healing"),
        ArcaneConnection("arcane-connection", "Arcane Connection years"),
        ApprenticePiece("apprentice-piece", "Apprentice piece"),
        Contract("contract", "Journeyman's contract"),
        Free("free", "Any other roll"),
    }
}

record! {
    /// The inputs that every kind of roll has.
    pub struct Throw {
        pub faces: Faces,
        pub botch_dice: Int<0, 50, 1>,
        pub other: Modifier,
        pub other_note: Note,
        pub roller: Roller,
        /// The modifier when the dice were thrown, kept if the craftsman has changed since.
        pub thrown_with: Option<Int<-9999, 9999>>,
    }
}

record! {
    pub struct FreeRoll {
        pub simple: bool,
        pub ease_factor: Int<-999, 999, 6>,
        pub throw: Throw,
    }
}

record! {
    pub struct Rolls {
        pub kind: RollKind,
        /// The item that is checked or repaired.
        pub item: Item,
        /// The other tracked items of a version 2 document. In a saga each is an entry.
        pub kept: List<Item, 50>,
        pub stress_check: StressCheck,
        pub sale: Sale,
        pub lock: LockAttack,
        pub spot_shoddy: Throw,
        pub eye: Eye,
        pub healing: Healing,
        pub arcane_connection: Throw,
        pub apprentice_piece: ApprenticePiece,
        pub contract: Contract,
        pub free: FreeRoll,
    }
}

/// A roll that is ready to be made.
pub(crate) struct Trial {
    pub modifier: Total,
    pub roll: Roll,
    /// The outcomes that count as success.
    pub success: Range<usize>,
    /// "against Ease Factor 9"
    pub against: String,
}

impl Trial {
    fn check(
        modifier: Total,
        botch_dice: Option<i32>,
        ease_factor: i32,
        outcomes: [&str; 3],
    ) -> Self {
        let die = if botch_dice.is_some() { "Stress" } else { "Simple" };
        Self {
            roll: Check { botch_dice, ..Check::simple(modifier.value()) }
                .against(ease_factor, outcomes),
            modifier,
            success: 0..1,
            against: format!("{die} die against Ease Factor {ease_factor}"),
        }
    }
}

impl Throw {
    /// The named parts, and then the user's own modifier.
    fn modifier(&self, add_parts: impl FnOnce(&mut Total)) -> Total {
        let mut total = Total::written("Modifier");
        add_parts(&mut total);
        total.other(self.other, &self.other_note);
        if let Some(then) = self.thrown_with.filter(|then| then.get() != total.value()) {
            total.apply(Step::Becomes(then.get()), &"The modifier when the dice were rolled");
        }
        total
    }

    fn stress(&self) -> Option<i32> {
        Some(self.botch_dice.get())
    }
}

impl Shop<'_> {
    fn add_score_of(&self, total: &mut Total, name: CharacteristicName, source: &'static str) {
        total.add(self.craftsman.score_of(name).get(), name).cite(source);
    }
}

impl Rolls {
    /// Returns `None` for a repair, which needs no die.
    pub(crate) fn trial(&self, shop: Shop) -> Option<Trial> {
        self.trial_of(self.kind, shop)
    }

    pub(crate) fn trial_of(&self, kind: RollKind, shop: Shop) -> Option<Trial> {
        let (craftsman, workshop) = &self.roller_of(kind).applied_to(shop);
        let shop = Shop { craftsman, workshop, ..shop };
        Some(match kind {
            RollKind::Repair => return None,
            RollKind::StressCheck => self.stress_check.trial(&self.item, shop.rulings),
            RollKind::SimpleSale => self.sale.simple(shop),
            RollKind::OpposedSale => self.sale.opposed(shop),
            RollKind::PickLock => self.lock.pick(),
            RollKind::StrikeLock => self.lock.strike(shop.rulings),
            RollKind::PullLock => self.lock.pull(shop.rulings),
            RollKind::SpotShoddy => knacks::spot_shoddy(shop, &self.spot_shoddy),
            RollKind::Eye => self.eye.trial(shop),
            RollKind::Healing => self.healing.trial(shop),
            RollKind::ArcaneConnection => items::arcane_connection(),
            RollKind::ApprenticePiece => self.apprentice_piece.trial(shop),
            RollKind::Contract => self.contract.trial(shop),
            RollKind::Free => {
                let FreeRoll { simple, ease_factor, throw } = &self.free;
                let botch_dice = throw.stress().filter(|_| !simple);
                Trial::check(
                    throw.modifier(|_| {}),
                    botch_dice,
                    ease_factor.get(),
                    ["Success", "Failure", "Botch"],
                )
            }
        })
    }

    pub(crate) fn repair(&self, shop: Shop, effort: &Effort) -> Repair {
        let (craftsman, workshop) = &self.roller_of(RollKind::Repair).applied_to(shop);
        Shop { craftsman, workshop, ..shop }.repair(&self.item, effort)
    }
}

macro_rules! throw_of {
    ($name:ident $(, $mut:tt)?) => {
        pub(crate) fn $name(&$($mut)? self, kind: RollKind) -> &$($mut)? Throw {
            match kind {
                RollKind::StressCheck | RollKind::Repair => &$($mut)? self.stress_check.throw,
                RollKind::SimpleSale => &$($mut)? self.sale.simple,
                RollKind::OpposedSale => &$($mut)? self.sale.opposed,
                RollKind::PickLock => &$($mut)? self.lock.pick,
                RollKind::StrikeLock => &$($mut)? self.lock.strike,
                RollKind::PullLock => &$($mut)? self.lock.pull,
                RollKind::SpotShoddy => &$($mut)? self.spot_shoddy,
                RollKind::Eye => &$($mut)? self.eye.throw,
                RollKind::Healing => &$($mut)? self.healing.throw,
                RollKind::ArcaneConnection => &$($mut)? self.arcane_connection,
                RollKind::ApprenticePiece => &$($mut)? self.apprentice_piece.throw,
                RollKind::Contract => &$($mut)? self.contract.throw,
                RollKind::Free => &$($mut)? self.free.throw,
            }
        }
    };
}

/// Each kind of roll keeps its own dice.
impl Rolls {
    throw_of!(throw_of);
    throw_of!(throw_of_mut, mut);

    pub(crate) fn throw(&self) -> &Throw {
        self.throw_of(self.kind)
    }

    pub(crate) fn throw_mut(&mut self) -> &mut Throw {
        self.throw_of_mut(self.kind)
    }

    pub(crate) fn roller_of(&self, kind: RollKind) -> &Roller {
        &self.throw_of(kind.shares_roller_with()).roller
    }

    pub(crate) fn roller_mut(&mut self) -> &mut Roller {
        &mut self.throw_of_mut(self.kind.shares_roller_with()).roller
    }
}

impl RollKind {
    pub(crate) fn reads_craftsman(self) -> bool {
        use RollKind::*;
        matches!(
            self,
            SimpleSale | OpposedSale | SpotShoddy | Eye | Healing | ApprenticePiece | Contract
        )
    }

    /// Both ways of selling have one seller.
    fn shares_roller_with(self) -> Self {
        if self == Self::OpposedSale { Self::SimpleSale } else { self }
    }
}
