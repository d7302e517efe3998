//! The laboratory's own Virtues and Flaws, and the whole catalogue.

use std::sync::{Arc, LazyLock};

use crate::{
    Document,
    form::*,
    input::{Choice, Input, Int, NONE, Refusal},
    systems::laboratory::rules::{
        Installed, LabVirtue, Laboratory, Specialization, profile::MOST_REPEATS,
    },
};

type Times = Int<0, MOST_REPEATS>;

/// The names of the fields that go with one Virtue or Flaw.
struct Names {
    specialization: String,
    kind: String,
    variant: String,
    score: String,
}

fn names_of(virtue: LabVirtue) -> &'static Names {
    static NAMES: LazyLock<Vec<Names>> = LazyLock::new(|| {
        let names = |virtue: &LabVirtue| {
            let name = |ending: &str| format!("{}-{ending}", virtue.key());
            Names {
                specialization: name("specialization"),
                kind: name("kind"),
                variant: name("variant"),
                score: name("score"),
            }
        };
        LabVirtue::ALL.iter().map(names).collect()
    });
    &NAMES[virtue.index()]
}

/// The options of a list of Specializations. One that is chosen stays, even if it is not allowed.
pub fn options(
    blank: &str,
    mut allowed: Vec<Specialization>,
    chosen: Option<Specialization>,
) -> Vec<(String, String)> {
    allowed.extend(chosen.filter(|chosen| !allowed.contains(chosen)));
    let named = allowed.into_iter().map(|it| (it.key(), it.label()));
    [(NONE.0, blank)]
        .into_iter()
        .chain(named)
        .map(|(key, label)| (key.into(), label.into()))
        .collect()
}

pub fn own(laboratory: &Lens<Laboratory>) -> Vec<Node> {
    let row = |row: Lens<Installed>, remove: Node| {
        let lens = row.clone();
        let virtue = move |document: &Document| {
            Vec::from_iter(lens.get(document).map(|it| it.virtue.index() as i32))
        };
        let title = Words::about(&row, Installed::display_name);
        let gives = Words::about(&row, |it| it.profile().description());
        let heading =
            boxed("row", vec![boxed("entry-text", vec![hint(title), hint(gives)]), remove]);
        vec![
            heading,
            each_number(Arc::new(virtue), move |index| {
                choices(&row, LabVirtue::ALL[index as usize])
            }),
        ]
    };
    let ticked = Words::about(laboratory, |it| {
        let names: Vec<_> =
            it.installed().skip(it.virtues.len()).map(|row| row.virtue.label()).collect();
        if names.is_empty() { String::new() } else { format!("Also ticked: {}.", names.join(", ")) }
    });
    vec![
        boxed(
            "own-virtues",
            vec![each(&at!(laboratory => virtues), |row| row.virtue.label(), row)],
        ),
        hint(ticked),
        warnings("virtues"),
    ]
}

/// What the player chooses for one Virtue or Flaw.
fn choices(row: &Lens<Installed>, virtue: LabVirtue) -> Vec<Node> {
    let names = names_of(virtue);
    let profile = virtue.profile();
    let mut nodes = Vec::new();
    if virtue.is_feature() {
        nodes.push(field(&names.kind, "What it is", at!(row => feature)).when_blank("Choose…"));
    }
    for index in 0..profile.picks.count {
        let lens = row.clone();
        let allowed = move |document: &Document| {
            let Some(row) = lens.get(document) else { return Vec::new() };
            options(
                "Choose…",
                document.enchantment.laboratory.options_for(row),
                row.picks.get(index).copied().flatten(),
            )
        };
        let picks = at!(row => picks);
        nodes.push(
            field(&names.specialization, virtue.pick_label(), picks.slot(index))
                .named_by(Arc::new(allowed)),
        );
    }
    if let Some(label) = virtue.score_needed() {
        nodes.push(field(&names.score, label, at!(row => score)));
    }
    if virtue == LabVirtue::Familiar {
        nodes.push(field("familiar-golden-cord", "Golden cord", at!(row => golden_cord)));
    }
    if let Some((label, _)) = profile.variant {
        nodes.push(chips(vec![field(&names.variant, label, at!(row => is_variant))]));
    }
    if virtue.is_left_open() {
        nodes.push(hint("Enter what it gives under Other settings."));
    }
    nodes
}

/// A tick, or a count for a Virtue or Flaw that can be taken more than once.
fn taken(virtue: LabVirtue) -> Node {
    // A field shows a stored value, and these stand in for one.
    static COUNTS: LazyLock<Vec<Times>> =
        LazyLock::new(|| (0..=MOST_REPEATS).map(Int::clamped).collect());
    let repeats = virtue.profile().most_times > 1;
    let value = at!(enchantment.laboratory).find::<dyn Input>(
        move |laboratory| match laboratory.times(virtue) {
            times if repeats => Some(&COUNTS[times.min(MOST_REPEATS) as usize]),
            0 => Some(&false),
            _ => Some(&true),
        },
        |_| None,
    );
    let set = move |document: &mut Document, times: i32| -> Result<String, Refusal> {
        document.enchantment.laboratory.set_times(virtue, times).map(|()| String::new())
    };
    let field = hinted(virtue.key(), virtue.label(), virtue.summary(), value);
    if repeats {
        field.runs(move |document, times: Times| set(document, times.get()))
    } else {
        field.runs(move |document, is_ticked: bool| set(document, is_ticked.into()))
    }
}

pub fn catalogue() -> Node {
    let categories = LabVirtue::ALL.chunk_by(|one, next| one.category() == next.category());
    let fold = |virtues: &[LabVirtue]| {
        folded(virtues[0].category(), virtues.iter().copied().map(taken).collect())
    };
    folded("Browse them all", categories.map(fold).collect())
}
