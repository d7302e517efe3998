use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec;
use officina::{
    Document, Page, Preset, evaluate,
    format::link::{self, LinkError},
    input::{Choice, Int, Text},
};
use proptest::{prelude::*, sample::Index};

use crate::strategies::{document, seeded};

fn klaus() -> Document {
    Preset::find("klaus").unwrap().document
}

/// Builds a link from the format's description, without the writer under test.
fn link_of(json: &str) -> String {
    let dictionary = include_str!("../../src/format/link-dictionary-v1.txt");
    let checksum = miniz_oxide::mz_adler32_oxide(1, format!("{dictionary}{json}").as_bytes());
    let payload = [compress_to_vec(json.as_bytes(), 1), checksum.to_be_bytes().to_vec()].concat();
    format!("#/workshop/v1.{}.end", URL_SAFE_NO_PAD.encode(payload))
}

#[test]
fn klaus_fits_in_400_characters() {
    for slug in ["klaus", "klaus-lantern-sword"] {
        let mut preset = Preset::find(slug).unwrap();
        // As a library has him, with an id, a date and numbered staff.
        preset.document.id = Text::new("mjm6dq8x-1z141z3").unwrap();
        preset.document.edited = Text::new("2026-12-26T10:47:58.391Z").unwrap();
        for (number, assistant) in (1..).zip(preset.document.workshop.staff.iter_mut()) {
            assistant.number = Int::new(number).unwrap();
        }
        let fragment = link::write(preset.page, &preset.document).unwrap();
        assert!(
            "https://a-rather-long-owner-name.github.io/officina/".len() + fragment.len() < 400
        );
    }
}

#[test]
fn a_link_survives_what_chat_and_mail_add() {
    let fragment = link::write(Page::Workshop, &klaus()).unwrap();
    let (start, end) = fragment.split_at(60);
    for pasted in [
        format!("See <https://example.org/officina/?utm=x{fragment}>."),
        format!("({fragment}), as promised"),
        format!(" {start}\r\n{end}\n"),
        "#/preset/Klaus/".into(),
    ] {
        assert_eq!(link::read(&pasted).unwrap().document, Some(klaus()), "{pasted}");
    }
}

#[test]
fn a_newer_link_says_so_even_for_an_unknown_page() {
    assert_eq!(link::read("#/forge/v99.anything"), Err(LinkError::Newer));
    assert_eq!(link::read("#/forge"), Err(LinkError::Unknown));
}

#[test]
fn the_limit_is_one_megabyte_inflated() {
    let padded = |bytes: usize| link::read(&link_of(&format!("{{{}}}", " ".repeat(bytes - 2))));
    assert_eq!(padded(1_000_000).unwrap().document, Some(Document::default()));
    assert_eq!(padded(1_000_001), Err(LinkError::Oversized));
}

#[test]
fn a_link_obeys_the_limits_of_the_fields() {
    let refusal = |json: &str| link::read(&link_of(json)).unwrap_err().to_string();
    let message = refusal(r#"{"workshop": {"staff": [{}, {"craft": 100}]}}"#);
    assert!(message.ends_with("workshop.staff[1].craft: The limit is 0 to 99."), "{message}");
    let crowd = format!(r#"{{"workshop": {{"staff": [{}]}}}}"#, ["{}"; 51].join(","));
    assert!(refusal(&crowd).contains("The limit is 50"));
    assert!(refusal(r#"{"craftsman": {"luck": 1}}"#).contains("luck"));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_document_reads_back_and_evaluates(document in document(), page: Index) {
        let page = *page.get(Page::ALL);
        let address = link::read(&link::write(page, &document).unwrap()).unwrap();
        for &page in Page::ALL {
            evaluate(&document, page);
        }
        prop_assert_eq!((address.page, address.document), (page, Some(document)));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_link_cut_anywhere_in_its_document_says_so(place: Index) {
        let fragment = link::write(Page::Workshop, &klaus()).unwrap();
        let start = "#/workshop/v".len();
        let cut = &fragment[..start + place.index(fragment.len() - start)];
        prop_assert_eq!(link::read(cut), Err(LinkError::CutOff));
    }

    #[test]
    fn a_changed_character_never_gives_another_craftsman(place: Index, character in "[A-Za-z0-9_.%é-]") {
        let mut fragment = link::write(Page::Workshop, &klaus()).unwrap();
        let place = place.index(fragment.len());
        fragment.replace_range(place..=place, &character);
        let document = link::read(&fragment).ok().and_then(|address| address.document);
        prop_assert!(document.is_none_or(|document| document == klaus()));
    }

    #[test]
    fn noise_is_refused(bytes: Vec<u8>) {
        let fragment = format!("#/workshop/v1.{}.end", URL_SAFE_NO_PAD.encode(bytes));
        prop_assert_eq!(link::read(&fragment), Err(LinkError::Garbled));
    }
}
