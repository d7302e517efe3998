//! What a reader gains from a book.

use super::{BookKind, Figures, MonthsLost, Subject, after_losing, seasons_for};
use crate::{
    explain::{Step, Total},
    input::{Int, Score, record},
    systems::core::{art_totals::halve_for, cite::VIRTUES, experience},
};

record! {
    pub struct Reader {
        pub score: Score,
        /// The experience that the reader has towards the next score.
        pub experience: Int<0, 499>,
        /// The score that the reader wants. `None` means the book's Level.
        pub target: Option<Score>,
        pub book_learner: bool,
        pub study_bonus: bool,
        pub poor_student: bool,
        pub affinity: bool,
        /// The months lost in the first season.
        pub months_lost: MonthsLost,
    }
}

impl Reader {
    pub(crate) fn gain(&self, book: Figures) -> Total {
        let mut gain = Total::written("Experience a season");
        gain.add(book.quality, "Quality").cite("Core rules, Books");
        gain.add_if(self.book_learner, 3, "Book Learner").cite(VIRTUES);
        gain.add_if(self.study_bonus && book.subject == Subject::Art, 2, "Study Bonus")
            .cite(VIRTUES);
        if self.poor_student {
            gain.add(-3, "Poor Student").cite(VIRTUES);
            gain.at_least(1, "A Poor Student still gains 1");
        }
        if book.is_incomprehensible {
            halve_for(&mut gain, "An Incomprehensible author");
        }
        if self.affinity {
            gain.apply(Step::Becomes(experience::advancement(gain.value(), true)), &"Affinity")
                .why("half as much again, rounded up")
                .cite(VIRTUES);
        }
        gain
    }

    /// The score that the reader studies towards, which a summa's Level limits.
    pub(crate) fn goal(&self, book: Figures) -> i32 {
        self.target.map_or(book.level, |target| target.get().min(book.level))
    }

    pub(crate) fn experience_needed(&self, book: Figures) -> i32 {
        // An Art costs a fifth of what an Ability does.
        let share = if book.subject == Subject::Art { 5 } else { 1 };
        let from_scores =
            experience::for_score(self.goal(book)) - experience::for_score(self.score.get());
        (from_scores / share - self.experience.get()).max(0)
    }

    /// `None` means never.
    pub(crate) fn seasons(&self, book: Figures) -> Option<i32> {
        let gain = self.gain(book).value();
        match self.experience_needed(book) {
            _ if book.kind == BookKind::Tractatus => Some(1),
            0 => Some(0),
            needed => seasons_for(needed, after_losing(self.months_lost, gain), gain),
        }
    }
}
