//! A spell's design line, such as "(Base 3, +1 Touch, +2 Sun)": reading one, and writing one.

mod reader;
#[cfg(test)]
mod tests;
mod tokens;

use super::{ArtName, Duration, Effect, Extra, Form, Range, Target, Technique};
use crate::{
    explain::{Wording, words::Signed},
    input::{Choice, Int, List, Name},
};

/// The label of magnitudes that the player gave no reason for.
const UNEXPLAINED: &str = "extra";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Base {
    Level(i32),
    /// The guideline works at any level.
    General,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Arts {
    technique: Technique,
    form: Form,
    technique_requisites: Vec<Technique>,
    form_requisites: Vec<Form>,
}

/// What a line says. Whatever it leaves out is `None` or empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Design {
    /// The words before the Arts, as in "Pilum of Fire, CrIg 20".
    pub name: Option<Name>,
    pub base: Option<Base>,
    /// The level that follows the Arts, as in "CrIg 20".
    pub stated_level: Option<i32>,
    pub is_ritual: bool,
    /// Sentences that tell the player how a doubtful part was read.
    pub remarks: Vec<String>,
    arts: Option<Arts>,
    range: Option<Range>,
    duration: Option<Duration>,
    target: Option<Target>,
    extras: Vec<(i32, String)>,
    extra_levels: i32,
}

impl Design {
    pub fn primary_arts(&self) -> Option<[ArtName; 2]> {
        self.arts.as_ref().map(|arts| [arts.technique.into(), arts.form.into()])
    }

    /// Returns what to tell the player, which may be nothing.
    pub fn apply_to(&self, effect: &mut Effect) -> String {
        if let Some(arts) = &self.arts {
            effect.choose_arts(arts.technique, arts.form);
            effect.technique_requisites = List::clipped(arts.technique_requisites.iter().copied());
            effect.form_requisites = List::clipped(arts.form_requisites.iter().copied());
        }
        if let Some(Base::Level(level)) = self.base {
            set_base(effect, level);
        }
        // A whole line omits whatever adds nothing, so the old design must not show through.
        if self.base.is_some() {
            clear_magnitudes(effect);
        }
        effect.range = self.range.unwrap_or(effect.range);
        effect.duration = self.duration.unwrap_or(effect.duration);
        effect.target = self.target.unwrap_or(effect.target);
        if self.base.is_some() || !self.extras.is_empty() || self.extra_levels != 0 {
            self.set_extras(effect);
        }

        let mut remarks = self.remarks.clone();
        remarks.extend(self.reconcile_level(effect));
        remarks.join(" ")
    }

    fn set_extras(&self, effect: &mut Effect) {
        let (unexplained, labelled): (Vec<_>, Vec<_>) =
            self.extras.iter().partition(|(_, label)| label.is_empty() || label == UNEXPLAINED);
        effect.extra_steps = Int::clamped(unexplained.iter().map(|(steps, _)| steps).sum());
        effect.extras = List::clipped(labelled.into_iter().map(|(steps, label)| Extra {
            label: Name::clipped(label),
            magnitudes: Int::clamped(*steps),
        }));
        effect.extra_levels = Int::clamped(self.extra_levels);
    }

    /// A stated level gives the base where the line has no number for it, and is otherwise checked.
    fn reconcile_level(&self, effect: &mut Effect) -> Option<String> {
        let stated = self.stated_level?;
        let level = |effect: &Effect| effect.level(Wording::Skipped).value();
        if let Some(Base::Level(_)) = self.base {
            let sum = level(effect);
            return (sum != stated)
                .then(|| format!("The line says level {stated}, but its parts come to {sum}."));
        }
        let fits = |&base: &i32| {
            level(&Effect { base_level: Int::clamped(base), ..effect.clone() }) <= stated
        };
        set_base(effect, (1..=stated).rev().find(fits).unwrap_or(1));
        effect.extra_levels = Int::clamped(effect.extra_levels.get() + stated - level(effect));
        None
    }
}

fn set_base(effect: &mut Effect, level: i32) {
    if level != effect.base_level.get() {
        // The requisites stay, because the line may just have named them.
        effect.proviso.requisites = List::default();
        effect.drop_guideline();
        effect.base_level = Int::clamped(level);
    }
}

fn clear_magnitudes(effect: &mut Effect) {
    effect.range = Range::Personal;
    effect.duration = Duration::Momentary;
    // A line never mentions a Circle or a Taste, because they add nothing.
    if effect.target.steps() > 0 {
        effect.target = Target::Individual;
    }
}

impl Effect {
    pub(crate) fn design_line(&self) -> String {
        write(self, Base::Level(self.base_level.get()))
    }
}

pub(crate) fn write(effect: &Effect, base: Base) -> String {
    let mut terms = vec![match base {
        Base::Level(level) => format!("Base {level}"),
        Base::General => "Base effect".into(),
    }];
    let mut magnitudes = vec![
        (effect.range.steps(), effect.range.label()),
        (effect.duration.steps(), effect.duration.label()),
        (effect.target.steps(), effect.target.label()),
    ];
    magnitudes.extend(effect.extras.iter().map(|it| (it.magnitudes.get(), it.label.get())));
    magnitudes.push((effect.extra_steps.get(), UNEXPLAINED));
    let levels = effect.extra_levels.get();
    magnitudes.push((levels, if levels.abs() == 1 { "level" } else { "levels" }));
    for (amount, label) in magnitudes.into_iter().filter(|&(amount, _)| amount != 0) {
        terms.push(format!("{} {label}", Signed(amount)));
    }
    // Alone, "+1 Touch" would be read as the Range.
    if effect.target == Target::Touch && effect.range == Range::Personal {
        terms.insert(1, Range::Personal.to_string());
    }
    format!("({})", terms.join(", "))
}
