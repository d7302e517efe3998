//! Settling a book's figures, and spending seasons on it.

use super::rules::{Author, BookKind, Writing};
use crate::{
    Document,
    input::{Int, Name, Refusal},
    systems::{
        core::{ArtName, Work},
        laboratory::rules::{Instilled, Progress, SeasonOfWork, Standing},
    },
};

impl Document {
    pub(crate) fn author_of<'a>(&'a self, book: &'a Writing) -> Author<'a> {
        Author { lab: self.in_lab(), book }
    }

    /// Takes the magus's score in that Art as the author's, if the magus has one.
    pub(crate) fn choose_book_art(&mut self, art: Option<ArtName>) {
        self.book.art = art;
        let score = art.map(|art| self.magus.art(art).score).filter(|score| score.get() > 0);
        self.book.author_score = score.unwrap_or(self.book.author_score);
    }

    /// A saved book's page is given only the seasons that were spent on that book.
    pub(crate) fn book_standing(&self) -> Standing {
        self.standing_of(Work::Writing, Int::default())
    }

    /// The page's book with its figures fixed, so that nothing the author learns later changes it.
    pub(crate) fn settled_book(&self) -> Result<Writing, Refusal> {
        let book = &self.book;
        let figures = self.author_of(book).figures();
        if figures.level == 0 && book.kind != BookKind::Tractatus {
            return Err(Refusal(
                "The book has no Level yet. Enter the author's score, or the levels.".into(),
            ));
        }
        Ok(Writing {
            given_level: (book.kind != BookKind::Tractatus).then(|| Int::clamped(figures.level)),
            given_quality: (book.kind != BookKind::LabText).then(|| Int::clamped(figures.quality)),
            incomprehensible: figures.is_incomprehensible,
            ..book.clone()
        })
    }

    /// Spends a season on a saved book, which `standing` says how far the magus has come with.
    pub(crate) fn write(
        &self,
        book: &Writing,
        name: &str,
        standing: Standing,
    ) -> Result<SeasonOfWork, Refusal> {
        let author = self.author_of(book);
        if standing.is_finished() || !book.needs_writing {
            return Err(Refusal(format!("{name} is finished.")));
        }
        if author.seasons(standing.points).is_none() {
            return Err(Refusal(
                "The magus's Communication and language are too low to write anything.".into(),
            ));
        }
        let written = Instilled::new(
            Int::default(),
            author.points_needed(),
            author.points_next_season(),
            None,
        );
        Ok(SeasonOfWork {
            name: Name::clipped(name),
            progress: Progress::on(written),
            ..SeasonOfWork::default()
        })
    }
}
