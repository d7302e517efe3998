//! The terms of a Workshop Total that ordinary goods and wondrous items share.

use super::{
    Effort, Improvement, Material, Shop,
    assistants::{Help, INDEPENDENCE},
    cite,
};
use crate::{
    explain::Total,
    input::Choice,
    systems::core::{CharacteristicName, cite::VIRTUES},
};

impl Shop<'_> {
    /// The total without exertion, which lasts one season and so is added last.
    pub(super) fn workshop_total(&self, effort: &Effort, help: Help) -> Total {
        let laborer = self.craftsman.laborer && help != Help::Wondrous;
        let mut total =
            Total::new(if laborer { "Labor Total" } else { "Workshop Total" }, self.wording);
        self.add_characteristic(&mut total, self.craftsman.primary);
        self.add_score(&mut total, effort, help, false);
        self.add_blood_and_aura(&mut total);
        self.add_assistants(&mut total, help);
        if !laborer {
            self.add_improvements(&mut total);
            self.add_manual(&mut total, effort);
            total
                .add_unless_zero(effort.tools.get(), "Quality tools")
                .why("the best one only")
                .cite(cite::SUPERIOR);
        } else {
            for improvement in Improvement::ALL.iter().filter(|it| it.score(self.workshop) > 0) {
                total.not_counted(improvement).why("it improves goods, and not a service");
            }
        }
        total.other(effort.other_total, &effort.other_total_note);
        total
    }

    /// The Craft score that sets quantity, caps bonuses and allows repairs.
    pub(crate) fn effective_craft(&self, effort: &Effort, help: Help) -> Total {
        let mut score = Total::new("Effective Craft", self.wording);
        self.add_score(&mut score, effort, help, self.rulings.bare_score);
        score.at_least(0, "A score is never below 0");
        score
    }

    pub(crate) fn add_characteristic(&self, total: &mut Total, name: CharacteristicName) {
        let line = total.add(self.craftsman.score_of(name).get(), name);
        if name == self.craftsman.primary {
            line.why("primary Characteristic").cite(cite::WORKSHOP_TOTAL);
        }
    }

    pub(crate) fn add_ability(&self, total: &mut Total) {
        let ability = self.craftsman.ability();
        total.add(self.craftsman.craft.get(), ability);
        if self.craftsman.puissant {
            total.add(2, format_args!("Puissant {ability}")).cite(VIRTUES);
        }
    }

    fn add_score(&self, total: &mut Total, effort: &Effort, help: Help, bare: bool) {
        if bare && (self.craftsman.puissant || effort.specialty) {
            total
                .add(self.craftsman.craft.get(), self.craftsman.ability())
                .why("without Puissant or a specialty")
                .changed_by_ruling(true);
        } else {
            self.add_ability(total);
            match (effort.specialty, effort.material) {
                (false, _) => {}
                (true, Material::Usual) => {
                    total.add(1, "Specialty").cite(cite::SPECIALTY);
                }
                (true, _) => {
                    total
                        .not_counted("Specialty")
                        .why("does not apply in an unfamiliar material")
                        .cite(cite::MATERIAL);
                }
            }
        }
        if !self.craftsman.laborer {
            total
                .add_unless_zero(effort.material.penalty(), "Unfamiliar material")
                .cite(cite::MATERIAL);
        }
        if self.craftsman.independent && !self.helpers(help).is_empty() {
            total
                .add(-INDEPENDENCE, "Independent Craftsman")
                .why("working with others")
                .cite(VIRTUES);
        }
    }

    /// Dwarf Blood and Necessary Aura change every total that includes the Ability, even Labor
    /// Points, but not the Ability's score.
    pub(crate) fn add_blood_and_aura(&self, total: &mut Total) {
        total
            .add_if(self.craftsman.dwarf_blood && !self.craftsman.laborer, 1, "Dwarf Blood")
            .cite(VIRTUES);
        if let Some(realm) = self.craftsman.necessary_aura
            && self.workshop.realm_of_aura() != Some(realm)
        {
            total
                .add(-3, format_args!("Necessary {realm} Aura"))
                .why("working outside such an aura")
                .cite(VIRTUES);
        }
    }

    fn add_improvements(&self, total: &mut Total) {
        let innovation = self.workshop.innovation.get();
        if innovation > 0 && self.craftsman.primitive_equipment.is_some() {
            total
                .not_counted("Innovation")
                .why("Primitive Equipment allows no Innovation")
                .cite(VIRTUES);
        } else {
            total.add_unless_zero(innovation, "Innovation").cite(cite::INNOVATION);
        }
        total
            .add_unless_zero(self.workshop.raw_materials.get(), "Raw Materials")
            .cite(cite::RAW_MATERIALS);
    }

    fn add_manual(&self, total: &mut Total, effort: &Effort) {
        let obstacles = [
            (effort.manual_is_own, "a manual gives its own author no bonus"),
            (effort.manual_is_off_topic, "it describes other work"),
            (self.craftsman.artes_liberales.get() == 0, "reading it needs Artes Liberales 1"),
        ];
        match obstacles.iter().find(|(applies, _)| *applies) {
            Some((_, reason)) if effort.manual.get() > 0 => total.not_counted("Manual").why(reason),
            _ => total.add_unless_zero(effort.manual.get(), "Manual"),
        }
        .cite(cite::MANUALS);
    }
}
