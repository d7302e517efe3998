//! The Lab Total, term by term, and the limits that Magic Theory sets.

use super::{
    Characteristic::GeneralQuality, Conditions, LabActivity, LabText, LabVirtue, MagusInLab,
    Specialization, cite,
};
use crate::{
    explain::{
        Step, Total, Warning, Wording,
        words::{Lazy, count, listed},
    },
    input::Choice,
    systems::{
        TheoryLimit,
        core::{ArtName, Effect, Range, Skill, art_totals::halve_for, cite::VIRTUES},
    },
};

pub(crate) const MOST_DAYS_MISSED: i32 = 20;

/// What holds for one season only.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Circumstances {
    pub days_missed: i32,
    pub experimenting: bool,
    /// The experiment's simple die and risk.
    pub bonus: i32,
}

/// Whether Inventive Genius and Creative Block apply to a task that uses no Laboratory Text.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Inventiveness {
    Usual,
    /// They apply unless the troupe follows the older wording, as for binding and extraction.
    Disputed,
    /// They do not apply, as when the magus is taught.
    None,
}

/// What a Lab Total is for.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    /// `None` for work that no Specialization of its own helps, such as translating a text.
    pub activity: Option<LabActivity>,
    /// The Arts and the Range.
    pub effect: &'a Effect,
    pub conditions: &'a Conditions,
    pub text: LabText,
    pub season: Circumstances,
    pub inventiveness: Inventiveness,
    /// The Specializations as the player has summed them, or 0 to use the laboratory's own.
    pub summed_specializations: i32,
}

impl<'a> Task<'a> {
    pub fn new(activity: LabActivity, effect: &'a Effect, conditions: &'a Conditions) -> Self {
        Self {
            activity: Some(activity),
            effect,
            conditions,
            text: LabText::None,
            season: Circumstances::default(),
            inventiveness: Inventiveness::Usual,
            summed_specializations: 0,
        }
    }

    fn is_experiment(&self) -> bool {
        self.season.experimenting && self.text == LabText::None
    }

    /// The activities whose Specializations count.
    pub(super) fn activities(&self) -> impl Iterator<Item = Specialization> {
        let text = (self.text != LabText::None).then_some(Specialization::Texts);
        let experiment = self.is_experiment().then_some(Specialization::Experimentation);
        self.activity.map(LabActivity::specialization).into_iter().chain(text).chain(experiment)
    }
}

