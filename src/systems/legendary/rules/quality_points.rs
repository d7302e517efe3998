//! Modifying Weapons and Armor, and Legendary Effects.

use super::{Foe, SOURCE, Smithing, ease_factors};
use crate::{
    dice::{Roll, exploded},
    explain::{
        Total, Warning,
        words::{Signed, count},
    },
    input::{Choice, Int, Score, choice, record},
    systems::{
        Rulings,
        core::armaments::{Kind, Statistics},
    },
};

const CAP: i32 = 5;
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

record! {
    pub struct Effects {
        pub danger_sense: bool,
        pub perfect_balance: bool,
        pub deadly: bool,
        pub intuitive_parry: bool,
        pub enhanced: bool,
        pub localized_strike: Int<0, 99>,
        pub loyal: bool,
        pub lasting: bool,
    }
}

/// One row of the table of modifiers.
pub(crate) struct Statistic {
    /// The name of its form control.
    pub name: &'static str,
    pub label: &'static str,
    /// What one step adds to it.
    pub step: i32,
    /// Whether it is written with a sign.
    pub is_modifier: bool,
    /// Quality Points a step; `None` where this kind of item lacks the statistic.
    pub cost: fn(Kind) -> Option<i32>,
    pub steps: fn(&Modifications) -> &Score,
    pub steps_mut: fn(&mut Modifications) -> &mut Score,
    pub value: fn(&mut Statistics) -> &mut i32,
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

/// The table has no row for Attack; Kusanagi pays 1 a step.
pub(crate) const STATISTICS: &[Statistic] = &[
    statistic!(initiative, "Initiative", 1, true, Kind::Melee(_) | Kind::Missile(_) => 1),
    statistic!(attack, "Attack", 1, true, Kind::Melee(_) | Kind::Missile(_) => 1),
    statistic!(defense, "Defense", 1, true, Kind::Melee(_) => 1, Kind::Shield => 2),
    statistic!(damage, "Damage", 1, true, Kind::Melee(_) | Kind::Missile(_) => 1),
    statistic!(range, "Range", 5, false, Kind::Missile(_) => 1),
    statistic!(protection, "Protection", 1, false, Kind::Armor => 1),
    statistic!(strength, "Least Strength", -1, true, Kind::Melee(_) | Kind::Missile(_) | Kind::Shield => 1),
    statistic!(load, "Load", -1, false, _ => 2),
];

choice! {
    pub enum EffectName {
        DangerSense("danger-sense", "Danger Sense") => 2,
        PerfectBalance("perfect-balance", "Perfect Balance") => 2,
        Deadly("deadly-weapon", "Deadly Weapon") => 3,
        IntuitiveParry("intuitive-parry", "Intuitive Parry") => 3,
        Enhanced("enhanced-weapon", "Enhanced Weapon") => 1,
        LocalizedStrike("localized-strike", "Localized Strike") => 1,
        Loyal("loyal-weapon", "Loyal Weapon") => 2,
        Lasting("lasting-weapon", "Lasting Weapon") => 1,
    }
    /// In Quality Points, for each level.
    fn cost() -> i32;
}

/// A legendary effect that has been chosen.
pub(crate) struct Effect {
    pub label: &'static str,
    pub points: i32,
    pub does: String,
    suits_item: bool,
}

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

    pub(crate) fn effects(&self) -> Vec<Effect> {
        use EffectName::*;

        let (chosen, kind) = (&self.effects, self.item.statistics().kind);
        let (weapon, parries) = (!matches!(kind, Kind::Shield | Kind::Armor), kind != Kind::Armor);
        let levels = chosen.localized_strike.get();
        let parry = if chosen.danger_sense {
            "its Defense counts against any attack, surprise missiles too"
        } else {
            "its Defense counts even where no parry is possible"
        };
        let effect = |name: EffectName, levels: i32, suits_item, does: &str| Effect {
            label: name.label(),
            points: name.cost() * levels,
            does: does.into(),
            suits_item,
        };
        let mut effects = vec![
            effect(
                DangerSense,
                chosen.danger_sense.into(),
                weapon,
                "always ready when danger comes",
            ),
            effect(
                PerfectBalance,
                chosen.perfect_balance.into(),
                weapon,
                "needs no readying between blows",
            ),
            effect(
                Deadly,
                chosen.deadly.into(),
                weapon,
                "a defender's botch dice count 1s as well as 0s",
            ),
            effect(IntuitiveParry, chosen.intuitive_parry.into(), parries, parry),
            effect(
                Enhanced,
                chosen.enhanced.into(),
                true,
                "one statistic may move more than 5 steps",
            ),
            effect(LocalizedStrike, levels, weapon, &format!("ignores {levels} of any Soak")),
            effect(Loyal, chosen.loyal.into(), true, "finds its way back to its owner"),
            effect(Lasting, chosen.lasting.into(), true, "never wears or dulls"),
        ];
        effects.retain(|effect| effect.points > 0 && self.takes_quality_points());
        effects
    }

