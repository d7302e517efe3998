//! What an item's card says.

use crate::{
    explain::words::{Signed, joined},
    input::Choice,
    systems::{Rulings, common::quality::Grade, crafts::rules::Item},
};

#[derive(Clone, PartialEq)]
pub(crate) struct Card {
    pub name: String,
    /// "Excellent +2 · Long sword"
    pub kind: String,
    pub statistics: Vec<(&'static str, String)>,
    pub facts: Vec<(&'static str, String)>,
    pub damage_levels: i32,
    pub damage: i32,
}

impl Card {
    pub fn new(item: &Item, rulings: &Rulings) -> Self {
        let grade = item.grade();
        let statistics = item.statistics(rulings);
        let smithing = item.smithing();
        let is_legendary =
            smithing.as_ref().is_some_and(|smithing| smithing.quality_points(rulings).value() > 0);
        let nature = if item.wondrous {
            "Wondrous"
        } else if is_legendary {
            "Legendary"
        } else {
            ""
        };
        let is_magical = !nature.is_empty() || !item.device.get().is_empty();
        let quality =
            if grade == Grade::Standard && is_magical { String::new() } else { grade.to_string() };
        let armament =
            item.armament.map(Choice::label).filter(|&label| label != item.display_name());
        let bonus = match (grade, statistics) {
            (Grade::Shoddy, _) => "none; it breaks on a botch".into(),
            (Grade::Standard, _) => String::new(),
            (_, Some(_)) => format!("{}, already in its statistics", Signed(grade.bonus())),
            (Grade::Superior, _) => "+1 on one chosen kind of roll".into(),
            _ => format!("{} on every roll that uses it", Signed(grade.bonus())),
        };
        let price = match (item.price(), statistics) {
            _ if !item.powers.is_empty() => String::new(),
            (Some(price), _) if item.wondrous => format!("{price} or more"),
            (Some(price), _) => price.to_string(),
            _ if item.wondrous => "at least five times the standard price".into(),
            (None, Some(statistics)) => {
                format!("an ordinary one counts as {} equipment", statistics.cost)
            }
            (None, None) => String::new(),
        };
        let mut facts = vec![("Bonus", bonus)];
        if item.wondrous {
            facts.extend([
                ("Power", item.power.get().into()),
                ("Uses a day", item.uses_per_day.to_string()),
                ("Trigger", item.trigger.get().into()),
            ]);
        }
        facts.extend(
            smithing
                .iter()
                .flat_map(|smithing| smithing.effects())
                .map(|effect| (effect.label, effect.does)),
        );
        facts.extend(item.powers.iter().map(|power| ("Power", power.get().into())));
        let worn = item.damage.get() > 0 || item.power_lost;
        facts.extend([
            ("Maker", item.maker.get().into()),
            ("Enchanter", item.enchanter.get().into()),
            ("Owner", item.owner.get().into()),
            ("Price", price),
            ("Repaired", if item.repaired { "−1 on stress checks".into() } else { String::new() }),
            ("Condition", if worn { item.condition(rulings) } else { String::new() }),
        ]);
        facts.retain(|(_, text)| !text.is_empty());
        Self {
            name: item.display_name().into(),
            kind: joined(
                &[item.device.get(), nature, &quality, armament.unwrap_or_default()],
                " · ",
            ),
            statistics: statistics.map(|statistics| statistics.columns()).unwrap_or_default(),
            facts,
            damage_levels: item.damage_levels(rulings).value(),
            damage: item.damage.get(),
        }
    }
}
