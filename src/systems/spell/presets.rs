use crate::{
    Document, Page, Preset,
    input::{Int, Text},
    systems::core::{ArtName, Duration, Effect, Form, Range, Technique},
};

pub(super) const MISPRINTS: &[(&str, &str)] = &[(
    "The aura in a Penetration Total",
    "The core rules' summary of formulas adds the aura to Penetration. It is in the Casting Score already, and counts once.",
)];

pub(super) fn presets() -> Vec<Preset> {
    vec![Preset::filled("carolus-grip", "Carolus's Grip of the Choking Hand", Page::Spell, grip)]
}

fn grip(document: &mut Document) {
    let magus = &mut document.magus;
    magus.name = Text::clipped("Carolus");
    for (art, score) in ArtName::all().zip([2, 0, 5, 10, 7, 3, 0, 0, 5, 0, 0, 10, 7, 6, 4]) {
        magus.art_mut(art).score = Int::clamped(score);
    }
    magus.intelligence = Int::clamped(2);
    magus.stamina = Int::clamped(1);
    magus.magic_theory.score = Int::clamped(4);
    magus.penetration = Int::clamped(1);
    document.enchantment.laboratory.aura = Int::clamped(5);

    let spell = &mut document.spell.shown;
    spell.name = Text::clipped("Grip of the Choking Hand");
    spell.is_from_book = true;
    spell.conditions.theory_specialty = true;
    spell.effect = Effect {
        base_level: Int::clamped(10),
        range: Range::Voice,
        duration: Duration::Concentration,
        ..Effect::in_arts(Technique::Perdo, Form::Corpus)
    };
}
