use officina::Page;
use serde_json::{Value, json};

use crate::support::{Case, blank, preset};

fn asking(topic: &str, fields: Value) -> Case {
    blank(Page::HouseRules).with("house-rules.topic", topic).within("house-rules", fields)
}

#[test]
fn the_best_assistants_count() {
    let assistants = json!([
        {"intelligence": 2, "magic-theory": 3},
        {"intelligence": -2},
        {"intelligence": 1, "magic-theory": 2},
        {"intelligence": 3, "magic-theory": 5, "mundane": true},
    ]);
    let lab =
        asking("assistants", json!({"presence": 1, "leadership": 1, "assistants": assistants}));
    lab.gives("assistants-allowed", 2).gives("assistant-bonus", "+8").warns(&["leadership"]);
    lab.with("house-rules.leadership", 2).gives("assistant-bonus", "+9").warns(&[]);
    asking(
        "assistants",
        json!({"presence": -3, "assistants": [{"intelligence": -2, "magic-theory": 1}]}),
    )
    .gives("assistants-allowed", 1)
    .gives("assistant-bonus", "+1");
    asking("assistants", json!({"assistants": [{}, {}]})).gives("assistant-bonus", "+1");
}

#[test]
fn a_servants_cunning() {
    preset("created-servant").gives("cunning", "+1").gives("servant-mind", "Clever");
    for (finesse, cunning, mind) in
        [(0, "-4", "Puppet"), (4, "+0", "Adequate"), (7, "+3", "Bright"), (9, "+3", "Bright")]
    {
        asking("servant", json!({"finesse": finesse}))
            .gives("cunning", cunning)
            .gives("servant-mind", mind);
    }
}

#[test]
fn each_topic_has_its_own_modifier() {
    let vis = asking(
        "vis",
        json!({"lab-total": 25, "finesse": 5, "scribes": [{}], "modifiers": {"vis": {"amount": 3}, "scribes": {"amount": 1}}}),
    );
    vis.gives("vis-pawns", "6 pawns").with("house-rules.topic", "servant").gives("cunning", "+1");
    vis.with("house-rules.topic", "scribes")
        .gives("season-chance", "60.0%")
        .gives("scribes-supervised", 1);
}

#[test]
fn requisites_for_a_new_shape() {
    for (shape, requisite) in
        [("bird", "None"), ("fish", "None"), ("mist", "Auram"), ("puddle", "Aquam")]
    {
        asking("shapechange", json!({"shape": shape})).gives("requisite", requisite);
    }
}

#[test]
fn vis_under_either_rounding() {
    for (total, up, down) in [
        (-2, "0 pawns", "0 pawns"),
        (0, "0 pawns", "0 pawns"),
        (1, "1 pawn", "0 pawns"),
        (25, "5 pawns", "5 pawns"),
        (26, "6 pawns", "5 pawns"),
    ] {
        asking("vis", json!({"lab-total": total}))
            .gives("vis-pawns", up)
            .with("rulings.vis-rounds-down", true)
            .gives("vis-pawns", down);
    }
}

#[test]
fn mastered_spells() {
    let two = asking("mastery", json!({"intelligence": 2, "finesse": 3}));
    two.gives("total-needed", 12).gives("success-chance", "38.0%");
    two.with("rulings.meeting-is-enough", true)
        .gives("total-needed", 11)
        .gives("success-chance", "49.0%");
    two.with("house-rules.finesse", 10).gives("success-chance", "99.0%");
    for (phase, total) in [("movement", 12), ("missile", 17), ("melee", 22)] {
        asking(
            "mastery",
            json!({"casting": {"mode": "fast", "casting-total": 22, "phase": phase}}),
        )
        .gives("casting-total", total);
    }
    asking("mastery", json!({"casting": {"mode": "lone", "casting-total": 22, "target": 30}}))
        .gives("success-chance", "30.0%");
}

