//! Where the wasm is split. The frame reaches a part's code only through [`Code`], which that part
//! fills in; whatever the frame calls directly is downloaded with it.

use leptos::prelude::AnyView;

use super::{
    app::App,
    editor::{EDITOR, Editor},
    pages::{
        self,
        library::keeping::{KEEPING, Keeping},
    },
    rest::{REST, Rest},
};
use crate::{
    Page, Preset,
    input::Choice,
    systems::{
        self,
        all::system,
        system::{Answer, Describe},
        table::with_systems,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// The least that shows something of a page: a calculator's verdict, or the ready-made documents.
    Answer(Page),
    /// A page's form, and the editor.
    Form(Page),
    Presets,
    /// Every other part, and all that is in none.
    Rest,
}

/// By page.
type Each<T> = [Option<T>; Page::ALL.len()];

#[derive(Clone, Copy, Default)]
pub struct Code {
    pub answers: Each<Answer>,
    pub forms: Each<Describe>,
    /// Those that calculate nothing.
    pub pages: Each<fn(App) -> Vec<AnyView>>,
    pub editor: Option<&'static Editor>,
    pub keeping: Option<&'static Keeping>,
    pub find_preset: Option<fn(&str) -> Option<Preset>>,
    pub rest: Option<&'static Rest>,
}

impl Code {
    /// The frame comes with the Workshop's answer, which most visits begin on.
    pub fn of_frame() -> Self {
        let mut code = Self::default();
        code.answers[Page::Workshop.index()] = Some(const { systems::crafts::WORKSHOP.answer });
        code
    }

    pub fn has(&self, part: Part) -> bool {
        match part {
            Part::Form(Page::Presets) => self.keeping.is_some(),
            Part::Answer(page) | Part::Form(page) if self.pages[page.index()].is_some() => true,
            Part::Answer(page) => self.answers[page.index()].is_some(),
            Part::Form(page) => self.forms[page.index()].is_some(),
            Part::Presets => self.find_preset.is_some(),
            Part::Rest => self.rest.is_some(),
        }
    }

    fn add_form(&mut self, page: Page, form: Describe) {
        (self.forms[page.index()], self.editor) = (Some(form), Some(&EDITOR));
    }

    fn add_library(&mut self) {
        self.pages[Page::Presets.index()] = Some(pages::library::page);
    }

    fn add_keeping(&mut self) {
        (self.keeping, self.editor) = (Some(&KEEPING), Some(&EDITOR));
    }

    fn add_board(&mut self) {
        self.pages[Page::Seasons.index()] = Some(pages::seasons::page);
        self.pages[Page::VisStock.index()] = Some(pages::seasons::vis::page);
        self.editor = Some(&EDITOR);
    }

    fn add_about(&mut self) {
        self.pages[Page::More.index()] = Some(|_| pages::about::more());
        self.pages[Page::About.index()] = Some(|_| pages::about::about());
    }

    fn add_rest(&mut self) {
        for (page, system) in Page::ALL.iter().filter_map(|&page| Some((page, system(page)?))) {
            self.answers[page.index()] = Some(system.answer);
            self.add_form(page, system.form);
        }
        self.add_library();
        self.add_keeping();
        self.add_board();
        self.add_about();
        self.find_preset = Some(Preset::find);
        self.rest = Some(&REST);
    }
}

type Fill = fn(&mut Code);

pub struct Failed;

#[cfg(feature = "parts")]
impl From<wasm_split_helpers::SplitLoaderError> for Failed {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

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

part!(library, Code::add_library);
part!(keeping, Code::add_keeping);
part!(board, Code::add_board);
part!(about, Code::add_about);
part!(presets, |code| code.find_preset = Some(Preset::find));
part!(rest, Code::add_rest);

macro_rules! parts {
    ($($page:ident $names:tt => $folder:ident::$system:ident $(, $field:ident: $inputs:ident)?;)+) => {
        $(
            part!($page, |code| {
                code.answers[Page::$page.index()] = Some(const { systems::$folder::$system.answer })
            });
            paste::paste! {
                part!([<form_ $page>], |code| {
                    code.add_form(Page::$page, const { systems::$folder::$system.form })
                });
            }
        )+

        pub async fn fetch(part: Part) -> Result<Fill, Failed> {
            match part {
                $(
                    Part::Answer(Page::$page) => $page().await,
                    Part::Form(Page::$page) => paste::paste!([<form_ $page>]()).await,
                )+
                Part::Answer(Page::Presets) => library().await,
                Part::Form(Page::Presets) => keeping().await,
                Part::Answer(Page::More | Page::About) | Part::Form(Page::More | Page::About) => about().await,
                Part::Answer(Page::Seasons | Page::VisStock) | Part::Form(Page::Seasons | Page::VisStock) => board().await,
                Part::Presets => presets().await,
                Part::Rest => rest().await,
            }
        }
    };
}

with_systems!(parts);
