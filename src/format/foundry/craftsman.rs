//! An actor as a craftsman, once the player has said what the file cannot.

use super::actor::{Ability, Actor};
use crate::{
    Document,
    explain::words::Signed,
    input::{Choice, Int, Text},
    rules::core::CharacteristicName,
};

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Answers {
    /// A place in [`Actor::trades`].
    pub trade: usize,
    pub primary: CharacteristicName,
    pub specialty_applies: bool,
    /// Takes up [`Actor::offers_puissant`].
    pub puissant: bool,
    /// Takes up [`Actor::offers_dwarf_blood`].
    pub dwarf_blood: bool,
    /// The place in [`Actor::reputations`] of the one that is for his work.
    pub reputation: Option<usize>,
    pub saga_year: Int<1, 9999, 1220>,
}

impl Ability {
    /// "Blacksmith 5+2"
    fn told(&self) -> String {
        let bonus = if self.bonus == 0 { String::new() } else { Signed(self.bonus).to_string() };
        format!("{} {}{bonus}", self.name.get(), self.score)
    }
}

impl Actor {
    pub fn name(&self) -> &str {
        self.name.or("Unnamed")
    }

    /// What looks wrong in the file.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn trades(&self) -> Vec<String> {
        self.trades.iter().map(Ability::told).collect()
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

    pub fn offers_puissant(&self, trade: usize) -> bool {
        self.stray_puissant && self.trades.get(trade).is_some_and(|trade| trade.bonus < 2)
    }

    /// Some actors have its +1 folded into their Craft's bonus already.
    pub fn offers_dwarf_blood(&self, trade: usize) -> bool {
        let lacks_it = |trade: &Ability| !trade.profession && trade.bonus % 2 == 0;
        self.dwarf_blood && self.trades.get(trade).is_some_and(lacks_it)
    }

    /// The rest of what was read, as headings and values.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let or_none =
            |list: Vec<String>| if list.is_empty() { "none".into() } else { list.join(", ") };
        let known = |number: Option<i32>| number.map_or("not given".into(), |it| it.to_string());
        vec![
            ("Trades", or_none(self.trades())),
            ("Other Abilities", or_none(self.others.iter().flatten().map(Ability::told).collect())),
            ("Age", known(self.age)),
            ("Born", known(self.born)),
            ("Means", self.wealth.to_string()),
            ("Guild rank", self.rank.to_string()),
        ]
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
        let in_use = |ability: &Option<Ability>| {
            Int::clamped(ability.as_ref().map_or(0, |ability| ability.score + ability.bonus))
        };
        [craftsman.leadership, craftsman.bargain, craftsman.artes_liberales] =
            self.others.each_ref().map(in_use);
        (craftsman.wealth, craftsman.rank) = (self.wealth, self.rank);
        (craftsman.independent, craftsman.realm) = (self.independent, self.touched);
        let age = self.age.or(self.born.map(|born| answers.saga_year.get() - born));
        craftsman.aging.age = age.map_or_else(Int::default, Int::clamped);

        (craftsman.trade, craftsman.laborer) = (trade.name, trade.profession);
        craftsman.craft = Int::clamped(trade.score);
        craftsman.craft_experience = Int::clamped(trade.experience);
        craftsman.affinity = trade.affinity;
        let (puissant, folded_in) = (trade.bonus >= 2, self.dwarf_blood && trade.bonus % 2 == 1);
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
        let reputation = answers.reputation.and_then(|place| self.reputations.get(place));
        document.ledger.reputation_xp = Int::clamped(reputation.map_or(0, |found| found.1));
        if self.needs_saga_year() {
            document.ledger.year = answers.saga_year;
        }
        document
    }
}
