//! The item, and the vis that it takes. Crafty Enchantment makes and opens it in one season, for
//! half the vis.

use super::{CORE_RULES, Enchanting, SOURCE};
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
        /// The pawns to open this part. If blank, material × size is used.
        pub pawns: Option<Level>,
        /// Whether someone other than the magus made this part.
        pub bought: bool,
    }
}

record! {
    /// The part that the page asks for first. It counts once its material and size are both chosen.
    pub struct MainPart {
        pub material: Option<ItemMaterial>,
        pub size: Option<ItemSize>,
        pub pawns: Option<Level>,
        pub bought: bool,
    }
}

impl MainPart {
    pub(crate) fn chosen(&self) -> Option<ItemPart> {
        Some(ItemPart {
            material: self.material?,
            size: self.size?,
            pawns: self.pawns,
            bought: self.bought,
        })
    }
}

impl ItemPart {
    pub(crate) fn vis(&self) -> i32 {
        self.pawns.map_or(self.material.points() * self.size.multiplier(), Level::get)
    }

    fn add_to(&self, vis: &mut Total) {
        let line = vis.add(self.vis(), self.material.label());
        if self.pawns.is_some() {
            line.why("as entered");
        } else {
            let material = self.material.points();
            let size = self.size.multiplier();
            line.why(format_args!("{material} for the material × {size} for the size"))
                .cite(CORE_RULES);
        }
    }
}

fn halve(vis: &mut Total, rulings: &Rulings) {
    if vis.value() == 0 {
        return;
    }
    let is_ruled = rulings.half_vis_rounds_up && vis.value() % 2 == 1;
    let (step, rounding) = if rulings.half_vis_rounds_up {
        (Step::DivideUp(2), "half the vis, rounded up")
    } else {
        (Step::DivideDown(2), "half the vis, rounded down")
    };
    vis.apply(step, &"Crafty Enchantment").why(rounding).changed_by_ruling(is_ruled).cite(SOURCE);
    vis.at_least(1, "Never below 1");
}

impl Enchanting {
    fn all_parts(&self) -> impl Iterator<Item = ItemPart> {
        self.main_part.chosen().into_iter().chain(self.parts.iter().cloned())
    }

    pub(crate) fn has_item(&self) -> bool {
        self.all_parts().next().is_some()
    }

    /// The reason that the magus's Crafty Virtue does not apply, if there is one.
    pub(super) fn crafty_obstacle(&self) -> Option<&'static str> {
        let magus = &self.magus;
        match magus.crafty? {
            CraftyVirtue::Crafty if self.another_craft => Some(
                "Crafty Enchantment covers only the magus's chosen craft, so no vis is halved.",
            ),
            CraftyVirtue::Broad if magus.craft.get() < 2 && !magus.jack_of_all_trades => Some(
                "Broad Crafty Enchantments needs Craft 2 or Jack of All Trades, so no vis is halved.",
            ),
            _ => None,
        }
    }

    pub(super) fn is_crafty(&self) -> bool {
        self.magus.crafty.is_some() && self.crafty_obstacle().is_none()
    }

    pub(crate) fn tries_same_season(&self) -> bool {
        self.same_season && self.is_crafty()
    }

    /// Whether the item is made, opened and given its effect in a single season.
    pub(crate) fn finishes_with_opening(&self, rulings: &Rulings) -> bool {
        self.tries_same_season() && self.shortfall(rulings) <= 0
    }

    pub(crate) fn capacity(&self) -> i32 {
        self.all_parts().map(|part| part.vis()).sum()
    }

    pub(crate) fn opening_vis(&self, rulings: &Rulings) -> Total {
        let mut vis = Total::written("Pawns to open the item");
        for part in self.all_parts().filter(|part| !part.bought) {
            part.add_to(&mut vis);
        }
        if self.is_crafty() {
            halve(&mut vis, rulings);
        }
        for part in self.all_parts().filter(|part| part.bought) {
            part.add_to(&mut vis);
        }
        vis
    }

    /// The effect's vis before Crafty Enchantment halves it.
    pub(crate) fn full_effect_vis(&self) -> Total {
        let mut vis = Total::written("Pawns for the effect");
        if let Some(pawns) = self.effect_pawns {
            vis.add(pawns.get(), "As entered");
        } else {
            vis = self.effect_level(vis.label());
            vis.apply(Step::DivideUp(10), &"A pawn for every 10 levels")
                .why("rounded up; Verditius Magic does not lower the cost")
                .cite(CORE_RULES);
        }
        vis
    }

    pub(crate) fn effect_vis(&self, rulings: &Rulings) -> Total {
        let mut vis = self.full_effect_vis();
        if self.finishes_with_opening(rulings) {
            halve(&mut vis, rulings);
        }
        vis
    }

    /// All the vis that the item costs. An item that is never finished counts one season's tricks.
    pub(crate) fn total_vis(&self, rulings: &Rulings) -> Total {
        let mut vis = Total::written("Pawns in all");
        if self.has_item() {
            vis.add(self.opening_vis(rulings).value(), "Opening the item");
        } else {
            vis.not_counted("Opening the item").why("choose its material and size under Set up");
        }
        vis.add(self.effect_vis(rulings).value(), "The effect");
        let spent = self.seasons_on_effect().map(|it| it.safe_pawns.get() + it.risky_pawns.get());
        vis.add_unless_zero(spent.sum(), "Tricks in the recorded seasons");
        let seasons = self.seasons_needed(rulings).unwrap_or(1);
        for (pawns, kind) in
            [(self.safe_pawns.get(), "Safe pawns"), (self.risky_pawns.get(), "Risky pawns")]
        {
            vis.add_unless_zero(pawns * seasons, kind)
                .why(format_args!("{pawns} spent each season, for {}", count(seasons, "season")))
                .cite(SOURCE);
        }
        vis
    }
}
