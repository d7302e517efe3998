//! Damaged Goods: damage levels, stress checks and repair.

use super::{Effort, Goods, Item, Product, Shop, assistants::Help, cite};
use crate::{
    dice::{Check, Dice, Rolled},
    explain::{
        Step, Total,
        words::{Signed, count},
    },
    input::{Choice, Int},
    systems::{
        Rulings,
        common::quality::{Grade, Quality},
        core::spell_levels::magnitude,
    },
};

impl Item {
    pub(crate) fn damage_levels(&self, rulings: &Rulings) -> Total {
        let mut levels = Total::written("Damage levels");
        let (base, label) = match self.quality {
            _ if self.wondrous || self.effect_levels.get() > 0 => (5, "Supernatural"),
            Quality::Shoddy => (1, self.quality.label()),
            Quality::Standard => (2, self.quality.label()),
            Quality::Superior => (3, self.quality.label()),
            Quality::Excellent => (4, self.quality.label()),
        };
        levels.add(base, label).cite(cite::DAMAGE);
        // The table lists Size +5 in two rows.
        let size = self.size.get();
        let ruled = size == 5 && rulings.size_five_triples;
        let multiplier = match size {
            ..=1 => 1,
            5 if ruled => 3,
            2..=5 => 2,
            6..=8 => 3,
            _ => 4,
        };
        levels
            .apply(Step::Times(multiplier), &format_args!("Size {}", Signed(size)))
            .changed_by_ruling(ruled);
        if self.lock {
            levels.apply(Step::Times(2), &"A lock").cite(cite::LOCKS);
        }
        levels
    }

    pub(crate) fn levels_left(&self, rulings: &Rulings) -> i32 {
        (self.damage_levels(rulings).value() - self.damage.get()).max(0)
    }

    pub(crate) fn condition(&self, rulings: &Rulings) -> String {
        let left = self.levels_left(rulings);
        let levels = self.damage_levels(rulings).value();
        let powerless = self.wondrous && (self.power_lost || left < levels);
        match left {
            0 => "Broken beyond repair".into(),
            _ => format!(
                "{left} of {} left{}",
                count(levels, "level"),
                if powerless { "; its power is lost" } else { "" }
            ),
        }
    }

    /// What the item itself brings to a stress check.
    pub(crate) fn add_toughness(&self, total: &mut Total) {
        let (modifier, label) = match self.quality {
            _ if self.wondrous => (5, "Wondrous"),
            Quality::Shoddy => (-1, self.quality.label()),
            Quality::Standard => (0, self.quality.label()),
            Quality::Superior => (1, self.quality.label()),
            Quality::Excellent => (3, self.quality.label()),
        };
        total.add(modifier, label).cite(cite::DAMAGE);
        let levels = self.effect_levels.get();
        total
            .add_unless_zero(magnitude(levels), "Hermetic effects")
            .why(format_args!("{} ÷ 5, rounded up", count(levels, "level")))
            .cite(cite::DAMAGE);
        total.add_if(self.repaired, -1, "Repaired before").cite(cite::DAMAGE);
    }

    /// The name of each loss that a stress check can bring, from none up.
    pub(crate) fn losses(&self, botch_dice: i32, rulings: &Rulings) -> Vec<String> {
        let left = self.levels_left(rulings).max(1);
        let power = if self.wondrous { " and its power" } else { "" };
        let name = |lost| match lost {
            0 => "Unharmed".into(),
            _ if lost == left => "Breaks".into(),
            _ => format!("Loses {}{power}", count(lost, "level")),
        };
        (0..=left.min(1 + botch_dice)).map(name).collect()
    }
}

/// The damage levels that a stress check costs: 1 for failing, and 1 more for each botch.
pub(crate) fn levels_lost(dice: &mut dyn Dice, check: Check, ease_factor: i32) -> Rolled<usize> {
    let rolled = check.total(dice, "Stress check", ease_factor)?;
    Ok(if rolled.botches == 0 && rolled.value >= ease_factor {
        0
    } else {
        1 + rolled.botches as usize
    })
}

pub(crate) struct Repair {
    /// The reasons that this craftsman cannot make the repair; empty if there are none.
    pub obstacles: Vec<String>,
    pub labor_points: Total,
    pub mended: Item,
}

impl Shop<'_> {
    /// Any exertion in `effort` is ignored.
    pub(crate) fn repair(&self, item: &Item, effort: &Effort) -> Repair {
        let product = if item.lock { Product::Locks } else { Product::Custom };
        let effort = Effort { exertion: Default::default(), ..effort.clone() };
        let craft = self.effective_craft(&effort, Help::Everyone).value();
        let lock_maker = if item.lock { self.check_lock_maker(&effort) } else { Vec::new() };
        let outcome = self.make(&Goods { product, effort, ..Goods::default() });
        // A shoddy item is mended as a standard one, and a wondrous one as at least superior.
        let grade = item.grade().max(if item.wondrous { Grade::Superior } else { Grade::Standard });
        let level = grade.craft_level(outcome.basic_level.value(), self.rulings);
        let total = outcome.total.value();
        let least_craft = 2 * grade.bonus();
        let obstacles = [
            (item.levels_left(self.rulings) == 0, "A broken item cannot be repaired.".into()),
            (
                item.effect_levels.get() > 0,
                "Only certain Verditius magi can repair an enchanted item.".into(),
            ),
            (self.craftsman.laborer, "A laborer has no Craft, and so cannot repair items.".into()),
            (
                total < level,
                format!(
                    "This repair needs a Workshop Total of {level}; the craftsman has {total}."
                ),
            ),
            (
                craft < least_craft,
                format!(
                    "The item's bonus needs Craft {least_craft} to repair; the craftsman has {craft}."
                ),
            ),
        ];
        let mut labor_points = Total::new("Labor Points", self.wording);
        labor_points
            .add(item.damage.get(), "Damage levels to repair")
            .why("1 Labor Point each")
            .cite(cite::REPAIR);
        let restores = self.rulings.repair_restores_power && self.craftsman.realm.is_some();
        let power_lost = item.wondrous && !restores && (item.power_lost || item.damage.get() > 0);
        Repair {
            obstacles: obstacles
                .into_iter()
                .filter_map(|(applies, text)| applies.then_some(text))
                .chain(lock_maker.into_iter().map(|warning| warning.text))
                .collect(),
            labor_points,
            mended: Item { damage: Int::default(), repaired: true, power_lost, ..item.clone() },
        }
    }
}
