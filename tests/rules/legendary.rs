use officina::{Page, input::Choice, systems::core::Armament};
use serde_json::{Value, json};

use crate::support::{Case, blank, preset};

/// `total` is Strength and Ability together.
fn forging(item: &str, total: i32, rank: i32, rest: Value) -> Case {
    let smith = json!({"weaponsmithing": total, "blacksmithing": total, "other-craft": total, "rank": rank});
    blank(Page::Legendary)
        .within("legendary", json!({"item": item, "smith": smith}))
        .within("legendary", rest)
}

#[test]
fn the_texts_examples() {
    preset("slow-armor")
        .gives("forge-days", "320 days")
        .with("legendary.item", "partial-metal-scale")
        .gives("forge-days", "256 days");
    let rushed = preset("rushed-armor");
    rushed
        .gives("forge-days", "3 days")
        .with("rulings.gentle-rush", true)
        .gives("forge-days", "2 days")
        .says("troupe ruling · ");
    rushed
        .with("legendary.item", "partial-reinforced-leather")
        .gives("forge-days", "1 day")
        .gives("forge-total", 8);
    preset("kusanagi")
        .gives("quality-points", 5)
        .gives("ease-factor", 17)
        .gives("forge-total", 17)
        .gives("forge-days", "64 days")
        .gives("statistics", "Init +2, Atk +7, Dfn +3, Dam +6, Str 0, Load 1")
        .lists("Attack", &["+4", "+7"])
        .charts("0 points", "2")
        .charts("5 points", "64")
        .warns(&[]);
}

#[test]
fn every_items_ease_factor() {
    // In the text's order of rows: melee, missile, then armor with partial before full.
    let printed = [
        4, 5, 6, 4, 5, 6, 7, 8, 7, 9, 12, 6, 9, 12, 6, 4, 9, 9, 18, 15, 15, 6, 15, 6, 9, 7, 6, 15,
        12, 18, 15, 4, 5, 6, 9, 9, 12, 12, 15, 15, 18,
    ];
    assert_eq!(Armament::ALL.len(), printed.len());
    for (item, ease_factor) in Armament::ALL.iter().zip(printed) {
        forging(item.key(), 10, 0, json!({})).gives("ease-factor", ease_factor);
    }
}

#[test]
fn fewest_days_on_each_side_of_the_ease_factor() {
    for (total, days) in
        [(11, "10 days"), (12, "5 days"), (13, "5 days"), (14, "4 days"), (30, "1 day")]
    {
        forging("full-leather-scale", total, 0, json!({})).gives("forge-days", days);
    }
}

#[test]
fn the_time_modifier() {
    for (days, modifier) in
        [(1, "-8"), (4, "-2"), (5, "0"), (9, "0"), (10, "+1"), (19, "+1"), (20, "+2")]
    {
        forging("full-leather-scale", 12, 0, json!({"days-available": days}))
            .gives("time-modifier", modifier);
    }
}

#[test]
fn the_points_that_fit_the_days() {
    for (days, points) in [(1, "None"), (2, "0"), (63, "4"), (64, "5"), (999, "5")] {
        preset("kusanagi")
            .with("legendary.days-available", days)
            .gives("affordable-points", points);
    }
}

#[test]
fn the_design_is_finished_by_a_deadline_or_not() {
    let within = |days| preset("kusanagi").with("legendary.days-available", days);
    within(63).gives("finished-in-time", "No");
    within(64).gives("finished-in-time", "Yes");
    preset("rushed-armor").with("legendary.days-available", 2).gives("finished-in-time", "No");
    preset("rushed-armor").with("legendary.days-available", 3).gives("finished-in-time", "Yes");
}

#[test]
fn the_days_are_explained() {
    preset("kusanagi")
        .says("Forge Total is 11, against an Ease Factor of 17")
        .says("6 doublings, so it takes 64 days");
    forging("full-leather-scale", 14, 0, json!({}))
        .says("takes 2 off the Forge Total, so the work can be done in 4 days");
    forging("full-leather-scale", 13, 0, json!({})).says("Saving a day would take 2 off");
    forging("dagger", 9, 0, json!({})).says("No item takes less than a day");
}

#[test]
fn a_smith_who_is_not_entered_yet_brings_no_warning() {
    let mail = blank(Page::Legendary).with("legendary.item", "full-chain-mail");
    mail.gives("ease-factor", 18).warns(&[]);
    mail.with("legendary.smith.blacksmithing", 1).warns(&["smithing"]);
    // The Forge Total is 3 short, so 7 days are doubled three times.
    mail.with("legendary.smith.blacksmithing", 15).gives("forge-days", "56 days");
}

#[test]
fn a_swordsmith_who_turns_to_armor_is_told_which_ability_is_missing() {
    let armor = preset("kusanagi").with("legendary.item", "partial-reinforced-leather");
    let verdict = armor.gives("forge-days", "16 days").report().verdict.unwrap();
    assert_eq!(verdict.caption, "This assumes Blacksmithing 0.");
}

#[test]
fn load_stops_at_zero() {
    forging("dagger", 2, 0, json!({}))
        .gives("quality-points", 0)
        .gives("ease-factor", 4)
        .gives("forge-days", "4 days")
        .warns(&[]);
    let lighter = json!({"modifications.load": 1});
    forging("dagger", 2, 2, lighter.clone())
        .warns(&["improve-load", "legendary-smithing"])
        .lists("Load", &["0", "0"]);
    forging("axe", 5, 2, lighter).warns(&[]).lists("Load", &["1", "0"]);
}

