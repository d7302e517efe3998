//! What is entered for one piece of work, and not for the magus or the room.

use crate::input::{Modifier, Note, choice, record};

choice! {
    pub enum Cycle {
        None("none", "Does not apply") => 0,
        Favourable("favourable", "Favourable all season") => 3,
        Unfavourable("unfavourable", "Unfavourable at times") => -3,
    }
    fn modifier() -> i32;
}

choice! {
    pub enum LabText {
        None("none", "None"),
        Own("own", "The magus's own"),
        Anothers("anothers", "Another magus's"),
        Incomprehensible("incomprehensible", "An Incomprehensible author's"),
    }
}

choice! {
    pub enum Potency {
        None("none", "Does not apply") => 0,
        Minor("minor", "Minor") => 3,
        Major("major", "Major") => 6,
    }
    fn bonus() -> i32;
}

record! {
    pub struct Conditions {
        /// Whether the magus's specialty in Magic Theory covers this work.
        pub theory_specialty: bool,
        pub in_focus: bool,
        pub potency: Potency,
        pub cycle: Cycle,
        pub deleterious_circumstances: bool,
        pub environmental_condition: bool,
        pub other_total: Modifier,
        pub other_total_note: Note,
    }
}

impl Conditions {
    /// The names of the Flaws that halve a total under these conditions.
    pub(crate) fn halvings(&self) -> impl Iterator<Item = &'static str> + use<> {
        let flaws = [
            (self.deleterious_circumstances, "Deleterious Circumstances"),
            (self.environmental_condition, "Environmental Magic Condition"),
        ];
        flaws.into_iter().filter(|&(applies, _)| applies).map(|(_, flaw)| flaw)
    }
}
