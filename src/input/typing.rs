//! What people type into a number field, beyond plain numbers.

use super::{Control, Refusal};

/// How the number in a field may be written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Notation {
    Plain,
    Pence,
    Pounds,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Typed {
    /// On its way to being something: neither taken nor refused.
    Draft,
    /// For the value itself to read.
    Text(String),
    /// `5+2`, as character sheets write an Ability of 5 with Puissant.
    Puissant(i32),
}

const ABILITY: Control = Control::Number { min: 0, max: 99, optional: false };
const POUND: i64 = 240;
const SHILLING: i64 = 12;

pub(crate) fn read(typed: &str, control: Control, notation: Notation) -> Result<Typed, Refusal> {
    let Control::Number { optional, .. } = control else { return Ok(Typed::Text(typed.into())) };
    let bare: String = typed.split_whitespace().collect();
    let unsigned = bare.trim_start_matches(['+', '-', '−', '–', '—']);
    if matches!(unsigned, "" | "£") && !(optional && bare.is_empty()) {
        return Ok(Typed::Draft);
    }
    if control == ABILITY
        && let Some((score, bonus)) = bare.split_once('+')
        && let Ok(score) = score.parse::<u8>()
    {
        match bonus {
            "" => return Ok(Typed::Draft),
            "2" => return Ok(Typed::Puissant(score.into())),
            _ => {}
        }
    }
    let unit = match notation {
        Notation::Plain => return Ok(Typed::Text(typed.into())),
        Notation::Pence => 1,
        Notation::Pounds => POUND,
    };
    let sign = if bare.starts_with(['-', '−', '–', '—']) { -1 } else { 1 };
    let sum = typed.trim().trim_start_matches(['+', '-', '−', '–', '—']).to_ascii_lowercase();
    match (hundredths_of_pence(&sum, unit), notation) {
        (Some(sum), _) if sum % (100 * unit) == 0 => {
            Ok(Typed::Text((sign * sum / (100 * unit)).to_string()))
        }
        (_, Notation::Pounds) => Err(Refusal("Type whole pounds, such as 5 or £5.".into())),
        _ => Err(Refusal("Type whole pence, or a sum such as 10s or £1 2s 6d.".into())),
    }
}

/// A number with no coin is of the next smaller one, as in `2s 6`, or alone of the field's `unit`.
fn hundredths_of_pence(mut text: &str, unit: i64) -> Option<i64> {
    let (mut sum, mut last_coin) = (0, None);
    while !text.is_empty() {
        let in_pounds = text.starts_with('£');
        text = text.trim_start_matches(['£', ' ']);
        let (number, rest) = split_while(text, |c| c.is_ascii_digit() || ".,".contains(c));
        let (word, rest) = split_while(rest.trim_start(), |c| c.is_ascii_alphabetic() || c == '/');
        let coin = match (word, last_coin) {
            ("", _) if in_pounds => POUND,
            ("l" | "lb" | "pound" | "pounds", _) => POUND,
            ("s" | "sh" | "shilling" | "shillings" | "/", _) | ("", Some(POUND)) => SHILLING,
            ("d" | "p" | "penny" | "pennies" | "pence", _) | ("", Some(SHILLING)) => 1,
            ("", None) if rest.is_empty() => unit,
            _ => return None,
        };
        if last_coin.is_some_and(|last| last <= coin) {
            return None;
        }
        sum += coin * hundredths(number.trim_end_matches(['.', ',']))?;
        (last_coin, text) = (Some(coin), rest.trim_start_matches([' ', '.', ',', '-']));
    }
    Some(sum)
}

fn split_while(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

/// Three digits after the mark may be thousands or a fraction, so they are not guessed at.
fn hundredths(number: &str) -> Option<i64> {
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, "0"));
    let scale = [10, 1].get(fraction.len().checked_sub(1)?)?;
    Some(i64::from(whole.parse::<u32>().ok()?) * 100 + scale * fraction.parse::<i64>().ok()?)
}
