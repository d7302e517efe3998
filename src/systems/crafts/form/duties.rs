//! Who does what in a season, and who comes and goes.

use super::{craftsman, season::Start};
use crate::{
    form::*,
    input::Input,
    systems::crafts::{
        ledger::{Activity, Correction, Job, MASTER, Season, Study, WorkerNumber},
        rules::Assistant,
    },
};

fn worker_choice(
    name: &'static str,
    label: &'static str,
    start: &Start,
    value: Lens<dyn Input>,
) -> Node {
    let names = start.business(|business, _| {
        business.workers().into_iter().map(|each| (each.get(), business.name_of(each))).collect()
    });
    picked(name, label, names, value)
}

fn trainer(study: &Lens<Study>, start: &Start) -> Vec<Node> {
    let insider = worker_choice("trainer", "Trained by", start, at!(study => trainer));
    vec![
        when_at(study, |study| study.outside_trainer.is_none(), vec![insider]),
        hinted(
            "outside-trainer",
            "Or an outside trainer's score",
            "Leave empty if the trainer is from this workshop.",
            at!(study => outside_trainer),
        ),
    ]
}

fn study(study: &Lens<Study>, worker: WorkerNumber, start: &Start) -> Vec<Node> {
    let usual = start.read(move |narrated, _| {
        let lessons = narrated.account.source_qualities.iter();
        lessons.filter(|(pupil, _)| *pupil == worker).map(|(_, quality)| quality).sum()
    });
    vec![
        hinted(
            "ability",
            "Experience goes to",
            "Name an Ability, or leave empty to use the Craft.",
            at!(study => ability),
        ),
        hinted(
            "second-ability",
            "Second Ability",
            "Gets half of any Exposure, or a story's experience beyond the first 5.",
            at!(study => second_ability),
        ),
        hinted(
            "source-quality",
            "Experience",
            "Leave empty to use the usual amount.",
            at!(study => source_quality),
        )
        .when_empty(move |document| usual(document)),
    ]
}

pub fn of_master(season: &Lens<Season>, start: &Start) -> Node {
    let own = at!(season => study);
    let trained =
        when_at(season, |season| season.activity == Activity::BeTrained, trainer(&own, start));
    boxed("", vec![trained, group("Experience", "as usual", study(&own, MASTER, start))])
}

pub fn of_staff(season: &Lens<Season>, start: &Start) -> Node {
    let staff =
        start.business(|it, _| it.workers().iter().skip(1).map(|each| each.get()).collect());
    let season = season.clone();
    let start = start.clone();
    each_number(staff, move |each| vec![duty(&season, WorkerNumber::clamped(each), &start)])
}

fn duty(season: &Lens<Season>, worker: WorkerNumber, start: &Start) -> Node {
    let duty =
        season.find(move |season| Some(season.duty(worker)), move |season| season.duty_mut(worker));
    let name = Words::Live(start.business(move |business, _| business.name_of(worker)));
    let own = at!(duty => study);
    let helps = worker_choice("helps", "Helps", start, at!(duty => helps));
    let product =
        field("bench-product", "Making", at!(duty => product)).when_blank("The season's goods");
    let dismiss =
        action_at("Dismiss", season, move |season| season.revision.dismissed.push(worker));
    let details = [
        vec![when_at(&duty, |duty| duty.job == Job::Help, vec![helps])],
        study(&own, worker, start),
        vec![chips(vec![dismiss])],
    ];
    let nodes = vec![
        hinted("job", name, "", at!(duty => job)),
        when_at(&duty, |duty| duty.job == Job::Bench, vec![product]),
        when_at(&duty, |duty| duty.job == Job::BeTrained, trainer(&own, start)),
        group("Helping, experience, dismissal", "", details.concat()),
    ];
    boxed("item", nodes)
}

pub fn turnover(season: &Lens<Season>, start: &Start) -> Node {
    let revision = at!(season => revision);
    let hired = at!(revision => hired);
    let start = start.clone();
    let correction = move |correction: Lens<Correction>, remove| {
        let description = Words::Live(start.business(move |business, document| {
            correction.get(document).map(|it| it.description(business)).unwrap_or_default()
        }));
        vec![hint(description), chips(vec![remove])]
    };
    let keep = action_at("Take back the dismissals", &revision, |revision| {
        revision.dismissed = Default::default();
        Ok(())
    });
    let smooth = field(
        "smooth-turnover",
        "No penalty for the change of staff",
        at!(season => smooth_turnover),
    );
    let changed =
        |season: &Season| season.revision.hired.len() + season.revision.dismissed.len() > 0;
    let nodes = vec![
        each(&hired, Assistant::display_name, craftsman::newcomer),
        each(&at!(revision => corrections), |_| "a correction", correction),
        chips(vec![
            add_to("Hire someone", &hired),
            when_at(&revision, |revision| !revision.dismissed.is_empty(), vec![keep]),
            when_at(season, changed, vec![smooth]),
        ]),
    ];
    boxed("item", nodes)
}
