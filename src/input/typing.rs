//! What people type into a number field, beyond plain numbers.

use super::{Control, Refusal, amount::hundredths};

/// How the number in a field may be written. All but a rate may also be a sum, such as `10+8+3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Notation {
    Plain,
    /// An Ability or Art, to which Puissant adds this much.
    Puissant(i32),
    /// A number of items a season, which may be a fraction.
    Rate,
    Pence,
    Pounds,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Typed {
    /// Unfinished typing, which is neither accepted nor refused.
    Draft,
    /// Text to pass to `Input::set`.
    Text(String),
    /// The score of a Puissant Ability or Art, which the books print as `5+2` or `16+3`.
    Puissant(i64),
    /// A rate that is not whole, in its lowest terms.
    Fraction { items: i64, seasons: i64 },
}

const MINUSES: [char; 4] = ['-', '−', '–', '—'];
const SIGNS: [char; 5] = ['+', '-', '−', '–', '—'];
const POUND: i64 = 240;
const SHILLING: i64 = 12;

pub(crate) fn read(typed: &str, control: Control, notation: Notation) -> Result<Typed, Refusal> {
    let Control::Number { optional, .. } = control else { return Ok(Typed::Text(typed.into())) };
    let typed = typed.trim();
    if typed.is_empty() && optional {
        return Ok(Typed::Text(String::new()));
    }
    if is_unfinished(typed, notation) {
        return Ok(Typed::Draft);
    }
    match notation {
        Notation::Plain => Ok(sum(typed)),
        Notation::Puissant(bonus) => score(typed, bonus),
        Notation::Rate => rate(typed),
        Notation::Pence => pence(typed),
        Notation::Pounds => pounds(typed),
    }
}

fn is_unfinished(typed: &str, notation: Notation) -> bool {
    let awaits_more = match notation {
        // Shillings may end in a dash, as in `10/-`.
        Notation::Pence | Notation::Pounds => typed.ends_with(['+', '£']),
        Notation::Rate => typed.ends_with('/') || matches!(typed, "0" | "0." | "0," | "." | ","),
        Notation::Plain | Notation::Puissant(_) => typed.ends_with(SIGNS),
    };
    awaits_more || typed.trim_start_matches(SIGNS).is_empty()
}

/// The sign that the text begins with, and the rest of it.
fn signed(text: &str) -> (i64, &str) {
    match text.strip_prefix(MINUSES) {
        Some(rest) => (-1, rest.trim_start()),
        None => (1, text.strip_prefix('+').unwrap_or(text).trim_start()),
    }
}

/// The whole numbers of `10+8−3`, each with its sign.
fn terms(mut text: &str) -> Option<Vec<i64>> {
    let mut terms = Vec::new();
    while !text.is_empty() {
        let (sign, rest) = signed(text);
        let (number, rest) = rest.split_at(rest.find(SIGNS).unwrap_or(rest.len()));
        let number = hundredths(number.trim_end()).filter(|number| number % 100 == 0)?;
        terms.push(sign * number / 100);
        text = rest;
    }
    Some(terms)
}

/// Adds up a sum. Other text is passed on unchanged, so that the value refuses it in its own words.
fn sum(typed: &str) -> Typed {
    let total = terms(typed).map(|terms| terms.iter().sum::<i64>().to_string());
    Typed::Text(total.unwrap_or_else(|| typed.into()))
}

/// Reads a score, alone or plus the Puissant `bonus`. Any other sum is refused, because it might
/// include Puissant, which would then count twice.
fn score(typed: &str, bonus: i32) -> Result<Typed, Refusal> {
    match terms(typed).as_deref() {
        Some(&[score, added]) if added == i64::from(bonus) => Ok(Typed::Puissant(score)),
        Some([_, _, ..]) => {
            Err(Refusal(format!("Type the score alone, or as 5+{bonus} if it is Puissant.")))
        }
        _ => Ok(sum(typed)),
    }
}

fn rate(typed: &str) -> Result<Typed, Refusal> {
    let (items, seasons) = typed.split_once('/').unwrap_or((typed, "1"));
    let [items, seasons] = [items, seasons].map(|number| hundredths(number.trim()));
    let (Some(items @ 1..), Some(seasons @ 1..)) = (items, seasons) else {
        return Err(Refusal("Type a number above 0, such as 8, 0.5 or 1/3.".into()));
    };
    let common = greatest_common_divisor(items, seasons);
    Ok(match (items / common, seasons / common) {
        (items, 1) => Typed::Text(items.to_string()),
        (items, seasons) => Typed::Fraction { items, seasons },
    })
}

fn greatest_common_divisor(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

fn pence(typed: &str) -> Result<Typed, Refusal> {
    if matches!(typed.trim_end_matches(['d', 'D', ' ']), "1/2" | "1/4" | "3/4") {
        let problem = "That could be shillings and pence, or part of a penny. Type 1s 2d, or 0.5.";
        return Err(Refusal(problem.into()));
    }
    let problem = "Type pence, or a sum such as ½d, 10s or £1 2s 6d.";
    let sum = money(typed, 1).ok_or_else(|| Refusal(problem.into()))?;
    let sign = if sum < 0 { "-" } else { "" };
    Ok(Typed::Text(format!("{sign}{}.{:02}", sum.abs() / 100, sum.abs() % 100)))
}

fn pounds(typed: &str) -> Result<Typed, Refusal> {
    match money(typed, POUND) {
        Some(sum) if sum % (100 * POUND) == 0 => Ok(Typed::Text((sum / (100 * POUND)).to_string())),
        _ => Err(Refusal("Type whole pounds, such as 5 or £5.".into())),
    }
}

/// Reads money, in hundredths of a penny. A bare number is in the field's `unit`.
fn money(typed: &str, unit: i64) -> Option<i64> {
    let typed = typed.to_ascii_lowercase();
    let term = |term: &str| {
        let (sign, coins) = signed(term.trim());
        Some(sign * coins_worth(coins, unit)?)
    };
    typed.split('+').map(term).sum()
}

/// Reads an amount in coins. A number with no coin takes the next smaller coin, as in `2s 6`.
fn coins_worth(mut text: &str, unit: i64) -> Option<i64> {
    if let Some(number) = hundredths(text) {
        return Some(number * unit);
    }
    let mut sum = 0;
    let mut last_coin = None;
    while !text.is_empty() {
        let in_pounds = text.starts_with('£');
        text = text.trim_start_matches(['£', ' ']);
        let (number, rest) = split_while(text, |c| c.is_ascii_digit() || ".,¼½¾".contains(c));
        let (word, rest) = split_while(rest.trim_start(), |c| c.is_ascii_alphabetic() || c == '/');
        let coin = match (word, last_coin) {
            ("", _) if in_pounds => POUND,
            ("l" | "lb" | "pound" | "pounds", _) => POUND,
            ("s" | "sh" | "shilling" | "shillings" | "/", _) | ("", Some(POUND)) => SHILLING,
            ("d" | "p" | "penny" | "pennies" | "pence", _) | ("", Some(SHILLING)) => 1,
            _ => return None,
        };
        if last_coin.is_some_and(|last| last <= coin) {
            return None;
        }
        sum += coin * hundredths(number)?;
        last_coin = Some(coin);
        text = rest.trim_start_matches([' ', '.', ',', '-']);
    }
    Some(sum)
}

fn split_while(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}
