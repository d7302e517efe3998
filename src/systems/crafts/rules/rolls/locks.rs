use super::{Throw, Trial};
use crate::{
    dice::{Check, OPEN_ENDED, Roll},
    explain::Total,
    input::{Characteristic, Modifier, Score, record},
    systems::{
        Rulings,
        common::quality::Quality,
        crafts::rules::{Item, cite, damage},
    },
};

const FORCING_EASE_FACTOR: i32 = 12;
/// The outcomes of forcing a lock that come before its own stress check: a botch and a miss.
const FAILURES: usize = 2;

record! {
    /// A lock and whoever wants it open, who need not be the craftsman.
    pub struct LockAttack {
        pub lock: Item,
        pub dexterity: Characteristic,
        pub legerdemain: Score,
        pub pick: Throw,
        /// The attack total before the die.
        pub attack: Modifier,
        /// Strength and the weapon's Damage.
        pub damage: Modifier,
        pub strike: Throw,
        pub strength: Characteristic,
        pub pull: Throw,
    }
}

pub(super) fn levels_lost(outcome: usize) -> i32 {
    outcome.saturating_sub(FAILURES) as i32
}

impl LockAttack {
    pub(crate) fn item(&self) -> Item {
        Item { lock: true, ..self.lock.clone() }
    }

    /// A botch with the picks jams the lock for good, though it can still be forced.
    pub(crate) fn is_jammed(&self) -> bool {
        self.pick().roll.read(&self.pick.faces).index() == Some(Check::BOTCH)
    }

    pub(super) fn pick(&self) -> Trial {
        let modifier = self.pick.modifier(|total| {
            total.add(self.dexterity.get(), "Dexterity").cite(cite::LOCKS);
            total.add(self.legerdemain.get(), "Legerdemain");
        });
        let ease_factor = match self.lock.quality {
            Quality::Shoddy => 9,
            Quality::Standard => 12,
            Quality::Superior => 15,
            Quality::Excellent => 18,
        };
        Trial::check(
            modifier,
            self.pick.stress(),
            ease_factor,
            ["Opens", "Stays shut", "Botch: jammed for good"],
        )
    }

    pub(super) fn strike(&self, rulings: &Rulings) -> Trial {
        let modifier = self.strike.modifier(|total| {
            total.add(self.attack.get(), "Attack").cite(cite::LOCKS);
        });
        self.force(
            modifier,
            &self.strike,
            self.damage.get(),
            "Botch: the weapon makes a stress check",
            rulings,
        )
    }

    pub(super) fn pull(&self, rulings: &Rulings) -> Trial {
        let modifier = self.pull.modifier(|total| {
            total.add(self.strength.get(), "Strength").cite(cite::LOCKS);
        });
        self.force(
            modifier,
            &self.pull,
            self.strength.get(),
            "Botch: a Light Wound for each",
            rulings,
        )
    }

    /// The advantage over 12, plus `force`, is the Ease Factor of the lock's own stress check.
    fn force(
        &self,
        modifier: Total,
        throw: &Throw,
        force: i32,
        botch: &str,
        rulings: &Rulings,
    ) -> Trial {
        let mut toughness = Total::written("Toughness");
        self.lock.add_toughness(&mut toughness);
        let attack = Check::stress(modifier.value(), throw.botch_dice.get());
        let resistance = Check::stress(toughness.value(), 1);
        let outcomes =
            [vec![botch.into(), "Falls short".into()], self.item().losses(1, rulings)].concat();
        let success = FAILURES + 1..outcomes.len();
        let worst = outcomes.len() - 1;
        let roll = Roll::new(outcomes, move |dice| {
            let attempt = attack.total(dice, "Attempt", OPEN_ENDED)?;
            if attempt.value < FORCING_EASE_FACTOR {
                dice.ignore_rest("The lock's");
                return Ok(usize::from(attempt.botches == 0));
            }
            let ease_factor = attempt.value - FORCING_EASE_FACTOR + force;
            dice.say(&format_args!("The lock's stress check has Ease Factor {ease_factor}."));
            Ok(worst.min(FAILURES + damage::levels_lost(dice, resistance, ease_factor)?))
        });
        Trial {
            modifier,
            roll,
            success,
            against: "Stress die against Ease Factor 12, then a stress die for the lock".into(),
        }
    }
}
