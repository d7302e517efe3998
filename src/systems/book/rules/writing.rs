//! Writing a book: its Level, its Quality and its seasons.

use super::{BookKind, Figures, Subject, Writing, after_losing, seasons_for};
use crate::{
    explain::{Step, Total, Warning, div_up},
    input::Int,
    systems::{
        common::books::{Craftsmanship, Hand, Manuscript, SOURCE},
        core::Effect,
        laboratory::rules::{Conditions, LabActivity, LabText, MagusInLab, Task, cite::LABORATORY},
    },
};

/// A magus with a book to write.
#[derive(Clone, Copy)]
pub(crate) struct Author<'a> {
    pub lab: MagusInLab<'a>,
    pub book: &'a Writing,
}

impl Author<'_> {
    pub fn level(&self) -> Total {
        let book = self.book;
        let mut level = Total::written("Level");
        if book.given_level.is_some() || book.kind == BookKind::LabText {
            level.add(book.given_level.map_or(0, Int::get), "As entered");
            return level;
        }
        level.add(book.author_score.get(), "The author's score").why("without Puissant");
        level.apply(Step::DivideDown(2), &"Half the score").why("rounded down").cite(SOURCE);
        level.add_unless_zero(-self.levels_lowered(), "Levels given up");
        level
    }

    /// A summa keeps at least Level 1.
    fn levels_lowered(&self) -> i32 {
        let most = (self.book.author_score.get() / 2 - 1).max(0);
        if self.book.kind == BookKind::Summa { self.book.levels_lowered.get().min(most) } else { 0 }
    }

    pub fn quality(&self) -> Total {
        let book = self.book;
        if let Some(given) = book.given_quality {
            let mut quality = Total::written("Quality");
            quality.add(given.get(), "As entered");
            return quality;
        }
        let hands =
            [book.scribe, book.bookbinder, book.illuminator].map(|it| Hand::Scored(it.get()));
        let craftsmanship =
            Craftsmanship { hands, resonance: book.resonance, is_clarified: book.clarified };
        let manuscript = Manuscript {
            communication: self.lab.magus.communication.get(),
            virtues: self.lab.magus.virtues.book_quality.get(),
            subject: book.subject,
            levels_lowered: self.levels_lowered(),
            craftsmanship: book.has_craftsmen.then_some(craftsmanship),
        };
        manuscript.quality()
    }

    pub fn figures(&self) -> Figures {
        let book = self.book;
        Figures {
            kind: book.kind,
            subject: book.subject,
            level: self.level().value(),
            quality: self.quality().value(),
            is_incomprehensible: if book.is_given() {
                book.incomprehensible
            } else {
                self.lab.magus.virtues.incomprehensible
            },
        }
    }

    /// The points that finish the book.
    pub fn points_needed(&self) -> i32 {
        match self.book.kind {
            BookKind::Summa => self.figures().summa_points(),
            BookKind::Tractatus => 1,
            BookKind::LabText => self.level().value(),
        }
    }

    pub fn points_a_season(&self) -> Total {
        let magus = self.lab.magus;
        let mut points = Total::written("Points a season");
        if self.book.kind == BookKind::Tractatus {
            points.add(1, "A tractatus takes one season").cite(SOURCE);
            return points;
        }
        points.add(magus.language.get(), "The language");
        points
            .add_unless_zero(self.lab.laboratory.writing_bonus(), "Specialization in Texts")
            .why("1 for every full 3")
            .cite(LABORATORY);
        match self.book.kind {
            BookKind::LabText => points.apply(Step::Times(20), &"Levels for each point"),
            _ => points.add(magus.communication.get(), "Communication"),
        }
        .cite(SOURCE);
        points
    }

    pub fn points_next_season(&self) -> i32 {
        after_losing(self.book.months_lost, self.points_a_season().value())
    }

    /// The seasons that are left once so many points are written. `None` means never.
    pub fn seasons(&self, written: i32) -> Option<i32> {
        seasons_for(
            self.points_needed() - written,
            self.points_next_season(),
            self.points_a_season().value(),
        )
    }

    /// How many tractatus the author may ever write on the subject.
    pub fn tractatus_limit(&self) -> i32 {
        div_up(self.book.author_score.get(), if self.book.subject == Subject::Art { 5 } else { 2 })
    }

    pub fn own_translation_total(&self) -> Total {
        let translation = &self.book.translation;
        let effect = Effect::in_arts(translation.technique, translation.form);
        let conditions = Conditions::default();
        let task = Task::new(LabActivity::Spells, &effect, &conditions);
        self.lab.lab_total(Task { activity: None, text: LabText::Anothers, ..task })
    }

    /// The seasons to translate another magus's private text of this level. `None` means never.
    pub fn translation_seasons(&self) -> Option<i32> {
        let translation = &self.book.translation;
        let total =
            translation.lab_total.map_or_else(|| self.own_translation_total().value(), Int::get);
        match self.level().value() - translation.known_level.get() {
            ..=0 => Some(0),
            left => seasons_for(left, total, total),
        }
    }

    pub fn check(&self) -> Vec<Warning> {
        let book = self.book;
        if book.is_given() {
            return Vec::new();
        }
        let (least, subject) =
            if book.subject == Subject::Art { (5, "an Art") } else { (2, "an Ability") };
        let score = book.author_score.get();
        Warning::for_broken_rules(&[
            (
                book.kind != BookKind::LabText && (1..least).contains(&score),
                "author-score",
                &format!("Writing about {subject} needs a score of {least}."),
            ),
            (
                self.lab.magus.language.get() < 5,
                "author-language",
                "Writing a book needs a score of 5 in its language.",
            ),
            (
                book.kind == BookKind::Summa
                    && book.levels_lowered.get() > self.levels_lowered()
                    && score > 0,
                "levels-lowered",
                &format!(
                    "A summa keeps at least Level 1, so only {} of these count.",
                    self.levels_lowered()
                ),
            ),
        ])
    }
}
