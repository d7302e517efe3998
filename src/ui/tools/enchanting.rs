//! The Enchantment page's advice and suggested shapes.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Draw, shapes};
use crate::{
    form::{at, shapes::ShapePicker},
    systems::enchantment::{
        form::{
            shown_power,
            tools::{Advice, SuitedShapes},
        },
        report::advice::{self, Offer},
    },
    ui::{
        app::App,
        widgets::{
            all, block, button, captioned, card, few_first, live, memo, nothing, paragraph, prose,
        },
    },
};

impl Draw for Advice {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let advice = memo(move || advice::of(&app.painted.document.read()));
        let offer = move |Offer { what, cost, caution, change }: Offer| {
            let is_trial = change.is_trial();
            let label = block("", vec![captioned(&what, &cost), paragraph("message", &caution)]);
            let take = move || {
                let description = if is_trial { "the trial" } else { "taking advice" };
                let step = app.act(description, &|it| it.take_advice(&change, &what));
                if !is_trial && step.is_some() {
                    app.offer_undo(step, "The change is made.");
                }
            };
            let take = move || app.before_trying(take.clone());
            block("row item", vec![label, button(if is_trial { "Try" } else { "Apply" }, take)])
        };
        let draw = move |advice::Advice { heading, otherwise, offers }| {
            let content = if offers.is_empty() {
                prose(otherwise)
            } else {
                few_first(3, offers.into_iter().map(offer).collect())
            };
            card(&heading, vec![content])
        };
        live(move || all(advice.get().into_iter().map(draw).collect()))
    }
}

impl Draw for SuitedShapes {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let has_effect =
            app.painted.watch(Arc::new(|it| !it.enchantment.entered_powers().is_empty()));
        live(move || if has_effect.get() { suited_shapes(app) } else { nothing() })
    }
}

fn suited_shapes(app: App) -> AnyView {
    let picker = ShapePicker(at!(shown_power() => shape_bonuses));
    let effect = app.painted.watch(Arc::new(|it| it.enchantment.power().search_words()));
    let shape = app.painted.watch(Arc::new(|it| it.enchantment.device.shape.get().to_owned()));
    let found = live(move || {
        let table = match app.shapes.get() {
            Ok(table) => table,
            Err(waiting) => return waiting,
        };
        let effect = effect.get();
        let shape = shape.get();
        let added = move |step| app.offer_undo(step, "The bonus is added, under Item.");
        let list = |found: &[_]| {
            few_first(
                4,
                found.iter().take(12).map(|it| shapes::entry(app, &picker, it, added)).collect(),
            )
        };
        let mut lists =
            vec![prose("These are found by the effect's words. The troupe decides which apply.")];
        let own = table.of_shape(&shape, &effect);
        if !own.is_empty() {
            lists.extend([prose(&format!("For this item's shape, {shape}:")), list(&own)]);
            lists.push(prose("For other shapes and materials:"));
        }
        let mut others = table.suiting(&effect);
        others.retain(|other| !own.contains(other));
        lists.push(list(&others));
        all(lists)
    });
    block("fields", vec![card("Shapes and materials that may suit it", vec![found])])
}
