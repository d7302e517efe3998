use std::sync::Arc;

use super::rules::{BookKind, Subject, Writing};
use crate::{
    Document,
    form::{
        magus::scores,
        tool::{Example, RecordWork},
        *,
    },
    systems::core::Work,
};

/// Saves the page's book in the saga, as one that is written already.
pub struct SaveBook;

/// Takes the scores of the covenant's scribe, binder and illuminator.
pub struct CovenantsCraftsmen;

fn has_quality(book: &Writing) -> bool {
    book.kind != BookKind::LabText
}

fn subject(book: &Lens<Writing>, art: Node) -> Node {
    let ability = field("book-ability", "Ability", at!(book => ability));
    let topic =
        either(Arc::new(|it| it.book.subject == Subject::Art), art.when_blank("Choose…"), ability);
    when_at(
        book,
        has_quality,
        vec![pair(field("book-subject", "Subject", at!(book => subject)), topic)],
    )
}

fn given_level(book: &Lens<Writing>, label: &'static str) -> Node {
    field("given-level", label, at!(book => given_level))
        .when_empty(|it| it.author_of(&it.book).level().value())
}

fn given_figures(book: &Lens<Writing>) -> Vec<Node> {
    let quality = field("given-quality", "Quality", at!(book => given_quality))
        .when_empty(|it| it.author_of(&it.book).quality().value());
    let incomprehensible = field(
        "book-incomprehensible",
        "Its author is Incomprehensible",
        at!(book => incomprehensible),
    );
    vec![
        when_at(book, |it| it.kind == BookKind::Summa, vec![given_level(book, "Level")]),
        quality,
        when_at(book, Writing::is_given, vec![chips(vec![incomprehensible])]),
    ]
}

fn levels_of_texts(book: &Lens<Writing>) -> Node {
    when_at(book, |it| !has_quality(it), vec![given_level(book, "Levels of the texts, in all")])
}

fn months_lost(book: &Lens<Writing>) -> Node {
    hinted("months-lost", "Months lost", "in the next season of writing", at!(book => months_lost))
}

pub fn writing(opening: &Document) -> Form {
    let book = at!(book);
    let example = Example(
        "Design a book below, or see the book's example.",
        "Open Quintus's summa",
        "quintus-summa",
    );
    let is_first_visit = opening.book == Writing::default() && !opening.magus.is_entered();
    let design = vec![
        field("book-kind", "Kind of book", at!(book => kind)),
        subject(&book, field("book-art", "Art", at!(book => art)).runs(Document::choose_book_art)),
        when_at(
            &book,
            has_quality,
            vec![hinted(
                "author-score",
                "The author's score in it",
                "without Puissant",
                at!(book => author_score),
            )],
        ),
        levels_of_texts(&book),
        pair(
            field("author-communication", "Communication", at!(magus.communication)),
            field("author-language", "Language score", at!(magus.language)),
        ),
        hinted(
            "author-virtues",
            "Bonus to Quality",
            "such as +3 for Good Teacher",
            at!(magus.virtues.book_quality),
        ),
        when_at(
            &book,
            |it| it.kind == BookKind::Summa,
            vec![hinted(
                "levels-lowered",
                "Lower the Level by",
                "A lower Level gives a higher Quality.",
                at!(book => levels_lowered),
            )],
        ),
    ];
    let mut first = Vec::from_iter(is_first_visit.then(|| tool(example)));
    first.push(boxed("card", design));
    let author = vec![
        scores::name(),
        chips(vec![field(
            "incomprehensible",
            "Incomprehensible",
            at!(magus.virtues.incomprehensible),
        )]),
        months_lost(&book),
    ];
    let rare = vec![
        when_at(
            &book,
            has_quality,
            vec![
                group("Scribe, binder and illuminator", "not counted", craftsmen(&book)),
                group("A book that is written already", "", given_figures(&book)),
            ],
        ),
        group("The author", "", author),
    ];
    let saving = vec![
        field("book-name", "Title", at!(book => name)),
        tool(RecordWork(Work::Writing)),
        chips(vec![tool(SaveBook)]),
    ];
    let translation =
        when_at(&book, |it| !has_quality(it), vec![boxed("card", translation(&book))]);
    let views = [
        View::Book
            .with(first)
            .other_settings(rare)
            .below_results(vec![card("Add it to your saga", saving)]),
        View::Read.with(vec![reader(&book), translation]),
    ];
    with_other_uses(views, &book)
}

