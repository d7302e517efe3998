use officina::{Document, Preset};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1220), failure_persistence: None, ..Config::default() }
}

pub fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

/// Values at and beyond every limit, and awkward text.
pub fn scalar() -> impl Strategy<Value = Value> {
    prop_oneof![
        select(vec![-1000, -999, -99, -10, -1, 0, 1, 3, 10, 50, 99, 999, 999_999])
            .prop_map(Value::from),
        (-10..30).prop_map(Value::from),
        any::<bool>().prop_map(Value::from),
        "\\PC{0,12}|[\"\\\\\n#%&<>]{1,5}".prop_map(Value::from),
        Just(json!(null)),
    ]
}

/// The presets and the document that sets every field, with many values swapped for others.
pub fn document() -> impl Strategy<Value = Document> {
    let presets =
        Preset::all().into_iter().map(|preset| serde_json::to_value(preset.document).unwrap());
    let every_field: Value =
        serde_json::from_str(include_str!("../fixtures/backup-v1.json")).unwrap();
    let start =
        prop_oneof![select(presets.collect::<Vec<_>>()), Just(every_field["documents"][0].clone())];
    (start, prop::collection::vec((any::<Index>(), scalar()), 0..60)).prop_map(
        |(mut inputs, changes)| {
            for (place, value) in changes {
                let mut changed = inputs.clone();
                **place.get_mut(&mut leaves(&mut changed)) = value;
                if serde_json::from_value::<Document>(changed.clone()).is_ok() {
                    inputs = changed;
                }
            }
            serde_json::from_value(inputs).unwrap()
        },
    )
}
