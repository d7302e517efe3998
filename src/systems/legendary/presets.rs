use super::rules::Smithing;
use crate::{
    Page, Preset,
    input::{Int, Text},
    systems::core::Armament,
};

const KUSANAGI: &str = "Legendary Smithing prints Attack +6 for this blade, but a long sword's +4 and 3 Quality Points make +7.";
const RUSHED_ARMOR: &str = "Legendary Smithing says 2 days, but its rule of −2 for each day saved then gives a total of 8 where 9 is needed. The work takes 3 days.";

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
