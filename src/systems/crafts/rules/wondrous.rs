use super::{Effort, Shop, assistants::Help, cite};
use crate::{
    explain::{
        Total, Warning, div_up, fewest_points,
        words::{Lazy, Signed, listed},
    },
    input::{Int, Level, List, Name, Note, Pence, Score, record},
    systems::core::{
        self, Armament, Duration, Effect, Range, Realm, ShapeBonus, Target, UsesPerDay, realms,
        spell_levels,
    },
};

/// Identifies a wondrous item in its document; 0 until something refers to it.
pub type ItemNumber = Int<0, 999_999>;

record! {
    pub struct WondrousItem {
        pub number: ItemNumber,
        pub name: Name,
        /// The one person who can use the item.
        pub owner: Name,
        pub trigger: Name,
        pub description: Note,
        /// A note about the design, which the item's card does not show.
        pub note: Note,
        /// What the object is, for its card.
        pub armament: Option<Armament>,
        /// The price of a standard item; 0 takes the price list's.
        pub pence: Pence<999_999>,
        pub effect: Effect,
        pub uses_per_day: UsesPerDay,
        pub shape_bonuses: List<ShapeBonus, 50>,
        /// The bonus of the excellent item that this item is made from.
        pub base_item: Score,
        pub base_item_is_unrelated: bool,
        /// Points gathered in earlier seasons.
        pub progress: Level,
        /// Set by the ledger, so that a harder season later cannot reopen the work.
        pub finished: bool,
        pub effort: Effort,
        /// The id of the item's entry in a saga.
        pub entry: Name,
    }
}

impl WondrousItem {
    pub(crate) fn display_name(&self) -> &str {
        self.name.or("A wondrous item")
    }

    /// "8 points so far"
    pub(crate) fn standing(&self) -> String {
        match self.progress.get() {
            _ if self.finished => "finished".into(),
            0 => "not begun".into(),
            points => format!("{} so far", crate::explain::words::count(points, "point")),
        }
    }

    /// A new item of the same design, not yet begun.
    pub(crate) fn another(&self) -> Self {
        let mut another = self.clone();
        another.number = ItemNumber::default();
        another.progress = Level::default();
        another.finished = false;
        another.entry = Name::default();
        another.effort.exertion.clear();
        another
    }
}

/// A wondrous item measured against its maker.
#[derive(Clone, Debug)]
pub(crate) struct Project {
    pub effect_level: Total,
    pub craft_level: Total,
    /// This season's Workshop Total, with any exertion.
    pub total: Total,
    /// The Workshop Total of later seasons, without exertion.
    pub usual_total: i32,
    pub shape_cap: i32,
    pub progress: i32,
}

impl Project {
    pub fn points_at(&self, total: i32) -> i32 {
        (total - self.craft_level.value()).max(0)
    }

    pub fn points(&self) -> i32 {
        self.points_at(self.total.value())
    }

    pub fn remaining(&self) -> i32 {
        (self.craft_level.value() - self.progress).max(0)
    }

    /// The points gathered after this season and `seasons - 1` usual ones.
    pub fn progress_after(&self, seasons: i32) -> i32 {
        self.progress + self.points() + (seasons - 1) * self.points_at(self.usual_total)
    }

    /// The seasons to finish, counting this one; `None` if the item is never finished.
    pub fn seasons(&self) -> Option<i32> {
        self.seasons_at(self.total.value(), self.usual_total)
    }

    pub fn seasons_at(&self, first_total: i32, later_total: i32) -> Option<i32> {
        match (self.remaining() - self.points_at(first_total), self.points_at(later_total)) {
            _ if self.remaining() == 0 => Some(0),
            (..=0, _) => Some(1),
            (_, 0) => None,
            (left, points) => Some(1 + div_up(left, points)),
        }
    }

    /// The seasons to finish with `more` added to every season's total.
    pub fn seasons_with(&self, more: i32) -> Option<i32> {
        self.seasons_at(self.total.value() + more, self.usual_total + more)
    }

    /// The points that every season's total lacks to finish within `most` seasons.
    pub fn points_to_finish_in(&self, most: i32) -> Option<i32> {
        fewest_points(&|more| self.seasons_with(more).is_some_and(|seasons| seasons <= most))
    }

    /// The points that the usual total lacks to finish in `seasons`, with `die` added in the first
    /// season. A negative result means points to spare.
    pub fn shortfall(&self, seasons: i32, die: i32) -> i32 {
        let unaided = self.total_needed(seasons);
        let bonus = self.total.value() - self.usual_total + die;
        let is_in_time = |total: i32| {
            self.seasons_at(total + bonus, total).is_some_and(|taken| taken <= seasons)
        };
        let saved = (1..=bonus).take_while(|less| is_in_time(unaided - less)).count() as i32;
        unaided - saved - self.usual_total
    }

    pub fn total_needed(&self, seasons: i32) -> i32 {
        self.craft_level.value() + div_up(self.remaining(), seasons)
    }
}

