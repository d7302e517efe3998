//! Reads a description of an effect: what it asks for by way of Range, Duration, Target, uses, Penetration
//! and shape, and the words that are left to say what it does.

use super::query::{object_length, words};
use crate::{
    explain::words::capitalized,
    input::Choice,
    systems::core::{Duration, Effect, Range, Target, UsesPerDay},
};

/// Phrases are separated by commas, and the first that the sentence has is taken.
#[rustfmt::skip]
const RANGES: &[(Range, &str)] = &[
    (Range::Voice, "within earshot, in earshot, within shouting distance, within range of my voice"),
    (Range::Sight, "within sight, in sight, that i can see, i can see"),
    (Range::Eye, "by eye contact, with eye contact, eye contact"),
    (Range::Touch, "that it touches, it touches, on contact, at a touch, at touch, by touch, when touched"),
];

/// An item's Personal Range is the item alone, so it needs Touch to reach its wearer.
const WEARER: &str = "wearer, wielder, bearer, holder, whoever wears, whoever holds, whoever carries, \
    keeps me, makes me, stops me, turns me";
/// An effect on one of these needs Touch at least.
const OTHERS: &str = "someone, somebody, anyone, another, a person, people, a man, a woman, guard, guards, \
    enemy, enemies, foe, foes, opponent, victim, bandit, bandits, ally, friend, grog, grogs";
/// Beside one of these words, "feeling" says nothing of emotions.
const SENSATIONS: [&str; 8] = ["cold", "hot", "warm", "pain", "tired", "hungry", "thirsty", "sick"];
const PROTECTIONS: [&str; 6] = ["stop", "stops", "never", "against", "protect", "protects"];

#[rustfmt::skip]
const DURATIONS: &[(Duration, &str)] = &[
    (Duration::Sun, "until sunset, until sunrise, until dawn, until dusk, until nightfall, until morning, \
        all day, all night, for a day, for the day, for a night, for the night"),
    (Duration::Moon, "for a month, for a moon"),
    (Duration::Year, "for a year"),
    (Duration::Concentration, "while i concentrate, as long as i concentrate, while concentrating"),
    (Duration::Diameter, "for two minutes, for 2 minutes, for a couple of minutes, for a minute"),
    (Duration::Momentary, "for a moment, for an instant"),
];

const TARGETS: &[(Target, &str)] = &[
    (Target::Group, "a group of, group of"),
    (Target::Room, "a whole room, the whole room, an entire room, everyone in the room"),
];

const UNLIMITED: &str =
    "unlimited uses a day, unlimited uses per day, unlimited uses, unlimited use, at will";
/// `#` stands for a number.
const USES: &str = "# times a day, # times per day, # times daily, # uses a day, # uses per day, # uses day, \
    # use a day, # use per day, # a day, # per day, # daily";
const PENETRATION: &str = "penetration #, penetration of #, # penetration";
const NUMBERS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];

/// Only these are taken as shapes before "of", since a ball of fire is no shape.
const SHAPES_OF: &str = "amulet axe belt boots bracelet cloak crown cup dagger gloves hat helmet horn \
    lamp mask mirror necklace ring robe rod shield spear staff sword wand";
/// An effect in one of these is for its wearer, unless the sentence gives a Range.
const WORN: &str =
    "Amulet Belt Boots Bracelet Cloak Crown Gloves Hat Helmet Mask Necklace Ring Robe";
const NO_SHAPES: &str =
    "a an my the device effect enchantment item object something spell thing way";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentence {
    /// The words that say what the effect does.
    pub words: Vec<String>,
    pub range: Option<Range>,
    pub duration: Option<Duration>,
    pub target: Option<Target>,
    pub uses_per_day: Option<UsesPerDay>,
    pub penetration: Option<i32>,
    pub shape: Option<String>,
}

fn number(word: &str) -> Option<i32> {
    let index_in = |names: &[&str]| Some(names.iter().position(|&name| name == word)? as i32 + 1);
    word.parse().ok().or(index_in(&NUMBERS)).or(index_in(&["once", "twice", "thrice"]))
}

/// The fewest uses per day that cover `wanted`.
fn uses_for(wanted: i32) -> UsesPerDay {
    let is_enough = |uses: &UsesPerDay| number(uses.key()).is_some_and(|most| most >= wanted);
    UsesPerDay::ALL.iter().copied().find(is_enough).unwrap_or(UsesPerDay::Unlimited)
}

impl Sentence {
    pub fn read(text: &str) -> Self {
        let mut sentence = Self { words: words(text), ..Self::default() };
        sentence.shape = sentence.named_shape();
        let is_worn = WORN.split(' ').any(|worn| Some(worn) == sentence.shape.as_deref());
        let has = |phrases| sentence.clone().take(phrases).is_some();
        let least = (is_worn || has(WEARER) || has(OTHERS)).then_some(Range::Touch);
        sentence.range = sentence.take_parameter("range", RANGES).or(least);
        sentence.read_feelings();
        sentence.duration = sentence.take_parameter("duration", DURATIONS);
        sentence.target = sentence.take_parameter("target", TARGETS);
        sentence.penetration = sentence.take(PENETRATION);
        let unlimited = sentence.take(UNLIMITED).map(|_| UsesPerDay::Unlimited);
        sentence.uses_per_day = unlimited.or_else(|| sentence.take(USES).map(uses_for));
        sentence
    }

