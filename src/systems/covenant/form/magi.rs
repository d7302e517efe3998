//! The magi who are known by name, and their laboratories and books.

use crate::{
    Page,
    explain::words::{joined, listed},
    form::{
        lab_use::{USES, USES_EXPLAINED},
        tool::SeeAlso,
        *,
    },
    systems::{
        common::trades::Trade,
        covenant::rules::{Book, Covenant, Lab, Member},
    },
};

/// More names than this would crowd the headcount's label.
const MOST_NAMED: usize = 3;

pub fn members(covenant: &Lens<Covenant>) -> Node {
    let row = |member: Lens<Member>, remove| {
        let name = Words::about(&member, |it| it.display_name().into());
        vec![boxed("row", vec![hint(name), remove])]
    };
    let nodes = vec![
        each(&at!(covenant => members), Member::display_name, row),
        tool(super::tools::Admit),
        hint(
            "A magus who is added here takes the place of one of the magi counted under People, so nobody counts twice.",
        ),
    ];
    card("Magi by name", nodes)
}

/// Says who is counted on top of the headcount of magi, so that nobody is counted twice.
pub fn counted_besides(covenant: &Covenant) -> String {
    let names: Vec<_> =
        covenant.members.iter().map(|member| member.display_name().into()).collect();
    match names.len() {
        0 => String::new(),
        1..=MOST_NAMED => format!("besides {}", listed(&names)),
        many => format!("besides the {many} listed under Magi"),
    }
}

pub fn laboratories(covenant: &Lens<Covenant>) -> Node {
    let labs = at!(covenant => laboratories);
    let row = |lab: Lens<Lab>, remove| {
        let upkeep = Words::about(&lab, |it| joined(&[it.owner.get(), "Upkeep"], ": "));
        let fields = vec![
            hinted("lab-upkeep", upkeep, "", at!(lab => upkeep)),
            field("lab-use", "Yearly use", at!(lab => usage)).listed(USES),
        ];
        vec![line(
            fields,
            vec![field("lab-owner", "Owner", at!(lab => owner)), chips(vec![remove])],
        )]
    };
    let nodes = vec![
        each(&labs, Lab::display_name, row),
        hint(USES_EXPLAINED),
        chips(vec![add_to("Add a laboratory", &labs)]),
    ];
    card("Laboratories", nodes)
}

pub fn book(book: &Lens<Book>) -> Node {
    let artisan =
        |name, label, score| hinted(name, label, "Leave empty to use the covenant's best.", score);
    let clarified = chips(vec![field("book-clarified", "Clarified", at!(book => clarified))]);
    let nodes = vec![
        pair(
            field("author-communication", "Author's Communication", at!(book => communication)),
            field("author-virtues", "Virtue or Flaw bonus", at!(book => virtues)),
        ),
        field("book-subject", "Subject", at!(book => subject)),
        field("book-resonance", "Resonant materials", at!(book => resonance)),
        when_at(book, |book| book.resonance.is_some(), vec![clarified]),
        hinted(
            "levels-lowered",
            "Levels given up",
            "A summa written below the author's highest level gains Quality.",
            at!(book => levels_lowered),
        ),
        artisan("scribe-score", "Scribe's score", at!(book => scribe))
            .when_empty(|it| it.covenant.usual_score(Trade::Scribe, it.covenant.scribes)),
        artisan("bookbinder-score", "Bookbinder's score", at!(book => bookbinder))
            .when_empty(|it| it.covenant.usual_score(Trade::Bookbinder, it.covenant.bookbinders)),
        artisan("illuminator-score", "Illuminator's score", at!(book => illuminator))
            .when_empty(|it| it.covenant.usual_score(Trade::Illuminator, it.covenant.illuminators)),
        chips(vec![tool(SeeAlso("Work out its Level and seasons", Page::Book))]),
    ];
    card("A book written here", nodes)
}
