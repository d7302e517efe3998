use super::{Effort, Shop, cite};
use crate::{
    explain::Total,
    input::{choice, record},
    systems::core::{self, Realm},
};

choice! {
    pub enum Calamity {
        Distant("distant", "Distant") => 1,
        Active("active", "Active") => 3,
    }
    fn modifier() -> i32;
}

record! {
    /// The season's troubles, which raise every Craft Level.
    pub struct Situation {
        pub war: Option<Calamity>,
        pub famine: Option<Calamity>,
        pub plague: Option<Calamity>,
        pub scarce_materials: bool,
        pub interruptions: bool,
        pub lost_employee: bool,
        pub new_employee: bool,
    }
}

impl Situation {
    /// The situation a season later, when a change of staff has stopped mattering.
    pub(crate) fn continued(&self) -> Self {
        Self { lost_employee: false, new_employee: false, ..*self }
    }

    pub(crate) fn add_to(&self, level: &mut Total) {
        for (calamity, name) in
            [(self.war, "war"), (self.famine, "famine"), (self.plague, "plague")]
        {
            if let Some(calamity) = calamity {
                level
                    .add(calamity.modifier(), format_args!("{calamity} {name}"))
                    .cite(cite::CRAFT_LEVELS);
            }
        }
        for (applies, amount, label) in [
            (self.scarce_materials, 1, "Scarce materials"),
            (self.interruptions, 2, "Severe or repeated interruptions"),
            (self.lost_employee, 1, "An employee lost"),
            (self.new_employee, 1, "A new employee's first season"),
        ] {
            level.add_if(applies, amount, label).cite(cite::CRAFT_LEVELS);
        }
    }
}

impl Shop<'_> {
    /// Adds all that makes this season's work harder to a Craft Level or Profession Level.
    pub(super) fn add_hindrances(&self, level: &mut Total, effort: &Effort, wondrous: bool) {
        self.situation.add_to(level);
        level.add_unless_zero(self.workshop.setback.get(), "A temporary setback");
        if let Some(realm) = self.workshop.realm_of_aura().filter(|&realm| realm != Realm::Divine) {
            let label = format_args!("Working in the {realm} aura");
            match (wondrous, self.rulings.aura_hinders_wondrous, self.rulings.aura_spares_goods) {
                (true, true, _) => level.add(1, label).changed_by_ruling(true),
                (true, false, _) => {
                    level.not_counted(label).why("the Workshop Total already includes the aura")
                }
                (false, _, true) => level.not_counted(label).changed_by_ruling(true),
                (false, _, false) => level.add(1, label),
            }
            .cite(cite::CRAFT_LEVELS);
        }
        if let Some(penalty) = self.craftsman.primitive_equipment {
            level.add_unless_zero(penalty.get(), "Primitive Equipment").cite(core::cite::VIRTUES);
        }
        level.other(effort.other_level, &effort.other_level_note);
    }
}
