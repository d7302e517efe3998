//! The ways to split the staff, shown one at a time.

use std::sync::Arc;

use leptos::prelude::*;

use super::Draw;
use crate::{
    systems::crafts::{
        advice::staff::Aim,
        form::tools::StaffPlans,
        report::advice::{Split, Splits},
    },
    ui::{
        app::App,
        results,
        widgets::{all, block, button, card, chip, choices, live, memo, nothing, prose},
    },
};

impl Draw for StaffPlans {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let splits = memo(move || Splits::of(&app.painted.document.read()));
        let wanted = RwSignal::new(None);
        live(move || splits.read().as_ref().map_or_else(nothing, |it| draw(app, it, wanted)))
    }
}

fn draw(
    app: App,
    Splits { alternatives, note, assumption }: &Splits,
    wanted: RwSignal<Option<Aim>>,
) -> AnyView {
    let find = |predicate: &dyn Fn(&Split) -> bool| alternatives.iter().position(predicate);
    let chosen = find(&|it| Some(it.plan.aim) == wanted.get()).or(find(&|it| it.is_in_use));
    let splits = || alternatives.iter().zip((0..).map(|index| index == chosen.unwrap_or(0)));
    let offer = |(split, is_shown): (&Split, bool)| {
        let aim = split.plan.aim;
        let choose = Box::new(move |_| wanted.set(Some(aim)));
        chip(
            ["radio", "staff-plan"],
            split.aim.clone().into_any(),
            Arc::new(move || is_shown),
            choose,
        )
    };
    let mut content = vec![block(
        "staff-plans",
        vec![choices(note.clone().into_any(), splits().map(offer).collect())],
    )];
    content.extend(splits().map(|(split, is_shown)| plan(app, split, is_shown)));
    content.extend(assumption.as_deref().map(prose));
    card(Splits::TITLE, content)
}

/// A plan that is not on screen is still drawn for printing.
fn plan(app: App, split: &Split, is_shown: bool) -> AnyView {
    let assignments = all(results::blocks(&split.blocks()));
    if !is_shown {
        return block("on-paper", vec![assignments]);
    }
    let aim = split.plan.aim;
    let apply = button("Apply", move || {
        let step = app.change("the split of the staff", &|document| document.seat_staff(aim));
        app.offer_undo(step, "The staff now work like this, and the next season is recorded so.");
    });
    let action = if split.is_in_use { prose("This is how they work now.") } else { apply };
    block("", vec![assignments, block("chips", vec![action])])
}
