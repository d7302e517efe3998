use std::collections::{HashMap, HashSet};

use officina::{
    Document, Page, Preset, evaluate,
    format::{foundry, markdown},
    input::{Choice, Int, Text},
    systems::{
        common::quality::Quality,
        core::Armament,
        crafts::rules::{Item, Product},
    },
};
use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};

use crate::strategies::{document, seeded};

fn preset(slug: &str) -> Document {
    Preset::find(slug).unwrap().document
}

fn exported(item: &Item) -> Value {
    serde_json::from_str(&foundry::write_item(item, &Default::default())).unwrap()
}

fn fields(item: &Value, names: &str) -> Value {
    names.split(' ').map(|name| item["system"][name].clone()).collect()
}

#[test]
fn the_bonus_goes_into_foundrys_statistics() {
    let mut item = Item::default();
    (item.quality, item.bonus, item.armament) =
        (Quality::Excellent, Int::new(2).unwrap(), Some(Armament::LongSword));
    let sword = exported(&item);
    assert_eq!(fields(&sword, "init atk dfn dam str range load"), json!([2, 6, 3, 6, 0, 0, 1]));
    assert_eq!(
        [&sword["type"], &sword["system"]["ability"]["key"], &sword["system"]["cost"]["value"]],
        ["weapon", "singleWeapon", "exp"]
    );
    assert_eq!(
        sword["flags"]["world"]["crafting"],
        json!({"v": 1, "quality": "excellent", "bonus": 2, "damageLevels": 4})
    );

    item.armament = Some(Armament::HeaterShield);
    assert_eq!(fields(&exported(&item), "atk dfn"), json!([0, 5]));
    (item.quality, item.armament) = (Quality::Superior, Some(Armament::FullChainMail));
    assert_eq!(
        (&exported(&item)["type"], fields(&exported(&item), "prot load full")),
        (&json!("armor"), json!([10, 6, true]))
    );
    item.armament = None;
    assert_eq!(exported(&item)["type"], "item");
}

#[test]
fn each_page_makes_its_own_item() {
    let made = |document: &Document, page| exported(&document.item_of(page).unwrap());
    assert_eq!(fields(&made(&preset("kusanagi"), Page::Legendary), "atk dfn"), json!([7, 3]));
    let mut klaus = preset("klaus-lantern-sword");
    assert_eq!(fields(&made(&klaus, Page::Workshop), "atk dfn dam"), json!([6, 3, 9]));
    let lantern = made(&klaus, Page::Wondrous)["system"]["description"].to_string();
    for words in ["Creo Ignem 5", "Owner: The bishop", "Maker: Klaus", "a short prayer", "5 of 5"] {
        assert!(lantern.contains(words), "{words}: {lantern}");
    }
    (klaus.goods.product, klaus.goods.effort.other_total) =
        (Product::Longswords, Int::new(-13).unwrap());
    assert_eq!(klaus.item_of(Page::Workshop), None);
}

#[test]
fn text_stays_text_in_foundry() {
    let mut item = Item::default();
    item.name = Text::new("\"Sting\" \\").unwrap();
    item.owner = Text::new("<img src=x> &amp; [[/r 1d10]] @UUID[x]").unwrap();
    let file = exported(&item);
    let description = file["system"]["description"].as_str().unwrap();
    assert_eq!(file["name"], "\"Sting\" \\");
    assert!(
        description.contains("&lt;img src=x&gt; &amp;amp;")
            && !description.contains("[[")
            && !description.contains("@U")
    );
}

fn working(document: &Document) -> String {
    let report = evaluate(document, Page::Workshop);
    markdown::write("Klaus", &report, &report.sections[..1])
}

