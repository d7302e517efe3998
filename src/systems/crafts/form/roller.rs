//! The scores and the aura of one roll. They show the craftsman's own until they are changed, and
//! changing them leaves the craftsman unchanged.

use crate::{
    Document,
    explain::Wording,
    form::*,
    input::Input,
    systems::core::CharacteristicName::{Communication, Perception, Presence},
};

/// The roller's field `$name`, or while that is blank what `$own` reads from the document.
macro_rules! for_this_roll {
    ($name:ident, |$document:ident| $own:expr) => {
        Lens::<dyn Input>::new(
            |$document| {
                $document.rolls.roller_of($document.rolls.kind).$name.as_ref().unwrap_or($own)
            },
            |$document| {
                let own = *$own;
                $document.rolls.roller_mut().$name.get_or_insert(own)
            },
        )
    };
}

pub fn characteristic() -> Node {
    let label = Words::live(|document| document.craftsman.primary.to_string());
    let value = for_this_roll!(characteristic, |it| &it.craftsman.characteristic);
    hinted("characteristic", label, "primary Characteristic", value)
}

pub fn craft() -> Node {
    let label = Words::live(|document| document.craftsman.ability().into());
    let puissant = for_this_roll!(puissant, |it| &it.craftsman.puissant);
    let score = for_this_roll!(craft, |it| &it.craftsman.craft);
    let score = ability("craft", label, "score without Puissant".into(), score, puissant.clone());
    boxed("", vec![score, chips(vec![field("puissant", "Puissant +2", puissant)])])
}

pub fn communication() -> Node {
    field(
        "communication",
        "Communication",
        for_this_roll!(communication, |it| it.craftsman.score_of(Communication)),
    )
}

pub fn perception() -> Node {
    field(
        "perception",
        "Perception",
        for_this_roll!(perception, |it| it.craftsman.score_of(Perception)),
    )
}

pub fn presence() -> Node {
    field("presence", "Presence", for_this_roll!(presence, |it| it.craftsman.score_of(Presence)))
}

pub fn bargain() -> Node {
    field("bargain", "Bargain", for_this_roll!(bargain, |it| &it.craftsman.bargain))
}

pub fn age() -> Node {
    field("age", "Age", for_this_roll!(age, |it| &it.craftsman.aging.age))
}

pub fn aura() -> Vec<Node> {
    vec![
        field("aura", "Aura", for_this_roll!(aura, |it| &it.workshop.aura)),
        field(
            "aura-realm",
            "Aura's realm",
            for_this_roll!(aura_realm, |it| &it.workshop.aura_realm),
        ),
    ]
}

/// A notice that shows while the roll's scores differ from the craftsman's own.
pub fn difference() -> Node {
    let differs = |document: &Document| {
        document.rolls.roller_of(document.rolls.kind).differs_from(document.shop(Wording::Skipped))
    };
    let reset = action("Use the craftsman's scores", |document| {
        *document.rolls.roller_mut() = Default::default();
        Ok(())
    });
    let adopt = action("Save to the craftsman", |document| {
        let roller = std::mem::take(document.rolls.roller_mut());
        roller.write_over(&mut document.craftsman, &mut document.workshop);
        Ok(())
    });
    let notice = hint(
        "Your changes here apply to this roll only. The craftsman and workshop are unchanged.",
    );
    when(differs, vec![notice, chips(vec![reset, adopt])])
}
