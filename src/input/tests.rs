use super::*;

fn typed(text: &str) -> Result<i32, String> {
    let mut value = Characteristic::clamped(7);
    let result = value.set(text).map_err(|refusal| refusal.to_string());
    assert!(result.is_ok() || value.get() == 7, "a refusal keeps the old value");
    result.map(|()| value.get())
}

#[test]
fn numbers_are_read_as_people_mean_them() {
    for text in ["3", "+3", " 3 ", "3.0", "3,0", "3.", "03", "+ 3", "\u{a0}3"] {
        assert_eq!(typed(text), Ok(3), "{text:?}");
    }
    for text in ["-1", "−1", "–1", "—1", "- 1", "-1.00"] {
        assert_eq!(typed(text), Ok(-1), "{text:?}");
    }
}

#[test]
fn anything_else_says_what_to_type() {
    for text in ["5+2", "3.5", "three", "1e1", "--1", "1 0", "1,000", ".0", ""] {
        assert_eq!(typed(text), Err("Type one whole number, such as 3.".into()), "{text:?}");
    }
}

#[test]
fn a_number_past_its_limit_is_refused_by_name() {
    assert_eq!((typed("10"), typed("-10")), (Ok(10), Ok(-10)));
    for text in ["11", "-11", "99999999999999999999", "-99999999999999999999"] {
        assert_eq!(typed(text), Err("The limit is -10 to +10.".into()), "{text:?}");
    }
}

#[test]
fn text_is_limited_in_characters_not_bytes() {
    assert!(Name::new(&"é".repeat(200)).is_ok());
    let refusal = Name::new(&"é".repeat(201)).unwrap_err();
    assert_eq!(refusal.to_string(), "The limit is 200 characters; this has 201.");
}

#[test]
fn a_list_stops_at_its_limit() {
    let mut list = List::<bool, 2>::clipped([true]);
    assert_eq!(list.push(true), Ok(()));
    assert_eq!(list.push(true).unwrap_err().to_string(), "The limit is 2 entries in this list.");
}
