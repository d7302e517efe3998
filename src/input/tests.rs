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

#[test]
fn an_item_keeps_its_key_when_others_go_and_when_it_is_edited() {
    let mut list = List::<bool, 9>::clipped([true, true, true]);
    let keys = list.keys().to_vec();
    assert_eq!((list.take(keys[0]), list.take(keys[0])), (Some(true), None));
    *list.by_key_mut(keys[2]).unwrap() = false;
    assert_eq!((&*list, list.clone().keys()), (&[true, false][..], &keys[1..]));
}

mod notation {
    use super::{
        typing::{Notation::*, Typed::*, *},
        *,
    };

    fn number(min: i32, max: i32) -> Control {
        Control::Number { min, max, optional: false }
    }

    #[test]
    fn an_ability_reads_puissant_and_a_characteristic_does_not() {
        for text in ["5+2", "5 + 2", " 5 +2"] {
            assert_eq!(read(text, number(0, 99), Plain), Ok(Puissant(5)), "{text}");
        }
        assert_eq!(read("5+3", number(0, 99), Plain), Ok(Text("5+3".into())));
        assert_eq!(read("5+2", number(-10, 10), Plain), Ok(Text("5+2".into())));
    }

    #[test]
    fn blank_is_a_draft_unless_it_has_a_meaning() {
        for text in ["", " ", "-", "−", "+", "5+", "£"] {
            assert_eq!(read(text, number(0, 99), Pence), Ok(Draft), "{text:?}");
        }
        let optional = Control::Number { min: 0, max: 9, optional: true };
        assert_eq!(read("", optional, Plain), Ok(Text(String::new())));
    }

    #[test]
    fn money_has_twelve_pence_to_the_shilling_and_twenty_shillings_to_the_pound() {
        for (pence, ways) in [
            (120, &["120", "120.0", "120d", "10s", "10S.", "10 shillings", "10/-", "£0.5"][..]),
            (
                270,
                &["£1 2s 6d", "£1, 2s., 6d.", "£1 2s6d", "£1 2/6", "1 pound 2 shillings 6 pence"],
            ),
            (30, &["2s 6", "2/6", "2.5s"]),
            (360, &["£1.50", "£ 1 10", "1l 10s"]),
        ] {
            for text in ways {
                assert_eq!(
                    read(text, number(0, 999), Pence),
                    Ok(Text(pence.to_string())),
                    "{text}"
                );
            }
        }
        for text in ["10x", "s", "6d 2s", "1 2", "1,200", "0.5d", "£1.2.6", "99999999999999s"] {
            assert!(read(text, number(0, 999), Pence).is_err(), "{text}");
        }
    }

    #[test]
    fn a_field_of_pounds_takes_only_whole_ones() {
        for (text, pounds) in [("5", "5"), ("£5", "5"), ("100s", "5"), ("−£5", "-5")] {
            assert_eq!(read(text, number(-99, 99), Pounds), Ok(Text(pounds.into())), "{text}");
        }
        assert!(read("£5 10s", number(-99, 99), Pounds).is_err());
    }
}