#[test]
fn enhanced_weapon_lifts_the_cap_on_one_statistic() {
    forging("long-sword", 11, 5, json!({"modifications.damage": 5})).warns(&[]);
    forging("long-sword", 11, 6, json!({"modifications.damage": 6})).warns(&["improve-damage"]);
    let enhanced = json!({"modifications.damage": 6, "effects.enhanced": true});
    forging("long-sword", 11, 6, enhanced.clone())
        .warns(&["legendary-smithing"])
        .says("takes 7 Quality Points");
    forging("long-sword", 11, 7, enhanced.clone())
        .gives("ease-factor", 19)
        .gives("forge-days", "256 days")
        .lists("Damage", &["+6", "+12"])
        .warns(&[]);
    forging("long-sword", 11, 13, enhanced)
        .with("legendary.modifications.attack", 6)
        .warns(&["improve-damage"]);
}

#[test]
fn chain_mail_under_either_load() {
    let mail =
        forging("full-chain-mail", 18, 5, json!({"modifications": {"protection": 1, "load": 2}}));
    mail.gives("ease-factor", 23)
        .gives("forge-days", "224 days")
        .gives("statistics", "Protection 10, Load 5");
    mail.with("rulings.official-loads", true)
        .gives("forge-days", "192 days")
        .gives("statistics", "Protection 10, Load 4");
    forging("full-metal-scale", 15, 0, json!({}))
        .gives("base-days", 6)
        .with("rulings.official-loads", true)
        .gives("base-days", 7);
}

#[test]
fn shields_and_bows_have_their_own_statistics() {
    forging("heater-shield", 14, 5, json!({"modifications": {"defense": 2, "strength": 1}}))
        .gives("ease-factor", 17)
        .gives("forge-days", "16 days")
        .gives("statistics", "Dfn +5, Str −1, Load 2");
    forging("long-bow", 15, 5, json!({"modifications.range": 5}))
        .gives("ease-factor", 20)
        .gives("forge-days", "64 days")
        .lists("Range", &["30", "55"]);
    forging("long-bow", 15, 5, json!({"modifications.defense": 1}))
        .gives("quality-points", 0)
        .says("cannot be improved on this item");
    forging("heavy-leather", 5, 5, json!({"modifications.protection": 1, "effects.loyal": true}))
        .gives("ease-factor", 5);
}

#[test]
fn soft_armor_affords_no_quality_points() {
    let quilt =
        forging("quilted-armor", 9, 5, json!({"effects.deadly": true, "days-available": 99}));
    assert_eq!(quilt.gives("affordable-points", 0).report().figure("botch-chance"), None);
}

#[test]
fn legendary_effects() {
    forging("warhammer", 12, 4, json!({"effects.lasting": true})).warns(&["effects"]);
    forging(
        "warhammer",
        12,
        5,
        json!({"effects": {"deadly": true, "localized-strike": 2}, "foe.soak": 9}),
    )
    .gives("ease-factor", 20)
    .gives("forge-days", "768 days")
    .gives("soak-left", 7)
    .warns(&[])
    .with("legendary.foe.soak", 1)
    .gives("soak-left", 0);
    for (effect, cost, on_shield, on_armor) in [
        ("danger-sense", 2, false, false),
        ("perfect-balance", 2, false, false),
        ("deadly", 3, false, false),
        ("intuitive-parry", 3, true, false),
        ("enhanced", 1, true, true),
        ("loyal", 2, true, true),
        ("lasting", 1, true, true),
    ] {
        for (item, suits) in
            [("axe", true), ("round-shield", on_shield), ("partial-chain-mail", on_armor)]
        {
            let case = forging(item, 15, 5, json!({"effects": {effect: true}}));
            case.gives("quality-points", cost).warns(if suits { &[] } else { &["effects"] });
            case.with("rulings.any-effect", true).warns(&[]);
        }
    }
}

#[test]
fn a_deadly_weapon_doubles_each_botch_die() {
    let deadly = forging("axe", 9, 5, json!({"effects.deadly": true}));
    deadly.gives("botch-chance", "2.0%").says("1.0% against a plain");
    deadly
        .with("legendary.foe.botch-dice", 3)
        .gives("botch-chance", "4.9%")
        .says("2.7% against a plain");
}

#[test]
fn the_virtue_and_items_of_quality() {
    forging("axe", 4, 1, json!({}))
        .warns(&["legendary-smithing"])
        .with("legendary.smith.blacksmithing", 5)
        .warns(&[]);
    let charmed = preset("kusanagi").with("legendary.shape-bonus", 4);
    charmed
        .with("legendary.philosophiae", 3)
        .gives("item-of-quality", "+3")
        .gives("ease-factor", 17);
    charmed.with("legendary.philosophiae", 5).gives("item-of-quality", "+4");
}

#[test]
fn huge_times_are_shown_whole_or_as_powers_of_ten() {
    let short_by = |points: i32| forging("dagger", 4, 0, json!({"other-level": points}));
    short_by(14).gives("forge-days", "16384 days").says("About 45 years").warns(&[]);
    short_by(15).warns(&["smithing"]);
    short_by(30).gives("forge-days", "1073741824 days").says("About 2,941,758 years");
    short_by(100).gives("forge-days", "1.2 × 10^30 days");
    short_by(999).gives("forge-days", "5.3 × 10^300 days");
}
