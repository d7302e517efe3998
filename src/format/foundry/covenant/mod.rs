//! A covenant's file as a document. What it could not take as it was, and where Foundry's own total
//! will differ, go into the covenant's remarks.

mod differences;
mod inhabitants;
mod layout;

use layout::{File, Item};

use super::{
    ActorError,
    effects::Effects,
    layout::{self as actor, Raw, thousandths, whole},
};
use crate::{
    Document,
    format::{file::FileError, json},
    input::{Choice, Int, List, Refusal, Strangers, Text},
    systems::covenant::rules::{
        Category, Covenant, CovenantSeason, Lab, LabUse, Magic, Other, Replaces, WageLevel,
    },
};

const BUILDING_BOONS: [&str; 5] = [
    "edifices",
    "important-buildings",
    "shell-keep",
    "tower-keep",
    "curtain-walls-and-mural-towers",
];
const MOST_WARNINGS: usize = 30;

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
    /// Some weapon or armor has a quantity other than 1.
    has_stacks: bool,
    /// Some scribe, binder or illuminator is not filed under books.
    has_stray_writer: bool,
    /// The pounds and points that are summed before they meet their limits.
    income: i64,
    arms: i64,
}

/// `ActorError::Foreign` for any other file.
pub fn read_covenant(text: &str) -> Result<Document, ActorError> {
    let actor: actor::File = json::read(text, Strangers::Skipped).map_err(FileError::from)?;
    if actor.r#type.get() != "covenant" || actor.system.characteristics != Default::default() {
        return Err(ActorError::Foreign);
    }
    let file: File = json::read(text, Strangers::Skipped).map_err(FileError::from)?;
    if file.system == Default::default() && file.data != Default::default() {
        return Err(ActorError::TooOld);
    }
    let (mut reading, effects) = (Reading::default(), Effects::of(&actor));
    reading.covenant.name = Text::clipped(actor.name.get());
    (reading.covenant.servants, reading.covenant.teamsters) = (Some(Int::LEAST), Some(Int::LEAST));
    let too_many = |_: Refusal| ActorError::TooMany;
    file.items.iter().try_for_each(|item| reading.read_item(item, &effects)).map_err(too_many)?;
    reading.read_effects(&effects).map_err(too_many)?;
    reading.read_sheet(&file, &effects);

    let remarks = [reading.warnings.clone(), differences::of(&reading)].concat();
    let remarks = List::clipped(remarks.iter().map(|remark| Text::clipped(remark)));
    Ok(Document { covenant: Covenant { remarks, ..reading.covenant }, ..Document::default() })
}

impl Reading {
    fn warn(&mut self, text: String) {
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&text) {
            self.warnings.push(text);
        }
    }

    /// In thousandths.
    fn number(&mut self, what: &str, raw: &Raw, usual: i64) -> i64 {
        if thousandths(raw).is_none() && !raw.get().is_empty() {
            let typed: String = raw.get().chars().take(40).collect();
            self.warn(format!(
                "{what} is “{typed}”, which Officina cannot read, so it is taken as {usual}."
            ));
        }
        thousandths(raw).unwrap_or(usual * 1000)
    }

    /// Takes thousandths.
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

    fn read_sheet(&mut self, file: &File, effects: &Effects) {
        let (system, expenses) = (&file.system, &file.system.yearly_expenses);
        self.read_season(system);
        self.covenant.wages = match system.loyalty.modifiers.wages.get() {
            "none" => WageLevel::Unpaid,
            key => WageLevel::from_key(key).unwrap_or_default(),
        };
        let mut entered = |what, key: &str, raw| {
            effects.on(&format!("system.yearlyExpenses.{key}.amount"), self.number(what, raw, 0))
        };
        let tithes = entered("Tithes", "tithes", &expenses.tithes.amount);
        let inflation = entered("Inflation", "inflation", &expenses.inflation.amount);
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
        let shown = CovenantSeason::from_key(system.season.get()).unwrap_or_default();
        let lived = match [&system.modifiers_life.magi, &system.modifiers_life.mundane]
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
        self.covenant.season = if lived.points() == shown.points() { shown } else { lived };
        if self.covenant.season != shown {
            self.warn(format!("Its season is {shown}, but its Living Conditions are those of {lived}. As in Foundry, they set the points."));
        }
    }

    fn read_item(&mut self, item: &Item, effects: &Effects) -> Result<(), Refusal> {
        let (name, system) = (item.name.or("An item"), &item.system);
        match &*item.r#type.get().to_ascii_lowercase() {
            "inhabitant" => return self.read_inhabitant(item),
            "incomingsource" => {
                self.income += self.number(&format!("The income of {name}"), &system.incoming, 0)
            }
            "labcovenant" => {
                let upkeep = self.read(&format!("The Upkeep of {name}"), &system.upkeep, 0);
                let usage = LabUse::from_key(system.usage.get()).unwrap_or_default();
                self.covenant.laboratories.push(Lab {
                    owner: Text::clipped(system.owner.or(item.name.get())),
                    upkeep,
                    usage,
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
            "virtue" if BUILDING_BOONS.contains(&system.index_key.get()) => {
                let costs_itself = |(source, change): &(&str, &actor::Change)| {
                    *source == item.name.get()
                        && change.key.get().starts_with("system.yearlyExpenses.buildings")
                };
                let boons = match system.impact.value.get() {
                    _ if effects.0.iter().any(costs_itself) => return Ok(()),
                    "minor" => &mut self.covenant.minor_boons,
                    "major" => &mut self.covenant.major_boons,
                    _ => return Ok(()),
                };
                *boons = Int::new(boons.get() + 1)?;
            }
            kind if system.is_for_the_sheet() => {
                self.warn(format!("{name} is left out, for its type is “{kind}”."));
            }
            _ => {}
        }
        Ok(())
    }

    fn read_effects(&mut self, effects: &Effects) -> Result<(), Refusal> {
        let magic = |replaces, category, worth| Magic {
            name: Text::clipped("Magic, from Foundry"),
            replaces,
            category,
            worth: Some(worth),
            ..Magic::default()
        };
        for &category in Category::ALL {
            let what = format!("An effect on {category}");
            let [cost, saving, by_magic] = ["amount", "mod", "magicMod"].map(|field| {
                effects.on(&format!("system.yearlyExpenses.{}.{field}", key_of(category)), 0)
            });
            // A negative cost is a saving, and the other way about.
            let net = [cost, -saving, -by_magic.min(0)];
            let [cost, saving] =
                [1, -1].map(|sign| net.iter().map(|it| (sign * it).max(0)).sum::<i64>());
            if cost + saving > 0 {
                let (cost, saving) = (self.fitted(&what, cost), self.fitted(&what, saving));
                self.covenant.others.push(Other {
                    category,
                    note: Text::clipped("From Foundry"),
                    cost,
                    saving,
                })?;
            }
            if by_magic > 0 {
                let worth = self.fitted(&what, by_magic);
                self.covenant.magic.push(magic(Replaces::Purchases, Some(category), worth))?;
            }
        }
        for replaces in [Replaces::Servants, Replaces::Teamsters, Replaces::Laborers] {
            let workers = effects.on(&format!("system.census.modifiers.{}", replaces.key()), 0);
            if workers != 0 {
                let worth = self.fitted(&format!("An effect on {}", replaces.key()), workers);
                self.covenant.magic.push(magic(replaces, None, worth))?;
            }
        }
        Ok(())
    }
}
