//! The shown effect, and the choice among several.

use std::sync::Arc;

use super::{kind, tools::EffectFinder};
use crate::{
    Document,
    form::{
        design_line::design_line,
        effects,
        magus::{conditions::focus_label, similar},
        *,
    },
    systems::enchantment::{
        report::Project,
        rules::{ItemKind, Power},
    },
};

fn has_several(document: &Document) -> bool {
    document.enchantment.effects.len() > 1
}

pub fn effect_picker(name: &'static str, label: &'static str) -> Node {
    let names = Arc::new(|document: &Document| {
        let name = |(index, power): (i32, &Power)| {
            (index, format!("{}. {}", index + 1, power.display_name()))
        };
        (0..).zip(document.enchantment.powers()).map(name).collect()
    });
    picked(name, label, names, at!(enchantment.in_hand))
}

fn shares_charges(document: &Document) -> bool {
    let work = &document.enchantment;
    work.device.kind == ItemKind::Charged && has_several(document) && {
        let project = Project::of(document);
        project.effects_in_season(project.index) > 1
    }
}

/// The fields of an effect that has its own item, among several items.
fn own_item(power: &Lens<Power>) -> Vec<Node> {
    let item = at!(power => own_item);
    let differences = vec![
        field("own-name", "Name of this item", at!(item => name)),
        pair(
            field("own-material", "Material of this item", at!(item => material))
                .when_blank("Same as above"),
            field("own-size", "Size of this item", at!(item => size)).when_blank("Same as above"),
        ),
    ];
    let charges = hinted(
        "own-charges",
        "Charges for this effect",
        "Leave empty to share the charges evenly.",
        at!(power => own_charges),
    )
    .when_empty(|document| {
        let Project { plan, powers, index, .. } = Project::of(document);
        if powers.is_empty() { 0 } else { plan.charges(&powers, index) }
    });
    vec![
        when_at(power, |power| !power.came_with_item(), vec![kind::copies(power)]),
        when(shares_charges, vec![charges, warnings("charge-sharing")]),
        group("This effect's own item", "as above", differences),
    ]
}

pub fn cards(power: &Lens<Power>) -> Vec<Node> {
    let effect = at!(power => effect);
    let remove = announced("Remove this effect", Some("removing an effect"), |document| {
        Ok(format!("Removed: {}.", document.remove_effect()?))
    });
    let earlier = action("Move this effect earlier", |document| {
        document.move_effect_earlier();
        Ok(())
    });
    let is_later = |document: &Document| document.enchantment.shown_index() > 0;
    let shares =
        field("shares-season", "Same season as the previous effect", at!(power => shares_season));
    let among_several = vec![
        effect_picker("effect", "Effect shown"),
        chips(vec![when(is_later, vec![earlier, shares]), remove]),
        warnings("sharing"),
        when(kind::gives_each_effect_an_item, own_item(power)),
    ];
    let uses = field("uses-per-day", "Uses a day", at!(power => uses_per_day));
    let has_open_season = |it: &Document| {
        kind::gives_each_effect_an_item(it)
            && it.enchantment.effects.last().is_some_and(|last| !last.is_begun())
    };
    let additions = vec![
        action("Add another effect", Document::add_effect),
        when(
            has_open_season,
            vec![action("Add a different item to the season", Document::add_item_to_season)],
        ),
    ];
    let design = vec![
        tool(EffectFinder),
        when_at(&effect, |it| !it.guideline.get().is_empty(), vec![effects::how_long(&effect)]),
        field("effect-name", "Effect's name", at!(power => name)),
        effects::arts(&effect),
        pair(
            field("range", "Range", at!(effect => range)),
            field("duration", "Duration", at!(effect => duration)),
        ),
        pair(
            field("target", "Target", at!(effect => target)),
            when(|it| it.enchantment.device.kind != ItemKind::Charged, vec![uses]),
        ),
        effects::meanings(&effect),
        effects::magnitudes(&effect),
        design_line(|it| it.enchantment.power().effect.design_line(), Document::paste_effect),
        field("penetration", "Penetration", at!(power => penetration)),
        similar::offers(at!(power => similar_spell_level), |it| {
            it.similar_spells(&it.enchantment.power().effect, None)
        }),
        when(|it| it.enchantment.has_effect(), vec![chips(additions)]),
    ];
    vec![when(has_several, vec![boxed("card", among_several)]), boxed("card", design)]
}

pub fn modifications(power: &Lens<Power>) -> Node {
    let ticks = vec![
        field("constant", "Constant: +4 levels", at!(power => constant)),
        field(
            "maintains-concentration",
            "Maintains concentration: +5 levels",
            at!(power => maintains_concentration),
        ),
        field("restricted", "Named users only: +3 levels", at!(power => restricted)),
        field(
            "environmental-trigger",
            "Environmental trigger: +3 levels",
            at!(power => environmental_trigger),
        ),
        field("linked-trigger", "Linked trigger: +3 levels", at!(power => linked_trigger)),
        field("fast-trigger", "Fast trigger: +5 levels", at!(power => fast_trigger)),
        field(
            "major-effect",
            "Needs a Ritual (lasting Creo or major effect)",
            at!(power => major_effect),
        ),
    ];
    let nodes = vec![
        chips(ticks),
        warnings("modifications"),
        hinted(
            "expiry",
            "Effect lasts",
            "Counted from its first use. An effect that expires is quicker to instill.",
            at!(power => expiry),
        ),
        field("vis-art", "Art of the vis used", at!(power => vis_art)),
    ];
    group(
        "Modifications and requisites",
        "none",
        [
            nodes,
            effects::requisites(&at!(power => effect)),
            vec![hint("Enter a requisite's score under Scores.")],
        ]
        .concat(),
    )
}

pub fn knowledge(power: &Lens<Power>) -> Node {
    let was_there =
        field("already-instilled", "Effect is already in the item", at!(power => finished));
    let nodes = vec![
        field("lab-text", "Laboratory Text", at!(power => text)),
        field("potent-magic", "Potent Magic", at!(power => potency)),
        chips(vec![
            hinted("in-focus", focus_label(), "", at!(power => in_focus)),
            field("redone", "Redoing a flawed experiment", at!(power => redone)),
            when_at(power, |power| power.worked.is_empty(), vec![was_there]),
        ]),
        hinted(
            "days-missed",
            "Days missed",
            "Days away from the laboratory in this effect's next season.",
            at!(power => next_season.days_missed),
        ),
    ];
    group("Laboratory Text, Magical Focus, days missed", "none", nodes)
}
