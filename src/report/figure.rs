use serde::Serialize;

use super::Request;
use crate::explain::Total;

/// A named result.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// The name of its `<output>` on the page. No other figure of the report has it.
    pub name: &'static str,
    pub label: String,
    /// Starts with the number or the grade.
    pub text: String,
    /// The number that the text shows: a chance in percent, and money in pence. `None` for words.
    pub value: Option<f64>,
    pub note: String,
    pub working: Option<Total>,
    #[serde(skip)]
    pub(crate) request: Request,
}

impl Figure {
    pub(crate) fn new(name: &'static str, label: &str, text: impl ToString) -> Self {
        fn erased(name: &'static str, label: &str, text: String) -> Figure {
            // A program can then read the figure as a number.
            let text = text.strip_prefix('−').map(|rest| format!("-{rest}")).unwrap_or(text);
            let value = leading_number(&text);
            Figure {
                name,
                label: label.into(),
                text,
                value,
                note: String::new(),
                working: None,
                request: None,
            }
        }
        erased(name, label, text.to_string())
    }

    /// One that is no number, even if it begins with one.
    pub(crate) fn words(name: &'static str, label: &str, text: impl ToString) -> Self {
        Self { value: None, ..Self::new(name, label, text) }
    }

    pub(crate) fn of(name: &'static str, total: &Total) -> Self {
        Self::new(name, total.label(), total.told()).working(total)
    }

    pub(crate) fn modifier(name: &'static str, total: &Total) -> Self {
        Self::new(name, total.label(), format!("{:+}", total.value())).working(total)
    }

    pub(crate) fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub(crate) fn working(self, total: &Total) -> Self {
        Self { working: Some(total.clone()), ..self }
    }
}

/// Of `-3`, `16.9%`, `<0.001%`, `1/2` or `1.2 × 10^30 days`. The standard library's parser of
/// floats would add its tables to the download.
fn leading_number(text: &str) -> Option<f64> {
    let text = text.trim_start_matches(['<', '>']).trim_start_matches("under ");
    let (number, rest) = text.split_at(text.find([' ', '%']).unwrap_or(text.len()));
    let (number, divisor) = number.split_once('/').unwrap_or((number, "1"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let power = rest.strip_prefix(" × 10^").and_then(|rest| rest.split(' ').next()?.parse().ok());
    let [digits, divisor] =
        [&format!("{whole}{fraction}"), divisor].map(|it| it.parse::<i64>().ok());
    let value =
        digits? as f64 * 10_f64.powi(power.unwrap_or(0)) / 10_f64.powi(fraction.len() as i32);
    Some(value / divisor? as f64).filter(|value| value.is_finite())
}
