use crate::{
    Document,
    explain::words::count,
    input::Choice,
    report::{Figure, Report, Request, Section, Verdict, View},
    systems::{
        core::{Effect, Form, Magus, Technique},
        spell::rules::general_casting_score,
    },
};

/// While every Art is 0, no Technique and Form is the best.
fn request(magus: &Magus) -> Request {
    (!magus.has_arts()).then_some("Enter the Arts, Intelligence and Magic Theory")
}

/// Incompatible Arts cannot be used together, and so have no total.
fn usable(magus: &Magus, technique: Technique, form: Form) -> Option<Effect> {
    Some(Effect::in_arts(technique, form))
        .filter(|effect| magus.incompatible_pair(effect).is_none())
}

fn lab_total(document: &Document, effect: &Effect) -> i32 {
    document.in_lab().without_working().general_total(effect).value()
}

/// Every Technique and Form that shares the highest Lab Total.
fn best_pairs(document: &Document) -> Vec<(Technique, Form)> {
    let mut totals = Vec::new();
    for &technique in Technique::ALL {
        for &form in Form::ALL {
            let total =
                usable(&document.magus, technique, form).map(|effect| lab_total(document, &effect));
            totals.push(((technique, form), total));
        }
    }
    let best = totals.iter().filter_map(|&(_, total)| total).max();
    totals.into_iter().filter(|&(_, total)| total == best).map(|(pair, _)| pair).collect()
}

pub(crate) fn answer(document: &Document) -> Report {
    let best = best_pairs(document);
    let (technique, form) = best[0];
    let total = document.in_lab().general_total(&Effect::in_arts(technique, form));
    let arts = Figure::words("best-arts", "Best Technique and Form", format!("{technique} {form}"));
    let verdict = Verdict {
        answer: arts.note("gives the best Lab Total"),
        total: Some(Figure::of("best-lab-total", &total)),
        gauge: Vec::new(),
        caption: match best.len() as i32 - 1 {
            0 => String::new(),
            others => format!("Tied with {} of Arts.", count(others, "other pair")),
        },
    };
    let sections = vec![Section::adding_up(&total)];
    Report { verdict: Some(verdict), sections, warnings: Vec::new() }
        .awaiting(request(&document.magus))
}

fn by_technique_and_form(magus: &Magus, title: &str, total: &dyn Fn(&Effect) -> i32) -> Section {
    let row = |&form: &Form| {
        let cell = |&technique: &Technique| {
            usable(magus, technique, form).map_or("—".into(), |it| total(&it).to_string())
        };
        [form.to_string()].into_iter().chain(Technique::ALL.iter().map(cell)).collect()
    };
    // Five whole names do not fit across a phone, and players know these abbreviations.
    let techniques = Technique::ALL.iter().map(|technique| &technique.label()[..2]);
    let headings: Vec<_> = ["Form"].into_iter().chain(techniques).collect();
    let mut section = Section::new(title).shown_in(View::LabTotals).awaiting(request(magus));
    section.table(&headings, Form::ALL.iter().map(row).collect());
    if !magus.incompatible_arts.is_empty() {
        section.note("A dash marks Incompatible Arts, which cannot be used together.");
    }
    section
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let magus = &document.magus;
    let mut lab_totals =
        by_technique_and_form(magus, "Lab Totals", &|effect| lab_total(document, effect));
    lab_totals.note(
        "These hold for any laboratory work. They leave out whatever depends on the work, such as \
         a specialty, a Magical Focus, Inventive Genius, an activity's Specialization and helpers.",
    );
    let mut casting = by_technique_and_form(magus, "Casting Scores", &|effect| {
        general_casting_score(magus, effect)
    });
    casting.note("Technique + Form + Stamina. Add the aura where the spell is cast, and subtract Encumbrance.");
    vec![lab_totals, casting]
}
