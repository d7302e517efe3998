//! Who does what in a season, and who comes and goes.

use std::sync::Arc;

use leptos::prelude::*;

use super::craftsman;
use crate::{
    form::*,
    input::Input,
    systems::crafts::{
        ledger::{Activity, Business, Correction, Job, Season, Study, WorkerNumber},
        rules::Assistant,
    },
};

fn someone(
    name: &'static str,
    label: &'static str,
    business: Memo<Business>,
    value: Lens<dyn Input>,
) -> Node {
    let names = move |_: &_| {
        let Some(business) = business.try_read() else { return Vec::new() };
        business.workers().into_iter().map(|each| (each.get(), business.name_of(each))).collect()
    };
    picked(name, label, Arc::new(names), value)
}

fn trainer(study: &Lens<Study>, business: Memo<Business>) -> Vec<Node> {
    let insider = someone("trainer", "Trained by", business, at!(study => trainer));
    vec![
        when_at(study, |study| study.outside_trainer.is_none(), vec![insider]),
        hinted(
            "outside-trainer",
            "Or by an outsider",
            "with this score",
            at!(study => outside_trainer),
        ),
    ]
}

fn study(study: &Lens<Study>) -> Vec<Node> {
    vec![
        hinted("ability", "Experience goes to", "blank is the Craft", at!(study => ability)),
        hinted(
            "second-ability",
            "And to",
            "half of Exposure, or a story's over 5",
            at!(study => second_ability),
        ),
        hinted(
            "source-quality",
            "Experience",
            "blank is the usual amount",
            at!(study => source_quality),
        ),
    ]
}

pub fn of_master(season: &Lens<Season>, business: Memo<Business>) -> Node {
    let own = at!(season => study);
    let trained =
        when_at(season, |season| season.activity == Activity::BeTrained, trainer(&own, business));
    boxed("", vec![trained, group("Experience", "as usual", study(&own))])
}

pub fn of_staff(season: &Lens<Season>, business: Memo<Business>) -> Node {
    let season = season.clone();
    let workers =
        move || business.try_read().map(|business| business.workers()).unwrap_or_default();
    // Changes whenever someone comes or goes.
    let roll_call = move |_: &_| {
        workers()
            .iter()
            .fold(0_usize, |key, each| key.wrapping_mul(31).wrapping_add(each.get() as usize))
    };
    let describe = move |_| {
        untrack(workers).into_iter().skip(1).map(|each| duty(&season, each, business)).collect()
    };
    varying(Arc::new(roll_call), describe)
}

fn duty(season: &Lens<Season>, worker: WorkerNumber, business: Memo<Business>) -> Node {
    let duty =
        season.find(move |season| Some(season.duty(worker)), move |season| season.duty_mut(worker));
    let name =
        Words::live(move |_| business.try_read().map(|it| it.name_of(worker)).unwrap_or_default());
    let own = at!(duty => study);
    let bench = someone("helps", "At the bench of", business, at!(duty => helps));
    let product =
        hinted("bench-product", "Making", "None is the season's goods", at!(duty => product));
    let dismiss =
        action_at("Dismiss", season, move |season| season.revision.dismissed.push(worker));
    let details = [
        vec![when_at(&duty, |duty| duty.job == Job::Help, vec![bench])],
        study(&own),
        vec![chips(vec![dismiss])],
    ];
    let nodes = vec![
        hinted("job", name, "", at!(duty => job)),
        when_at(&duty, |duty| duty.job == Job::Bench, vec![product]),
        when_at(&duty, |duty| duty.job == Job::BeTrained, trainer(&own, business)),
        group("Bench, experience, dismissal", "", details.concat()),
    ];
    boxed("item", nodes)
}

pub fn turnover(season: &Lens<Season>, business: Memo<Business>) -> Node {
    let revision = at!(season => revision);
    let hired = at!(revision => hired);
    let correction = move |correction: Lens<Correction>, remove| {
        let told = Words::live(move |document| {
            correction
                .get(document)
                .zip(business.try_read())
                .map(|(it, business)| it.told(&business))
                .unwrap_or_default()
        });
        vec![hint(told), chips(vec![remove])]
    };
    let keep = action_at("Take back the dismissals", &revision, |revision| {
        revision.dismissed = Default::default();
        Ok(())
    });
    let smooth = field(
        "smooth-turnover",
        "The change of staff hinders nobody",
        at!(season => smooth_turnover),
    );
    let changed =
        |season: &Season| season.revision.hired.len() + season.revision.dismissed.len() > 0;
    let nodes = vec![
        each(&hired, Assistant::called, |newcomer, remove| {
            craftsman::assistant(&newcomer, remove).into()
        }),
        each(&at!(revision => corrections), |_| "a correction", correction),
        chips(vec![
            add_to("Hire someone", &hired),
            when_at(&revision, |revision| !revision.dismissed.is_empty(), vec![keep]),
            when_at(season, changed, vec![smooth]),
        ]),
    ];
    boxed("item", nodes)
}
