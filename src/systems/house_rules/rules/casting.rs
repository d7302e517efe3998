//! Mastered spells, and the Confidence re-roll.

use super::{SOURCE, Saga};
use crate::{
    dice::{Check, Faces, Roll},
    explain::Total,
    input::{Int, Modifier, choice, record},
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

record! {
    pub struct Casting {
        pub mode: CastingMode,
        pub spells: Int<2, 50, 2>,
        /// Before the die.
        pub casting_total: Modifier,
        /// The total to reach, which is the rulebook's matter.
        pub target: Int<-999, 999, 10>,
        pub phase: Phase,
        pub botch_dice: Int<0, 50, 1>,
        pub faces: Faces,
    }
}

record! {
    /// A stress roll on which a Confidence point may be spent.
    pub struct Confidence {
        pub modifier: Modifier,
        pub ease_factor: Int<-999, 999, 6>,
        pub botch_dice: Int<0, 50, 1>,
        pub point_kept: bool,
        pub faces: Faces,
    }
}

impl Saga {
    pub(crate) fn casting_total(&self, phase: Phase) -> Total {
        let several = self.casting.mode == CastingMode::Several;
        let mut total = Total::written(if several { "Modifier" } else { "Casting total" });
        if several {
            total.add(self.intelligence.get(), "Intelligence").cite(SOURCE);
            total.add(self.finesse.get(), "Finesse").cite(SOURCE);
        } else {
            total.add(self.casting.casting_total.get(), "Before the die");
        }
        if self.casting.mode == CastingMode::Fast {
            total.add(phase.penalty(), format_args!("Fast cast: {phase}")).cite(SOURCE);
        }
        self.modifiers.casting.add_to(&mut total);
        total
    }

    pub(crate) fn casting_target(&self, rulings: &Rulings) -> Total {
        let mut target = Total::written("Total needed");
        if self.casting.mode == CastingMode::Several {
            target.add(9, "Several spells at once").cite(SOURCE);
            target.add(self.casting.spells.get(), "Spells attempted");
            let meets = rulings.meeting_is_enough;
            target
                .add((!meets).into(), if meets { "To meet it" } else { "To exceed it" })
                .ruled(meets);
        } else {
            target.add(self.casting.target.get(), "As entered");
        }
        target
    }

    pub(crate) fn casting_roll(&self, phase: Phase, rulings: &Rulings) -> Roll {
        let modifier = self.casting_total(phase).value();
        let check = match self.casting.mode {
            CastingMode::Lone => Check::simple(modifier),
            _ => Check::stress(modifier, self.casting.botch_dice.get()),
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
