//! Crafty Enchantment: making an item and opening it in one season, for half the vis.

use super::{BORROWED, Enchanting, SOURCE};
use crate::{
    explain::{Step, Total, words::count},
    input::{Choice, Level, choice, record},
    systems::Rulings,
};

choice! {
    pub enum CraftyVirtue {
        Crafty("crafty", "Crafty (+1)"),
        Broad("broad", "Broad Crafty (+2)"),
    }
}

choice! {
    pub enum ItemMaterial {
        Cloth("cloth", "Cloth or glass") => 1,
        Wood("wood", "Wood or leather") => 2,
        Bone("bone", "Bone or soft stone") => 3,
        HardStone("hard-stone", "Hard stone") => 4,
        BaseMetal("base-metal", "Base metal") => 5,
        Silver("silver", "Silver") => 6,
        Gold("gold", "Gold") => 10,
        SemiPreciousGem("semi-precious-gem", "Semi-precious gem") => 12,
        PreciousGem("precious-gem", "Precious gem") => 15,
        PricelessGem("priceless-gem", "Priceless gem") => 20,
    }
    fn points() -> i32;
}

choice! {
    pub enum ItemSize {
        Tiny("tiny", "Tiny: ring, gem") => 1,
        Small("small", "Small: wand, dagger") => 2,
        Medium("medium", "Medium: sword, boots") => 3,
        Large("large", "Large: staff, cloak") => 4,
        Huge("huge", "Huge: boat, wagon") => 5,
    }
    fn multiplier() -> i32;
}

record! {
    pub struct ItemPart {
        pub material: ItemMaterial,
        pub size: ItemSize,
        /// Blank takes material × size.
        pub pawns: Option<Level>,
        /// Someone other than the magus made it.
        pub bought: bool,
    }
}

impl ItemPart {
    fn vis(&self) -> i32 {
        self.pawns.map_or(self.material.points() * self.size.multiplier(), Level::get)
    }
}

fn halve(vis: &mut Total, rulings: &Rulings) {
    if vis.value() > 0 {
        let (up, odd) = (rulings.half_vis_rounds_up, vis.value() % 2 == 1);
        let (step, rounding) = if up {
            (Step::DivideUp(2), "rounded up")
        } else {
            (Step::DivideDown(2), "rounded down")
        };
        vis.apply(step, &"Crafty Enchantment").why(rounding).ruled(up && odd).cite(SOURCE);
        vis.at_least(1, "Never below 1");
    }
}

impl Enchanting {
    /// What keeps Crafty Enchantment from applying.
    pub(super) fn crafty_obstacle(&self) -> Option<&'static str> {
        let magus = &self.magus;
        match magus.crafty {
            None => Some("It takes the Virtue."),
            Some(CraftyVirtue::Crafty) if self.another_craft => {
                Some("Crafty Enchantment covers one chosen craft, so nothing is halved.")
            }
            Some(CraftyVirtue::Broad) if magus.craft.get() < 2 && !magus.jack_of_all_trades => {
                Some(
                    "Broad Crafty Enchantments needs Craft 2 or Jack of All Trades, so nothing is halved.",
                )
            }
            Some(_) => None,
        }
    }

    pub(crate) fn tries_same_season(&self) -> bool {
        self.same_season && self.crafty_obstacle().is_none()
    }

    pub(crate) fn capacity(&self) -> i32 {
        self.parts.iter().map(ItemPart::vis).sum()
    }

    pub(crate) fn opening_vis(&self, rulings: &Rulings) -> Total {
        let mut vis = Total::written("Pawns to open it");
        let add_parts = |vis: &mut Total, bought| {
            for part in self.parts.iter().filter(|part| part.bought == bought) {
                let line = vis.add(part.vis(), part.material.label());
                match part.pawns {
                    Some(_) => line.why("as entered"),
                    None => line
                        .why(format_args!(
                            "{} × size {}",
                            part.material.points(),
                            part.size.multiplier()
                        ))
                        .cite(BORROWED),
                };
            }
        };
        add_parts(&mut vis, false);
        if self.crafty_obstacle().is_none() {
            halve(&mut vis, rulings);
        }
        add_parts(&mut vis, true);
        vis
    }

    pub(super) fn full_effect_vis(&self) -> Total {
        let mut vis = Total::written("Pawns for the effect");
        if let Some(pawns) = self.effect_pawns {
            vis.add(pawns.get(), "As entered");
        } else {
            vis = self.effect_level(vis.label());
            vis.apply(Step::DivideUp(10), &"A pawn for every 10 levels")
                .why("rounded up; Verditius Magic does not lower it")
                .cite(BORROWED);
        }
        vis
    }

    /// All that the item costs. If it is never finished, one season's tricks are counted.
    pub(crate) fn total_vis(&self, rulings: &Rulings) -> Total {
        let (mut vis, seasons) =
            (Total::written("Pawns in all"), self.seasons_needed(rulings).unwrap_or(1));
        vis.modify(self.opening_vis(rulings).value(), "Opening the item");
        vis.add(self.effect_vis(rulings).value(), "The effect");
        for (pawns, kind) in
            [(self.safe_pawns.get(), "Safe pawns"), (self.risky_pawns.get(), "Risky pawns")]
        {
            vis.modify(pawns * seasons, kind)
                .why(format_args!("{pawns} a season for {}", count(seasons, "season")))
                .cite(SOURCE);
        }
        vis
    }

    pub(crate) fn effect_vis(&self, rulings: &Rulings) -> Total {
        let mut vis = self.full_effect_vis();
        if self.tries_same_season() && self.shortfall(rulings) <= 0 {
            halve(&mut vis, rulings);
        }
        vis
    }
}
