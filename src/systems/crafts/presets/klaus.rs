//! The chapter's worked example.

use crate::{
    Document, Page, Preset,
    dice::Faces,
    input::{Int, List, Text},
    systems::{
        common::quality::Quality,
        core::{Armament, CharacteristicName, Duration, Effect, Form, Realm, Technique},
        crafts::{
            ledger::{Activity, Adjustment, Business, Duty, Job, Season},
            misprints,
            rules::{Assistant, AssistantRank, Craftsman, IncomeBand, Product, Rank, Workshop},
        },
    },
};

const GROUP: &str = "Worked examples";

pub(crate) fn presets() -> Vec<Preset> {
    vec![
        Preset::new("klaus", "Klaus's great swords", GROUP, Page::Workshop, first_season()),
        Preset::new(
            "klaus-lantern-sword",
            "Klaus's lantern sword",
            GROUP,
            Page::Wondrous,
            fourth_season(),
        ),
        Preset::new("klaus-year", "Klaus's year", GROUP, Page::Ledger, year()),
        Preset::new(
            "sword-stress-check",
            "A superior sword under strain",
            GROUP,
            Page::Rolls,
            stress_check(),
        ),
    ]
}

pub(crate) fn first_season() -> Document {
    let assistant = |name, rank, strength, craft| Assistant {
        name: Text::clipped(name),
        rank,
        characteristic: Int::clamped(strength),
        craft: Int::clamped(craft),
        ..Assistant::default()
    };
    let mut klaus = Document {
        craftsman: Craftsman {
            name: Text::clipped("Klaus"),
            trade: Text::clipped("Swordsmith"),
            primary: CharacteristicName::Strength,
            characteristic: Int::clamped(3),
            craft: Int::clamped(6),
            puissant: true,
            leadership: Int::clamped(3),
            rank: Rank::Master,
            realm: Some(Realm::Divine),
            first_form: Some(Form::Ignem),
            second_form: Some(Form::Terram),
            ..Craftsman::default()
        },
        workshop: Workshop {
            staff: List::clipped([
                assistant("Hans", AssistantRank::Journeyman, 2, 5),
                assistant("Gunter", AssistantRank::Apprentice, 1, 3),
            ]),
            aura: Int::clamped(3),
            aura_realm: Realm::Divine,
            ..Workshop::default()
        },
        ..Document::default()
    };
    klaus.goods.product = Product::GreatSwords;
    klaus.wondrous.name = Text::clipped("Lantern sword");
    klaus.wondrous.armament = Some(Armament::GreatSword);
    klaus.wondrous.effect = Effect {
        technique: Technique::Creo,
        form: Form::Ignem,
        base_level: Int::clamped(3),
        duration: Duration::Sun,
        ..Effect::default()
    };
    klaus
}

fn fourth_season() -> Document {
    let mut klaus = first_season();
    klaus.wondrous.owner = Text::clipped("The bishop");
    klaus
}

fn year() -> Document {
    let mut klaus = fourth_season();
    klaus.craftsman.income = Some(IncomeBand::Lesser);
    let before = klaus.replay();
    let hans = Int::clamped(1);
    let gunter = Int::clamped(2);
    let duty = |worker, job| Duty { worker, job, ..Duty::default() };
    let swords = |duties: Vec<Duty>| Season {
        goods: klaus.goods.clone(),
        duties: List::clipped(duties),
        ..Season::default()
    };
    let mut lesson = duty(gunter, Job::BeTrained);
    let mut wandering = duty(gunter, Job::Practise);
    lesson.study.trainer = hans;
    wandering.study.ability = Text::clipped("Area Lore");
    wandering.study.source_quality = Some(Int::clamped(5));
    let envy = Adjustment {
        note: Text::clipped("An envious knight restricts Klaus's raw materials."),
        craft_level: Int::clamped(1),
        ..Adjustment::default()
    };
    let mut lantern = Season {
        activity: Activity::Wondrous,
        wondrous: klaus.wondrous.clone(),
        adjustments: List::clipped([envy]),
        note: Text::clipped(misprints::KLAUS),
        ..swords(vec![wandering])
    };
    let exertion = &mut lantern.wondrous.effort.exertion;
    exertion.die = Faces::of_simple_die(9);
    exertion.result = Faces::of_simple_die(5);
    klaus.ledger.seasons = List::clipped([
        swords(vec![]),
        swords(vec![duty(hans, Job::Bench)]),
        swords(vec![duty(hans, Job::Train), lesson]),
        lantern,
    ]);
    klaus.ledger.opening =
        Business { craftsman: klaus.craftsman.clone(), workshop: klaus.workshop.clone() };
    klaus.ledger.number_staff(&mut 0);
    klaus.follow_ledger(&before);
    klaus
}

fn stress_check() -> Document {
    let mut klaus = first_season();
    klaus.rolls.item.name = Text::clipped("Superior sword");
    klaus.rolls.item.quality = Quality::Superior;
    klaus.rolls.stress_check.wielder_ability = Int::clamped(5);
    klaus
}
