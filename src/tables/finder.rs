//! Finds the guidelines that a sentence describes, with the levels of each family together.

use std::cmp::Reverse;

use super::{
    Guidelines, Match,
    guidelines::{Pair, Spell},
    query::words,
    ranking::{Field, Ranking},
};
use crate::{
    input::Choice,
    order::sorted,
    systems::{
        core::{ArtName, Bar, Form},
        crafts::rules::Craftsman,
    },
};

/// A sentence that has none of these is taken to be about people.
const ANIMALS: &str = "animal bear beast bee bird boar bull cat cattle cow creature deer dog donkey falcon \
    fish fox goat hawk herd horse hound insect livestock mice mount mouse mule ox oxen pet pig rat sheep \
    snake steed vermin wolf wolves";
/// The share of its score that a guideline for animals keeps in such a sentence.
const UNNAMED_ANIMAL: f32 = 0.6;
/// The share that a guideline keeps if the item in question cannot have it.
const OUT_OF_REACH: f32 = 0.8;
/// A single word, such as "heal", fits many Forms alike, so there the maker's own count for more.
const OUT_OF_REACH_FOR_ONE_WORD: f32 = 0.5;

/// Guidelines that differ only in degree, such as the sizes of a wound.
pub struct Family<'a> {
    /// In the order of their levels.
    pub members: Vec<Match<'a>>,
    /// The index of the member that fits best.
    pub best: usize,
    /// The published spell that the sentence names, which uses that member.
    pub spell: Option<&'a str>,
}

impl<'a> Family<'a> {
    pub fn best(&self) -> Match<'a> {
        self.members[self.best]
    }

    fn around(found: Match<'a>, spell: Option<&'a str>) -> Self {
        let all = found.pair.guidelines.iter().map(|guideline| Match { guideline, ..found });
        let members: Vec<_> = all.filter(|&other| other.is_in_family_of(found)).collect();
        let best = members.iter().position(|it| it.guideline.label == found.guideline.label);
        Self { members, best: best.unwrap_or(0), spell }
    }
}

impl Match<'_> {
    fn is_in_family_of(self, other: Self) -> bool {
        let (own, others) = (self.guideline, other.guideline);
        std::ptr::eq(own, others)
            || std::ptr::eq(self.pair, other.pair)
                && own.family.is_some()
                && own.family == others.family
    }

    fn is_for_animals(self) -> bool {
        let label = self.guideline.label.get();
        self.pair.form == Form::Animal && label.contains("animal") && !label.contains("product")
    }

    fn is_base_of(self, spell: &Spell) -> bool {
        (self.pair.technique, self.pair.form) == (spell.technique, spell.form)
            && spell.guidelines.contains(&self.guideline.label)
    }
}

pub(super) fn ranking(pairs: &[Pair], spells: &[Spell]) -> Ranking {
    let mut ranking = Ranking::default();
    for pair in pairs {
        let arts = (pair.technique, pair.form);
        let art_names = ranking.stems_of(&format!("{} {}", pair.technique, pair.form));
        let mut indexes = Vec::new();
        for guideline in pair.guidelines.iter() {
            let index = ranking.add_guideline(arts);
            // Here "light" is only the name of a wound.
            let label = ranking.stems_of(&guideline.label.get().replace("Light Wound", "Wound"));
            let keywords = ranking.stems_of(guideline.keywords.get());
            ranking.add_words(index, Field::Label, &label);
            ranking.add_words(index, Field::Keywords, &keywords);
            ranking.add_words(index, Field::Arts, &art_names);
            ranking.learn_arts(arts, &[label, keywords].concat());
            indexes.push((index, Match { pair, guideline }));
        }
        for spell in spells.iter().filter(|spell| (spell.technique, spell.form) == arts) {
            let name = ranking.stems_of(spell.name.get());
            let description: Vec<_> = spell.stems.get().split(' ').map(String::from).collect();
            for &(index, _) in indexes.iter().filter(|(_, found)| found.is_base_of(spell)) {
                ranking.add_words(index, Field::SpellNames, &name);
                ranking.add_words(index, Field::SpellDescriptions, &description);
            }
            ranking.learn_arts(arts, &[name, description].concat());
        }
    }
    ranking
}

/// A name is found with or without its "The", and with or without an apostrophe.
fn as_name(words: &[String]) -> String {
    words.iter().filter(|word| *word != "the").map(String::as_str).collect()
}

impl Guidelines {
    /// For a wondrous item. The best comes first.
    pub fn search(&self, words: &[String], maker: &Craftsman) -> Vec<Family<'_>> {
        self.families(words, &|found| found.obstacle(maker).is_some())
    }

    /// The same for a magus, who has every Form.
    pub fn search_for_magus(&self, words: &[String]) -> Vec<Family<'_>> {
        self.families(words, &|found| found.guideline.bar == Some(Bar::Ritual))
    }

    fn families(
        &self,
        words: &[String],
        is_out_of_reach: &dyn Fn(Match) -> bool,
    ) -> Vec<Family<'_>> {
        let is_animal = |word: &String| {
            ANIMALS
                .split(' ')
                .any(|animal| animal == word || Some(animal) == word.strip_suffix('s'))
        };
        let names_animal = words.iter().any(is_animal);
        // The names of Arts alone list their guidelines in the book's order.
        let is_browsing = words.iter().all(|word| ArtName::from_key(word).is_ok());
        let all: Vec<_> = self.all().collect();
        let weighed = |(index, score): (usize, Option<f32>)| {
            let (found, mut score) = (all[index], score?);
            if is_browsing {
                let arts = [found.pair.technique.key(), found.pair.form.key()];
                return words
                    .iter()
                    .all(|word| arts.contains(&word.as_str()))
                    .then_some((Reverse(0), index));
            }
            if found.is_for_animals() && !names_animal {
                score *= UNNAMED_ANIMAL;
            }
            if is_out_of_reach(found) {
                score *= if words.len() == 1 { OUT_OF_REACH_FOR_ONE_WORD } else { OUT_OF_REACH };
            }
            Some((Reverse((score * 1000.0) as i32), index))
        };
        let ranked = sorted(self.ranking.scores(words).into_iter().enumerate().filter_map(weighed));

        let mut families = Vec::from_iter(self.named_spell(words));
        for found in ranked.into_iter().map(|(_, index)| all[index]) {
            if !families.iter().any(|family| family.best().is_in_family_of(found)) {
                families.push(Family::around(found, None));
            }
        }
        families
    }

    fn named_spell(&self, words: &[String]) -> Option<Family<'_>> {
        let typed = as_name(words);
        let named = self.spells.iter().zip(&self.spell_names);
        let named = named.filter(|(_, name)| !name.is_empty() && typed.contains(*name));
        let (spell, _) = named.max_by_key(|(_, name)| name.len())?;
        let found = self.all().find(|found| found.is_base_of(spell))?;
        Some(Family::around(found, Some(spell.name.get())))
    }
}

pub(super) fn spell_names(spells: &[Spell]) -> Vec<String> {
    spells.iter().map(|spell| as_name(&words(spell.name.get()))).collect()
}
