//! A covenant's file as a document. The covenant's remarks say what the import had to change, and
//! where Foundry's own total will differ.

mod differences;
mod effects;
mod inhabitants;
mod layout;

use layout::{File, Item};

use super::{
    ActorError,
    effects::Effects,
    keys::virtue_key,
    layout::{self as actor, thousandths, whole},
    lenient::{self, Raw},
    omissions::Names,
};
use crate::{
    Document,
    input::{Choice, Int, List, Refusal, Text},
    systems::{
        common::expenses::Category,
        covenant::rules::{Covenant, CovenantSeason, Lab, LabUse, WageLevel},
    },
};

/// The compendium's keys are plural where the book's names are not.
const BUILDING_BOONS: [&str; 7] = [
    "edifice",
    "edifices",
    "important-building",
    "important-buildings",
    "shell-keep",
    "tower-keep",
    "curtain-walls-and-mural-towers",
];
const MAX_WARNINGS: usize = 30;

fn key_of(category: Category) -> &'static str {
    match category {
        Category::Arms => "weapons",
        Category::Writing => "writingMaterials",
        category => category.key(),
    }
}

#[derive(Default)]
struct Reading {
    covenant: Covenant,
    warnings: Vec<String>,
    /// What has no bearing on the yearly costs.
    left_out: Names,
    /// The Boons and Hooks that add nothing to the buildings.
    other_boons: Names,
    /// Specialists who have a trade, but whom the file does not count as craftsmen.
    idle_specialists: Names,
    /// Some weapon or armor has a quantity other than 1.
    has_stacks: bool,
    /// Some scribe, binder or illuminator is not filed under books.
    has_stray_writer: bool,
    /// The income so far, in thousandths of a pound and not yet held to its limit.
    income: i64,
    /// The points of arms so far, in thousandths and not yet held to their limit.
    arms: i64,
}

/// Returns `ActorError::Foreign` for a file that is not a covenant.
pub fn read_covenant(text: &str) -> Result<Document, ActorError> {
    let actor: actor::File = lenient::read(text)?;
    if actor.r#type.get() != "covenant" || actor.system.characteristics != Default::default() {
        return Err(ActorError::Foreign);
    }
    let file: File = lenient::read(text)?;
    if file.system == Default::default() && file.data != Default::default() {
        return Err(ActorError::TooOld);
    }
    let mut reading = Reading::default();
    let effects = Effects::of(&actor);
    reading.covenant.name = Text::clipped(actor.name.get());
    reading.covenant.servants = Some(Int::LEAST);
    reading.covenant.teamsters = Some(Int::LEAST);
    let too_many = |_: Refusal| ActorError::TooMany;
    for item in file.items.iter() {
        reading.read_item(item, &effects).map_err(too_many)?;
    }
    reading.read_sheet(&file, &effects);
    reading.read_effects(&effects).map_err(too_many)?;

    let remarks =
        [reading.warnings.clone(), reading.omissions(), differences::of(&reading)].concat();
    let remarks = List::clipped(remarks.iter().map(|remark| Text::clipped(remark)));
    Ok(Document { covenant: Covenant { remarks, ..reading.covenant }, ..Document::default() })
}

impl Reading {
    fn warn(&mut self, text: String) {
        if self.warnings.len() < MAX_WARNINGS && !self.warnings.contains(&text) {
            self.warnings.push(text);
        }
    }

    /// What the import assumed, and what it left out.
    fn omissions(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if !self.covenant.roster.is_empty() {
            remarks.push(
                "A covenant's file holds no Characteristic for its craftsmen, so each is taken as \
                 0. Savings do not depend on it, but what they can make does: enter it on the roster."
                    .into(),
            );
        }
        let lists = [
            (
                "Specialists save nothing. To count one as a craftsman, move them to the roster",
                &self.idle_specialists,
            ),
            ("Boons and Hooks that add no Buildings cost are left out", &self.other_boons),
            ("Left out, because the yearly costs do not depend on them", &self.left_out),
        ];
        for (heading, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
            remarks.push(format!("{heading}: {}.", names.text()));
        }
        remarks
    }

