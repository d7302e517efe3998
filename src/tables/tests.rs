use super::{purposes::Entry, *};
use crate::{
    Document,
    explain::Wording,
    input::{Choice, List, Text},
    systems::{
        core::{Duration, Effect, Extra, Form, Range, Technique, design_line::Design},
        crafts::rules::Craftsman,
    },
};

fn guidelines() -> Guidelines {
    Guidelines::read(include_str!("guidelines.json")).unwrap()
}

/// The best member of each family.
fn search<'a>(table: &'a Guidelines, typed: &str, maker: &Craftsman) -> Vec<Match<'a>> {
    table.search(&Sentence::read(typed).words, maker).iter().map(Family::best).collect()
}

fn search_for_magus<'a>(table: &'a Guidelines, typed: &str) -> Vec<Match<'a>> {
    table.search_for_magus(&Sentence::read(typed).words).iter().map(Family::best).collect()
}

fn shapes() -> Shapes {
    Shapes::read(include_str!("shapes.json")).unwrap()
}

/// Counted in the core rules: all the entries of each table, and the sum of their levels.
#[rustfmt::skip]
const TABLES: [[(usize, i32); 5]; 10] = [
    [(36, 842), (10, 75), (15, 109), (18, 232), (17, 89)], // Animal
    [(14, 131), (9, 63), (15, 61), (6, 54), (12, 77)], // Aquam
    [(6, 39), (5, 26), (9, 36), (9, 55), (12, 61)], // Auram
    [(32, 726), (5, 27), (14, 198), (17, 252), (29, 340)], // Corpus
    [(19, 181), (5, 25), (4, 16), (4, 14), (17, 123)], // Herbam
    [(25, 202), (12, 54), (7, 25), (11, 50), (15, 213)], // Ignem
    [(5, 15), (9, 20), (6, 17), (7, 31), (11, 66)], // Imaginem
    [(13, 296), (10, 124), (11, 87), (11, 110), (13, 117)], // Mentem
    [(7, 89), (13, 230), (13, 48), (4, 10), (14, 74)], // Terram
    [(12, 67), (12, 30), (3, 0), (19, 105), (8, 30)], // Vim
];

#[test]
fn every_guideline_table_is_complete() {
    let table = guidelines();
    let mut pairs = table.pairs.iter();
    for (&form, row) in Form::ALL.iter().zip(TABLES) {
        for (&technique, expected) in Technique::ALL.iter().zip(row) {
            let pair = pairs.next().unwrap();
            let levels =
                pair.guidelines.iter().filter_map(|guideline| Some(guideline.level?.get()));
            assert_eq!(
                (pair.technique, pair.form, (pair.guidelines.len(), levels.sum())),
                (technique, form, expected)
            );
        }
    }
}

#[test]
fn every_guideline_can_be_found_again_by_its_label() {
    let table = guidelines();
    for found in table.all() {
        let label = found.guideline.label.get();
        assert!(
            (3..=70).contains(&label.chars().count()) && !found.guideline.keywords.get().is_empty(),
            "{label}"
        );
        assert_eq!(
            found.pair.guidelines.iter().filter(|other| other.label.get() == label).count(),
            1,
            "{label}"
        );
        let extras = table.extras_for(&found.applied_to(&Effect::default()));
        if found.guideline.small_print().contains("one wearer") {
            assert!(
                extras.iter().all(|extra| !extra.label.get().starts_with("Fire of")),
                "{label}"
            );
        } else {
            assert_eq!(extras.len(), found.guideline.extras.len() + found.pair.extras.len());
        }
        assert!(
            extras.iter().all(|extra| extra.magnitudes.get() != 0 && !extra.label.get().is_empty()),
            "{label}"
        );
    }
}

fn found(typed: &str, maker: &Craftsman) -> Vec<String> {
    let description = |found: Match| {
        let effect = found.applied_to(&Effect::default());
        format!("{} {}", effect.arts(), effect.base_level.get())
    };
    let table = guidelines();
    let families = table.search(&Sentence::read(typed).words, maker);
    let members = |family: &Family<'_>| {
        [family.best()].iter().chain(&family.members).map(|it| description(*it)).collect::<Vec<_>>()
    };
    families.iter().flat_map(members).collect()
}

