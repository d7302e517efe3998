//! A covenant's active effects, as other costs, other savings and magic.

use super::{Reading, key_of};
use crate::{
    format::foundry::{effects::Effects, omissions::Names},
    input::{Choice, Int, Refusal, Text},
    systems::{
        common::expenses::Category,
        covenant::rules::{Magic, Other, Pounds, Replaces},
    },
};

const WORKERS: [Replaces; 3] = [Replaces::Servants, Replaces::Teamsters, Replaces::Laborers];

fn is_read(key: &str) -> bool {
    match key.split('.').collect::<Vec<_>>()[..] {
        ["system", "yearlyExpenses", "tithes" | "inflation" | "sundry", "amount"] => true,
        ["system", "yearlyExpenses", category, "amount" | "mod" | "magicMod"] => {
            Category::ALL.iter().any(|&known| key_of(known) == category)
        }
        ["system", "census", "modifiers", workers] => WORKERS.iter().any(|it| it.key() == workers),
        _ => key == "system.finances.inhabitantsPoints",
    }
}

fn magic(replaces: Replaces, category: Option<Category>, worth: Pounds) -> Magic {
    Magic {
        name: Text::clipped("Magic, from Foundry"),
        replaces,
        category,
        worth: Some(worth),
        ..Magic::default()
    }
}

impl Reading {
    /// The level of wages and the number of laborers must have been read.
    pub(super) fn read_effects(&mut self, effects: &Effects) -> Result<(), Refusal> {
        for &category in Category::ALL {
            self.read_effects_on(category, effects)?;
        }
        for replaces in WORKERS {
            let what = format!("An effect on {}", replaces.key());
            let workers = effects.on(&format!("system.census.modifiers.{}", replaces.key()), 0);
            if workers > 0 {
                let worth = self.fitted(&what, workers);
                self.covenant.magic.push(magic(replaces, None, worth))?;
            } else if workers < 0 {
                let lost: Pounds = self.fitted(&what, -workers);
                self.take_workers_away(replaces, lost.get());
            }
        }
        for warning in effects.unreadable(is_read) {
            self.warn(warning);
        }
        let mut unread = Names::default();
        for source in effects.sources(|key| !is_read(key)) {
            unread.add(source);
        }
        if !unread.is_empty() {
            self.warn(format!(
                "Officina has no place for some effects of these, and leaves them out: {}.",
                unread.text()
            ));
        }
        Ok(())
    }

    fn read_effects_on(&mut self, category: Category, effects: &Effects) -> Result<(), Refusal> {
        let what = format!("An effect on {category}");
        let [mut cost, saving, by_magic] = ["amount", "mod", "magicMod"].map(|field| {
            effects.on(&format!("system.yearlyExpenses.{}.{field}", key_of(category)), 0)
        });
        let halves = self.covenant.wages.halves();
        if category == Category::Wages && cost != 0 && halves != 2 {
            cost = cost * i64::from(halves) / 2;
            self.warn(format!(
                "As in Foundry, the effect on Wages is multiplied by the level of wages: {}.",
                self.covenant.wages
            ));
        }
        // A negative cost is a saving, and a negative saving is a cost.
        let net = [cost, -saving, -by_magic.min(0)];
        let cost: i64 = net.iter().map(|&amount| amount.max(0)).sum();
        let saving: i64 = net.iter().map(|&amount| (-amount).max(0)).sum();
        if cost + saving > 0 {
            let other = Other {
                category,
                note: Text::clipped("From Foundry"),
                cost: self.fitted(&what, cost),
                saving: self.fitted(&what, saving),
            };
            self.covenant.others.push(other)?;
        }
        if by_magic > 0 {
            let worth = self.fitted(&what, by_magic);
            self.covenant.magic.push(magic(Replaces::Purchases, Some(category), worth))?;
        }
        Ok(())
    }

    /// Foundry still feeds the workers whom an effect takes away, but laborers then save nothing.
    fn take_workers_away(&mut self, replaces: Replaces, lost: i32) {
        let workers = replaces.key();
        if replaces != Replaces::Laborers {
            return self.warn(format!(
                "An effect lowers the number of {workers} by {lost}. It is left out, because it \
                 changes no cost in Foundry."
            ));
        }
        let idle = lost.min(self.covenant.laborers.get());
        let dependents = i64::from(self.covenant.dependents.get() + idle);
        self.covenant.laborers = Int::clamped(self.covenant.laborers.get() - idle);
        self.covenant.dependents = self.fitted("The number of dependents", dependents * 1000);
        if idle > 0 {
            self.warn(format!(
                "An effect lowers the number of laborers by {idle}. As in Foundry they are still \
                 kept but save nothing, so they are counted as dependents."
            ));
        }
        if lost > idle {
            self.warn(format!(
                "An effect takes away more laborers than the covenant has. The excess of {0} is \
                 left out, though Foundry adds £{0} for it.",
                lost - idle
            ));
        }
    }
}
