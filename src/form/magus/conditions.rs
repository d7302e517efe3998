//! What applies to one piece of a magus's work.

use crate::{
    form::{modifiers::to_total, *},
    systems::laboratory::rules::Conditions,
};

pub fn focus_label() -> Words {
    Words::live(|document| match document.magus.focus.get() {
        "" => "Within the Magical Focus".into(),
        focus => format!("Within the Magical Focus on {focus}"),
    })
}

pub fn in_focus(conditions: &Lens<Conditions>) -> Node {
    hinted("in-focus", focus_label(), "", at!(conditions => in_focus))
}

/// The groups for "Other settings".
pub fn rare_groups(conditions: &Lens<Conditions>) -> Vec<Node> {
    let circumstances = vec![
        field("potent-magic", "Potent Magic", at!(conditions => potency)),
        field("cyclic-magic", "Cyclic Magic", at!(conditions => cycle)),
        chips(vec![
            field(
                "deleterious-circumstances",
                "Deleterious Circumstances apply",
                at!(conditions => deleterious_circumstances),
            ),
            field(
                "environmental-condition",
                "Environmental Magic Condition applies",
                at!(conditions => environmental_condition),
            ),
        ]),
    ];
    let other = to_total(
        "To the Lab Total",
        at!(conditions => other_total),
        at!(conditions => other_total_note),
    );
    vec![
        group("Virtues and Flaws that apply this time", "none", circumstances),
        group("Other modifier", "none", other),
    ]
}
