use super::{Control, Input, Refusal};

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Int<const MIN: i32, const MAX: i32, const DEFAULT: i32 = 0>(i32);

pub type Characteristic = Int<-10, 10>;
/// The score of an Ability or Art.
pub type Score = Int<0, 99>;
pub type Modifier = Int<-999, 999>;
pub type Level = Int<0, 999>;

impl<const MIN: i32, const MAX: i32, const DEFAULT: i32> Int<MIN, MAX, DEFAULT> {
    pub const MAX: i32 = MAX;
    pub(crate) const LEAST: Self = Self(MIN);

    pub fn new(value: i32) -> Result<Self, Refusal> {
        within(value, MIN, MAX).map(Self)
    }

    /// Clamps a value that the program itself supplies. What a person enters is never clamped.
    pub(crate) fn clamped(value: i32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    pub const fn get(self) -> i32 {
        self.0
    }
}

impl<const MIN: i32, const MAX: i32, const DEFAULT: i32> Default for Int<MIN, MAX, DEFAULT> {
    fn default() -> Self {
        const { assert!(MIN <= DEFAULT && DEFAULT <= MAX) };
        Self(DEFAULT)
    }
}

impl<const MIN: i32, const MAX: i32, const DEFAULT: i32> Input for Int<MIN, MAX, DEFAULT> {
    fn control(&self) -> Control {
        Control::Number { min: MIN, max: MAX, optional: false }
    }

    fn text(&self) -> String {
        show(self.0, MIN)
    }

    fn is_default(&self) -> bool {
        self.0 == DEFAULT
    }

    fn set(&mut self, typed: &str) -> Result<(), Refusal> {
        self.0 = parse(typed, MIN, MAX)?;
        Ok(())
    }
}

/// A number that may be left blank.
impl<const MIN: i32, const MAX: i32, const DEFAULT: i32> Input for Option<Int<MIN, MAX, DEFAULT>> {
    fn control(&self) -> Control {
        Control::Number { min: MIN, max: MAX, optional: true }
    }

    fn text(&self) -> String {
        self.map(|number| number.text()).unwrap_or_default()
    }

    fn is_default(&self) -> bool {
        self.is_none()
    }

    fn set(&mut self, typed: &str) -> Result<(), Refusal> {
        *self = match typed.trim() {
            "" => None,
            typed => Some(Int(parse(typed, MIN, MAX)?)),
        };
        Ok(())
    }
}

/// Writes a number, with its sign if the field can be negative, as on a character sheet.
fn show(value: i32, min: i32) -> String {
    if min < 0 && value != 0 { format!("{value:+}") } else { value.to_string() }
}

fn within(value: i32, min: i32, max: i32) -> Result<i32, Refusal> {
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(Refusal(format!("The limit is {} to {}.", show(min, min), show(max, min))))
    }
}

fn parse(typed: &str, min: i32, max: i32) -> Result<i32, Refusal> {
    let typed = typed.trim();
    let (sign, unsigned) = match typed.strip_prefix(['-', '−', '–', '—']) {
        Some(rest) => (-1, rest),
        None => (1, typed.strip_prefix('+').unwrap_or(typed)),
    };
    let unsigned = unsigned.trim_start();
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    // Three zeros after the mark may be a thousand, so they are not taken for a fraction.
    let is_whole = matches!(fraction, "" | "0" | "00");
    if whole.is_empty() || !whole.bytes().all(|byte| byte.is_ascii_digit()) || !is_whole {
        let example = 3.clamp(min, max);
        return Err(Refusal(format!("Type one whole number, such as {example}.")));
    }
    within(sign * whole.parse().unwrap_or(i32::MAX), min, max)
}
