//! The three printed covenants, and changes to them that were worked by hand.

use officina::Page;
use serde_json::{Value, json};

use crate::support::{Case, blank, preset};

fn vernus() -> Case {
    preset("vernus")
}

fn craftsman(trade: &str, craft: i32) -> Value {
    json!({"maker": {"craftsman": {"trade": trade, "craft": craft}}})
}

fn employing(rows: &[Value]) -> Case {
    vernus().with("covenant.roster", rows)
}

#[track_caller]
fn assert_sheet(case: &Case, staff: [i32; 3], sums: [i32; 3], people: &str) {
    let names = ["servants-needed", "teamsters-needed", "inhabitant-points"];
    let totals = ["gross-expenditure", "cost-savings", "yearly-expenditure"];
    for (name, figure) in names.into_iter().zip(staff).chain(totals.into_iter().zip(sums)) {
        case.gives(name, figure);
    }
    case.says(people).warns(&[]);
}

#[test]
fn vernus_as_it_is_founded() {
    assert_sheet(&vernus(), [12, 7, 77], [90, 0, 90], "for 42 people");
    vernus().lists("Buildings", &["7.7", "0", "7.7"]).lists("Provisions", &["38.5", "0", "38.5"]);
    vernus().gives("consumables-cost", "15.4").gives("wages-cost", "15.4").gives("surplus", 9);
    vernus().gives("laboratories-cost", 6).gives("arms-cost", 1).gives("writing-cost", 6);
}

#[test]
fn vernus_ten_years_on() {
    let case = preset("vernus-ten-years-on");
    assert_sheet(&case, [18, 7, 135], [161, 36, 125], "for 94 people");
    case.lists("Buildings", &["13.5", "4", "9.5"]).lists("Consumables", &["27", "8", "19"]);
    case.lists("Provisions", &["67.5", "24", "43.5"]).lists("Inflation", &["10", "0", "10"]);
    case.gives("writing-cost", 8).gives("surplus", -26);
}

#[test]
fn semita_errabunda() {
    let case = preset("semita-errabunda");
    assert_sheet(&case, [16, 4, 160], [178, 88, 90], "for 110 people");
    for (category, cost, saved) in [
        ("Buildings", 16, 16),
        ("Consumables", 32, 24),
        ("Provisions", 80, 48),
        ("Wages", 32, 0),
        ("Laboratories", 7, 0),
        ("Weapons and Armor", 2, 0),
        ("Writing Materials", 9, 0),
    ] {
        let cells = [cost, saved, cost - saved].map(|it| it.to_string());
        case.lists(category, &cells.each_ref().map(String::as_str));
    }
    case.gives("surplus", 5)
        .charts("Provisions", "£32")
        .lists("2 × Brewer 6", &["Standard", "£8 on Provisions"]);
    case.says("such as 576 gallons of ale a season");
}

#[test]
fn a_limit_cuts_a_craft_and_says_so() {
    let one = employing(&[craftsman("Blacksmith", 6)]);
    one.gives("inhabitant-points", 80)
        .gives("gross-expenditure", 93)
        .gives("yearly-expenditure", 90);
    one.says("£4 is limited to £3, which is 20% of the £16 spent in this category, rounded down");
    one.with("rulings.limits-keep-fractions", true).gives("yearly-expenditure", "89.8");
    one.with("covenant.roster.0.limit", 25).gives("cost-savings", 4);
    for two in [
        one.with("covenant.roster.0.count", 2),
        employing(&[craftsman("Blacksmith", 6), craftsman("farrier", 6)]),
    ] {
        two.gives("inhabitant-points", 83).gives("cost-savings", 3).gives("yearly-expenditure", 93);
    }
    employing(&[craftsman("Glassblower", 7)])
        .gives("yearly-expenditure", 92)
        .says("£7 is limited to £1");
    employing(&[craftsman("Swordsmith", 6)])
        .gives("cost-savings", 0)
        .says("50% of the £1 spent in this category, rounded down");
}

#[test]
fn a_craftsman_saves_by_his_score_and_rarity() {
    let mason = |craft| employing(&[craftsman("Mason", craft)]).with("covenant.major-boons", 4);
    mason(5).gives("cost-savings", 3);
    mason(6).gives("cost-savings", 4);
    mason(5).with("covenant.roster.0.maker.craftsman.puissant", true).gives("cost-savings", 4);
    mason(5).with("covenant.roster.0.rarity", "rare").gives("cost-savings", 5);
    mason(5).with("covenant.roster.0.counted-elsewhere", true).gives("inhabitant-points", 77);
    let falconer = employing(&[craftsman("Falconer", 4)]);
    falconer.gives("cost-savings", 0).warns(&["roster"]);
    falconer.with("covenant.roster.0.category", "provisions").gives("cost-savings", 3).warns(&[]);
    employing(&[craftsman("Scribe", 6)])
        .gives("cost-savings", 0)
        .gives("writing-cost", 7)
        .warns(&[]);
}

