use std::sync::Arc;

use super::{
    presets::presets,
    rules::{CraftyVirtue, ItemPart, ItemSeason, idiosyncratic::power_roll},
};
use crate::{
    Document, Page,
    explain::words::joined,
    form::{
        modifiers::{to_level, to_total},
        shapes,
        tool::SeeAlso,
        *,
    },
    input::{Input, Key},
};

const ORIGIN: &str =
    "Unofficial rules for Ars Magica, most likely the 3rd edition, by an unknown author.";

pub fn form(opening: &Document) -> Form {
    let heading = examples::heading(
        opening,
        Page::Verditius,
        ORIGIN,
        at!(verditius),
        |it| &it.note,
        presets(),
    );
    let magus = at!(verditius.magus);
    let scores = vec![
        field("effect-level", "Effect level", at!(verditius.level)),
        field("technique-score", "Technique", at!(magus => technique)),
        field("form-score", "Form", at!(magus => form)),
        field("intelligence", "Intelligence", at!(magus => intelligence)),
        field("magic-theory", "Magic Theory", at!(magus => magic_theory)),
        field("aura", "Aura", at!(verditius.aura)),
        hinted(
            "verditius",
            "Verditius Magic",
            "lowers the total needed",
            at!(magus => verditius_magic),
        ),
    ];
    let laboratory = vec![
        field("lab-bonus", "Laboratory bonus", at!(verditius.lab_bonus)),
        field("craft", "Craft", at!(magus => craft)),
        chips(vec![field(
            "adds-craft",
            "Virtue (+1): adds Craft to the total",
            at!(magus => adds_craft),
        )]),
    ];
    let cap = "This text has no cap; the 5th edition's is Magic Theory.";
    let modifiers = [
        to_total("To the Lab Total", at!(verditius.other_total), at!(verditius.other_total_note)),
        to_level("To the level", at!(verditius.other_level), at!(verditius.other_level_note)),
        vec![
            hinted(
                "extra-dice",
                "Unreliability dice",
                "for tricks of your own",
                at!(verditius.extra_dice),
            ),
            field("note", "Note", at!(verditius.note)),
        ],
    ];
    let fifth_edition = tool(SeeAlso("Playing 5th edition? Use Enchantment", Page::Enchantment));
    let rare = vec![
        group("Laboratory and Craft", "", laboratory),
        group(
            "Shape and Material",
            "none",
            shapes::bonuses("shape-bonus", at!(verditius.shape_bonuses), cap.into()),
        ),
        group("Modifiers and note", "none", modifiers.concat()),
    ];
    let spare = hinted(
        "pawns-available",
        "Pawns to spare",
        "blank is twice Magic Theory",
        at!(verditius.pawns_available),
    );
    Form::of(vec![
        View::SetUp
            .with(vec![heading, chips(vec![fifth_edition]), card("Magus", scores)])
            .anything_else(rare),
        View::Why.alone(),
        View::Tricks.with(vec![card("Tricks", tricks())]).then(vec![tool(DiceLog)]),
        View::Vis.with(vec![
            card("Vis", vec![spare, best_mix()]),
            group("Crafty Enchantment", "", crafty()),
        ]),
        View::Power.with(vec![card("Side effects", idiosyncratic())]),
    ])
}

fn best_mix() -> Node {
    let better_mix = |document: &Document| {
        let work = &document.verditius;
        work.best_mix(&document.rulings)
            .map(|mix| work.with_mix(mix))
            .filter(|better| better != work)
    };
    let use_mix = action("Use the mix with the least risk", move |document| {
        if let Some(better) = better_mix(document) {
            document.verditius = better;
        }
        Ok(())
    });
    when(move |document| better_mix(document).is_some(), vec![chips(vec![use_mix])])
}

fn tricks() -> Vec<Node> {
    let unreliability = DiceField::new(
        ["faces", "roll-result"],
        "Unreliability",
        at!(verditius.unreliability),
        |document| document.verditius.unreliability_roll(&document.rulings),
    )
    .followed_by(at!(verditius.problem));
    let problem = DiceField::new(
        ["problem-die", "problem"],
        "Problem die",
        at!(verditius.problem),
        |document| document.verditius.problem_roll(&document.rulings),
    );
    vec![
        hinted("runes", "Runes", "+3 each, two at most", at!(verditius.runes)).with_chip(),
        hinted("safe-pawns", "Safe pawns", "+5 each", at!(verditius.safe_pawns)).with_chip(),
        hinted(
            "risky-pawns",
            "Risky pawns",
            "+6 and an Unreliability die each",
            at!(verditius.risky_pawns),
        )
        .with_chip(),
        unreliability.bare(),
        problem.bare(),
    ]
}

