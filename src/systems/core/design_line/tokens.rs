//! Cuts a design line into terms, and each term into words and numbers.

use super::Arts;
use crate::{
    input::Choice,
    systems::core::{Form, Technique},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Word(String),
    Number(i32),
    Signed(i32),
}

impl Token {
    pub fn is_word(&self, spellings: &[&str]) -> bool {
        matches!(self, Self::Word(word) if spellings.iter().any(|it| it.eq_ignore_ascii_case(word)))
    }
}

pub(super) fn text_of(tokens: &[Token]) -> String {
    let text = |token: &Token| match token {
        Token::Word(word) => word.clone(),
        Token::Number(number) => number.to_string(),
        Token::Signed(number) => format!("{number:+}"),
    };
    tokens.iter().map(text).collect::<Vec<_>>().join(" ")
}

/// Finds a word such as "MuCo(An)", and returns its Arts with the text on either side.
pub(super) fn split_at_arts(line: &str) -> Option<(&str, Arts, &str)> {
    let starts = line.char_indices().map(|(index, _)| index);
    let mut starts = starts.filter(|&index| !line[..index].ends_with(char::is_alphabetic));
    starts.find_map(|start| {
        let (technique, technique_requisites, rest) = art_with_requisites(&line[start..])?;
        let (form, form_requisites, rest) = art_with_requisites(rest)?;
        let arts = Arts { technique, form, technique_requisites, form_requisites };
        (!rest.starts_with(char::is_alphabetic)).then_some((&line[..start], arts, rest))
    })
}

trait Abbreviated: Choice {
    fn from_abbreviation(letters: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|art| art.key()[..2].eq_ignore_ascii_case(letters.trim()))
    }
}

impl Abbreviated for Technique {}
impl Abbreviated for Form {}

fn art_with_requisites<Art: Abbreviated>(text: &str) -> Option<(Art, Vec<Art>, &str)> {
    let (letters, rest) = text.split_at_checked(2)?;
    let art = Art::from_abbreviation(letters)?;
    let with_requisites = || {
        let (inside, rest) = rest.strip_prefix('(')?.split_once(')')?;
        let letters: Vec<_> = inside.chars().filter(|it| !matches!(it, ',' | ' ')).collect();
        let requisites = letters.chunks(2).map(|it| Art::from_abbreviation(&String::from_iter(it)));
        Some((art, requisites.collect::<Option<_>>()?, rest))
    };
    with_requisites().or(Some((art, Vec::new(), rest)))
}

/// Drops the remarks in inner brackets, which the books sometimes leave unclosed.
fn without_remarks(line: &str) -> String {
    let mut kept = String::new();
    let mut depth = 0;
    for (index, character) in line.char_indices() {
        match character {
            '(' | '[' => {
                let inside = line[index + 1..].trim_start().to_ascii_lowercase();
                let is_outer = depth == 0 && (kept.trim().is_empty() || inside.starts_with("base"));
                if is_outer {
                    kept.push(',');
                } else {
                    depth += 1;
                }
            }
            ')' | ']' if depth > 0 => depth -= 1,
            ')' | ']' => kept.push(','),
            _ if depth == 0 => kept.push(character),
            _ => {}
        }
    }
    kept
}

pub(super) fn terms(line: &str) -> Vec<Vec<Token>> {
    let line = without_remarks(line).replace(['−', '–', '—', '‐', '‑'], "-");
    line.split([',', ';', '.', '\n']).map(tokens).filter(|term| !term.is_empty()).collect()
}

fn tokens(term: &str) -> Vec<Token> {
    let is_gap = |character: char| character.is_whitespace() || "*_".contains(character);
    let mut tokens = Vec::new();
    let mut rest = term.trim_start_matches(is_gap);
    while !rest.is_empty() {
        let (token, after) = leading_number(rest).unwrap_or_else(|| leading_word(rest));
        tokens.push(token);
        rest = after.trim_start_matches(is_gap);
    }
    tokens
}

fn leading_number(text: &str) -> Option<(Token, &str)> {
    let unsigned = text.strip_prefix(['+', '-']).map(str::trim_start);
    let digits = unsigned.unwrap_or(text);
    let (digits, rest) = digits.split_at(digits.bytes().take_while(u8::is_ascii_digit).count());
    // A number too long to parse is past every limit, and is refused as such.
    let size = (!digits.is_empty()).then(|| digits.parse().unwrap_or(i32::MAX))?;
    let token = match unsigned {
        None => Token::Number(size),
        Some(_) if text.starts_with('-') => Token::Signed(-size),
        Some(_) => Token::Signed(size),
    };
    Some((token, rest))
}

/// A colon stays with its word, so that "R:" can be told from an initial.
fn leading_word(text: &str) -> (Token, &str) {
    let ends =
        |&(_, it): &(usize, char)| it.is_whitespace() || it.is_ascii_digit() || "+:*_".contains(it);
    let end = text.char_indices().skip(1).find(ends).map_or(text.len(), |(index, _)| index);
    let (word, rest) = text.split_at(end + usize::from(text[end..].starts_with(':')));
    (Token::Word(word.into()), rest)
}
