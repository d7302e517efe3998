use officina::{
    Page, evaluate,
    format::import::{self, Import},
};
use serde_json::{Value, json};

fn item(name: &str, kind: &str, impact: &str, changes: &[(&str, i32)]) -> Value {
    let change = |&(key, value): &(&str, i32)| json!({"key": format!("system.{key}.bonus"), "mode": 2, "value": value.to_string()});
    json!({"name": name, "type": kind, "system": {"impact": {"value": impact}}, "effects": [{"changes": changes.iter().map(change).collect::<Vec<_>>()}]})
}

/// The figures with these names, and the notes of the import.
fn imported<const N: usize>(items: &[Value], names: [&str; N]) -> ([String; N], String) {
    let system =
        json!({"size": {"value": 2}, "refinement": {"value": "1"}, "health": {"value": 1}});
    let file = json!({"name": "The tower", "type": "laboratory", "system": system, "items": items});
    let Ok(Import::Laboratory(document)) = import::read(&file.to_string()) else {
        panic!("not a laboratory")
    };
    let report = evaluate(&document, Page::Laboratory);
    let remarks: Vec<_> = document.laboratory.remarks.iter().map(|remark| remark.get()).collect();
    (names.map(|name| report.figure(name).unwrap().text.clone()), remarks.join(" "))
}

#[test]
fn the_books_virtues_come_with_their_choices() {
    let items = [
        item("Lesser Feature (Pit)", "virtue", "minor", &[("aesthetics", 1), ("specialty.pe", 1)]),
        item(
            "Superior Equipment",
            "virtue",
            "free",
            &[("generalQuality", 1), ("safety", 1), ("specialty.visExtraction", 1)],
        ),
        item("Servant", "virtue", "free", &[("aesthetics", 1), ("safety", 1), ("specialty.me", 1)]),
        item("Decaying", "flaw", "free", &[]),
    ];
    let (figures, remarks) = imported(
        &items,
        ["free-space", "general-quality", "upkeep", "safety", "health", "specializations"],
    );
    assert_eq!(figures, ["2", "0", "-1", "2", "1", "Perdo 3, Vis Extraction 1, Mentem 1"]);
    assert_eq!(remarks, "The file has no aura, so check the one below.");
}

#[test]
fn whatever_is_not_understood_is_listed() {
    let items = [
        item("Singing Stones", "virtue", "major", &[("warping", 2), ("specialty.te", 2)]),
        item("Gallery", "virtue", "minor", &[("safety", 5)]),
        json!({"name": "Notes", "type": "laboratoryText"}),
    ];
    let (figures, remarks) =
        imported(&items, ["free-space", "warping", "safety", "specializations"]);
    assert_eq!(figures, ["-1", "2", "-1", "Terram 2, Teaching 1"]);
    for words in [
        "effects alone: Singing Stones.",
        "uses the book's: Gallery.",
        "Left out: Laboratory Texts.",
    ] {
        assert!(remarks.contains(words), "{remarks}");
    }
}