impl Shop<'_> {
    pub(crate) fn enchant(&self, item: &WondrousItem) -> Project {
        let effect_level = item.effect.level(self.wording);
        let craft_level = self.wondrous_craft_level(item, effect_level.value());
        let shape_cap = self.effective_craft(&item.effort, Help::Wondrous).value();

        let mut total = self.workshop_total(&item.effort, Help::Wondrous);
        self.add_aura(&mut total, self.craftsman.realm);
        self.add_shape_bonuses(&mut total, item, shape_cap);
        match item.base_item.get() {
            1.. if item.base_item_is_unrelated => {
                total.not_counted("Excellent base item").why("its bonus is unrelated to the power")
            }
            bonus => total.add_unless_zero(bonus, "Excellent base item"),
        }
        .cite(cite::WONDROUS);
        let usual_total = total.value();
        item.effort.exertion.add_to(&mut total);
        let progress = if item.finished { craft_level.value() } else { item.progress.get() };
        Project { effect_level, craft_level, total, usual_total, shape_cap, progress }
    }

    pub(crate) fn wondrous_craft_level(&self, item: &WondrousItem, effect_level: i32) -> Total {
        let mut level = Total::new("Craft Level", self.wording);
        level.add(12, "A wondrous item").cite(cite::WONDROUS);
        level
            .add(spell_levels::magnitude(effect_level), "Magnitude")
            .why(format_args!("level {effect_level} ÷ 5, rounded up"));
        level
            .add_unless_zero(
                item.uses_per_day.modifier(),
                format_args!("Uses a day: {}", item.uses_per_day),
            )
            .cite(core::cite::FREQUENCY);
        self.add_hindrances(&mut level, &item.effort, true);
        level.at_least(1, "Every item takes some work");
        level
    }

    pub(super) fn add_aura(&self, total: &mut Total, power: Option<Realm>) {
        let Some(aura) = self.workshop.realm_of_aura() else { return };
        let rating = self.workshop.aura.get();
        match power {
            Some(power) => {
                realms::add_aura(total, aura, rating, power, self.rulings.half_aura_rounds_up);
            }
            None => {
                let label = format_args!("{aura} aura {rating}");
                total.not_counted(label).why("choose the realm of Touched by (Realm)");
            }
        }
    }

    fn add_shape_bonuses(&self, total: &mut Total, item: &WondrousItem, cap: i32) {
        let sum: i32 = item.shape_bonuses.iter().map(|shape| shape.bonus.get()).sum();
        let reason = Lazy(|| {
            let each = |shape: &ShapeBonus| {
                format!("{} {}", shape.label.or("bonus"), Signed(shape.bonus.get()))
            };
            let bonuses = listed(&item.shape_bonuses.iter().map(each).collect::<Vec<_>>());
            if sum > cap {
                format!("{bonuses}, limited to the Craft score of {cap}")
            } else {
                bonuses
            }
        });
        if sum > 0 {
            total
                .add(sum.min(cap), "Shape and Material")
                .why(reason)
                .changed_by_ruling(sum > cap && self.rulings.bare_score)
                .cite(cite::WONDROUS);
        }
    }

    pub(crate) fn check_wondrous(&self, item: &WondrousItem) -> Vec<Warning> {
        let craftsman = self.craftsman;
        let effect = &item.effect;
        let mut warnings = Vec::new();
        craftsman.check(&mut warnings);
        self.check_staff(&mut warnings);
        item.effort.exertion.check(craftsman, &mut warnings);
        let touched = craftsman.realm.is_some();
        let first = craftsman.first_form;
        let second = craftsman.second_form;
        let forms_unset = first.is_none() || second.is_none() || first == second;
        warnings.extend(Warning::for_broken_rules(&[
            (
                !touched,
                "realm",
                "Making a wondrous item needs the Virtue Touched by (Realm). Choose its realm.",
            ),
            (craftsman.laborer, "realm", "A laborer cannot make wondrous items."),
            (
                touched && forms_unset,
                "second-form",
                "Choose two different Forms for the Virtue Touched by (Realm).",
            ),
        ]));
        let requisites = effect.form_requisites.iter().map(|&form| ("requisites", form));
        for (field, form) in [("form", effect.form)].into_iter().chain(requisites) {
            if touched && !craftsman.has_form(form) {
                warnings.push(Warning::new(
                    field,
                    format!("{form} is not one of the maker's two Forms."),
                ));
            }
        }
        let base = effect.base_level.get();
        let obstacle = effect.proviso.obstacle();
        warnings.extend(Warning::for_broken_rules(&[
            (!obstacle.is_empty(), "base-level", &format!("{obstacle}.")),
            (
                effect.range > Range::Touch,
                "range",
                "A wondrous item's Range must be Personal or Touch.",
            ),
            (
                effect.duration > Duration::Sun,
                "duration",
                "A wondrous power lasts until sunrise or sunset at most.",
            ),
            (
                effect.target != Target::Individual,
                "target",
                "A wondrous item's Target must be Individual.",
            ),
            (
                base > 5 && base % 5 != 0,
                "base-level",
                "A base level above 5 must be a multiple of 5.",
            ),
        ]));
        warnings
    }
}

/// The kind of words that wake an item of this realm.
pub(crate) fn trigger_kind(realm: Option<Realm>) -> &'static str {
    match realm {
        Some(Realm::Divine) => "a short prayer",
        Some(Realm::Infernal) => "an unholy name",
        Some(Realm::Faerie) => "a snatch of song or a pagan prayer",
        Some(Realm::Magic) => "an arcane word or phrase",
        None => "words that the maker chooses",
    }
}
