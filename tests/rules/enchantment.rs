//! Mari has a Lab Total of 41 for her wand's level 20, and Hephaestion 60 for his 40.

use serde_json::{Value, json};

use crate::support::*;

const TOTAL: &str = "lab-total";
const LEVEL: &str = "modified-level";
const EFFECT: &str = "enchantment.effects.0";
const DEVICE: &str = "enchantment.device";
const LABORATORY: &str = "enchantment.laboratory";

fn mari() -> Case {
    preset("mari-wand")
}

fn effect(fields: Value) -> Case {
    mari().within(EFFECT, fields)
}

fn invested(case: &Case) -> Case {
    case.with("enchantment.device.kind", "invested")
}

/// With no terms but the Arts, Intelligence, Magic Theory and aura, which give Mari 34.
fn plain(level: i32) -> Value {
    json!({"effect": {"technique": "perdo", "form": "animal"}, "other-level": level - 1})
}

#[test]
fn maris_charged_wand() {
    let charged = preset("mari-charged-wand");
    charged
        .gives(TOTAL, 41)
        .gives("charges", 6)
        .gives("vis-cost", 0)
        .gives("seasons", "1 season")
        .warns(&[]);
    charged.within(EFFECT, json!({"text": "own"})).gives("charges", 9);
    charged.within(EFFECT, json!({"uses-per-day": "24"})).gives(LEVEL, 15);
    for (other, charges, seasons) in [(-1, 5, "1 season"), (-26, 1, "1 season"), (-27, 0, "Never")]
    {
        charged
            .within(LABORATORY, json!({"other-total": other}))
            .gives("charges", charges)
            .gives("seasons", seasons);
    }
}

#[test]
fn maris_lesser_wand() {
    mari().gives(TOTAL, 41).gives("effect-level", 15).gives(LEVEL, 20).gives("seasons", "1 season");
    mari().gives("vis-cost", 2).gives("capacity", 4).gives("vis-limit", 8).warns(&[]);
    effect(json!({"shape-bonuses": [{"label": "Animal bone", "bonus": 4}]}))
        .gives(TOTAL, 41)
        .says("capped at Magic Theory 4");
    let fifty = effect(json!({"uses-per-day": "50"}));
    fifty
        .gives(LEVEL, 21)
        .gives("seasons", "Never")
        .says("A lesser item needs 1 more on the Lab Total; as an invested device, 3 seasons");
    fifty.within(LABORATORY, json!({"other-total": 1})).gives("seasons", "1 season");
    invested(&fifty)
        .gives("seasons", "3 seasons")
        .gives("vis-cost", 7)
        .lists("Vim", &["4"])
        .lists("Perdo or Animal", &["3"]);
    invested(&fifty)
        .lists("2. Agony of the Beast: 20 of 21 points", &["3 pawns of Perdo or Animal"]);
}

#[test]
fn a_compound_staff() {
    let highest = preset("compound-staff");
    highest.gives("capacity", 12).warns(&[]);
    highest.with("magus.magic-theory.score", 5).warns(&["magic-theory"]);
    let summed = highest.within(DEVICE, json!({"highest-only": false}));
    summed.gives("capacity", 25).with("magus.magic-theory.score", 13).warns(&[]);
    summed.with("magus.magic-theory.score", 12).warns(&["magic-theory"]);
    highest.with("magus.magic-theory.score", 2).warns(&["components", "magic-theory"]);
    mari()
        .within(DEVICE, json!({"body.size": "huge", "tenfolds": 2}))
        .gives("capacity", 14)
        .warns(&["tenfolds"]);
}

#[test]
fn a_silver_dagger_with_ten_pawns_used() {
    let mut earlier = plain(100);
    earlier["finished"] = true.into();
    let dagger =
        invested(&mari()).within(DEVICE, json!({"body.material": "silver", "already-open": true}));
    let with = |level| dagger.with("enchantment.effects", json!([earlier, plain(level)]));
    with(20).gives("capacity", 12).gives("pawns-filled", 12).gives("vis-cost", 2).warns(&[]);
    with(21).warns(&["size"]);
}

#[test]
fn the_modifications() {
    let mind = json!({"effect.base-level": 15, "effect.range": "touch", "uses-per-day": "1", "maintains-concentration": true});
    effect(mind).gives(LEVEL, 30);
    for (fields, level) in [
        (json!({"penetration": 4}), 22),
        (json!({"penetration": 5}), 23),
        (json!({"restricted": true}), 23),
        (json!({"environmental-trigger": true}), 23),
        (json!({"linked-trigger": true}), 23),
        (json!({"fast-trigger": true}), 25),
        (json!({"other-level": -2}), 18),
        // Sun makes the effect 20, and the 4 replace its uses and its trigger.
        (json!({"constant": true, "environmental-trigger": true}), 24),
    ] {
        effect(fields).gives(LEVEL, level);
    }
    effect(json!({"penetration": 5})).with("magus.virtues.weak-magic", true).gives(LEVEL, 25);
}

