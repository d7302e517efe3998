mod advanced_magi;
mod building;
mod casting;
mod laboratory;
mod scribes;
mod spells;

use super::rules::Topic;
use crate::{
    Document,
    report::{Figure, Report, Section, Verdict},
};

pub(crate) fn report(document: &Document) -> Report {
    let saga = &document.house_rules.separated();
    let rulings = &document.rulings;
    match saga.topic {
        Topic::Servant => spells::servant(saga),
        Topic::Shapechange => spells::shapechange(saga),
        Topic::Mastery => casting::mastery(saga, rulings),
        Topic::Confidence => casting::confidence(&saga.confidence),
        Topic::Assistants => laboratory::assistants(saga),
        Topic::Vis => laboratory::vis(saga, rulings),
        Topic::Season => laboratory::season(&saga.season),
        Topic::Scribes => scribes::scribes(saga, rulings),
        Topic::Laborers => building::laborers(&saga.builder),
        Topic::Architects => building::architects(&saga.builder),
        Topic::AdvancedMagi => advanced_magi::advanced_magus(&saga.advanced),
    }
}

fn answered(
    answer: Figure,
    total: Option<Figure>,
    caption: String,
    sections: Vec<Section>,
) -> Report {
    let verdict = Verdict { answer, total, gauge: Vec::new(), caption };
    Report { verdict: Some(verdict), sections, warnings: Vec::new() }
}
