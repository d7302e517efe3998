//! One unsigned number, as people write it.

const DECIMAL_MARKS: [char; 2] = ['.', ','];
const GROUP_MARKS: [char; 7] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// Reads `12`, `1,000`, `2.5`, `2,5` or `7½`, in hundredths.
///
/// No field takes more than two decimals, so three digits after a mark are always thousands.
pub(super) fn hundredths(text: &str) -> Option<i64> {
    let (whole, fraction) = split_fraction(text.trim_end_matches(DECIMAL_MARKS))?;
    let whole = if whole.is_empty() && fraction > 0 { 0 } else { grouped(whole)? };
    Some(whole * 100 + fraction)
}

/// The whole part as it was written, and the hundredths that follow it.
fn split_fraction(text: &str) -> Option<(&str, i64)> {
    for (sign, fraction) in [('¼', 25), ('½', 50), ('¾', 75)] {
        if let Some(whole) = text.strip_suffix(sign) {
            return Some((whole.trim_end(), fraction));
        }
    }
    match text.rsplit_once(DECIMAL_MARKS) {
        Some((whole, tenths)) if tenths.len() == 1 => Some((whole, 10 * digits(tenths)?)),
        Some((whole, hundredths)) if hundredths.len() == 2 => Some((whole, digits(hundredths)?)),
        _ => Some((text, 0)),
    }
}

fn grouped(text: &str) -> Option<i64> {
    let groups: Vec<_> = text.split(GROUP_MARKS).collect();
    let (first, thousands) = groups.split_first()?;
    let can_lead = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_regular = thousands.is_empty() || can_lead && thousands.iter().all(|it| it.len() == 3);
    digits(&groups.concat()).filter(|_| is_regular)
}

/// Reads plain digits. A number too long to hold becomes `u32::MAX`, which is past every limit.
fn digits(text: &str) -> Option<i64> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u32::MAX).into())
}
