//! What arm5e's schemas allow in a weapon, armor or item: field names, types and choices. They are
//! from `config.js` and from `commonSchemas.js`, `enchantmentSchema.js`, `minorItemsSchemas.js`
//! and `weaponArmorSchema.js` in `module/schemas`.

use serde_json::Value;

#[derive(Clone, Copy)]
enum Rule {
    Text,
    Flag,
    /// With its least value.
    Integer(i64),
    OneOf(&'static str),
    /// An object whose `value` is one of these.
    Valued(&'static str),
    /// An object of flags with these names.
    Flags(&'static str),
    Object(Fields),
    OrNull(&'static Rule),
    List(Fields),
}

use Rule::*;

/// Each rule, after the names of the fields that it covers.
type Fields = &'static [(&'static str, Rule)];

const ANY: Rule = Integer(i64::MIN);
const TECHNIQUES: &str = "cr in mu pe re";
const FORMS: &str = "an aq au co he ig im me te vi";

const EFFECT: Fields = &[
    ("description baseEffectDescription", Text),
    ("environmentalTrigger restrictedUse linkedTrigger", Text),
    ("technique", Valued(TECHNIQUES)),
    ("technique-req", Flags(TECHNIQUES)),
    ("form", Valued(FORMS)),
    ("form-req", Flags(FORMS)),
    ("range", Valued("personal touch eye voice sight arc")),
    ("duration", Valued("moment conc diam sun ring moon year")),
    ("target", Valued("ind circle part group room struct bound taste touch smell hearing sight")),
    ("baseLevel", Integer(1)),
    ("complexity targetSize enhancingRequisite penetration", Integer(0)),
    ("levelOffset", ANY),
    ("general maintainConc hidden", Flag),
    ("effectfrequency", OneOf("0 1 2 3 4 5 6 10")),
    ("expiry", OneOf("0 1 7 70")),
];

const CAPACITY: Fields = &[
    ("id desc", Text),
    ("materialBase", OneOf("base1 base2 base3 base4 base5 base6 base10 base12 base15 base20")),
    ("sizeMultiplier", OneOf("tiny small medium large huge")),
    ("prepared", Flag),
];

const ENCHANTMENTS: Fields = &[
    ("author", Text),
    ("state", OneOf("prepared lesser major charged talisman")),
    ("bonuses", List(&[("name", Text), ("value", ANY), ("type", OneOf("labTotal"))])),
    ("aspects", List(&[("aspect effect", Text), ("bonus", Integer(0)), ("attuned", Flag)])),
    ("capacities", List(CAPACITY)),
    ("compounded", Flag),
    ("capacityMode", OneOf("sum max")),
    (
        "effects",
        List(&[
            ("name receptacleId", Text),
            ("type", OneOf("enchantment")),
            ("system", Object(EFFECT)),
        ]),
    ),
    ("charges", Integer(0)),
    ("originalCharges", Integer(1)),
];

const COMMON: Fields = &[
    ("description", Text),
    ("source", OneOf("custom ArM5 C&G HoH:MC")),
    ("page quantity", Integer(0)),
    ("cost", Object(&[("value", OneOf("n-a none inexp std exp priceless")), ("amount", ANY)])),
    ("state", OneOf("inert appraised enchanted")),
    ("enchantments", OrNull(&Object(ENCHANTMENTS))),
];

const ABILITY: Fields = &[
    ("key", OneOf("brawl singleWeapon greatWeapon trownWeapon bows")),
    ("option id", OrNull(&Text)),
];

const WEAPON: Fields = &[
    ("init atk dfn dam str", ANY),
    ("range load", Integer(0)),
    ("horse", Flag),
    ("ability", Object(ABILITY)),
];

fn has(words: &str, word: &str) -> bool {
    words.split(' ').any(|each| each == word)
}

fn check_object(value: &Value, fields: &[(&str, Rule)]) {
    for (name, value) in value.as_object().expect("an object") {
        let Some(&(_, rule)) = fields.iter().find(|(names, _)| has(names, name)) else {
            panic!("Foundry has no field {name}");
        };
        check_field(name, value, rule);
    }
}

fn check_field(name: &str, value: &Value, rule: Rule) {
    let is_allowed = match rule {
        Text => value.is_string(),
        Flag => value.is_boolean(),
        Integer(least) => value.as_i64().is_some_and(|number| number >= least),
        OneOf(choices) => value.as_str().is_some_and(|choice| has(choices, choice)),
        Valued(choices) => return check_field(name, &value["value"], OneOf(choices)),
        Flags(names) => return check_object(value, &[(names, Flag)]),
        Object(fields) => return check_object(value, fields),
        OrNull(_) if value.is_null() => true,
        OrNull(rule) => return check_field(name, value, *rule),
        List(fields) => {
            for entry in value.as_array().expect("a list") {
                check_object(entry, fields);
            }
            true
        }
    };
    assert!(is_allowed, "Foundry refuses {value} for {name}");
}

/// Panics unless Foundry would take the file as it is.
pub fn check(file: &Value) {
    let own: Fields = match file["type"].as_str().unwrap() {
        "weapon" => WEAPON,
        "armor" => &[("prot load", Integer(0)), ("full", Flag)],
        "item" => &[("weight", Integer(0))],
        other => panic!("Foundry cannot enchant a {other}"),
    };
    assert_ne!(file["name"].as_str().unwrap(), "");
    check_object(&file["system"], &[COMMON, own].concat());
    let enchantments = &file["system"]["enchantments"];
    assert_eq!(enchantments.is_null(), file["system"]["state"] == "inert");
    for effect in enchantments["effects"].as_array().into_iter().flatten() {
        let capacities = enchantments["capacities"].as_array().unwrap();
        assert_eq!(capacities.iter().filter(|it| it["id"] == effect["receptacleId"]).count(), 1);
    }
}

fn rank(choice: &Value, ranks: &[&str]) -> i64 {
    ranks.iter().position(|choices| has(choices, choice.as_str().unwrap())).unwrap() as i64
}

/// The level that Foundry shows for an effect.
pub fn level(effect: &Value) -> i64 {
    let system = &effect["system"];
    let number = |name: &str| system[name].as_i64().unwrap();
    let targets =
        ["ind circle taste", "part touch", "group room smell", "struct hearing", "bound sight"];
    let magnitudes = number("complexity")
        + rank(&system["range"]["value"], &["personal", "touch eye", "voice", "sight", "arc"])
        + rank(&system["duration"]["value"], &["moment", "conc diam", "sun ring", "moon", "year"])
        + rank(&system["target"]["value"], &targets);
    let below_five = (5 - number("baseLevel")).clamp(0, magnitudes);
    let triggers = ["environmentalTrigger", "restrictedUse", "linkedTrigger"];
    number("baseLevel")
        + below_five
        + 5 * (magnitudes - below_five)
        + system["effectfrequency"].as_str().unwrap().parse::<i64>().unwrap()
        + (number("penetration") + 1) / 2
        + 5 * i64::from(system["maintainConc"] == true)
        + 3 * triggers.iter().filter(|&&name| system[name] != "").count() as i64
        + number("levelOffset") * i64::from(system["general"] == true)
}

/// The pawns that Foundry shows as an item's capacity.
pub fn capacity(enchantments: &Value) -> i64 {
    let rows = enchantments["capacities"].as_array().unwrap();
    let pawns = rows.iter().filter(|row| row["prepared"] == true).map(|row| {
        let base: i64 = row["materialBase"].as_str().unwrap()["base".len()..].parse().unwrap();
        base * (1 + rank(&row["sizeMultiplier"], &["tiny", "small", "medium", "large", "huge"]))
    });
    if enchantments["capacityMode"] == "max" { pawns.max().unwrap() } else { pawns.sum() }
}
