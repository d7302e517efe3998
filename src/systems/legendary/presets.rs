use super::rules::Smithing;
use crate::{
    Page, Preset,
    input::{Int, Text},
    systems::core::Armament,
};

const KUSANAGI: &str =
    "The text prints Attack +6 for this blade. A long sword's +4 and 3 points make +7.";
const RUSHED_ARMOR: &str =
    "The text says 2 days, but by its own rule of −2 a day that gives 8 against 9. It takes 3.";

pub(super) const MISPRINTS: &[(&str, &str)] =
    &[("Kusanagi's blade", KUSANAGI), ("Scale armor, in a hurry", RUSHED_ARMOR)];

pub(super) fn presets() -> Vec<Preset> {
    let example = |slug, title, fill| Preset::filled(slug, title, Page::Legendary, fill);
    vec![
        example("kusanagi", "Kusanagi's blade", |it| kusanagi(&mut it.legendary)),
        example("slow-armor", "Scale armor, slowly", |it| {
            armorer(&mut it.legendary, Armament::FullLeatherScale, [1, 5], "")
        }),
        example("rushed-armor", "Scale armor, in a hurry", |it| {
            armorer(&mut it.legendary, Armament::PartialLeatherScale, [3, 7], RUSHED_ARMOR)
        }),
    ]
}

fn kusanagi(smithing: &mut Smithing) {
    let smith = &mut smithing.smith;
    smith.name = Text::clipped("Kusanagi");
    smith.strength = Int::clamped(3);
    smith.weaponsmithing = Int::clamped(8);
    smith.rank = Int::clamped(5);
    smithing.item = Armament::LongSword;
    smithing.name = Text::clipped("Kusanagi Blade");
    smithing.modifications.attack = Int::clamped(3);
    smithing.modifications.defense = Int::clamped(2);
    smithing.note = Text::clipped(KUSANAGI);
}

fn armorer(smithing: &mut Smithing, item: Armament, [strength, score]: [i32; 2], note: &str) {
    smithing.smith.strength = Int::clamped(strength);
    smithing.smith.blacksmithing = Int::clamped(score);
    smithing.item = item;
    smithing.note = Text::clipped(note);
}
