use crate::{
    explain::words::fraction,
    report::{Figure, Section, View},
    systems::{
        core::upkeep::points_of_upkeep,
        covenant::rules::{Covenant, Gift, SKILLED, cite},
    },
};

/// Each with its output, its name, what it gives, and who can make it.
const GIFTS: [(Gift, &str, &str, &str, &str); 2] = [
    (
        Gift::Equipment,
        "superior-equipment-made",
        "Superior Equipment",
        "+1 General Quality, Safety and Vis Extraction",
        "a glassblower, goldsmith or other Laboratories trade",
    ),
    (
        Gift::Tools,
        "superior-tools-made",
        "Superior Tools",
        "+1 Safety and Items",
        "a toolmaker, mechanic or blacksmith",
    ),
];

pub(super) fn laboratories(covenant: &Covenant) -> Section {
    let mut section = Section::new("What the craftsmen give them").shown_in(View::Magi);
    let mut waived = 0;
    for (gift, name, label, benefit, trades) in GIFTS {
        let (is_given, maker) = (covenant.gives(gift), covenant.maker_of(gift));
        let source = match maker {
            Some(artisan) if is_given => format!("from {}", artisan.maker.told()),
            Some(artisan) => format!("{} needs a score of {SKILLED}", artisan.maker.told()),
            None => format!("it takes {trades} with a score of {SKILLED}"),
        };
        let note = format!("{benefit}; {source} · {}", cite::LABORATORIES);
        section.figure(Figure::words(name, label, if is_given { "Yes" } else { "No" }).note(note));
        waived += if is_given { gift.upkeep() } else { 0 };
    }
    let [standard, bought] = [0, waived].map(points_of_upkeep);
    if waived > 0 {
        section.note(format!(
            "Made here, they add no Upkeep, so a standard laboratory still costs £{} a year. Bought, \
             they would make it +{waived}: £{} a year, and £{} to fit out.",
            fraction(standard, 10),
            fraction(bought, 10),
            fraction(bought - standard, 2)
        ));
    }
    section
}

pub(super) fn book(covenant: &Covenant) -> Section {
    let mut section = Section::new("The book").shown_in(View::Book);
    section.figure(Figure::of("book-quality", &covenant.book_quality()));
    section
}
