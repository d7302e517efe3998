//! Closing the year on the board, and the figures of one that is closed.

use leptos::prelude::*;

use super::View;
use crate::{
    input::{
        Input, Refusal,
        typing::{self, Notation, Typed},
    },
    saga::seasons::OneOffs,
    systems::covenant::rules::Pounds,
    ui::{
        results,
        widgets::{all, block, button, live, main_button, memo, nothing, paragraph, text_box},
    },
};

fn pounds(typed: &str) -> Result<Pounds, Refusal> {
    let mut pounds = Pounds::default();
    if !typed.trim().is_empty()
        && let Typed::Text(text) = typing::read(typed, pounds.control(), Notation::Pounds)?
    {
        pounds.set(&text)?;
    }
    Ok(pounds)
}

pub fn draw(view: View, year: i64) -> AnyView {
    let app = view.app;
    let income = RwSignal::new(String::new());
    let costs = RwSignal::new(String::new());
    let one_offs = memo(move || {
        Ok::<_, Refusal>(OneOffs { income: pounds(&income.read())?, costs: pounds(&costs.read())? })
    });
    let closed = memo(move || app.settled(|it| it.saga().closed_year(year).cloned()));
    let figures = live(move || {
        let closed = closed.get();
        let one_offs = one_offs.get().unwrap_or_default();
        let section = app.settled(|library| match &closed {
            Some(closed) => library.saga().year_section(&format!("{year} is closed"), closed),
            None => {
                let figures = library.saga().year_if_closed(year, one_offs);
                library.saga().year_section(&format!("Closing {year}"), &figures)
            }
        });
        view! { <h2>{section.title.clone()}</h2> {results::blocks(&section.blocks)} }.into_any()
    });
    let close = move || match one_offs.get_untracked() {
        Ok(one_offs) => app.after_trial(move || {
            app.run(&format!("closing {year}"), &|saga, _| saga.close_year(year, one_offs));
        }),
        Err(refusal) => app.complain(refusal.to_string()),
    };
    let reopen =
        move || _ = app.run(&format!("reopening {year}"), &|saga, _| saga.reopen_year(year));
    let is_closed = memo(move || closed.read().is_some());
    let controls = live(move || {
        if is_closed.get() {
            return block(
                "chips",
                vec![button(&format!("Reopen {year}"), reopen), view.close_button()],
            );
        }
        let has_covenant = app.peek(|it| {
            !it.saga().year_if_closed(year, OneOffs::default()).covenant.entry.get().is_empty()
        });
        let problem = live(move || {
            one_offs.get().err().map_or_else(nothing, |it| paragraph("message", &it.to_string()))
        });
        let fields = vec![
            text_box("one-off-income", "One-off income", "in pounds, this year only", income),
            text_box("one-off-costs", "One-off costs", "in pounds, this year only", costs),
            problem,
        ];
        let buttons =
            vec![main_button("Close the year", close), button("Cancel", move || view.close())];
        let cautions = app.peek(|it| it.saga().cautions_on_closing(year));
        all(vec![
            all(cautions.iter().map(|text| paragraph("message", &format!("⚠ {text}"))).collect()),
            if has_covenant { block("fields", fields) } else { nothing() },
            block("chips", buttons),
        ])
    });
    all(vec![figures, controls])
}
