//! Finds entries by everyday words. Endings do not matter, and a rare word outweighs a common one.

use std::{cmp::Reverse, collections::HashMap};

use rust_stemmers::{Algorithm, Stemmer};

use super::spelling::folded;
use crate::order::sorted;

/// Words that say nothing of what is wanted.
const FILLER: &str = "a about also am an and any anyone anything are as at be been being but by can could d \
    do does for from get give good has have he help her him his how i if in into is it item its just \
    keep let like ll m magic magical make me my need of on one or our owner person re s she should so some \
    someone something t that the their them then there they this those to up us user ve want we \
    wearer what when whatever whenever which while who whoever wielder will with would you your";
/// What comes before one of these names the object, and not what it does.
const JOINTS: [&str; 5] = ["that", "which", "so", "for", "of"];
const OBJECT_WEIGHT: f32 = 0.5;
/// Of a word that only begins with the last one typed.
const UNFINISHED_WEIGHT: f32 = 0.6;
/// Entries that fit less well than this share of the best are left out.
const LEAST_SHARE: f32 = 0.55;

fn words(text: &str) -> Vec<String> {
    let text = folded(text);
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into()
}

/// The places of the entries that have each word.
#[derive(Default)]
pub(super) struct Index {
    entries: usize,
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

    /// The stemmer leaves "warmer", "hotter" and "heaviest" as they are.
    fn known_stem(&self, typed: &str) -> String {
        let root = typed.strip_suffix("er").or(typed.strip_suffix("est"));
        let stems = [Some(stem(typed)), root.map(|root| stem(&format!("{root}ed")))];
        let is_known = |wanted: &String| self.stems.values().any(|stem| stem == wanted);
        stems.into_iter().flatten().find(is_known).unwrap_or_default()
    }

    /// How well each entry fits one typed word, by how few others do.
    fn weigh(&self, typed: &str, may_be_unfinished: bool) -> Vec<f32> {
        let (wanted, mut fits) = (self.known_stem(typed), vec![0.0_f32; self.entries]);
        for (word, stem) in &self.stems {
            let fit = match *stem == wanted {
                true => 1.0,
                false if may_be_unfinished && word.starts_with(typed) => UNFINISHED_WEIGHT,
                false => continue,
            };
            self.by_word[word].iter().for_each(|&place| fits[place] = fits[place].max(fit));
        }
        let rarity = (1.0 + self.entries as f32 / fits.iter().sum::<f32>().max(1.0)).ln().sqrt();
        fits.iter().map(|fit| fit * rarity).collect()
    }

    /// The places of the entries that fit, the best first. Among equals a lower `rank` leads, and
    /// then the order of entry.
    pub fn search(&self, typed: &str, rank: &dyn Fn(usize) -> i32) -> Vec<usize> {
        let typed = words(typed);
        let is_telling =
            |word: &str| FILLER.split(' ').all(|filler| filler != word && filler != stem(word));
        let tells = |words: &[String]| words.iter().any(|word| is_telling(word));
        let joint = typed.iter().position(|word| JOINTS.contains(&word.as_str()));
        let object_ends = joint.filter(|&joint| tells(&typed[joint..])).unwrap_or(0);
        let mut scores = vec![0.0; self.entries];
        // "in" alone may be the start of "invisible".
        for (place, word) in
            typed.iter().enumerate().filter(|(_, word)| is_telling(word) || !tells(&typed))
        {
            let weight = if place < object_ends { OBJECT_WEIGHT } else { 1.0 };
            let fits = self.weigh(word, place + 1 == typed.len());
            scores.iter_mut().zip(fits).for_each(|(score, fit)| *score += weight * fit);
        }
        let least = scores.iter().copied().fold(f32::MIN_POSITIVE, f32::max) * LEAST_SHARE;
        let found = (0..self.entries).filter(|&place| scores[place] >= least);
        // The bits of positive floats are in the order of their values.
        let ranked =
            sorted(found.map(|place| (Reverse(scores[place].to_bits()), rank(place), place)));
        ranked.into_iter().map(|(.., place)| place).collect()
    }
}
