use leptos::prelude::*;

use crate::{
    Page,
    input::Choice,
    systems::{
        all::{ORIGINS, misprints},
        system::Origin,
    },
    ui::{
        app::navigation::route,
        widgets::{block, captioned, card, link, paragraph, prose},
    },
};

const ATTRIBUTION: &str = "Based on the material for Ars Magica, ©1993-2024, licensed by Trident, Inc. \
    d/b/a Atlas Games®, under Creative Commons Attribution-ShareAlike 4.0 International license 4.0 \
    (\"CC-BY-SA 4.0\"). Ars Magica Open License Logo ©2024 Trident, Inc. The Ars Magica Open License \
    Logo, Ars Magica, and Mythic Europe are trademarks of Trident, Inc., and are used with permission. \
    Order of Hermes, Tremere, Doissetep, and Grimgroth are trademarks of Paradox Interactive AB and are \
    used with permission.";

/// A question, a summary of its answer, and the page that gives the answer.
const QUESTIONS: [(&str, &str, Page); 14] = [
    ("What can we make?", "Quality, quantity and price", Page::Workshop),
    ("A wondrous item", "Craft Level and seasons", Page::Wondrous),
    ("Can I cast it?", "Spell levels, odds and inventing", Page::Spell),
    ("Enchant an item", "Lab Total, vis and seasons", Page::Enchantment),
    ("Conjure goods", "Rego and Creo craft magic", Page::CraftMagic),
    ("My laboratory", "Its scores, and what to improve", Page::Laboratory),
    ("Write a book", "Level, Quality and seasons", Page::Book),
    ("Who does what?", "Everyone's seasons, and the vis", Page::Seasons),
    ("The covenant", "What its craftsmen save", Page::Covenant),
    ("Equip the turb", "Who makes what, by when", Page::Order),
    ("Make a roll", "Breaking, locks and selling", Page::Rolls),
    ("How is business?", "Labor Points, year by year", Page::Ledger),
    ("When is the next rank?", "A craftsman's career", Page::Career),
    ("I need a craftsman", "Ready-made, saved or from Foundry", Page::Presets),
];

pub fn more() -> Vec<AnyView> {
    let question = |&(question, answer, page): &(&str, &str, Page)| {
        link("button", route(page), captioned(question, answer))
    };
    let unofficial = ORIGINS.iter().filter_map(|&(page, origin)| match origin {
        Origin::Official => None,
        Origin::Unofficial(whose) => Some((page, whose)),
    });
    let own = [
        (Page::Presets, "Everyone and everything, backups and imports"),
        (Page::About, "Sources, licences and privacy"),
    ];
    vec![
        card(
            "What do you want to know?",
            vec![block("doors", QUESTIONS.iter().map(question).collect())],
        ),
        card("Unofficial systems", vec![pages(&unofficial.collect::<Vec<_>>())]),
        card("Officina", vec![pages(&own)]),
        card(
            "At the table",
            vec![
                paragraph(
                    "prose offline-ready",
                    "Officina is kept on this device, and works with no signal.",
                ),
                paragraph(
                    "prose online-only",
                    "Officina is not kept for use offline yet. That takes a moment on a first visit, and a private window may not allow it.",
                ),
                prose(
                    "To install it, choose Add to Home Screen in the browser's menu. On an iPhone do that first: the installed app has storage of its own, which Safari does not erase. A backup or a link carries work across.",
                ),
            ],
        ),
    ]
}

fn pages(pages: &[(Page, &str)]) -> AnyView {
    let entry =
        |&(page, about): &(Page, &str)| link("", route(page), captioned(page.label(), about));
    block("links", pages.iter().map(entry).collect())
}

pub fn about() -> Vec<AnyView> {
    let outside = |href: &str, label| link("", href.into(), captioned(label, ""));
    vec![
        card(
            "About Officina",
            vec![
                prose(
                    "Officina is an unofficial calculator for the Crafts chapter of City & Guild, errata \
                     included, and for the 5th edition's enchantment, craft magic and covenant finances. Where \
                     a book leaves a point open, the default is Officina's own reading, and Troupe rulings let you change it.",
                ),
                prose(
                    "Nothing you enter leaves this device. There is no account and no tracking. A link \
                     carries its craftsman after the # sign, which browsers never send to a server.",
                ),
            ],
        ),
        card(
            "Misprints",
            misprints()
                .map(|(example, text)| block("row item", vec![captioned(example, text)]))
                .collect(),
        ),
        card(
            "Attribution and licences",
            vec![
                prose(ATTRIBUTION),
                prose(
                    "The rules were read in the Open License Markdown edition by YairRezek and \
                     OriginalMadman. Officina's game content is under CC BY-SA 4.0, and its code under the \
                     MIT licence.",
                ),
                prose(
                    "Legendary Smithing is from RPG Wikia, under CC BY-SA 3.0. The authors and licences of the three \
                     other systems are unknown; Officina takes their figures and none of their words.",
                ),
                block(
                    "links",
                    vec![
                        outside("https://creativecommons.org/licenses/by-sa/4.0/", "CC BY-SA 4.0"),
                        outside(
                            "https://github.com/OriginalMadman/Ars-Magica-Open-License",
                            "The Markdown edition",
                        ),
                        outside(
                            "http://rpg.wikia.com/wiki/Legendary_Smithing",
                            "Legendary Smithing, on RPG Wikia",
                        ),
                        outside("https://creativecommons.org/licenses/by-sa/3.0/", "CC BY-SA 3.0"),
                        outside("notices.txt", "Licences of the software in Officina"),
                    ],
                ),
            ],
        ),
    ]
}
