//! The roster, and the magic that saves.

use crate::{
    explain::words::joined,
    form::{makers, *},
    systems::{
        common::expenses::Category,
        covenant::rules::{Artisan, Covenant, Magic, Replaces},
    },
};

pub fn roster(covenant: &Lens<Covenant>) -> Vec<Node> {
    let rows = at!(covenant => roster);
    let row = |artisan: Lens<Artisan>, remove| {
        let maker = at!(artisan => maker);
        let limit = Words::about(&artisan, |it| {
            let usual = it
                .category_as(it.trade())
                .map(|category| format!(" Leave empty to use {}.", category.limit()));
            format!(
                "Percent of the cost. A trade shares its lowest limit.{}",
                usual.unwrap_or_default()
            )
        });
        let more = vec![
            field("craftsman-category", "Saves money on", at!(artisan => category))
                .when_blank("Usual for the trade"),
            field("craftsman-rarity", "Rarity", at!(artisan => rarity))
                .when_blank("Usual for the trade"),
            hinted("craftsman-limit", "Limit on savings", limit, at!(artisan => limit))
                .when_empty_at(&artisan, |it| it.category_as(it.trade()).map_or(0, Category::limit))
                .with_chip(),
            chips(vec![
                field(
                    "craftsman-counted",
                    "Already counted under People",
                    at!(artisan => counted_elsewhere),
                )
                .with_chip(),
                field("craftsman-idle", "Saves no money", at!(artisan => saves_nothing)),
                field(
                    "craftsman-writes",
                    "Uses writing materials",
                    at!(artisan => uses_writing_materials),
                )
                .with_chip(),
            ]),
        ];
        let count = field("craftsman-count", "Count", at!(artisan => count));
        makers::row(&maker, Some(count), more, remove)
    };
    let add = action_at("Add a craftsman", &rows, |rows| rows.push(Artisan::of(makers::blank())));
    let nodes = vec![
        each(&rows, |artisan| artisan.maker.display_name(), row),
        warnings("roster"),
        chips(vec![add, tool(makers::Enlist)]),
    ];
    vec![card("Roster of craftsmen", nodes), chips(vec![tool(super::tools::GiveOrder)])]
}

pub fn magic(covenant: &Lens<Covenant>) -> Node {
    let rows = at!(covenant => magic);
    let row = |magic: Lens<Magic>, remove| {
        let worth = Words::about(&magic, |it| {
            let is_staff = matches!(it.replaces, Replaces::Servants | Replaces::Teamsters);
            format!(
                "Counted in {}. Leave empty to use {}.",
                if is_staff { "people" } else { "pounds a year" },
                it.usual_worth()
            )
        });
        let level = Words::about(&magic, |it| joined(&[it.name.get(), "Level"], ": "));
        let trade = field("magic-trade", "Trade that it replaces", at!(magic => trade));
        let category = |blank| {
            field("magic-category", "Saves money on", at!(magic => category)).when_blank(blank)
        };
        let more = vec![
            field("magic-name", "Name", at!(magic => name)),
            hinted(
                "magic-castings",
                "Castings a year",
                "For a Ritual. Leave at 0 for an item.",
                at!(magic => castings),
            )
            .with_chip(),
            hinted("magic-worth", "Saves", worth, at!(magic => worth))
                .when_empty_at(&magic, Magic::usual_worth)
                .with_chip(),
            when_at(
                &magic,
                |it| it.replaces == Replaces::Craftsman,
                vec![category("Usual for the trade")],
            ),
            chips(vec![remove]),
        ];
        vec![
            line(
                vec![
                    hinted("magic-level", level, "", at!(magic => level)),
                    field("magic-replaces", "Replaces", at!(magic => replaces)),
                ],
                more,
            ),
            when_at(&magic, |it| it.replaces == Replaces::Craftsman, vec![trade]),
            when_at(&magic, |it| it.replaces == Replaces::Purchases, vec![category("Choose")]),
        ]
    };
    let nodes = vec![
        hint(
            "For each magnitude, an item saves £1 a year or replaces one worker. Each casting of a Ritual saves five times that. Magic counts toward the same limit on savings as the workers it replaces.",
        ),
        each(&rows, Magic::display_name, row),
        warnings("magic"),
        chips(vec![add_to("Add an item or Ritual", &rows)]),
    ];
    card("Magic that saves money", nodes)
}
