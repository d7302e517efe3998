use super::rules::{Author, BookKind, Figures, Writing};
use crate::{
    Document,
    explain::{Shown, Warning, words::count},
    input::Int,
    report::{Block, Figure, Report, Request, Role, Section, Verdict, View},
    systems::laboratory::rules::Standing,
};

fn request(book: &Writing) -> Request {
    match book.kind {
        _ if book.is_given() => None,
        BookKind::LabText => Some("Enter the levels of the Laboratory Texts"),
        _ => (book.author_score.get() == 0).then_some("Enter the author's score in the subject"),
    }
}

fn time(seasons: Option<i32>) -> Shown {
    Shown::time(seasons, "season")
}

fn describe(figures: Figures) -> String {
    match figures.kind {
        BookKind::Summa => format!("Level {}, Quality {}", figures.level, figures.quality),
        BookKind::Tractatus => format!("Quality {}", figures.quality),
        BookKind::LabText => count(figures.level, "level"),
    }
}

fn report(author: Author, time: Figure, purpose: String) -> Report {
    let book = author.book;
    let figures = author.figures();
    let total = match book.kind {
        BookKind::LabText => Figure::of("book-level", &author.level()),
        _ => Figure::of("book-quality", &author.quality()),
    };
    let answer = time.note(purpose);
    let caption = format!("{}: {}", book.description(), describe(figures));
    let verdict = Verdict { answer, total: Some(total), gauge: Vec::new(), caption };
    Report { verdict: Some(verdict), ..Report::default() }
}

pub(crate) fn answer(document: &Document) -> Report {
    let book = &document.book;
    let author = document.author_of(book);
    let mut warnings = author.check();
    let obstacle = author.figures().obstacle_to_buying().filter(|_| book.is_given());
    warnings.extend(obstacle.map(|text| Warning::new("given-quality", text)));
    let written = document.today.tractatus_written.get();
    if book.kind == BookKind::Tractatus
        && !book.is_given()
        && written >= author.tractatus_limit().max(1)
    {
        let text = format!(
            "The author has written {written} on this subject, and this score allows only {}.",
            author.tractatus_limit()
        );
        warnings.push(Warning::new("book-kind", text));
    }
    let seasons = Figure::new("seasons", "Time to write", time(author.seasons(0)));
    Report { warnings, ..report(author, seasons, "to write it".into()) }.awaiting(request(book))
}

pub(crate) fn saved_answer(document: &Document) -> Report {
    let book = &document.book;
    let author = document.author_of(book);
    let standing = document.book_standing();
    if !book.needs_writing || standing.is_finished() {
        return report(
            author,
            Figure::words("seasons", "Time to write", "Finished"),
            String::new(),
        )
        .awaiting(request(book));
    }
    let Standing { points, seasons, .. } = standing;
    let progress = format!(
        "left; {points} of {} written, in {}",
        count(author.points_needed(), "point"),
        count(seasons, "season")
    );
    report(author, Figure::new("seasons", "Time left", time(author.seasons(points))), progress)
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let book = &document.book;
    let author = document.author_of(book);
    let mut sections = vec![working(author, true)];
    sections.extend(
        (book.kind == BookKind::Summa && book.given_level.is_none()).then(|| trade(author)),
    );
    sections.extend((book.kind == BookKind::LabText).then(|| translating(author)));
    sections.extend(uses(author));
    sections.into_iter().map(|section| section.awaiting(request(book))).collect()
}

pub(crate) fn saved_sections(document: &Document) -> Vec<Section> {
    let author = document.author_of(&document.book);
    [vec![working(author, document.book.needs_writing)], uses(author)].concat()
}

fn uses(author: Author) -> Vec<Section> {
    vec![reading(author), copying(author), worth(author.figures())]
}