#[test]
fn laborers_a_season_and_staff() {
    let farm = vernus().with("covenant.laborers", 50);
    farm.gives("teamsters-needed", 0).gives("inhabitant-points", 120);
    farm.gives("cost-savings", 30).gives("yearly-expenditure", 103);
    for season in ["summer", "autumn"] {
        assert_sheet(
            &vernus().with("covenant.season", season),
            [22, 16, 185],
            [198, 0, 198],
            "for 61",
        );
    }
    vernus().with("covenant.season", "winter").gives("yearly-expenditure", 90);
    // 58 points and 2 horses need 12 servants, and one more horse a thirteenth.
    vernus().with("covenant.horses", 2).gives("servants-needed", 12);
    vernus().with("covenant.horses", 3).gives("servants-needed", 13).gives("teamsters-needed", 8);
    vernus().with("covenant.servants", 12).warns(&[]);
    vernus()
        .with("covenant.servants", 2)
        .warns(&["servants"])
        .gives("teamsters-needed", 6)
        .gives("inhabitant-points", 66);
    vernus().with("covenant.magus-points", 3).gives("servants-needed", 10);
}

#[test]
fn magic_saves_directly_or_under_the_limit_of_whom_it_replaces() {
    let with = |magic: Value| vernus().with("covenant.magic", json!([magic]));
    with(json!({"level": 40, "castings": 1, "replaces": "purchases", "category": "provisions"}))
        .gives("cost-savings", "38.5")
        .gives("yearly-expenditure", "51.5");
    with(json!({"level": 40, "castings": 1, "replaces": "laborers"})).gives("cost-savings", 19);
    with(json!({"level": 10, "replaces": "teamsters"})).gives("teamsters-needed", 5);
    with(json!({"level": 11, "replaces": "teamsters"})).gives("teamsters-needed", 4);
    with(json!({"level": 99, "replaces": "servants"})).gives("servants-needed", 0);
    with(json!({"level": 10, "replaces": "purchases"})).warns(&["magic"]);
    let crafts = ["Mason", "Thatcher", "Carpenter"].map(|trade| craftsman(trade, 12));
    employing(&crafts)
        .gives("buildings-cost", "8.5")
        .gives("buildings-saving", "8.5")
        .says("Cannot save more than is spent");
}

#[test]
fn boons_wages_arms_and_laboratories() {
    let labs =
        json!([{}, {}, {}, {}, {"upkeep": 3, "usage": "heavy"}, {"upkeep": -2, "usage": "light"}]);
    let changes = json!({"minor-boons": 1, "major-boons": 1, "wages": "generous", "soldiers-pence": 4,
        "tithes": 10, "arms-points": 400, "laboratories": labs});
    let case = vernus().within("covenant", changes);
    case.gives("buildings-cost", "14.7")
        .gives("wages-cost", "27.1")
        .gives("laboratories-cost", "13.25");
    case.gives("arms-cost", "1.25").gives("yearly-expenditure", "126.2");
    for (upkeep, pounds) in [(-5, "0.1"), (-1, "0.7"), (1, "1.5"), (2, "3"), (6, "21"), (15, "120")]
    {
        vernus()
            .with("covenant.laboratories", json!([{"upkeep": upkeep}]))
            .gives("laboratories-cost", pounds);
    }
    let other = json!([{"category": "wages", "cost": 5, "saving": 2}]);
    vernus().with("covenant.others", other).gives("yearly-expenditure", 93);
}

#[test]
fn inflation_rises_by_the_nearest_hundredth() {
    vernus().gives("inflation-rise", 1).with("covenant.tithes", 59).gives("inflation-rise", 1);
    vernus().with("covenant.tithes", 60).gives("inflation-rise", 2);
    vernus().with("covenant.treasury", 20).gives("next-treasury", 29);
}

#[test]
fn a_hire_is_weighed_on_the_whole_sheet() {
    // Each craftsman brings a teamster, so 3 more points. A brewer's 4 is under 20% of 40.
    vernus().lists("Brewer", &["+1"]).lists("Blacksmith", &["0"]).lists("Glass maker", &["-2"]);
    // A laborer eats what he saves, and only every fifth spares a teamster.
    vernus().lists("Laborer", &["0"]).with("covenant.laborers", 4).lists("Laborer", &["+1"]);
    let report = vernus().report();
    let hires = report.sections.iter().find(|it| it.title == "Whom should we hire?").unwrap();
    let officina::report::Block::Table(rows) = &hires.blocks[0] else { panic!() };
    let gains: Vec<f64> = rows[1..].iter().map(|row| row[1].parse().unwrap()).collect();
    assert!(gains.is_sorted_by(|one, next| one >= next) && gains.len() == 34, "{gains:?}");
}

