use officina::Page;
use serde_json::{Value, json};

use crate::support::{Case, blank, preset};

const ROOM: &str = "enchantment.laboratory";

fn laboratory(figures: Value) -> Case {
    blank(Page::Laboratory).within(ROOM, figures)
}

/// Each word is a Virtue or Flaw. `/pit` names its Feature, `+perdo` a Specialization, `=2` a score,
/// and `!` its variant.
fn virtues(list: &str) -> Value {
    let row = |word: &str| {
        let mut parts = word.trim_end_matches('!').split('+');
        let head = parts.next().unwrap();
        let (head, score) = head.split_once('=').unwrap_or((head, "0"));
        let (virtue, feature) = head.split_once('/').unwrap_or((head, "none"));
        let picks: Vec<_> = parts.collect();
        json!({"virtue": virtue, "feature": feature, "picks": picks, "score": score.parse::<i32>().unwrap(), "is-variant": word.ends_with('!')})
    };
    list.split_whitespace().map(row).collect()
}

fn built(size: i32, refinement: i32, list: &str) -> Case {
    laboratory(json!({"size": size, "refinement": refinement, "virtues": virtues(list)}))
}

/// `scores` are General Quality, Upkeep, Safety, Warping, Health and Aesthetics.
#[track_caller]
fn has(case: &Case, occupied: i32, scores: [i32; 6], specializations: &str) {
    case.gives("occupied-size", occupied).gives("specializations", specializations);
    for (name, score) in ["general-quality", "upkeep", "safety", "warping", "health", "aesthetics"]
        .into_iter()
        .zip(scores)
    {
        case.gives(name, score);
    }
}

#[test]
fn the_preset_has_its_figures() {
    let darius = preset("darius-laboratory");
    has(&darius, 2, [1, 2, 0, 1, -1, -1], "Perdo 4, Corpus 1, Terram 1, Vim 1");
    for (name, text) in [
        ("free-space", "0"),
        ("lab-bonus", "6 added to the Lab Total"),
        ("accident-chance", "0.0%"),
        ("warping-chance", "10.0%"),
        ("living-conditions", "-1"),
        ("yearly-cost", "3"),
        ("outfitting-cost", "15"),
        ("build-points", "90"),
        ("improvement-seasons", "6"),
    ] {
        darius.gives(name, text);
    }
    darius.warns(&[]);
    darius
        .with("enchantment.laboratory.dropped", json!([]))
        .warns(&["dropped-specialization"])
        .says("it loses Vim 1");
}

#[test]
fn the_printed_laboratories_of_bonisagus_carolus_and_ierimyra() {
    has(
        &built(0, 0, "flawless-equipment flawless-tools spotless"),
        0,
        [2, 3, 0, 0, 1, 1],
        "Items 2, Vis Extraction 2, Creo 1",
    );
    has(&built(0, 0, "dedicated-building decaying"), 0, [-1, 0, -1, 0, 0, 0], "Perdo 2, Rego 1");
    let ierimyra = "specimens+animal damp decaying haunted infested+herbam inhabitants+animal predecessor subterranean uneven-floor+terram unstable vulnerable wrecked";
    has(
        &built(0, 1, ierimyra),
        0,
        [-6, 3, -7, 2, -3, -9],
        "Perdo 2, Animal 2, Mentem 2, Terram 2, Experimentation 1",
    );
    let tower = "superior-lighting elevated enchantment site-of-legend superior-construction superior-equipment infested+herbam cramped+texts";
    let tower = built(-1, 1, tower)
        .within(ROOM, json!({"typed-specializations": [{"name": "intellego", "points": 3}]}));
    has(
        &tower,
        -1,
        [0, 2, 0, 0, 0, 1],
        "Intellego 3, Texts 2, Vis Extraction 1, Auram 1, Herbam 1, Imaginem 1",
    );
}

