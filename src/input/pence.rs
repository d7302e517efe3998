use super::{Control, Input, Refusal, amount::hundredths};

/// A sum of at most `MAX` pence, to the farthing. `DEFAULT` is in pence too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pence<const MAX: i32, const DEFAULT: i32 = 0> {
    farthings: i32,
}

impl<const MAX: i32, const DEFAULT: i32> Pence<MAX, DEFAULT> {
    pub fn from_farthings(farthings: i64) -> Result<Self, Refusal> {
        match i32::try_from(farthings) {
            Ok(farthings) if (0..=4 * MAX).contains(&farthings) => Ok(Self { farthings }),
            _ => Err(Refusal(format!("The limit is 0 to {MAX}."))),
        }
    }

    /// Clamps a sum that the program itself supplies.
    pub(crate) fn clamped(farthings: i64) -> Self {
        Self { farthings: farthings.clamp(0, (4 * MAX).into()) as i32 }
    }

    pub fn farthings(self) -> i32 {
        self.farthings
    }
}

impl<const MAX: i32, const DEFAULT: i32> Default for Pence<MAX, DEFAULT> {
    fn default() -> Self {
        Self { farthings: 4 * DEFAULT }
    }
}

impl<const MAX: i32, const DEFAULT: i32> Input for Pence<MAX, DEFAULT> {
    fn control(&self) -> Control {
        Control::Number { min: 0, max: MAX, optional: false }
    }

    fn text(&self) -> String {
        let fraction = ["", ".25", ".5", ".75"][self.farthings as usize % 4];
        format!("{}{fraction}", self.farthings / 4)
    }

    fn is_default(&self) -> bool {
        *self == Self::default()
    }

    fn set(&mut self, typed: &str) -> Result<(), Refusal> {
        *self = Self::from_farthings(read_farthings(typed)?)?;
        Ok(())
    }
}

fn read_farthings(typed: &str) -> Result<i64, Refusal> {
    let typed = typed.trim();
    let sign = if typed.starts_with('-') { -1 } else { 1 };
    // In a file, 1.125 is a fraction and never thousands.
    let is_too_fine = typed.split_once('.').is_some_and(|(_, decimals)| decimals.len() > 2);
    match hundredths(typed.trim_start_matches(['+', '-'])).filter(|_| !is_too_fine) {
        Some(sum) if sum % 25 == 0 => Ok(sign * sum / 25),
        Some(_) => Err(Refusal("The smallest coin is a farthing, which is ¼d or 0.25.".into())),
        None => Err(Refusal("Type a number of pence, such as 3 or 0.5.".into())),
    }
}
