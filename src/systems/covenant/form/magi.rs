//! The magi's laboratories and books.

use crate::{
    explain::words::joined,
    form::*,
    systems::{
        common::trades::Trade,
        covenant::rules::{Book, Covenant, Lab},
    },
};

const USES: Options = &[("light", "Light"), ("typical", "Typical"), ("heavy", "Heavy")];

pub fn laboratories(covenant: &Lens<Covenant>) -> Node {
    let labs = at!(covenant => laboratories);
    let row = |lab: Lens<Lab>, remove| {
        let upkeep = Words::about(&lab, |it| joined(&[it.owner.get(), "Upkeep"], ": "));
        let fields = vec![
            hinted("lab-upkeep", upkeep, "", at!(lab => upkeep)),
            field("lab-use", "Use", at!(lab => usage)).listed(USES),
        ];
        vec![line(
            fields,
            vec![field("lab-owner", "Whose", at!(lab => owner)), chips(vec![remove])],
        )]
    };
    let nodes = vec![
        each(&labs, Lab::called, row),
        hint("Light use is up to one season a year, and heavy three or more."),
        chips(vec![add_to("Add a laboratory", &labs)]),
    ];
    card("Laboratories", nodes)
}

pub fn book(book: &Lens<Book>) -> Node {
    let artisan = |name, label, score| hinted(name, label, "blank takes the roster's best", score);
    let clarified = chips(vec![field("book-clarified", "Clarified", at!(book => clarified))]);
    let nodes = vec![
        pair(
            field("author-communication", "Communication", at!(book => communication)),
            field("author-virtues", "Virtues and Flaws", at!(book => virtues)),
        ),
        field("book-subject", "On", at!(book => subject)),
        field("book-resonance", "Resonant materials", at!(book => resonance)),
        when_at(book, |book| book.resonance.is_some(), vec![clarified]),
        hinted("levels-lowered", "Levels lowered", "for a summa", at!(book => levels_lowered)),
        artisan("scribe-score", "Scribe's score", at!(book => scribe))
            .when_empty(|it| it.covenant.usual_score(Trade::Scribe, it.covenant.scribes)),
        artisan("bookbinder-score", "Bookbinder's score", at!(book => bookbinder))
            .when_empty(|it| it.covenant.usual_score(Trade::Bookbinder, it.covenant.bookbinders)),
        artisan("illuminator-score", "Illuminator's score", at!(book => illuminator))
            .when_empty(|it| it.covenant.usual_score(Trade::Illuminator, it.covenant.illuminators)),
    ];
    card("A book written here", nodes)
}
