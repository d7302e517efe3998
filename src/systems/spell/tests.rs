//! The magus's list of spells, through the page's form.

use crate::{Page, systems::sheet::Sheet};

fn names(sheet: &Sheet) -> Vec<&str> {
    sheet.document.spell.others.iter().map(|spell| spell.display_name()).collect()
}

#[test]
fn a_pasted_line_sets_the_design_and_the_field_shows_it() {
    let mut sheet = Sheet::open("carolus-grip");
    assert_eq!(
        sheet.field("design-line").text(&sheet.document),
        "(Base 10, +2 Voice, +1 Concentration)"
    );
    sheet.enter(&[("design-line", "CrIg 20 (base 4 +2 voice +2 sun)")]);
    assert_eq!(
        [sheet.shown("technique"), sheet.shown("duration"), sheet.figure("spell-level")],
        ["creo", "sun", "20"]
    );
    sheet.enter(&[("design-line", "PeVi 15, R: Voice, D: Mom, T: Ind, Base effect")]);
    assert_eq!([sheet.shown("general"), sheet.figure("spell-level")], ["true", "15"]);
}

#[test]
fn a_line_can_be_pasted_for_an_item_too() {
    for (slug, page) in [("mari-wand", Page::Enchantment), ("klaus-lantern-sword", Page::Wondrous)]
    {
        let mut sheet = Sheet::open(slug);
        sheet.enter(&[("design-line", "(Base 3, +1 Touch, +2 Sun)")]);
        assert_eq!(sheet.figure_on(page, "effect-level"), "10");
    }
}

#[test]
fn only_a_known_or_named_spell_stays_in_the_list() {
    let mut sheet = Sheet::open("carolus-grip");
    sheet.press("New spell");
    assert_eq!(names(&sheet), [""; 0]);
    sheet.enter(&[("spell-name", "Mine"), ("base-level", "4")]);
    sheet.press("New spell");
    sheet.enter(&[("base-level", "5"), ("known", "true")]);
    sheet.press("New spell");
    assert_eq!(names(&sheet), ["Mine", "Unnamed spell"]);

    let first = sheet.document.spell.others[0].number;
    sheet.act(|document| document.show_spell(first)).unwrap();
    assert_eq!(sheet.figure("spell-level"), "4");
    assert_eq!(names(&sheet), ["Unnamed spell"]);
}

#[test]
fn a_known_spell_in_the_same_arts_is_offered_as_similar() {
    let mut sheet = Sheet::open("carolus-grip");
    sheet.enter(&[("known", "true")]);
    sheet.press("New spell");
    sheet.enter(&[("technique", "perdo"), ("form", "corpus"), ("base-level", "15")]);
    assert_eq!(sheet.figure("lab-total"), "27");
    sheet.press("Count Grip of the Choking Hand (25) as a similar spell");
    assert_eq!(sheet.figure("lab-total"), "32");
}

#[test]
fn another_spell_inherits_neither_the_focus_nor_the_similar_spell() {
    for change in [("design-line", "MuCo 20 (Base 5, +1 Touch, +2 Sun)"), ("technique", "muto")] {
        let mut sheet = Sheet::open("carolus-grip");
        sheet.enter(&[("in-focus", "true"), ("similar-spell-level", "20"), ("known", "true")]);
        let before = sheet.document.clone();
        sheet.enter(&[change]);
        sheet.act(|it| it.keep_settled_spell(&before).map(drop)).unwrap();
        // Muto 5 + Corpus 5 + Intelligence 2 + Magic Theory 5 + aura 5.
        assert_eq!(sheet.figure("lab-total"), "22", "{change:?}");
        assert_eq!(names(&sheet), ["Grip of the Choking Hand"]);
    }
}

#[test]
fn a_pasted_name_is_taken() {
    for (line, name) in [
        (
            "**The Chirurgeon's Healing Touch** CrCo 20, R: Touch, Ritual",
            "The Chirurgeon's Healing Touch",
        ),
        ("R: Touch, CrCo 20", ""),
    ] {
        let mut sheet = Sheet::open("carolus-grip");
        sheet.enter(&[("design-line", line)]);
        assert_eq!(sheet.shown("spell-name"), name);
    }
}

#[test]
fn a_core_spell_stays_in_the_list_once_it_has_a_text_or_a_teacher() {
    for way in [("lab-text", "anothers"), ("teacher-total", "30")] {
        let mut sheet = Sheet::open("carolus-grip");
        sheet.enter(&[way]);
        sheet.press("New spell");
        assert_eq!(names(&sheet), ["Grip of the Choking Hand"]);
    }
}

#[test]
fn the_answer_names_the_vis_and_the_ceremony() {
    let mut sheet = Sheet::open("carolus-grip");
    sheet.enter(&[("pawns", "2"), ("ceremonial", "true")]);
    assert!(sheet.report().verdict.unwrap().answer.note.ends_with("(2 pawns, ceremony)"));
}
