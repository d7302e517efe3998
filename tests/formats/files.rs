use officina::{
    Page, Preset, evaluate,
    format::{
        file::{self, FileError},
        import::{self, Import},
        link,
    },
};
use proptest::{prelude::*, sample::Index};
use serde_json::Value;

use crate::strategies::{document, seeded};

const BACKUP: &str = include_str!("../fixtures/backup-v1.json");

fn refusal(text: &str) -> String {
    import::read(text).unwrap_err().to_string()
}

fn backup_of(documents: &str) -> String {
    format!(r#"{{"format": "officina", "version": 1, "documents": [{documents}]}}"#)
}

#[test]
fn version_1_backups_open_whole() {
    crate::released::assert_opens_whole(BACKUP);
}

#[test]
fn version_1_links_open_whole() {
    let address = link::read(include_str!("../fixtures/link-v1.txt")).unwrap();
    assert_eq!(address.document, file::read(BACKUP).unwrap().pop());
    let report = evaluate(&Preset::find("klaus-year").unwrap().document, address.page);
    assert_eq!(report.figure("labor-points").unwrap().text, "84");
}

#[test]
fn other_editors_savings_read_the_same() {
    let sorted = serde_json::from_str::<Value>(BACKUP).unwrap().to_string();
    for text in [
        format!("\u{feff}{BACKUP}"),
        BACKUP.replace('\n', "\r\n"),
        sorted,
        format!("\n {BACKUP}\n\n"),
        format!("```json\r\n{BACKUP}```\r\n"),
        format!("```{BACKUP}```"),
    ] {
        let Ok(Import::Backup(backup)) = import::read(&text) else { panic!("{text}") };
        assert_eq!(backup.documents, file::read(BACKUP).unwrap());
    }
}

#[test]
fn each_kind_of_wrong_file_has_its_own_message() {
    for (text, cause) in [
        ("  ", "it is empty"),
        ("Year,Season", "not an Officina link"),
        (r#"{"version": 1, "x": -"#, "cut off"),
        (r#"{"version": 1, "x": 2."#, "cut off"),
        ("[1, 2]", "not an Officina link"),
        (r#"{"format": {"other": 1}}"#, "not an Officina link"),
        ("{\n\"format\" 1}", "line 2 is damaged"),
        ("```json\n{\n\"format\" 1}\n```", "line 3 is damaged"),
        (r#"{"format": "officina", "version": 99, "future": []}"#, "a newer Officina"),
        (
            &backup_of(r#"{}, {"craftsman": {"craft": 3.5}}"#),
            "documents[1].craftsman.craft: Type one whole",
        ),
        ("https://example.org/#/workshop", "holds no person or item"),
        ("https://example.org/#/workshop/v1.AbC", "link is cut off"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn limits_hold_on_both_sides() {
    let padded = |bytes: usize| backup_of("") + &" ".repeat(bytes - backup_of("").len());
    assert_eq!(file::read(&padded(10_000_000)), Ok(vec![]));
    assert!(refusal(&padded(10_000_001)).contains("10 MB"));
    let list = |item: &str, count| vec![item; count].join(",");
    assert_eq!(file::read(&backup_of(&list("{}", 500))).unwrap().len(), 500);
    assert!(refusal(&backup_of(&list("{}", 501))).contains("The limit is 500"));
    assert_eq!([500, 501].map(|count| file::write(&vec![Default::default(); count]).len()), [1, 2]);
    let ledger = |seasons| format!(r#"{{"ledger": {{"seasons": [{}]}}}}"#, list("{}", seasons));
    assert!(file::read(&backup_of(&ledger(2000))).is_ok());
    assert!(refusal(&backup_of(&ledger(2001))).contains("The limit is 2000"));
    // Three megabytes that would swell to a million seasons.
    assert!(refusal(&backup_of(&list(&ledger(2000), 500))).contains("200,000"));
    assert!(import::read(&r#"{"name":"#.repeat(100_000)).is_err());
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn any_document_reads_back(document in document()) {
        let documents = vec![document];
        prop_assert_eq!(file::read(&file::write(&documents)[0]), Ok(documents));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_file_cut_anywhere_says_so(place: Index) {
        let whole = BACKUP.trim_end();
        prop_assert_eq!(file::read(&whole[..place.index(whole.len())]), Err(FileError::CutOff));
    }

    #[test]
    fn a_damaged_file_is_refused_briefly_or_evaluates(place: Index, noise in "[\\[\\]{}\":,0-9e.\\\\-]{1,4}") {
        let mut text = BACKUP.to_owned();
        let place = place.index(text.len());
        text.replace_range(place..=place, &noise);
        match file::read(&text) {
            Ok(documents) => prop_assert!(evaluate(&documents[0], Page::Ledger).verdict.is_some()),
            Err(error) => prop_assert!(error.to_string().len() < 500),
        }
    }
}
