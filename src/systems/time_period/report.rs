use super::rules::{Crafting, Design, DesignKind, SlowTechnique, progress::Pace};
use crate::{
    Document,
    explain::words::{Signed, Vast, count, decimal},
    input::Choice,
    report::{Bar, Block, Figure, Report, Section, Verdict, View},
    systems::Rulings,
};

const PERIODS_LISTED: i64 = 8;

fn days(days: Option<i64>) -> String {
    days.map_or("Never".into(), |days| Vast::from(days).of("day"))
}

pub(crate) fn report(document: &Document) -> Report {
    let (crafting, design) = (&document.time_period, &document.time_period.design);
    let (difficulty, pace) = (design.difficulty(), crafting.pace(design));
    let (note, caption) = match pace.exact_days(1) {
        Some((dividend, divisor)) => (
            format!("each; {} before rounding", decimal(dividend, divisor)),
            format!("{} every {}", Vast::from(pace.points()).of("point"), days(Some(pace.period))),
        ),
        None => (
            "the total must pass the difficulty".into(),
            pace.points_to_begin()
                .map(|short| format!("{short} more to make it at all"))
                .unwrap_or_default(),
        ),
    };
    let verdict = Verdict {
        answer: Figure::new("days-each", "Time for one", days(pace.days(1))).note(note),
        total: Some(Figure::of("difficulty", &difficulty)),
        gauge: Vec::new(),
        caption,
    };
    let mut sections = vec![
        Section::adding_up(&difficulty),
        product(crafting, &document.rulings),
        batches(crafting, pace),
    ];
    sections.extend(crafting.deadline.map(|deadline| finest(crafting, deadline.get().into())));
    sections.extend((!crafting.queue.is_empty()).then(|| timeline(crafting)));
    Report { verdict: Some(verdict), sections, warnings: design.check() }
}

fn product(crafting: &Crafting, rulings: &Rulings) -> Section {
    let Design { kind, armour, weapon, book, song, .. } = &crafting.design;
    let mut section = Section::new(crafting.design.called()).shown_in(View::SetUp);
    let (reader, subject) = (book.reader_score.get(), book.subject.or("the subject"));
    match kind {
        DesignKind::Item => {}
        DesignKind::Armour => {
            section.figure(Figure::new(
                "final-protection",
                "Protection",
                armour.final_protection(),
            ));
            let penalty =
                Figure::new("acting-penalty", "Penalty to the acting total", armour.penalty());
            section.figure(penalty.note("1 for every 3 of average protection, less any removed"));
        }
        DesignKind::Weapon => {
            section.figure(
                Figure::new("net-bonus", "Net bonus", Signed(weapon.net_bonus()))
                    .note("acting and effect together"),
            );
            let row = |(technique, design): (SlowTechnique, Design)| {
                let pace = crafting.pace(&design);
                vec![technique.to_string(), pace.difficulty.to_string(), days(pace.days(1))]
            };
            section.table(
                &["Technique", "Difficulty", "Time"],
                techniques(&crafting.design).map(row).collect(),
            );
        }
        DesignKind::Text => {
            let worth = Figure::of("effective-quality", &book.worth_to(reader));
            section
                .figure(worth.note(format!("to a reader with {reader} in {subject}, once only")));
            let readers = (book.target.get() - 3).max(0)..=book.target.get() + 3;
            let row =
                |score| vec![format!("Score {score}"), book.worth_to(score).value().to_string()];
            section.table(&["Reader", "Effective quality"], readers.map(row).collect());
        }
        DesignKind::Treatise => {
            section.figure(
                Figure::new("effective-quality", "Effective quality", book.quality.get())
                    .note("to any reader, once only"),
            );
            let left = book.treatises_left();
            section.figure(
                Figure::new("treatises-left", "Treatises he may yet write", left)
                    .note(format!("in {subject}, this one included")),
            );
        }
        DesignKind::Thesis => {
            section.figure(
                Figure::new("thesis-level", "Level", book.author_score.get())
                    .note("the author's score as he writes"),
            );
            let (quality, note) = if book.thesis_is_open_to_reader() {
                (book.quality.get(), "again and again, until the reader reaches its level")
            } else {
                (0, "the reader has reached its level")
            };
            section
                .figure(Figure::new("effective-quality", "Effective quality", quality).note(note));
        }
        DesignKind::Words | DesignKind::Tune => {
            section.figure(Figure::modifier("performance-bonus", &song.performance_bonus(rulings)));
            section.note("Words and tune are two jobs, and either can be reused. Writing a finished song down takes no time, given notation.");
        }
    }
    match crafting.quality_word(crafting.design.difficulty().value()) {
        Some(word) => section.figure(Figure::words("quality-word", "Counts as", word)),
        None => section.note(
            "The table of quality words is lost, but for Very Good at 11. You can enter your own.",
        ),
    }
    section
}

