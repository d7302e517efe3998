//! Laboratory assistants, vis extraction, and what a season's activity earns.

use super::{SOURCE, Saga};
use crate::{
    explain::{
        Step, Total,
        words::{Signed, count},
    },
    input::{Characteristic, Int, Name, Score, choice, record},
    systems::Rulings,
};

record! {
    pub struct LabAssistant {
        pub name: Name,
        pub intelligence: Characteristic,
        pub magic_theory: Score,
        /// Has neither the full Gift nor an exceptional ability.
        pub mundane: bool,
    }
}

choice! {
    pub enum LabActivity {
        Invent("invent", "Invent something new") => None,
        Assist("assist", "Assist in a laboratory") => Some("Magic Theory"),
        Book("book", "Study a book") => Some("Concentration"),
        Write("write", "Write or copy a book") => Some("the Scribe skill used"),
        Teach("teach", "Teach") => Some("Disputatio or Lectio"),
        Grimoire("grimoire", "Learn from a grimoire") => None,
        LabText("lab-text", "Enchant from a lab text") => None,
        Vis("vis", "Study vis") => None,
    }
    fn practises() -> Option<&'static str>;
}

record! {
    pub struct SeasonsWork {
        pub activity: LabActivity,
        /// Those finished in the season.
        pub inventions: Int<0, 99, 1>,
        pub teaching_skill: Score,
        /// What the practice roll gave; its rule is the rulebook's.
        pub practice_experience: Score,
    }
}

impl SeasonsWork {
    /// The ability in which it earns a practice roll.
    pub(crate) fn practice_roll(&self) -> Option<&'static str> {
        let untrained = self.activity == LabActivity::Teach && self.teaching_skill.get() == 0;
        self.activity.practises().filter(|_| !untrained)
    }

    pub(crate) fn experience(&self) -> Total {
        let mut experience = Total::written("Experience");
        match (self.activity, self.practice_roll()) {
            (LabActivity::Invent, _) => experience
                .add(self.inventions.get(), "Magic Theory")
                .why("1 for each finished invention"),
            (_, Some(ability)) => experience
                .add(self.practice_experience.get(), "The practice roll")
                .why(format_args!("in {ability}, as entered")),
            (LabActivity::Teach, None) => {
                experience.not_counted("The practice roll").why("it needs a teaching skill of 1")
            }
            (_, None) => experience
                .not_counted("Magic Theory")
                .why("nothing new is invented, and no book is studied"),
        }
        .cite(SOURCE);
        experience
    }
}

impl LabAssistant {
    fn bonus(&self) -> i32 {
        (self.intelligence.get() + self.magic_theory.get()).max(1)
    }
}

impl Saga {
    pub(crate) fn assistants_allowed(&self) -> Total {
        let mut allowed = Total::written("Assistants allowed");
        allowed.add(self.presence.get(), "Presence").cite(SOURCE);
        allowed.add(self.leadership.get(), "Leadership").cite(SOURCE);
        allowed.at_least(1, "Always one");
        allowed
    }

    pub(crate) fn assistant_bonus(&self) -> Total {
        let mut bonus = Total::written("From assistants");
        self.add_assistants(&mut bonus);
        self.modifiers.assistants.add_to(&mut bonus);
        bonus
    }

    pub(crate) fn assisted_lab_total(&self) -> Total {
        let mut total = Total::written("Lab Total");
        total.add(self.lab_total.get(), "His own Lab Total");
        self.add_assistants(&mut total);
        self.modifiers.assistants.add_to(&mut total);
        total
    }

    /// Where there are too many, the best count.
    fn add_assistants(&self, bonus: &mut Total) {
        let allowed = self.assistants_allowed().value();
        for (place, assistant) in self.assistants.iter().enumerate() {
            let outranks = |(other_place, other): &(usize, &LabAssistant)| {
                !other.mundane && (other.bonus(), place) > (assistant.bonus(), *other_place)
            };
            let ahead = self.assistants.iter().enumerate().filter(outranks).count() as i32;
            let unnamed = format!("Assistant {}", place + 1);
            let (name, intelligence, theory) = (
                assistant.name.or(&unnamed),
                assistant.intelligence.get(),
                assistant.magic_theory.get(),
            );
            match assistant.mundane {
                true => {
                    bonus.not_counted(name).why("needs the full Gift or an exceptional ability")
                }
                false if ahead >= allowed => bonus
                    .not_counted(name)
                    .why(format_args!("he can lead only {}", count(allowed, "assistant"))),
                false => bonus.add(assistant.bonus(), name).why(format_args!(
                    "Intelligence {} and Magic Theory {theory}; at least 1",
                    Signed(intelligence)
                )),
            }
            .cite(SOURCE);
        }
    }

    pub(crate) fn vis_extracted(&self, rulings: &Rulings) -> Total {
        let mut pawns = Total::written("Pawns of Vim");
        pawns.add(self.lab_total.get(), "Creo Vim Lab Total");
        self.add_assistants(&mut pawns);
        self.modifiers.vis.add_to(&mut pawns);
        let (down, uneven) = (rulings.vis_rounds_down, pawns.value() % 5 != 0);
        let (step, rounding) =
            if down { (Step::DivideDown(5), "down") } else { (Step::DivideUp(5), "up") };
        pawns
            .apply(step, &"A pawn for every 5")
            .why(format_args!("rounded {rounding}; the rulebook has 10"))
            .ruled(down && uneven)
            .cite(SOURCE);
        pawns.at_least(0, "Never below 0");
        pawns
    }
}
