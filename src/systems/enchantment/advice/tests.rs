use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use serde_json::json;

use super::{Setup, order, ways::Aim};
use crate::{
    Document, Preset,
    input::{Choice, Int, List},
    systems::{
        core::{ArtName, Form, Technique, UsesPerDay},
        enchantment::{
            report::advice,
            rules::{Enchanter, ItemKind, Power, Size},
        },
    },
};

fn mari(uses: UsesPerDay, kind: ItemKind) -> Document {
    let mut mari = Preset::find("mari-wand").unwrap().document;
    (mari.enchantment.power_mut().uses_per_day, mari.enchantment.device.kind) = (uses, kind);
    mari
}

/// Every Art is 10, for a Lab Total of 32.
fn with_effects(effects: &[(usize, usize, i32)]) -> Document {
    let mut document = mari(UsesPerDay::One, ItemKind::Invested);
    document.magus.arts = Default::default();
    ArtName::all().for_each(|art| document.magus.art_mut(art).score = Int::clamped(10));
    let power = |&(technique, form, level): &(usize, usize, i32)| {
        let mut power = Power { other_level: Int::clamped(level - 1), ..Power::default() };
        (power.effect.technique, power.effect.form) = (Technique::ALL[technique], Form::ALL[form]);
        power
    };
    document.enchantment.effects = List::clipped(effects.iter().map(power));
    document
}

fn seasons(enchanter: Enchanter, powers: &[Power]) -> Option<i32> {
    enchanter.plan(&powers.iter().collect::<Vec<_>>()).seasons_left()
}

fn by_brute_force(enchanter: Enchanter, powers: &mut [Power], fixed: usize) -> Option<i32> {
    if fixed == powers.len() {
        return seasons(enchanter, powers);
    }
    let choices = fixed..powers.len();
    let with_next = |next| {
        powers.swap(fixed, next);
        let fewest = by_brute_force(enchanter, powers, fixed + 1);
        powers.swap(fixed, next);
        fewest
    };
    choices.filter_map(with_next).min()
}

#[test]
fn mari_has_five_levels_to_spare() {
    let document = mari(UsesPerDay::One, ItemKind::Lesser);
    let setup = Setup::of(&document);
    assert_eq!(setup.most_uses().unwrap().power.uses_per_day, UsesPerDay::TwentyFour);
    assert_eq!(setup.most_penetration().unwrap().power.penetration.get(), 10);
    let full = mari(UsesPerDay::TwentyFour, ItemKind::Lesser);
    assert!(
        Setup::of(&full).most_uses().is_none() && Setup::of(&full).most_penetration().is_none()
    );
}

#[test]
fn spare_levels_stop_at_the_items_capacity() {
    let mut document = mari(UsesPerDay::One, ItemKind::Lesser);
    (document.enchantment.device.body.size, document.magus.intelligence) =
        (Default::default(), Int::clamped(10));
    assert_eq!(Setup::of(&document).most_penetration().unwrap().power.penetration.get(), 10);
}

#[test]
fn the_ways_to_a_lesser_wand_of_fifty_uses() {
    let document = mari(UsesPerDay::Fifty, ItemKind::Invested);
    let ways = Setup::of(&document).ways(Aim::OneSeason);
    let description: Vec<_> = ways.iter().map(|way| way.steps.join(", ")).collect();
    assert_eq!(
        description[..6],
        [
            "make it a lesser item, cut its uses a day to up to 24",
            "make it a lesser item, work from a Laboratory Text",
            "make it a charged item",
            "make it a lesser item, begin with an item that is Excellent +1",
            "make it a lesser item, take a helper with Intelligence + Magic Theory of 1",
            "make it a lesser item, raise Animal to 8",
        ]
    );
    assert_eq!(ways[5].cost, "8 experience");
    assert!(ways.iter().all(|way| way.setup.outcome().seasons == Some(1)));
}

/// Creo Ignem 43 for level 25, and 12 more for three uses a day and Penetration 20.
fn fire_wand() -> Document {
    let effect = json!({"technique": "creo", "form": "ignem", "base-level": 15, "range": "voice"});
    let inputs = json!({
        "magus": {
            "arts": {"creo": {"score": 15}, "ignem": {"score": 15}},
            "intelligence": 3,
            "magic-theory": {"score": 5},
        },
        "enchantment": {
            "laboratory": {"aura": 5},
            "effects": [{"effect": effect, "uses-per-day": "3", "penetration": 20}],
        },
    });
    serde_json::from_value(inputs).unwrap()
}

fn offers_under(heading: &str, document: &Document) -> Vec<advice::Offer> {
    advice::of(document).into_iter().find(|advice| advice.heading == heading).unwrap().offers
}

