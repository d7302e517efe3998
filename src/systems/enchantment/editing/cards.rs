//! Taking a crafted item into the laboratory, and writing the card of the enchanted item.

use crate::{
    Document, Page,
    explain::{
        Wording,
        words::{Signed, count, joined},
    },
    input::{Choice, Int, List, Name, Text},
    systems::{
        common::quality::Quality,
        core::{Armament, armaments::Kind},
        crafts::rules::{Goods, Item, Product, Stuff},
        enchantment::{
            report::Project,
            rules::{
                BaseItem, Component, Device, Expiry, ItemKind, Making, Material, Power, Size,
                instilling::{Obstacle, Status},
            },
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

/// An armament's material and size, by the examples of the Material and Size Tables: a dagger is
/// small, a sword or a tunic medium, and a staff or a shield large.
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
        work.device.seasons_prepared.get() > 0
            || work.quality_made.is_some()
            || !work.seasons.is_empty()
            || work.effects.iter().any(Power::is_begun)
    }

    pub(crate) fn goods_of(&self, page: Page) -> Option<Goods> {
        (page == Page::Workshop).then(|| self.goods.kind())
    }

    /// Makes another page's item the one to enchant, and keeps the planned effects. Returns a
    /// message that says which material and size were assumed.
    pub(crate) fn enchant(&mut self, made: Item, goods: Option<Goods>) -> String {
        let goods = || of_goods(&goods?, made.size.get());
        let body = made.armament.map(of_armament).or_else(goods);
        let old = &self.enchantment.device;
        let check = match &body {
            Some(body) => format!("Check its size and material: {}.", body.description()),
            None => "Choose its material and size.".into(),
        };
        let quality = match made.grade().lab_total_modifier() {
            _ if made.wondrous => "Its wondrous power is lost once the magus begins work.".into(),
            modifier if modifier != 0 => {
                format!(
                    "Its quality is {}, which gives {} on the Lab Total.",
                    made.grade(),
                    Signed(modifier)
                )
            }
            _ => String::new(),
        };
        let message =
            joined(&[&format!("Enchanting: {}.", made.display_name()), &check, &quality], " ");
        self.enchantment.device = Device {
            kind: old.kind,
            shape: Text::clipped(made.armament.map_or(made.name.get(), |it| it.label())),
            body: body.unwrap_or_default(),
            // Three steps of Size make a factor of ten, and a huge item is about Size +3.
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
            made: Item { wondrous: false, ..made },
            ..Device::default()
        };
        message
    }

    /// The enchanted item. If each effect has an item of its own, this is the shown effect's item.
    pub(crate) fn enchanted_item(&self) -> Item {
        let project = Project::of(self);
        let device = &self.enchantment.device;
        let is_own_work = self.magus.virtues.verditius_magic && device.making != Making::Acquired;
        let or_the_magus = |name: &Name| Text::clipped(name.or(self.magus.name.get()));
        let possible = project
            .indexes_in_item()
            .filter(|&index| !matches!(project.status(index), Status::Impossible(_)));
        let mut powers: Vec<_> =
            project.indexes_in_item().map(|index| project.describe(index)).collect();
        powers.extend(project.is_item_of_quality.then(|| self.quality_on_card(&project)));
        let name = match project.powers.get(project.index) {
            Some(power) if project.enchanter.gives_each_effect_an_item() => {
                let plain = device.shape.or(power.name.or(device.kind.label()));
                power.own_item.name.or(device.made.name.or(plain))
            }
            None if project.is_item_of_quality => {
                device.made.name.or(device.shape.or(ItemKind::Quality.label()))
            }
            _ => device.display_name(),
        };
        let mut item = Item {
            name: Text::clipped(name),
            quality: device.known_quality(),
            bonus: device.base_bonus,
            effect_levels: Int::clamped(possible.map(|it| project.plan.works[it].level).sum()),
            maker: if is_own_work {
                or_the_magus(&device.made.maker)
            } else {
                device.made.maker.clone()
            },
            device: Text::clipped(&project.kind_on_card()),
            enchanter: or_the_magus(&device.made.enchanter),
            powers: List::clipped(powers.iter().map(|power| Text::clipped(power))),
            ..device.made.clone()
        };
        if project.is_destroyed() {
            item.powers = List::default();
            item.effect_levels = Int::default();
            item.damage = Int::clamped(item.damage_levels(&self.rulings).value());
        }
        item
    }

    fn quality_on_card(&self, project: &Project) -> String {
        let work = &self.enchantment;
        let standing = if work.quality_made.is_some() { "" } else { "Not yet made" };
        let bonus = match (project.enchanter.item_of_quality(work).value(), work.quality_use.get())
        {
            (0, _) => String::new(),
            (bonus, "") => {
                format!("{} to the rolls that its shape or material suits", Signed(bonus))
            }
            (bonus, purpose) => format!("{} to rolls for: {purpose}", Signed(bonus)),
        };
        joined(&[standing, &bonus], ". ")
    }
}

impl Project<'_> {
    /// A note that an effect is unfinished or impossible. It is empty for a finished effect.
    fn standing(&self, index: usize) -> String {
        let power = self.powers[index];
        match self.status(index) {
            Status::Finished => String::new(),
            Status::Begun if power.items_made() > 0 => {
                let items = self.enchanter.items_with(power);
                format!("Instilled in only {} of the {items} items so far", power.items_made())
            }
            Status::Begun if self.enchanter.is_gradual(power) => {
                let level = self.plan.works[index].level;
                format!("Unfinished, with {} of {}", power.points(), count(level, "point"))
            }
            Status::Begun | Status::Planned => "Not yet instilled".into(),
            Status::Impossible(obstacle) => match obstacle {
                Obstacle::Ritual => "Cannot be instilled, because it needs a Ritual",
                Obstacle::IncompatibleArts => "Cannot be instilled, because of Incompatible Arts",
                Obstacle::LabTotal => "Cannot be instilled, because the Lab Total is too low",
                Obstacle::Capacity => "Cannot be instilled, because the item has no room for it",
            }
            .into(),
        }
    }

    fn charges_on_card(&self, index: usize) -> String {
        let charges = count(self.plan.charges(&self.powers, index), "charge");
        match self.enchanter.items_with(self.powers[index]) {
            1 => charges,
            items => format!("{charges} between {items} items"),
        }
    }

    /// "Lesser enchanted device, one of 2, planned"
    fn kind_on_card(&self) -> String {
        let kind =
            if self.is_item_of_quality { ItemKind::Quality } else { self.enchanter.device.kind };
        if self.is_destroyed() {
            return format!("{kind}, destroyed by an experiment");
        }
        let copies = match self.powers.get(self.index).map(|power| self.enchanter.items_with(power))
        {
            Some(items @ 2..) => format!("one of {items}"),
            _ => String::new(),
        };
        let is_finished = if self.is_empty() {
            false
        } else if self.enchanter.gives_each_effect_an_item() && !self.is_item_of_quality {
            self.status(self.index) == Status::Finished
        } else {
            self.plan.seasons_left() == Some(0)
        };
        joined(&[kind.label(), &copies, if is_finished { "" } else { "planned" }], ", ")
    }

    /// "Agony of the Beast. Perdo Animal 15: Voice, Concentration, Individual. Uses a day: up to 24"
    fn describe(&self, index: usize) -> String {
        let power = self.powers[index];
        let effect = &self.powers[index].effect;
        let level = effect.level_lasting(power.duration(), Wording::Skipped).value();
        let design = format!(
            "{} {level}: {}, {}, {}",
            effect.arts(),
            effect.range,
            power.duration(),
            effect.target
        );
        let uses = match self.enchanter.device.kind {
            ItemKind::Charged => self.charges_on_card(index),
            _ if power.constant => "Constant".into(),
            _ => format!("Uses a day: {}", power.uses_per_day),
        };
        let penetration = format!("Penetration {}", power.penetration.get());
        let expiry = format!("expires after {}", power.expiry);
        let marks = [
            (true, &*uses),
            (true, &penetration),
            (power.maintains_concentration, "maintains concentration"),
            (power.restricted, "named users only"),
            (power.environmental_trigger, "environmental trigger"),
            (power.linked_trigger, "linked trigger"),
            (power.fast_trigger, "fast trigger"),
            (power.expiry != Expiry::Permanent && self.enchanter.is_gradual(power), &expiry),
        ];
        let marks: Vec<_> =
            marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect();
        joined(
            &[
                &self.standing(index),
                power.name.or(effect.guideline.get()),
                &design,
                &marks.join(", "),
                effect.proviso.caveat.get(),
                &self.marks_of_experiment(index),
            ],
            ". ",
        )
    }
}
