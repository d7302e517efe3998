//! Reads a design line as leniently as the books and the forums write them.

use super::{
    Base, Design,
    tokens::{self, Token, text_of},
};
use crate::{
    explain::words::Signed,
    input::{Choice, Name, Refusal},
    systems::core::{Duration, Form, Range, Target, Technique},
};

const MOST_LEVELS: i32 = 999;
const MOST_MAGNITUDES: i32 = 99;
const MOST_EXTRAS: usize = 50;
const HEADINGS: [&str; 8] =
    ["r:", "range:", "d:", "duration:", "t:", "target:", "req:", "requisite:"];

/// Each with the key that it stands for. "Eve" is a misprint in the core rules.
const SHORT_NAMES: [(&str, &str); 13] = [
    ("per", "personal"),
    ("eve", "eye"),
    ("arc", "arcane-connection"),
    ("arcane", "arcane-connection"),
    ("mom", "momentary"),
    ("con", "concentration"),
    ("conc", "concentration"),
    ("dia", "diameter"),
    ("diam", "diameter"),
    ("ind", "individual"),
    ("str", "structure"),
    ("struct", "structure"),
    ("bound", "boundary"),
];

fn named<T: Choice>(token: &Token) -> Option<T> {
    let Token::Word(word) = token else { return None };
    let short = SHORT_NAMES.iter().find(|(short, _)| short.eq_ignore_ascii_case(word));
    T::from_key(short.map_or(word, |(_, key)| key)).ok()
}

fn is_parameter(token: &Token) -> bool {
    named::<Range>(token).is_some()
        || named::<Duration>(token).is_some()
        || named::<Target>(token).is_some()
}

/// Within a term, only these begin another, so that "+2 for up to +15 damage" stays whole.
fn begins_term(tokens: &[Token]) -> bool {
    match tokens {
        [Token::Signed(_), name, ..] => is_parameter(name) || name.is_word(&["size"]),
        [first, ..] => first.is_word(&HEADINGS),
        [] => true,
    }
}

/// Splits off what comes before the next term.
fn until_next_term(tokens: &[Token]) -> (&[Token], &[Token]) {
    tokens.split_at((0..=tokens.len()).find(|&it| begins_term(&tokens[it..])).unwrap_or(0))
}

/// The second word of "Arcane Connection" says nothing more.
fn after_name(tokens: &[Token]) -> &[Token] {
    match tokens {
        [word, rest @ ..] if word.is_word(&["connection"]) => rest,
        _ => tokens,
    }
}

fn refusal(part: &[Token], problem: &str) -> Refusal {
    Refusal(format!("“{}” {problem}.", text_of(part)))
}

/// Text with a number or a colon is part of the design, and no name.
fn name_in(text: &str) -> Option<Name> {
    let name = text.trim_matches(|it: char| !it.is_alphanumeric());
    let is_design = name.contains(|it: char| it.is_ascii_digit() || it == ':');
    (!name.is_empty() && !is_design).then(|| Name::clipped(name))
}

#[derive(Default)]
struct Reader {
    design: Design,
    /// Whether a term has given each. A heading such as "R: Touch" may be repeated by a term.
    has_range: bool,
    has_duration: bool,
    has_target: bool,
}

impl Design {
    pub fn read(line: &str) -> Result<Self, Refusal> {
        let mut reader = Reader::default();
        let mut terms = match tokens::split_at_arts(line) {
            None => tokens::terms(line),
            Some((before, arts, after)) => {
                reader.design.arts = Some(arts);
                reader.design.name = name_in(before);
                let mut terms = tokens::terms(after);
                reader.take_stated_level(&mut terms)?;
                [tokens::terms(before), terms].concat()
            }
        };
        terms.retain(|term| !term.is_empty());
        for term in &terms {
            let mut rest = &term[..];
            while !rest.is_empty() {
                rest = reader.take_term(rest)?;
            }
        }
        if reader.design == Self::default() {
            return Err(Refusal(format!(
                "“{}” has no base level, Range, Duration or Target. Write it like (Base 3, +1 Touch, +2 Sun).",
                line.trim()
            )));
        }
        Ok(reader.design)
    }
}

impl Reader {
    fn take_stated_level(&mut self, terms: &mut [Vec<Token>]) -> Result<(), Refusal> {
        let Some(term) = terms.first_mut() else { return Ok(()) };
        let Token::Number(level) = term[0] else { return Ok(()) };
        if !(1..=MOST_LEVELS).contains(&level) {
            return Err(refusal(&term[..1], "is no level. Use 1 to 999"));
        }
        self.design.stated_level = Some(level);
        term.remove(0);
        Ok(())
    }