#[test]
fn confidence_makes_a_botch_ten_times_rarer() {
    for (dice, kept, spent) in [(1, "1.0%", "0.1%"), (3, "2.7%", "0.3%")] {
        asking("confidence", json!({"confidence.botch-dice": dice}))
            .gives("botch-chance", spent)
            .with("house-rules.confidence.point-kept", true)
            .gives("botch-chance", kept);
    }
    // A stress die reaches 6 with chance 0.49, and a first 0 gives a tenth of that again.
    asking("confidence", json!({})).gives("success-chance", "53.9%");
}

#[test]
fn what_a_season_earns() {
    let season = |work| asking("season", json!({"season": work}));
    season(json!({"inventions": 2})).gives("season-gain", "Magic Theory").gives("experience", 2);
    for activity in ["grimoire", "lab-text", "vis", "teach"] {
        season(json!({"activity": activity, "practice-experience": 2}))
            .gives("season-gain", "Nothing extra")
            .gives("experience", 0);
    }
    for (activity, ability) in [
        ("assist", "in Magic Theory"),
        ("book", "in Concentration"),
        ("write", "Scribe"),
        ("teach", "Lectio"),
    ] {
        season(json!({"activity": activity, "teaching-skill": 1, "practice-experience": 2}))
            .gives("season-gain", "A practice roll")
            .says(ability)
            .gives("experience", 2);
    }
}

#[test]
fn scribes_alone_and_supervised() {
    let alone = preset("lone-scribe");
    alone
        .gives("season-chance", "70.0%")
        .charts("Quality 12", "49.0%")
        .charts("Quality 3", "42.0%")
        .charts("Quality 0", "9.0%");
    let able = alone.within("house-rules.scribes.0", json!({"magic-theory": 5, "seasons": 1}));
    able.charts("Quality 12", "100.0%")
        .with("rulings.scribes-roll-stress", true)
        .gives("season-chance", "90.0%");
    let watched = asking("scribes", json!({"supervising": true, "scribes": [{}, {}]}));
    watched.gives("scribes-supervised", 1).gives("unharmed-chance", "50.0%");
    watched
        .with("house-rules.leadership", 3)
        .gives("scribes-supervised", 4)
        .gives("unharmed-chance", "100.0%");
}

#[test]
fn laborers_and_architects() {
    asking("laborers", json!({"builder": {"strength": 1, "laborer": 3}}))
        .gives("load-strength", "+4")
        .gives("armor-strength", "+1")
        .gives("fatigue-bonus", "+3");
    for (style, score, known) in
        [("byzantine", 0, "Yes"), ("celtic", 2, "No"), ("celtic", 3, "Yes")]
    {
        asking("architects", json!({"builder": {"style": style, "artes-liberales": score}}))
            .gives("style-known", known);
    }
}

#[test]
fn advanced_magi() {
    for (years, ability, casual, knowledges, left) in
        [(2, 4, 8, 0, 8), (3, 6, 12, 1, 2), (10, 20, 40, 4, 0)]
    {
        asking("advanced-magi", json!({"advanced.years": years}))
            .gives("ability-experience", ability)
            .gives("casual-experience", casual)
            .gives("casual-knowledges", knowledges)
            .says(&format!("with {left} experience left"))
            .says("Art experience a year to see its total");
    }
    let rates = json!({"years": 3, "art-experience-a-year": 10, "spell-levels-a-year": 20, "exchange-rate": 2, "traded": 30});
    let magus = asking("advanced-magi", json!({"advanced": rates}));
    magus
        .gives("art-experience", 0)
        .gives("spell-levels", 120)
        .warns(&[])
        .with("house-rules.advanced.traded", 31)
        .warns(&["traded"]);
}