#[test]
fn rituals_are_barred_but_a_high_level_is_not() {
    let charged = |fields| effect(fields).with("enchantment.device.kind", "charged");
    charged(json!({"effect.duration": "year"})).warns(&["duration"]);
    charged(json!({"effect.target": "boundary"})).warns(&["target"]);
    charged(json!({"major-effect": true})).warns(&["base-level"]);
    charged(json!({"effect.base-level": 60})).warns(&[]);
}

#[test]
fn hephaestions_wand() {
    let wand = preset("hephaestion-wand");
    wand.gives(TOTAL, 60).gives("effect-level", 30).gives(LEVEL, 40).gives("seasons", "3 seasons");
    wand.gives("vis-cost", 7)
        .lists("Vim", &["2"])
        .lists("Rego or Terram", &["4"])
        .gives("pawns-filled", 5)
        .gives("capacity", 10);
    wand.gives("price-pawns", 21)
        .gives("price-pounds", 105)
        .gives("vis-limit", 20)
        .warns(&["modifications"]);
    wand.within(DEVICE, json!({"rune-wood": true})).gives(TOTAL, 62);
    wand.with("magus.virtues.dwarf-blood", true).gives(TOTAL, 61).gives("vis-cost", 7);
    wand.with("magus.craft.score", 20).lists("Vim", &["1"]);
    wand.within(DEVICE, json!({"making": "shaped"})).gives(TOTAL, 52).lists("Vim", &["10"]);
    wand.within(DEVICE, json!({"making": "acquired"})).gives(TOTAL, 51);
    for (months, seasons) in [(3, "3 seasons"), (4, "4 seasons")] {
        wand.within(DEVICE, json!({"crafting-months": months})).gives("seasons", seasons);
    }
    // Runed Rego 19 and Terram 8 with a Focus come to 54.
    let arts = json!({"arts.rego.score": 19, "arts.terram.score": 5});
    wand.within("magus", arts).within(EFFECT, json!({"in-focus": true})).gives(TOTAL, 54 + 25);
    wand.within(DEVICE, json!({"form-rune": "terram"}))
        .gives(LEVEL, 45)
        .warns(&["modifications", "elder-runes"]);
    wand.with("magus.philosophiae", 1).gives("vis-limit", 10);
}

#[test]
fn a_price_without_vis_is_twice_what_he_could_extract() {
    // Creo Vim is 0 + 0 + 3 + 4 + 5, so 2 pawns a season.
    let charged = preset("mari-charged-wand").with("magus.virtues.verditius-magic", true);
    charged.gives("price-pawns", 4).gives("price-pounds", 20);
}

#[test]
fn the_rulings_on_runes_and_magic_theory() {
    let wand = preset("hephaestion-wand");
    let unsuited = wand.within(EFFECT, json!({"shape-bonus": 0}));
    unsuited
        .gives(TOTAL, 55)
        .with("rulings.runes-always-apply", true)
        .gives(TOTAL, 59)
        .says("troupe ruling · ");
    wand.with("rulings.theory-limit", "both").gives(TOTAL, 61);
    let puissant = mari().with("magus.magic-theory.puissant", true);
    puissant.gives("vis-limit", 12).with("rulings.theory-limit", "neither").gives("vis-limit", 8);
    effect(json!({"shape-bonus": 1})).within(DEVICE, json!({"others-runes": 2})).gives(TOTAL, 40);
}

#[test]
fn requisites_and_a_focus() {
    let arts = json!({"muto.score": 14, "animal.score": 18, "ignem.score": 10, "terram.score": 12});
    let bird = json!({"effect": {"technique": "muto", "form": "animal"}, "in-focus": true});
    let focus = blank(officina::Page::Enchantment)
        .within("magus.arts", arts)
        .with("enchantment.effects", json!([bird]));
    focus.gives(TOTAL, 46);
    let aflame = focus.within(EFFECT, json!({"effect.form-requisites": ["ignem"]}));
    aflame.gives(TOTAL, 34).with("magus.arts.ignem.deficient", true).gives(TOTAL, 17);
    let elemental = aflame.with("magus.virtues.elemental-magic", true);
    elemental
        .gives(TOTAL, 34)
        .within(EFFECT, json!({"effect.form": "terram"}))
        .gives(TOTAL, 14 + 12 + 12);
    aflame
        .with("magus.incompatible-arts", json!([{"technique": "muto", "form": "ignem"}]))
        .warns(&["form", "magic-theory"]);
}