#[test]
fn everyday_words_find_the_books_guidelines() {
    for (typed, expected) in [
        ("invisible", "Perdo Imaginem 4"),
        (" Make me INVISIBLE! ", "Perdo Imaginem 4"),
        ("invis", "Perdo Imaginem 4"),
        ("light", "Creo Ignem 3"),
        ("fly", "Rego Corpus 15"),
        ("healing", "Creo Corpus 15"),
        ("detect poison", "Intellego Aquam 4"),
        ("courage", "Creo Mentem 4"),
        ("warmth", "Creo Ignem 2"),
        ("warmer", "Creo Ignem 2"),
    ] {
        let found = found(typed, &Craftsman::default());
        assert!(found.iter().any(|each| each == expected), "{typed}: {found:?}");
    }
    assert_eq!(found("keep warm", &Craftsman::default()), found("warm", &Craftsman::default()));
    assert_eq!(found("makes its wearer invisible", &Craftsman::default())[0], "Perdo Imaginem 4");
    assert_eq!(found("Terram", &Craftsman::default())[0], "Creo Terram 1");
    assert_eq!(found("xyzzy", &Craftsman::default()), [""; 0]);
}

#[test]
fn her_forms_are_favoured_and_the_rest_say_why_not() {
    let maker = Craftsman {
        first_form: Some(Form::Herbam),
        second_form: Some(Form::Terram),
        ..Craftsman::default()
    };
    let table = guidelines();
    let healing = search(&table, "heal", &maker);
    let own = healing.iter().take(3).find(|found| found.obstacle(&maker).is_none());
    assert_eq!(own.unwrap().pair.form, Form::Herbam);
    let unseen = search(&table, "a wooden ring that makes its wearer invisible", &maker)[0];
    assert_eq!(unseen.obstacle(&maker).unwrap(), "Imaginem is not one of the maker's Forms.");
    assert!(healing.last().unwrap().obstacle(&maker).is_some());
    let obstacles: Vec<_> = search(&table, "ward terram", &maker)
        .iter()
        .filter_map(|found| found.obstacle(&maker))
        .collect();
    assert!(obstacles.iter().all(|text| !text.contains("Circle")), "{obstacles:?}");
}

#[test]
fn a_ward_for_one_wearer_keeps_the_books_level() {
    let table = guidelines();
    let ward = search(&table, "ward terram", &Craftsman::default())
        .into_iter()
        .find(|found| found.guideline.bar.is_some());
    // Sun is as many steps as Ring, and Touch comes with the ward.
    let worn = ward.unwrap().applied_to(&Effect { duration: Duration::Sun, ..Effect::default() });
    assert_eq!(worn.level(Wording::Skipped).value(), 5);
    for found in table.all().filter(|found| found.guideline.small_print().contains("one wearer")) {
        assert!(
            !found.guideline.display_name().contains("circle"),
            "{}",
            found.guideline.display_name()
        );
    }
}

#[test]
fn a_magus_finds_the_highest_guidelines_and_the_books_own_ward() {
    let table = guidelines();
    let level =
        |found: Match| found.applied_by_magus(&Effect::default()).level(Wording::Skipped).value();
    assert!(search_for_magus(&table, "resurrect").into_iter().take(3).any(|it| level(it) == 70));
    let ward = search_for_magus(&table, "warding circle against liquids")[0];
    assert_eq!(level(ward), 20);
}

#[test]
fn shapes_are_suggested_by_what_an_effect_does() {
    let suited = |words| {
        shapes()
            .suiting(words)
            .into_iter()
            .take(5)
            .map(|it| it.label.get().to_owned())
            .collect::<Vec<_>>()
    };
    let light = suited("Shed light like a torch Creo Ignem");
    assert!(light.iter().any(|label| label.starts_with("Lamp")), "{light:?}");
    let harm = suited("Make an animal suffer pain without injury Perdo Animal");
    assert!(harm.iter().any(|label| label.starts_with("Animal Bone")), "{harm:?}");
}

#[test]
fn the_shape_and_material_table_is_complete() {
    let file = crate::format::json::read(
        include_str!("shapes.json"),
        crate::input::UnknownFields::Refused,
    );
    let table: shapes::File = file.ok().unwrap();
    let bonuses: Vec<_> = table
        .shapes
        .iter()
        .flat_map(|shape| shape.uses.iter())
        .filter_map(|each| each.bonus)
        .collect();
    assert_eq!(
        (table.shapes.len(), bonuses.len(), bonuses.iter().map(|bonus| bonus.get()).sum()),
        (241, 422, 1640)
    );
    for shape in table.shapes.iter() {
        assert!(
            !shape.uses.is_empty() && shape.uses.iter().all(|each| !each.label.get().is_empty()),
            "{shape:?}"
        );
    }
}

