//! The terms that enchanting adds to the Lab Total.

use super::{BaseItem, Circumstances, Enchanter, ItemKind, Power, cite};
use crate::{
    explain::{
        Total,
        words::{Lazy, Signed, listed},
    },
    input::Choice,
    systems::{
        core::{
            Effect, Form, Technique, art_totals::halve_for, cite::VIRTUES, spell_levels::magnitude,
        },
        laboratory::rules::{Conditions, Inventiveness, LabActivity, Task},
    },
};

impl Enchanter<'_> {
    /// `earlier` counts the effects already in the item that share an Art with `power`.
    pub fn lab_total(&self, power: &Power, earlier: i32, season: Circumstances) -> Total {
        let conditions =
            Conditions { in_focus: power.in_focus, potency: power.potency, ..self.conditions() };
        let task =
            Task { text: power.text_in_use(), season, ..self.task(&power.effect, &conditions) };
        self.total_on_item(task, &|total, scores| {
            self.add_elder_runes(total, power, scores);
            self.add_item(total, power);
            self.add_knowledge(total, power, earlier);
        })
    }

    /// The Lab Total for reforging, repairing or smelting an item.
    pub fn reforging_total(&self, label: &'static str, technique: Technique) -> Total {
        let effect = Effect::in_arts(technique, Form::Vim);
        self.total_on_item(self.task(&effect, &self.conditions()), &|_, _| {}).continued_as(label)
    }

    /// The Lab Total for extracting vis, by which a Verditius prices work that needs no vis.
    pub fn extraction_total(&self) -> Total {
        let effect = Effect::in_arts(Technique::Creo, Form::Vim);
        let conditions = self.conditions();
        let task = Task::new(LabActivity::VisExtraction, &effect, &conditions);
        self.in_lab().lab_total(Task { inventiveness: Inventiveness::Disputed, ..task })
    }

    fn conditions(&self) -> Conditions {
        let job = self.laboratory;
        Conditions {
            theory_specialty: self.magus.magic_theory.specialty,
            cycle: job.cycle,
            deleterious_circumstances: job.deleterious_circumstances,
            environmental_condition: job.environmental_condition,
            other_total: job.other_total,
            other_total_note: job.other_total_note.clone(),
            ..Conditions::default()
        }
    }

    fn task<'a>(&self, effect: &'a Effect, conditions: &'a Conditions) -> Task<'a> {
        let summed_specializations = self.laboratory.specializations.get();
        Task { summed_specializations, ..Task::new(LabActivity::Items, effect, conditions) }
    }

    fn total_on_item(&self, task: Task, own_terms: &dyn Fn(&mut Total, [i32; 2])) -> Total {
        let mut total = self.in_lab().lab_total_with(task, own_terms);
        if self.magus.virtues.weak_enchanter {
            halve_for(&mut total, "Weak Enchanter");
        }
        total
    }

    fn add_elder_runes(&self, total: &mut Total, power: &Power, scores: [i32; 2]) {
        for (art, score) in power.arts().into_iter().zip(scores) {
            if self.device.elder_runes().any(|rune| rune == art) {
                total
                    .add(score, format_args!("Elder Rune of {}", art.label()))
                    .why("this Art counts twice")
                    .cite(cite::ELDER_RUNES);
            }
        }
    }

    fn add_item(&self, total: &mut Total, power: &Power) {
        let device = self.device;
        let shapes = power.shape_sum();
        let cap = self.in_lab().theory_limit();
        let runes = if shapes > 0 || self.rulings.runes_always_apply { self.runes() } else { 0 };
        let reason = Lazy(|| {
            let picked =
                power.shape_bonuses.iter().map(|it| (it.label.or("a bonus"), it.bonus.get()));
            let terms = picked
                .chain([("entered bonus", power.shape_bonus.get()), ("Verditius runes", runes)]);
            let terms = terms
                .filter(|&(_, bonus)| bonus > 0)
                .map(|(label, bonus)| format!("{label} {}", Signed(bonus)));
            let terms = listed(&terms.collect::<Vec<_>>());
            if shapes + runes > cap {
                format!("{terms}, capped at Magic Theory {cap}")
            } else {
                terms
            }
        });
        if shapes + runes > 0 {
            let is_ruled =
                shapes == 0 || self.in_lab().is_theory_limit_ruled() && shapes + runes >= cap;
            total
                .add((shapes + runes).min(cap), "Shape and Material")
                .why(reason)
                .changed_by_ruling(is_ruled)
                .cite(cite::SHAPE);
        } else if self.runes() > 0 {
            total
                .not_counted("Verditius runes")
                .why("they count only with a Shape and Material bonus that suits the effect")
                .cite(cite::VERDITIUS);
        }
        self.add_verditius(total);
        let quality = device.grade().lab_total_modifier();
        if device.base_item == BaseItem::Superior {
            total
                .add(0, "Superior base item")
                .why("no modifier; a Standard or Shoddy item would have a penalty")
        } else {
            total.add_unless_zero(quality, format_args!("{} base item", device.grade()))
        }
        .cite(cite::BASE_ITEM);
        total
            .add_if(device.kind == ItemKind::Talisman, 5, "The magus's own talisman")
            .cite(cite::TALISMAN);
    }

    fn add_knowledge(&self, total: &mut Total, power: &Power, earlier: i32) {
        let similar = magnitude(power.similar_spell_level.get());
        for (bonus, label, reason) in [
            (similar, "A similar spell", "its magnitude"),
            (earlier, "Earlier effects", "1 for each that shares the Technique or the Form"),
        ] {
            match bonus {
                1.. if self.magus.virtues.disjointed_magic => {
                    total.not_counted(label).why("Disjointed Magic").cite(VIRTUES)
                }
                _ => total.add_unless_zero(bonus, label).why(reason).cite(cite::INSTILLING),
            };
        }
        total
            .add_if(power.redone, self.magus.magic_theory.value(), "Magic Theory again")
            .why("for redoing a flawed experiment")
            .cite(cite::EXPERIMENT);
    }
}
