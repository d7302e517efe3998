//! A laboratory's lasting figures, as the pages of a magus's work ask for them.

use crate::{
    Document, Page,
    explain::words::Signed,
    form::{
        lab_use::{USES, USES_EXPLAINED},
        tool::SeeAlso,
        *,
    },
    input::{Input, Refusal},
    systems::laboratory::rules::{Characteristic, LabVirtue, Laboratory},
};

pub fn aura(laboratory: &Lens<Laboratory>) -> Node {
    pair(
        field("aura", "Aura", at!(laboratory => aura)),
        field("aura-realm", "Aura's realm", at!(laboratory => aura_realm)),
    )
}

/// A tick that is also set while the Virtue is in the laboratory's list.
fn tick(
    name: &'static str,
    label: &'static str,
    virtue: LabVirtue,
    flag: fn(&mut Laboratory) -> &mut bool,
) -> Node {
    let value = at!(enchantment.laboratory).find::<dyn Input>(
        move |laboratory| Some(if laboratory.has(virtue) { &true } else { &false }),
        move |laboratory| Some(flag(laboratory)),
    );
    field(name, label, value).runs(move |document: &mut Document, is_ticked: bool| {
        let laboratory = &mut document.enchantment.laboratory;
        laboratory.set_times(virtue, 0)?;
        *flag(laboratory) = is_ticked;
        Ok::<_, Refusal>(String::new())
    })
}

/// Says what a Characteristic comes to, if the laboratory has been built from Virtues and Flaws.
fn built(characteristic: Characteristic, otherwise: &'static str) -> Words {
    Words::live(move |document| {
        let laboratory = &document.enchantment.laboratory;
        if laboratory.is_built() {
            format!(
                "Added to what its Virtues and Flaws give, which makes {}.",
                Signed(laboratory.value(characteristic))
            )
        } else {
            otherwise.into()
        }
    })
}

pub fn fittings(laboratory: &Lens<Laboratory>) -> Vec<Node> {
    vec![
        hinted(
            "general-quality",
            "General Quality",
            built(Characteristic::GeneralQuality, ""),
            at!(laboratory => general_quality),
        ),
        hinted(
            "safety",
            "Safety",
            built(Characteristic::Safety, "each point removes a botch die"),
            at!(laboratory => safety),
        ),
        chips(vec![
            tick("superior-equipment", "Superior Equipment", LabVirtue::SuperiorEquipment, |it| {
                &mut it.superior_equipment
            }),
            tick("superior-tools", "Superior Tools", LabVirtue::SuperiorTools, |it| {
                &mut it.superior_tools
            }),
            tick("unfinished-laboratory", "Unfinished laboratory", LabVirtue::Basic, |it| {
                &mut it.unfinished
            }),
        ]),
        hint(
            "Superior Equipment and Superior Tools add their own bonuses, so leave those out of General Quality and Safety.",
        ),
        chips(vec![tool(SeeAlso("Build it from Virtues and Flaws", Page::Laboratory))]),
    ]
}

pub fn yearly_use(laboratory: &Lens<Laboratory>) -> Node {
    hinted("lab-use", "Yearly use", USES_EXPLAINED, at!(laboratory => usage)).listed(USES)
}

pub fn upkeep(laboratory: &Lens<Laboratory>) -> Vec<Node> {
    let included =
        "Include 2 for Superior Equipment and 1 for Superior Tools, unless the covenant made them.";
    vec![
        hinted(
            "lab-upkeep",
            "Upkeep",
            built(Characteristic::Upkeep, included),
            at!(laboratory => upkeep),
        ),
        yearly_use(laboratory),
    ]
}
