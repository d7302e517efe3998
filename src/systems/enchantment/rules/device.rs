//! The item: its kind, its capacity, and the vis that opens it.

use super::{Enchanter, JobKind, cite};
use crate::{
    explain::{Step, Total},
    input::{Choice, Int, List, Name, Score, choice, record},
    systems::{
        TheoryLimit,
        common::quality::{Grade, Quality},
        core::{ArtName, Form, Technique},
        crafts::rules::Item,
    },
};

choice! {
    pub enum ItemKind {
        Invested("invested", "Invested device"),
        Lesser("lesser", "Lesser enchanted device"),
        Charged("charged", "Charged item"),
        Talisman("talisman", "Talisman"),
        Quality("quality", "Item of Quality"),
    }
}

choice! {
    pub enum Material {
        Wood("wood", "Wood") => 2,
        Cloth("cloth", "Cloth") => 1,
        Glass("glass", "Glass") => 1,
        Leather("leather", "Leather") => 2,
        Bone("bone", "Bone") => 3,
        SoftStone("soft-stone", "Soft stone") => 3,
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
    pub enum Size {
        Tiny("tiny", "Tiny") => 1,
        Small("small", "Small") => 2,
        Medium("medium", "Medium") => 3,
        Large("large", "Large") => 4,
        Huge("huge", "Huge") => 5,
    }
    fn multiplier() -> i32;
}

choice! {
    pub enum BaseItem {
        Superior("superior", "Superior") => Quality::Superior,
        Shoddy("shoddy", "Shoddy") => Quality::Shoddy,
        Standard("standard", "Standard") => Quality::Standard,
        Excellent("excellent", "Excellent") => Quality::Excellent,
        Wondrous("wondrous", "Wondrous") => Quality::Superior,
    }
    /// What it counts as.
    fn quality() -> Quality;
}

choice! {
    /// Read only for a Verditius.
    pub enum Making {
        Crafted("crafted", "By the magus"),
        Shaped("shaped", "Shaped by magic alone"),
        Acquired("acquired", "Made by someone else"),
    }
}

record! {
    pub struct Component {
        pub material: Material,
        pub size: Size,
    }
}

record! {
    pub struct Device {
        pub kind: ItemKind,
        /// What its card keeps from before: its name, maker, owner and statistics.
        pub made: Item,
        /// Such as "wand".
        pub shape: Name,
        pub body: Component,
        /// Factors of ten by which it exceeds a huge one.
        pub tenfolds: Int<0, 20>,
        /// The others, of a compound item.
        pub components: List<Component, 50>,
        /// Its capacity is that of its highest component, and not their sum.
        pub highest_only: bool,
        /// It is one part of a larger thing.
        pub is_a_part: bool,
        pub base_item: BaseItem,
        /// Read only for an excellent one.
        pub base_bonus: Int<0, 99, 1>,
        pub making: Making,
        pub crafting_months: Int<0, 120>,
        /// The Philosophiae of another Verditius who made or enchanted it.
        pub others_runes: Score,
        pub technique_rune: Option<Technique>,
        pub form_rune: Option<Form>,
        pub rune_wood: bool,
        /// The pawns that reforging has added or lost.
        pub reforged: Int<-99, 999>,
        /// It came opened, and attuned if a talisman.
        pub already_open: bool,
        /// The seasons of crafting, opening and attuning that have been spent.
        pub seasons_prepared: Int<0, 99>,
        /// The pawns of each further opening of a talisman that has been made.
        pub openings: List<Int<0, 999>, 999>,
        /// Superior is also where `base_item` starts, so its card has that bonus only if asked.
        pub shows_superior_bonus: bool,
        /// What `seasons_prepared` were spent on. Without this they are the first in the plan.
        pub preparation: List<JobKind, 99>,
    }
}

impl Component {
    /// "small wood"
    pub(crate) fn description(&self) -> String {
        format!("{} {}", self.size, self.material).to_ascii_lowercase()
    }
}

impl ItemKind {
    pub(crate) fn is_opened(self) -> bool {
        matches!(self, Self::Invested | Self::Talisman)
    }
}

impl Device {
    pub(crate) fn display_name(&self) -> &str {
        self.made.name.or(self.shape.or(self.kind.label()))
    }

    pub(crate) fn grade(&self) -> Grade {
        Grade::of(self.base_item.quality(), self.base_bonus.get())
    }

    /// The quality that its card may claim: one that was chosen, or that the item arrived with.
    pub(crate) fn known_quality(&self) -> Quality {
        match self.base_item {
            BaseItem::Superior
                if !self.shows_superior_bonus && self.made.quality != Quality::Superior =>
            {
                Quality::Standard
            }
            // A wondrous item counts as superior for the Lab Total alone.
            BaseItem::Wondrous => self.made.quality,
            chosen => chosen.quality(),
        }
    }

    pub(crate) fn elder_runes(&self) -> impl Iterator<Item = ArtName> {
        self.technique_rune.map(ArtName::from).into_iter().chain(self.form_rune.map(ArtName::from))
    }
}

impl Enchanter<'_> {
    /// By material and size alone, which is also the Vim that opens it.
    pub fn natural_capacity(&self) -> Total {
        self.capacity_of(&self.device.body)
    }

    /// With any other components that the item has.
    pub fn capacity_of(&self, body: &Component) -> Total {
        let (device, mut capacity) = (self.device, Total::new("Capacity", self.wording));
        let parts = || {
            let others = device.components.iter().map(|part| (part, part.size.multiplier()));
            let body = (body, body.size.multiplier() + device.tenfolds.get());
            [body]
                .into_iter()
                .chain(others)
                .map(|(part, size)| (part, part.material.points(), size))
        };
        let mut highest = parts().map(|(_, points, size)| points * size).max();
        for (Component { material, size }, points, multiplier) in parts() {
            let label = format_args!("{material}, {size}");
            let counts = highest.take_if(|most| *most == points * multiplier).is_some();
            match counts || !device.highest_only {
                true => capacity
                    .add(points * multiplier, label)
                    .why(format_args!("{points} × {multiplier}")),
                false => capacity.not_counted(label).why("only the highest component counts"),
            }
            .cite(cite::OPENING);
        }
        capacity
    }

    pub fn talisman_maximum(&self) -> Total {
        let mut maximum = Total::new("Talisman's maximum capacity", self.wording);
        let arts: Vec<_> = ArtName::all().collect();
        let (techniques, forms) = arts.split_at(Technique::ALL.len());
        for (kind, arts) in [("Technique", techniques), ("Form", forms)] {
            let best = arts.iter().map(|&art| self.magus.art(art).value()).max().unwrap_or(0);
            maximum.add(best, format_args!("Highest {kind}")).cite(cite::TALISMAN);
        }
        maximum.at_least(
            self.quiet().natural_capacity().value(),
            "At least the capacity of its first opening",
        );
        maximum
    }

    /// Magic Theory where it is a cap or a limit, and whether a ruling has changed it.
    pub fn theory_limit(&self) -> (i32, bool) {
        let theory = &self.magus.magic_theory;
        let usual = theory.value() - i32::from(theory.specialty);
        let limit = match self.rulings.theory_limit {
            TheoryLimit::Puissant => usual,
            TheoryLimit::Both => theory.value(),
            TheoryLimit::Neither => theory.score.get(),
        };
        (limit, limit != usual)
    }

    pub fn vis_limit(&self) -> Total {
        let (mut limit, (theory, ruled)) =
            (Total::new("Vis limit", self.wording), self.theory_limit());
        limit.add(theory, "Magic Theory").ruled(ruled);
        match self.magus.philosophiae.get() {
            philosophiae @ 3.. if self.magus.virtues.elder_runes => {
                limit.apply(Step::Times(philosophiae), &"Philosophiae").cite(cite::ELDER_RUNES)
            }
            _ => limit
                .apply(Step::Times(2), &"Pawns for each point of Magic Theory")
                .cite(cite::VIS_LIMIT),
        };
        limit
    }
}

impl Size {
    /// For the shapes that the core rules give as examples of each size, and their close kin.
    pub(crate) fn of_shape(shape: &str) -> Option<Self> {
        match shape {
            "Ring" | "Bracelet" | "Amulet" | "Pendant" => Some(Self::Tiny),
            "Wand" | "Dagger" | "Belt" | "Cap" | "Hat" => Some(Self::Small),
            "Sword" | "Tunic" | "Boots" | "Skull" => Some(Self::Medium),
            "Staff" | "Shield" | "Cloak" => Some(Self::Large),
            "Boat" | "Wagon" => Some(Self::Huge),
            _ => None,
        }
    }
}
