//! Ready craftsmen. The scores are this project's suggestions, at or above the guilds' minimums.

use crate::{
    Document, Page, Preset,
    input::{Int, List, Text},
    systems::{
        core::CharacteristicName::{self, Dexterity, Strength},
        crafts::rules::{Assistant, AssistantRank, Product, Rank},
    },
};

pub(crate) const TRADES: [(&str, CharacteristicName, Product); 11] = [
    ("Armorer", Strength, Product::Chainmail),
    ("Blacksmith", Strength, Product::Hoes),
    ("Carpenter", Dexterity, Product::TownHouses),
    ("Cooper", Dexterity, Product::Barrels),
    ("Glassblower", Dexterity, Product::Flasks),
    ("Goldsmith", Dexterity, Product::Bracelets),
    ("Mason", Strength, Product::StoneTowers),
    ("Percamenarius", Dexterity, Product::Parchment),
    ("Swordsmith", Strength, Product::Longswords),
    ("Tailor", Dexterity, Product::Clothing),
    ("Tanner", Dexterity, Product::Saddles),
];

pub(crate) fn presets() -> Vec<Preset> {
    let mut presets = Vec::new();
    for (trade, primary, product) in TRADES {
        for (level, mut document) in [("Journeyman", journeyman(trade)), ("Master", master(trade))]
        {
            let title = format!("{level} {}", trade.to_ascii_lowercase());
            document.title = Text::clipped(&title);
            document.craftsman.primary = primary;
            document.goods.product = product;
            let slug = title.to_ascii_lowercase().replace(' ', "-");
            presets.push(Preset::new(&slug, &title, "Ready craftsmen", Page::Workshop, document));
        }
    }
    presets
}

pub(crate) fn journeyman(trade: &str) -> Document {
    let mut document = Document::default();
    document.craftsman.trade = Text::clipped(trade);
    document.craftsman.characteristic = Int::clamped(2);
    document.craftsman.craft = Int::clamped(5);
    document.craftsman.rank = Rank::Journeyman;
    document
}

pub(crate) fn master(trade: &str) -> Document {
    let assistant = |rank, craft| Assistant {
        rank,
        characteristic: Int::clamped(1),
        craft: Int::clamped(craft),
        ..Assistant::default()
    };
    let mut document = journeyman(trade);
    document.craftsman.craft = Int::clamped(7);
    document.craftsman.leadership = Int::clamped(2);
    document.craftsman.rank = Rank::Master;
    document.workshop.staff = List::clipped([
        assistant(AssistantRank::Journeyman, 5),
        assistant(AssistantRank::Apprentice, 3),
    ]);
    document
}
