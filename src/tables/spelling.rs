//! Every search ignores case and accents.

/// The text in lower case, with each accent as a character of its own. The browser has Unicode's
/// tables already, and a copy of them would add 65 kB to the download.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().normalize("NFD").into()
}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfd(&*text.to_lowercase()).collect()
}

/// The text in lower case, without accents.
pub(super) fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    decomposed(text).chars().filter(|letter| !is_accent(letter)).collect()
}

/// Whether the text has each of the typed words, whole or as part of a word.
pub fn matches(typed: &str, text: &str) -> bool {
    let text = folded(text);
    folded(typed).split_whitespace().all(|word| text.contains(word))
}

#[test]
fn a_name_is_found_however_its_case_and_accents_are_typed() {
    for typed in ["émile", "EMILE", "E\u{301}mile", "smith ÉMI"] {
        assert!(matches(typed, "Émile, Blacksmith 5"), "{typed}");
    }
    assert!(matches("günter", "Gunter") && matches("ИВАН", "Иван"));
    assert!(!matches("emil mason", "Émile, Blacksmith 5"));
}