#[test]
fn the_printed_laboratories_of_ricardus_igor_and_the_sphinx() {
    let ricardus = "lesser-feature/tree+herbam pot-plants dedicated-building idyllic-surroundings+herbam magic-item superior-equipment \
        disorganized+experimentation infested+herbam lesser-focus+herbam+herbam";
    let from_item = json!({"typed-specializations": [{"name": "experimentation"}, {"name": "herbam", "points": 2}]});
    has(
        &built(0, 1, ricardus).within(ROOM, from_item),
        0,
        [0, 4, 0, 0, 2, 2],
        "Herbam 8, Experimentation 2, Vis Extraction 1, Rego 1",
    );

    let igor = "greater-feature/altar+perdo+perdo+perdo palatial+imaginem gallery lesser-expansion+longevity-rituals slaves+corpus spacious \
        superior-decoration superior-heating superior-lighting dedicated-building grand-entrance guard guard precious-ingredients servant=2 \
        superior-construction superior-equipment sacrifices greater-focus+perdo+perdo+perdo+perdo";
    let igor = built(6, 3, igor)
        .within(ROOM, json!({"dropped": ["rego", "ignem", "texts", "vis-extraction"]}));
    has(
        &igor,
        7,
        [2, 16, 0, 1, 2, 15],
        "Perdo 7, Teaching 3, Imaginem 3, Longevity Rituals 2, Corpus 2, Mentem 1",
    );
    igor.gives("free-space", -1).warns(&["size", "virtues"]);

    let sphinx = "greater-feature/statue+rego+rego+rego natural-environment+ignem+ignem+ignem spacious site-of-legend haunted uneven-floor+muto \
        vulnerable undecorated greater-focus+rego+rego+rego+rego outdoors";
    let legend = json!({"warping": 1, "typed-specializations": [{"name": "mentem", "points": 2}]});
    has(
        &built(0, 0, sphinx).within(ROOM, legend),
        0,
        [-3, 1, 0, 2, -3, -2],
        "Rego 6, Mentem 3, Ignem 2, Muto 1",
    );
}

#[test]
fn the_printed_laboratories_of_helvius_and_lutisse() {
    let helvius = "natural-environment+aquam+aquam+aquam extensive-stores lesser-feature/monolith+terram living-quarters spacious damp empty! empty! \
        impregnable lair+aquam precarious+vim subterranean uneven-floor+terram defective-heating lesser-focus+terram+terram undecorated";
    // The book gives this laboratory's Magical Lighting other effects than the usual ones.
    let helvius = built(7, 1, helvius).within(ROOM, json!({"warping": 1, "aesthetics": 1}));
    has(&helvius, 3, [-1, 0, -2, 2, -8, -6], "Aquam 4, Terram 4, Vim 1");
    helvius.warns(&[]);

    let lutisse = "lesser-feature/cauldron+muto lesser-feature/tree+herbam lesser-guardian+animal dedicated-building elevated faerie-ingredients+herbam \
        shrouded inferior-equipment inferior-tools infested+animal low-ceiling missing-sanctum-marker uneven-floor+terram defective-heating \
        defective-lighting diminutive! lesser-focus+muto+muto";
    let lutisse = built(-2, 1, lutisse);
    has(
        &lutisse,
        -2,
        [-4, -4, -3, 2, -2, -1],
        "Muto 3, Animal 2, Herbam 2, Experimentation 1, Rego 1",
    );
    lutisse.gives("reputation-xp", 5);
}

#[test]
fn refinement_makes_room_and_can_count_twice_for_safety() {
    for (refinement, points, occupied, safety) in
        [(1, 0, -1, 1), (1, 1, 0, 1), (1, 2, 1, 0), (2, 2, 0, 2), (2, 3, 1, 1)]
    {
        laboratory(json!({"size": 1, "refinement": refinement, "other-points": points}))
            .gives("occupied-size", occupied)
            .gives("safety", safety);
    }
    let full = json!({"size": 1, "refinement": 1, "virtues": virtues("greater-expansion+creo+creo gallery no-stores undecorated")});
    laboratory(full)
        .gives("free-space", 0)
        .warns(&[])
        .with("enchantment.laboratory.size", 0)
        .warns(&["size"]);
}

#[test]
fn empty_is_due_for_every_two_points_of_free_space() {
    laboratory(json!({"size": 4, "other-points": 2}))
        .gives("occupied-size", 2)
        .says("have Empty 1 time");
    built(5, 0, "").says("have Empty 2 times");
    built(5, 0, "empty empty").warns(&[]).gives("upkeep", 2);
    built(1, 0, "").warns(&[]);
    built(0, 0, "regio empty").gives("whole-size", 3).notes("whole-size", "1000 square feet");
}

