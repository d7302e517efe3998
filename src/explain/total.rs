use std::fmt::{self, Display};

use serde::Serialize;

use super::{
    div_up,
    words::{Signed, fraction},
};
use crate::{
    explain::Shown,
    input::{Modifier, Note},
};

/// A number together with its working. Only a labelled line can change it, so the two agree.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Total {
    label: &'static str,
    value: i32,
    lines: Vec<Line>,
    /// The parts in one unit. The value and the sums of the lines are in these.
    #[serde(skip_serializing_if = "is_one")]
    divisor: i32,
    #[serde(skip)]
    wording: Wording,
}

fn is_one(divisor: &i32) -> bool {
    *divisor == 1
}

/// Searches and replays run the rules thousands of times, and skip the text that nobody reads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wording {
    Written,
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Line {
    pub label: String,
    pub step: Step,
    pub reason: String,
    /// The book and section; empty for a modifier of the user's own.
    pub source: &'static str,
    /// Whether a changed troupe ruling moved this line.
    pub ruled: bool,
}

/// What a line does to the running total.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", content = "amount", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Step {
    Add(i32),
    Times(i32),
    DivideUp(i32),
    DivideDown(i32),
    /// A cap or a floor takes over.
    Becomes(i32),
    NotCounted,
}

impl Total {
    pub(crate) fn new(label: &'static str, wording: Wording) -> Self {
        Self::in_parts(label, 1, wording)
    }

    /// A total that is counted in parts and shown in wholes, such as farthings shown as pounds.
    pub(crate) fn in_parts(label: &'static str, divisor: i32, wording: Wording) -> Self {
        Self { label, value: 0, lines: Vec::new(), divisor, wording }
    }

    pub(crate) fn written(label: &'static str) -> Self {
        Self::new(label, Wording::Written)
    }

    /// Carries the working so far into a figure with another name.
    pub(crate) fn continued_as(&self, label: &'static str) -> Self {
        Self { label, ..self.clone() }
    }

    pub fn label(&self) -> &'static str {
        self.label
    }

    pub fn value(&self) -> i32 {
        self.value
    }

    /// What the value and the sums of the lines must be divided by. It is 1 for all but money.
    pub fn divisor(&self) -> i32 {
        self.divisor
    }

    pub(crate) fn description(&self) -> String {
        fraction(self.value, self.divisor)
    }

    pub(crate) fn shown(&self) -> Shown {
        Shown::fraction(self.value, self.divisor)
    }

    pub(crate) fn describe_step(&self, step: Step) -> String {
        let sum = |amount: i32| fraction(amount.saturating_abs(), self.divisor);
        match step {
            _ if self.divisor == 1 => step.to_string(),
            Step::Add(amount @ ..=-1) => format!("−{}", sum(amount)),
            Step::Add(amount @ 1..) => format!("+{}", sum(amount)),
            Step::Becomes(value) => format!("→ {}", sum(value)),
            _ => step.to_string(),
        }
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(crate) fn add(&mut self, amount: i32, label: impl Display) -> Annotation<'_> {
        self.apply(Step::Add(amount), &label)
    }

    /// Adds a modifier, which is left out of the working when it is 0.
    pub(crate) fn add_unless_zero(&mut self, amount: i32, label: impl Display) -> Annotation<'_> {
        if amount == 0 { Annotation(None) } else { self.add(amount, label) }
    }

    /// Adds the user's own modifier, labelled with the user's note.
    pub(crate) fn other(&mut self, amount: Modifier, note: &Note) {
        self.add_unless_zero(amount.get(), note.or("Other modifier"));
    }

    pub(crate) fn add_if(&mut self, applies: bool, amount: i32, label: &str) -> Annotation<'_> {
        self.add_unless_zero(if applies { amount } else { 0 }, label)
    }

    pub(crate) fn not_counted(&mut self, label: impl Display) -> Annotation<'_> {
        self.apply(Step::NotCounted, &label)
    }

    pub(crate) fn at_most(&mut self, cap: i32, label: impl Display) -> Annotation<'_> {
        if self.value > cap { self.apply(Step::Becomes(cap), &label) } else { Annotation(None) }
    }

    pub(crate) fn at_least(&mut self, floor: i32, label: impl Display) -> Annotation<'_> {
        if self.value < floor { self.apply(Step::Becomes(floor), &label) } else { Annotation(None) }
    }

    pub(crate) fn apply(&mut self, step: Step, label: &dyn Display) -> Annotation<'_> {
        self.value = match step {
            Step::Add(amount) => self.value.saturating_add(amount),
            Step::Times(factor) => self.value.saturating_mul(factor),
            Step::DivideUp(divisor) => div_up(self.value, divisor),
            Step::DivideDown(divisor) => self.value.div_euclid(divisor),
            Step::Becomes(value) => value,
            Step::NotCounted => self.value,
        };
        if self.wording == Wording::Written {
            let label = label.to_string();
            let reason = String::new();
            self.lines.push(Line { label, step, reason, source: "", ruled: false });
        }
        Annotation(self.lines.last_mut())
    }
}

/// Says more about the line just added, if one was written.
pub(crate) struct Annotation<'a>(Option<&'a mut Line>);

impl Annotation<'_> {
    pub(crate) fn why(self, reason: impl Display) -> Self {
        self.write_reason(&reason)
    }

    fn write_reason(mut self, reason: &dyn Display) -> Self {
        if let Some(line) = &mut self.0 {
            line.reason = reason.to_string();
        }
        self
    }

    pub(crate) fn cite(mut self, source: &'static str) -> Self {
        if let Some(line) = &mut self.0 {
            line.source = source;
        }
        self
    }

    pub(crate) fn changed_by_ruling(mut self, changed: bool) -> Self {
        if let Some(line) = &mut self.0 {
            line.ruled = changed;
        }
        self
    }
}

impl Line {
    /// The small print under the label: reason, ruling and source.
    pub fn remark(&self) -> String {
        let ruling = if self.ruled { "troupe ruling" } else { "" };
        super::words::joined(&[&self.reason, ruling, self.source], " · ")
    }
}

impl Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Add(amount) => Signed(amount).fmt(formatter),
            Self::Times(factor) => write!(formatter, "× {factor}"),
            Self::DivideUp(divisor) | Self::DivideDown(divisor) => write!(formatter, "÷ {divisor}"),
            Self::Becomes(value) => write!(formatter, "→ {value}"),
            Self::NotCounted => formatter.write_str("not counted"),
        }
    }
}
