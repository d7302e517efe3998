//! The Casting Score, and what is done to it to give a Casting Total.

use super::{Caster, Gestures, Way, Words, cite};
use crate::{
    explain::{Step, Total, Wording},
    systems::core::{
        Effect, Magus, Range, art_totals::halve_for, cite::VIRTUES, spell_levels::magnitude,
    },
};

fn add_own_scores(magus: &Magus, total: &mut Total, effect: &Effect, in_focus: bool) -> [i32; 2] {
    let arts = magus.add_arts(total, effect, in_focus, cite::CASTING_SCORE);
    total.add(magus.stamina.get(), "Stamina");
    arts
}

/// The Casting Score in these Arts, without anything that depends on the place or the spell.
pub(crate) fn general_casting_score(magus: &Magus, effect: &Effect) -> i32 {
    let mut score = Total::new("Casting Score", Wording::Skipped);
    add_own_scores(magus, &mut score, effect, false);
    score.value()
}

impl Caster<'_> {
    pub fn casting_score(&self, way: Way) -> Total {
        let Self { magus, spell, casting, .. } = *self;
        let conditions = &spell.conditions;
        let mut score = Total::new("Casting Score", self.wording);
        let [technique, form] =
            add_own_scores(magus, &mut score, &spell.effect, conditions.in_focus);
        score
            .add_if(
                way == Way::Fatiguing && magus.virtues.diedne_magic,
                technique.min(form),
                "Diedne Magic",
            )
            .why("the lower Art is added again")
            .cite(VIRTUES);
        let (realm, rating) = self.aura();
        magus.add_aura(&mut score, realm, rating);
        score.add_unless_zero(-casting.encumbrance.get(), "Encumbrance");
        score.add_unless_zero(-casting.penalties.get(), "Wounds and Fatigue");
        self.add_manner(&mut score, way);
        score
            .add_unless_zero(2 * self.boosting_pawns(), "Vis")
            .why("2 for each pawn")
            .cite(cite::VIS);
        score.add_unless_zero(self.mastery(way), "Mastery").cite(cite::MASTERY);
        score.add_if(casting.fast_cast, -10, "Fast casting").cite(cite::FAST_CASTING);
        score.add_unless_zero(conditions.potency.bonus(), "Potent Magic").cite(VIRTUES);
        score.add_unless_zero(conditions.cycle.modifier(), "Cyclic Magic").cite(VIRTUES);
        score.add_unless_zero(casting.other_score.get(), "Other modifier");
        score
    }

    fn add_learning(&self, total: &mut Total, source: &'static str) {
        total.add_unless_zero(self.magus.artes_liberales.get(), "Artes Liberales").cite(source);
        total.add_unless_zero(self.magus.philosophiae.get(), "Philosophiae").cite(source);
    }

    /// A ceremony or a Ritual has its own words and gestures.
    fn add_manner(&self, score: &mut Total, way: Way) {
        let casting = self.casting;
        if self.is_ceremony(way) {
            self.add_learning(score, cite::CEREMONY);
            score.add_unless_zero(casting.props.get(), "Props").cite(cite::CEREMONY);
            return;
        }
        if self.is_ritual(way) {
            return;
        }
        let has = &self.magus.virtues;
        let words = casting.words.modifier();
        let gestures = casting.gestures.modifier();
        score.add_unless_zero(words, "Words").cite(cite::WORDS);
        score.add_unless_zero(gestures, "Gestures").cite(cite::WORDS);
        let [lost_to_words, lost_to_gestures] =
            [words, gestures].map(|modifier| (-modifier).max(0));
        if has.deft_form == Some(self.spell.effect.form) {
            score.add_unless_zero(lost_to_words + lost_to_gestures, "Deft Form").cite(VIRTUES);
        } else {
            score
                .add_unless_zero(lost_to_words.min(5 * has.quiet_magic.get()), "Quiet Magic")
                .cite(VIRTUES);
            score.add_if(has.subtle_magic, lost_to_gestures, "Subtle Magic").cite(VIRTUES);
        }
    }

    /// The Casting Total for this value of the die. Casting without Fatigue has no die.
    pub fn casting_total(&self, way: Way, score: i32, die: Option<i32>) -> Total {
        let Self { magus, spell, casting, .. } = *self;
        let has = &magus.virtues;
        let mut total = Total::new("Casting Total", self.wording);
        total.add(score, "Casting Score");
        if let Some(die) = die {
            total.add(die, "The die");
        }
        if way == Way::Known {
            if spell.is_ritual() {
                self.add_learning(&mut total, cite::RITUALS);
            }
            let is_by_the_book = spell.is_ritual()
                || (casting.words, casting.gestures) == (Words::Firm, Gestures::Bold);
            total.add_if(has.method_caster && is_by_the_book, 3, "Method Caster").cite(VIRTUES);
            total
                .add_if(has.poor_formulaic && !spell.is_ritual(), -5, "Poor Formulaic Magic")
                .cite(VIRTUES);
        } else {
            let divisor = if way == Way::NonFatiguing { 5 } else { 2 };
            let rounds_up = self.rulings.spontaneous_rounds_up;
            let (step, rounding) = if rounds_up {
                (Step::DivideUp(divisor), "rounded up")
            } else {
                (Step::DivideDown(divisor), "rounded down")
            };
            total
                .apply(step, &"Spontaneous")
                .why(rounding)
                .changed_by_ruling(rounds_up)
                .cite(cite::CASTING_SCORE);
            total
                .add_if(
                    has.spell_improvisation,
                    magnitude(spell.similar_spell_level.get()),
                    "Spell Improvisation",
                )
                .why("the magnitude of a similar spell")
                .cite(VIRTUES);
        }
        total.add_unless_zero(casting.other_total.get(), "Other modifier");
        for flaw in magus.deficiencies(&spell.effect).chain(spell.conditions.halvings()) {
            halve_for(&mut total, flaw);
        }
        if has.short_ranged_magic && spell.effect.range > Range::Touch {
            halve_for(&mut total, "Short-Ranged Magic");
        }
        total
    }

    /// The Penetration Total of a spell that is cast with this Casting Total.
    pub fn penetration_total(&self, casting_total: i32, level: i32, bonus: i32) -> Total {
        let mut total = Total::new("Penetration Total", self.wording);
        total.add(casting_total, "Casting Total");
        total.add(-level, "Spell level");
        total.add(bonus, "Penetration bonus").cite(cite::PENETRATION);
        if self.magus.virtues.weak_magic {
            halve_for(&mut total, "Weak Magic");
        }
        total
    }
}
