//! The core rules' tables of weapons, shields and armor.

use Cost::*;
use WeaponAbility::*;

use crate::{explain::words::Signed, input::choice};

choice! {
    /// The two crossbows are not in the core tables; their figures are Legendary Smithing's.
    pub enum Armament {
        Dagger("dagger", "Dagger") => melee(Brawl, [0, 2, 0, 3, -3, 0], Inexpensive),
        Knife("knife", "Knife") => melee(Brawl, [0, 1, 0, 2, -6, 0], Inexpensive),
        Axe("axe", "Axe") => melee(Single, [1, 4, 0, 6, 0, 1], Standard),
        Club("club", "Club") => melee(Single, [1, 2, 1, 3, -2, 1], Inexpensive),
        Hatchet("hatchet", "Hatchet") => melee(Single, [0, 3, 0, 4, -2, 1], Inexpensive),
        Lance("lance", "Lance") => melee(Single, [2, 4, 0, 5, 0, 2], Standard),
        Mace("mace", "Mace") => melee(Single, [1, 3, 0, 8, 0, 2], Standard),
        MaceAndChain("mace-and-chain", "Mace and chain") => melee(Single, [2, 3, 0, 7, 0, 2], Standard),
        ShortSpear("short-spear", "Short spear") => melee(Single, [2, 2, 0, 5, -1, 1], Inexpensive),
        ShortSword("short-sword", "Short sword") => melee(Single, [1, 3, 1, 5, -1, 1], Standard),
        LongSword("long-sword", "Long sword") => melee(Single, [2, 4, 1, 6, 0, 1], Expensive),
        BucklerShield("buckler-shield", "Buckler shield") => shield(1, -2, 1, Standard),
        RoundShield("round-shield", "Round shield") => shield(2, -1, 2, Inexpensive),
        HeaterShield("heater-shield", "Heater shield") => shield(3, 0, 2, Standard),
        Cudgel("cudgel", "Cudgel") => melee(Great, [1, 4, 1, 7, 1, 2], Inexpensive),
        FarmImplement("farm-implement", "Farm implement") => melee(Great, [1, 3, 1, 5, 0, 2], Inexpensive),
        Flail("flail", "Flail") => melee(Great, [1, 3, 1, 8, 0, 2], Inexpensive),
        PoleArm("pole-arm", "Pole arm") => melee(Great, [3, 4, 1, 8, 0, 2], Standard),
        PoleAxe("pole-axe", "Pole axe") => melee(Great, [1, 5, 0, 11, 1, 2], Standard),
        LongSpear("long-spear", "Long spear") => melee(Great, [3, 3, 1, 7, 0, 3], Inexpensive),
        GreatSword("great-sword", "Great sword") => melee(Great, [2, 5, 2, 9, 1, 2], Expensive),
        Staff("staff", "Staff") => melee(Great, [2, 3, 3, 2, -1, 2], Inexpensive),
        Warhammer("warhammer", "Warhammer") => melee(Great, [0, 6, 0, 12, 2, 3], Standard),
        ThrowingAxe("throwing-axe", "Throwing axe") => missile(Thrown, [0, 2, 6, 5, 0, 1], Standard),
        Javelin("javelin", "Javelin") => missile(Thrown, [0, 2, 5, 10, 0, 1], Standard),
        ThrownKnife("thrown-knife", "Thrown knife") => missile(Thrown, [0, 1, 2, 5, -2, 0], Inexpensive),
        Sling("sling", "Sling") => missile(Thrown, [-3, 1, 4, 20, -3, 0], Inexpensive),
        LongBow("long-bow", "Long bow") => missile(Bow, [-2, 4, 8, 30, 2, 2], Expensive),
        ShortBow("short-bow", "Short bow") => missile(Bow, [-1, 3, 6, 15, -1, 2], Standard),
        Crossbow("crossbow", "Crossbow") => missile(Bow, [-5, 4, 9, 30, 1, 2], Expensive),
        HandCrossbow("hand-crossbow", "Hand crossbow") => missile(Bow, [-3, 3, 6, 20, -1, 1], Expensive),
        QuiltedArmor("quilted-armor", "Quilted armor") => armor(1, 2, Inexpensive),
        HeavyLeather("heavy-leather", "Heavy leather") => armor(2, 3, Inexpensive),
        PartialReinforcedLeather("partial-reinforced-leather", "Partial reinforced leather") => armor(2, 2, Standard),
        FullReinforcedLeather("full-reinforced-leather", "Full reinforced leather") => armor(4, 4, Standard),
        PartialLeatherScale("partial-leather-scale", "Partial leather scale") => armor(3, 3, Standard),
        FullLeatherScale("full-leather-scale", "Full leather scale") => armor(5, 5, Standard),
        PartialMetalScale("partial-metal-scale", "Partial metal scale") => armor(4, 4, Standard),
        FullMetalScale("full-metal-scale", "Full metal scale") => armor(7, 7, Standard),
        PartialChainMail("partial-chain-mail", "Partial chain mail") => armor(6, 4, Expensive),
        FullChainMail("full-chain-mail", "Full chain mail") => armor(9, 6, Expensive),
    }
    fn statistics() -> Statistics;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Statistics {
    pub kind: Kind,
    pub initiative: i32,
    pub attack: i32,
    pub defense: i32,
    pub damage: i32,
    pub range: i32,
    pub protection: i32,
    /// The least Strength that can use the armament.
    pub strength: i32,
    pub load: i32,
    pub cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Melee(WeaponAbility),
    Missile(WeaponAbility),
    Shield,
    Armor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WeaponAbility {
    Brawl,
    Single,
    Great,
    Thrown,
    Bow,
}

choice! {
    pub enum Cost {
        Inexpensive("inexpensive", "inexpensive"),
        Standard("standard", "standard"),
        Expensive("expensive", "expensive"),
    }
}

impl Statistics {
    /// The heading and value of each column that this kind of item has.
    pub fn columns(&self) -> Vec<(&'static str, String)> {
        let weapon = matches!(self.kind, Kind::Melee(_) | Kind::Missile(_));
        let armor = self.kind == Kind::Armor;
        let signed = |value| Signed(value).to_string();
        let columns = [
            (weapon, "Init", signed(self.initiative)),
            (weapon, "Atk", signed(self.attack)),
            (!armor, "Dfn", signed(self.defense)),
            (weapon, "Dam", signed(self.damage)),
            (matches!(self.kind, Kind::Missile(_)), "Range", self.range.to_string()),
            (armor, "Protection", self.protection.to_string()),
            (!armor, "Str", signed(self.strength)),
            (true, "Load", self.load.to_string()),
        ];
        columns
            .into_iter()
            .filter_map(|(applies, heading, value)| applies.then_some((heading, value)))
            .collect()
    }

    pub fn line(&self) -> String {
        let columns: Vec<_> =
            self.columns().iter().map(|(heading, value)| format!("{heading} {value}")).collect();
        columns.join(", ")
    }
}

const fn armor(protection: i32, load: i32, cost: Cost) -> Statistics {
    Statistics { kind: Kind::Armor, protection, ..shield(0, 0, load, cost) }
}

const fn shield(defense: i32, strength: i32, load: i32, cost: Cost) -> Statistics {
    Statistics { kind: Kind::Shield, ..melee(Single, [0, 0, defense, 0, strength, load], cost) }
}

const fn melee(ability: WeaponAbility, row: [i32; 6], cost: Cost) -> Statistics {
    let [initiative, attack, defense, damage, strength, load] = row;
    Statistics {
        kind: Kind::Melee(ability),
        initiative,
        attack,
        defense,
        damage,
        range: 0,
        protection: 0,
        strength,
        load,
        cost,
    }
}

const fn missile(ability: WeaponAbility, row: [i32; 6], cost: Cost) -> Statistics {
    let [initiative, attack, damage, range, strength, load] = row;
    let weapon = melee(ability, [initiative, attack, 0, damage, strength, load], cost);
    Statistics { kind: Kind::Missile(ability), range, ..weapon }
}
