//! What the advice aims for, and what it may not change.

use super::{craftsman::Sheet, items::QUALITIES};
use crate::{
    Document, Page,
    form::*,
    systems::{common::quality::Quality, crafts::advice::target::Target},
};

pub fn form(page: Page) -> Node {
    let mut nodes = match page {
        Page::Wondrous => vec![
            hinted(
                "goal-seasons",
                "Finish within",
                "Number of seasons. Leave empty to aim for an earlier finish.",
                at!(goal.seasons),
            )
            .when_empty(seasons_aimed_at),
        ],
        _ => vec![
            field("goal-quality", "Aim for", at!(goal.quality))
                .listed(QUALITIES)
                .when_blank("The next quality up"),
            when(
                |document| document.goal.quality == Some(Quality::Excellent),
                vec![field("goal-bonus", "Excellent bonus", at!(goal.bonus))],
            ),
        ],
    };
    nodes.extend([
        chips(vec![
            field("no-hiring", "No hiring", at!(goal.no_hiring)),
            field("no-training", "No training", at!(goal.no_training)),
            field("no-specialty", "No new specialty", at!(goal.no_specialty)),
            field("no-manual", "No manual", at!(goal.no_manual)),
            field("no-improvements", "No improvements", at!(goal.no_improvements)),
            field("no-aura", "No change of aura", at!(goal.no_aura)),
            field("no-exertion", "No exertion", at!(goal.no_exertion)),
        ]),
        Sheet::today().experience(),
        hint("Training is counted as Practice, at 4 experience a season, or 6 with an Affinity."),
    ]);
    group("Change the goal", "", nodes)
}

fn seasons_aimed_at(document: &Document) -> i32 {
    match document.setup(Page::Wondrous).target(&document.goal) {
        Target::Seasons(seasons) => seasons,
        Target::Grade(_) => 1,
    }
}
