//! What the season earns, whichever page it is worked on.

use crate::{
    explain::{Total, words::count},
    report::{Figure, Section},
    systems::crafts::rules::{Shop, labor},
};

pub(crate) fn earnings(shop: Shop, reputation: Figure, successful: bool) -> Section {
    let mut section = Section::new("Earnings and upkeep");
    section.figure(Figure::of("season-labor-points", &shop.labor_points()));
    section.figure(upkeep(&shop.upkeep(), shop.labor_points().value()));
    section.figure(reputation);
    if !shop.craftsman.laborer {
        let score = shop.manual_score(successful);
        let note = match score.lines().last() {
            Some(line) if score.value() == 0 => &line.label,
            _ => "if the craftsman writes a craft manual this season, which costs 1 Labor Point",
        };
        section.figure(Figure::of("manual-score", &score).note(note));
    }
    section
}

fn upkeep(upkeep: &Total, labor_points: i32) -> Figure {
    let note = match labor::seasons_to_earn(upkeep.value(), labor_points) {
        Some(seasons) => {
            format!("Labor Points, which take {} of work to earn", count(seasons, "season"))
        }
        None => "Labor Points, which this work will never earn".into(),
    };
    Figure::of("upkeep", upkeep).note(note)
}
