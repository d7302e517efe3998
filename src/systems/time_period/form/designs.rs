//! The fields of the current design, for each kind of work.

use crate::{Document, form::*, input::Modifier, systems::time_period::rules::DesignKind};

const PERIODS_BY_LENGTH: Options = &[
    ("day", "A day"),
    ("week", "A week"),
    ("month", "A month"),
    ("quarter", "A quarter"),
    ("year", "A year"),
];
const ONE_A_POINT: &str = "Each point adds 1 to the difficulty.";
const TWO_A_POINT: &str = "Each point adds 2 to the difficulty.";

pub(super) fn fields() -> Vec<Node> {
    let total = hinted(
        "crafting-total",
        "Crafting total",
        "The craft Ability plus modifiers, with no die. It must be higher than the difficulty.",
        at!(time_period.crafting_total),
    );
    let kind = field("design", "What to make", at!(time_period.design.kind));
    let mut fields = vec![total.amount(), kind.runs(Document::choose_design_kind)];
    fields.extend(by_choice(|document| document.time_period.design.kind, kind_fields));
    fields
}

fn kind_fields(kind: DesignKind) -> Vec<Node> {
    let fields = match kind {
        DesignKind::Item => item(),
        DesignKind::Armour => armour(),
        DesignKind::Weapon => weapon(),
        DesignKind::Text => text(),
        DesignKind::Treatise => treatise(),
        DesignKind::Thesis => thesis(),
        DesignKind::Words | DesignKind::Tune => song(),
    };
    [vec![hint(description(kind))], fields].concat()
}

#[rustfmt::skip]
fn description(kind: DesignKind) -> &'static str {
    match kind {
        DesignKind::Item => "Any durable item. Work is counted in periods, such as weeks or months, and a bigger item has a longer period. A finer item has a higher difficulty. Enter a negative bonus below for a poorer, easier item.",
        DesignKind::Armour => "Average armour has difficulty 7, and work on it is counted in periods of a month. Every 3 points of protection give −1 to the wearer's acting total, one of this game's two combat totals.",
        DesignKind::Weapon => "A normal weapon has difficulty 7, and work on it is counted in periods of a week. This game has two combat totals, acting and effect. A penalty to one pays for a bonus to the other.",
        DesignKind::Text => "A book for readers with one particular score, each of whom can study it once. Work is counted in periods of a month.",
        DesignKind::Treatise => "A book for readers with any score, each of whom can study it once. Work is counted in periods of a month.",
        DesignKind::Thesis => "A book of all that the author knows. A reader can study it until reaching the author's score. Work is counted in periods of a year.",
        DesignKind::Words => "The words of a song, written with Poetry; the tune is a separate job. Work is counted in periods of a week, for a song of up to ten minutes.",
        DesignKind::Tune => "The tune of a song, written with Music; the words are a separate job. Work is counted in periods of a week, for a song of up to ten minutes.",
    }
}

fn own_total(name: &'static str, label: &'static str, total: Lens<Option<Modifier>>) -> Node {
    hinted(name, label, "Leave empty to use the crafting total.", total.input())
        .amount()
        .when_empty(|document| document.time_period.crafting_total.get())
}

fn armourer() -> Node {
    own_total("armourer", "Armourer total", at!(time_period.armourer))
}

fn item() -> Vec<Node> {
    let design = at!(time_period.design);
    let period = hinted(
        "period",
        "Period",
        "The unit of work time: say a week for a wall, a month for a house, a year for a castle.",
        at!(design => period),
    );
    vec![
        period.listed(PERIODS_BY_LENGTH).runs(Document::choose_period),
        hinted("roll-bonus", "Item's bonus to rolls", TWO_A_POINT, at!(design => roll_bonus)),
        hinted(
            "resistance",
            "Bonus to resistance",
            "To totals for resisting something, as armour resists blows. Each point adds 1 difficulty.",
            at!(design => resistance),
        ),
        hinted(
            "base-difficulty",
            "Base difficulty",
            "An ordinary item is 7, unless the game master sets another number.",
            at!(design => base_difficulty),
        ),
    ]
}

fn armour() -> Vec<Node> {
    let armour = at!(time_period.design.armour);
    vec![
        armourer(),
        hinted(
            "protection",
            "Protection of an average suit",
            "Enter a multiple of 3: 3, 6, 9 and so on.",
            at!(armour => protection),
        ),
        hinted(
            "extra-protection",
            "Extra protection",
            ONE_A_POINT,
            at!(armour => extra_protection),
        ),
        hinted("penalty-cut", "Acting penalty removed", TWO_A_POINT, at!(armour => penalty_cut)),
    ]
}

fn weapon() -> Vec<Node> {
    let weapon = at!(time_period.design.weapon);
    vec![
        armourer(),
        hinted("acting-bonus", "Bonus to the acting total", TWO_A_POINT, at!(weapon => acting)),
        hinted("effect-bonus", "Bonus to the effect total", TWO_A_POINT, at!(weapon => effect)),
        hinted(
            "slow-technique",
            "Period",
            "Slower work, counted in longer periods, gives +1 to +3 of bonus at no extra difficulty.",
            at!(weapon => technique),
        )
        .runs(Document::choose_slow_technique),
    ]
}

fn book(quality_hint: &'static str) -> Vec<Node> {
    let book = at!(time_period.design.book);
    vec![
        own_total("writing", "Writing total", at!(time_period.writing)),
        hinted("subject", "Subject", "The Ability that the book teaches.", at!(book => subject)),
        field("author-score", "The author's score in the subject", at!(book => author_score)),
        hinted("book-quality", "Quality", quality_hint, at!(book => quality)),
    ]
}

fn reader() -> Node {
    field(
        "reader-score",
        "A reader's score in the subject",
        at!(time_period.design.book.reader_score),
    )
}

fn text() -> Vec<Node> {
    let mut fields = book("Quality 5 is difficulty 7, and each point more adds 1.");
    fields.push(hinted(
        "target",
        "Target score of its readers",
        "Each point above half the author's score adds 1 to the difficulty.",
        at!(time_period.design.book.target),
    ));
    fields.push(reader());
    fields
}

fn treatise() -> Vec<Node> {
    let mut fields = book(ONE_A_POINT);
    fields.push(hinted(
        "treatises-written",
        "Treatises already written",
        "An author can write 1 treatise on a subject for each point of score in it.",
        at!(time_period.design.book.treatises_written),
    ));
    fields
}

fn thesis() -> Vec<Node> {
    let mut fields = book(ONE_A_POINT);
    fields.push(reader());
    fields
}

fn song() -> Vec<Node> {
    let song = at!(time_period.design.song);
    vec![
        own_total("poetry", "Poetry total", at!(time_period.poetry)),
        own_total("music", "Music total", at!(time_period.music)),
        hinted("song-bonus", "Performance bonus", TWO_A_POINT, at!(song => bonus)),
        hinted(
            "partner-bonus",
            "Bonus of the song's other half",
            "The other half is the tune or the words. Leave empty unless it is already written.",
            at!(song => partner_bonus),
        ),
    ]
}
