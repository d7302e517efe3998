use crate::{
    report::{Figure, Section, View},
    systems::{
        core::upkeep::points_of_upkeep,
        covenant::rules::{Covenant, Gift, POUND, SKILLED, cite, in_coins},
    },
};

/// Each gift, with its output name, its label, its benefit, and the trades that can make it.
const GIFTS: [(Gift, &str, &str, &str, &str); 2] = [
    (
        Gift::Equipment,
        "superior-equipment-made",
        "Superior Equipment",
        "+1 General Quality, +1 Safety and +1 Vis Extraction Specialization",
        "a glassblower, goldsmith or other maker of laboratory equipment",
    ),
    (
        Gift::Tools,
        "superior-tools-made",
        "Superior Tools",
        "+1 Safety and +1 Items Specialization",
        "a toolmaker, mechanic or blacksmith",
    ),
];

pub(super) fn laboratories(covenant: &Covenant) -> Section {
    let mut section = Section::new("What craftsmen make for the laboratories").shown_in(View::Magi);
    let mut waived = 0;
    for (gift, name, label, benefit, trades) in GIFTS {
        let is_given = covenant.gives(gift);
        let maker = covenant.maker_of(gift);
        let source = match maker {
            Some(artisan) if is_given => format!("made by {}", artisan.maker.description()),
            Some(artisan) => {
                format!("{} needs Craft {SKILLED} to make this", artisan.maker.description())
            }
            None => format!("needs {trades}, with Craft {SKILLED}"),
        };
        let note = format!("{benefit}; {source} · {}", cite::LABORATORIES);
        section.figure(Figure::words(name, label, if is_given { "Yes" } else { "No" }).note(note));
        waived += if is_given { gift.upkeep() } else { 0 };
    }
    let [standard, bought] = [0, waived].map(points_of_upkeep);
    if waived > 0 {
        section.note(format!(
            "Made at the covenant, these add no Upkeep, so a standard laboratory still costs {} a year. If bought, \
             they would raise its Upkeep to +{waived}: it would cost {} a year, plus {} once to fit out.",
            in_coins(standard * POUND / 10),
            in_coins(bought * POUND / 10),
            in_coins((bought - standard) * POUND / 2)
        ));
    }
    section
}

pub(super) fn book(covenant: &Covenant) -> Section {
    let mut section = Section::new("The book").shown_in(View::Book);
    section.figure(Figure::of("book-quality", &covenant.book_quality()));
    section
}
