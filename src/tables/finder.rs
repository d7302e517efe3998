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
    systems::{
        core::{ArtName, Bar},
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
/// A single word, such as "heal", fits many Forms alike, so the maker's own Forms count for more.
const OUT_OF_REACH_FOR_ONE_WORD: f32 = 0.5;

/// A sentence matches hundreds of guidelines by one word or another, and only the best are worth a look.
const MAX_FAMILIES: usize = 12;
/// Fewer letters would begin a spell's name by chance.
const MIN_NAME_LETTERS: usize = 5;

/// Guidelines that differ only in degree, such as the sizes of a wound.
pub struct Family<'a> {
    /// The guidelines, in the order of their levels.
    pub members: Vec<Match<'a>>,
    /// The index of the member that fits best.
    pub best: usize,
    /// The published spell that the sentence names, which uses the best member.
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
        let own = self.guideline;
        let others = other.guideline;
        std::ptr::eq(own, others)
            || std::ptr::eq(self.pair, other.pair)
                && own.family.is_some()
                && own.family == others.family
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

/// Whether the words are only the names of Arts, which list their guidelines in the book's order.
fn is_browsing(words: &[String]) -> bool {
    words.iter().all(|word| ArtName::from_key(word).is_ok())
}

fn names_animal(words: &[String]) -> bool {
    let is_animal = |word: &str| ANIMALS.split(' ').any(|animal| animal == word);
    words.iter().any(|word| is_animal(word) || word.strip_suffix('s').is_some_and(is_animal))
}

impl Guidelines {
    /// The families for a wondrous item, with the best first.
    pub fn search(&self, words: &[String], maker: &Craftsman) -> Vec<Family<'_>> {
        self.families(words, &|found| !found.is_within_reach_of(maker))
    }

    /// The families for a magus's item, which can have every Form but no Ritual.
    pub fn search_for_magus(&self, words: &[String]) -> Vec<Family<'_>> {
        self.families(words, &|found| found.guideline.bar == Some(Bar::Ritual))
    }

    /// The families for a spell, which can have any guideline.
    pub fn search_for_spell(&self, words: &[String]) -> Vec<Family<'_>> {
        self.families(words, &|_| false)
    }

    fn families(
        &self,
        words: &[String],
        is_out_of_reach: &dyn Fn(Match) -> bool,
    ) -> Vec<Family<'_>> {
        let (matches, limit) = if is_browsing(words) {
            (self.of_arts(words), usize::MAX)
        } else {
            (self.ranked(words, is_out_of_reach), MAX_FAMILIES)
        };
        let of_spell = self.named_spell(words).and_then(|spell| {
            let found = self.all().find(|found| found.is_base_of(spell))?;
            Some(Family::around(found, Some(spell.name.get())))
        });
        let mut families = Vec::from_iter(of_spell);
        for found in matches {
            if families.len() == limit {
                break;
            }
            if !families.iter().any(|family| family.best().is_in_family_of(found)) {
                families.push(Family::around(found, None));
            }
        }
        families
    }

    fn of_arts(&self, words: &[String]) -> Vec<Match<'_>> {
        let has_arts = |found: &Match| {
            let arts = [found.pair.technique.key(), found.pair.form.key()];
            words.iter().all(|word| arts.contains(&word.as_str()))
        };
        if words.is_empty() { Vec::new() } else { self.all().filter(has_arts).collect() }
    }

    fn ranked(&self, words: &[String], is_out_of_reach: &dyn Fn(Match) -> bool) -> Vec<Match<'_>> {
        let is_about_people = !names_animal(words);
        let mut scored = Vec::new();
        for (found, score) in self.all().zip(self.ranking.scores(words)) {
            let Some(mut score) = score else { continue };
            if is_about_people && found.guideline.for_animals {
                score *= UNNAMED_ANIMAL;
            }
            if is_out_of_reach(found) {
                score *= if words.len() == 1 { OUT_OF_REACH_FOR_ONE_WORD } else { OUT_OF_REACH };
            }
            scored.push(((score * 1000.0) as i32, found));
        }
        scored.sort_by_key(|&(score, _)| Reverse(score));
        scored.into_iter().map(|(_, found)| found).collect()
    }

    /// The core spell whose whole name is among the words.
    pub fn named_spell(&self, words: &[String]) -> Option<&Spell> {
        let typed = as_name(words);
        let named = self.spells.iter().zip(&self.spell_names);
        let named = named.filter(|(_, name)| !name.is_empty() && typed.contains(*name));
        Some(named.max_by_key(|(_, name)| name.len())?.0)
    }

    /// The core spells whose names begin with the words and are longer than them.
    pub fn spells_beginning(&self, words: &[String]) -> Vec<&Spell> {
        let typed = as_name(words);
        let begins = |name: &str| {
            typed.len() >= MIN_NAME_LETTERS && name.starts_with(&typed) && name != typed
        };
        let named = self.spells.iter().zip(&self.spell_names);
        named.filter(|(_, name)| begins(name)).map(|(spell, _)| spell).collect()
    }
}

pub(super) fn spell_names(spells: &[Spell]) -> Vec<String> {
    spells.iter().map(|spell| as_name(&words(spell.name.get()))).collect()
}
