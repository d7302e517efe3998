//! From a craftsman's card to the laboratory, and the card of what comes out of it.

use crate::{
    Document, Page,
    explain::{
        Wording,
        words::{count, joined},
    },
    input::{Choice, Int, List, Name, Text},
    systems::{
        core::{Armament, armaments::Kind},
        crafts::rules::{Goods, Item, Product, Quality, Stuff},
        enchantment::{
            report::Project,
            rules::{BaseItem, Component, Device, Expiry, ItemKind, Making, Material, Power, Size},
        },
    },
};

fn material(stuff: Stuff) -> Material {
    match stuff {
        Stuff::Metal => Material::BaseMetal,
        Stuff::Precious => Material::Silver,
        Stuff::Gem => Material::SemiPreciousGem,
        Stuff::Stone => Material::HardStone,
        Stuff::Glass => Material::Glass,
        Stuff::Clay => Material::SoftStone,
        Stuff::Wood => Material::Wood,
        Stuff::Plant | Stuff::Cloth => Material::Cloth,
        Stuff::Animal => Material::Leather,
    }
}

/// By the examples of the Material and Size Tables: a dagger is small, a sword or a tunic medium,
/// and a staff or a shield large.
fn of_armament(armament: Armament) -> Component {
    use Armament::*;
    let material = match armament {
        Club | Lance | Cudgel | FarmImplement | Flail | Staff | RoundShield | HeaterShield
        | LongBow | ShortBow | Crossbow | HandCrossbow => Material::Wood,
        Sling
        | HeavyLeather
        | PartialReinforcedLeather
        | FullReinforcedLeather
        | PartialLeatherScale
        | FullLeatherScale => Material::Leather,
        QuiltedArmor => Material::Cloth,
        _ => Material::BaseMetal,
    };
    let size = match armament {
        Dagger | Knife | ThrownKnife | Sling | Hatchet => Size::Small,
        Lance | PoleArm | PoleAxe | LongSpear | Staff | LongBow => Size::Large,
        _ if armament.statistics().kind == Kind::Shield || armament.key().starts_with("full") => {
            Size::Large
        }
        _ => Size::Medium,
    };
    Component { material, size }
}

fn of_goods(goods: &Goods, size: i32) -> Option<Component> {
    let size = match goods.product {
        Product::Bracelets => Size::Tiny,
        Product::Locks | Product::Flasks | Product::Alembics | Product::Parchment => Size::Small,
        Product::Barrels => Size::Large,
        _ if size >= 2 => Size::Huge,
        _ => Size::Medium,
    };
    Some(Component { material: material(goods.stuff()?), size })
}

impl Document {
    pub(crate) fn has_begun_enchanting(&self) -> bool {
        let work = &self.enchantment;
        work.device.seasons_prepared.get() > 0 || work.effects.iter().any(Power::is_begun)
    }

    /// The same magus in the same laboratory, with nothing before him.
    pub(crate) fn another_bench(&self) -> Self {
        let mut another =
            Self { magus: self.magus.clone(), rulings: self.rulings.clone(), ..Self::default() };
        another.enchantment.laboratory = self.enchantment.laboratory.clone();
        another
    }

    pub(crate) fn goods_of(&self, page: Page) -> Option<Goods> {
        (page == Page::Workshop).then(|| self.goods.kind())
    }

    /// Puts a page's item on the magus's bench, for the effects that are planned there. Returns what
    /// it was taken for, in words.
    pub(crate) fn enchant(&mut self, made: Item, goods: Option<Goods>) -> String {
        let goods = || of_goods(&goods?, made.size.get());
        let (body, old) = (made.armament.map(of_armament).or_else(goods), &self.enchantment.device);
        let told = match &body {
            Some(Component { material, size }) => format!("It is taken as {size}, of {material}."),
            None => "Choose its material and size.".into(),
        };
        let told = format!("{} is on the bench. {told}", made.called());
        self.enchantment.device = Device {
            kind: old.kind,
            shape: Text::clipped(made.armament.map_or(made.name.get(), |it| it.label())),
            body: body.unwrap_or_default(),
            // A Size is three steps to a tenfold, and a huge item is about +3.
            tenfolds: Int::clamped((made.size.get() - 3) / 3),
            base_item: match made.quality {
                _ if made.wondrous => BaseItem::Wondrous,
                Quality::Shoddy => BaseItem::Shoddy,
                Quality::Standard => BaseItem::Standard,
                Quality::Superior => BaseItem::Superior,
                Quality::Excellent => BaseItem::Excellent,
            },
            base_bonus: made.bonus,
            making: Making::Acquired,
            // Enchanting wipes out a wondrous power.
            made: Item {
                wondrous: false,
                power: Text::default(),
                trigger: Text::default(),
                card: Text::default(),
                ..made
            },
            ..Device::default()
        };
        told
    }

    pub(crate) fn enchanted_item(&self) -> Item {
        let (project, device) = (Project::of(self), &self.enchantment.device);
        let is_his_work = self.magus.virtues.verditius_magic && device.making != Making::Acquired;
        let his_unless = |name: &Name| Text::clipped(name.or(self.magus.name.get()));
        let is_unfinished = project.plan.seasons_left() != Some(0);
        Item {
            name: Text::clipped(device.called()),
            quality: device.base_item.quality(),
            bonus: device.base_bonus,
            effect_levels: Int::clamped(project.plan.works.iter().map(|work| work.level).sum()),
            maker: if is_his_work {
                his_unless(&device.made.maker)
            } else {
                device.made.maker.clone()
            },
            device: Text::clipped(&joined(
                &[device.kind.label(), if is_unfinished { "planned" } else { "" }],
                ", ",
            )),
            enchanter: his_unless(&device.made.enchanter),
            powers: List::clipped(
                (0..project.powers.len()).map(|place| Text::clipped(&project.describe(place))),
            ),
            ..device.made.clone()
        }
    }
}

impl Project<'_> {
    /// "Agony of the Beast. Perdo Animal 15: Voice, Concentration, Individual. Uses a day: up to 24"
    fn describe(&self, place: usize) -> String {
        let (power, effect) = (self.powers[place], &self.powers[place].effect);
        let level = effect.level_lasting(power.duration(), Wording::Skipped).value();
        let design = format!(
            "{} {level}: {}, {}, {}",
            effect.arts(),
            effect.range,
            power.duration(),
            effect.target
        );
        let uses = match self.bench.device.kind {
            ItemKind::Charged => count(self.plan.charges(&self.powers, place), "charge"),
            _ if power.constant => "Constant".into(),
            _ => format!("Uses a day: {}", power.uses_per_day),
        };
        let (penetration, expiry) = (
            format!("Penetration {}", power.penetration.get()),
            format!("expires after {}", power.expiry),
        );
        let marks = [
            (true, &*uses),
            (true, &penetration),
            (power.maintains_concentration, "maintains concentration"),
            (power.restricted, "named users only"),
            (power.environmental_trigger, "environmental trigger"),
            (power.linked_trigger, "linked trigger"),
            (power.fast_trigger, "fast trigger"),
            (power.expiry != Expiry::Permanent && self.bench.is_gradual(power), &expiry),
        ];
        let marks: Vec<_> = marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
        joined(
            &[
                power.name.or(effect.guideline.get()),
                &design,
                &marks.join(", "),
                effect.proviso.caveat.get(),
            ],
            ". ",
        )
    }
}
