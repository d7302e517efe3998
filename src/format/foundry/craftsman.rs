//! An actor as a craftsman, once the player has said what the file cannot.

use super::actor::{Ability, Actor, or_none};
use crate::{
    Document,
    explain::words::{Signed, capitalized},
    input::{Choice, Int, Refusal, Text},
    systems::core::{CharacteristicName, experience},
};

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Answers {
    /// An index into [`Actor::trades`].
    pub trade: usize,
    pub primary: CharacteristicName,
    pub specialty_applies: bool,
    /// Accepts [`Actor::offers_puissant`].
    pub puissant: bool,
    /// Accepts [`Actor::offers_dwarf_blood`].
    pub dwarf_blood: bool,
    /// The index in [`Actor::reputations`] of the Reputation for the craftsman's work.
    pub reputation: Option<usize>,
    pub saga_year: Int<1, 9999, 1220>,
    /// The age, used only if [`Actor::needs_age`].
    pub age: Option<Int<1, 999, 30>>,
    /// For a magus, an index into [`Actor::crafts`].
    pub craft: usize,
    /// The aura of a magus's laboratory. `None` takes [`Actor::aura`].
    pub aura: Option<Int<0, 10>>,
    /// Accepts [`Actor::offered_deficiencies`].
    pub deficient: bool,
}

impl Ability {
    /// "Blacksmith", from "Craft: Blacksmith" or "Craft (blacksmith)".
    fn trade(&self) -> String {
        let name = self.name.get();
        let within = name.strip_suffix(')').and_then(|name| name.split_once('('));
        let is_kind = |(kind, _): &(&str, &str)| matches!(kind.trim(), "Craft" | "Profession");
        let trade = name.split_once(':').or(within.filter(is_kind)).map(|(_, trade)| trade.trim());
        capitalized(trade.filter(|trade| !trade.is_empty()).unwrap_or(name))
    }

    /// "Blacksmith 5+2"
    pub fn description(&self) -> String {
        let bonus = if self.bonus == 0 { String::new() } else { Signed(self.bonus).to_string() };
        format!("{} {}{bonus}", self.name.get(), self.score)
    }
}

impl Actor {
    pub fn name(&self) -> &str {
        self.name.or("Unnamed")
    }

    /// What looks wrong in the file, and what the player must still see to.
    pub fn warnings(&self) -> Vec<String> {
        self.file_warnings.iter().chain(&self.tasks).cloned().collect()
    }

    pub fn trades(&self) -> Vec<String> {
        self.trades.iter().map(Ability::description).collect()
    }

    pub fn reputations(&self) -> Vec<String> {
        self.reputations.iter().map(|(name, xp)| format!("{} ({xp} xp)", name.get())).collect()
    }

    pub fn characteristic(&self, name: CharacteristicName) -> i32 {
        self.characteristics[name.index()]
    }

    pub fn specialty(&self, trade: usize) -> &str {
        self.trades.get(trade).map_or("", |trade| trade.specialty.get())
    }

    pub fn needs_saga_year(&self) -> bool {
        self.age.is_none() && self.born.is_some()
    }

    pub fn needs_age(&self) -> bool {
        self.age.is_none() && self.born.is_none()
    }

    /// Where this is refused, [`Actor::document`] leaves the age at its default.
    pub fn age(&self, answers: &Answers) -> Result<Int<1, 999, 30>, Refusal> {
        let year = answers.saga_year.get();
        match (self.age, self.born) {
            (Some(age), _) => Int::new(age),
            (None, Some(born)) => Int::new(year - born).map_err(|_| {
                Refusal(format!(
                    "{} was born in {born}, so the saga's year cannot be {year}.",
                    self.name()
                ))
            }),
            (None, None) => {
                answers.age.ok_or_else(|| Refusal("Enter the age of the craftsman.".into()))
            }
        }
    }

    pub fn offers_puissant(&self, trade: usize) -> bool {
        self.stray_puissant && self.trades.get(trade).is_some_and(|trade| trade.bonus < 2)
    }

