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
                VisStock("vis-stock", "Vis"),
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
