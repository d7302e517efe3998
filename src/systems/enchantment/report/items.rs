//! Several lesser or charged items, and the charges that they share.

use super::Project;
use crate::{
    explain::{Wording, words::count},
    report::{Figure, Section, View},
};

impl Project<'_> {
    /// How many physical items the plan makes.
    pub fn item_count(&self) -> i32 {
        if self.enchanter.gives_each_effect_an_item() {
            self.powers.iter().map(|power| self.enchanter.items_with(power)).sum()
        } else {
            1
        }
    }

    /// How many effects share this effect's season, itself included.
    pub fn effects_in_season(&self, index: usize) -> i32 {
        self.plan.effects_instilled_with(index).len() as i32
    }

    /// "6 charges between 2 effects"
    pub(super) fn charges_in_words(&self) -> String {
        let total = self.plan.season_charges(&self.powers, self.index, Wording::Skipped);
        let charges = count(total.value(), "charge");
        match (self.effects_in_season(self.index), self.enchanter.items_with(self.power())) {
            (effects @ 2.., _) => format!("{charges} between {effects} effects"),
            (_, items @ 2..) => format!("{charges} between {items} items"),
            _ => charges,
        }
    }
}

pub(super) fn charges(project: &Project) -> Vec<Figure> {
    let Project { plan, powers, index, .. } = project;
    let total = plan.season_charges(powers, *index, Wording::Written);
    let effects = project.effects_in_season(*index);
    if effects == 1 {
        let note = "to split between any number of identical items";
        return vec![Figure::of("charges", &total).note(note)];
    }
    vec![
        Figure::of("charges", &total.continued_as("Charges in all"))
            .note(format!("shared between the {effects} effects of this season")),
        Figure::new("effect-charges", "This effect's charges", plan.charges(powers, *index)),
    ]
}

pub(super) fn section(project: &Project) -> Section {
    let Project { enchanter, plan, powers, .. } = project;
    let is_priced = project.is_for_sale() && !project.is_charged();
    let row = |index: usize| {
        let power = powers[index];
        let level = plan.works[index].level;
        let name = power.display_name();
        let mut row = vec![
            format!("{name}\nlevel {level}, {}", enchanter.body_of(power).description()),
            enchanter.items_with(power).to_string(),
        ];
        if project.is_charged() {
            row.push(plan.charges(powers, index).to_string());
            return row;
        }
        let filled = enchanter.pawns_filling([level].into_iter());
        row.push(format!("{filled} of {}", enchanter.capacity_for(power, plan)));
        if is_priced {
            let [pawns, pounds] =
                enchanter.prices(enchanter.vis_for(power, level, 1).pawns.get(), 1);
            row.push(format!("{} or £{}", count(pawns.value(), "pawn"), pounds.value()));
        }
        row
    };
    let third = if project.is_charged() { "Charges shared" } else { "Pawns filled in each" };
    let mut headings = vec!["Item", "How many", third];
    headings.extend(is_priced.then_some("Price of each"));
    let mut section = Section::new("The items").shown_in(View::Item);
    section.figure(Figure::new("items", "Items in all", project.item_count()));
    section.table(&headings, (0..powers.len()).map(row).collect());
    section
}
