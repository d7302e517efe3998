use super::rules::BondPower;
use crate::{
    Document, Page, Preset,
    input::{Int, List, Text},
    systems::core::{Form, Technique},
};

pub(super) fn presets() -> Vec<Preset> {
    vec![Preset::filled("mari-familiar", "Mari's familiar", Page::Familiar, mari)]
}

fn mari(document: &mut Document) {
    let magus = &mut document.magus;
    magus.name = Text::clipped("Mari Amwithig");
    magus.arts.perdo.score = Int::clamped(12);
    magus.arts.perdo.puissant = true;
    magus.arts.animal.score = Int::clamped(7);
    magus.intelligence = Int::clamped(3);
    magus.magic_theory.score = Int::clamped(4);
    document.enchantment.laboratory.aura = Int::clamped(5);

    let bond = &mut document.familiar;
    bond.technique = Technique::Perdo;
    bond.might = Int::clamped(10);
    bond.size = Int::clamped(-2);
    bond.cords.golden = Int::clamped(2);
    bond.cords.silver = Int::clamped(2);
    bond.powers = List::clipped([BondPower {
        name: Text::clipped("Speech"),
        technique: Technique::Muto,
        form: Form::Animal,
        level: Int::clamped(20),
        ..BondPower::default()
    }]);
}
