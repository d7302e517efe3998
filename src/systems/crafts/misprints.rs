//! Where the book's own example is wrong or doubtful, as presets, the About page and the manual say.

pub const KLAUS: &str = "City & Guild's example leaves out the Aging roll for Klaus's exertion, and the Reputation experience. Officina counts both.";
pub const RING: &str = "As printed it pays a magnitude for +10; +5 alone would be Craft Level 15.";
pub const BROOCH: &str = "Base 3 is as printed; the core guideline suggests 4.";
pub const SHOES: &str = "By the errata it takes +2 for the unnatural and +1 for Rego; the first printing added a magnitude for size and gave Craft Level 20.";
pub const GOBLET: &str = "Base 3 is as printed; the core guideline for a mixture is 4.";
pub const KEY: &str = "The Key of Theodorus, which opens any lock without a roll, is Rego Terram 5 at Touch. The first printing has it at level 10.";

const APPRENTICE: &str = "City & Guild gives the apprentice Craft 5 and 9 more experience. Training stops at the master's score of 5, so the extra experience is only 4.";

pub const WORKSHOP: &[(&str, &str)] =
    &[("Klaus's year", KLAUS), ("The apprentice's seven years", APPRENTICE)];

pub const WONDROUS: &[(&str, &str)] = &[
    ("King Richard's Ring", RING),
    ("Neptune's Brooch", BROOCH),
    ("Shoes of the Zephyr", SHOES),
    ("The King's Goblet", GOBLET),
];

pub const ROLLS: &[(&str, &str)] = &[("The Key of Theodorus", KEY)];
