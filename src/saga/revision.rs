//! Which of two versions of an entry came from the other.
//!
//! A revision counts the edits that each writer has made, as in `k3f9:12 a0c1:3`. A writer is a
//! browser, a link that was edited outside its saga, or a document of an earlier release.

use crate::input::Name;

/// Forgetting a writer can only make two versions look diverged, and then the player is asked.
const MOST_WRITERS: usize = 8;

/// How another version relates to the player's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Older,
    Newer,
    Diverged,
}

/// Each writer's number of edits, with the latest writer last.
#[derive(Default)]
struct Counts<'a>(Vec<(&'a str, u32)>);

impl<'a> Counts<'a> {
    fn read(revision: &'a Name) -> Self {
        let count = |word: &'a str| {
            let (writer, edits) = word.split_once(':')?;
            Some((writer, edits.parse().ok()?))
        };
        Self(revision.get().split(' ').filter_map(count).collect())
    }

    fn of(&self, writer: &str) -> u32 {
        self.0.iter().find(|&&(name, _)| name == writer).map_or(0, |&(_, edits)| edits)
    }

    fn raise(&mut self, writer: &'a str, edits: u32) {
        let edits = edits.max(self.of(writer));
        self.0.retain(|&(name, _)| name != writer);
        self.0.push((writer, edits));
    }

    fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|&(writer, edits)| self.of(writer) >= edits)
    }

    fn write(&self) -> Name {
        let recent = &self.0[self.0.len().saturating_sub(MOST_WRITERS)..];
        let words: Vec<_> =
            recent.iter().map(|(writer, edits)| format!("{writer}:{edits}")).collect();
        Name::clipped(&words.join(" "))
    }
}

pub(super) fn advanced(revision: &Name, writer: &str) -> Name {
    let mut counts = Counts::read(revision);
    counts.raise(writer, counts.of(writer).saturating_add(1));
    counts.write()
}

/// The revision of a version that takes account of both.
pub(super) fn merged(mine: &Name, theirs: &Name) -> Name {
    let mut counts = Counts::read(mine);
    for (writer, edits) in Counts::read(theirs).0 {
        counts.raise(writer, edits);
    }
    counts.write()
}

/// Compares versions whose contents differ, so equal counts mean two separate edits.
pub(super) fn standing(theirs: &Name, mine: &Name) -> Standing {
    let theirs = Counts::read(theirs);
    let mine = Counts::read(mine);
    match (theirs.includes(&mine), mine.includes(&theirs)) {
        (true, false) => Standing::Newer,
        (false, true) => Standing::Older,
        _ => Standing::Diverged,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(revision: &Name, writer: &str, times: usize) -> Name {
        (0..times).fold(revision.clone(), |revision, _| advanced(&revision, writer))
    }

    #[test]
    fn any_number_of_edits_descends_from_the_version_that_was_sent() {
        let sent = edited(&Name::default(), "guide", 3);
        let returned = edited(&sent, "player", 500);
        assert_eq!(returned.get(), "guide:3 player:500");
        assert_eq!(standing(&returned, &sent), Standing::Newer);
        assert_eq!(standing(&sent, &returned), Standing::Older);
        assert_eq!(standing(&returned, &edited(&sent, "guide", 1)), Standing::Diverged);
    }

    #[test]
    fn a_merge_descends_from_both() {
        let mine = Name::clipped("a:4 b:1");
        let theirs = Name::clipped("a:3 b:2");
        let both = merged(&mine, &theirs);
        assert_eq!([standing(&mine, &both), standing(&theirs, &both)], [Standing::Older; 2]);
    }

    #[test]
    fn an_ancestor_is_known_through_seven_further_writers_and_not_eight() {
        let first = Name::clipped("first:1");
        let after =
            |writers| (0..writers).fold(first.clone(), |it, n| advanced(&it, &format!("w{n}")));
        assert_eq!(standing(&first, &after(7)), Standing::Older);
        assert_eq!(standing(&first, &after(8)), Standing::Diverged);
    }
}
