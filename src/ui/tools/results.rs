//! Results that stand among a form's fields.

use leptos::prelude::*;

use super::Draw;
use crate::{
    form::tool::Results,
    ui::{
        app::App,
        results::blocks,
        widgets::{all, live},
    },
};

impl Draw for Results {
    fn draw(&self) -> AnyView {
        let content = App::get().watcher.watch(self.0.clone());
        live(move || all(blocks(&content.read())))
    }
}
