//! Unreliability, to more places than a report shows.

use serde_json::json;

use super::unreliability::odds_up_to;
use crate::{Document, dice::Reading};

/// Percentages from a separate calculation in exact fractions.
#[rustfmt::skip]
const BANDS: [(usize, i32, [f64; 7]); 12] = [
    (1, 0, [1.0, 97.31, 1.31, 0.211, 0.121, 0.01, 0.038]),
    (1, 3, [3.439, 94.871, 1.31, 0.211, 0.121, 0.01, 0.038]),
    (1, 6, [5.217031, 93.092969, 1.31, 0.211, 0.121, 0.01, 0.038]),
    (2, 0, [0.39, 91.6401, 6.69236, 0.710801, 0.421311, 0.04961, 0.095818]),
    (2, 3, [1.605567, 90.479416, 6.642968, 0.710684, 0.415945, 0.049719, 0.095701]),
    (2, 6, [2.91376, 89.212926, 6.60571, 0.710199, 0.412029, 0.049891, 0.095485]),
    (3, 0, [0.0934, 69.609241, 24.399489, 4.411057, 0.96559, 0.322338, 0.198885]),
    (3, 3, [0.516767, 69.432175, 24.176231, 4.402945, 0.952363, 0.321525, 0.197995]),
    (3, 6, [1.127542, 69.046482, 23.972457, 4.39526, 0.940296, 0.32083, 0.197132]),
    (5, 0, [0.003968, 15.32498, 44.524453, 28.723758, 8.171789, 2.103793, 1.147261]),
    (5, 3, [0.054451, 17.680493, 42.966354, 28.060739, 8.039647, 2.066804, 1.131512]),
    (5, 6, [0.192097, 19.781013, 41.47645, 27.474982, 7.925074, 2.032846, 1.117538]),
];

#[test]
fn the_odds_of_each_band() {
    for (dice, verditius_magic, expected) in BANDS {
        let odds = &odds_up_to(50, verditius_magic)[dice];
        for (band, percent) in expected.into_iter().enumerate() {
            let found = 100.0 * odds.of(&|outcome| outcome == band).yes;
            assert!(
                (found - percent).abs() < 1e-6,
                "{dice} dice, score {verditius_magic}, band {band}: {found}"
            );
        }
    }
}

/// The band and its dice, and the problem if there is one.
fn rolled(dice: i32, faces: &str, problem: &str) -> String {
    let work = json!({"magus": {"verditius-magic": 3}, "extra-dice": dice, "unreliability": faces, "problem": problem});
    let Document { verditius: work, rulings, .. } =
        serde_json::from_value(json!({"verditius": work})).unwrap();
    let band = work.unreliability_roll(&rulings).unwrap().read(&work.unreliability);
    let Reading::Outcome { name, story, .. } = band else { panic!("{band:?}") };
    let problem = match work.problem_roll(&rulings).map(|roll| roll.read(&work.problem)) {
        Some(Reading::Outcome { name, .. }) => name,
        None => String::new(),
        other => panic!("{other:?}"),
    };
    format!("{name} {story}{problem}")
}

#[test]
fn bands_and_problems() {
    for (dice, faces, problem, band, ending) in [
        (
            3,
            "7 1 1 0 0 0 4 0 9",
            "3",
            "40–49",
            "Total 41, from 7, 40 and -6.Enfeeblement: 1 or 2 off an attribute, for good",
        ),
        (2, "0 0 5 5 5 2", "1", "Below 0", "Total -1, from -3 and 2."),
        (1, "0 1 2 3 4", "1", "0–19", "Total 0, from 0."),
        (2, "1 8 3", "1", "0–19", "Total 19, from 16 and 3."),
        (1, "1 0", "1", "20–29", "about 1 body level"),
        (2, "1 0 1 5", "2", "30–39", "about 2 body levels"),
        (2, "1 1 1 7 3", "1", "50–59", "about 4 body levels"),
        (2, "1 1 1 7 4", "1", "60 or more", "about 5 body levels"),
        (2, "1 1 1 9 3", "1", "60 or more", "about 6 body levels"),
        (2, "1 1 9 3", "4", "30–39", "for a time"),
        (1, "1 1 0", "4", "40–49", "for good"),
        (2, "1 1 8 3", "0", "30–39", "Extra enchantment: about level 11"),
    ] {
        let description = rolled(dice, faces, problem);
        assert!(
            description.starts_with(band) && description.trim_end().ends_with(ending),
            "{faces}: {description}"
        );
    }
}

#[test]
fn removing_a_season_renumbers_what_is_extended() {
    let seasons = json!([{}, {}, {"extends": 2}, {"extends": 1}]);
    let mut document: Document =
        serde_json::from_value(json!({"verditius": {"seasons": seasons}})).unwrap();
    document.verditius.remove_season(0);
    let extends: Vec<_> =
        document.verditius.seasons.iter().map(|season| season.extends.get()).collect();
    assert_eq!(extends, [0, 1, 0]);
}