fn working(author: Author, is_being_written: bool) -> Section {
    let book = author.book;
    let mut section = Section::new("How it adds up").with_role(Role::Working);
    if book.kind != BookKind::LabText {
        section.blocks.push(Block::Working(author.quality()));
    }
    if book.kind == BookKind::Summa {
        section.figure(Figure::of("book-level", &author.level()));
    }
    if book.kind != BookKind::Tractatus && is_being_written {
        let note =
            format!("writing the whole book takes {}", count(author.points_needed(), "point"));
        section.figure(Figure::of("points", &author.points_a_season()).note(note));
    }
    if book.kind != BookKind::LabText && !book.is_given() {
        let limit = Figure::new(
            "tractatus-limit",
            "Most tractatus on this subject",
            author.tractatus_limit(),
        );
        section.figure(limit.note("that the author can write, at this score"));
    }
    section
}

/// Each Level that the summa could have, down to the one at which the Quality stops rising.
fn trade(author: Author) -> Section {
    let mut rows = Vec::new();
    let mut earlier = None;
    for lowered in 0..author.book.author_score.get() / 2 {
        let book = Writing { levels_lowered: Int::clamped(lowered), ..author.book.clone() };
        let author = Author { book: &book, ..author };
        let Figures { level, quality, .. } = author.figures();
        if earlier.replace(quality) == Some(quality) {
            break;
        }
        let seasons = author.seasons(0).map_or("Never".into(), |seasons| seasons.to_string());
        rows.push(vec![level.to_string(), lowered.to_string(), quality.to_string(), seasons]);
    }
    let mut section = Section::new("Trading Level for Quality").shown_in(View::Book);
    section.table(&["Level", "Lowered", "Quality", "Seasons"], rows);
    section
}

fn translating(author: Author) -> Section {
    let mut section = Section::new("Translating another magus's private text").shown_in(View::Read);
    let note = format!("for one text of level {}", author.level().value());
    section.figure(
        Figure::new("translation-seasons", "Time to translate", time(author.translation_seasons()))
            .note(note),
    );
    if author.book.translation.lab_total.is_none() {
        section.figure(Figure::of("lab-total", &author.own_translation_total()));
    }
    section
}

fn reading(author: Author) -> Section {
    let figures = author.figures();
    let reader = &author.book.reader;
    let mut section = Section::new("Reading it").shown_in(View::Read);
    if figures.kind == BookKind::LabText {
        section.note("A Laboratory Text gives no experience. Choose it on the Spell or Enchantment page, for the work that it describes.");
        return section;
    }
    let note = match figures.kind {
        BookKind::Tractatus => "a tractatus can be read only once".into(),
        _ => format!(
            "to go from {} to {}, which takes {} experience",
            reader.score.get(),
            reader.goal(figures),
            reader.experience_needed(figures)
        ),
    };
    section.figure(
        Figure::new("reading-seasons", "Time to read", time(reader.seasons(figures))).note(note),
    );
    section.figure(Figure::of("reading-gain", &reader.gain(figures)));
    section.note(
        "A reader needs 4 in the book's language. Nobody gains more than its Level from a summa.",
    );
    section
}

fn copying(author: Author) -> Section {
    let book = author.book;
    let figures = author.figures();
    let copied = figures.copied_a_season(
        book.copyist_score.get(),
        author.lab.laboratory.writing_bonus(),
        book.copy_speed,
    );
    let mut section = Section::new("Copying it").shown_in(View::Copy);
    section.figure(Figure::new(
        "copy-seasons",
        "Time to copy",
        time(figures.copy_seasons(copied.value())),
    ));
    section.figure(Figure::of("copy-rate", &copied).note(if figures.kind == BookKind::Summa {
        format!("of the summa's {}", count(author.points_needed(), "point"))
    } else {
        String::new()
    }));
    if figures.kind != BookKind::LabText {
        section.figure(
            Figure::of("copy-quality", &figures.copy_quality(book.copy_speed))
                .note("if it is made as well as the original"),
        );
    }
    section.note("The copyist needs 3 in the language, and 1 in Magic Theory for a book on magic. Otherwise the copy is useless.");
    section
}

fn worth(figures: Figures) -> Section {
    let mut section = Section::new("What it is worth").shown_in(View::Cost);
    section.figure(
        Figure::of("build-points", &figures.build_points())
            .note(figures.obstacle_to_buying().unwrap_or_default()),
    );
    if let Some((price, grade)) = figures.price() {
        section.figure(Figure::new("vis-price", "Price in pawns of vis", price).note(grade));
    }
    section
}
