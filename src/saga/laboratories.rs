//! Commands on a magus's laboratory.

use super::{Focus, Kind, Outcome, Saga};
use crate::{
    Trial,
    input::{Int, Name, Refusal},
    systems::{core::Realm, covenant::rules::Gift},
};

impl Saga {
    /// Moves a magus to another laboratory, or to a new one.
    pub fn move_magus(
        &mut self,
        magus: &str,
        laboratory: Option<&str>,
    ) -> Result<Outcome, Refusal> {
        let magus = self.require(magus)?;
        if magus.inputs.trial.is_open() {
            return Err(Trial::refusal());
        }
        let laboratory = match laboratory {
            Some(id) => self.require(id)?.id.clone(),
            None => self.begin(Kind::Laboratory),
        };
        // An unnamed laboratory is named after its magus, so it needs a title once the magus
        // leaves.
        if let Some(former) = self.get(magus.laboratory.get()).filter(|it| !it.loose).cloned()
            && former.given_name().is_empty()
            && !former.is_blank()
            && self
                .users_of(former.id())
                .all(|user| user.id == magus.id || user.kind != Kind::Magus)
        {
            let title = format!("Former laboratory of {}", self.name_of(&magus));
            self.update(former.id(), |former| former.inputs.title = Name::clipped(&title));
        }
        self.update(magus.id(), |magus| magus.laboratory = laboratory.clone());
        let laboratory_name = self.name_by_id(laboratory.get());
        Ok(Outcome::saying(format!("{} now works in {laboratory_name}.", self.name_of(&magus))))
    }

    /// The saga's aura reaches each laboratory whose own aura has not been entered.
    pub(super) fn give_aura_where_none(&mut self, aura: Int<0, 10>, realm: Realm) {
        for entry in self.active(Kind::Laboratory).cloned().collect::<Vec<_>>() {
            if entry.inputs.enchantment.laboratory.aura.get() == 0 {
                self.update(entry.id(), |entry| {
                    entry.inputs.enchantment.laboratory.aura = aura;
                    entry.inputs.enchantment.laboratory.aura_realm = realm;
                });
            }
        }
    }

    /// Gives a laboratory what the covenant's craftsmen can make for it.
    pub fn outfit(&mut self, covenant: &Focus, laboratory: &str) -> Result<Outcome, Refusal> {
        let covenant = self.gather(covenant).covenant;
        self.require(laboratory)?;
        self.update(laboratory, |entry| {
            let laboratory = &mut entry.inputs.enchantment.laboratory;
            laboratory.superior_equipment |= covenant.gives(Gift::Equipment);
            laboratory.superior_tools |= covenant.gives(Gift::Tools);
        });
        Ok(Outcome::saying(format!("They are counted in {} now.", self.name_by_id(laboratory))))
    }
}
