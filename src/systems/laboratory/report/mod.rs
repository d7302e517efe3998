pub(crate) mod advice;

use super::rules::{Characteristic, Circumstances, Conditions, Laboratory, Task};
use crate::{
    Document,
    explain::{
        Total, Warning, Wording,
        words::{Signed, count},
    },
    input::Choice,
    report::{Figure, Report, Section, Verdict, View},
};

const SCORE_NAMES: [&str; 6] =
    ["general-quality", "upkeep", "safety", "warping", "health", "aesthetics"];

/// Gives `read` the work that the page asks about.
fn with_task<T>(document: &Document, read: impl FnOnce(Task) -> T) -> T {
    let plan = &document.laboratory;
    let effect = plan.effect(&document.magus);
    let conditions = Conditions::default();
    let season = Circumstances { experimenting: plan.experimenting, ..Circumstances::default() };
    read(Task { text: plan.text, season, ..Task::new(plan.activity, &effect, &conditions) })
}

fn bonus(document: &Document) -> Total {
    with_task(document, |task| document.in_lab().room_bonus(task))
}

pub(crate) fn answer(document: &Document) -> Report {
    let laboratory = &document.enchantment.laboratory;
    let plan = &document.laboratory;
    let note = format!("{}, in {}", plan.activity, plan.effect(&document.magus).arts());
    let [quality, safety, upkeep] =
        [Characteristic::GeneralQuality, Characteristic::Safety, Characteristic::Upkeep]
            .map(|it| Signed(laboratory.value(it)));
    let verdict = Verdict {
        answer: Figure::of("lab-bonus", &bonus(document))
            .with_words("added to the Lab Total")
            .note(note),
        total: Some(Figure::of("free-space", &laboratory.free_space())),
        gauge: Vec::new(),
        caption: format!("General Quality {quality}, Safety {safety}, Upkeep {upkeep}"),
    };
    Report { verdict: Some(verdict), sections: Vec::new(), warnings: warnings(document) }
}

fn warnings(document: &Document) -> Vec<Warning> {
    let laboratory = &document.enchantment.laboratory;
    let plan = &document.laboratory;
    let mut warnings = laboratory.check();
    warnings.extend(laboratory.check_activity(plan.activity, "activity"));
    if let Some(art) = document.in_lab().missing_ingredients(&plan.effect(&document.magus)) {
        warnings.push(Warning::new(
            "form",
            format!("Missing Ingredients halves every Lab Total in {art}."),
        ));
    }
    if plan.improvement.change.is_some()
        && let Ok(improved) = document.improved_laboratory()
    {
        let obstacle = document.in_lab().obstacle_to(&plan.improvement, &improved);
        warnings.extend(obstacle.map(|text| Warning::new("improvement", text)));
    }
    warnings
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let laboratory = &document.enchantment.laboratory;
    let mut adding_up = Section::adding_up(&bonus(document));
    adding_up.note("The aura adds to a Lab Total too, and is not counted here.");
    vec![
        adding_up,
        characteristics(laboratory),
        specializations(laboratory),
        consequences(laboratory),
        costs(laboratory),
    ]
}

fn characteristics(laboratory: &Laboratory) -> Section {
    let mut section = Section::new("Characteristics").shown_in(View::Results);
    section.figure(
        Figure::of("whole-size", &laboratory.whole_size())
            .note(format!("{} square feet", laboratory.area())),
    );
    section.figure(
        Figure::of("occupied-size", &laboratory.occupied_size(Wording::Written))
            .note(format!("with Refinement {}", Signed(laboratory.refinement.get()))),
    );
    for (name, characteristic) in SCORE_NAMES.into_iter().zip(Characteristic::ALL) {
        section.figure(Figure::of(name, &laboratory.score(characteristic, Wording::Written)));
    }
    section
}

fn specializations(laboratory: &Laboratory) -> Section {
    let mut section = Section::new("Specializations").shown_in(View::Results);
    let kept = laboratory.built_specializations().kept;
    let named: Vec<_> = kept.iter().map(|(name, points)| format!("{name} {points}")).collect();
    let text = if named.is_empty() { "None".into() } else { named.join(", ") };
    section.figure(Figure::words("specializations", "All of them", text));
    for (name, _) in kept {
        section.figure(Figure::of(name.key(), &laboratory.points_in(name, Wording::Written)));
    }
    section
}

fn consequences(laboratory: &Laboratory) -> Section {
    let mut section = Section::new("Working and living here").shown_in(View::Results);
    section.figure(
        Figure::new("accident-chance", "An accident", laboratory.accident_chance())
            .note("in a season of ordinary work, if Safety is below 0"),
    );
    section.figure(
        Figure::new("warping-chance", "A warped result", laboratory.warping_chance())
            .note("in each season of work: a side effect or a modified effect"),
    );
    section.figure(
        Figure::new("living-conditions", "Living Conditions", laboratory.living_conditions())
            .note("half of Health, for whoever spends half the year here"),
    );
    let aesthetics = laboratory.value(Characteristic::Aesthetics);
    section.figure(
        Figure::new("reputation-xp", "Experience in a Reputation", 5 * aesthetics.abs())
            .note("5 for each point of Aesthetics, good or bad"),
    );
    section
}

fn costs(laboratory: &Laboratory) -> Section {
    let mut section = Section::new("Costs").shown_in(View::Cost);
    section.figure(Figure::of("yearly-cost", &laboratory.yearly_cost()));
    section.figure(
        Figure::of("outfitting-cost", &laboratory.outfitting_cost())
            .note("paid once; Extensive Stores costs a year's upkeep more"),
    );
    section.figure(Figure::of("build-points", &laboratory.build_points()));
    section.figure(
        Figure::of("improvement-seasons", &laboratory.improvement_seasons())
            .note("after the two seasons of setting up"),
    );
    section.note(match laboratory.seasons_on_credit() {
        0 => "Unpaid upkeep forces a Flaw at once.".into(),
        seasons => {
            format!("Unpaid upkeep forces a Flaw after every {} of use.", count(seasons, "season"))
        }
    });
    section
}
