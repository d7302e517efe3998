//! What experimenting on the shown effect would bring.

use super::Project;
use crate::{
    report::Section,
    systems::laboratory::experiment_odds::{Prospect, ruled_out},
};

pub(super) fn sections(project: &Project) -> Vec<Section> {
    let enchanter = project.enchanter;
    let power = project.power();
    let work = project.plan.works[project.index];
    if power.finished {
        return vec![ruled_out("This effect is finished.")];
    }
    if power.has_text() {
        return vec![ruled_out("A magus cannot experiment while working from a Laboratory Text.")];
    }
    let prospect = Prospect {
        lab: enchanter.in_lab(),
        risk: power.next_season.risk.get(),
        usual_seasons: work.seasons_for(work.level - power.points()),
        chart: &|risk| enchanter.chart(power, risk),
        finish: &|risk, seasons| enchanter.finish_chance(power, work, risk, seasons),
        finish_label: "Instilled in one season",
        loss_label: "Item lost",
    };
    prospect.sections()
}
