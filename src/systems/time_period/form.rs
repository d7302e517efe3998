use super::{
    presets::presets,
    rules::{Design, DesignKind, QualityWord},
};
use crate::{
    Document, Page,
    form::{
        modifiers::{to_level, to_total},
        *,
    },
};

const ORIGIN: &str = "Unofficial, and not Ars Magica: rules from a generic game whose name, edition and author are unknown.";

pub fn form(opening: &Document) -> Form {
    let heading = examples::heading(
        opening,
        Page::TimePeriod,
        ORIGIN,
        at!(time_period),
        |it| &it.note,
        presets(),
    );
    let design = at!(time_period.design);
    let job = vec![
        field("design", "Making", at!(design => kind)),
        hinted(
            "crafting-total",
            "Crafting total",
            "the ability and its usual modifiers",
            at!(time_period.crafting_total),
        )
        .amount(),
    ];
    let job = [job, by_choice(|document| document.time_period.design.kind, designer)].concat();
    let time = vec![
        field("count", "How many", at!(design => count)),
        hinted(
            "deadline",
            "Deadline",
            "in days, to find the finest that fits",
            at!(time_period.deadline),
        ),
        hinted("periods", "Periods worked", "on identical items", at!(time_period.periods)),
        hinted(
            "period-days",
            "Another period",
            "in days; under a day is a Threshold Roll",
            at!(design => period_days),
        )
        .with_chip(),
    ];
    let modifiers = [
        to_total(
            "To the crafting total",
            at!(time_period.other_total),
            at!(time_period.other_total_note),
        ),
        to_level("To the difficulty", at!(design => other_level), at!(design => other_level_note)),
        vec![field("note", "Note", at!(time_period.note))],
    ];
    let rare = vec![
        group("Quality words", "only Very Good, at 11", quality_words()),
        group("Modifiers and note", "none", modifiers.concat()),
    ];
    Form::of(vec![
        View::SetUp.with(vec![heading, card("Design", job)]).anything_else(rare),
        View::Why.alone(),
        View::Time.with(vec![card("Time", time)]),
        View::Queue.with(vec![card("Queue", queue())]),
    ])
}

fn designer(kind: DesignKind) -> Vec<Node> {
    let (design, book) = (at!(time_period.design), at!(time_period.design.book));
    let ability = |name, score| {
        hinted(name, kind.ability(), "blank takes the crafting total", score).amount()
    };
    let writing = vec![
        ability("writing", at!(time_period.writing)),
        field("subject", "Subject", at!(book => subject)),
        field("author-score", "Author's score in it", at!(book => author_score)),
        field("book-quality", "Quality", at!(book => quality)),
    ];
    let reader = field("reader-score", "A reader's score", at!(book => reader_score));
    let song = |ability, partner| {
        vec![
            ability,
            field("song-bonus", "Performance bonus", at!(design => song.bonus)),
            hinted(
                "partner-bonus",
                partner,
                "if it is written, or reused",
                at!(design => song.partner_bonus),
            ),
        ]
    };
    match kind {
        DesignKind::Item => vec![
            field("period", "Period", at!(design => period)),
            hinted(
                "roll-bonus",
                "Bonus to rolls",
                "2 difficulty a point",
                at!(design => roll_bonus),
            ),
            hinted(
                "resistance",
                "Resistance",
                "1 a point; a benefit is positive",
                at!(design => resistance),
            ),
            hinted(
                "base-difficulty",
                "Base difficulty",
                "7 for most kinds of item",
                at!(design => base_difficulty),
            ),
        ],
        DesignKind::Armour => vec![
            ability("armourer", at!(time_period.armourer)),
            hinted(
                "protection",
                "Average protection",
                "in steps of 3",
                at!(design => armour.protection),
            ),
            hinted(
                "extra-protection",
                "Extra protection",
                "1 difficulty a point",
                at!(design => armour.extra_protection),
            ),
            hinted(
                "penalty-cut",
                "Penalty removed",
                "2 a point",
                at!(design => armour.penalty_cut),
            ),
        ],
        DesignKind::Weapon => vec![
            ability("armourer", at!(time_period.armourer)),
            hinted(
                "acting-bonus",
                "Acting total",
                "2 difficulty a point",
                at!(design => weapon.acting),
            ),
            hinted("effect-bonus", "Effect total", "2 a point", at!(design => weapon.effect)),
            field("slow-technique", "Technique", at!(design => weapon.technique)),
        ],
        DesignKind::Text => [
            writing,
            vec![
                hinted("target", "Target", "the score it is written for", at!(book => target)),
                reader,
            ],
        ]
        .concat(),
        DesignKind::Treatise => [
            writing,
            vec![field("treatises-written", "Treatises so far", at!(book => treatises_written))],
        ]
        .concat(),
        DesignKind::Thesis => [writing, vec![reader]].concat(),
        DesignKind::Words => song(ability("poetry", at!(time_period.poetry)), "The tune's bonus"),
        DesignKind::Tune => song(ability("music", at!(time_period.music)), "The words' bonus"),
    }
}

fn queue() -> Vec<Node> {
    let job = |job: Lens<Design>, remove| {
        let title = Words::about(&job, |job| job.called().into());
        let about = Words::about(&job, |job| {
            format!("difficulty {}, period {} days", job.difficulty().value(), job.days_in_period())
        });
        let swapped = job.clone();
        let swap = action("Swap with the design", move |document| {
            let design = document.time_period.design.clone();
            if let Some(job) = swapped.get_mut(document) {
                document.time_period.design = std::mem::replace(job, design);
            }
            Ok(())
        });
        vec![hinted("queued-count", title, about, at!(job => count)), chips(vec![swap, remove])]
    };
    let add = action("Add the design to the queue", |document| {
        let crafting = &mut document.time_period;
        crafting.queue.push(crafting.design.clone())?;
        crafting.design.name = Default::default();
        Ok(())
    });
    vec![
        each(&at!(time_period.queue), Design::called, job),
        field("design-name", "The design's name", at!(time_period.design.name)),
        chips(vec![add]),
    ]
}

fn quality_words() -> Vec<Node> {
    let words = at!(time_period.quality_words);
    let row = |row: Lens<QualityWord>, remove| {
        vec![
            field("quality-word-from", "From difficulty", at!(row => difficulty)),
            field("quality-word-text", "Word", at!(row => word)),
            remove,
        ]
    };
    vec![
        hint(
            "The Simple Rolls table is missing from the text. If you have it, halve its numbers and enter them here.",
        ),
        each(&words, |row| row.word.or("a word"), row),
        chips(vec![add_to("Add a word", &words)]),
    ]
}