/// The same weapon by each technique, in that technique's period.
fn techniques(design: &Design) -> impl Iterator<Item = (SlowTechnique, Design)> {
    SlowTechnique::ALL.iter().map(|&technique| {
        let mut design = design.clone();
        (design.weapon.technique, design.period_days) = (technique, None);
        (technique, design)
    })
}

fn batches(crafting: &Crafting, pace: Pace) -> Section {
    let (design, periods) = (&crafting.design, i64::from(crafting.periods.get()));
    let mut section = Section::new("Period by period").shown_in(View::Time);
    section.figure(Figure::of("total", &crafting.total_for(design.kind)));
    section.figure(
        Figure::new("points", "Points a period", pace.points()).note("crafting total − difficulty"),
    );
    if design.count.get() > 1 {
        section.figure(Figure::new(
            "batch-days",
            &format!("Time for {}", design.count.get()),
            days(pace.days(design.count.get().into())),
        ));
    }
    let (made, carried) = pace.after(periods);
    let made =
        Figure::new("made", &format!("Made in {}", count(crafting.periods.get(), "period")), made);
    section.figure(made.note(format!("with {carried} towards the next")));
    let worked =
        Figure::new("work-experience", "Work Experience", days(Some(periods * pace.period)));
    section.figure(
        worked.note(format!("in {}; what it earns is not in the text", design.kind.ability())),
    );
    let row = |period| {
        let (made, carried) = pace.after(period);
        vec![format!("Period {period}"), made.to_string(), carried.to_string()]
    };
    section.table(
        &["By the end of", "Made", "Carried"],
        (1..periods.min(PERIODS_LISTED)).chain([periods]).map(row).collect(),
    );
    section
}

fn finest(crafting: &Crafting, deadline: i64) -> Section {
    let design = &crafting.design;
    let hardest =
        |design: &Design| crafting.pace(design).hardest_in(deadline, design.count.get().into());
    let merit = |design: &Design| {
        hardest(design).and_then(|hardest| design.merit_at(hardest)).unwrap_or("Nothing".into())
    };
    let mut section =
        Section::new(&format!("The finest in {}", days(Some(deadline)))).shown_in(View::Time);
    let difficulty = hardest(design).map_or("None".into(), |hardest| hardest.to_string());
    section.figure(
        Figure::new("hardest-difficulty", "Highest difficulty", difficulty)
            .note("total × days ÷ (days + period × items), rounded down"),
    );
    section.figure(
        Figure::new("finest", "Which buys", merit(design))
            .note("with the rest of the design as it is"),
    );
    if design.kind == DesignKind::Weapon {
        let rows = techniques(design)
            .map(|(technique, design)| vec![technique.to_string(), merit(&design)]);
        section.table(&["Technique", "At best"], rows.collect());
    }
    section
}

fn timeline(crafting: &Crafting) -> Section {
    let ends = crafting.finishing_days();
    let last = ends.iter().flatten().last().copied();
    let mut section = Section::new("The queue").shown_in(View::Queue);
    let (done, note) = match ends.contains(&None) {
        true => (None, "one job is beyond him; the rest go on without it"),
        false => (last, "each bar ends on the day shown"),
    };
    section.figure(Figure::new("queue-days", "All done in", days(done)).note(note));
    let (percent, mut start) = (|day: i64| (100 * day / last.unwrap_or(1)) as i32, 0);
    let bars = crafting.queue.iter().zip(&ends).map(|(design, end)| {
        let label = format!("{} × {}", design.count.get(), design.called());
        let from = start;
        start = end.map_or(from, percent);
        Bar {
            label,
            text: end.map_or("never".into(), |day| Vast::from(day).to_string()),
            start: from,
            percent: start - from,
        }
    });
    section.blocks.push(Block::Chart(bars.collect()));
    section
}