#[test]
fn shapes_are_found_from_either_end() {
    for (typed, label, bonus) in [
        ("what is iron good for?", "Iron: harm or repel faeries", 7),
        ("what helps with fire", "Ruby: fire-related effect", 6),
        ("cat’s eye", "Cat's Eye: versus malign Corpus", 3),
    ] {
        let found = shapes().search(typed);
        assert!(
            found.iter().any(|each| (each.label.get(), each.bonus.get()) == (label, bonus)),
            "{typed}: {found:?}"
        );
    }
}

/// How many sentences have a wanted guideline among the first three families.
fn found_early(sentences: &str) -> usize {
    let table = guidelines();
    let is_found = |line: &&str| {
        let mut columns = line.split('\t');
        let words = Sentence::read(columns.next().unwrap()).words;
        let found = table.search(&words, &Craftsman::default());
        let named = |it: &Match| {
            format!(
                "{} {}: {}",
                it.pair.technique.key(),
                it.pair.form.key(),
                it.guideline.label.get()
            )
        };
        let first: Vec<_> = found.iter().take(3).flat_map(|it| &it.members).map(named).collect();
        columns.any(|wanted| first.iter().any(|each| each == wanted))
    };
    sentences.lines().filter(is_found).count()
}

#[test]
fn players_sentences_find_their_guidelines() {
    let sets = [
        include_str!("../../tests/fixtures/finder/tuning.tsv"),
        include_str!("../../tests/fixtures/finder/held-out.tsv"),
    ];
    let [tuning, held_out] = sets.map(found_early);
    assert!(tuning >= 216, "{tuning} of 230");
    assert!(held_out >= 27, "{held_out} of 30");
}

#[test]
fn only_one_size_of_fire_is_taken() {
    let table = guidelines();
    let fire =
        table.all().find(|it| (it.pair.technique, it.pair.form) == (Technique::Muto, Form::Ignem));
    let mut effect = fire.unwrap().applied_to(&Effect::default());
    let offers = table.extras_for(&effect);
    for words in ["Ten times", "+10", "+15", "+20"] {
        offers
            .iter()
            .find(|it| it.label.get().contains(words))
            .unwrap()
            .toggle(&mut effect, &offers)
            .unwrap();
    }
    assert_eq!(
        effect.extras.iter().map(|extra| extra.magnitudes.get()).collect::<Vec<_>>(),
        [1, 3]
    );
}

#[test]
fn an_extra_that_the_table_lacks_is_still_offered_and_none_twice() {
    let extra = |label| Extra { label: Text::clipped(label), ..Extra::default() };
    let extras = List::clipped([extra("Metal"), extra("Our own")]);
    let usual = vec![Offer { label: Text::clipped("Metal"), ..Offer::default() }];
    let offers = Offer::with_those_taken(usual, &Effect { extras, ..Effect::default() });
    assert_eq!(Vec::from_iter(offers.iter().map(|it| it.label.get())), ["Metal", "Our own"]);
}

#[test]
fn a_sentence_finds_what_a_player_means() {
    let table = guidelines();
    for (typed, wanted) in [
        ("ball of fire", "Conjure flames"),
        ("a ring that heals wounds", "Mend a person's"),
        ("a bridle that heals my horse's wounds", "Mend an animal's"),
        ("a wand of flames, Penetration 20", "Conjure flames"),
        ("a ring that stops me feeling cold", "warm"),
    ] {
        let found = search_for_magus(&table, typed);
        let labels: Vec<_> = found.iter().take(3).map(|it| it.guideline.label.get()).collect();
        assert!(labels.iter().any(|label| label.contains(wanted)), "{typed}: {labels:?}");
        assert!(
            !labels[0].contains("+20")
                && (typed.contains("horse") || !labels[0].contains("animal")),
            "{typed}: {labels:?}"
        );
    }
}

