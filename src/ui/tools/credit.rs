//! The links that a source's licence asks for.

use leptos::prelude::*;

use super::Draw;
use crate::{
    systems::legendary::form::Credit,
    ui::widgets::{block, link},
};

impl Draw for Credit {
    fn draw(&self) -> AnyView {
        let draw = |&(label, address): &(&'static str, &str)| {
            link("button", address.into(), label.into_any())
        };
        block("chips", self.0.iter().map(draw).collect())
    }
}
