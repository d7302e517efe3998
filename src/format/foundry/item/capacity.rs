//! An item's capacity, which Foundry can only work out from materials and sizes.

use serde::Serialize;

use crate::{
    input::Choice,
    systems::enchantment::rules::{Component, Device, Material, Size},
};

/// Twenty of the largest rows hold 2,000 pawns, which no saga reaches.
const MAX_EXTRA_ROWS: usize = 20;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Capacity {
    pub id: String,
    material_base: String,
    size_multiplier: &'static str,
    desc: String,
    prepared: bool,
}

pub(super) struct Capacities {
    /// The first row holds the effects.
    pub rows: Vec<Capacity>,
    pub mode: &'static str,
    /// The capacity that Foundry works out from the rows.
    pub pawns: i32,
}

fn pawns_of(part: &Component) -> i32 {
    part.material.points() * part.size.multiplier()
}

/// The material and size that hold the most pawns without exceeding `pawns`.
fn largest_within(pawns: i32) -> Option<Component> {
    let sizes = |&material| Size::ALL.iter().map(move |&size| Component { material, size });
    Material::ALL.iter().flat_map(sizes).filter(|part| pawns_of(part) <= pawns).max_by_key(pawns_of)
}

impl Capacities {
    /// `wanted` is the true capacity. Further rows stand for what an opened item has beyond its
    /// parts, from a talisman's openings, from reforging or from a size past huge.
    pub fn of(device: &Device, body: &Component, wanted: i32) -> Self {
        let mut parts: Vec<_> = [body].into_iter().chain(device.components.iter()).collect();
        if device.highest_only {
            let highest = (0..parts.len()).rev().max_by_key(|&index| pawns_of(parts[index]));
            parts.swap(0, highest.unwrap_or(0));
        }
        let counted = if device.highest_only { 1 } else { parts.len() };
        let pawns = parts[..counted].iter().copied().map(pawns_of).sum();
        let has_extra = device.kind.is_opened() && wanted > pawns;
        let mode = if device.highest_only && !has_extra { "max" } else { "sum" };
        let mut capacities = Self { rows: Vec::new(), mode, pawns };
        for (index, part) in parts.into_iter().enumerate() {
            // Foundry sums only prepared rows, and calls even a charged item overfull without one.
            capacities.add(part, part.material.label(), index < counted);
        }
        if has_extra {
            capacities.extend_to(wanted);
        }
        capacities
    }

    fn extend_to(&mut self, wanted: i32) {
        for _ in 0..MAX_EXTRA_ROWS {
            let Some(part) = largest_within(wanted - self.pawns) else { break };
            self.pawns += pawns_of(&part);
            self.add(&part, "Further capacity, not a real component", true);
        }
    }

    fn add(&mut self, part: &Component, description: &str, prepared: bool) {
        self.rows.push(Capacity {
            // Foundry's own ids have 16 letters and digits.
            id: format!("officina{:08}", self.rows.len() + 1),
            material_base: format!("base{}", part.material.points()),
            size_multiplier: part.size.key(),
            desc: description.into(),
            prepared,
        });
    }
}