#[test]
fn a_core_spells_name_finds_its_guideline() {
    let table = guidelines();
    let first = |typed| table.search_for_magus(&Sentence::read(typed).words).remove(0);
    let pilum = first("a wand of pilum of fire, 6 times a day");
    assert_eq!(pilum.best().guideline.label.get(), "Conjure flames for +15 damage");
    assert_eq!((pilum.spell, pilum.members.len()), (Some("Pilum of Fire"), 6));
    assert_eq!(first("wizards mount").spell, Some("The Wizard's Mount"));
    for spell in
        table.spells.iter().filter(|it| !it.name.get().is_empty() && !it.guidelines.is_empty())
    {
        assert_eq!(first(spell.name.get()).spell, Some(spell.name.get()));
    }
}

#[test]
fn the_enchantment_takes_all_that_the_sentence_asks_for() {
    let purpose = &purposes::ENCHANTMENT;
    let mut document = crate::Document::default();
    let typed = "a wand that casts Pilum of Fire within earshot, three times a day, Penetration 20";
    let sentence = purpose.read(typed, &document);
    let (table, preview) = (guidelines(), purpose.preview(&document, &sentence));
    let found = (purpose.search)(&table, &sentence.words, &preview)[0].best();
    purpose.take(&mut document, &(purpose.entry)(&preview, found), &sentence).unwrap();
    // Base 10 at Voice is level 20. Three uses add 2, and Penetration 20 adds 10.
    let report = crate::evaluate(&document, crate::Page::Enchantment);
    assert_eq!(report.figure("modified-level").unwrap().text, "32");
    assert_eq!(document.enchantment.device.shape.get(), "Wand");
    assert_eq!(document.enchantment.device.body.size.key(), "small");
    assert_eq!(purpose.read("a ring that glows", &document).shape, None);
}

#[test]
fn a_wondrous_cloak_does_not_replace_the_sword() {
    let purpose = &purposes::WONDROUS;
    for (typed, names) in [
        ("a cloak that warms", &["Cloak", "Lantern sword"][..]),
        ("a sword that warms", &["Lantern sword"]),
    ] {
        let mut document = crate::Preset::find("klaus-lantern-sword").unwrap().document;
        let sentence = purpose.read(typed, &document);
        let entry = (purpose.entry)(&document, guidelines().all().next().unwrap());
        purpose.take(&mut document, &entry, &sentence).unwrap();
        assert_eq!(Vec::from_iter(document.wondrous_items().map(|it| it.name.get())), names);
    }
}

#[test]
fn an_items_own_shape_is_offered_whole_and_no_basket_for_a_flame() {
    let (table, flames) = (shapes(), "Conjure flames for +5 damage Creo Ignem");
    let bonuses = table.of_shape("Wand", flames).into_iter().map(|it| it.bonus.get());
    assert_eq!(Vec::from_iter(bonuses), [4, 4, 3, 2]);
    let suited = table.suiting(flames);
    assert!(suited.iter().any(|it| it.label.get() == "Ruby: fire-related effect"));
    assert!(suited.iter().all(|it| !it.label.get().starts_with("Basket")));
}

#[test]
fn a_core_spell_is_found_whole() {
    let table = guidelines();
    let pilum = table.named_spell(&Sentence::read("a wand of Pilum of Fire").words).unwrap();
    let mut document = Document::default();
    purposes::ENCHANTMENT
        .take(&mut document, &Entry::of_spell(pilum), &Sentence::default())
        .unwrap();
    let power = document.enchantment.power();
    assert_eq!((power.display_name(), power.effect.range), ("Pilum of Fire", Range::Voice));
    assert_eq!(power.effect.level(Wording::Skipped).value(), 20);
    assert_eq!(table.spells_beginning(&Sentence::read("pilum").words), [pilum]);
    assert!(table.spells_beginning(&Sentence::read("pilu").words).is_empty());
}

#[test]
fn each_core_spell_comes_to_its_printed_level() {
    let table = guidelines();
    let core: Vec<_> = table.spells.iter().filter(|it| !it.name.get().is_empty()).collect();
    assert_eq!(core.len(), 360);
    for spell in core {
        let (design, effect) = (Design::read(spell.design.get()).unwrap(), spell.effect());
        assert_eq!((effect.technique, effect.form), (spell.technique, spell.form));
        if let Some(printed) = design.stated_level {
            assert_eq!(effect.level(Wording::Skipped).value(), printed, "{}", spell.name.get());
        }
    }
}
