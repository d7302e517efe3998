use super::rules::{Feature, Installed, LabVirtue, Specialization};
use crate::{
    Document, Page, Preset,
    input::{Int, List, Text},
    systems::core::{Form, Technique},
};

pub(super) const MISPRINTS: &[(&str, &str)] = &[
    (
        "Lutisse's Aesthetics",
        "The core rules give −2, which leaves out the halving for Shrouded. It is −1.",
    ),
    (
        "Igor's laboratory",
        "Its Virtues take 10 points of space where there are 9, and the printed Safety counts only 9. The printed Corpus 4 needs Sacrifices, which cannot give Corpus.",
    ),
];

pub(super) fn presets() -> Vec<Preset> {
    vec![Preset::filled("darius-laboratory", "Darius's laboratory", Page::Laboratory, darius)]
}

fn darius(document: &mut Document) {
    use LabVirtue::*;
    let giving = |virtue, specialization| Installed {
        picks: List::clipped([Some(specialization)]),
        ..Installed::new(virtue)
    };
    let plain = [
        AuspiciousShape,
        ExtensiveStores,
        DedicatedBuilding,
        HighlyOrganized,
        Decaying,
        Subterranean,
        Undecorated,
    ];
    let chosen = [
        Installed { feature: Some(Feature::Pit), ..giving(LesserFeature, Specialization::Perdo) },
        giving(Specimens, Specialization::Corpus),
        giving(LesserExpansion, Specialization::Perdo),
        giving(Lightless, Specialization::Perdo),
    ];
    let laboratory = &mut document.enchantment.laboratory;
    laboratory.name = Text::clipped("Darius's laboratory");
    laboratory.size = Int::clamped(2);
    laboratory.refinement = Int::clamped(1);
    laboratory.virtues = List::clipped(plain.map(Installed::new).into_iter().chain(chosen));
    laboratory.dropped = List::clipped([Some(Specialization::Rego)]);
    document.laboratory.technique = Some(Technique::Perdo);
    document.laboratory.form = Some(Form::Corpus);
}