pub fn saved(_: &Document) -> Form {
    let book = at!(book);
    let is_unfinished = |it: &Document| it.book.needs_writing && !it.book_standing().is_finished();
    let figures = vec![
        field("book-name", "Title", at!(book => name)),
        field("book-kind", "Kind of book", at!(book => kind)),
        subject(&book, field("book-art", "Art", at!(book => art))),
        when_at(&book, has_quality, given_figures(&book)),
        levels_of_texts(&book),
    ];
    let first = vec![
        when(is_unfinished, vec![boxed("card", vec![tool(RecordWork(Work::Writing))])]),
        boxed("card", figures),
    ];
    let rare = vec![group("Writing it", "", vec![months_lost(&book)])];
    with_other_uses(
        [View::Book.with(first).other_settings(rare), View::Read.with(vec![reader(&book)])],
        &book,
    )
}

fn with_other_uses([design, reading]: [Panel; 2], book: &Lens<Writing>) -> Form {
    let copying = pair(
        field("copyist-score", "Profession: Scribe", at!(book => copyist_score)),
        field("copy-speed", "Copied", at!(book => copy_speed)),
    );
    Form::of(vec![
        design,
        reading,
        View::Copy.with(vec![card("The copyist", vec![copying])]),
        View::Cost.alone(),
        View::Why.alone(),
    ])
    .in_columns(&[&[View::Book], &[View::Read, View::Copy], &[View::Why, View::Cost]])
}

fn craftsmen(book: &Lens<Writing>) -> Vec<Node> {
    let clarified = chips(vec![field("book-clarified", "Clarified", at!(book => clarified))]);
    let scores = vec![
        field("scribe-score", "Scribe's score", at!(book => scribe)),
        field("bookbinder-score", "Bookbinder's score", at!(book => bookbinder)),
        field("illuminator-score", "Illuminator's score", at!(book => illuminator)),
        chips(vec![tool(CovenantsCraftsmen)]),
        field("book-resonance", "Resonant materials", at!(book => resonance)),
        when_at(book, |it| it.resonance.is_some(), vec![clarified]),
    ];
    vec![
        hinted(
            "book-craftsmen",
            "Count the book's craftsmen",
            "An optional rule from Covenants: each one needs a score of 6.",
            at!(book => has_craftsmen),
        ),
        when_at(book, |it| it.has_craftsmen, scores),
    ]
}

fn reader(book: &Lens<Writing>) -> Node {
    let reader = at!(book => reader);
    let scores = vec![
        pair(
            field("reader-score", "Score now", at!(reader => score)),
            field("reader-target", "Score wanted", at!(reader => target))
                .when_empty(|it| it.author_of(&it.book).level().value()),
        ),
        pair(
            field("reader-experience", "Experience so far", at!(reader => experience)),
            field("reader-months-lost", "Months missed", at!(reader => months_lost)),
        ),
    ];
    let virtues = chips(vec![
        field("book-learner", "Book Learner", at!(reader => book_learner)),
        field("study-bonus", "Study Bonus", at!(reader => study_bonus)),
        field("affinity", "Affinity", at!(reader => affinity)),
        field("poor-student", "Poor Student", at!(reader => poor_student)),
    ]);
    when_at(
        book,
        has_quality,
        vec![card(
            "The reader",
            vec![when_at(book, |it| it.kind == BookKind::Summa, scores), virtues],
        )],
    )
}

fn translation(book: &Lens<Writing>) -> Vec<Node> {
    let it = at!(book => translation);
    vec![
        pair(
            field("technique", "Technique", at!(it => technique)),
            field("form", "Form", at!(it => form)),
        ),
        hinted(
            "translator-total",
            "The translator's Lab Total",
            "Leave empty to use the magus's own.",
            at!(it => lab_total),
        )
        .when_empty(|it| it.author_of(&it.book).own_translation_total().value()),
        hinted(
            "known-level",
            "Highest level translated before",
            "of this author's texts",
            at!(it => known_level),
        ),
    ]
}
