//! Scores spell guidelines against a sentence. It is BM25 over each guideline's own words and those
//! of the published spells that use it, with a bonus for the Arts that the words suggest.

use std::collections::HashMap;

use super::query::{Term, UNFINISHED_WEIGHT, stem, terms, words};
use crate::{
    input::Choice,
    systems::core::{Form, Technique},
};

/// Words of the game that say nothing of what an effect does. The table's spells lack them too.
const JARGON: &str = "spell effect caster cast magus maga target ritual range duration penetration \
    use day concentration enchanted device instilled triggered activated allows causes lab total \
    bonus diameter momentary unlimited individual";

#[derive(Clone, Copy)]
pub(super) enum Field {
    Label,
    Keywords,
    Arts,
    SpellNames,
    SpellDescriptions,
}

const FIELD_WEIGHTS: [f32; 5] = [1.0, 1.0, 1.0, 0.5, 0.5];
/// BM25's k₁, which sets how soon more mentions of a word stop helping.
const SATURATION: f32 = 1.2;
const ARTS_WEIGHT: f32 = 0.25;
/// This many imagined mentions keep a rare word from pointing firmly at one Art.
const ARTS_PRIOR: f32 = 3.0;

type ByField = [f32; FIELD_WEIGHTS.len()];
pub(super) type Arts = (Technique, Form);

/// Mentions, counted by the Arts of the guideline or spell that has them.
#[derive(Default)]
struct ArtCounts {
    all: f32,
    techniques: [f32; 5],
    forms: [f32; 10],
}

impl ArtCounts {
    fn add(&mut self, (technique, form): Arts) {
        self.all += 1.0;
        self.techniques[technique.index()] += 1.0;
        self.forms[form.index()] += 1.0;
    }

    /// Positive where these mentions lean to the Arts more than all mentions do.
    fn leaning(&self, everything: &Self, (technique, form): Arts) -> f32 {
        let leaning = |own: f32, usual: f32| {
            ((own * everything.all / usual + ARTS_PRIOR) / (self.all + ARTS_PRIOR)).ln()
        };
        let technique = technique.index();
        let form = form.index();
        leaning(self.techniques[technique], everything.techniques[technique])
            + leaning(self.forms[form], everything.forms[form])
    }
}

#[derive(Default)]
struct Stem {
    mentions: Vec<Mentions>,
    arts: ArtCounts,
}

/// How often each field of one guideline has a stem.
struct Mentions {
    guideline: usize,
    counts: ByField,
}

struct Guideline {
    arts: Arts,
    /// The number of words in each field.
    lengths: ByField,
}

#[derive(Default)]
pub(super) struct Ranking {
    guidelines: Vec<Guideline>,
    stems: HashMap<String, Stem>,
    /// The stem of each whole word, for completing one that is half typed.
    words: HashMap<String, String>,
    arts: ArtCounts,
}

impl Ranking {
    pub fn stems_of(&mut self, text: &str) -> Vec<String> {
        let stem_of = |word| self.words.entry(word).or_insert_with_key(|it| stem(it)).clone();
        words(text).into_iter().map(stem_of).collect()
    }

    /// Returns the new guideline's index.
    pub fn add_guideline(&mut self, arts: Arts) -> usize {
        self.guidelines.push(Guideline { arts, lengths: ByField::default() });
        self.guidelines.len() - 1
    }

    pub fn add_words(&mut self, guideline: usize, field: Field, stems: &[String]) {
        self.guidelines[guideline].lengths[field as usize] += stems.len() as f32;
        for stem in stems {
            let mentions = &mut self.stems.entry(stem.clone()).or_default().mentions;
            let index =
                mentions.iter().rposition(|it| it.guideline == guideline).unwrap_or_else(|| {
                    mentions.push(Mentions { guideline, counts: ByField::default() });
                    mentions.len() - 1
                });
            mentions[index].counts[field as usize] += 1.0;
        }
    }

    /// Learns which Arts go with the words of one guideline or spell.
    pub fn learn_arts(&mut self, arts: Arts, stems: &[String]) {
        for (index, stem) in stems.iter().enumerate() {
            if !stems[..index].contains(stem) {
                self.stems.entry(stem.clone()).or_default().arts.add(arts);
                self.arts.add(arts);
            }
        }
    }

    /// The mean length of each field, among the guidelines that have any words in it.
    fn mean_lengths(&self) -> ByField {
        std::array::from_fn(|field| {
            let lengths = self.guidelines.iter().map(|guideline| guideline.lengths[field]);
            let filled = lengths.clone().filter(|&length| length > 0.0).count();
            lengths.sum::<f32>().max(1.0) / filled.max(1) as f32
        })
    }

    /// The stems that a typed word may mean, each with its weight.
    fn meanings(&self, term: &Term) -> Vec<(&Stem, f32)> {
        let own = term.stem_among(&|stem| self.stems.contains_key(stem));
        let completions =
            self.words.iter().filter(|(word, _)| term.is_last && word.starts_with(&term.word));
        let completions = completions.map(|(_, stem)| (stem, UNFINISHED_WEIGHT));
        let meanings = own.iter().map(|stem| (stem, 1.0)).chain(completions);
        meanings.filter_map(|(stem, weight)| Some((self.stems.get(stem)?, weight))).collect()
    }

    /// The score of each guideline, in order, or `None` for a guideline that has none of the words.
    pub fn scores(&self, words: &[String]) -> Vec<Option<f32>> {
        let terms = terms(words, JARGON);
        let means = self.mean_lengths();
        let count = self.guidelines.len() as f32;
        let mut scores = vec![None; self.guidelines.len()];
        let mut whole_words = Vec::new();
        for term in &terms {
            let mut fits = vec![0.0_f32; scores.len()];
            for (stem, weight) in self.meanings(term) {
                if weight == 1.0 {
                    whole_words.push((stem, term.weight));
                }
                let having = stem.mentions.len() as f32;
                let rarity = (1.0 + (count - having + 0.5) / (having + 0.5)).ln().sqrt();
                for &Mentions { guideline: index, counts } in &stem.mentions {
                    let frequency = frequency(counts, self.guidelines[index].lengths, means);
                    let fit = (SATURATION + 1.0) * frequency / (frequency + SATURATION);
                    fits[index] = fits[index].max(weight * rarity * fit);
                }
            }
            for (score, fit) in scores.iter_mut().zip(fits).filter(|&(_, fit)| fit > 0.0) {
                *score.get_or_insert(0.0) += term.weight * fit;
            }
        }
        let with_arts = |(score, &Guideline { arts, .. }): (Option<f32>, &Guideline)| {
            let leaning =
                |&(stem, weight): &(&Stem, f32)| weight * stem.arts.leaning(&self.arts, arts);
            Some(score? + ARTS_WEIGHT * whole_words.iter().map(leaning).sum::<f32>())
        };
        scores.into_iter().zip(&self.guidelines).map(with_arts).collect()
    }
}

/// A mention counts for less in a field that is longer than usual.
fn frequency(mentions: ByField, lengths: ByField, means: ByField) -> f32 {
    let in_field = |field: usize| {
        FIELD_WEIGHTS[field] * mentions[field] / (0.5 + 0.5 * lengths[field] / means[field])
    };
    (0..FIELD_WEIGHTS.len()).map(in_field).sum()
}
