use super::{
    craftsman::Sheet,
    effort, exertion, items,
    tools::{EffectFinder, Extras, Recorder, ledger_card},
    under_way,
};
use crate::{
    Page,
    explain::Wording,
    form::{shapes, *},
    input::Choice,
    systems::crafts::rules::WondrousItem,
};

pub fn form() -> Vec<Node> {
    let (sheet, item, effort) = (Sheet::today(), at!(wondrous), at!(wondrous.effort));
    let cap = Words::live(|document| {
        let cap = document.shop(Wording::Skipped).enchant(&document.wondrous).shape_cap;
        format!("Bonuses that suit the power add up, to at most the Craft score: {cap}.")
    });
    let effect = [vec![tool(EffectFinder), tool(Extras)], effect(&item), under_way::items()];
    let maker = [sheet.scores(Some(effort::specialty(&effort))), sheet.touched(), sheet.aura()];
    vec![
        card("Effect", effect.concat()),
        card("Maker", maker.concat()),
        card("Staff", sheet.staff()),
        shape_and_material(&item, cap),
        description(&item, progress(&item)),
        group("Workshop", "no improvements", sheet.improvements()),
        effort::aids(&effort, Some(sheet.artes_liberales())),
        exertion::form(&at!(effort => exertion)),
        effort::todays_troubles(),
        sheet.virtues(),
        effort::other_modifiers(&effort),
        ledger_card(Recorder(&[("Record this season", Page::Wondrous)])),
    ]
}

pub fn effect(item: &Lens<WondrousItem>) -> Vec<Node> {
    let effect = at!(item => effect);
    let (forms, techniques) = (at!(effect => form_requisites), at!(effect => technique_requisites));
    let rarely_needed = vec![
        field("target", "Target", at!(effect => target)),
        hinted(
            "extra-levels",
            "Extra levels",
            "such as +5 to hold concentration",
            at!(effect => extra_levels),
        ),
        each(
            &forms,
            |form| form.label(),
            |form, remove| vec![field("form-requisite", "Form requisite", form.input()), remove],
        ),
        each(
            &techniques,
            |technique| technique.label(),
            |technique, remove| {
                vec![field("technique-requisite", "Technique requisite", technique.input()), remove]
            },
        ),
        chips(vec![
            add_to("Add a Form requisite", &forms),
            add_to("Add a Technique requisite", &techniques),
        ]),
    ];
    vec![
        field("technique", "Technique", at!(effect => technique)),
        field("form", "Form", at!(effect => form)),
        hinted("base-level", "Base level", "of the spell guideline", at!(effect => base_level)),
        field("range", "Range", at!(effect => range)),
        field("duration", "Duration", at!(effect => duration)),
        hinted(
            "extra-steps",
            "Extra magnitudes",
            "size, metal, a requisite",
            at!(effect => extra_steps),
        ),
        field("uses-per-day", "Uses a day", at!(item => uses_per_day)),
        group("Requisites and Target", "", rarely_needed),
        warnings("requisites"),
    ]
}

pub fn shape_and_material(item: &Lens<WondrousItem>, cap: Words) -> Node {
    let unrelated = field(
        "base-item-is-unrelated",
        "Its bonus is unlike the power",
        at!(item => base_item_is_unrelated),
    );
    let nodes = vec![
        hinted(
            "base-item",
            "Excellent base item",
            "its bonus, outside the cap",
            at!(item => base_item),
        ),
        when_at(item, |item| item.base_item.get() > 0, vec![chips(vec![unrelated])]),
    ];
    group(
        "Shape and Material",
        "none",
        [shapes::bonuses(at!(item => shape_bonuses), cap), nodes].concat(),
    )
}

pub fn progress(item: &Lens<WondrousItem>) -> Node {
    let points = hinted("progress", "Points so far", "from earlier seasons", at!(item => progress));
    when_at(item, |item| !item.finished, vec![points])
}

pub fn description(item: &Lens<WondrousItem>, progress: Node) -> Node {
    let nodes = vec![
        progress,
        field("item-name", "Item's name", at!(item => name)),
        field("item-owner", "Made for", at!(item => owner)),
        field("item-trigger", "Trigger words", at!(item => trigger)),
        field("item-description", "What it does", at!(item => description)),
        hinted("item-note", "Note", "not on its card", at!(item => note)),
        field("item-armament", "Weapon or armor", at!(item => armament)),
        items::plain_price(at!(item => pence)),
    ];
    group("Item and progress", "not begun", nodes)
}
