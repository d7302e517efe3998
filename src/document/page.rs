use crate::{input::choice, systems::table::with_systems};

macro_rules! page {
    ($($page:ident($route:literal, $title:literal) => $system:path $(, $field:ident: $inputs:ident)?;)+) => {
        choice! {
            /// A page of the app. Its key is its route.
            pub enum Page {
                $($page($route, $title),)+
                Presets("presets", "Saga"),
                More("more", "More"),
                About("about", "About"),
                Seasons("seasons", "Seasons"),
                VisStock("vis-stock", "Stock of vis"),
            }
        }

        impl Page {
            pub(crate) fn calculates(self) -> bool {
                matches!(self, $(Self::$page)|+)
            }
        }
    };
}

with_systems!(page);

impl Page {
    /// The pages of a magus's work, in the order that the Magus tab offers them.
    pub(crate) const OF_A_MAGUS: [(Self, &str); 9] = [
        (Self::Spell, "Cast or invent a spell"),
        (Self::Enchantment, "Enchant an item"),
        (Self::CraftMagic, "Conjure goods"),
        (Self::Laboratory, "Improve the laboratory"),
        (Self::Book, "Write a book"),
        (Self::Longevity, "Make a Longevity Ritual"),
        (Self::Familiar, "Bind a familiar"),
        (Self::Vis, "Extract vis"),
        (Self::Magus, "All scores and totals"),
    ];

    pub(crate) fn is_of_a_magus(self) -> bool {
        Self::OF_A_MAGUS.iter().any(|&(page, _)| page == self)
    }
}
