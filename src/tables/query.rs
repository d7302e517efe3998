//! What was typed into a search, as the words that count and how much each does.

use rust_stemmers::{Algorithm, Stemmer};

use super::spelling::folded;

/// Words that say nothing of what is wanted.
const FILLER: &str = "a about also am an and any anyone anything are around as at be been being but by can could d \
    do does for from get give good has have he help her him his how i if in into is it item its just \
    keep let like ll m magic magical make me my need of on one or our owner person re s she should so some \
    someone something t that the their them then there they this those to up us user ve want we \
    wearer what when whatever whenever which while who whoever wielder will with would you your";
/// The words before one of these name the object, as in "a ring that", and not what it does.
const CONJUNCTIONS: [&str; 5] = ["that", "which", "so", "for", "of"];
const LONGEST_OBJECT: usize = 4;
const OBJECT_WEIGHT: f32 = 0.5;
/// The weight of a word that only begins with the last one typed.
pub(super) const UNFINISHED_WEIGHT: f32 = 0.6;

pub(super) fn words(text: &str) -> Vec<String> {
    let text = folded(text);
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

pub(super) fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into()
}

/// The number of words before the conjunction, in a sentence that begins by naming an object.
pub(super) fn object_length(words: &[String]) -> Option<usize> {
    words.iter().take(LONGEST_OBJECT + 1).position(|word| CONJUNCTIONS.contains(&word.as_str()))
}

pub(super) struct Term {
    pub word: String,
    pub weight: f32,
    /// The last word may still be being typed.
    pub is_last: bool,
}

impl Term {
    /// The stemmer leaves "warmer", "hotter" and "heaviest" as they are, so their roots are tried too.
    pub fn stem_among(&self, is_known: &dyn Fn(&str) -> bool) -> Option<String> {
        let root = self.word.strip_suffix("er").or(self.word.strip_suffix("est"));
        let stems = [Some(stem(&self.word)), root.map(|root| stem(&format!("{root}ed")))];
        stems.into_iter().flatten().find(|stem| is_known(stem))
    }
}

/// Each stem counts once. `jargon` lists further words to leave out, with spaces between them.
pub(super) fn terms(words: &[String], jargon: &str) -> Vec<Term> {
    let stems: Vec<_> = words.iter().map(|word| stem(word)).collect();
    let counts = |index: usize| {
        let mut ignored = FILLER.split(' ').chain(jargon.split(' '));
        ignored.all(|ignored| ignored != words[index] && ignored != stems[index])
    };
    let object = object_length(words).filter(|&length| (length..words.len()).any(counts));
    // "in" is filler, but alone it may be the start of "invisible".
    let is_all_filler = !(0..words.len()).any(counts);
    let is_repeated = |index: usize| stems[index + 1..].contains(&stems[index]);
    let term = |index: usize| Term {
        word: words[index].clone(),
        weight: if object.is_some_and(|length| index < length) { OBJECT_WEIGHT } else { 1.0 },
        is_last: index + 1 == words.len(),
    };
    let indexes = (0..words.len()).filter(|&it| (is_all_filler || counts(it)) && !is_repeated(it));
    indexes.map(term).collect()
}
