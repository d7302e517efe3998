use crate::{
    Document,
    explain::{Shown, words::count},
    input::Choice,
    report::{Figure, Report, Request, Section, Verdict, View},
    systems::{
        core::{ArtName, Vis},
        laboratory::rules::LabActivity,
    },
};

fn request(document: &Document) -> Request {
    (!document.magus.has_arts()).then_some("Enter the magus's Creo and Vim")
}

pub(crate) fn answer(document: &Document) -> Report {
    let extractor = document.extractor();
    let total = extractor.lab_total();
    let pawns = extractor.pawns();
    let next = format!(
        "Another pawn needs {} more on the Lab Total.",
        10 * pawns.value() + 1 - total.value()
    );
    let verdict = Verdict {
        answer: Figure::new("vis-extracted", pawns.label(), Shown::count(pawns.value(), "pawn"))
            .working(&pawns)
            .note(format!("of {} vis, from a season of extraction", extractor.vis().art)),
        total: Some(Figure::of("lab-total", &total)),
        gauge: Vec::new(),
        caption: extractor.obstacle().map_or(next, |obstacle| format!("{obstacle}.")),
    };
    let warnings = extractor.lab.check_work(LabActivity::VisExtraction, &extractor.effect(), 0);
    Report { verdict: Some(verdict), sections: vec![Section::adding_up(&total)], warnings }
        .awaiting(request(document))
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let mut fixing = Section::new("What it takes").shown_in(View::Fix);
    let vis = document.extractor().vis_for_fixing();
    fixing.figure(
        Figure::new("fixing-vis", "Pawns of Vim", vis.pawns.get())
            .note("It also takes a season. Any Lab Total will do."),
    );
    fixing.note(
        "Moving vis to another object takes only a day in a laboratory, and never changes its Art.",
    );
    [Some(fixing), stock(document)].into_iter().flatten().collect()
}

fn stock(document: &Document) -> Option<Section> {
    let (stock, store) = document.shown_stock();
    let in_store = |art: ArtName| store.0[art.index()];
    let arts: Vec<_> = ArtName::all()
        .filter(|&art| in_store(art) != 0 || stock.rows.iter().any(|row| row.art == art))
        .collect();
    let row = |&art: &ArtName| {
        let lasts = stock
            .years_left(art, in_store(art))
            .map_or("always".into(), |years| count(years, "year"));
        let figures = [
            in_store(art),
            stock.sum(art, |row| row.harvest.get()),
            stock.sum(art, |row| row.spending.get()),
        ];
        [art.to_string()]
            .into_iter()
            .chain(figures.map(|it| it.to_string()))
            .chain([lasts])
            .collect()
    };
    let mut section = Section::new(if document.shows_example_stock() {
        "The example's stock"
    } else {
        "The saga's stock"
    })
    .shown_in(View::Stock);
    section.table(
        &["Art", "Pawns", "In a year", "Out a year", "Lasts"],
        arts.iter().map(row).collect(),
    );
    let in_all = store.0.iter().fold(0, |sum: i32, &pawns| sum.saturating_add(pawns));
    let emptied =
        arts.iter().filter_map(|&art| Some((stock.years_left(art, in_store(art))?, art))).min();
    let note = emptied.map_or("no Art is spent faster than it comes in".into(), |(_, art)| {
        format!("{art} is the first to run out")
    });
    section.figure(
        Figure::new(
            "stock-years",
            "Time until an Art runs out",
            Shown::time(emptied.map(|it| it.0), "year"),
        )
        .note(note),
    );
    section.figure(Figure::new("stock-total", "Pawns in store", in_all));
    section.figure(Figure::new(
        "yield-total",
        "Yearly yield",
        Vis::sum(&stock.yearly(|row| row.harvest.get())),
    ));
    section.figure(Figure::of("build-points", &stock.build_points(in_all)));
    (!stock.rows.is_empty()).then_some(section)
}
