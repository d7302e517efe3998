//! The item: its kind, its capacity, and the vis that opens it.

use super::{Enchanter, JobKind, cite};
use crate::{
    explain::{Step, Total},
    input::{Choice, Int, List, Name, Score, choice, record},
    systems::{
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
    /// The quality that the base item counts as.
    fn quality() -> Quality;
}

choice! {
    /// Who makes the item, and how. This matters only for a Verditius.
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
        /// The item before enchanting, whose name, maker, owner and statistics stay on the card.
        pub made: Item,
        /// The item's shape, such as "wand".
        pub shape: Name,
        pub body: Component,
        /// The factors of ten by which the item is larger than Huge.
        pub tenfolds: Int<0, 20>,
        /// The components of a compound item, other than `body`.
        pub components: List<Component, 50>,
        /// Whether the capacity is that of the highest component, instead of the sum of all.
        pub highest_only: bool,
        /// Whether the item is one part of a larger thing.
        pub is_a_part: bool,
        pub base_item: BaseItem,
        /// The base item's bonus, which is used only if the base item is excellent.
        pub base_bonus: Int<0, 99, 1>,
        pub making: Making,
        pub crafting_months: Int<0, 120>,
        /// The Philosophiae of another Verditius who made or enchanted the item.
        pub others_runes: Score,
        pub technique_rune: Option<Technique>,
        pub form_rune: Option<Form>,
        pub rune_wood: bool,
        /// The pawns that reforging has added or lost.
        pub reforged: Int<-99, 999>,
        /// Whether the item came opened, and attuned if it is a talisman.
        pub already_open: bool,
        /// The seasons of crafting, opening and attuning that have been spent.
        pub seasons_prepared: Int<0, 99>,
        /// The pawns of each further opening of a talisman that has been made.
        pub openings: List<Int<0, 999>, 999>,
        /// Whether the card shows the Superior bonus. Superior is the default `base_item`, so the
        /// bonus has to be asked for.
        pub shows_superior_bonus: bool,
        /// The jobs that `seasons_prepared` were spent on. If empty, they are the plan's first jobs.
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

    /// The quality that the item's card may claim: one that was chosen, or that the item arrived with.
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
    /// The capacity by material and size alone, which is also the Vim that opens the item.
    pub fn natural_capacity(&self) -> Total {
        self.capacity_of(&self.device.body)
    }

    /// The capacity of this body, with any other components that the item has.
    pub fn capacity_of(&self, body: &Component) -> Total {
        let device = self.device;
        let mut capacity = Total::new("Capacity", self.wording);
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
            if counts || !device.highest_only {
                capacity
                    .add(points * multiplier, label)
                    .why(format_args!("{points} × {multiplier}"))
            } else {
                capacity.not_counted(label).why("only the highest component counts")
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
            self.without_working().natural_capacity().value(),
            "At least the capacity of its first opening",
        );
        maximum
    }

    /// Elder Runes let a magus use more vis on an item.
    pub fn vis_limit(&self) -> Total {
        match self.magus.philosophiae.get() {
            philosophiae @ 3.. if self.magus.virtues.elder_runes => {
                let mut limit = self.in_lab().theory_for_vis();
                limit.apply(Step::Times(philosophiae), &"Philosophiae").cite(cite::ELDER_RUNES);
                limit
            }
            _ => self.in_lab().vis_limit(),
        }
    }
}

impl Size {
    /// The size of a shape that the core rules give as an example, or of one very like it.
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
