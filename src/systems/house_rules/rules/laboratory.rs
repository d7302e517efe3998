//! The 4th edition's Lab Total, with assistants, and the vis that it extracts.

use super::{OtherModifier, SOURCE, Saga};
use crate::{
    explain::{
        Step, Total, fewest_points,
        words::{Signed, count},
    },
    input::{Characteristic, Int, List, Modifier, Name, Score, record},
    systems::Rulings,
};

const LAB_TOTAL_PER_PAWN: i32 = 5;

record! {
    pub struct LabAssistant {
        pub name: Name,
        pub intelligence: Characteristic,
        pub magic_theory: Score,
        /// Whether the assistant has neither the full Gift nor an exceptional ability.
        pub mundane: bool,
    }
}

record! {
    pub struct LabTotalParts {
        pub technique: Score,
        pub form: Score,
        pub intelligence: Characteristic,
        pub magic_theory: Score,
        pub aura: Int<-99, 99>,
    }
}

record! {
    /// A magus and the assistants at one piece of laboratory work.
    pub struct Laboratory {
        pub parts: LabTotalParts,
        /// The magus's own total, without assistants. If it is given, `parts` is not counted.
        pub lab_total: Option<Modifier>,
        pub presence: Option<Characteristic>,
        pub leadership: Option<Score>,
        pub assistants: List<LabAssistant, 50>,
    }
}

impl LabAssistant {
    fn bonus(&self) -> i32 {
        (self.intelligence.get() + self.magic_theory.get()).max(1)
    }
}

impl LabTotalParts {
    fn add_to(&self, total: &mut Total, [technique, form]: [&str; 2]) {
        total.add(self.technique.get(), technique);
        total.add(self.form.get(), form);
        total.add(self.intelligence.get(), "Intelligence");
        total.add(self.magic_theory.get(), "Magic Theory");
        total.add(self.aura.get(), "Aura");
    }

    pub(crate) fn sum(&self) -> i32 {
        let mut total = Total::written("Lab Total");
        self.add_to(&mut total, ["Technique", "Form"]);
        total.value()
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Laboratory {
    pub(crate) fn has_lab_total(&self) -> bool {
        self.lab_total.is_some() || !self.parts.is_empty()
    }

    pub(crate) fn overrules_parts(&self) -> bool {
        self.lab_total.is_some() && !self.parts.is_empty()
    }

    pub(crate) fn assistants_allowed(&self) -> Total {
        let mut allowed = Total::written("Assistants allowed");
        allowed.add(self.presence.unwrap_or_default().get(), "Presence").cite(SOURCE);
        allowed.add(self.leadership.unwrap_or_default().get(), "Leadership").cite(SOURCE);
        allowed.at_least(1, "Any magus can lead 1 assistant").cite(SOURCE);
        allowed
    }

    pub(crate) fn has_too_many_assistants(&self) -> bool {
        let eligible = self.assistants.iter().filter(|assistant| !assistant.mundane).count();
        eligible as i32 > self.assistants_allowed().value()
    }

    pub(crate) fn assistant_bonus(&self) -> Total {
        let mut bonus = Total::written("From assistants");
        self.add_assistants(&mut bonus);
        bonus
    }

    fn total(&self, label: &'static str, arts: [&str; 2], modifier: &OtherModifier) -> Total {
        let mut total = Total::written(label);
        match self.lab_total {
            Some(typed) => {
                total.add(typed.get(), "The magus's own Lab Total").why("as you typed it");
            }
            None => self.parts.add_to(&mut total, arts),
        }
        if self.overrules_parts() {
            total
                .not_counted("Arts, Intelligence, Magic Theory and aura")
                .why("the typed Lab Total takes their place");
        }
        self.add_assistants(&mut total);
        modifier.add_to(&mut total);
        total
    }

    /// Counts the eligible assistants who outrank the one at `index`. Ties go by list order.
    fn assistants_ahead_of(&self, index: usize) -> i32 {
        let bonus = self.assistants[index].bonus();
        let is_ahead = |(other_index, other): &(usize, &LabAssistant)| {
            !other.mundane && (other.bonus(), index) > (bonus, *other_index)
        };
        self.assistants.iter().enumerate().filter(is_ahead).count() as i32
    }

    /// If there are too many assistants, only those with the highest bonuses count.
    fn add_assistants(&self, total: &mut Total) {
        let allowed = self.assistants_allowed().value();
        for (index, assistant) in self.assistants.iter().enumerate() {
            let unnamed = format!("Assistant {}", index + 1);
            let name = assistant.name.or(&unnamed);
            let line = if assistant.mundane {
                total.not_counted(name).why("needs the full Gift or an exceptional ability")
            } else if self.assistants_ahead_of(index) >= allowed {
                let limit = count(allowed, "assistant");
                total.not_counted(name).why(format_args!("the magus can lead only {limit}"))
            } else {
                total.add(assistant.bonus(), name).why(format_args!(
                    "Intelligence {} and Magic Theory {}; an assistant adds at least 1",
                    Signed(assistant.intelligence.get()),
                    assistant.magic_theory.get()
                ))
            };
            line.cite(SOURCE);
        }
    }
}

fn pawns_from(lab_total: &Total, rulings: &Rulings) -> Total {
    let mut pawns = lab_total.continued_as("Pawns of Vim");
    let is_uneven = lab_total.value() % LAB_TOTAL_PER_PAWN != 0;
    let (step, reason) = if rulings.vis_rounds_down {
        (Step::DivideDown(LAB_TOTAL_PER_PAWN), "rounded down; the 4th edition itself divides by 10")
    } else {
        (Step::DivideUp(LAB_TOTAL_PER_PAWN), "rounded up; the 4th edition itself divides by 10")
    };
    pawns
        .apply(step, &"1 pawn for every 5 of the Lab Total")
        .why(reason)
        .changed_by_ruling(rulings.vis_rounds_down && is_uneven)
        .cite(SOURCE);
    pawns.at_least(0, "Never below 0");
    pawns
}

impl Saga {
    pub(crate) fn assisted_lab_total(&self) -> Total {
        self.assisted_work.total("Lab Total", ["Technique", "Form"], &self.modifiers.assistants)
    }

    pub(crate) fn vis_lab_total(&self) -> Total {
        self.vis_extraction.total("Lab Total", ["Creo", "Vim"], &self.modifiers.vis)
    }

    pub(crate) fn vis_extracted(&self, rulings: &Rulings) -> Total {
        pawns_from(&self.vis_lab_total(), rulings)
    }

    /// How much higher the Lab Total must be to extract one more pawn.
    pub(crate) fn points_to_next_pawn(&self, rulings: &Rulings) -> Option<i32> {
        let lab_total = self.vis_lab_total();
        let pawns = pawns_from(&lab_total, rulings).value();
        fewest_points(&|more| {
            let mut raised = lab_total.clone();
            raised.add(more, "More");
            pawns_from(&raised, rulings).value() > pawns
        })
    }
}
