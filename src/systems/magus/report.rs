use crate::{
    Document,
    explain::words::count,
    input::Choice,
    report::{Figure, Report, Request, Section, Verdict, View},
    systems::{
        core::{ArtName, Effect, Form, Magus, Technique},
        enchantment::rules::Enchanter,
    },
};

fn enchanter(document: &Document) -> Enchanter<'_> {
    document.enchantment.enchanter(&document.magus, &document.rulings)
}

/// While every Art is 0, no Technique and Form is the best.
fn request(magus: &Magus) -> Request {
    let has_no_arts = ArtName::all().all(|art| magus.art(art).value() == 0);
    has_no_arts.then_some("Enter the Arts, Intelligence and Magic Theory")
}

/// Incompatible Arts cannot be used together, and so have no Lab Total.
fn lab_total(enchanter: Enchanter, technique: Technique, form: Form) -> Option<i32> {
    let incompatible =
        enchanter.incompatible_pair(&Effect { technique, form, ..Effect::default() });
    incompatible.is_none().then(|| enchanter.quiet().general_total(technique, form).value())
}

/// Every Technique and Form that shares the highest Lab Total.
fn best_pairs(enchanter: Enchanter) -> Vec<(Technique, Form)> {
    let mut totals = Vec::new();
    for &technique in Technique::ALL {
        for &form in Form::ALL {
            totals.push(((technique, form), lab_total(enchanter, technique, form)));
        }
    }
    let best = totals.iter().filter_map(|&(_, total)| total).max();
    totals.into_iter().filter(|&(_, total)| total == best).map(|(pair, _)| pair).collect()
}

pub(crate) fn answer(document: &Document) -> Report {
    let enchanter = enchanter(document);
    let best = best_pairs(enchanter);
    let (technique, form) = best[0];
    let total = enchanter.general_total(technique, form);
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
        .awaiting(request(enchanter.magus))
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let enchanter = enchanter(document);
    let row = |&form: &Form| {
        let cells = Technique::ALL.iter().map(|&technique| {
            lab_total(enchanter, technique, form).map_or("—".into(), |total| total.to_string())
        });
        [form.to_string()].into_iter().chain(cells).collect()
    };
    // Five whole names do not fit across a phone, and players know these abbreviations.
    let techniques = Technique::ALL.iter().map(|technique| &technique.label()[..2]);
    let headings: Vec<_> = ["Form"].into_iter().chain(techniques).collect();

    let mut section = Section::new("Lab Totals by Technique and Form").shown_in(View::LabTotals);
    section.table(&headings, Form::ALL.iter().map(row).collect());
    if !enchanter.magus.incompatible_arts.is_empty() {
        section.note("A dash marks Incompatible Arts, which cannot be used together.");
    }
    section.note(
        "These hold for any laboratory work. They leave out whatever depends on the work, such as \
         a specialty, a Magical Focus, Inventive Genius, Specializations and helpers.",
    );
    vec![section.awaiting(request(enchanter.magus))]
}
