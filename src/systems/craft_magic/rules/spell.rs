//! The spell: its level, and its vis.

use super::{Casting, Conjuring};
use crate::{
    explain::{Step, Total, Warning, Wording},
    input::{Int, List, Text, choice},
    systems::{
        common::quality::Quality,
        core::{
            Duration, Effect, Extra, Form, Range, Target, Technique, cite, spell_levels::magnitude,
        },
        crafts::rules::Stuff,
    },
};

choice! {
    pub enum CraftArt {
        Rego("rego", "Rego: from raw materials") => Technique::Rego,
        Creo("creo", "Creo: from nothing") => Technique::Creo,
    }
    fn technique() -> Technique;
}

choice! {
    pub enum SpellKind {
        Formulaic("formulaic", "Formulaic"),
        Spontaneous("spontaneous", "Spontaneous"),
        Ritual("ritual", "Ritual"),
    }
}

choice! {
    pub enum Reach {
        Touch("touch", "Touch") => Range::Touch,
        Voice("voice", "Voice") => Range::Voice,
        Sight("sight", "Sight") => Range::Sight,
    }
    fn range() -> Range;
}

choice! {
    /// The work that a Rego spell must do on plant or animal materials.
    pub enum Preparation {
        Raw("raw", "Treat and process") => 2,
        Untreated("untreated", "Treat only") => 1,
        Prepared("prepared", "Already prepared") => 0,
    }
    fn levels() -> i32;
}

/// The spell guidelines for one material.
struct Guideline {
    form: Form,
    /// The base levels for Rego, Creo and bare Creo.
    base_levels: [i32; 3],
    /// How much of the material Target Individual covers.
    individual: &'static str,
}

fn guideline(stuff: Stuff) -> Guideline {
    let (form, base_levels, individual) = match stuff {
        Stuff::Clay => (Form::Terram, [2, 1, 1], "ten cubic paces"),
        Stuff::Stone | Stuff::Glass => (Form::Terram, [3, 3, 3], "a cubic pace"),
        Stuff::Metal => (Form::Terram, [4, 5, 5], "a cubic foot"),
        Stuff::Precious => (Form::Terram, [4, 15, 15], "a tenth of a cubic foot"),
        Stuff::Gem => (Form::Terram, [4, 25, 25], "a cubic inch"),
        Stuff::Wood | Stuff::Plant => (Form::Herbam, [3, 3, 2], "a cubic pace"),
        Stuff::Cloth | Stuff::Animal => {
            (Form::Animal, [1, 15, 10], "the bulk of a pony (for Creo, one hide)")
        }
    };
    Guideline { form, base_levels, individual }
}

impl Conjuring {
    pub(crate) fn is_creo(&self) -> bool {
        self.technique == CraftArt::Creo
    }

    pub(crate) fn is_organic(&self) -> bool {
        guideline(self.material).form != Form::Terram
    }

    pub(crate) fn an_individual(&self) -> &'static str {
        guideline(self.material).individual
    }

    pub(crate) fn usual_base(&self) -> i32 {
        let [rego, creo, bare] = guideline(self.material).base_levels;
        match self.technique {
            CraftArt::Creo if self.bare => bare,
            CraftArt::Creo => creo,
            CraftArt::Rego => rego + if self.is_organic() { self.preparation.levels() } else { 0 },
        }
    }

    /// Whether variable quality costs magnitudes. It is free for Rego and for Spontaneous spells.
    pub(crate) fn pays_for_quality(&self) -> bool {
        self.is_creo() && self.kind != SpellKind::Spontaneous
    }

    pub(crate) fn effect(&self) -> Effect {
        let extras = [
            ("Size", self.size_steps.get()),
            ("Any product of the craft", i32::from(self.any_product && !self.is_creo())),
            ("Variable quality", 3 * i32::from(self.variable_quality && self.pays_for_quality())),
        ];
        Effect {
            technique: self.technique.technique(),
            form: guideline(self.material).form,
            guideline: Text::clipped(&self.material.to_string()),
            base_level: self.base_level.unwrap_or(Int::clamped(self.usual_base())),
            range: self.range.range(),
            duration: self.duration,
            target: self.target,
            extra_steps: self.extra_steps,
            extras: List::clipped(extras.map(|(label, steps)| Extra {
                label: Text::clipped(label),
                magnitudes: Int::clamped(steps),
            })),
            ..Effect::default()
        }
    }

    pub(crate) fn level(&self) -> Total {
        let mut level = self.effect().level(Wording::Written).continued_as("Spell level");
        if self.kind == SpellKind::Ritual {
            level.at_least(20, "No Ritual is below level 20").cite(cite::CRAFT_MAGIC);
        }
        level
    }

    /// Why the spell must be a Ritual, if it must be and is not one.
    pub(crate) fn wants_ritual(&self) -> Option<&'static str> {
        let reasons = [
            (
                self.is_creo() && self.duration == Duration::Momentary,
                "Goods from a Momentary Creo spell last only if it is a Ritual. Make it a Ritual, or choose a longer Duration.",
            ),
            (self.duration == Duration::Year, "A spell with Year Duration must be a Ritual."),
            (self.target == Target::Boundary, "A spell with Boundary Target must be a Ritual."),
            (self.level().value() > 50, "A spell above level 50 must be a Ritual."),
        ];
        reasons
            .into_iter()
            .find(|&(applies, _)| applies && self.kind != SpellKind::Ritual)
            .map(|(_, reason)| reason)
    }

    pub(crate) fn wants_group(&self) -> bool {
        self.count.get() > 1 && self.target == Target::Individual
    }
}

impl Casting<'_> {
    pub fn vis(&self) -> Total {
        let mut vis = Total::written("Pawns of vis");
        if self.work.kind != SpellKind::Ritual {
            vis.add(0, "Only a Ritual needs vis");
            return vis;
        }
        vis.add(magnitude(self.work.level().value()), "One pawn for each magnitude")
            .why("vis of the spell's Technique or Form");
        if self.magus.virtues.mercurian_magic {
            vis.apply(Step::DivideUp(2), &"Mercurian Magic").why("rounded up").cite(cite::VIRTUES);
        }
        let waste = self.magus.pawns_spent_on(vis.value()) - vis.value();
        vis.add_unless_zero(waste, "Waster of Vis")
            .why("a third more, rounded up")
            .cite(cite::VIRTUES);
        vis
    }

    pub fn check(&self) -> Vec<Warning> {
        let work = self.work;
        let cap = self.bonus_cap();
        let has_quality = work.mundane_ease_factor.is_none();
        Warning::for_broken_rules(&[
            (work.wants_ritual().is_some(), "spell-kind", work.wants_ritual().unwrap_or_default()),
            (
                work.wants_group(),
                "target",
                "To make several items, the spell needs the Group Target.",
            ),
            (
                self.is_fixed() && work.aim > Quality::Shoddy,
                "quality-steps",
                "This spell makes only Standard goods. For better ones, tick “Finesse sets quality”, which adds 3 magnitudes.",
            ),
            (
                has_quality && work.aim == Quality::Excellent && work.aimed_bonus.get() > cap,
                "finesse",
                &format!(
                    "The magus's Finesse allows an Excellent bonus of at most +{cap}. Choose a lower bonus."
                ),
            ),
            (
                self.work_done().is_past_the_table(),
                "work-days",
                "The book's Ease Factors stop at a year's work. This is more, so the storyguide may set a higher one.",
            ),
        ])
    }
}