#[test]
fn a_text_or_a_charged_item_brings_eight_seasons_down_to_one() {
    let mut wand = fire_wand();
    assert_eq!(Setup::of(&wand).outcome().seasons, Some(8));
    let offers = offers_under("To finish in one season", &wand);
    assert_eq!(offers[0].what, "Make it a lesser item and work from a Laboratory Text");
    assert!(offers[0].cost.ends_with("1 season, 4 pawns"));
    assert_eq!(offers[1].what, "Make it a charged item");
    assert!(offers[1].cost.ends_with("1 season, 2 charges"));
    wand.take_advice(&offers[0].change, "").unwrap();
    assert_eq!(Setup::of(&wand).outcome().seasons, Some(1));
}

#[test]
fn an_offer_says_if_it_does_not_fit_the_item() {
    let mut wand = fire_wand();
    let offers = offers_under("To finish in one season", &wand);
    assert_eq!(
        [&offers[0].caution, &offers[1].caution],
        ["This would not fit: it needs a capacity of 4 pawns, and the item has 2.", ""]
    );
    wand.enchantment.device.body.size = Size::Small;
    assert_eq!(offers_under("To finish in one season", &wand)[0].caution, "");
}

#[test]
fn an_opened_item_keeps_its_kind_and_a_talisman_is_offered_no_text() {
    let mut wand = fire_wand();
    wand.enchantment.device.already_open = true;
    let offers = offers_under("To instill this effect in one season", &wand);
    assert_eq!(offers[0].what, "Work from a Laboratory Text");
    assert!(offers.iter().all(|offer| !offer.what.contains("charged")));
    wand.enchantment.device.kind = ItemKind::Talisman;
    let offers: Vec<_> = advice::of(&wand).into_iter().flat_map(|advice| advice.offers).collect();
    assert!(!offers.is_empty());
    assert!(offers.iter().all(|offer| !offer.what.contains("Laboratory Text")));
}

#[test]
fn nothing_is_advised_without_an_effect_or_a_magus() {
    let mut without_effect = fire_wand();
    without_effect.enchantment.effects = List::default();
    assert!(advice::of(&without_effect).is_empty());
    let mut without_magus = fire_wand();
    without_magus.magus = Default::default();
    assert!(advice::of(&without_magus).is_empty());
}

#[test]
fn an_easy_effect_goes_first_to_help_a_hard_one() {
    // Level 31 takes 31 seasons at 32, and 16 at 33.
    let mut document = with_effects(&[(0, 0, 31), (0, 1, 5)]);
    let offers = advice::of(&document).pop().unwrap().offers;
    assert_eq!(
        (Setup::of(&document).outcome().seasons, &*offers[0].cost),
        (Some(33), "18 seasons")
    );
    document.take_advice(&offers[0].change, "").unwrap();
    assert_eq!(document.enchantment.shown_index(), 1, "the same effect stays in hand");
    assert!(advice::of(&document).pop().unwrap().offers.is_empty());
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(1220), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_order_beats_the_one_suggested(effects in prop::collection::vec((0..3_usize, 0..3_usize, 10..34), 2..=5)) {
        let document = with_effects(&effects);
        let setup = Setup::of(&document);
        let (enchanter, powers) = (setup.enchanter(), setup.powers());
        let fewest = by_brute_force(enchanter, &mut document.enchantment.effects.to_vec(), 0);
        prop_assert_eq!(seasons(enchanter, &order::fewest_seasons(enchanter, &powers).arrange(&powers)), fewest);
    }

    #[test]
    fn sharing_seasons_never_costs_one_and_is_always_legal(effects in prop::collection::vec((0..2_usize, 0..2_usize, 1..25), 2..=50)) {
        let document = with_effects(&effects);
        let setup = Setup::of(&document);
        let (enchanter, powers) = (setup.enchanter(), setup.powers());
        let apart = order::fewest_seasons(enchanter, &powers);
        let shared = order::with_shared_seasons(enchanter, &powers, &apart).arrange(&powers);
        prop_assert_eq!(shared.len(), effects.len());
        prop_assert!(seasons(enchanter, &shared) <= seasons(enchanter, &apart.arrange(&powers)));
        let plan = enchanter.plan(&shared.iter().collect::<Vec<_>>());
        for (index, power) in shared.iter().enumerate() {
            prop_assert_eq!(power.shares_season, plan.effects_instilled_with(index).start < index);
        }
    }

    #[test]
    fn every_way_gains_a_season(level in 17..40, other in 1..30) {
        let document = with_effects(&[(0, 0, level), (0, 1, other)]);
        let setup = Setup::of(&document);
        let now = setup.outcome().seasons.unwrap_or(i32::MAX);
        let ways = setup.ways(Aim::Better);
        prop_assert!(!ways.is_empty());
        prop_assert!(ways.iter().all(|way| way.setup.outcome().seasons.is_some_and(|it| it < now)));
    }
}