    /// Some actors have the +1 of Dwarf Blood folded into their Craft's bonus already.
    pub fn offers_dwarf_blood(&self, trade: usize) -> bool {
        let lacks_it = |trade: &Ability| !trade.profession && trade.bonus % 2 == 0;
        self.virtues.dwarf_blood && self.trades.get(trade).is_some_and(lacks_it)
    }

    /// The rest of what was read, and what was not, as headings and values.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let known = |number: Option<i32>| number.map_or("asked below".into(), |it| it.to_string());
        let mut facts = vec![
            ("Trades", or_none(self.trades())),
            (
                "Other Abilities",
                or_none(self.others.iter().flatten().map(Ability::description).collect()),
            ),
            if self.needs_saga_year() {
                ("Born", known(self.born))
            } else {
                ("Age", known(self.age))
            },
            (
                "Aging Points",
                format!(
                    "{} (Decrepitude {})",
                    self.aging_points,
                    experience::score(self.aging_points)
                ),
            ),
            (
                "To Aging rolls",
                Signed(self.virtues.aging - self.virtues.living_conditions).to_string(),
            ),
            ("Wealth", self.virtues.wealth.to_string()),
            ("Guild rank", self.virtues.rank.to_string()),
        ];
        facts.extend(self.inventory.facts());
        if self.is_magus() {
            facts.push(("Left out for a craftsman", "Arts, laboratory and helpers".into()));
        }
        facts
    }

    pub fn document(&self, answers: &Answers) -> Document {
        let trade = self.trades.get(answers.trade).cloned().unwrap_or_default();
        let mut document = Document::default();
        let craftsman = &mut document.craftsman;
        craftsman.name = self.name.clone();
        craftsman.primary = answers.primary;
        for &name in CharacteristicName::ALL {
            if let Some(score) = craftsman.kept_score(name) {
                *score = Int::clamped(self.characteristic(name));
            }
        }
        let with_bonus = |ability: &Option<Ability>| {
            Int::clamped(ability.as_ref().map_or(0, |ability| ability.score + ability.bonus))
        };
        let [leadership, bargain, artes_liberales] = &self.others;
        craftsman.leadership = with_bonus(leadership);
        craftsman.bargain = with_bonus(bargain);
        craftsman.artes_liberales = with_bonus(artes_liberales);
        craftsman.wealth = self.virtues.wealth;
        craftsman.rank = self.virtues.rank;
        craftsman.independent = self.virtues.independent;
        craftsman.realm = self.virtues.touched;
        craftsman.primitive_equipment = self.virtues.primitive_equipment.then(|| Int::clamped(1));
        craftsman.necessary_aura = self.virtues.necessary_aura_for(&trade.trade());
        let aging = &mut craftsman.aging;
        aging.age = self.age(answers).unwrap_or_default();
        aging.points = Int::clamped(self.aging_points);
        aging.other = Int::clamped(self.virtues.aging);
        aging.living_conditions = Int::clamped(self.virtues.living_conditions);

        craftsman.trade = Text::clipped(&trade.trade());
        craftsman.laborer = trade.profession;
        craftsman.craft = Int::clamped(trade.score);
        craftsman.craft_experience = Int::clamped(trade.experience);
        craftsman.affinity = trade.affinity;
        let puissant = trade.bonus >= 2;
        let folded_in = self.virtues.dwarf_blood && trade.bonus % 2 == 1;
        craftsman.puissant = puissant || answers.puissant && self.offers_puissant(answers.trade);
        craftsman.dwarf_blood = folded_in && !trade.profession
            || answers.dwarf_blood && self.offers_dwarf_blood(answers.trade);
        let rest =
            trade.bonus - 2 * i32::from(puissant) - i32::from(folded_in && !trade.profession);
        for effort in [&mut document.goods.effort, &mut document.wondrous.effort] {
            effort.specialty = answers.specialty_applies;
            if rest != 0 {
                effort.other_total = Int::clamped(rest);
                effort.other_total_note = Text::clipped("A further bonus in Foundry");
            }
        }
        let reputation = answers.reputation.and_then(|index| self.reputations.get(index));
        document.ledger.reputation_xp = Int::clamped(reputation.map_or(0, |&(_, xp)| xp));
        if self.needs_saga_year() {
            document.ledger.year = answers.saga_year;
        }
        document
    }
}
