//! Where a text's own example is wrong or doubtful, as presets, the About page and the manual say.

pub const KLAUS: &str =
    "The book leaves out the Aging roll for his exertion, and the Reputation experience.";
pub const RING: &str = "As printed it pays a magnitude for +10; +5 alone would be Craft Level 15.";
pub const BROOCH: &str = "Base 3 is as printed; the core guideline suggests 4.";
pub const SHOES: &str = "By the errata it takes +2 for the unnatural and +1 for Rego; the first printing added a magnitude for size and gave Craft Level 20.";
pub const GOBLET: &str = "Base 3 is as printed; the core guideline for a mixture is 4.";
pub const KEY: &str = "The Key of Theodorus, which opens any lock without a roll, is Rego Terram 5 at Touch. The first printing has it at level 10.";
pub const KUSANAGI: &str =
    "The text prints Attack +6 for this blade. A long sword's +4 and 3 points make +7.";
pub const RUSHED_ARMOR: &str =
    "The text says 2 days, but by its own rule of −2 a day that gives 8 against 9. It takes 3.";
pub const MASTER_SMITH: &str = "The text has him finish two items every period. The points carried over make it three in the third.";

const APPRENTICE: &str = "The book gives him Craft 5 with 9 experience over. Training stops at his master's score of 5, which leaves 4.";

pub const MISPRINTS: &[(&str, &str)] = &[
    ("Klaus's year", KLAUS),
    ("The apprentice's seven years", APPRENTICE),
    ("King Richard's Ring", RING),
    ("Neptune's Brooch", BROOCH),
    ("Shoes of the Zephyr", SHOES),
    ("The King's Goblet", GOBLET),
    ("The Key of Theodorus", KEY),
    ("Kusanagi's blade", KUSANAGI),
    ("Scale armor, in a hurry", RUSHED_ARMOR),
    ("The master smith", MASTER_SMITH),
];
