//! Undoes what chat programs, forums, mail and share sheets do to links and pasted files.

use percent_encoding::percent_decode_str;

use crate::{Page, input::Choice};

/// A link that is passed through a redirect is escaped once more each time.
const MAX_ESCAPINGS: usize = 3;
const MAX_LINKS: usize = 8;
/// How often a short name may have been broken across lines.
const MAX_BREAKS: usize = 3;

pub(super) fn unescaped(link: &str) -> String {
    let decode = |link: String, _| percent_decode_str(&link).decode_utf8_lossy().into_owned();
    let link = (0..MAX_ESCAPINGS).fold(link.replace("=\r\n", "").replace("=\n", ""), decode);
    // Markdown adds backslashes, and forums add invisible characters to break a long word.
    link.replace(['\\', '\u{ad}', '\u{200b}', '\u{2060}'], "").replace("&gt;", ">")
}

/// What follows each `#/`, or else the first `#`.
pub(super) fn routes(link: &str) -> impl Iterator<Item = &str> {
    let routes = link.match_indices("#/").map(|(start, _)| &link[start + 2..]);
    let bare = link.split_once('#').filter(|_| !link.contains("#/"));
    routes.take(MAX_LINKS).chain(bare.map(|(_, route)| route))
}

/// Whether the character is white space, or the mark that quotes a line in mail.
fn is_break(character: char) -> bool {
    character.is_whitespace() || character == '>'
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-'
}

/// The page's key, and whatever follows its slash.
pub(super) fn page_and_rest(route: &str) -> (String, &str) {
    let route = route.trim_start_matches(|c| c == '/' || is_break(c));
    let names = words(route);
    let is_page = |name: &&String| *name == "preset" || Page::from_key(name).is_ok();
    let page = names.iter().rfind(is_page).or(names.first()).cloned().unwrap_or_default();
    let rest = route
        .split_once('/')
        .filter(|(before, _)| before.replace(is_break, "").eq_ignore_ascii_case(&page));
    (page, rest.map_or("", |(_, rest)| rest))
}

/// The names that the text may start with: up to its first break, up to its second, and so on.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = text.split(|c| !is_in_name(c) && !is_break(c)).next().unwrap_or_default();
    let pieces = text.split(is_break).filter(|piece| !piece.is_empty()).take(1 + MAX_BREAKS);
    let join = |name: &mut String, piece: &str| {
        *name += &piece.to_ascii_lowercase();
        Some(name.trim_end_matches('-').to_owned())
    };
    pieces.scan(String::new(), join).collect()
}

/// The payload that the text starts with. Two hyphens in it may have become a dash.
pub(super) fn payload(text: &str) -> String {
    let characters = text.chars().filter(|&c| !is_break(c));
    let payload: String = characters.take_while(|&c| is_in_name(c) || "_.–—".contains(c)).collect();
    payload.trim_start_matches('.').replace(['–', '—'], "--")
}

/// The JSON in a message, without a code fence or words around it. Its lines keep their numbers.
pub(super) fn json_in(text: &str) -> Option<String> {
    let opens_object = |&(start, _): &(usize, &str)| {
        let rest = text[start + 1..].trim_start();
        rest.is_empty()
            || rest.starts_with(['"', '“', '}'])
            || text[..start].trim_start_matches('\u{feff}').trim().is_empty()
    };
    let (start, _) = text.match_indices('{').find(opens_object)?;
    let end = text.rfind('}').map_or(text.len(), |last| last + 1).max(start + 1);
    let mut json = "\n".repeat(text[..start].matches('\n').count());
    let mut is_quoted = false;
    let mut is_escaped = false;
    for character in text[start..end].chars() {
        // A web page keeps an indentation by making its spaces unbreakable.
        json.push(if character == '\u{a0}' && !is_quoted { ' ' } else { character });
        is_quoted ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
    }
    Some(json)
}
