//! The Lab Total, term by term.

use super::{BaseItem, Enchanter, ItemKind, LabText, Power, cite, laboratory::Activity};
use crate::{
    explain::{
        Step, Total,
        words::{Lazy, Signed, listed},
    },
    input::Choice,
    systems::core::{
        ArtName, Effect, Form, Range, Skill, Technique, cite::VIRTUES, spell_levels::magnitude,
    },
};

const ELEMENTS: [Form; 4] = [Form::Aquam, Form::Auram, Form::Ignem, Form::Terram];
pub(super) const MOST_DAYS_MISSED: i32 = 20;

/// What holds for one season only.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Circumstances {
    pub days_missed: i32,
    pub experimenting: bool,
    /// The experiment's simple die and risk.
    pub bonus: i32,
}

/// An effect's Techniques and its Forms, each with the primary Art before the requisites.
fn arts_of(effect: &Effect) -> [Vec<ArtName>; 2] {
    fn gather<T: Copy + Into<ArtName>>(primary: T, requisites: &[T]) -> Vec<ArtName> {
        [&primary].into_iter().chain(requisites).map(|&art| art.into()).collect()
    }
    [
        gather(effect.technique, &effect.technique_requisites),
        gather(effect.form, &effect.form_requisites),
    ]
}

fn halve_for(total: &mut Total, flaw: &str) {
    total.apply(Step::DivideDown(2), &flaw).why("rounded down").cite(VIRTUES);
}

