//! The experience and practice rolls that a season's activity earns.

use super::SOURCE;
use crate::{
    explain::{Total, words::count},
    input::{Int, Score, choice, record},
};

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
    /// The experience that each activity's practice roll gave. The roll itself is in the rulebook.
    pub struct PracticeRolls {
        pub assisting: Option<Score>,
        pub studying: Option<Score>,
        pub writing: Option<Score>,
        pub teaching: Option<Score>,
    }
}

record! {
    pub struct SeasonsWork {
        pub activity: LabActivity,
        /// The number of inventions finished in the season.
        pub inventions: Int<0, 99, 1>,
        pub teaching_skill: Score,
        /// The experience for each activity whose entry in `practice` is empty.
        pub practice_experience: Score,
        pub practice: PracticeRolls,
    }
}

impl SeasonsWork {
    /// The Ability in which the season earns a practice roll.
    pub(crate) fn practice_roll(&self) -> Option<&'static str> {
        let untrained = self.activity == LabActivity::Teach && self.teaching_skill.get() == 0;
        self.activity.practises().filter(|_| !untrained)
    }

    /// What this activity's practice roll gave, once that has been entered.
    pub(crate) fn rolled_experience(&self) -> Option<Score> {
        match self.activity {
            LabActivity::Assist => self.practice.assisting,
            LabActivity::Book => self.practice.studying,
            LabActivity::Write => self.practice.writing,
            LabActivity::Teach => self.practice.teaching,
            _ => None,
        }
    }

    pub(crate) fn experience(&self) -> Total {
        let mut experience = Total::written("Experience");
        let inventions = self.inventions.get();
        let line = match (self.activity, self.practice_roll()) {
            (LabActivity::Invent, _) => experience
                .add(inventions, count(inventions, "finished invention"))
                .why("1 experience point in Magic Theory for each"),
            (_, Some(ability)) => experience
                .add(self.rolled_experience().unwrap_or_default().get(), "The practice roll")
                .why(format_args!("in {ability}, as you entered it")),
            (LabActivity::Teach, None) => experience
                .not_counted("The practice roll")
                .why("the teacher needs Disputatio or Lectio of at least 1"),
            (LabActivity::Vis, None) => experience
                .not_counted("Experience in Magic Theory")
                .why("studying vis invents nothing new"),
            (_, None) => {
                experience
                    .not_counted("Experience in Magic Theory")
                    .why("following a grimoire or lab text invents nothing new")
                    .cite(SOURCE);
                experience
                    .not_counted("A practice roll in Concentration")
                    .why("grimoires and lab texts do not count as books")
            }
        };
        line.cite(SOURCE);
        experience
    }
}