    /// Reads a number in thousandths, and warns if it is unreadable.
    fn number(&mut self, what: &str, raw: &Raw, usual: i64) -> i64 {
        if thousandths(raw).is_none() && !raw.get().is_empty() {
            let typed: String = raw.get().chars().take(40).collect();
            self.warn(format!(
                "{what} is “{typed}”, which Officina cannot read, so it is taken as {usual}."
            ));
        }
        thousandths(raw).unwrap_or(usual * 1000)
    }

    /// Rounds and clamps a number in thousandths, and warns if that changes it.
    fn fitted<const MIN: i32, const MAX: i32, const USUAL: i32>(
        &mut self,
        what: &str,
        number: i64,
    ) -> Int<MIN, MAX, USUAL> {
        let fitted = Int::clamped(whole(number.clamp(-1 << 40, 1 << 40)));
        match i64::from(fitted.get()) * 1000 - number {
            0 => {}
            -500..=500 => self.warn(format!("{what} is rounded to {}.", fitted.get())),
            _ => self.warn(format!("{what} is held to the limit of {}.", fitted.get())),
        }
        fitted
    }

    fn read<const MIN: i32, const MAX: i32, const USUAL: i32>(
        &mut self,
        what: &str,
        raw: &Raw,
        usual: i64,
    ) -> Int<MIN, MAX, USUAL> {
        let number = self.number(what, raw, usual);
        self.fitted(what, number)
    }

    /// A blank gives the default choice. An unknown word gives the default and a warning.
    fn choice<T: Choice + Default>(&mut self, what: &str, key: &str) -> T {
        T::from_key(key).unwrap_or_else(|_| {
            if !key.is_empty() {
                let typed = key.chars().take(40).collect::<String>();
                let usual = T::default().label();
                self.warn(format!(
                    "{what} is “{typed}”, which Officina cannot read, so it is taken as {usual}."
                ));
            }
            T::default()
        })
    }

    fn read_sheet(&mut self, file: &File, effects: &Effects) {
        let system = &file.system;
        let expenses = &file.system.yearly_expenses;
        self.read_season(system);
        self.covenant.wages = match system.loyalty.modifiers.wages.get() {
            "none" => WageLevel::Unpaid,
            key => self.choice("The level of wages", key),
        };
        if thousandths(&system.npc_inhabitants).is_some_and(|people| people > 0) {
            self.left_out.add("the number of NPC inhabitants");
        }
        let typed = &system.year_expenditure;
        let is_old = *typed != Default::default() && *expenses == Default::default();
        let (tithes, inflation) = if is_old {
            self.warn(
                "This file is from an arm5e whose costs and savings were typed by hand. Only its \
                 tithes and inflation are kept, and the rest is worked out from its inhabitants."
                    .into(),
            );
            (&typed.titles.expenditure, &typed.inflation.expenditure)
        } else {
            (&expenses.tithes.amount, &expenses.inflation.amount)
        };
        let mut entered = |what, key: &str, raw| {
            effects.on(&format!("system.yearlyExpenses.{key}.amount"), self.number(what, raw, 0))
        };
        let tithes = entered("Tithes", "tithes", tithes);
        let inflation = entered("Inflation", "inflation", inflation);
        let sundries = entered("Sundries", "sundry", &expenses.sundry.amount);
        self.covenant.tithes = self.fitted("Tithes", tithes);
        self.covenant.inflation = self.fitted("Inflation", inflation);
        self.covenant.sundries = self.fitted("Sundries", sundries);
        self.covenant.treasury = self.read("The treasury", &system.finances.wealth, 0);
        self.covenant.income = self.fitted("Income", self.income);
        let each = self.number("A grog's equipment", &system.finances.average_equip_maintenance, 5);
        let arms = self.arms + each * i64::from(self.covenant.grogs.get());
        self.covenant.arms_points = self.fitted("Points of arms", arms);
        self.covenant.other_points =
            self.fitted("Other points", effects.on("system.finances.inhabitantsPoints", 0));
    }

