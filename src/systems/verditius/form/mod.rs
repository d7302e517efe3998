mod item;
mod seasons;
mod tricks;

use super::{presets::presets, rules::CraftyVirtue};
use crate::{
    Document, Page,
    form::{
        modifiers::{to_level, to_total},
        shapes,
        tool::SeeAlso,
        *,
    },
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
    let fifth_edition = tool(SeeAlso("Go to 5th edition enchanting", Page::Enchantment));
    let set_up = vec![
        heading,
        chips(vec![fifth_edition]),
        card("Effect and magus", scores()),
        card("Item", item::fields()),
        group("Virtues", "none", virtues()),
    ];
    Form::of(vec![
        View::SetUp.with(set_up).other_settings(rare_groups()),
        View::Why.alone(),
        View::Tricks
            .with(vec![card("Tricks", tricks::fields())])
            .below_results(vec![tool(DiceLog)]),
        View::Vis.alone().below_results(vec![card("Your vis", tricks::vis())]),
        View::Power.with(vec![card("Idiosyncratic Enchantments", seasons::fields())]),
    ])
}

fn scores() -> Vec<Node> {
    let magus = at!(verditius.magus);
    vec![
        field("effect-level", "Effect level", at!(verditius.level)),
        field("technique-score", "Technique score", at!(magus => technique)),
        field("form-score", "Form score", at!(magus => form)),
        field("intelligence", "Intelligence", at!(magus => intelligence)),
        field("magic-theory", "Magic Theory", at!(magus => magic_theory)),
        field("aura", "Aura", at!(verditius.aura)),
        tricks::clearing_rolls(hinted(
            "verditius",
            "Verditius Magic",
            "This score is taken off the effect's level, so a lower Lab Total is enough.",
            at!(magus => verditius_magic),
        ))
        .runs(Document::set_verditius_magic),
    ]
}

fn virtues() -> Vec<Node> {
    let magus = at!(verditius.magus);
    let crafty = at!(magus => crafty);
    let chosen_craft = inverted_tick(
        "chosen-craft",
        "The chosen craft makes this item",
        at!(verditius.another_craft),
    );
    let jack_of_all_trades = hinted(
        "jack-of-all-trades",
        "Jack of All Trades",
        "With this Virtue, Broad Crafty Enchantments needs no Craft score.",
        at!(magus => jack_of_all_trades),
    );
    let same_season = hinted(
        "same-season",
        "Open and enchant in one season",
        "This needs a Lab Total of three times the level. The effect then costs half its vis, and the item stays open for more.",
        at!(verditius.same_season),
    );
    vec![
        field("crafty", "Crafty Enchantment", crafty.input()),
        hint(
            "With this Virtue, a magus makes an item and opens it for enchantment in the same season. The parts that the magus makes cost half the vis to open. Crafty covers one chosen craft. Broad Crafty covers every craft with a score of 2 or more.",
        ),
        when_at(&crafty, |it| *it == Some(CraftyVirtue::Crafty), vec![chips(vec![chosen_craft])]),
        when_at(&crafty, |it| *it == Some(CraftyVirtue::Broad), vec![jack_of_all_trades]),
        when_at(&crafty, Option::is_some, vec![same_season]),
        hinted(
            "adds-craft",
            "Add Craft to the Lab Total",
            "Tick if the magus has the +1 Virtue that allows this. The source gives it no name.",
            at!(magus => adds_craft),
        ),
        hinted("craft", "Craft score", "in the craft that makes this item", at!(magus => craft)),
        hint(
            "The Idiosyncratic Enchantments Virtue, which gives items side effects, is under Quirks.",
        ),
    ]
}

fn rare_groups() -> Vec<Node> {
    let laboratory = field("lab-bonus", "Laboratory bonus", at!(verditius.lab_bonus));
    let cap = "These rules add every bonus to the Lab Total. The 5th edition would cap their sum at Magic Theory.";
    let shapes = shapes::bonuses("shape-bonus", at!(verditius.shape_bonuses), cap.into());
    let extra_dice = hinted(
        "extra-dice",
        "Extra Unreliability dice",
        "Stress dice added to the roll for problems, for risky tricks that your troupe invents.",
        at!(verditius.extra_dice),
    );
    let modifiers = [
        to_total(
            "Added to the Lab Total",
            at!(verditius.other_total),
            at!(verditius.other_total_note),
        ),
        to_level(
            "Added to the effect's level",
            at!(verditius.other_level),
            at!(verditius.other_level_note),
        ),
        vec![tricks::clearing_rolls(extra_dice), field("note", "Note", at!(verditius.note))],
    ];
    vec![
        group("Laboratory", "no bonus", vec![laboratory]),
        group("Shape and Material", "none", shapes),
        group("Modifiers and note", "none", modifiers.concat()),
    ]
}
