//! What an edit brings with it.

use super::*;
use crate::systems::core::{Bar, Extra};

#[test]
fn what_a_choice_brought_goes_with_it() {
    let mut tab = open(SWORD);
    tab.change(|document| {
        let effect = &mut document.wondrous.effect;
        (effect.guideline, effect.proviso.bar) =
            (Text::clipped("Raise a mountain"), Some(Bar::Ritual));
        effect.extras.push(Extra { magnitudes: Int::clamped(-3), ..Extra::default() }).unwrap();
    });
    tab.set("wondrous.effect.range", "touch");
    assert!(tab.document().item_of(Page::Wondrous).unwrap().power.get().contains("only a Ritual"));
    assert_eq!(crate::evaluate(tab.document(), Page::Wondrous).warnings.len(), 1);
    tab.set("wondrous.effect.form", "terram");
    assert_eq!(tab.figure(Page::Wondrous, "effect-level"), "10");
    assert_eq!(
        (tab.value("wondrous.effect.guideline"), tab.document().wondrous.effect.proviso.bar),
        (String::new(), None)
    );

    tab.set("time-period.design.period-days", "3");
    tab.set("time-period.design.count", "2");
    assert_eq!(tab.value("time-period.design.period-days"), "3");
    tab.set("time-period.design.kind", "thesis");
    assert_eq!(tab.value("time-period.design.period-days"), "");
}

#[test]
fn a_price_and_a_penalty_do_not_pass_unnoticed_to_other_goods() {
    let mut tab = open("journeyman-blacksmith");
    let make = |tab: &mut Library, product| {
        let choose = |it: &mut Document| {
            (&mut it.goods.product as &mut dyn crate::input::Input).set(product)
        };
        tab.edit("", crate::library::Gesture::Action, &choose).unwrap().news.unwrap_or_default()
    };
    tab.set("goods.pence", "5");
    assert!(make(&mut tab, "longswords").contains("dropped"));
    assert_eq!(tab.figure(Page::Workshop, "price"), "10s");
    tab.set("goods.effort.material", "unusual");
    assert_eq!(make(&mut tab, "shortswords"), "");
    assert!(make(&mut tab, "hoes").contains("the penalty for the others is dropped"));
    assert_eq!(tab.figure(Page::Workshop, "workshop-total"), "7");
}
