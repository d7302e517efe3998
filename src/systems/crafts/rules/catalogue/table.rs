//! The goods of the production chart, the weapon tables and the two books' price lists.

use super::{
    Basis::{self, *},
    Ware,
};
use crate::systems::{
    common::{
        money::Money,
        trades::Trade::{self, *},
    },
    core::Armament as A,
    crafts::rules::{
        Product as P,
        Stuff::{self, *},
    },
};

const CLOTHING: Basis = Like("suits of clothing");
const HOUSES: Basis = Scaled(P::TownHouses);

/// Documents know an entry by its name, so no name ever changes. Prices are in pence.
#[rustfmt::skip]
pub(crate) const CATALOGUE: &[Ware] = &[
    weapon("Daggers", &[Swordsmith, Blacksmith], Metal, 1).is(A::Dagger).priced(6),
    weapon("Knives", &[Blacksmith, Swordsmith], Metal, 1).is(A::Knife),
    weapon("Thrown knives", &[Blacksmith, Swordsmith], Metal, 1).is(A::ThrownKnife),
    weapon("Gauntlets", &[Armorer, Leatherworker], Animal, 1),
    weapon("Bludgeons", &[Leatherworker], Animal, 1),
    weapon("Hatchets", &[Blacksmith, Swordsmith], Metal, 1).is(A::Hatchet),
    weapon("Short spears", &[Blacksmith, Swordsmith], Metal, 1).is(A::ShortSpear),
    weapon("Long spears", &[Blacksmith, Swordsmith], Metal, 1).is(A::LongSpear),
    weapon("Farm implements", &[Blacksmith, Carpenter], Wood, 1).is(A::FarmImplement),
    weapon("Flails", &[Blacksmith, Carpenter], Wood, 1).is(A::Flail),
    weapon("Clubs", &[Carpenter, Bowyer], Wood, 1).is(A::Club),
    weapon("Cudgels", &[Carpenter, Bowyer], Wood, 1).is(A::Cudgel),
    weapon("Staves", &[Carpenter, Bowyer], Wood, 1).is(A::Staff),
    weapon("Axes", &[Blacksmith, Swordsmith], Metal, 4).is(A::Axe),
    weapon("Throwing axes", &[Blacksmith, Swordsmith], Metal, 4).is(A::ThrowingAxe),
    weapon("Pole axes", &[Blacksmith, Swordsmith], Metal, 4).is(A::PoleAxe),
    weapon("Pole arms", &[Blacksmith, Swordsmith], Metal, 4).is(A::PoleArm),
    weapon("Javelins", &[Blacksmith, Swordsmith], Metal, 4).is(A::Javelin),
    weapon("Maces", &[Blacksmith, Swordsmith], Metal, 4).is(A::Mace),
    weapon("Maces with a chain", &[Blacksmith, Swordsmith], Metal, 4).is(A::MaceAndChain),
    weapon("Warhammers", &[Blacksmith, Swordsmith], Metal, 4).is(A::Warhammer),
    weapon("Lances", &[Carpenter, Blacksmith, Swordsmith], Wood, 4).is(A::Lance),
    chart(P::Shortswords, &[Swordsmith]),
    chart(P::Longswords, &[Swordsmith]),
    chart(P::GreatSwords, &[Swordsmith]),
    weapon("Slings", &[Leatherworker, Tanner], Animal, 1).is(A::Sling),
    weapon("Short bows", &[Bowyer], Wood, 4).is(A::ShortBow),
    weapon("Long bows", &[Bowyer], Wood, 16).is(A::LongBow).priced(180),
    weapon("Crossbows", &[Bowyer], Wood, 16).is(A::Crossbow),
    weapon("Hand crossbows", &[Bowyer], Wood, 16).is(A::HandCrossbow),
    weapon("Bucklers", &[ShieldMaker], Metal, 4).is(A::BucklerShield).priced(36),
    chart(P::RoundShields, &[ShieldMaker]),
    chart(P::HeaterShields, &[ShieldMaker]),
    armor("Suits of quilted or fur armor", &[Tailor, Armorer], Cloth, 2).is(A::QuiltedArmor),
    armor("Suits of heavy leather", &[Tanner, Armorer], Animal, 2).is(A::HeavyLeather).priced(15),
    armor("Suits of full heavy leather", &[Tanner, Armorer], Animal, 4).priced(30),
    armor("Suits of partial reinforced leather", &[Tanner, Armorer], Animal, 8).is(A::PartialReinforcedLeather),
    armor("Suits of full reinforced leather", &[Tanner, Armorer], Animal, 16).is(A::FullReinforcedLeather),
    armor("Suits of partial leather scale", &[Tanner, Armorer], Animal, 8).is(A::PartialLeatherScale).priced(60),
    chart(P::LeatherScale, &[Tanner, Armorer]),
    armor("Suits of partial metal scale", &[Armorer], Metal, 8).is(A::PartialMetalScale),
    armor("Suits of full metal scale", &[Armorer], Metal, 16).is(A::FullMetalScale),
    armor("Suits of partial chainmail", &[Armorer], Metal, 32).is(A::PartialChainMail).priced(240),
    chart(P::Chainmail, &[Armorer]),
    weapon("Ballistas", &[Carpenter, Mechanic], Wood, 16).priced(120),
    weapon("Light catapults", &[Carpenter, Mechanic], Wood, 16).priced(120),
    weapon("Heavy catapults", &[Carpenter, Mechanic], Wood, 32).priced(240),
    weapon("Trebuchets", &[Carpenter, Mechanic], Wood, 32).priced(240),
    chart(P::Hoes, &[Blacksmith]).worth(8, Pound),
    chart(P::Plowshares, &[Blacksmith]).worth(16, Pound),
    other("Shovels", &[Blacksmith], Metal, 30, Like("hoes")).priced(4),
    chart(P::Locks, &[Locksmith, Blacksmith]).worth(80, Pound),
    other("Chests with a lock", &[Locksmith, Carpenter, FurnitureMaker], Wood, 3, Like("locks")).priced(600),
    chart(P::Bracelets, &[Goldsmith, Silversmith]).worth(16, Pound),
    other("Cut gems", &[Lapidary], Gem, 6, Pound).priced(40),
    chart(P::Clothing, &[Tailor]).worth(16, Like("peasant tunics")),
    other("Peasant tunics", &[Tailor], Cloth, 32, CLOTHING).priced(16),
    other("Wool tunics", &[Tailor], Cloth, 32, CLOTHING).priced(60),
    other("Dyed tunics", &[Tailor], Cloth, 32, CLOTHING).priced(96),
    other("Fur-lined tunics", &[Tailor], Cloth, 32, CLOTHING).priced(156),
    other("Garments of fine fur", &[Tailor], Animal, 32, CLOTHING).priced(120),
    other("Tapestries", &[Weaver], Cloth, 4, Pound).priced(60),
    other("Paintings", &[Painter], Wood, 4, Pound).priced(60),
    other("Pairs of shoes", &[Shoemaker], Animal, 22, Pound).priced(11),
    chart(P::Saddles, &[Tanner, Leatherworker]).worth(13, Pound),
    chart(P::Parchment, &[Percamenarius]).priced(60),
    other("Copied books", &[Scribe], Animal, 1, Copying).priced(132),
    chart(P::Flasks, &[GlassMaker]).worth(3, Pound),
    chart(P::Alembics, &[GlassMaker]).worth(40, Pound),
    other("Chamber pots", &[Potter], Clay, 12, Pound).priced(20),
    other("Loaves of bread", &[Baker], Plant, 480, Pound).at_a_halfpenny(),
    other("Gallons of ale", &[Brewer], Plant, 480, Pound).at_a_halfpenny(),
    chart(P::Barrels, &[Cooper]).worth(16, Pound),
    other("Chairs", &[Carpenter, FurnitureMaker], Wood, 30, Pound).priced(8),
    chart(P::Wagons, &[Carter]),
    other("Carts", &[Carter], Wood, 16, Scaled(P::Wagons)).priced(10),
    other("Coaches", &[Carter], Wood, 1, Scaled(P::Wagons)).large(2).priced(240),
    other("Small fishing boats", &[ShipMaker], Wood, 8, Scaled(P::Wagons)).priced(20),
    other("Barges", &[ShipMaker], Wood, 2, Scaled(P::Ships)).large(1).priced(480),
    chart(P::Ships, &[ShipMaker]).priced(1920),
    other("Blocks of dressed stone", &[Mason], Stone, 10, Pound).priced(24),
    other("Statues", &[Mason], Stone, 1, Pound).priced(240),
    other("Peasant houses", &[Carpenter], Wood, 5, HOUSES).large(1).priced(480),
    chart(P::TownHouses, &[Carpenter]),
    other("Luxurious houses", &[Carpenter, Mason], Wood, 1, HOUSES).large(5).priced(12_000),
    other("Bridges", &[Carpenter, Mason], Wood, 5, HOUSES).large(1).priced(480),
    other("Mills", &[Carpenter, Mason], Wood, 2, HOUSES).large(1).priced(1200),
    other("Gatehouses", &[Mason, Carpenter], Stone, 1, HOUSES).large(1).priced(1680),
    other("Chapels", &[Mason, Carpenter], Stone, 1, HOUSES).large(1).priced(1920),
    other("Manor houses", &[Carpenter, Mason], Wood, 1, HOUSES).large(1).priced(2400),
    other("Mottes with a bailey", &[Carpenter, Mason], Wood, 1, HOUSES).large(1).priced(2880),
    other("Churches", &[Mason, Carpenter], Stone, 1, HOUSES).large(5).priced(12_000),
    chart(P::StoneTowers, &[Mason]).priced(24_000),
    chart(P::Castles, &[Mason, Carpenter]).priced(240_000),
    chart(P::Cathedrals, &[Mason, Carpenter, GlassMaker]).worth(2_400_000, Scaled(P::Castles)),
];

