use super::{Throw, Trial};
use crate::{
    dice::{Chance, Check, OPEN_ENDED, Odds, Roll},
    explain::{Total, words::Signed},
    input::{Characteristic, Int, Pence, Score, record},
    systems::{
        common::{money::Money, quality::Quality},
        core::CharacteristicName::Presence,
        crafts::rules::{Shop, cite},
    },
};

/// Prices move in steps of 10%, at most this many either way.
const MOST_STEPS: i32 = 5;
/// A sale's outcomes are a botch, and then each step from −50% to +50%.
const LIST_PRICE: usize = 1 + MOST_STEPS as usize;

record! {
    pub struct Sale {
        /// The price of a standard item.
        pub pence: Pence<999_999, 120>,
        pub quality: Quality,
        pub buyer_communication: Characteristic,
        pub buyer_bargain: Score,
        pub buyer_botch_dice: Int<0, 50, 1>,
        pub simple: Throw,
        pub opposed: Throw,
    }
}

fn outcome(steps: i32) -> usize {
    (LIST_PRICE as i32 + steps.clamp(-MOST_STEPS, MOST_STEPS)) as usize
}

fn percent_change(outcome: usize) -> i32 {
    10 * (outcome as i32 - LIST_PRICE as i32)
}

impl Sale {
    pub(crate) fn list_price(&self) -> Money {
        Money::from(self.pence).percent(self.quality.price_percent())
    }

    /// A botch fetches next to nothing, and counts as nothing.
    pub(crate) fn expected_price(&self, odds: &Odds) -> Money {
        let sales = odds.possible().filter(|&(outcome, _)| outcome > 0);
        let percent: f64 =
            sales.map(|(outcome, chance)| f64::from(100 + percent_change(outcome)) * chance).sum();
        Money((self.list_price().0 as f64 * percent / 100.0 + 0.5) as i64)
    }

    /// The chances of selling above, at and below the list price, short of a botch.
    pub(crate) fn spread(odds: &Odds) -> [Chance; 3] {
        [LIST_PRICE + 1..usize::MAX, LIST_PRICE..LIST_PRICE + 1, 1..LIST_PRICE]
            .map(|range| odds.of(&|outcome| range.contains(&outcome)))
    }

    fn prices(&self) -> Vec<String> {
        let price = |outcome| match percent_change(outcome) {
            _ if outcome == 0 => "Botch: next to nothing".into(),
            0 => format!("{} (list price)", self.list_price()),
            change => format!("{} ({}%)", self.list_price().percent(100 + change), Signed(change)),
        };
        (0..=outcome(MOST_STEPS)).map(price).collect()
    }

    fn modifier(shop: Shop, throw: &Throw) -> Total {
        throw.modifier(|total| {
            shop.add_score_of(total, Presence, cite::SELLING);
            total.add(shop.craftsman.bargain.get(), "Bargain");
        })
    }

    pub(super) fn simple(&self, shop: Shop) -> Trial {
        let modifier = Self::modifier(shop, &self.simple);
        let seller = Check::simple(modifier.value());
        let roll = Roll::new(self.prices(), move |dice| {
            Ok(outcome((seller.total(dice, "Seller", 13)?.value - 8).max(0)))
        });
        Trial {
            modifier,
            roll,
            success: LIST_PRICE + 1..usize::MAX,
            against: "Simple die against Ease Factor 9".into(),
        }
    }

    pub(super) fn opposed(&self, shop: Shop) -> Trial {
        let modifier = Self::modifier(shop, &self.opposed);
        let seller = Check::stress(modifier.value(), self.opposed.botch_dice.get());
        let buyer = Check::stress(
            self.buyer_communication.get() + self.buyer_bargain.get(),
            self.buyer_botch_dice.get(),
        );
        let roll = Roll::new(self.prices(), move |dice| {
            let asked = seller.total(dice, "Seller", OPEN_ENDED)?;
            if asked.botches > 0 {
                dice.ignore_rest("The buyer's");
                return Ok(0);
            }
            Ok(outcome(asked.value - buyer.total(dice, "Buyer", asked.value + MOST_STEPS)?.value))
        });
        let against =
            format!("The seller's stress die, then the buyer's at {}", Signed(buyer.modifier));
        Trial { modifier, roll, success: LIST_PRICE + 1..usize::MAX, against }
    }
}
