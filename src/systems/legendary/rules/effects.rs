//! Legendary Effects, and what two of them do to a foe.

use super::{Foe, SOURCE, Smithing};
use crate::{
    dice::{Roll, exploded},
    explain::Total,
    input::{Choice, Int, choice, record},
    systems::core::armaments::Kind,
};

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
    /// The cost of each level, in Quality Points.
    fn cost() -> i32;
}

impl EffectName {
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::DangerSense => {
                "The wielder readies the weapon by instinct before any danger strikes, even an ambush."
            }
            Self::PerfectBalance => {
                "However heavy the weapon is, it never has to be readied between blows."
            }
            Self::Deadly => {
                "When a defender against this weapon throws botch dice, 1s are botches as well as 0s."
            }
            Self::IntuitiveParry => {
                "The wielder can parry any attack, even a missile or a blow from behind, and always adds this item's Defense."
            }
            Self::Enhanced => "One of the item's statistics may be improved by more than 5 steps.",
            Self::LocalizedStrike => {
                "Each level takes 1 off the target's Soak, whether that comes from armor, hide or magic."
            }
            Self::Loyal => {
                "If lost or stolen, the item finds its way back to its owner or the owner's heirs. Only a gift or a sale passes it on."
            }
            Self::Lasting => {
                "The item never dulls, wears or needs upkeep. It can still be broken, but is as good as new once repaired."
            }
        }
    }

    fn suits(self, kind: Kind) -> bool {
        match self {
            Self::Enhanced | Self::Loyal | Self::Lasting => true,
            Self::IntuitiveParry => kind != Kind::Armor,
            _ => !matches!(kind, Kind::Shield | Kind::Armor),
        }
    }
}

impl Effects {
    fn levels(&self, name: EffectName) -> i32 {
        match name {
            EffectName::DangerSense => self.danger_sense.into(),
            EffectName::PerfectBalance => self.perfect_balance.into(),
            EffectName::Deadly => self.deadly.into(),
            EffectName::IntuitiveParry => self.intuitive_parry.into(),
            EffectName::Enhanced => self.enhanced.into(),
            EffectName::LocalizedStrike => self.localized_strike.get(),
            EffectName::Loyal => self.loyal.into(),
            EffectName::Lasting => self.lasting.into(),
        }
    }

    /// What an effect does at its level, and together with the others.
    fn description(&self, name: EffectName) -> String {
        match name {
            EffectName::LocalizedStrike => format!(
                "It takes {} off the target's Soak, whether that comes from armor, hide or magic.",
                self.levels(name)
            ),
            EffectName::IntuitiveParry if self.danger_sense => {
                format!("{} With Danger Sense, that includes surprise attacks.", name.description())
            }
            _ => name.description().into(),
        }
    }
}

/// A legendary effect that has been chosen.
pub(crate) struct Effect {
    pub label: &'static str,
    pub points: i32,
    pub does: String,
    pub suits_item: bool,
}

impl Smithing {
    pub(crate) fn effects(&self) -> Vec<Effect> {
        if !self.takes_quality_points() {
            return Vec::new();
        }
        let chosen = EffectName::ALL.iter().filter(|&&name| self.effects.levels(name) > 0);
        let effect = |&name: &EffectName| Effect {
            label: name.label(),
            points: name.cost() * self.effects.levels(name),
            does: self.effects.description(name),
            suits_item: name.suits(self.item.statistics().kind),
        };
        chosen.map(effect).collect()
    }

    pub(crate) fn soak_left(&self) -> Total {
        let mut soak = Total::written("Soak against this weapon");
        soak.add(self.foe.soak.get(), "The foe's Soak");
        soak.add(-self.effects.localized_strike.get(), "Localized Strike").cite(SOURCE);
        soak.at_least(0, "Never below 0");
        soak
    }
}

impl Foe {
    /// The roll for whether the foe botches. Against a Deadly Weapon, 1s are botches as well as 0s.
    pub(crate) fn defense_die(&self, deadly: bool) -> Roll {
        let botch_dice = self.botch_dice.get();
        Roll::named(&["No botch", "Botch"], move |dice| {
            let first = dice.face("stress die")?;
            // The rest of an exploding die is read, but changes nothing.
            if first == 1 && dice.has_more() {
                exploded(dice, 0)?;
            }
            let botch_faces = if deadly { 2 } else { 1 };
            Ok((first == 0 && dice.botches(botch_dice, botch_faces)? > 0).into())
        })
    }
}