#[test]
fn the_working_reads_as_a_list() {
    let text = working(&preset("klaus"));
    assert!(text.starts_with("**Klaus**\n- Quality: Excellent +1 (4 great swords"), "{text}");
    assert!(
        text.contains("\n\n**How it adds up**\n- Strength: +3")
            && text.ends_with("- **Workshop Total: 15**\n"),
        "{text}"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn text_stays_text_in_markdown(note in "(@everyone|<@1>|&lt;|1\\. |- |# |:a:|[-+=*_~`|<>!#\\[\\]()\\\\\n a]){1,12}a") {
        let mut klaus = preset("klaus");
        (klaus.goods.effort.other_total, klaus.goods.effort.other_total_note) = (Int::new(1).unwrap(), Text::new(&note).unwrap());
        let (text, mut shown, mut lists) = (working(&klaus), String::new(), 0);
        for event in Parser::new_ext(&text, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
            match event {
                Event::Text(part) => shown += &part,
                Event::Start(Tag::List(_)) => lists += 1,
                Event::Start(Tag::Paragraph | Tag::Strong | Tag::Item) | Event::End(_) => {}
                markup => prop_assert!(false, "{markup:?} in {text}"),
            }
        }
        let one_line = note.split_whitespace().collect::<Vec<_>>().join(" ");
        prop_assert!(shown.replace('\u{200b}', "").contains(&format!("{one_line}: +1")), "{shown}");
        prop_assert!(lists == 2 && !shown.contains("@everyone") && !shown.contains("<@1"));
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn any_item_exports_as_json(document in document()) {
        for item in [Page::Workshop, Page::Wondrous, Page::Legendary, Page::Rolls].map(|page| document.item_of(page)).iter().flatten() {
            prop_assert!(exported(item)["name"].is_string());
        }
    }
}

fn everything(document: &Document, page: Page) -> String {
    let report = evaluate(document, page);
    markdown::write("All", &report, &report.sections)
}

#[test]
fn markdown_has_the_distance_the_advice_and_the_changed_rulings() {
    let mut klaus = preset("klaus");
    klaus.rulings.one_excellent_item = true;
    klaus.craftsman.name = Text::new("שרה").unwrap();
    let text = everything(&klaus, Page::Workshop);
    for words in [
        "- Excellent +2 needs 3 more on the Workshop Total",
        "Labor Points · ",
        "\u{2068}שרה\u{2069} with Gunter",
        "- One excellent item a season\n",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
}

#[test]
fn markdown_has_every_roll_and_even_one_part_has_the_caveats() {
    let mut klaus = serde_json::to_value(preset("klaus")).unwrap();
    klaus["goods"]["effort"]["exertion"] = json!({"die": "9", "result": "0 0", "aging": "0"});
    klaus["rulings"] = json!({"bare-score": true});
    klaus["trial"] =
        json!({"what": "Raise Craft to 6", "before": [{"field": "craftsman.craft", "value": "5"}]});
    let klaus: Document = serde_json::from_value(klaus).unwrap();
    let text = everything(&klaus, Page::Workshop);
    for words in [
        "Results chart (stress die) · Dice: 0 0 · Result: Disaster",
        "Aging roll · Dice: 0 · Result: ",
        "\n- Best quality\n  - Klaus",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
    for text in [text, working(&klaus)] {
        assert!(text.contains("Result: Disaster"), "{text}");
        let caveats = ["Raise Craft to 6", "ignore Puissant and specialties"]
            .map(|it| text.matches(it).count());
        assert_eq!(caveats, [1, 1], "{text}");
    }
}

#[test]
fn the_answers_working_has_all_that_leads_to_the_answer() {
    for (slug, parts) in [
        ("semita-errabunda", ["- Income: +100", "- Sundries: −5"]),
        ("kusanagi", ["**Ease Factor: 17**", "- Forge Total: 17"]),
        ("klaus-lantern-sword", ["- Effect level: 5", "- Craft Level: 13"]),
    ] {
        let preset = Preset::find(slug).unwrap();
        let report = evaluate(&preset.document, preset.page);
        let text = markdown::write("", &report, &report.working());
        assert!(parts.iter().all(|part| text.contains(part)), "{parts:?}: {text}");
    }
}

#[test]
fn the_covenants_exports_have_the_whole_sheet() {
    let mut semita = preset("semita-errabunda");
    semita.covenant.treasury = Int::new(40).unwrap();
    let text = everything(&semita, Page::Covenant);
    for words in ["- Income: +100", "- Yearly costs: −90", "- Sundries: −5", "in a year: 45"] {
        assert!(text.contains(words), "{words}: {text}");
    }
    let text = officina::format::csv::covenant(&semita);
    let rows: Vec<Vec<String>> =
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect();
    let total = |name: &str| &rows.iter().find(|row| row[..2] == ["Total", name]).unwrap()[3..];
    // 160 points of inhabitants cost £5 in Provisions for every 10.
    assert_eq!(total("Provisions")[0], "80");
    let last = ["Treasury now", "Treasury in a year", "Add to next year's inflation"];
    assert_eq!(last.map(|name| &total(name)[2]), ["40", "45", "1"]);
}

#[test]
fn figures_carry_their_numbers() {
    let value = |slug, page, name| evaluate(&preset(slug), page).figure(name).unwrap().value;
    assert_eq!(value("sword-stress-check", Page::Rolls, "survive-chance"), Some(16.9));
    assert_eq!(value("kusanagi", Page::Legendary, "forge-days"), Some(64.0));
    // £3 5s
    assert_eq!(
        ["price", "item-bonus", "quality"].map(|name| value("klaus", Page::Workshop, name)),
        [Some(780.0), Some(1.0), None]
    );
}

#[test]
fn every_row_of_the_csv_adds_up() {
    let mut klaus = serde_json::to_value(preset("klaus-year")).unwrap();
    klaus["ledger"]["seasons"][0]["story"] = json!("danger");
    klaus["ledger"]["seasons"][0]["adjustments"] =
        json!([{"labor-points": -4, "pounds": 9, "invested": 5}]);
    let text = officina::format::csv::ledger(&serde_json::from_value(klaus).unwrap());
    let rows: Vec<HashMap<String, String>> =
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect();
    let sum = |row: usize, start: &str| -> i32 {
        rows[row]
            .iter()
            .filter(|(heading, _)| heading.starts_with(start))
            .map(|(_, cell)| cell.parse::<i32>().unwrap())
            .sum()
    };
    assert_eq!(
        ["LP: Work", "LP: Adjustments", "£ adjustments", "£ invested"].map(|it| sum(0, it)),
        [30, -4, 9, -5]
    );
    assert!(sum(0, "LP: Stories") > 0 && sum(0, "LP: Pounds") > 0);
    // The second season earns 30, and pays the year's 36.
    assert_eq!(["Labor Points earned", "Labor Points spent"].map(|it| sum(1, it)), [30, 36]);
    let mut pounds = 0;
    for (place, row) in rows.iter().enumerate() {
        assert_eq!(sum(place, "LP: ").to_string(), row["Labor Points gained"]);
        let change = sum(place, "Labor Points earned") - sum(place, "Labor Points spent");
        assert_eq!(change, sum(place, "LP: "));
        assert_eq!(sum(place, "LP").to_string(), row["Labor Points"]);
        pounds += sum(place, "£") - sum(place, "£ in hand");
        assert_eq!(pounds, sum(place, "£ in hand"));
    }
}

#[test]
fn every_armament_has_the_shape_of_foundrys_schema() {
    let among = |value: &Value, options: &str| options.split(' ').any(|option| value == option);
    for armament in Armament::ALL.iter().copied().map(Some).chain([None]) {
        let mut item = Item::default();
        item.armament = armament;
        let file = exported(&item);
        let system = &file["system"];
        let (numbers, flags) = match file["type"].as_str().unwrap() {
            "weapon" => ("init atk dfn dam str range load page quantity", Some("horse")),
            "armor" => ("prot load page quantity", Some("full")),
            _ => ("weight page quantity", None),
        };
        assert!(
            numbers.split(' ').all(|name| system[name].is_i64())
                && flags.is_none_or(|name| system[name].is_boolean()),
            "{file}"
        );
        assert!(
            among(&system["cost"]["value"], "n-a inexp std exp")
                && system["state"] == "inert"
                && system["description"].is_string()
        );
        assert_eq!(
            among(&system["ability"]["key"], "brawl singleWeapon greatWeapon bows trownWeapon"),
            file["type"] == "weapon"
        );
        assert_eq!(system["horse"] == true, armament == Some(Armament::Lance));
    }
}

/// The names of a report's figures are its own, and no count of 1 has a plural.
fn check_report(document: &Document, page: Page) {
    let report = evaluate(document, page);
    let names: HashSet<_> = report.figures().map(|figure| figure.name).collect();
    assert_eq!(names.len(), report.figures().count(), "{names:?}");
    let text = everything(document, page);
    for noun in
        ["point", "Labor Point", "season", "level", "pawn", "day", "item", "rune", "period", "year"]
    {
        assert!(!text.contains(&format!(" 1 {noun}s")), "1 {noun}s in {text}");
    }
}

#[test]
fn every_presets_report_is_well_formed() {
    Preset::all().iter().for_each(|preset| check_report(&preset.document, preset.page));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_report_is_well_formed(document in document()) {
        Page::ALL.iter().for_each(|&page| check_report(&document, page));
    }
}
