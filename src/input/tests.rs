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

#[test]
fn pence_are_kept_to_the_farthing() {
    let stored = |json: &str| {
        let mut sum = Pence::<999>::default();
        let mut parser = serde_json::Deserializer::from_str(json);
        let read = Reader::new(UnknownFields::Refused).fill(&mut sum, &mut parser);
        read.ok().map(|()| (sum.farthings(), (&sum as &dyn Part).to_json()))
    };
    assert_eq!(stored("120"), Some((480, "120".into())));
    assert_eq!(stored("999"), Some((3996, "999".into())));
    for json in ["1.5", r#""1.5""#, r#""1½""#] {
        assert_eq!(stored(json), Some((6, r#""1.5""#.into())), "{json}");
    }
    for json in ["0.1", "1.125", "999.25", "-1", r#""ten""#] {
        assert_eq!(stored(json), None, "{json}");
    }
}

mod notation {
    use super::{
        Control,
        typing::{Notation, Typed, read},
    };

    fn typed(text: &str, notation: Notation) -> Option<Typed> {
        read(text, Control::Number { min: 0, max: 99, optional: false }, notation).ok()
    }

    #[track_caller]
    fn assert_reads(ways: &[&str], notation: Notation, expected: &str) {
        for text in ways {
            assert_eq!(typed(text, notation), Some(Typed::Text(expected.into())), "{text}");
        }
    }

    #[test]
    fn puissant_adds_2_to_an_ability_and_3_to_an_art() {
        let [ability, art] = [2, 3].map(Notation::Puissant);
        for text in ["5+2", "5 + 2", " 5 +2"] {
            assert_eq!(typed(text, ability), Some(Typed::Puissant(5)), "{text}");
        }
        assert_eq!(typed("16+3", art), Some(Typed::Puissant(16)));
        assert_reads(&["16", "+16", "16.0"], art, "16");
        for (text, notation) in [("5+3", ability), ("5+2+1", ability), ("16+2", art)] {
            assert_eq!(typed(text, notation), None, "{text}");
        }
    }

    #[test]
    fn a_sum_is_added_up() {
        assert_reads(&["10+8+3+5+4", "+10 + 20", "33−3", "33 - 3", "-3+33"], Notation::Plain, "30");
        assert_reads(&["5+2"], Notation::Plain, "7");
        assert_reads(&["£5 + £3", "5+60s"], Notation::Pounds, "8");
    }

    #[test]
    fn what_is_no_sum_is_left_for_the_value_to_refuse() {
        for text in ["3.5", "1+x", "1++2", "1 0", "12,34,567", "0,125", "1,0000"] {
            assert_reads(&[text], Notation::Plain, text);
        }
    }

    #[test]
    fn thousands_may_be_grouped() {
        let ways = ["1,000", "1.000", "1 000", "1\u{202f}000", "1'000", "1,000.00"];
        assert_reads(&ways, Notation::Plain, "1000");
        assert_reads(&ways, Notation::Pounds, "1000");
        assert_reads(&ways, Notation::Pence, "1000.00");
        assert_reads(&["£1,000", "20,000s"], Notation::Pounds, "1000");
    }

    #[test]
    fn a_rate_may_be_a_fraction() {
        for (ways, items, seasons) in [
            (&["0.5", "0,5", ".5", "½", "1/2", "2 / 4"][..], 1, 2),
            (&["1/3"], 1, 3),
            (&["1.5", "1½"], 3, 2),
        ] {
            for text in ways {
                let expected = Typed::Fraction { items, seasons };
                assert_eq!(typed(text, Notation::Rate), Some(expected), "{text}");
            }
        }
        assert_reads(&["8", "8.0", "16/2"], Notation::Rate, "8");
        assert_eq!(typed("1/0", Notation::Rate), None);
    }

    #[test]
    fn blank_is_a_draft_unless_it_has_a_meaning() {
        for text in ["", " ", "-", "−", "+", "5+", "£"] {
            assert_eq!(typed(text, Notation::Pence), Some(Typed::Draft), "{text:?}");
        }
        assert_eq!(typed("10+8-", Notation::Plain), Some(Typed::Draft));
        let optional = Control::Number { min: 0, max: 9, optional: true };
        assert_eq!(read("", optional, Notation::Plain), Ok(Typed::Text(String::new())));
    }

    #[test]
    fn money_has_twelve_pence_to_the_shilling_and_twenty_shillings_to_the_pound() {
        for (pence, ways) in [
            (
                "120.00",
                &["120", "120.0", "120d", "10s", "10S.", "10 shillings", "10/-", "£0.5"][..],
            ),
            (
                "270.00",
                &["£1 2s 6d", "£1, 2s., 6d.", "£1 2s6d", "£1 2/6", "1 pound 2 shillings 6 pence"],
            ),
            ("30.00", &["2s 6", "2/6", "2.5s"]),
            ("360.00", &["£1.50", "£ 1 10", "1l 10s"]),
            ("0.50", &["½d", "½", "0.5d", "0,5"]),
            ("19.50", &["1s 7½d", "19½", "19 ½"]),
        ] {
            assert_reads(ways, Notation::Pence, pence);
        }
        for text in ["10x", "s", "6d 2s", "1 2", "£1.2.6", "1/2d", "3/4"] {
            assert_eq!(typed(text, Notation::Pence), None, "{text}");
        }
    }

    #[test]
    fn a_field_of_pounds_takes_only_whole_ones() {
        assert_reads(&["5", "£5", "100s"], Notation::Pounds, "5");
        assert_reads(&["−£5"], Notation::Pounds, "-5");
        assert_eq!(typed("£5 10s", Notation::Pounds), None);
    }
}
