mod designs;

use super::{
    presets::presets,
    rules::{Crafting, Design, QualityWord, WorkedPeriods},
};
use crate::{
    Document, Page, Preset,
    explain::words::count,
    form::{
        modifiers::{to_level, to_total},
        *,
    },
    input::Choice,
};

const ORIGIN: &str = "Unofficial, and not Ars Magica: rules from a generic game whose name, edition and author are unknown.";
const SUMMARY: &str = "Work is counted in periods, such as weeks or months. Each period earns progress points: the crafting total minus the difficulty. An item is finished when the points reach its difficulty.";

pub fn form(opening: &Document) -> Form {
    let note = Words::about(&at!(time_period), |crafting| crafting.note.get().into());
    let heading = vec![hint(ORIGIN), hint(note), example_buttons(opening)];
    let rare = vec![
        group("Names for quality", "only Very Good, at difficulty 11", quality_words()),
        group("Modifiers and note", "none", modifiers()),
    ];
    Form::of(vec![
        View::SetUp
            .with(vec![card(Page::TimePeriod.label(), heading), card("Design", designs::fields())])
            .other_settings(rare),
        View::Why.alone(),
        View::Time.with(vec![card("Time", time())]),
        View::Queue.with(vec![card("Queue", queue())]),
    ])
}

fn example_buttons(opening: &Document) -> Node {
    let example = |Preset { title, document: example, .. }| {
        let example = example.time_period;
        let notice = "The example has replaced the design and its crafting total.";
        examples::button(title, notice, move |document| {
            document.time_period.take_example(&example);
        })
    };
    let mut buttons: Vec<_> = presets().into_iter().map(example).collect();
    buttons.extend([
        examples::button("Clear the design", "The design is cleared.", |document| {
            document.time_period.design = Design::default();
        }),
        examples::button(
            "Clear this page",
            "The design, the totals, the queue, the recorded periods and the names for quality are cleared.",
            |document| document.time_period = Crafting::default(),
        ),
    ]);
    examples::offer(opening.time_period == Crafting::default(), buttons)
}

fn time() -> Vec<Node> {
    let period_length = hinted(
        "period-days",
        "Period length in days",
        "Leave empty to use the usual period. These rules do not cover work of less than a day.",
        at!(time_period.design.period_days),
    );
    vec![
        hint(SUMMARY),
        hinted(
            "count",
            "Items wanted",
            "How many identical items to make.",
            at!(time_period.design.count),
        ),
        hinted(
            "periods",
            "Periods of work",
            "Enter a number of periods to see how many items are made in that time.",
            at!(time_period.periods),
        ),
        worked_periods(),
        hinted(
            "deadline",
            "Deadline in days",
            "Enter a deadline to see the finest work that can be finished by then.",
            at!(time_period.deadline),
        ),
        period_length
            .with_chip()
            .when_empty(|document| document.time_period.design.usual_period().days()),
    ]
}

fn worked_periods() -> Node {
    let label = Words::live(|it| {
        format!("Record {} as worked", count(it.time_period.periods.get(), "period"))
    });
    let record = announced(label, Some("recording periods"), |document| {
        document.time_period.record_periods()?;
        Ok("The periods are recorded. Changing the crafting total later will not alter them."
            .into())
    });
    let run = |run: Lens<WorkedPeriods>, remove| {
        let design = Words::about(&run, |it| format!("{}: periods worked", it.design.get()));
        vec![
            pair(
                hinted("worked-periods", design, "", at!(run => periods)),
                field("worked-total", "Crafting total then", at!(run => total)).amount(),
            ),
            chips(vec![remove]),
        ]
    };
    let worked = at!(time_period.worked);
    let corrections =
        folded("Correct the recorded periods", vec![each(&worked, |it| it.design.get(), run)]);
    boxed(
        "",
        vec![
            chips(vec![record]),
            boxed("", vec![when_at(&worked, |it| !it.is_empty(), vec![corrections])]),
        ],
    )
}

fn modifiers() -> Vec<Node> {
    let design = at!(time_period.design);
    [
        to_total(
            "Added to every crafting total",
            at!(time_period.other_total),
            at!(time_period.other_total_note),
        ),
        to_level(
            "Added to the difficulty",
            at!(design => other_level),
            at!(design => other_level_note),
        ),
        vec![field("note", "Note", at!(time_period.note))],
    ]
    .concat()
}

fn queue() -> Vec<Node> {
    let add = action("Add the design to the queue", |document| {
        let crafting = &mut document.time_period;
        crafting.queue.push(crafting.design.clone())?;
        crafting.design.name = Default::default();
        Ok(())
    });
    vec![
        hint(
            "To make different items one after another, design each under Set up and add it here.",
        ),
        each(&at!(time_period.queue), Design::title, queued_job),
        field("design-name", "Name of the current design", at!(time_period.design.name)),
        chips(vec![add]),
    ]
}

fn queued_job(job: Lens<Design>, remove: Node) -> Vec<Node> {
    let title = Words::about(&job, |job| format!("{}: how many", job.title()));
    let job_to_describe = job.clone();
    let figures = Words::live(move |document| {
        let Some(job) = job_to_describe.get(document) else { return String::new() };
        format!(
            "Difficulty {}, crafting total {}, a period of {}",
            job.difficulty().value(),
            document.time_period.total_for(job.kind).value(),
            count(job.days_in_period(), "day")
        )
    });
    let job_to_swap = job.clone();
    let swap = action("Swap with the current design", move |document| {
        let design = document.time_period.design.clone();
        if let Some(job) = job_to_swap.get_mut(document) {
            document.time_period.design = std::mem::replace(job, design);
        }
        Ok(())
    });
    vec![hinted("queued-count", title, figures, at!(job => count)), chips(vec![swap, remove])]
}

fn quality_words() -> Vec<Node> {
    let words = at!(time_period.quality_words);
    let row = |row: Lens<QualityWord>, remove| {
        vec![
            field("quality-word-from", "Lowest difficulty", at!(row => difficulty)),
            field("quality-word-text", "Name of this quality", at!(row => word)),
            remove,
        ]
    };
    vec![
        hint(
            "The original game names each level of quality in its Simple Rolls table, which is missing from \
            the source. If you have that table, halve its numbers and enter them here.",
        ),
        each(&words, |row| row.word.or("a name"), row),
        chips(vec![add_to("Add a name", &words)]),
    ]
}
