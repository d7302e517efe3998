use super::{
    craftsman::Sheet,
    effort, exertion, items,
    tools::{BookItems, EffectFinder, Extras, Recorder, advice, ledger_card},
};
use crate::{
    Document, Page,
    explain::Wording,
    form::design_line::design_line,
    form::{
        effects, shapes,
        tool::{Example, ItemCard, ItemChoice},
        *,
    },
    systems::crafts::{editing::recorder::Span, rules::WondrousItem},
};

const RANGES: Options = &[
    ("personal", "Personal (item)"),
    ("touch", "Touch (wearer)"),
    ("eye", "Eye (not allowed)"),
    ("voice", "Voice (not allowed)"),
    ("sight", "Sight (not allowed)"),
    ("arcane-connection", "Arcane Connection (not allowed)"),
];

const DURATIONS: Options = &[
    ("momentary", "Momentary"),
    ("concentration", "Concentration"),
    ("diameter", "Diameter"),
    ("sun", "Sun"),
    ("ring", "Ring (not allowed)"),
    ("moon", "Moon (not allowed)"),
    ("year", "Year (not allowed)"),
];

pub fn form(opening: &Document) -> Form {
    let sheet = Sheet::today();
    let item = at!(wondrous);
    let effort = at!(wondrous.effort);
    let cap = Words::live(|document| {
        let cap = document.shop(Wording::Skipped).enchant(&document.wondrous).shape_cap;
        format!("Bonuses that suit the power are added together, up to the Craft score of {cap}.")
    });
    let example =
        Example("Or see the book's example.", "Open the lantern sword", "klaus-lantern-sword");
    let example = when(|document| !has_guideline(document), vec![tool(example)]);
    let mut asked = vec![tool(ItemChoice), tool(EffectFinder)];
    asked.extend((opening.wondrous.another() == WondrousItem::default()).then_some(example));
    asked.extend([tool(Extras), in_plain_words(), name(&item).runs(Document::rename_item)]);
    let arts = effects::arts_chosen_by(&at!(item => effect), Document::choose_arts);
    let design = vec![
        boxed("card", asked),
        card("In Hermetic terms", effect(&item, arts)),
        shape_and_material(&item, cap),
    ];
    let rare = vec![
        group("Workshop", "no improvements", sheet.improvements()),
        effort::aids(&effort, Some(sheet.artes_liberales())),
        effort::todays_troubles(),
        sheet.virtues(),
        effort::other_modifiers(&effort),
    ];
    let record = ledger_card(Recorder(&[("Record this season", Page::Wondrous, Span::Season)]));
    let maker = [sheet.scores(Some(effort::specialty(&effort))), sheet.touched(), sheet.aura()];
    let about = group("Owner, trigger and progress", "", description(&item, progress(&item)));
    Form::of(vec![
        View::Effect.with(design).other_settings(rare).below_results(vec![record]),
        View::Maker.with(vec![card("Maker", maker.concat()), card("Staff", sheet.staff())]),
        View::Why.alone(),
        View::Improve.with(vec![printed(advice(Page::Wondrous))]),
        View::Exert
            .alone()
            .below_results(vec![exertion::form(&at!(effort => exertion)), tool(DiceLog)])
            .folded_as("Exertion dice"),
        View::Item
            .with(vec![about, printed(tool(ItemCard(Page::Wondrous)))])
            .below_results(vec![tool(BookItems)]),
    ])
    .in_columns(&[&[View::Effect, View::Maker], &[View::Why, View::Item], &[View::Improve]])
}

fn has_guideline(document: &Document) -> bool {
    !document.wondrous.effect.guideline.get().is_empty()
}

/// Range and Duration once more, as the questions that a chosen guideline leaves open.
fn in_plain_words() -> Node {
    let whom = field("affects", "Whom does it affect?", at!(wondrous.effect.range))
        .laid_out(&[("personal", "The item"), ("touch", "Its wearer, or what it touches")]);
    when(has_guideline, vec![whom, effects::how_long(&at!(wondrous.effect))])
}

pub fn effect(item: &Lens<WondrousItem>, arts: Node) -> Vec<Node> {
    let effect = at!(item => effect);
    let rarely_needed =
        [vec![field("target", "Target", at!(effect => target))], effects::requisites(&effect)];
    vec![
        arts,
        pair(
            field("range", "Range", at!(effect => range)).listed(RANGES),
            field("duration", "Duration", at!(effect => duration)).listed(DURATIONS),
        ),
        effects::meanings(&effect),
        effects::magnitudes(&effect),
        design_line(|it| it.wondrous.effect.design_line(), Document::paste_wondrous_effect),
        field("uses-per-day", "Uses a day", at!(item => uses_per_day)),
        group("Requisites and Target", "", rarely_needed.concat()),
        warnings("requisites"),
    ]
}

pub fn shape_and_material(item: &Lens<WondrousItem>, cap: Words) -> Node {
    let unrelated = field(
        "base-item-is-unrelated",
        "Its bonus is unrelated to the power",
        at!(item => base_item_is_unrelated),
    );
    let nodes = vec![
        hinted(
            "base-item",
            "Excellent base item",
            "The item's Excellent bonus. It does not count towards the Shape and Material limit.",
            at!(item => base_item),
        ),
        when_at(item, |item| item.base_item.get() > 0, vec![chips(vec![unrelated])]),
    ];
    group(
        "Shape and Material",
        "none",
        [shapes::bonuses("shape-bonus", at!(item => shape_bonuses), cap), nodes].concat(),
    )
}

pub fn progress(item: &Lens<WondrousItem>) -> Node {
    let points = hinted(
        "progress",
        "Progress so far",
        "points gained in earlier seasons",
        at!(item => progress),
    );
    when_at(item, |item| !item.finished, vec![points.with_chip()])
}

pub fn name(item: &Lens<WondrousItem>) -> Node {
    field("item-name", "Item's name", at!(item => name))
}

pub fn description(item: &Lens<WondrousItem>, progress: Node) -> Vec<Node> {
    vec![
        progress,
        field("item-owner", "Made for", at!(item => owner)),
        field("item-trigger", "Trigger words", at!(item => trigger)),
        field("item-description", "What it does", at!(item => description)),
        hinted("item-note", "Note", "not printed on the item's card", at!(item => note)),
        field("item-armament", "Weapon or armor", at!(item => armament)),
        items::plain_price(at!(item => pence)),
    ]
}