type Trades = &'static [Trade];

/// A ware that takes its name, its rate and any City & Guild price from the chart.
const fn chart(product: P, trades: Trades) -> Ware {
    Ware { product, ..other("", trades, Metal, 0, Printed) }
}

const fn weapon(name: &'static str, trades: Trades, stuff: Stuff, points: i32) -> Ware {
    let basis = Points { points, a_season: 32 };
    let price = Some((Money(30 * points as i64), basis));
    Ware { price, ..other(name, trades, stuff, 32 / points, basis) }
}

const fn armor(name: &'static str, trades: Trades, stuff: Stuff, points: i32) -> Ware {
    let rate = Points { points, a_season: 64 };
    Ware { items: 64 / points, rate, ..weapon(name, trades, stuff, points) }
}

const fn other(name: &'static str, trades: Trades, stuff: Stuff, items: i32, rate: Basis) -> Ware {
    Ware {
        name,
        product: P::Custom,
        trades,
        stuff,
        items,
        large: None,
        rate,
        price: None,
        armament: None,
    }
}

impl Ware {
    const fn is(self, armament: A) -> Self {
        Self { armament: Some(armament), ..self }
    }

    const fn large(self, seasons: i32) -> Self {
        Self { large: Some(seasons), ..self }
    }

    const fn worth(self, pence: i64, basis: Basis) -> Self {
        Self { price: Some((Money(4 * pence), basis)), ..self }
    }

    const fn priced(self, pence: i64) -> Self {
        self.worth(pence, Printed)
    }

    const fn at_a_halfpenny(self) -> Self {
        Self { price: Some((Money(2), Printed)), ..self }
    }
}
