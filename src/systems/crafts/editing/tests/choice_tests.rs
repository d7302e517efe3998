//! What a choice of Arts or goods takes away.

use super::*;
use crate::{
    form::catalogue::Catalogue,
    systems::{
        core::{Bar, Extra},
        crafts::rules::catalogue::Ware,
    },
};

#[test]
fn what_a_choice_brought_goes_with_it() {
    let mut sheet = Sheet::open(SWORD);
    sheet.change(|document| {
        let effect = &mut document.wondrous.effect;
        (effect.guideline, effect.proviso.bar) =
            (Text::clipped("Raise a mountain"), Some(Bar::Ritual));
        effect.extras.push(Extra { magnitudes: Int::clamped(-3), ..Extra::default() }).unwrap();
    });
    sheet.set("wondrous.effect.range", "touch");
    assert!(sheet.document.item_of(Page::Wondrous).unwrap().power.get().contains("only a Ritual"));
    assert_eq!(crate::evaluate(&sheet.document, Page::Wondrous).warnings.len(), 1);
    sheet.enter(&[("form", "terram")]);
    assert_eq!(sheet.figure_on(Page::Wondrous, "effect-level"), "10");
    assert_eq!(
        (sheet.value("wondrous.effect.guideline"), sheet.document.wondrous.effect.proviso.bar),
        (String::new(), None)
    );
}

#[test]
fn a_recorded_seasons_guideline_goes_with_its_arts() {
    let mut sheet = sword_after(1);
    sheet.change(|document| {
        document.ledger.seasons[0].wondrous.effect.guideline = Text::clipped("Create light");
    });
    sheet.go_to_season(0);
    sheet.enter(&[("technique", "perdo")]);
    assert_eq!(sheet.document.ledger.seasons[0].wondrous.effect.guideline.get(), "");
    assert!(sheet.document.set_aside.is_empty());
}

#[test]
fn a_price_and_a_penalty_do_not_pass_unnoticed_to_other_goods() {
    let mut sheet = Sheet::open("journeyman-blacksmith");
    sheet.enter(&[("own-price", "5"), ("product", "longswords")]);
    assert!(sheet.news.contains("has been cleared"));
    assert_eq!(sheet.figure("price"), "10s");
    sheet.press("Apply the −1 penalty");
    sheet.enter(&[("product", "shortswords")]);
    assert_eq!(sheet.news, "");
    sheet.enter(&[("product", "hoes")]);
    assert!(sheet.news.contains("the penalty for the previous goods has been removed"));
    assert_eq!(sheet.figure("workshop-total"), "7");
}

#[test]
fn the_catalogue_and_a_typed_trade_drop_a_penalty_too() {
    let mut sheet = Sheet::open("journeyman-blacksmith");
    sheet.enter(&[("product", "longswords")]);
    sheet.press("Apply the −1 penalty");
    let take = sheet.tool::<Catalogue>().take;
    sheet.run(|document| take(document, &Ware::named("Knives").unwrap().goods())).unwrap();
    assert!(sheet.news.contains("the penalty for the previous goods has been removed"));

    sheet.enter(&[("custom-trade", "locksmith")]);
    sheet.press("Apply the −1 penalty");
    sheet.enter(&[("custom-trade", "blacksmith")]);
    assert_eq!(sheet.value("goods.effort.material"), "usual");
}
