use crate::{dice::Faces, systems::sheet::Sheet};

#[test]
fn a_worked_season_keeps_its_lab_total_and_its_unreliability() {
    let mut sheet = Sheet::open("risky-enchantment");
    let record = |sheet: &mut Sheet| sheet.act(|it| it.verditius.record_season(&it.rulings));
    assert_eq!(record(&mut sheet).unwrap_err().0, "Roll the season's Unreliability first.");
    sheet.change(|it| it.verditius.unreliability = Faces::new("2 3 2").unwrap());
    let shown = ["lab-total", "unreliability-total"].map(|name| sheet.figure(name));
    record(&mut sheet).unwrap();

    sheet.enter(&[("verditius", "9"), ("risky-pawns", "5")]);
    assert_ne!(sheet.figure("lab-total"), shown[0]);
    let season = &sheet.document.verditius.seasons[0];
    let kept = [season.lab_total.unwrap().get(), season.rolled_total.unwrap().get()];
    assert_eq!(
        (kept.map(|it| it.to_string()), season.unreliability.get()),
        (shown, &[2, 3, 2][..])
    );
    assert!(sheet.document.verditius.unreliability.get().is_empty());
}
