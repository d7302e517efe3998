use super::rules::{Binder, Bond, CORD_NAMES, affordable_cords};
use crate::{
    Document,
    explain::{
        Shown, Warning,
        words::{count, listed},
    },
    input::Choice,
    report::{Figure, Report, Request, Section, Verdict, View},
    systems::core::{Form, Technique},
};

const BEST_ARTS_SHOWN: usize = 5;

fn request(document: &Document) -> Request {
    (!document.magus.has_arts()).then_some("Enter the magus's Arts under Scores")
}

pub(crate) fn answer(document: &Document) -> Report {
    let binder = document.binder();
    let obstacle = binder.obstacle();
    let pawns = format!("{} of {}", count(binder.vis_cost().value(), "pawn"), binder.vis().arts());
    let (time, note) = match (binder.has_cords_to_forge(), binder.is_bound()) {
        (false, _) => {
            (Shown::words("Bound"), describe_cords(document.magus.familiar.cords.scores()))
        }
        _ if obstacle.is_some() => (
            Shown::words("Never"),
            format!("Binding it is level {}", document.familiar.level().value()),
        ),
        (true, true) => {
            (Shown::count(1, "season"), format!("to strengthen the cords, for {pawns}"))
        }
        (true, false) => (Shown::count(1, "season"), format!("to bind it, for {pawns}")),
    };
    let verdict = Verdict {
        answer: Figure::new("seasons", "Time to bind", time).note(note),
        total: Some(Figure::of("lab-total", &binder.lab_total())),
        gauge: Vec::new(),
        caption: obstacle.unwrap_or_default(),
    };
    let mut warnings = binder.check();
    let is_due = binder.has_cords_to_forge() && request(document).is_none();
    warnings.extend(
        document
            .today
            .shortfall(&[binder.vis()])
            .filter(|_| is_due)
            .map(|text| Warning::new("cords", text)),
    );
    Report { verdict: Some(verdict), sections: Vec::new(), warnings }.awaiting(request(document))
}

fn describe_cords(scores: [i32; 3]) -> String {
    let cords: Vec<_> = CORD_NAMES
        .iter()
        .zip(scores)
        .map(|(name, score)| format!("{} {score}", name.to_lowercase()))
        .collect();
    format!("Cords: {}", listed(&cords))
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let binder = document.binder();
    let mut sections = vec![Section::adding_up(&binder.lab_total()), cords(binder)];
    sections.extend((!binder.is_bound()).then(|| best_arts(binder)));
    sections.extend(power(document));
    sections.into_iter().map(|section| section.awaiting(request(document))).collect()
}

fn cords(binder: Binder) -> Section {
    let total = binder.lab_total().value();
    let mut section = Section::new("The binding and the cords").shown_in(View::Bond);
    section.figure(Figure::of("binding-level", &binder.bond.level()));
    section.figure(
        Figure::of("vis-cost", &binder.vis_cost()).note(format!("of {}", binder.vis().arts())),
    );
    section.figure(
        Figure::of("cord-points", &binder.bond.cord_points())
            .note(format!("The Lab Total gives {total} points to spend.")),
    );
    let sets: Vec<_> = affordable_cords(total)
        .iter()
        .map(|[first, second, third]| format!("{first}/{second}/{third}"))
        .collect();
    if !sets.is_empty() {
        section.note(format!(
            "The strongest cords that the magus can afford, in any order: {}.",
            sets.join(" or ")
        ));
    }
    section
}

fn best_arts(binder: Binder) -> Section {
    let mut totals = Vec::new();
    for &technique in Technique::ALL {
        for &form in Form::ALL {
            let bond = Bond { technique, form, held_total: None, ..binder.bond.clone() };
            if binder.lab.magus.incompatible_pair(&bond.effect()).is_none() {
                totals.push((
                    technique,
                    form,
                    Binder { bond: &bond, lab: binder.lab.without_working() }.lab_total().value(),
                ));
            }
        }
    }
    totals.sort_by_key(|&(.., total)| -total);
    let always_suits =
        |&&(_, form, _): &&(Technique, Form, i32)| matches!(form, Form::Animal | Form::Vim);
    let safest = totals
        .iter()
        .skip(BEST_ARTS_SHOWN)
        .find(always_suits)
        .filter(|_| !totals.iter().take(BEST_ARTS_SHOWN).any(|it| always_suits(&it)));
    let level = binder.bond.level().value();
    let row = |&(technique, form, total): &(Technique, Form, i32)| {
        vec![
            format!("{technique} {form}"),
            total.to_string(),
            if total >= level { "Yes" } else { "No" }.into(),
        ]
    };
    let mut section = Section::new("The magus's best Arts for it");
    section.table(
        &["Arts", "Lab Total", "Can bind it"],
        totals.iter().take(BEST_ARTS_SHOWN).chain(safest).map(row).collect(),
    );
    section.note("The Arts must suit the animal. Animal and Vim always do.");
    section.shown_in(View::Scores)
}

fn power(document: &Document) -> Option<Section> {
    let power = document.next_bond_power()?;
    let binder = document.binder();
    let standing = document.power_standing(power);
    let mut section =
        Section::new(&format!("Next: {}", power.display_name())).shown_in(View::Powers);
    let seasons = Shown::time(binder.power_seasons(power, standing.points), "season");
    let note = format!(
        "{} of {}, gaining {} a season",
        standing.points,
        count(power.level.get(), "point"),
        binder.power_gain(power)
    );
    section.figure(Figure::new("power-seasons", "Time to instill", seasons).note(note));
    section.figure(Figure::of("power-total", &binder.power_total(power)));
    let vis = binder.power_vis(power);
    section.figure(
        Figure::new("power-vis", "Pawns of vis", vis.pawns.get())
            .note(format!("of {}; one for every 10 levels", vis.arts())),
    );
    Some(section)
}