#[test]
fn expiry() {
    let slow = invested(&effect(json!({"other-level": 10})))
        .within(LABORATORY, json!({"other-total": -9}));
    for (expiry, seasons) in [("permanent", 15), ("70-years", 8), ("7-years", 3), ("1-year", 2)] {
        slow.within(EFFECT, json!({"expiry": expiry}))
            .gives(TOTAL, 32)
            .gives("seasons", format!("{} seasons", 1 + seasons));
    }
    slow.within(LABORATORY, json!({"other-total": -11}))
        .gives("seasons", "Never")
        .says("Too hard. It needs 1 more on the Lab Total");
    effect(json!({"expiry": "1-year", "other-level": 1}))
        .gives("seasons", "Never")
        .warns(&["expiry"]);
}

#[test]
fn every_term_of_the_lab_total() {
    for (part, fields, total) in [
        (LABORATORY, json!({"aura-realm": "faerie"}), 38),
        (LABORATORY, json!({"aura-realm": "infernal"}), 31),
        (LABORATORY, json!({"aura-realm": "divine"}), 21),
        (LABORATORY, json!({"general-quality": 2, "specializations": 3, "unfinished": true}), 43),
        (LABORATORY, json!({"cycle": "favourable"}), 44),
        (LABORATORY, json!({"cycle": "unfavourable"}), 38),
        (
            LABORATORY,
            json!({"deleterious-circumstances": true, "environmental-condition": true}),
            10,
        ),
        (LABORATORY, json!({"other-total": 3, "deleterious-circumstances": true}), 22),
        (DEVICE, json!({"base-item": "shoddy"}), 38),
        (DEVICE, json!({"base-item": "standard"}), 40),
        (DEVICE, json!({"base-item": "wondrous"}), 41),
        (DEVICE, json!({"base-item": "excellent", "base-bonus": 3}), 44),
        (DEVICE, json!({"kind": "talisman"}), 46),
        (EFFECT, json!({"similar-spell-level": 16}), 42),
        (EFFECT, json!({"potency": "minor"}), 44),
        (EFFECT, json!({"potency": "major"}), 47),
        (EFFECT, json!({"redone": true}), 45),
        (EFFECT, json!({"text": "incomprehensible"}), 20),
        (EFFECT, json!({"next-season.days-missed": 10}), 41),
        (EFFECT, json!({"next-season.days-missed": 11}), 29),
        (EFFECT, json!({"next-season.days-missed": 20}), 11),
        ("magus", json!({"arts.animal.deficient": true, "virtues.weak-enchanter": true}), 10),
        ("magus", json!({"virtues.short-ranged-magic": true}), 20),
        ("magus", json!({"virtues.disjointed-magic": true}), 38),
        ("magus", json!({"magic-theory.specialty": true}), 42),
    ] {
        mari().within(part, fields).gives(TOTAL, total);
    }
    let faerie = mari().within(LABORATORY, json!({"aura-realm": "faerie"}));
    faerie.with("magus.virtues.faerie-magic", true).gives(TOTAL, 41);
    effect(json!({"effect.range": "touch"}))
        .with("magus.virtues.short-ranged-magic", true)
        .gives(TOTAL, 41);
    effect(json!({"next-season.days-missed": 21}))
        .gives("seasons", "2 seasons")
        .warns(&["days-missed"]);
}

#[test]
fn texts_and_the_virtues_that_depend_on_them() {
    for (virtue, totals) in [
        ("inventive-genius", [44, 41, 41]),
        ("creative-block", [38, 41, 41]),
        ("adept-student", [41, 41, 47]),
        ("weak-scholar", [41, 41, 35]),
    ] {
        for (text, total) in ["none", "own", "anothers"].into_iter().zip(totals) {
            effect(json!({"text": text}))
                .with(&format!("magus.virtues.{virtue}"), true)
                .gives(TOTAL, total);
        }
    }
    for (other, seasons) in [(21, "1 season"), (22, "Never")] {
        effect(json!({"text": "own", "other-level": other})).gives("seasons", seasons);
    }
}

#[test]
fn helpers() {
    let with = |helpers| mari().within(LABORATORY, json!({"helpers": helpers}));
    let (able, familiar) = (
        json!({"intelligence": 2, "magic-theory": 3, "virtues": 3}),
        json!({"familiar": true, "ungifted": true}),
    );
    with(json!([able])).gives(TOTAL, 49).warns(&[]);
    with(json!([{"intelligence": -3}])).gives(TOTAL, 39);
    with(json!([{"intelligence": 3, "magic-theory": 0}, {"ungifted": true}]))
        .gives(TOTAL, 41)
        .warns(&[]);
    with(json!([able, familiar])).gives(TOTAL, 50).warns(&[]);
    with(json!([able, able]))
        .gives(TOTAL, 57)
        .warns(&["leadership"])
        .with("magus.leadership", 2)
        .warns(&[]);
}

