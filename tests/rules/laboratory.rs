use officina::Page;
use serde_json::{Value, json};

use crate::support::{Case, blank};

fn laboratory(figures: Value) -> Case {
    blank(Page::Laboratory).within("enchantment.laboratory", figures)
}

#[test]
fn a_laboratory_adds_its_aura_and_general_quality() {
    laboratory(json!({"aura": 3, "general-quality": 1, "superior-equipment": true}))
        .gives("lab-bonus", "+5");
    laboratory(json!({"aura": 1, "aura-realm": "divine", "unfinished": true}))
        .gives("lab-bonus", "-6");
    laboratory(json!({"aura": 3, "superior-tools": true, "specializations": 2}))
        .gives("lab-bonus", "+3");
}

#[test]
fn upkeep_and_use_set_the_points_and_ten_points_cost_a_pound() {
    for (upkeep, usage, points, pounds) in [
        (0, "typical", "10", "1"),
        (-5, "light", "0.5", "0.05"),
        (1, "typical", "15", "1.5"),
        (2, "heavy", "45", "4.5"),
        (4, "typical", "100", "10"),
    ] {
        let figures = json!({"upkeep": upkeep, "usage": usage});
        laboratory(figures.clone()).gives("lab-points", points).gives("lab-cost", pounds);
        blank(Page::Covenant)
            .with("covenant.laboratories", json!([figures]))
            .gives("laboratories-cost", pounds);
    }
}
