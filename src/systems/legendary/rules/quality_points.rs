//! Modifying Weapons and Armor.

use super::{SOURCE, Smithing, ease_factors};
use crate::{
    explain::{
        Total, Warning,
        words::{Signed, count},
    },
    input::{Score, record},
    systems::{
        Rulings,
        core::armaments::{Kind, Statistics},
    },
};

const MAX_STEPS: i32 = 5;
const RANK_FOR_EFFECTS: i32 = 5;

record! {
    /// Steps of improvement: up for most statistics, and down for Strength and Load.
    pub struct Modifications {
        pub initiative: Score,
        pub attack: Score,
        pub defense: Score,
        pub damage: Score,
        pub range: Score,
        pub protection: Score,
        pub strength: Score,
        pub load: Score,
    }
}

/// One row of the table of modifiers.
pub(crate) struct Statistic {
    /// The name of the statistic's form control.
    pub name: &'static str,
    pub label: &'static str,
    /// The amount that one step adds to the statistic.
    pub step: i32,
    /// Whether the statistic is written with a sign.
    pub is_modifier: bool,
    /// The Quality Points for each step, or `None` if this kind of item lacks the statistic.
    pub cost: fn(Kind) -> Option<i32>,
    pub steps: fn(&Modifications) -> &Score,
    pub steps_mut: fn(&mut Modifications) -> &mut Score,
    pub value: fn(&mut Statistics) -> &mut i32,
}

impl Statistic {
    /// The statistic's value on an item, as a stat block prints it.
    pub fn text(&self, mut item: Statistics) -> String {
        let value = *(self.value)(&mut item);
        if self.is_modifier { Signed(value).to_string() } else { value.to_string() }
    }
}

macro_rules! statistic {
    ($field:ident, $label:literal, $step:literal, $is_modifier:literal, $($kind:pat => $cost:literal),+) => {
        Statistic {
            name: concat!("improve-", stringify!($field)),
            label: $label,
            step: $step,
            is_modifier: $is_modifier,
            #[allow(unreachable_patterns)]
            cost: |kind| match kind {
                $($kind => Some($cost),)+
                _ => None,
            },
            steps: |modifications| &modifications.$field,
            steps_mut: |modifications| &mut modifications.$field,
            value: |statistics| &mut statistics.$field,
        }
    };
}

/// The source's table has no row for Attack, but its example, Kusanagi, pays 1 for each step.
pub(crate) const STATISTICS: &[Statistic] = &[
    statistic!(initiative, "Initiative", 1, true, Kind::Melee(_) | Kind::Missile(_) => 1),
    statistic!(attack, "Attack", 1, true, Kind::Melee(_) | Kind::Missile(_) => 1),
    statistic!(defense, "Defense", 1, true, Kind::Melee(_) => 1, Kind::Shield => 2),
    statistic!(damage, "Damage", 1, true, Kind::Melee(_) | Kind::Missile(_) => 1),
    statistic!(range, "Range", 5, false, Kind::Missile(_) => 1),
    statistic!(protection, "Protection", 1, false, Kind::Armor => 1),
    statistic!(strength, "Minimum Strength", -1, true, Kind::Melee(_) | Kind::Missile(_) | Kind::Shield => 1),
    statistic!(load, "Load", -1, false, _ => 2),
];

impl Smithing {
    pub(crate) fn plain(&self, rulings: &Rulings) -> Statistics {
        ease_factors::statistics(self.item, rulings)
    }

    pub(crate) fn takes_quality_points(&self) -> bool {
        ease_factors::is_smiths_work(self.item)
    }

    pub(crate) fn budget(&self) -> i32 {
        if self.takes_quality_points() { self.smith.rank.get() } else { 0 }
    }

    /// The Quality Points that a step costs on this item, if it can be taken.
    pub(crate) fn cost_of(&self, statistic: &Statistic) -> Option<i32> {
        (statistic.cost)(self.item.statistics().kind).filter(|_| self.takes_quality_points())
    }

    fn steps_in(&self, statistic: &Statistic) -> i32 {
        self.cost_of(statistic).map_or(0, |_| (statistic.steps)(&self.modifications).get())
    }

    pub(crate) fn finished(&self, rulings: &Rulings) -> Statistics {
        let mut item = self.plain(rulings);
        for statistic in STATISTICS {
            *(statistic.value)(&mut item) += statistic.step * self.steps_in(statistic);
        }
        Statistics { load: item.load.max(0), ..item }
    }

    pub(crate) fn quality_points(&self, rulings: &Rulings) -> Total {
        let mut points = Total::written("Quality Points spent");
        for statistic in STATISTICS {
            let steps = (statistic.steps)(&self.modifications).get();
            let label = format_args!("{} {}", statistic.label, Signed(statistic.step * steps));

            match self.cost_of(statistic) {
                _ if steps == 0 => continue,
                Some(cost) => points
                    .add(cost * steps, label)
                    .why(format_args!("each step of improvement costs {cost}")),
                None => points.not_counted(label).why("it cannot be improved on this item"),
            }
            .cite(SOURCE);
        }
        for effect in self.effects() {
            points
                .add(effect.points, effect.label)
                .changed_by_ruling(!effect.suits_item && rulings.any_effect)
                .cite(SOURCE);
        }
        points
    }

    pub(super) fn check_quality_points(&self, rulings: &Rulings, warnings: &mut Vec<Warning>) {
        let spent = self.quality_points(rulings).value();
        let rank = self.smith.rank.get();
        let mut warn = |field, text: String| warnings.push(Warning::new(field, text));
        if spent > rank {
            warn(
                "legendary-smithing",
                format!(
                    "This item takes {}, but the smith has {rank}. Spend fewer, or raise Legendary Smithing.",
                    count(spent, "Quality Point")
                ),
            );
        }
        let over_cap = STATISTICS.iter().filter(|statistic| self.steps_in(statistic) > MAX_STEPS);
        for statistic in over_cap.skip(self.effects.enhanced.into()) {
            let label = statistic.label;
            warn(
                statistic.name,
                format!(
                    "{label} is improved by more than 5 steps. Only one statistic may be, and only with Enhanced Weapon."
                ),
            );
        }
        if self.takes_quality_points() && self.modifications.load.get() > self.plain(rulings).load {
            warn(
                "improve-load",
                "Load cannot go below 0, so some of these Quality Points are wasted.".into(),
            );
        }
        let effects = self.effects();
        if !effects.is_empty() && rank < RANK_FOR_EFFECTS {
            warn("effects", "Legendary effects need Legendary Smithing 5. Raise the score, or remove the effects.".into());
        }
        for effect in effects.iter().filter(|effect| !effect.suits_item && !rulings.any_effect) {
            warn(
                "effects",
                format!("{} is meant for weapons, and does nothing for this item.", effect.label),
            );
        }
    }

    /// An Item of Quality's bonus takes no Quality Points, and does not count towards `MAX_STEPS`.
    pub(crate) fn item_of_quality(&self) -> Total {
        let mut bonus = Total::written("Item of Quality");
        bonus
            .add(self.shape_bonus.get(), "Shape and Material bonus")
            .cite("Mystery Cults, Items of Quality");
        bonus.at_most(self.philosophiae.get(), "Limited by the magus's Philosophiae");
        bonus
    }
}