#[test]
fn safety_health_and_build_points() {
    laboratory(json!({"safety": -2})).gives("accident-chance", "3.8%");
    laboratory(json!({"health": 2})).gives("living-conditions", 1);
    // The book's covenant has these three laboratories, for 180 Build Points in all.
    built(2, 0, "gallery spacious well-insulated").gives("build-points", 70);
    built(2, 0, "greater-expansion").gives("build-points", 60);
    laboratory(json!({"is-spare": true})).gives("build-points", 50);
}

#[test]
fn upkeep_and_use_set_the_yearly_cost_here_and_in_the_covenant() {
    for (upkeep, usage, pounds) in [
        (0, "typical", "1"),
        (-5, "light", "0.05"),
        (1, "typical", "1.5"),
        (2, "typical", "3"),
        (2, "heavy", "4.5"),
        (4, "typical", "10"),
    ] {
        let figures = json!({"upkeep": upkeep, "usage": usage});
        laboratory(figures.clone()).gives("yearly-cost", pounds);
        blank(Page::Covenant)
            .with("covenant.laboratories", json!([figures]))
            .gives("laboratories-cost", pounds);
    }
}

#[test]
fn each_activity_gets_its_own_specializations() {
    let room = built(9, 0, "superior-equipment superior-tools superior-lighting")
        .within(ROOM, json!({"dropped": ["texts"]}));
    for (activity, bonus) in [("spells", 1), ("items", 2), ("vis-extraction", 2), ("familiar", 1)] {
        room.with("laboratory.activity", activity).counts("lab-bonus", bonus);
    }
    let lit = built(1, 0, "superior-lighting mobile");
    lit.within("laboratory", json!({"form": "imaginem", "text": "anothers"}))
        .counts("lab-bonus", 2);
    lit.with("laboratory.experimenting", true).counts("lab-bonus", 1);
}

#[test]
fn the_laboratory_reaches_each_lab_total_and_a_summed_item_keeps_its_sum() {
    let room = json!({"size": 1, "virtues": virtues("lesser-feature/pit+perdo highly-organized")});
    preset("carolus-grip").within(ROOM, room.clone()).gives("lab-total", 27 + 2);
    let wand = preset("mari-wand").within(ROOM, room);
    wand.gives("lab-total", 41 + 2);
    wand.with("enchantment.laboratory.specializations", 3).gives("lab-total", 41 + 1 + 3);

    let with_requisite = preset("carolus-grip")
        .with("spell.shown.effect.form-requisites", json!(["terram"]))
        .with("enchantment.laboratory.virtues", virtues("subterranean"));
    with_requisite
        .gives("lab-total", 27)
        .with("rulings.requisite-specializations", true)
        .gives("lab-total", 28);
    preset("carolus-grip")
        .with("enchantment.laboratory.virtues", virtues("missing-ingredients+perdo"))
        .gives("lab-total", 13);
}

#[test]
fn an_assistant_in_the_list_is_not_counted_again_as_a_helper() {
    let helped =
        preset("carolus-grip").with("helpers", json!([{"intelligence": 2, "magic-theory": 3}]));
    helped.gives("lab-total", 32);
    helped.with("enchantment.laboratory.virtues", virtues("assistant=5")).gives("lab-total", 32);
}

#[test]
fn improvements_are_weighed_by_running_the_rules() {
    // Darius has no free space. Decaying gives Perdo 2, which is worth more than it costs.
    let darius = preset("darius-laboratory");
    darius
        .lists("Add Priceless Ingredients", &["+2"])
        .lists("Remove Decaying", &[])
        .lists("Remove Undecorated", &["+1"]);
    darius.with("laboratory.technique", "creo").lists("Remove Decaying", &["+1"]);
    // Raising Upkeep from +2 to +4 costs £35, and takes the year from £3 to £10.
    darius.says("Add Precious Ingredients\nNo season; £35 once; £7 more a year");
    darius.says("2 seasons, with 1 of refining");
}

#[test]
fn refining_makes_up_all_the_space_that_is_lacking() {
    // At Size 0 Darius's Virtues are 2 points over, so another Minor Virtue lacks 3.
    let crowded = preset("darius-laboratory").with("enchantment.laboratory.size", 0);
    crowded.says("4 seasons, with 3 of refining");
}

#[test]
fn until_the_arts_are_chosen_the_maguss_best_are_used() {
    let carolus = preset("carolus-grip").on(Page::Laboratory);
    carolus.says("Inventing spells, in Perdo Imaginem");
    carolus.with("laboratory.form", "vim").says("Inventing spells, in Perdo Vim");
}