fn crafty() -> Vec<Node> {
    let (parts, virtue) = (at!(verditius.parts), at!(verditius.magus.crafty));
    let part = |part: Lens<ItemPart>, remove| {
        vec![
            field("part-material", "Material", at!(part => material)),
            field("part-size", "Size", at!(part => size)),
            hinted("part-pawns", "Pawns", "blank is material × size", at!(part => pawns)),
            chips(vec![unless("part-is-own", "He makes this part", at!(part => bought)), remove]),
        ]
    };
    let chosen_craft =
        unless("chosen-craft", "It is his chosen craft", at!(verditius.another_craft));
    let jack =
        field("jack-of-all-trades", "Jack of All Trades", at!(verditius.magus.jack_of_all_trades));
    let same_season = field("same-season", "Effect in the same season", at!(verditius.same_season));
    vec![
        field("crafty", "Crafty Virtue", virtue.input()).with_chip(),
        chips(vec![
            when_at(&virtue, |virtue| *virtue == Some(CraftyVirtue::Crafty), vec![chosen_craft]),
            when_at(&virtue, |virtue| *virtue == Some(CraftyVirtue::Broad), vec![jack]),
            when_at(&virtue, Option::is_some, vec![same_season]),
        ]),
        hinted(
            "effect-pawns",
            "Effect's full vis",
            "blank is a pawn for 10 levels",
            at!(verditius.effect_pawns),
        ),
        each(&parts, |_| "a part", part),
        chips(vec![add_to("Add a part of the item", &parts)]),
    ]
}

fn idiosyncratic() -> Vec<Node> {
    let add = action("Add a season", |document| document.verditius.add_season(&document.rulings));
    let remove = |document: &mut Document, key| {
        if let Some(place) = document.verditius.seasons.place_of(key) {
            document.verditius.remove_season(place);
        }
    };
    let seasons = vec![
        hint(
            "Add each season of work, the opening included. The Unreliability dice under Tricks go into the new one, with any extra enchantment.",
        ),
        each_removed_by(&at!(verditius.seasons), |_| "a season", Arc::new(remove), season),
        chips(vec![add]),
    ];
    vec![
        hinted(
            "idiosyncratic",
            "Idiosyncratic Enchantments",
            "A +1 Virtue in the English text, and +2 in the French.",
            at!(verditius.magus.idiosyncratic),
        ),
        when(|document| document.verditius.magus.idiosyncratic, seasons),
    ]
}

fn season(key: Key, season: Lens<ItemSeason>, remove: Node) -> Vec<Node> {
    let power = DiceField::new(["power-die", "power"], "Power die", at!(season => power), |_| {
        Some(power_roll())
    });
    let own = season.clone();
    let control = DiceField::new(
        ["control-die", "control"],
        "Control roll",
        at!(season => control),
        move |document| Some(document.verditius.control_roll(own.get(document)?)),
    );
    let heading = Words::live(move |document| {
        let seasons = &document.verditius.seasons;
        let Some(place) = seasons.place_of(key) else { return String::new() };
        let dice = joined(
            &[&seasons[place].unreliability.text(), &seasons[place].problem.text()],
            ", then ",
        );
        let dice = if dice.is_empty() { dice } else { format!(", with Unreliability dice {dice}") };
        format!("Season {}{dice}", place + 1)
    });
    let rarely_needed = vec![
        hinted(
            "season-verditius",
            "Verditius Magic then",
            "blank is today's",
            at!(season => verditius_magic),
        ),
        hinted(
            "extends",
            "Extends season",
            "its number; 0 starts a new effect",
            at!(season => extends),
        ),
        hinted(
            "season-unreliability",
            "Unreliability total",
            "if it brought an extra enchantment",
            at!(season => unreliability_total),
        ),
        hinted(
            "season-dice",
            "Its dice",
            "taken off the Control roll",
            at!(season => unreliability_dice),
        ),
    ];
    vec![
        hint(heading),
        power.bare(),
        control.bare(),
        group("Extending, and tricks", "", rarely_needed),
        chips(vec![remove]),
    ]
}
