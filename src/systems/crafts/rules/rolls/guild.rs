//! The rolls of a guild career, from chapter three.

use super::{Throw, Trial};
use crate::{
    dice::{Check, Roll},
    explain::{div_up, words::Signed},
    input::{Int, choice, record},
    systems::{
        core::CharacteristicName::Communication,
        crafts::rules::{AssistantRank, Craftsman, Rank, Shop, Workshop, cite},
    },
};

record! {
    pub struct ApprenticePiece {
        /// Who makes the piece: 0 is the craftsman, and 1 is the first of the staff.
        pub maker: Int<0, 50>,
        /// Made to join the guild of another town.
        pub elsewhere: bool,
        pub throw: Throw,
    }
}

impl ApprenticePiece {
    /// Picks the first apprentice, unless the player has chosen a maker or begun the roll.
    pub(crate) fn give_to_an_apprentice(&mut self, craftsman: &Craftsman, workshop: &Workshop) {
        let first = workshop.staff.iter().position(|each| each.rank == AssistantRank::Apprentice);
        if *self == Self::default() && craftsman.rank != Rank::Apprentice {
            self.maker = Int::clamped(first.map_or(0, |index| index as i32 + 1));
        }
    }

    /// The maker's name, and whether the maker is past apprenticeship.
    pub(crate) fn maker_in(&self, shop: Shop) -> (String, bool) {
        match usize::try_from(self.maker.get() - 1)
            .ok()
            .filter(|&index| index < shop.workshop.staff.len())
        {
            Some(index) => (
                shop.workshop.name_of(index),
                shop.workshop.staff[index].rank != AssistantRank::Apprentice,
            ),
            None if self.throw.roller.differs_from(shop) => ("the apprentice".into(), false),
            None => (shop.craftsman.display_name().into(), shop.craftsman.rank > Rank::Apprentice),
        }
    }

    pub(super) fn trial(&self, shop: Shop) -> Trial {
        let index = usize::try_from(self.maker.get() - 1).ok();
        let assistant = index
            .and_then(|index| shop.workshop.staff.get(index))
            .map(|maker| maker.as_craftsman(shop.craftsman));
        let maker = Shop { craftsman: assistant.as_ref().unwrap_or(shop.craftsman), ..shop };
        let modifier = self.throw.modifier(|total| {
            maker.add_score_of(total, maker.craftsman.primary, cite::APPRENTICES);
            maker.add_ability(total);
            maker.add_blood_and_aura(total);
        });
        let ease_factor = if self.elsewhere { 12 } else { 9 };
        Trial::check(
            modifier,
            self.throw.stress(),
            ease_factor,
            ["Passes", "Tries again next season", "Botch"],
        )
    }
}

choice! {
    pub enum OldMaster {
        Good("good", "On good terms") => 1,
        Bad("bad", "On bad terms") => -1,
    }
    fn modifier() -> i32;
}

record! {
    pub struct Contract {
        /// Set if the employer is the master who trained the journeyman.
        pub old_master: Option<OldMaster>,
        pub fined: bool,
        pub throw: Throw,
    }
}

impl Contract {
    pub(super) fn trial(&self, shop: Shop) -> Trial {
        let craftsman = shop.craftsman;
        let modifier = self.throw.modifier(|total| {
            shop.add_score_of(total, Communication, cite::JOURNEYMEN);
            total.add(craftsman.bargain.get(), "Bargain");
            let age = craftsman.aging.age.get();
            let craft = craftsman.craft.get();
            total.add(div_up(age, 10), format_args!("Age {age}")).why("÷ 10, rounded up");
            total.add_unless_zero(
                i32::from(craft >= 6) + i32::from(craft >= 8),
                format_args!("{} {craft}", craftsman.ability()),
            );
            total.add_unless_zero(
                self.old_master.map_or(0, OldMaster::modifier),
                "Terms with the former master",
            );
            total.add_if(self.fined, -2, "Fined by the guild");
        });
        let check = Check::stress(modifier.value(), self.throw.botch_dice.get());
        let wages = (-2..=2).map(|wage| format!("Labor Points each season: {}", Signed(wage)));
        // The table starts at 3; anything lower gets its worst row too.
        let roll = Roll::new(
            ["Botch: no contract".into()].into_iter().chain(wages).collect(),
            move |dice| {
                let rolled = check.total(dice, "Bargaining", 15)?;
                Ok(if rolled.botches > 0 { 0 } else { (rolled.value / 3).clamp(1, 5) as usize })
            },
        );
        Trial {
            modifier,
            roll,
            success: 3..6,
            against: "Stress die: 9 for a fair wage, 15 for the best".into(),
        }
    }
}
