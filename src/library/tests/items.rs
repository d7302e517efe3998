//! An item is one thing from the forge to its last repair.

use super::*;
use crate::input::Name;

const KIND: &str = "enchantment.device.kind";
const ITEM_NAME: &str = "enchantment.device.made.name";

fn enchant(tab: &mut Library, magus: &str) -> String {
    let magus = tab.id(magus);
    tab.press(|saga, focus| saga.enchant(focus, Some(&magus)))
}

fn track(tab: &mut Library) {
    tab.press(|saga, focus| saga.track_item_on(focus));
}

#[test]
fn a_magus_has_as_many_items_as_he_likes() {
    let mut tab = Browser::default().visit();
    tab.enter_magus("Gunnar", "10");
    for kind in ["charged", "lesser", "talisman"] {
        tab.press(|saga, _| saga.create_item(Page::Enchantment));
        tab.set(KIND, kind);
    }
    assert_eq!(tab.names(Kind::Item).len(), 3);
    assert_eq!(tab.names(Kind::Magus), ["Gunnar"]);
    tab.set(IGNEM, "12");
    tab.open("Charged item");
    assert_eq!([tab.value(KIND), tab.value(IGNEM)], ["charged", "12"]);
}

#[test]
fn enchanting_a_sword_leaves_the_talisman_as_it_was() {
    let mut tab = Browser::default().open("mari-wand");
    tab.set(KIND, "talisman");
    tab.set(ITEM_NAME, "Staff");
    tab.enchant_for(1);
    let talisman = tab.document().enchantment.clone();
    tab.follow("#/preset/klaus");
    assert!(enchant(&mut tab, "Mari Amwithig").starts_with("Enchanting: Great sword."));
    assert_eq!(
        [tab.value(KIND), tab.value("enchantment.device.base-item")],
        ["invested", "excellent"]
    );
    assert!(tab.document().enchantment.effects.is_empty());
    assert_eq!(tab.names(Kind::Item), ["Great sword", "Staff"]);
    tab.open("Staff");
    assert_eq!(tab.document().enchantment, talisman);
}

#[test]
fn an_owner_and_damage_from_the_rolls_page_are_on_the_maguss_card() {
    let mut tab = Browser::default().visit();
    tab.enter_magus("Gunnar", "10");
    tab.go(Page::Workshop);
    enchant(&mut tab, "Gunnar");
    tab.act(|document| document.add_effect()).unwrap();
    track(&mut tab);
    tab.set("rolls.item.owner", "Hob");
    tab.set("rolls.item.damage", "1");
    let tracked = tab.document().rolls.item.clone();
    assert_eq!([tracked.maker.get(), tracked.enchanter.get()], ["Klaus", "Gunnar"]);
    // From the Rolls page it returns to the laboratory as the same item.
    tab.press(|saga, focus| saga.enchant(focus, None));
    let card = tab.document().item_of(Page::Enchantment).unwrap();
    assert_eq!((card.owner.get(), card.damage.get(), &card.powers), ("Hob", 1, &tracked.powers));
    assert_eq!((tab.names(Kind::Item).len(), tab.names(Kind::Magus).len()), (1, 1));
}

#[test]
fn a_wondrous_item_that_is_renamed_on_the_rolls_page_is_renamed_in_its_seasons() {
    let mut tab = Browser::default().open("klaus-lantern-sword");
    tab.record().unwrap();
    track(&mut tab);
    assert!(tab.document().rolls.item.wondrous);
    tab.set("rolls.item.name", "Dawn");
    tab.go(Page::Wondrous);
    assert_eq!(
        [tab.document().wondrous.name.get(), tab.document().ledger.seasons[0].wondrous.name.get()],
        ["Dawn"; 2]
    );
    assert_eq!(
        (tab.value("wondrous.progress"), tab.names(Kind::Item)),
        ("4".into(), vec!["Dawn".into()])
    );
}

#[test]
fn another_effect_makes_another_item_and_the_first_keeps_its_points() {
    use crate::systems::core::{Form, Technique};
    let mut tab = Browser::default().open("klaus-lantern-sword");
    tab.set("wondrous.progress", "8");
    tab.act(|document| document.choose_arts(Technique::Perdo, Form::Ignem).map(drop)).unwrap();
    assert_eq!((tab.value("wondrous.progress"), tab.names(Kind::Item).len()), ("0".into(), 2));
    tab.open("Lantern sword");
    assert_eq!(
        [tab.value("wondrous.progress"), tab.value("wondrous.effect.technique")],
        ["8", "creo"]
    );
}

