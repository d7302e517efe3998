//! Ready outfits for a turb. They are Officina's suggestions.

use super::Order;
use crate::{input::Refusal, systems::crafts::rules::catalogue::Ware};

pub(crate) struct Kit {
    pub name: &'static str,
    /// The goods' names in the catalogue.
    goods: &'static [&'static str],
}

pub(crate) const KITS: [Kit; 4] = [
    Kit {
        name: "Spearmen",
        goods: &["Short spears", "Round shields", "Daggers", "Suits of heavy leather"],
    },
    Kit { name: "Archers", goods: &["Short bows", "Hatchets", "Suits of quilted or fur armor"] },
    Kit {
        name: "Shield grogs",
        goods: &["Axes", "Heater shields", "Daggers", "Suits of full metal scale"],
    },
    Kit {
        name: "Men-at-arms",
        goods: &["Longswords", "Heater shields", "Daggers", "Suits of full chainmail"],
    },
];

impl Order {
    /// Orders one of each of the kit's goods for every grog of the turb.
    pub(crate) fn equip(&mut self, kit: &Kit) -> Result<(), Refusal> {
        let mut wares = kit.goods.iter().copied().filter_map(Ware::named);
        wares.try_for_each(|ware| self.add(&ware.goods(), self.turb.get()))
    }
}

#[test]
fn every_kit_is_in_the_catalogue_and_adds_to_the_lines_that_it_shares() {
    let mut order = Order::default();
    KITS.iter().for_each(|kit| order.equip(kit).unwrap());
    let count =
        |name| order.lines.iter().find(|line| line.goods.noun(true) == name).unwrap().count.get();
    assert_eq!([count("daggers"), count("heater shields"), count("axes")], [36, 24, 12]);
    assert_eq!(order.lines.iter().map(|line| line.count.get()).sum::<i32>(), 15 * 12);
}
