//! Where the wasm is split: the frame with the Workshop, a part for each other page, and the rest.

use std::pin::Pin;

use super::{
    app::code::{Code, Fill, PageCode, Part},
    pages,
    rest::REST,
    tools,
};
use crate::{
    Page, Preset,
    systems::{self, table::with_systems},
};

/// Declares `async fn $name() -> Result<Fill, Failed>`, whose `$fill` is downloaded when it is called.
macro_rules! part {
    ($name:ident, $fill:expr) => {
        #[cfg(feature = "parts")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        #[allow(non_snake_case)]
        fn $name() -> Result<Fill, Failed> {
            Ok($fill)
        }

        #[cfg(not(feature = "parts"))]
        #[allow(non_snake_case)]
        async fn $name() -> Result<Fill, Failed> {
            Ok($fill)
        }
    };
}

struct Failed;

#[cfg(feature = "parts")]
impl From<wasm_split_helpers::SplitLoaderError> for Failed {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// It is worked out at compile time, so that only this page's code is linked with it.
macro_rules! calculator {
    ($page:ident, $folder:ident::$system:ident) => {
        const {
            let tools = tools::among_first_fields(Page::$page);
            PageCode::Calculator(systems::$folder::$system.calculator, tools)
        }
    };
}

/// Most visits begin on the Workshop, so its code is in the frame.
pub fn in_frame() -> Code {
    let mut code = Code::default();
    code.add_page(Page::Workshop, calculator!(Workshop, crafts::WORKSHOP));
    code
}

fn add_saga(code: &mut Code) {
    code.add_page(Page::Presets, PageCode::Other(pages::library::page));
}

fn add_board(code: &mut Code) {
    code.add_page(Page::Seasons, PageCode::Other(pages::seasons::page));
    code.add_page(Page::VisStock, PageCode::Other(pages::seasons::vis::page));
}

fn add_about(code: &mut Code) {
    code.add_page(Page::More, PageCode::Other(|_| pages::about::more()));
    code.add_page(Page::About, PageCode::Other(|_| pages::about::about()));
}

fn add_presets(code: &mut Code) {
    code.find_preset = Some(Preset::find);
}

fn add_rest(code: &mut Code) {
    for add in [add_calculators, add_saga, add_board, add_about, add_presets] {
        add(code);
    }
    code.rest = Some(&REST);
}

part!(saga, add_saga);
part!(board, add_board);
part!(about, add_about);
part!(presets, add_presets);
part!(rest, add_rest);

macro_rules! parts {
    ($($page:ident $names:tt => $folder:ident::$system:ident $(, $field:ident: $inputs:ident)?;)+) => {
        $(part!($page, |code| code.add_page(Page::$page, calculator!($page, $folder::$system)));)+

        fn add_calculators(code: &mut Code) {
            $(code.add_page(Page::$page, calculator!($page, $folder::$system));)+
        }

        pub fn download(part: Part) -> Pin<Box<dyn Future<Output = Option<Fill>>>> {
            Box::pin(async move {
                match part {
                    $(Part::Page(Page::$page) => $page().await,)+
                    Part::Page(Page::Presets) => saga().await,
                    Part::Page(Page::Seasons | Page::VisStock) => board().await,
                    Part::Page(Page::More | Page::About) => about().await,
                    Part::Presets => presets().await,
                    Part::Rest => rest().await,
                }
                .ok()
            })
        }
    };
}

with_systems!(parts);