impl MagusInLab<'_> {
    pub fn lab_total(&self, task: Task) -> Total {
        self.lab_total_with(task, &|_, _| {})
    }

    /// `own_terms` adds the lines that only this kind of work has, before any halving. It is given
    /// the scores of the Technique and the Form.
    pub fn lab_total_with(&self, task: Task, own_terms: &dyn Fn(&mut Total, [i32; 2])) -> Total {
        let Task { effect, conditions, .. } = task;
        let magus = self.magus;
        let mut total = Total::new("Lab Total", self.wording);
        let arts = magus.add_arts(&mut total, effect, conditions.in_focus, cite::LAB_TOTAL);
        total.add(magus.intelligence.get(), "Intelligence");
        let theory = Skill { specialty: conditions.theory_specialty, ..magus.magic_theory.clone() };
        total.add(theory.value(), "Magic Theory").why(Lazy(|| theory.working()));
        magus.add_aura(&mut total, self.laboratory.aura_realm, self.laboratory.aura.get());
        self.add_room(&mut total, task);
        self.add_helpers(&mut total);
        total.add_unless_zero(conditions.cycle.modifier(), "Cyclic Magic").cite(VIRTUES);
        total.other(conditions.other_total, &conditions.other_total_note);
        own_terms(&mut total, arts);
        self.add_method(&mut total, task);
        total.add_unless_zero(conditions.potency.bonus(), "Potent Magic").cite(VIRTUES);
        self.halve(&mut total, task);
        total
    }

    /// The Lab Total for any work in these Arts, without help or any term for the kind of work.
    pub fn general_total(&self, effect: &Effect) -> Total {
        let mut alone = self.magus.clone();
        alone.familiar.is_bound = false;
        let conditions = Conditions::default();
        let task = Task {
            activity: None,
            inventiveness: Inventiveness::None,
            ..Task::new(LabActivity::Spells, effect, &conditions)
        };
        MagusInLab { magus: &alone, helpers: &[], ..*self }.lab_total(task)
    }

    /// What the room adds to a Lab Total, without its aura.
    pub fn room_bonus(&self, task: Task) -> Total {
        let mut total = Total::new("Laboratory's bonus", self.wording);
        self.add_room(&mut total, task);
        total
    }

    /// The Arts by which the laboratory helps or hinders. A ruling adds the requisites.
    fn specialized_arts(&self, effect: &Effect) -> Vec<ArtName> {
        if !self.rulings.requisite_specializations {
            return effect.primary_arts().into();
        }
        let used = effect.arts_with_requisites().concat();
        ArtName::all().filter(|art| used.contains(art)).collect()
    }

    fn add_room(&self, total: &mut Total, task: Task) {
        let laboratory = self.laboratory;
        let sources = Lazy(|| {
            let quality = laboratory.score(GeneralQuality, Wording::Written);
            let lines = quality.lines().iter().map(|line| format!("{} {}", line.label, line.step));
            if quality.value() == laboratory.general_quality.get() {
                String::new()
            } else {
                listed(&lines.collect::<Vec<_>>())
            }
        });
        total
            .add_unless_zero(laboratory.value(GeneralQuality), "General Quality")
            .why(sources)
            .cite(cite::LABORATORY);
        if task.summed_specializations != 0 {
            total
                .add(task.summed_specializations, "Specializations")
                .why("entered for this item, in place of the laboratory's own")
                .cite(cite::LABORATORY);
            total
                .add_if(laboratory.superior_tools, 1, "Superior Tools")
                .why("a Specialization in Items");
            return;
        }
        let built = laboratory.built_specializations();
        let mut add = |name: Specialization, is_ruled: bool| {
            total
                .add_unless_zero(built.points(name), format_args!("Specialization in {name}"))
                .changed_by_ruling(is_ruled)
                .cite(cite::LABORATORY);
        };
        for activity in task.activities() {
            add(activity, false);
        }
        for art in self.specialized_arts(task.effect) {
            add(art.into(), !task.effect.primary_arts().contains(&art));
        }
    }

    fn add_method(&self, total: &mut Total, task: Task) {
        let virtues = &self.magus.virtues;
        let is_anothers = task.text > LabText::Own;
        let is_ruled_out =
            task.inventiveness == Inventiveness::Disputed && self.rulings.genius_only_invents;
        let is_inventive = task.inventiveness != Inventiveness::None
            && !is_ruled_out
            && task.text == LabText::None;
        let genius = if task.is_experiment() { 6 } else { 3 };
        for (applies, bonus, label) in [
            (virtues.inventive_genius && is_inventive, genius, "Inventive Genius"),
            (virtues.creative_block && is_inventive, -3, "Creative Block"),
            (virtues.adept_student && is_anothers, 6, "Adept Laboratory Student"),
            (virtues.weak_scholar && is_anothers, -6, "Weak Scholar"),
        ] {
            total.add_if(applies, bonus, label).cite(VIRTUES);
        }
        if is_ruled_out && (virtues.inventive_genius || virtues.creative_block) {
            total.not_counted("Inventive Genius or Creative Block").changed_by_ruling(true);
        }
        total
            .add_if(task.is_experiment(), task.season.bonus, "Experiment")
            .why("the simple die plus the risk modifier")
            .cite(cite::EXPERIMENT);
        let days = task.season.days_missed;
        total
            .add_if((11..=MOST_DAYS_MISSED).contains(&days), 10 - 2 * days, "Days missed")
            .why("−10, and −2 for each day after the tenth")
            .cite(cite::DISTRACTIONS);
    }

    fn halve(&self, total: &mut Total, task: Task) {
        for flaw in self.magus.deficiencies(task.effect).chain(task.conditions.halvings()) {
            halve_for(total, flaw);
        }
        if self.magus.virtues.short_ranged_magic && task.effect.range > Range::Touch {
            halve_for(total, "Short-Ranged Magic");
        }
        if task.text == LabText::Incomprehensible {
            halve_for(total, "Laboratory Text by an Incomprehensible author");
        }
        if let Some(art) = self.missing_ingredients(task.effect) {
            total
                .apply(
                    Step::DivideDown(2),
                    &format_args!("Missing Ingredients for {}", art.label()),
                )
                .why("rounded down")
                .cite(cite::LABORATORY);
        }
    }

    pub fn missing_ingredients(&self, effect: &Effect) -> Option<ArtName> {
        let is_missing =
            |&art: &ArtName| self.laboratory.names(LabVirtue::MissingIngredients, art.into());
        self.specialized_arts(effect).into_iter().find(is_missing)
    }

    /// Magic Theory where it is a cap or a limit.
    pub fn theory_limit(&self) -> i32 {
        let theory = &self.magus.magic_theory;
        match self.rulings.theory_limit {
            TheoryLimit::Puissant => self.usual_theory_limit(),
            TheoryLimit::Both => theory.value(),
            TheoryLimit::Neither => theory.score.get(),
        }
    }

    fn usual_theory_limit(&self) -> i32 {
        let theory = &self.magus.magic_theory;
        theory.value() - i32::from(theory.specialty)
    }

    /// Whether a ruling has changed `theory_limit`.
    pub fn is_theory_limit_ruled(&self) -> bool {
        self.theory_limit() != self.usual_theory_limit()
    }

    /// The first line of the vis limit.
    pub fn theory_for_vis(&self) -> Total {
        let mut limit = Total::new("Vis limit", self.wording);
        limit
            .add(self.theory_limit(), "Magic Theory")
            .changed_by_ruling(self.is_theory_limit_ruled());
        limit
    }

    /// The most pawns that the magus can use in a season.
    pub fn vis_limit(&self) -> Total {
        let mut limit = self.theory_for_vis();
        limit.apply(Step::Times(2), &"Pawns for each point of Magic Theory").cite(cite::VIS_LIMIT);
        limit
    }

    /// The warnings that any work in the laboratory can bring, for a season that uses these pawns.
    pub fn check_work(&self, activity: LabActivity, effect: &Effect, pawns: i32) -> Vec<Warning> {
        let limit = self.without_working().vis_limit().value();
        let mut warnings = Vec::from_iter(self.check_helpers());
        if pawns > limit && self.magus.has_arts() {
            let text = format!(
                "The season takes {} of vis, but Magic Theory allows only {limit}.",
                count(pawns, "pawn")
            );
            warnings.push(Warning::new("magic-theory", text));
        }
        if let Some((technique, form)) = self.magus.incompatible_pair(effect) {
            let text = format!(
                "{technique} and {form} are Incompatible Arts for this magus, who cannot use them together."
            );
            warnings.push(Warning::new("form-score", text));
        }
        warnings.extend(self.laboratory.check_activity(activity, "aura"));
        warnings
    }
}
