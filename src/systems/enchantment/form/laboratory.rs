//! A laboratory's lasting figures. The Laboratory and Magus pages show these fields too.

use crate::{
    form::{
        lab_use::{USES, USES_EXPLAINED},
        *,
    },
    systems::enchantment::rules::Laboratory,
};

pub fn aura(laboratory: &Lens<Laboratory>) -> Node {
    pair(
        field("aura", "Aura", at!(laboratory => aura)),
        field("aura-realm", "Aura's realm", at!(laboratory => aura_realm)),
    )
}

pub fn fittings(laboratory: &Lens<Laboratory>) -> Vec<Node> {
    vec![
        field("general-quality", "General Quality", at!(laboratory => general_quality)),
        hinted("safety", "Safety", "each point removes a botch die", at!(laboratory => safety)),
        chips(vec![
            field(
                "superior-equipment",
                "Superior Equipment",
                at!(laboratory => superior_equipment),
            ),
            field("superior-tools", "Superior Tools", at!(laboratory => superior_tools)),
            field("unfinished-laboratory", "Unfinished laboratory", at!(laboratory => unfinished)),
        ]),
        hint(
            "Superior Equipment and Superior Tools add their own bonuses, so leave those out of General Quality and Safety.",
        ),
    ]
}

pub fn upkeep(laboratory: &Lens<Laboratory>) -> Vec<Node> {
    let included =
        "Include 2 for Superior Equipment and 1 for Superior Tools, unless the covenant made them.";
    vec![
        hinted("lab-upkeep", "Upkeep", included, at!(laboratory => upkeep)),
        field("lab-use", "Yearly use", at!(laboratory => usage)).listed(USES),
        hint(USES_EXPLAINED),
    ]
}
