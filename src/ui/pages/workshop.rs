use super::{craftsman, exertion};
use crate::{Document, rules::crafts::Product, ui::form::*};

fn makes_goods(document: &Document) -> bool {
    !document.craftsman.laborer
}

pub fn form() -> Vec<Node> {
    let effort = at!(goods.effort);
    let making = vec![
        field("product", "Making", at!(goods.product)),
        when(|document| document.goods.product == Product::Custom, custom_goods()),
    ];
    vec![
        card("Craftsman", [vec![when(makes_goods, making)], craftsman::scores(&effort)].concat()),
        craftsman::staff(),
        group(
            "Workshop",
            "no improvements",
            [craftsman::improvements(), craftsman::aura()].concat(),
        ),
        when(
            makes_goods,
            vec![order(), craftsman::aids(&effort), exertion::form(&at!(effort => exertion))],
        ),
        craftsman::troubles(),
        craftsman::virtues(),
        craftsman::other_modifiers(&effort),
    ]
}

fn custom_goods() -> Vec<Node> {
    vec![group(
        "Describe the goods",
        "1 a season at Craft 5",
        vec![
            hinted("custom-name", "Called", "such as horseshoes", at!(goods.custom.name)),
            hinted("custom-rate", "Made", "with Craft 5", at!(goods.custom.rate)),
            hinted(
                "custom-seasons",
                "In seasons",
                "more than 1 is a large work",
                at!(goods.custom.seasons),
            ),
            hinted(
                "custom-pence",
                "Pence each",
                "12 to a shilling, 240 to a pound",
                at!(goods.custom.pence),
            ),
            field("custom-armament", "Weapon or armor", at!(goods.custom.armament)),
        ],
    )]
}

fn order() -> Node {
    let usual_size = Words::live(|document| {
        format!("blank takes {:+}, an estimate", document.goods.product.row().size)
    });
    group(
        "The order",
        "best quality",
        vec![
            hinted("order", "Ordered", "how many are wanted", at!(goods.order)),
            field("at-most", "Limit quality to", at!(goods.at_most)),
            hinted("size", "Size", usual_size, at!(goods.size)),
            when(
                |document| document.goods.effort.specialty,
                vec![field(
                    "specialty-quality",
                    "Specialty covers only",
                    at!(goods.specialty_quality),
                )],
            ),
            when(
                |document| document.goods.product == Product::Locks,
                vec![field("lock-level", "A standard lock's Craft Level", at!(goods.lock_level))],
            ),
        ],
    )
}