impl Enchanter<'_> {
    /// `earlier` counts the effects already in the item that share an Art with `power`.
    pub fn lab_total(&self, power: &Power, earlier: i32, season: Circumstances) -> Total {
        let mut total = Total::new("Lab Total", self.wording);
        let arts = arts_of(&power.effect);
        let [technique, form] =
            arts.each_ref().map(|arts| self.add_art(&mut total, arts, power.effect.form));
        total
            .add_if(power.in_focus, technique.min(form), "Magical Focus")
            .why("the lower Art counts twice")
            .cite(VIRTUES);
        for (art, score) in power.arts().into_iter().zip([technique, form]) {
            if self.device.elder_runes().any(|rune| rune == art) {
                total
                    .add(score, format_args!("Elder Rune of {}", art.label()))
                    .why("this Art counts twice")
                    .cite(cite::ELDER_RUNES);
            }
        }
        self.add_magus(&mut total, Activity::Items);
        self.add_item(&mut total, power);
        self.add_knowledge(&mut total, power, earlier);
        self.add_method(&mut total, power.text_in_use(), season);
        total.modify(power.potency.bonus(), "Potent Magic").cite(VIRTUES);
        self.halve(&mut total, &arts, Some(power));
        total
    }

    /// The Lab Total for any work in these Arts, without terms for the kind of work or the season.
    pub fn general_total(&self, technique: Technique, form: Form) -> Total {
        let arts = arts_of(&Effect { technique, form, ..Effect::default() });
        let mut total = Total::new("Lab Total", self.wording);
        for arts in &arts {
            self.add_art(&mut total, arts, form);
        }
        let theory = Skill { specialty: false, ..self.magus.magic_theory.clone() };
        self.add_scores(&mut total, &theory);
        self.laboratory.add_lasting(&mut total, Activity::Any, self.magus.virtues.faerie_magic);
        self.halve_for_deficiencies(&mut total, &arts);
        total
    }

    /// The Lab Total for reforging, repairing or smelting an item.
    pub fn reforging_total(&self, label: &'static str, technique: Technique) -> Total {
        self.vim_total(label, technique, Activity::Items)
    }

    /// The Lab Total for extracting vis, by which a Verditius prices work that needs no vis.
    pub fn extraction_total(&self) -> Total {
        self.vim_total("Creo Vim Lab Total", Technique::Creo, Activity::Extraction)
    }

    fn vim_total(&self, label: &'static str, technique: Technique, activity: Activity) -> Total {
        let effect = Effect { technique, form: Form::Vim, ..Effect::default() };
        let arts = arts_of(&effect);
        let mut total = Total::new(label, self.wording);
        for arts in &arts {
            self.add_art(&mut total, arts, effect.form);
        }
        self.add_magus(&mut total, activity);
        self.add_method(&mut total, LabText::None, Circumstances::default());
        self.halve(&mut total, &arts, (activity == Activity::Items).then_some(&Power::default()));
        total
    }

    /// Adds the lowest score of an Art and its requisites, and returns that score.
    fn add_art(&self, total: &mut Total, arts: &[ArtName], primary_form: Form) -> i32 {
        let is_element = |art: ArtName| ELEMENTS.iter().any(|&element| art == element.into());
        let spares_elements =
            self.magus.virtues.elemental_magic && ELEMENTS.contains(&primary_form);
        let counted = arts
            .iter()
            .copied()
            .filter(|&art| art == arts[0] || !(spares_elements && is_element(art)));
        let lowest = counted.min_by_key(|&art| self.magus.art(art).value()).unwrap_or(arts[0]);
        let art = self.magus.art(lowest);
        let reason = Lazy(|| {
            let puissant = art.puissant.then(|| format!("{} + 3 Puissant", art.score.get()));
            let requisite = (lowest != arts[0])
                .then(|| format!("a requisite, used because it is lower than {}", arts[0].label()));
            puissant.into_iter().chain(requisite).collect::<Vec<_>>().join("; ")
        });
        let source = if lowest == arts[0] { cite::LAB_TOTAL } else { cite::REQUISITES };
        total.add(art.value(), lowest.label()).why(reason).cite(source);
        art.value()
    }

    fn add_scores(&self, total: &mut Total, theory: &Skill) {
        total.add(self.magus.intelligence.get(), "Intelligence");
        total.add(theory.value(), "Magic Theory").why(Lazy(|| theory.working()));
    }

    fn add_magus(&self, total: &mut Total, activity: Activity) {
        self.add_scores(total, &self.magus.magic_theory);
        self.add_laboratory(total, activity);
        total.other(self.laboratory.other_total, &self.laboratory.other_total_note);
    }

    fn add_item(&self, total: &mut Total, power: &Power) {
        let device = self.device;
        let shapes = power.shape_sum();
        let cap = self.theory_limit();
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
            let is_ruled = shapes == 0 || self.is_theory_limit_ruled() && shapes + runes >= cap;
            total
                .add((shapes + runes).min(cap), "Shape and Material")
                .why(reason)
                .ruled(is_ruled)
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
            total.modify(quality, format_args!("{} base item", device.grade()))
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
                _ => total.modify(bonus, label).why(reason).cite(cite::INSTILLING),
            };
        }
        total
            .add_if(power.redone, self.magus.magic_theory.value(), "Magic Theory again")
            .why("for redoing a flawed experiment")
            .cite(cite::EXPERIMENT);
    }

    fn add_method(&self, total: &mut Total, text: LabText, season: Circumstances) {
        let virtues = &self.magus.virtues;
        let is_anothers = text > LabText::Own;
        let is_experiment = season.experimenting && text == LabText::None;
        for (applies, bonus, label) in [
            (
                virtues.inventive_genius && text == LabText::None,
                if is_experiment { 6 } else { 3 },
                "Inventive Genius",
            ),
            (virtues.creative_block && text == LabText::None, -3, "Creative Block"),
            (virtues.adept_student && is_anothers, 6, "Adept Laboratory Student"),
            (virtues.weak_scholar && is_anothers, -6, "Weak Scholar"),
        ] {
            total.add_if(applies, bonus, label).cite(VIRTUES);
        }
        total
            .add_if(is_experiment, season.bonus, "Experiment")
            .why("the simple die plus the risk modifier")
            .cite(cite::EXPERIMENT);
        let days = season.days_missed;
        total
            .add_if((11..=MOST_DAYS_MISSED).contains(&days), 10 - 2 * days, "Days missed")
            .why("−10, and −2 for each day after the tenth")
            .cite(cite::DISTRACTIONS);
    }

    /// `power` is the effect that is worked on, if the work is on an item.
    fn halve(&self, total: &mut Total, arts: &[Vec<ArtName>; 2], power: Option<&Power>) {
        let virtues = &self.magus.virtues;
        let laboratory = self.laboratory;
        let power_is = |holds: fn(&Power) -> bool| power.is_some_and(holds);
        self.halve_for_deficiencies(total, arts);
        for (applies, label) in [
            (
                virtues.short_ranged_magic && power_is(|it| it.effect.range > Range::Touch),
                "Short-Ranged Magic",
            ),
            (laboratory.deleterious_circumstances, "Deleterious Circumstances"),
            (laboratory.environmental_condition, "Environmental Magic Condition"),
            (
                power_is(|it| it.text == LabText::Incomprehensible),
                "Laboratory Text by an Incomprehensible author",
            ),
            (virtues.weak_enchanter && power.is_some(), "Weak Enchanter"),
        ] {
            if applies {
                halve_for(total, label);
            }
        }
    }

    fn halve_for_deficiencies(&self, total: &mut Total, arts: &[Vec<ArtName>; 2]) {
        for (arts, label) in arts.iter().zip(["Deficient Technique", "Deficient Form"]) {
            if arts.iter().any(|&art| self.magus.art(art).deficient) {
                halve_for(total, label);
            }
        }
    }

    /// A pair of the effect's Arts that the magus cannot use together, requisites included.
    pub fn incompatible_pair(&self, effect: &Effect) -> Option<(Technique, Form)> {
        let [techniques, forms] = arts_of(effect);
        let mut pairs = self.magus.incompatible_arts.iter().map(|pair| (pair.technique, pair.form));
        pairs.find(|&(technique, form)| {
            techniques.contains(&technique.into()) && forms.contains(&form.into())
        })
    }
}
