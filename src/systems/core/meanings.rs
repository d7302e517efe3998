//! What each Range, Duration and Target means, in a few words.

use super::{Duration, Range, Target};

fn range_meaning(range: Range) -> &'static str {
    match range {
        Range::Personal => "only the caster or the item",
        Range::Touch => "whatever is touched",
        Range::Eye => "by eye contact",
        Range::Voice => "as far as a voice carries",
        Range::Sight => "anything in sight",
        Range::ArcaneConnection => "at any distance",
    }
}

fn duration_meaning(duration: Duration) -> &'static str {
    match duration {
        Duration::Momentary => "an instant",
        Duration::Concentration => "while someone concentrates",
        Duration::Diameter => "two minutes",
        Duration::Sun => "until sunrise or sunset",
        Duration::Ring => "until a drawn ring is broken",
        Duration::Moon => "until both new and full moon have set",
        Duration::Year => "about a year",
    }
}

fn target_meaning(target: Target) -> &'static str {
    match target {
        Target::Individual => "one person or thing",
        Target::Circle => "all within a drawn ring",
        Target::Part => "part of one thing",
        Target::Group => "several things together",
        Target::Room => "all in one room",
        Target::Structure => "all in one building",
        Target::Boundary => "all within a boundary",
        Target::Taste | Target::Touch | Target::Smell | Target::Hearing | Target::Vision => {
            "a magical sense"
        }
    }
}

/// "Touch: whatever is touched. Sun: until sunrise or sunset. Group: several things together."
pub(crate) fn meaning_of(range: Range, duration: Duration, target: Target) -> String {
    format!(
        "{range}: {}. {duration}: {}. {target}: {}.",
        range_meaning(range),
        duration_meaning(duration),
        target_meaning(target)
    )
}