#[test]
fn several_effects_in_one_season() {
    let both = |level| {
        let mut second = plain(level);
        (second["text"], second["shares-season"]) = ("own".into(), true.into());
        let opened = json!({"already-open": true, "body.size": "large"});
        let case =
            invested(&mari()).within(DEVICE, opened).within(LABORATORY, json!({"other-total": 7}));
        case.with("enchantment.effects", json!([plain(10), second]))
    };
    both(21).gives(TOTAL, 41).gives("seasons", "1 season").gives("vis-cost", 4).warns(&[]);
    both(22).gives("seasons", "2 seasons").warns(&["effect"]);
    both(21).with("enchantment.in-hand", 1).gives(TOTAL, 41);
    both(22).with("enchantment.in-hand", 1).gives(TOTAL, 42).warns(&["sharing"]);
    both(21).with("enchantment.device.kind", "lesser").gives("items", 2).warns(&[]);
}

#[test]
fn a_talisman_is_opened_as_far_as_its_effects_need() {
    let staff = mari()
        .within(DEVICE, json!({"kind": "talisman", "body.size": "large"}))
        .with("magus.arts.vim.score", 10);
    staff
        .gives("talisman-maximum", 25)
        .says("3 more openings")
        .gives("capacity", 8)
        .gives("seasons", "3 seasons");
    let with = |effects| staff.with("enchantment.effects", vec![plain(10); effects]);
    with(8).gives("seasons", "10 seasons").gives("vis-cost", 16).gives("attunements", 8);
    with(9)
        .gives("seasons", "12 seasons")
        .gives("vis-cost", 18)
        .gives("capacity", 9)
        .gives("attunements", 10);
    with(16).gives("seasons", "19 seasons");
    with(17)
        .gives("seasons", "21 seasons")
        .with("rulings.attuning-attunes", true)
        .gives("attunements", 20);
    with(25).warns(&[]);
    with(26).gives("capacity", 25).warns(&["size"]);
    let verditius = with(17)
        .within("magus", json!({"virtues.verditius-magic": true, "craft.score": 3, "hubris": 2}));
    verditius.gives(TOTAL, 34 + 5 + 3 + 2).gives("vis-cost", 5 + 9 + 17);
    verditius
        .with("rulings.talisman-discount", true)
        .gives("vis-cost", 5 + 6 + 17)
        .gives("seasons", "20 seasons");
}

#[test]
fn a_waster_of_vis_pays_more_and_fills_no_more() {
    let waster = invested(&mari()).with("magus.virtues.waster-of-vis", true);
    waster.gives("vis-cost", 6 + 3).gives("pawns-filled", 2).warns(&[]);
    waster.within(DEVICE, json!({"body.size": "medium"})).warns(&[]);
    waster.within(DEVICE, json!({"body.size": "large"})).warns(&["magic-theory"]);
}

#[test]
fn an_item_of_quality_is_held_to_philosophiae() {
    let maker = preset("hephaestion-wand").with("magus.virtues.items-of-quality", true);
    maker.with("enchantment.quality-bonus", 3).gives("item-of-quality", "+3");
    maker.with("enchantment.quality-bonus", 5).gives("item-of-quality", "+4");
}

#[test]
fn hephaestion_reforges_the_wand() {
    let wand = preset("hephaestion-reforging");
    wand.gives("reforging-total", 20)
        .gives("reforged-capacity", 8)
        .gives("reforging-price", 12)
        .warns(&[]);
    wand.says("4 pawns of Vim vis; reforging again will need 40")
        .gives("reforging-chance", "99.0%");
    // Against 40 he needs 20: a 1, then a 10; two, then 5 to 10; three, then 3 to 10; or four.
    let again = wand.within(DEVICE, json!({"reforged": 4}));
    again.gives("capacity", 8).gives("reforging-chance", "1.7%");
    let task = |task| wand.with("enchantment.reforging.task", task);
    task("smelt")
        .gives("smelted-pawns", 1)
        .within(EFFECT, json!({"other-level": 80}))
        .gives("smelted-pawns", 9);
    task("smelt").within(EFFECT, json!({"other-level": 220})).gives("smelted-pawns", 20);
    invested(&task("reforge-empty")).says("must reach 20").warns(&[]);
    // Craft 8 against 9 fails only on a 0. Intellego Vim and Creo Vim are 12, and need 8: 20% + 7% + 1% each.
    task("repair").gives("reforging-chance", "7.1%");
    task("repair").with("enchantment.reforging.is-known", true).gives("reforging-chance", "25.2%");
}
