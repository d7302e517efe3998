use super::rules::KITS;
use crate::{
    Page, Preset,
    input::{Int, List, Text},
    systems::crafts::rules::Maker,
};

pub(super) fn presets() -> Vec<Preset> {
    vec![Preset::filled("turb-of-twelve", "A turb of twelve", Page::Order, |document| {
        let order = &mut document.order;
        order.name = Text::clipped("A turb of twelve");
        _ = order.equip(&KITS[2]);
        let maker = |(trade, craft)| {
            let mut maker = Maker::of_trade(trade, craft);
            maker.craftsman.characteristic = Int::clamped(2);
            maker
        };
        let makers = [("Blacksmith", 6), ("Armorer", 7), ("Armorer", 5), ("Shield maker", 5)];
        order.makers = List::clipped(makers.map(maker));
    })]
}