#[test]
fn a_skilled_craftsman_outfits_the_laboratories() {
    let both = employing(&[craftsman("Glassblower", 6), craftsman("Blacksmith", 6)]);
    both.gives("superior-equipment-made", "Yes").gives("superior-tools-made", "Yes");
    both.says(
        "still costs £1 a year. If bought, they would raise its Upkeep to +3: it would cost £6 a year, plus £25 once",
    );
    both.gives("laboratories-cost", 6);
    let unskilled = employing(&[craftsman("Glassblower", 5), craftsman("Carpenter", 9)]);
    unskilled.gives("superior-equipment-made", "No").gives("superior-tools-made", "No");
    let outfitted = json!({"superior-equipment": true, "superior-tools": true});
    preset("mari-wand").within("enchantment.laboratory", outfitted).gives("lab-total", 43);
}

#[test]
fn the_quality_of_a_book() {
    let book = json!({"communication": 2, "scribe": 6, "bookbinder": 6, "illuminator": 5, "resonance": "bought"});
    let tractatus = vernus().with("covenant.book", book);
    let with = |field: &str, value: Value| tractatus.with(&format!("covenant.book.{field}"), value);
    tractatus.gives("book-quality", 8);
    vernus().gives("book-quality", 3);
    preset("semita-errabunda")
        .gives("book-quality", 6)
        .with("covenant.book.scribe", 5)
        .gives("book-quality", 5);
    with("illuminator", json!(6)).gives("book-quality", 9);
    with("illuminator", Value::Null)
        .with("covenant.roster", [craftsman("Illuminator", 6)].as_slice())
        .gives("book-quality", 9);
    with("resonance", json!("won")).with("covenant.book.clarified", true).gives("book-quality", 10);
    with("subject", json!("ability")).gives("book-quality", 7);
    // The bonus stops at 2 + 3 + 2.
    with("levels-lowered", json!(7)).gives("book-quality", 15);
    with("levels-lowered", json!(8)).gives("book-quality", 15);
    with("levels-lowered", json!(2))
        .with("covenant.book.subject", "arcane-ability")
        .gives("book-quality", 14);
}

#[test]
fn sums_past_counting_are_flagged() {
    let crowd = json!({"maker": {"craftsman": {"trade": "Mason"}}, "count": 999});
    let others = vec![json!({"cost": 99_999}); 30];
    let vast = employing(&vec![crowd; 200]).with("covenant.season", "summer");
    vast.warns(&[]).with("covenant.others", others).warns(&["income"]);
}

#[test]
fn a_saving_that_passes_its_categorys_cost_says_so() {
    let mut roster =
        serde_json::to_value(preset("semita-errabunda").document()).unwrap()["covenant"]["roster"]
            .take();
    roster.as_array_mut().unwrap().push(craftsman("Mason", 5));
    let case = preset("semita-errabunda").with("covenant.roster", roster);
    case.gives("buildings-saving", "16.3")
        .says("savings would be £19, but the cost is only £16 6s");
    case.says("Savings on Buildings are limited to what the covenant spends")
        .says("Limits reduce 1 saving");
}

#[test]
fn a_coppersmith_has_a_limit_of_his_own() {
    // Each saves 4, cut to 20% of 16.6.
    let smiths = |other| employing(&[craftsman("Blacksmith", 6), craftsman(other, 6)]);
    smiths("Coppersmith").gives("cost-savings", 6);
    smiths("Master smith").gives("cost-savings", 3);
}

#[test]
fn the_roster_shows_what_each_row_really_saves() {
    // 50 grogs cost £5 in Buildings, of which one craft may save half.
    let masons = |rows: &[i32]| {
        let row = |craft| json!({"maker": {"craftsman": {"trade": "Mason", "craft": craft}}, "counted-elsewhere": true});
        let roster: Vec<_> = rows.iter().map(row).collect();
        let fields = json!({"grogs": 50, "servants": 0, "teamsters": 0, "roster": roster});
        blank(Page::Covenant).with("covenant", fields)
    };
    masons(&[2]).lists("Mason 2", &["Nothing usable", "£2 on Buildings"]);
    masons(&[6])
        .gives("buildings-saving", 2)
        .lists("Mason 6", &["Standard", "£2 on Buildings"])
        .says("Mason 6: The saving of £4 is limited to £2");
    masons(&[4, 0]).lists("Mason 4", &["Shoddy", "£1 10s on Buildings"]);
}