#[test]
fn dice_and_damage_stay_with_their_item_and_rolling_does_not_save_klaus() {
    let faces = "rolls.stress-check.throw.faces";
    let mut tab = Browser::default().visit();
    tab.go(Page::Rolls);
    tab.set("rolls.item.name", "Axe");
    tab.set("rolls.stress-check.wielder-ability", "5");
    tab.set(faces, "0 0");
    tab.press(|saga, _| saga.create_item(Page::Rolls));
    assert_eq!([tab.value(faces), tab.value("rolls.stress-check.wielder-ability")], ["", "5"]);
    let axe = Name::clipped(&tab.id("Axe"));
    tab.press(|saga, _| saga.track(&axe));
    assert_eq!((tab.value(faces), tab.names(Kind::Craftsman)), ("0 0".into(), vec![]));
}

#[test]
fn each_tracked_piece_of_goods_is_its_own_item() {
    let mut tab = Browser::default().visit();
    for _ in 0..2 {
        tab.go(Page::Workshop);
        track(&mut tab);
    }
    assert_eq!(tab.names(Kind::Item), ["Great sword", "Great sword (2)"]);
}

#[test]
fn an_item_changes_hands_unless_a_ledger_has_its_seasons() {
    let mut tab = Browser::default().open("klaus-lantern-sword");
    tab.set("wondrous.owner", "Hob");
    tab.enter_smith("Anna", "5");
    let [sword, anna, klaus] = ["Lantern sword", "Anna", "Klaus"].map(|name| tab.id(name));
    assert_eq!(
        tab.press(|saga, _| saga.reassign(&sword, &anna)),
        "Lantern sword is now made by Anna."
    );
    tab.press(|saga, _| saga.reassign(&sword, &klaus));
    tab.open("Lantern sword");
    tab.record().unwrap();
    assert!(tab.run("", &|saga, _| saga.reassign(&sword, &anna)).is_err());
}

#[test]
fn a_trial_is_put_back_when_its_magus_turns_to_another_item() {
    let mut tab = Browser::default().open("mari-wand");
    tab.act(|document| {
        let real = document.clone();
        document.magus.arts.creo.score = Int::new(9)?;
        document.mark_as_tried(&real, Text::clipped("Raise Creo to 9"));
        Ok(())
    })
    .unwrap();
    assert!(tab.press(|saga, _| saga.create_item(Page::Enchantment)).ends_with("is put back."));
    assert_eq!(
        (tab.value("magus.arts.creo.score"), tab.document().trial.is_open()),
        ("0".into(), false)
    );
}

#[test]
fn a_deleted_maguss_items_keep_their_figures_and_he_cannot_be_erased_before_them() {
    let mut tab = Browser::default().open("mari-wand");
    tab.set(ITEM_NAME, "Wand");
    let total = tab.figure("lab-total");
    assert!(tab.delete("Mari Amwithig").contains("still used by Wand"));
    tab.open("Wand");
    assert_eq!(tab.figure("lab-total"), total);
    let mari = tab.id("Mari Amwithig");
    assert_eq!(
        tab.erase(&[&mari]).unwrap_err().0,
        "Mari Amwithig cannot be erased while used by Wand."
    );
    tab.delete("Wand");
    tab.empty_bin().unwrap();
    assert!(tab.home().entries().iter().all(|entry| entry.loose || !entry.is_person_or_thing()));
}

#[test]
fn a_wondrous_power_lasts_until_the_magus_begins_work() {
    let mut tab = Browser::default().open("klaus-lantern-sword");
    assert!(tab.press(|saga, focus| saga.enchant(focus, None)).contains("power is lost once"));
    let is_wondrous = |tab: &Library| {
        tab.home().card_of(tab.home().get(&tab.id("Lantern sword")).unwrap()).wondrous
    };
    tab.act(|document| document.add_effect()).unwrap();
    assert!(is_wondrous(&tab));
    tab.enchant_for(1);
    assert!(!is_wondrous(&tab));
}
