//! The three covenants whose sheets the books print.

use super::rules::{Artisan, Covenant, Heads, Lab, Magic, Replaces};
use crate::{
    Page, Preset,
    input::{Int, List, Text},
    systems::crafts::rules::Maker,
};

pub(super) const MISPRINTS: &[(&str, &str)] = &[(
    "Vernus, ten years on",
    "Covenants prints the craftsmen's saving without its minus sign. It does not name their four trades, so Officina chose the ones in this example.",
)];

pub(super) fn presets() -> Vec<Preset> {
    let example = |slug, title, fill| Preset::filled(slug, title, Page::Covenant, fill);
    vec![
        example("semita-errabunda", "Semita Errabunda", |it| semita_errabunda(&mut it.covenant)),
        example("vernus", "Vernus", |it| vernus(&mut it.covenant)),
        example("vernus-ten-years-on", "Vernus, ten years on", |it| {
            let it = &mut it.covenant;
            vernus(it);
            it.grogs = Heads::clamped(20);
            it.dependents = Heads::clamped(10);
            it.laborers = Heads::clamped(20);
            it.bookbinders = Heads::clamped(1);
            it.illuminators = Heads::clamped(1);
            it.arms_points = Int::clamped(640);
            it.inflation = Int::clamped(10);
            it.roster =
                roster(&[("Blacksmith", 1), ("Weaver", 1), ("Carpenter", 1), ("Brewer", 1)]);
        }),
    ]
}

fn vernus(it: &mut Covenant) {
    it.name = Text::clipped("Vernus");
    it.magi = Heads::clamped(6);
    it.companions = Heads::clamped(4);
    it.specialists = Heads::clamped(3);
    it.grogs = Heads::clamped(10);
    it.laboratories = List::clipped(vec![Lab::default(); 6]);
    it.arms_points = Int::clamped(320);
}

fn semita_errabunda(it: &mut Covenant) {
    it.name = Text::clipped("Semita Errabunda");
    it.magi = Heads::clamped(5);
    it.companions = Heads::clamped(4);
    it.specialists = Heads::clamped(2);
    it.scribes = Heads::clamped(2);
    it.bookbinders = Heads::clamped(1);
    it.illuminators = Heads::clamped(1);
    it.grogs = Heads::clamped(20);
    it.dependents = Heads::clamped(5);
    it.horses = Heads::clamped(6);
    it.laborers = Heads::clamped(40);
    it.arms_points = Int::clamped(640);
    it.sundries = Int::clamped(5);
    let lab = |&(owner, upkeep)| Lab {
        owner: Text::clipped(owner),
        upkeep: Int::clamped(upkeep),
        ..Lab::default()
    };
    it.laboratories = List::clipped(
        [("Carolus", 0), ("Mari", 0), ("Moratamis", 0), ("Tillitus", 0), ("Darius", 2)]
            .iter()
            .map(lab),
    );
    it.roster = roster(&[
        ("Brewer", 2),
        ("Carpenter", 2),
        ("Thatcher", 1),
        ("Furniture maker", 1),
        ("Blacksmith", 1),
        ("Candlemaker", 1),
        ("Tinker", 1),
        ("Cobbler", 1),
    ]);
    let item = |&(name, level, trade): &(&str, i32, &str)| Magic {
        name: Text::clipped(name),
        level: Int::clamped(level),
        replaces: if trade.is_empty() { Replaces::Servants } else { Replaces::Craftsman },
        trade: Text::clipped(trade),
        ..Magic::default()
    };
    let items =
        [("Broom", 10, ""), ("Broom", 10, ""), ("Loom", 30, "Weaver"), ("Anvil", 10, "Blacksmith")];
    it.magic = List::clipped(items.iter().map(item));
}

fn roster(trades: &[(&str, i32)]) -> List<Artisan, 200> {
    let row = |&(trade, heads)| Artisan {
        count: Int::clamped(heads),
        ..Artisan::of(Maker::of_trade(trade, 6))
    };
    List::clipped(trades.iter().map(row))
}