    pub(crate) fn quality_points(&self, rulings: &Rulings) -> Total {
        let mut points = Total::written("Quality Points spent");
        for statistic in STATISTICS {
            let steps = (statistic.steps)(&self.modifications).get();
            let label = format_args!("{} {}", statistic.label, Signed(statistic.step * steps));

            match self.cost_of(statistic) {
                _ if steps == 0 => continue,
                Some(cost) => points.add(cost * steps, label).why(format_args!("{cost} a step")),
                None => points.not_counted(label).why("not on this item"),
            }
            .cite(SOURCE);
        }
        for effect in self.effects() {
            points
                .add(effect.points, effect.label)
                .ruled(!effect.suits_item && rulings.any_effect)
                .cite(SOURCE);
        }
        points
    }

    pub(super) fn check_quality_points(&self, rulings: &Rulings, warnings: &mut Vec<Warning>) {
        let (spent, rank) = (self.quality_points(rulings).value(), self.smith.rank.get());
        let mut warn = |field, text: String| warnings.push(Warning::new(field, text));
        if spent > rank {
            warn(
                "legendary-smithing",
                format!("This takes {}; he has {rank}.", count(spent, "Quality Point")),
            );
        }
        let over_cap = STATISTICS.iter().filter(|statistic| self.steps_in(statistic) > CAP);
        for statistic in over_cap.skip(self.effects.enhanced.into()) {
            let label = statistic.label;
            warn(
                statistic.name,
                format!(
                    "{label} is over the cap of 5 steps, which Enhanced Weapon lifts for one statistic."
                ),
            );
        }
        if self.takes_quality_points() && self.modifications.load.get() > self.plain(rulings).load {
            warn("improve-load", "Load cannot go below 0.".into());
        }
        let effects = self.effects();
        if !effects.is_empty() && rank < RANK_FOR_EFFECTS {
            warn("effects", "Legendary effects need Legendary Smithing 5.".into());
        }
        for effect in effects.iter().filter(|effect| !effect.suits_item && !rulings.any_effect) {
            warn("effects", format!("{} is for weapons.", effect.label));
        }
    }

    /// Houses of Hermes: Mystery Cults. It takes no Quality Points and is outside the cap.
    pub(crate) fn item_of_quality(&self) -> Total {
        let mut bonus = Total::written("Item of Quality");
        bonus
            .add(self.shape_bonus.get(), "Shape and Material bonus")
            .cite("Mystery Cults, Items of Quality");
        bonus.at_most(self.philosophiae.get(), "Held down by Philosophiae");
        bonus
    }

    pub(crate) fn soak_left(&self) -> Total {
        let mut soak = Total::written("The foe's Soak");
        soak.add(self.foe.soak.get(), "Soak of any source");
        soak.add(-self.effects.localized_strike.get(), "Localized Strike").cite(SOURCE);
        soak.at_least(0, "Never below 0");
        soak
    }
}

impl Foe {
    /// Its outcomes are no botch and a botch. Only the botch dice of a Deadly Weapon count 1s.
    pub(crate) fn defense_die(&self, deadly: bool) -> Roll {
        let botch_dice = self.botch_dice.get();
        Roll::named(&["No botch", "Botch"], move |dice| {
            let first = dice.face("stress die")?;
            // The rest of an exploding die is read, but changes nothing.
            if first == 1 && dice.has_more() {
                exploded(dice, 0)?;
            }
            Ok((first == 0 && dice.botches(botch_dice, 1 + i32::from(deadly))? > 0).into())
        })
    }
}
