use super::rules::{Saga, Scribe, Topic};
use crate::{
    Page, Preset,
    input::{Int, List},
};

pub(super) fn presets() -> Vec<Preset> {
    let example = |slug, title, fill| Preset::filled(slug, title, Page::HouseRules, fill);
    vec![
        example("created-servant", "A created servant", |it| {
            it.house_rules.finesse = Int::clamped(5)
        }),
        example("lone-scribe", "A scribe left alone", |it| lone_scribe(&mut it.house_rules)),
    ]
}

fn lone_scribe(saga: &mut Saga) {
    saga.topic = Topic::Scribes;
    let scribe =
        Scribe { magic_theory: Int::clamped(2), seasons: Int::clamped(2), ..Scribe::default() };
    saga.scribes = List::clipped([scribe]);
}
