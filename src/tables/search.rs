//! Finds entries by everyday words.

const FILLER: &str = "a an and are at be can do does for from get give good help helps how i in is it keep let make me my of on someone something stay that the to what which with";

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

pub(super) struct Query(Vec<String>);

/// How well an entry fits: the typed words that it has, and then how closely.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    words: usize,
    closeness: usize,
}

impl Query {
    pub fn new(typed: &str) -> Self {
        let typed = typed.to_ascii_lowercase();
        let telling = |word: &&str| words(FILLER).all(|filler| filler != *word);
        // "in" alone may be the start of "invisible".
        let any_telling = words(&typed).any(|word| telling(&word));
        Self(words(&typed).filter(|word| telling(word) || !any_telling).map(String::from).collect())
    }

    pub fn fit(&self, texts: &[&str]) -> Fit {
        // Here "light" is only the name of a wound.
        let text = texts.join(" ").replace("Light Wound", "Wound").to_ascii_lowercase();
        let mut fit = Fit::default();
        for typed in &self.0 {
            let closeness = words(&text).map(|word| closeness(typed, word)).max().unwrap_or(0);
            fit = Fit { words: fit.words + closeness.min(1), closeness: fit.closeness + closeness };
        }
        fit
    }
}

fn closeness(typed: &str, word: &str) -> usize {
    let inflects = |long: &str, short| {
        matches!(long.strip_prefix(short), Some("" | "s" | "es" | "ed" | "ing"))
    };
    if inflects(word, typed) || word.len() > 2 && inflects(typed, word) {
        2
    } else {
        word.starts_with(typed).into()
    }
}

/// The entries that have the most of the typed words: by `group`, the closest first in each, and
/// otherwise in the order given.
pub(super) fn best<T>(entries: Vec<(Fit, T)>, group: &dyn Fn(&T) -> u8) -> Vec<T> {
    let most = entries.iter().map(|entry| entry.0.words).max().unwrap_or(0).max(1);
    // Inserting in order keeps the standard library's sorts out of the download.
    let mut ranked: Vec<((u8, usize), T)> = Vec::new();
    for (fit, entry) in entries.into_iter().filter(|entry| entry.0.words == most) {
        let rank = (group(&entry), usize::MAX - fit.closeness);
        ranked.insert(ranked.partition_point(|other| other.0 <= rank), (rank, entry));
    }
    ranked.into_iter().map(|entry| entry.1).collect()
}
