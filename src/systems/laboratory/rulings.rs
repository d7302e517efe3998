use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("requisite-specializations", rulings.requisite_specializations, [Enchantment, Spell],
        "A laboratory's Specialization in a requisite also counts",
        "By default only the Technique and the Form count, because whatever depends on a spell's Arts uses its primary ones."),
    ruling!("genius-only-invents", rulings.genius_only_invents, [Familiar, Vis],
        "Inventive Genius and Creative Block leave out binding a familiar and extracting vis",
        "By default they count there too. An older wording of the Virtue names neither activity."),
];