    /// "Stops me feeling cold" asks for warmth, and neither for cold nor for a change of feelings.
    fn read_feelings(&mut self) {
        if self.words.iter().any(|word| SENSATIONS.contains(&word.as_str())) {
            self.words.retain(|word| !word.starts_with("feel"));
        }
        let protection = self.words.iter().position(|word| PROTECTIONS.contains(&word.as_str()));
        let cold = self.words.iter().position(|word| word == "cold");
        if let Some((protection, cold)) = protection.zip(cold).filter(|(first, then)| first < then)
        {
            self.words[cold] = "warm".into();
            self.words.remove(protection);
        }
    }

    /// Removes the first of these phrases that the sentence has, and returns its number or else 0.
    fn take(&mut self, phrases: &str) -> Option<i32> {
        phrases.split(", ").find_map(|phrase| {
            let pattern: Vec<_> = phrase.split(' ').collect();
            let fits = |(word, &part): (&String, &&str)| {
                if part == "#" { number(word).is_some() } else { word == part }
            };
            let mut runs = self.words.windows(pattern.len());
            let start = runs.position(|run| run.iter().zip(&pattern).all(fits))?;
            let taken: Vec<_> = self.words.drain(start..start + pattern.len()).collect();
            let slot = pattern.iter().position(|&part| part == "#");
            Some(slot.and_then(|slot| number(&taken[slot])).unwrap_or(0))
        })
    }

    /// The books' own term, as in "Touch range", comes before any everyday phrase.
    fn take_parameter<T: Choice>(&mut self, noun: &str, phrases: &[(T, &str)]) -> Option<T> {
        let by_term = T::ALL.iter().copied().find(|option| {
            let term = words(option.label()).join(" ");
            self.take(&format!("{term} {noun}, {noun} {term}")).is_some()
        });
        by_term.or_else(|| {
            phrases.iter().find_map(|&(option, phrases)| self.take(phrases).map(|_| option))
        })
    }

    fn named_shape(&self) -> Option<String> {
        let length = object_length(&self.words)?;
        let noun = self.words[..length].last()?;
        let is_among = |list: &str| list.split(' ').any(|word| word == noun);
        let has_article = ["a", "an", "my"].contains(&self.words[0].as_str());
        let is_described = has_article && ["that", "which"].contains(&self.words[length].as_str());
        (is_among(SHAPES_OF) || is_described && !is_among(NO_SHAPES)).then(|| capitalized(noun))
    }

    pub fn set_parameters_of(&self, effect: &mut Effect) {
        effect.range = self.range.unwrap_or(effect.range);
        effect.duration = self.duration.unwrap_or(effect.duration);
        effect.target = self.target.unwrap_or(effect.target);
    }

    /// A phrase for each thing that the sentence asks for.
    pub fn requests(&self) -> Vec<String> {
        let requests = [
            self.range.map(|range| format!("Range {range}")),
            self.duration.map(|duration| format!("Duration {duration}")),
            self.target.map(|target| format!("Target {target}")),
            self.uses_per_day.map(|uses| format!("uses a day: {uses}")),
            self.penetration.map(|penetration| format!("Penetration {penetration}")),
            self.shape.as_ref().map(|shape| format!("shape: {shape}")),
        ];
        requests.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn requests(text: &str) -> String {
        Sentence::read(text).requests().join("; ")
    }

    #[test]
    fn a_sentence_gives_what_it_says_and_no_more() {
        for (text, expected) in [
            (
                "A ring that makes its wearer invisible until sunset",
                "Range Touch; Duration Sun; shape: Ring",
            ),
            ("burn someone within earshot, three times a day", "Range Voice; uses a day: 3"),
            ("its wearer hears anyone within earshot", "Range Voice"),
            (
                "Range: Sight, Moon duration, +20 Penetration",
                "Range Sight; Duration Moon; Penetration 20",
            ),
            (
                "wand of fire, Penetration 20, at will",
                "uses a day: unlimited; Penetration 20; shape: Wand",
            ),
            ("ring of invisibility", "Range Touch; shape: Ring"),
            ("make a group of men fly for a month", "Duration Moon; Target Group"),
            ("put a guard to sleep", "Range Touch"),
            ("see in the dark", ""),
            ("twice a day", "uses a day: 2"),
            ("6/day", ""),
            ("6 uses/day", "uses a day: up to 6"),
            ("7 times per day", "uses a day: up to 12"),
            ("51 times a day", "uses a day: unlimited"),
            ("a ball of fire", ""),
            ("a spell that hides the sun from touch", ""),
        ] {
            assert_eq!(requests(text), expected, "{text}");
        }
    }

    #[test]
    fn what_is_taken_is_not_searched_for() {
        assert_eq!(Sentence::read("fire, Penetration 20, Sun duration").words, ["fire"]);
    }
}
