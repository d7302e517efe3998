use super::{craftsman, exertion};
use crate::{
    document::presets::wondrous_items::SAMPLES,
    explain::Wording,
    rules::crafts::ShapeBonus,
    ui::{
        app::App,
        form::*,
        widgets::{block, button},
    },
};

pub fn form() -> Vec<Node> {
    let effort = at!(wondrous.effort);
    vec![
        effect(),
        card("Maker", [craftsman::scores(&effort), touched(), craftsman::aura()].concat()),
        craftsman::staff(),
        shape_and_material(),
        item(),
        group("Workshop", "no improvements", craftsman::improvements()),
        craftsman::aids(&effort),
        exertion::form(&at!(effort => exertion)),
        craftsman::troubles(),
        craftsman::virtues(),
        craftsman::other_modifiers(&effort),
    ]
}

fn effect() -> Node {
    let (forms, techniques) =
        (at!(wondrous.effect.form_requisites), at!(wondrous.effect.technique_requisites));
    let rarely_needed = vec![
        field("target", "Target", at!(wondrous.effect.target)),
        hinted(
            "extra-levels",
            "Extra levels",
            "such as +5 to hold concentration",
            at!(wondrous.effect.extra_levels),
        ),
        each(&forms, |form, remove| {
            vec![field("form-requisite", "Form requisite", form.input()), remove]
        }),
        each(&techniques, |technique, remove| {
            vec![field("technique-requisite", "Technique requisite", technique.input()), remove]
        }),
        chips(vec![
            add_to("Add a Form requisite", &forms),
            add_to("Add a Technique requisite", &techniques),
        ]),
    ];
    card(
        "Effect",
        vec![
            Node::Fold("Start from one of the book's items", [custom(samples)].into()),
            field("technique", "Technique", at!(wondrous.effect.technique)),
            field("form", "Form", at!(wondrous.effect.form)),
            hinted(
                "base-level",
                "Base level",
                "of the spell guideline",
                at!(wondrous.effect.base_level),
            ),
            field("range", "Range", at!(wondrous.effect.range)),
            field("duration", "Duration", at!(wondrous.effect.duration)),
            hinted(
                "extra-steps",
                "Extra magnitudes",
                "size, metal, a requisite",
                at!(wondrous.effect.extra_steps),
            ),
            field("uses-per-day", "Uses a day", at!(wondrous.uses_per_day)),
            group("Requisites and Target", "", rarely_needed),
            Node::Warnings("requisites"),
        ],
    )
}

/// Unlike the presets, these keep the maker.
fn samples() -> leptos::prelude::AnyView {
    let app = App::get();
    let buttons = SAMPLES.iter().map(|sample| {
        button(sample.name, move || {
            app.act(&|document| {
                document.wondrous = sample.item();
                Ok(())
            });
        })
    });
    block("chips", buttons.collect())
}

fn touched() -> Vec<Node> {
    vec![
        hinted("realm", "Touched by", "the Virtue's realm", at!(craftsman.realm)),
        field("first-form", "First Form", at!(craftsman.first_form)),
        field("second-form", "Second Form", at!(craftsman.second_form)),
    ]
}

fn shape_and_material() -> Node {
    let shapes = at!(wondrous.shape_bonuses);
    let cap = Words::live(|document| {
        let cap = document.shop(Wording::Skipped).enchant(&document.wondrous).shape_cap;
        format!("Bonuses that suit the power add up, to at most the Craft score: {cap}.")
    });
    let shape = |shape: Lens<ShapeBonus>, remove| {
        vec![
            field("shape-label", "Shape or material", at!(shape => label)),
            field("shape-bonus", "Bonus", at!(shape => bonus)),
            remove,
        ]
    };
    let unrelated = field(
        "base-item-is-unrelated",
        "Its bonus is unlike the power",
        at!(wondrous.base_item_is_unrelated),
    );
    group(
        "Shape and Material",
        "none",
        vec![
            hint(cap),
            each(&shapes, shape),
            chips(vec![add_to("Add a bonus", &shapes)]),
            hinted(
                "base-item",
                "Excellent base item",
                "its bonus, outside the cap",
                at!(wondrous.base_item),
            ),
            when(|document| document.wondrous.base_item.get() > 0, vec![chips(vec![unrelated])]),
        ],
    )
}

fn item() -> Node {
    group(
        "Item and progress",
        "not begun",
        vec![
            hinted("progress", "Points so far", "from earlier seasons", at!(wondrous.progress)),
            field("item-name", "Item's name", at!(wondrous.name)),
            field("item-owner", "Made for", at!(wondrous.owner)),
            field("item-trigger", "Trigger words", at!(wondrous.trigger)),
            field("item-description", "What it does", at!(wondrous.description)),
        ],
    )
}
