use officina::{
    Document, Page, Preset, evaluate,
    format::{foundry, markdown},
    input::{Int, Text},
    rules::{
        core::Armament,
        crafts::{Item, Product, Quality},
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