    /// Returns the tokens that are left.
    fn take_term<'a>(&mut self, term: &'a [Token]) -> Result<&'a [Token], Refusal> {
        match term {
            [base, rest @ ..] if base.is_word(&["base", "base:"]) => self.take_base(term, rest),
            [heading, rest @ ..] if heading.is_word(&HEADINGS) => self.take_heading(heading, rest),
            [ritual, ..] if ritual.is_word(&["ritual"]) => {
                self.design.is_ritual = true;
                Ok(&[])
            }
            [Token::Signed(steps), rest @ ..] => {
                let (label, rest) = until_next_term(rest);
                self.take_magnitudes(*steps, label, &term[..=label.len()])?;
                Ok(rest)
            }
            [Token::Number(_), name, ..] if is_parameter(name) || name.is_word(&["size"]) => {
                Err(refusal(&term[..2], "needs a + or − before its number"))
            }
            [name, rest @ ..] if is_parameter(name) || name.is_word(&["size"]) => {
                match after_name(rest) {
                    [Token::Signed(steps), rest @ ..] => {
                        self.take_magnitudes(*steps, &term[..1], &term[..term.len() - rest.len()])?;
                        Ok(rest)
                    }
                    [] if is_parameter(name) => self.take_parameter(name, term).map(|_| &[][..]),
                    _ => Ok(&[]),
                }
            }
            // Anything else is a remark, though a name may stand before the first heading.
            _ => {
                Ok(&term[term.iter().position(|it| it.is_word(&HEADINGS)).unwrap_or(term.len())..])
            }
        }
    }

    fn take_base<'a>(&mut self, term: &[Token], rest: &'a [Token]) -> Result<&'a [Token], Refusal> {
        let fillers = ["level", "level:", "effect", "effect:", "spell", "general", "gen"];
        let rest = &rest[rest.iter().take_while(|it| it.is_word(&fillers)).count()..];
        if self.design.base.is_some() {
            return Err(refusal(term, "is a second base level. Keep one"));
        }
        let (base, rest) = match rest {
            [Token::Number(level @ 1..=MOST_LEVELS), rest @ ..] => (Base::Level(*level), rest),
            rest if begins_term(rest) => (Base::General, rest),
            _ => return Err(refusal(term, "needs a base level from 1 to 999")),
        };
        self.design.base = Some(base);
        Ok(rest)
    }

    fn take_heading<'a>(
        &mut self,
        heading: &Token,
        rest: &'a [Token],
    ) -> Result<&'a [Token], Refusal> {
        let Some((name, rest)) = rest.split_first() else {
            return Err(refusal(std::slice::from_ref(heading), "needs a name after it"));
        };
        let unknown = |kind| refusal(&[heading.clone(), name.clone()], &format!("is no {kind}"));
        let design = &mut self.design;
        if name.is_word(&["spec", "special"]) {
            return Ok(rest);
        } else if heading.is_word(&["r:", "range:"]) {
            design.range = Some(named(name).ok_or_else(|| unknown("Range"))?);
        } else if heading.is_word(&["d:", "duration:"]) {
            design.duration = Some(named(name).ok_or_else(|| unknown("Duration"))?);
        } else if heading.is_word(&["t:", "target:"]) {
            design.target = Some(named(name).ok_or_else(|| unknown("Target"))?);
        } else if let Some(arts) = &mut design.arts {
            arts.technique_requisites.extend(named::<Technique>(name));
            arts.form_requisites.extend(named::<Form>(name));
        }
        Ok(after_name(rest))
    }

    fn take_magnitudes(
        &mut self,
        printed: i32,
        label: &[Token],
        term: &[Token],
    ) -> Result<(), Refusal> {
        if matches!(label, [word] if word.is_word(&["level", "levels"])) {
            self.design.extra_levels = self.design.extra_levels.saturating_add(printed);
            if self.design.extra_levels.abs() > MOST_LEVELS {
                return Err(refusal(term, "is past the limit of 999 levels"));
            }
            return Ok(());
        }
        if printed.abs() > MOST_MAGNITUDES {
            return Err(refusal(term, "is past the limit of 99 magnitudes"));
        }
        let extra = match label.first().filter(|name| is_parameter(name)) {
            None => (printed, text_of(label)),
            Some(name) => {
                let (name, usual) = self.take_parameter(name, term)?;
                if printed != usual {
                    self.design.remarks.push(format!(
                        "{name} is usually {}, so {} is added to match the line.",
                        Signed(usual),
                        Signed(printed - usual)
                    ));
                }
                (printed - usual, format!("as printed for {name}"))
            }
        };
        self.design.extras.extend((extra.0 != 0).then_some(extra));
        if self.design.extras.len() > MOST_EXTRAS {
            return Err(refusal(term, "is past the limit of 50 extras"));
        }
        Ok(())
    }

    /// Returns its full name and its usual magnitudes.
    fn take_parameter(
        &mut self,
        name: &Token,
        term: &[Token],
    ) -> Result<(&'static str, i32), Refusal> {
        let design = &mut self.design;
        let has_other_range = self.has_range || design.range.is_some_and(|it| it != Range::Touch);
        // Touch is both a Range and a Target.
        let range = named::<Range>(name).filter(|&it| it != Range::Touch || !has_other_range);
        let (was_given, kind, label, steps) = if let Some(range) = range {
            design.range = Some(range);
            (&mut self.has_range, "Range", range.label(), range.steps())
        } else if let Some(duration) = named::<Duration>(name) {
            design.duration = Some(duration);
            (&mut self.has_duration, "Duration", duration.label(), duration.steps())
        } else {
            let target = named::<Target>(name).unwrap_or_default();
            design.target = Some(target);
            (&mut self.has_target, "Target", target.label(), target.steps())
        };
        if std::mem::replace(was_given, true) {
            return Err(refusal(term, &format!("is a second {kind}. Keep one")));
        }
        Ok((label, steps))
    }
}