#[test]
fn assistants_count_in_the_whole_lab_total_and_in_vis() {
    let lab = crate::support::blank(officina::Page::HouseRules).with(
        "house-rules",
        json!({
            "topic": "assistants", "lab-total": 22, "leadership": 2,
            "assistants": [{"intelligence": 2, "magic-theory": 3}, {"magic-theory": 3}],
        }),
    );
    lab.gives("assistant-bonus", "+8").gives("lab-total", 30);
    lab.with("house-rules.topic", "vis").gives("vis-pawns", "6 pawns");
    let scribes = lab
        .within("house-rules", json!({"topic": "scribes", "scribes": [{}, {"intelligence": 2}]}));
    scribes.gives("season-chance", "50.0%").gives("season-chance-2", "70.0%");
}

#[test]
fn an_other_modifier_is_not_credited_to_the_assistants() {
    let assistants = json!([{"intelligence": 3, "magic-theory": 5}]);
    asking("assistants", json!({"lab-total": 30, "assistants": assistants}))
        .with("house-rules.modifiers.assistants.amount", 3)
        .gives("assistant-bonus", "+8")
        .gives("lab-total", 41);
}

#[test]
fn a_lab_total_is_built_from_its_parts_unless_it_is_typed() {
    let parts =
        json!({"technique": 10, "form": 8, "intelligence": 3, "magic-theory": 5, "aura": -1});
    let laboratory = json!({"parts": parts, "assistants": [{"magic-theory": 2}]});
    let assisted = asking("assistants", json!({"assisted-work": laboratory}));
    assisted.gives("lab-total", 27);
    assisted.with("house-rules.assisted-work.lab-total", 40).gives("lab-total", 42);
    assisted.with("house-rules.assisted-work.lab-total", 0).gives("lab-total", 2);
    assisted.with("house-rules.topic", "vis").gives("vis-pawns", "0 pawns");
    asking("vis", json!({"vis-extraction": laboratory}))
        .gives("lab-total", 27)
        .gives("vis-pawns", "6 pawns");
}

#[test]
fn the_distance_to_another_pawn_follows_the_rounding() {
    for (total, rounds_down, more) in [(25, false, 1), (26, false, 5), (24, true, 1), (25, true, 5)]
    {
        let vis = asking("vis", json!({"lab-total": total}));
        let verdict = vis.with("rulings.vis-rounds-down", rounds_down).report().verdict.unwrap();
        assert_eq!(verdict.caption, format!("{more} more on the Lab Total gives another pawn."));
    }
}

#[test]
fn a_topics_own_figure_comes_before_the_shared_one() {
    let saga = asking("servant", json!({"finesse": 5, "servant-finesse": 0}));
    saga.gives("cunning", "-4");
    saga.with("house-rules.topic", "mastery").gives("casting-total", 5);
}

#[test]
fn the_rate_of_exchange_may_be_below_one() {
    let advanced = json!({"years": 1, "spell-levels-a-year": 10, "exchange-rate": 1, "exchange-experience": 2});
    let magus = blank(Page::HouseRules)
        .with("house-rules", json!({"topic": "advanced-magi", "advanced": advanced}));
    for (traded, levels) in [(4, 12), (5, 12), (-5, 7)] {
        magus.with("house-rules.advanced.traded", traded).gives("spell-levels", levels);
    }
}

#[test]
fn the_headline_says_what_was_rolled() {
    let saga = |fields| blank(Page::HouseRules).with("house-rules", fields);
    let scribe = saga(json!({"topic": "scribes", "scribes": [{"faces": "2"}]}));
    assert_eq!(scribe.caption(), "Rolled: Scribe 1's book has Quality 3.");
    let confident = saga(json!({"topic": "confidence", "confidence": {"faces": "0 0 0"}}));
    assert!(confident.caption().starts_with("Rolled: Botch"));
    let casting = saga(
        json!({"topic": "mastery", "intelligence": 9, "finesse": 9, "casting": {"faces": "9"}}),
    );
    assert!(casting.caption().starts_with("Rolled: Success"));
}
