//! Mastered spells, and the Confidence re-roll.

use super::{OtherModifier, SOURCE, Saga};
use crate::{
    dice::{Check, Faces, Roll},
    explain::Total,
    input::{Int, Modifier, Score, choice, record},
    systems::Rulings,
};

const OUTCOMES: [&str; 3] = ["Success", "Failure", "Botch"];

choice! {
    pub enum CastingMode {
        Several("several", "Several at once"),
        Lone("lone", "One spell"),
        Fast("fast", "Fast casting"),
    }
}

choice! {
    pub enum Phase {
        Movement("movement", "Movement") => -10,
        Missile("missile", "Missiles") => -5,
        Melee("melee", "Melee") => 0,
    }
    fn penalty() -> i32;
}

/// The total that a spell needs. It comes from the rulebook, so the player enters it.
type Target = Int<-999, 999, 10>;
type BotchDice = Int<0, 50, 1>;

record! {
    /// The figures and dice of one way of casting.
    pub struct CastingRoll {
        /// The casting total before the die is added.
        pub casting_total: Option<Modifier>,
        pub target: Option<Target>,
        pub botch_dice: Option<BotchDice>,
        pub modifier: OtherModifier,
        pub faces: Faces,
    }
}

record! {
    pub struct Casting {
        pub mode: CastingMode,
        pub spells: Int<2, 50, 2>,
        /// The casting total for each roll that has none of its own.
        pub casting_total: Modifier,
        /// The target for each roll that has none of its own.
        pub target: Target,
        pub phase: Phase,
        /// The botch dice for each roll that has none of its own.
        pub botch_dice: BotchDice,
        /// The dice for the roll that `mode` selects, if that roll has none of its own.
        pub faces: Faces,
        pub finesse: Option<Score>,
        pub several: CastingRoll,
        pub lone: CastingRoll,
        pub fast: CastingRoll,
    }
}

record! {
    /// A stress roll on which a Confidence point may be spent.
    pub struct Confidence {
        pub modifier: Modifier,
        pub ease_factor: Int<-999, 999, 6>,
        pub botch_dice: BotchDice,
        pub point_kept: bool,
        pub faces: Faces,
    }
}

impl Casting {
    pub(crate) fn roll(&self, mode: CastingMode) -> &CastingRoll {
        match mode {
            CastingMode::Several => &self.several,
            CastingMode::Lone => &self.lone,
            CastingMode::Fast => &self.fast,
        }
    }

    pub(crate) fn roll_mut(&mut self, mode: CastingMode) -> &mut CastingRoll {
        match mode {
            CastingMode::Several => &mut self.several,
            CastingMode::Lone => &mut self.lone,
            CastingMode::Fast => &mut self.fast,
        }
    }

    pub(crate) fn selected(&self) -> &CastingRoll {
        self.roll(self.mode)
    }
}

impl Saga {
    pub(crate) fn casting_total(&self, phase: Phase) -> Total {
        let casting = &self.casting;
        let roll = casting.selected();
        let is_several = casting.mode == CastingMode::Several;
        let mut total = Total::written(if is_several { "Roll modifier" } else { "Casting total" });
        if is_several {
            total.add(self.intelligence.get(), "Intelligence").cite(SOURCE);
            total.add(casting.finesse.unwrap_or_default().get(), "Finesse").cite(SOURCE);
        } else {
            total.add(roll.casting_total.unwrap_or_default().get(), "Casting total before the die");
        }
        if casting.mode == CastingMode::Fast {
            total
                .add(phase.penalty(), format_args!("Fast casting in the {phase} phase"))
                .cite(SOURCE);
        }
        roll.modifier.add_to(&mut total);
        total
    }

    pub(crate) fn casting_target(&self, rulings: &Rulings) -> Total {
        let mut target = Total::written("Total needed");
        if self.casting.mode != CastingMode::Several {
            let entered = self.casting.selected().target.unwrap_or_default();
            target.add(entered.get(), "The total that the spell needs");
            return target;
        }
        target.add(9, "Casting several spells at once").cite(SOURCE);
        target.add(self.casting.spells.get(), "Spells attempted").cite(SOURCE);
        if rulings.meeting_is_enough {
            target.add(0, "Meeting the difficulty is enough").changed_by_ruling(true);
        } else {
            target.add(1, "The difficulty must be exceeded").cite(SOURCE);
        }
        target
    }

    pub(crate) fn casting_roll(&self, phase: Phase, rulings: &Rulings) -> Roll {
        let modifier = self.casting_total(phase).value();
        let botch_dice = self.casting.selected().botch_dice.unwrap_or_default();
        let check = match self.casting.mode {
            CastingMode::Lone => Check::simple(modifier),
            _ => Check::stress(modifier, botch_dice.get()),
        };
        check.against(self.casting_target(rulings).value(), OUTCOMES)
    }
}

impl Confidence {
    pub(crate) fn roll(&self, point_spent: bool) -> Roll {
        let check = Check::stress(self.modifier.get(), self.botch_dice.get());
        Check { rerolls_zero: point_spent, ..check }.against(self.ease_factor.get(), OUTCOMES)
    }
}
