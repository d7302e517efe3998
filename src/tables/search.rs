//! Finds entries by everyday words. Endings do not matter, and a rare word outweighs a common one.

use std::collections::HashMap;

use super::query::{Term, UNFINISHED_WEIGHT, stem, terms, words};

/// Entries that fit less well than this share of the best are left out.
const MIN_SHARE: f32 = 0.55;

#[derive(Default)]
pub(super) struct Index {
    entries: usize,
    /// The indexes of the entries that have each word.
    by_word: HashMap<String, Vec<usize>>,
    /// Each word's stem.
    stems: HashMap<String, String>,
}

impl Index {
    pub fn add(&mut self, texts: &[&str]) {
        for word in texts.iter().flat_map(|text| words(text)) {
            self.stems.entry(word.clone()).or_insert_with(|| stem(&word));
            self.by_word.entry(word).or_default().push(self.entries);
        }
        self.entries += 1;
    }

    /// How well each entry fits one typed word. The fewer entries fit, the more each one scores.
    fn weigh(&self, term: &Term) -> Vec<f32> {
        let wanted = term.stem_among(&|wanted| self.stems.values().any(|stem| stem == wanted));
        let mut fits = vec![0.0_f32; self.entries];
        for (word, stem) in &self.stems {
            let fit = if Some(stem) == wanted.as_ref() {
                1.0
            } else if term.is_last && word.starts_with(&term.word) {
                UNFINISHED_WEIGHT
            } else {
                continue;
            };
            for &index in &self.by_word[word] {
                fits[index] = fits[index].max(fit);
            }
        }
        let rarity = (1.0 + self.entries as f32 / fits.iter().sum::<f32>().max(1.0)).ln().sqrt();
        fits.iter().map(|fit| fit * rarity * term.weight).collect()
    }

    /// The indexes of the entries that fit, the best first. Among equals a lower `rank` leads, and
    /// then the order of entry.
    pub fn search(&self, typed: &str, rank: &dyn Fn(usize) -> i32) -> Vec<usize> {
        let mut scores = vec![0.0; self.entries];
        for term in terms(&words(typed), "") {
            for (score, fit) in scores.iter_mut().zip(self.weigh(&term)) {
                *score += fit;
            }
        }
        let least = scores.iter().copied().fold(f32::MIN_POSITIVE, f32::max) * MIN_SHARE;
        let mut found: Vec<_> = (0..self.entries).filter(|&index| scores[index] >= least).collect();
        found.sort_by_cached_key(|&index| rank(index));
        found.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
        found
    }
}