    /// Foundry counts points by Living Conditions, and not by the season that it shows.
    fn read_season(&mut self, system: &layout::System) {
        let shown = self.choice::<CovenantSeason>("The season", system.season.get());
        let by_conditions = match [&system.modifiers_life.magi, &system.modifiers_life.mundane]
            .map(thousandths)
        {
            [Some(1000), Some(0)] => CovenantSeason::Spring,
            [Some(2000), Some(1000)] => CovenantSeason::Summer,
            [None, None] => shown,
            _ => {
                self.warn(format!(
                    "Its Living Conditions fit neither of the book's columns, so points go by its season, {shown}. \
                     Foundry's go by those conditions, and will differ."
                ));
                shown
            }
        };
        self.covenant.season =
            if by_conditions.points() == shown.points() { shown } else { by_conditions };
        if self.covenant.season != shown {
            self.warn(format!("Its season is {shown}, but its Living Conditions are those of {by_conditions}. As in Foundry, they set the points."));
        }
    }

    fn read_item(&mut self, item: &Item, effects: &Effects) -> Result<(), Refusal> {
        let name = item.name.or("An item");
        let system = &item.system;
        if let Some(category) = item.category() {
            return self.read_inhabitant(item, category);
        }
        match &*item.r#type.get().to_ascii_lowercase() {
            "incomingsource" => {
                self.income += self.number(&format!("The income of {name}"), &system.incoming, 0)
            }
            "labcovenant" => {
                let upkeep = self.read(&format!("The Upkeep of {name}"), &system.upkeep, 0);
                let usage = match system.usage.get() {
                    "standard" => LabUse::Typical,
                    key => self.choice(&format!("The use of {name}"), key),
                };
                self.covenant.laboratories.push(Lab {
                    owner: Text::clipped(system.owner.or(item.name.get())),
                    upkeep,
                    usage,
                    ..Lab::default()
                })?;
            }
            kind @ ("weapon" | "armor") => {
                let points = match system.cost.value.get() {
                    "inexp" => 1,
                    "std" => 4,
                    "exp" => 16,
                    _ => 0,
                };
                let bulk = if kind == "weapon" {
                    1
                } else if system.full.get() == "true" {
                    4
                } else {
                    2
                };
                let quantity =
                    self.number(&format!("The quantity of {name}"), &system.quantity, 1).max(0);
                self.arms += points * bulk * quantity;
                self.has_stacks |= points > 0 && quantity != 1000;
            }
            "virtue" | "flaw" => self.read_boon(item, effects)?,
            kind if system.is_for_the_sheet() => {
                self.warn(format!("{name} is left out, for its type is “{kind}”."));
            }
            _ => self.left_out.add_kind(item.r#type.get()),
        }
        Ok(())
    }

    fn read_boon(&mut self, item: &Item, effects: &Effects) -> Result<(), Refusal> {
        let name = item.name.get();
        let system = &item.system;
        let key = virtue_key(name, system.index_key.get());
        let has_effect_on = |path| effects.keys_from(name).any(|key| key.starts_with(path));
        let is_building = item.r#type.get() == "virtue"
            && BUILDING_BOONS.contains(&key.as_str())
            && !has_effect_on("system.yearlyExpenses.buildings");
        let boons = match system.impact.value.get() {
            "minor" if is_building => &mut self.covenant.minor_boons,
            "major" if is_building => &mut self.covenant.major_boons,
            // The Boon's effects are read or listed with all the others.
            _ if has_effect_on("system.") => return Ok(()),
            _ => {
                self.other_boons.add(name);
                return Ok(());
            }
        };
        *boons = Int::new(boons.get() + 1)?;
        Ok(())
    }
}
