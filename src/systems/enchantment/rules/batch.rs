//! Several lesser or charged items: copies of one effect, or an item for each of several effects.

use std::ops::Range;

use super::{
    Circumstances, Component, Enchanter, ItemKind, LabText, Material, Power, Size, cite,
    plan::{ItemPlan, LabWork, Stage, Work},
};
use crate::{
    explain::{Step, Total, Wording},
    input::{Name, record},
};

record! {
    /// How one effect's item differs from the page's, where each effect has an item of its own.
    pub struct OwnItem {
        pub name: Name,
        pub material: Option<Material>,
        pub size: Option<Size>,
    }
}

impl Enchanter<'_> {
    /// A lesser or charged item holds one effect. Only reforging makes room for a second.
    pub fn gives_each_effect_an_item(&self) -> bool {
        match self.device.kind {
            ItemKind::Charged => true,
            ItemKind::Lesser => self.device.reforged.get() <= 0,
            _ => false,
        }
    }

    /// The indexes of all the effects in the item that holds this effect.
    pub fn indexes_in_item(&self, powers: &[&Power], index: usize) -> Range<usize> {
        if self.gives_each_effect_an_item() {
            index..powers.len().min(index + 1)
        } else {
            0..powers.len()
        }
    }

    /// The material and size of the item that holds this effect.
    pub fn body_of(&self, power: &Power) -> Component {
        let mut body = self.device.body.clone();
        if self.gives_each_effect_an_item() {
            body.material = power.own_item.material.unwrap_or(body.material);
            body.size = power.own_item.size.unwrap_or(body.size);
        }
        body
    }

    /// How many identical items have this effect.
    pub fn items_with(&self, power: &Power) -> i32 {
        if self.gives_each_effect_an_item() {
            power.copies.get().max(power.items_made())
        } else {
            1
        }
    }

    /// How often the effect is instilled. Charged items split the charges of one instilling.
    pub fn times_instilled(&self, power: &Power) -> i32 {
        if self.device.kind == ItemKind::Lesser { self.items_with(power) } else { 1 }
    }

    /// A stage for each season of making copies of one lesser item.
    pub(super) fn seasons_of_copies(&self, power: &Power, index: usize, work: Work) -> Vec<Stage> {
        let season = |items: i32, is_done: bool| {
            let vis = Vec::from_iter((items > 0).then(|| self.vis_for(power, work.level, items)));
            Stage {
                items,
                ..Stage::of_one_season(LabWork::Effects(index..index + 1), is_done, vis)
            }
        };
        let mut stages: Vec<_> =
            power.worked.iter().map(|stint| season(stint.items.get(), true)).collect();
        let mut made = power.items_made();
        let wanted = if power.finished { made } else { self.items_with(power) };
        let is_unusual = work.is_next_season_lost || work.next_season != Circumstances::default();
        if made < wanted && is_unusual {
            let total = if work.is_next_season_lost { 0 } else { work.next_total };
            let items = self.copies_in_a_season(power, work.level, total).min(wanted - made);
            stages.push(season(items, false));
            made += items;
        }
        // Making the first item gives its maker a Laboratory Text for the others.
        let text = power.text.max(LabText::Own);
        let from_text = Power { text, ..power.clone() };
        let [at_first, afterwards] = [power, &from_text].map(|power| {
            let total = self.lab_total(power, 0, Circumstances::default()).value();
            self.copies_in_a_season(power, work.level, total)
        });
        while made < wanted {
            let items = if made == 0 { at_first } else { afterwards }.min(wanted - made);
            if items == 0 {
                stages.push(Stage { left: None, ..season(wanted - made, false) });
                break;
            }
            stages.push(season(items, false));
            made += items;
        }
        stages
    }

    /// The most copies that both the Lab Total and the vis limit allow in one season.
    fn copies_in_a_season(&self, power: &Power, level: i32, total: i32) -> i32 {
        let by_total = total.max(0) / self.total_needed(power, level, level, 1);
        let by_vis = self.vis_limit().value() / self.vis_for(power, level, 1).pawns.get();
        // If even one item breaks the vis limit, there is a warning but the plan goes on.
        if by_vis == 0 { by_total } else { by_total.min(by_vis) }
    }
}

impl ItemPlan {
    /// All the charges of the season that makes this effect. The season's effects share them.
    pub fn season_charges(&self, powers: &[&Power], index: usize, wording: Wording) -> Total {
        let indexes = self.effects_instilled_with(index);
        let powers = &powers[indexes.clone()];
        let works = &self.works[indexes];
        let mut charges = Total::new("Charges", wording);
        match self.stage_of(index).left {
            None => {
                charges.not_counted("Lab Total").why("it is below the effect's level");
            }
            Some(0) => {
                charges.add(powers[0].charges.get(), "Charges it was made with");
            }
            Some(_) => {
                let is_next_wasted = works[0].next_gain == 0;
                let total_of =
                    |work: &Work| if is_next_wasted { work.usual_total } else { work.next_total };
                let total = works.iter().map(total_of).min().unwrap_or(0);
                charges.add(total, if works.len() > 1 { "Lowest Lab Total" } else { "Lab Total" });
                if powers.iter().all(|power| power.has_text()) {
                    charges
                        .not_counted("Level")
                        .why("with a Laboratory Text the whole Lab Total counts")
                        .cite(cite::TEXTS);
                } else {
                    let levels: i32 = works.iter().map(|work| work.level).sum();
                    charges.add(
                        -levels,
                        if works.len() > 1 { "Levels of all the effects" } else { "Level" },
                    );
                }
                charges
                    .apply(Step::DivideUp(5), &"One charge for every 5 points")
                    .why("rounded up")
                    .cite(cite::CHARGED);
                charges.at_least(1, "Reaching the level gives one charge");
            }
        }
        charges
    }

    /// This effect's part of its season's charges. Charges that are not allotted are split evenly.
    pub fn charges(&self, powers: &[&Power], index: usize) -> i32 {
        let mut left = self.season_charges(powers, index, Wording::Skipped).value();
        let indexes = self.effects_instilled_with(index);
        if indexes.len() == 1 {
            return left;
        }
        let mut unallotted = Vec::new();
        for other in indexes {
            let Some(wanted) = powers[other].own_charges else {
                unallotted.push(other);
                continue;
            };
            let given = wanted.get().min(left);
            if other == index {
                return given;
            }
            left -= given;
        }
        let sharers = unallotted.len() as i32;
        let before = unallotted.iter().filter(|&&other| other < index).count() as i32;
        left / sharers + i32::from(before < left % sharers)
    }
}
