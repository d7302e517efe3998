//! A Hermetic item as it stands today. What is only planned goes into the description.

use serde::Serialize;

use super::{
    capacity::{Capacities, Capacity},
    effect::Effect,
};
use crate::{
    Document,
    explain::words::{count, listed},
    systems::{
        crafts::rules::Item,
        enchantment::{
            report::Project,
            rules::{ItemKind, plan::LabWork},
        },
    },
};

const QUALITY_NOTE: &str =
    "Foundry has no field for an Item of Quality's bonus, so add it to rolls by hand.";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Enchantments {
    author: String,
    state: &'static str,
    bonuses: Vec<Bonus>,
    /// Foundry's sheet fails on a Shape and Material bonus that is not in its own table, so those
    /// of an effect go among the bonuses.
    aspects: [(); 0],
    capacities: Vec<Capacity>,
    compounded: bool,
    capacity_mode: &'static str,
    effects: Vec<Effect>,
    /// Foundry refuses to use an item with no charges, so an item that needs none is given 1.
    charges: i32,
    original_charges: i32,
}

#[derive(PartialEq, Serialize)]
struct Bonus {
    name: String,
    value: i32,
    r#type: &'static str,
}

pub(super) struct Magic {
    pub enchantments: Option<Enchantments>,
    /// How many identical items the file stands for.
    pub quantity: i32,
    pub is_item_of_quality: bool,
    /// Sentences for the item's description.
    pub notes: Vec<String>,
}

impl Magic {
    fn inert() -> Self {
        Self { enchantments: None, quantity: 1, is_item_of_quality: false, notes: Vec::new() }
    }

    /// The magic of an item whose effects, if it has any, are known only from its card.
    pub fn of_card(item: &Item) -> Self {
        let mut magic = Self::inert();
        if !item.powers.is_empty() {
            magic.notes.push(
                "This file has the effects only as words. For working enchantments, export the \
                 item from Officina's Enchantment page."
                    .into(),
            );
        }
        magic
    }

    pub fn of(document: &Document, item: &Item) -> Self {
        let project = Project::of(document);
        let mut magic = Self::inert();
        if project.is_destroyed() {
            return magic;
        }
        if project.is_item_of_quality {
            magic.is_item_of_quality = true;
            magic.notes.push(QUALITY_NOTE.into());
            return magic;
        }
        let is_finished = |&index: &usize| {
            project.powers[index].finished || project.powers[index].items_made() > 0
        };
        let (finished, planned): (Vec<_>, Vec<_>) =
            project.indexes_in_item().partition(is_finished);
        if !planned.is_empty() {
            let names: Vec<_> = planned
                .iter()
                .map(|&index| project.powers[index].display_name().to_owned())
                .collect();
            magic.notes.push(format!(
                "Not finished, and so not among its enchantments in Foundry: {}.",
                listed(&names)
            ));
        }
        if let Some(state) = state(&project, finished.len()) {
            magic.enchant(&project, &finished, state, item.enchanter.or("Unknown"));
        }
        magic
    }

    /// Sets the quantity, and returns the charges of each item.
    fn count_copies(&mut self, project: &Project, index: usize) -> i32 {
        let power = project.powers[index];
        let items = project.enchanter.items_with(power);
        if project.enchanter.device.kind != ItemKind::Charged {
            self.quantity = if power.finished { items } else { power.items_made().min(items) };
            return 1;
        }
        let charges = project.plan.charges(&project.powers, index);
        if charges % items == 0 {
            self.quantity = items;
            return charges / items;
        }
        self.notes.push(format!(
            "The charges do not divide evenly between {items} items, so this one entry holds \
             them all."
        ));
        charges
    }

    fn enchant(
        &mut self,
        project: &Project,
        finished: &[usize],
        state: &'static str,
        author: &str,
    ) {
        let Project { enchanter, powers, index: shown, .. } = project;
        let capacity = capacity_today(project);
        let body =
            powers.get(*shown).map_or(enchanter.device.body.clone(), |it| enchanter.body_of(it));
        let capacities = Capacities::of(enchanter.device, &body, capacity);
        let is_charged = enchanter.device.kind == ItemKind::Charged;
        if capacities.pawns != capacity && !is_charged {
            self.notes.push(format!(
                "Its capacity is {} of vis, though Foundry makes it {}.",
                count(capacity, "pawn"),
                capacities.pawns
            ));
        }
        if state == "talisman" {
            self.notes.push(
                "Officina does not record which attunements were chosen. Add them to the \
                 talisman's Shape and Material bonuses in Foundry, which warns until it has one."
                    .into(),
            );
        }
        self.notes.push("Set the date of the enchanting in Foundry.".into());
        let charges = finished.first().map_or(1, |&index| self.count_copies(project, index));
        let effect = |&index: &usize| Effect::of(project, index, &capacities.rows[0].id);
        let effects = finished.iter().map(effect).collect();
        self.enchantments = Some(Enchantments {
            author: author.into(),
            state,
            bonuses: bonuses(project, finished),
            aspects: [],
            capacities: capacities.rows,
            compounded: !enchanter.device.components.is_empty(),
            capacity_mode: capacities.mode,
            effects,
            charges,
            original_charges: charges.max(1),
        });
    }

    /// Foundry calls an item appraised while it has a capacity but no effect.
    pub fn state(&self) -> &'static str {
        match &self.enchantments {
            None => "inert",
            Some(enchantments) if enchantments.effects.is_empty() => "appraised",
            Some(_) => "enchanted",
        }
    }
}

/// `None` for an item that has no magic in it yet.
fn state(project: &Project, effects: usize) -> Option<&'static str> {
    let has_effects = effects > 0;
    let device = project.enchanter.device;
    let is_done = |job: LabWork| {
        device.already_open
            || project.plan.stages.iter().any(|stage| stage.job == job && stage.left == Some(0))
    };
    match device.kind {
        // Foundry allows a lesser item one effect, though reforging makes room for more.
        ItemKind::Lesser if effects > 1 => Some("major"),
        ItemKind::Lesser => has_effects.then_some("lesser"),
        ItemKind::Charged => has_effects.then_some("charged"),
        ItemKind::Talisman if is_done(LabWork::Attuning) => Some("talisman"),
        _ if has_effects => Some("major"),
        _ => is_done(LabWork::Opening).then_some("prepared"),
    }
}

/// The plan's capacity counts a talisman's openings that are still to come.
fn capacity_today(project: &Project) -> i32 {
    let to_come = project.plan.stages.iter().map(|stage| match stage.job {
        LabWork::FurtherOpening(pawns) if stage.left != Some(0) => pawns,
        _ => 0,
    });
    project.plan.capacity.value() - to_come.sum::<i32>()
}

/// What the item itself adds to a Lab Total.
fn bonuses(project: &Project, finished: &[usize]) -> Vec<Bonus> {
    let mut bonuses = Vec::new();
    let mut add = |name: &str, value: i32| {
        let bonus = Bonus { name: name.into(), value, r#type: "labTotal" };
        if value != 0 && !bonuses.contains(&bonus) {
            bonuses.push(bonus);
        }
    };
    let grade = project.enchanter.device.grade();
    add(&format!("{grade} base item"), grade.lab_total_modifier());
    add("Verditius runes", project.enchanter.runes());
    for power in finished.iter().map(|&index| project.powers[index]) {
        add(&format!("Shape and Material, for {}", power.display_name()), power.shape_bonus.get());
        for picked in power.shape_bonuses.iter() {
            add(picked.label.or("Shape and Material"), picked.bonus.get());
        }
    }
    bonuses
}
