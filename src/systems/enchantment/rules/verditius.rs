//! Verditius Magic: runes, Craft, the discount and the price.

use super::{Enchanter, ItemKind, Making, cite};
use crate::{
    explain::{Step, Total, div_up, words::Lazy},
    systems::core::cite::VIRTUES,
};

impl Enchanter<'_> {
    fn makes_item(&self) -> bool {
        self.magus.virtues.verditius_magic && self.device.making != Making::Acquired
    }

    fn crafts_item(&self) -> bool {
        self.makes_item() && self.device.making == Making::Crafted
    }

    /// The highest Philosophiae of any Verditius who has worked on an item that one of them made.
    pub fn runes(&self) -> i32 {
        let others = self.device.others_runes.get();
        let reinforces = self.makes_item() || self.magus.virtues.verditius_magic && others > 0;
        others.max(if reinforces { self.magus.philosophiae.get() } else { 0 })
    }

    /// The seasons that crafting the item adds to the first season of enchanting.
    pub fn seasons_of_crafting(&self) -> i32 {
        if self.makes_item() {
            (div_up(self.device.crafting_months.get(), 3) - 1).max(0)
        } else {
            0
        }
    }

    /// The pawns taken off the Vim that opens the item.
    pub fn discount(&self) -> i32 {
        if self.crafts_item() { self.magus.craft.value() } else { 0 }
    }

    pub(super) fn add_verditius(&self, total: &mut Total) {
        let magus = self.magus;
        let device = self.device;
        if self.crafts_item() {
            total
                .add(magus.craft.value(), "Craft")
                .why(Lazy(|| magus.craft.working()))
                .cite(cite::VERDITIUS);
            total.add_if(magus.virtues.dwarf_blood, 1, "Dwarf Blood").cite(VIRTUES);
        } else if magus.virtues.verditius_magic {
            total
                .not_counted("Craft")
                .why("it counts only if the magus crafts the item")
                .cite(cite::VERDITIUS);
        }
        let hubris_applies = magus.virtues.verditius_magic && device.kind == ItemKind::Talisman;
        total.add_if(hubris_applies, magus.hubris.get(), "Hubris").cite(cite::VERDITIUS);
        let has_wood = device.rune_wood && device.elder_runes().next().is_some();
        total.add_if(has_wood, 2, "The wood of its Elder Rune").cite(cite::ELDER_RUNES);
    }

    /// The price in pawns to a magus, and in pounds to a mundane buyer.
    pub fn prices(&self, pawns_spent: i32, seasons: i32) -> [Total; 2] {
        let mut pawns = Total::written("Price in vis");
        if pawns_spent > 0 {
            pawns.add(pawns_spent, "Pawns spent");
            pawns.apply(Step::Times(3), &"Three times the vis spent").cite(cite::PRICES);
        } else {
            let total = self.without_working().extraction_total().value();
            let reason = format_args!("Creo Vim Lab Total {total} ÷ 10, rounded up");
            pawns.add(div_up(total.max(0), 10), "Vis that a season could extract").why(reason);
            pawns.apply(Step::Times(seasons), &"Seasons");
            pawns.apply(Step::Times(2), &"Doubled").cite(cite::PRICES);
        }
        let mut pounds = pawns.continued_as("Price in pounds");
        pounds
            .apply(Step::Times(5), &"Pounds for each pawn")
            .why("£5 for each pawn of the price in vis")
            .cite(cite::PRICES);
        [pawns, pounds]
    }
}
