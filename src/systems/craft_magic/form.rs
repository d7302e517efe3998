use super::rules::{Conjuring, SpellKind};
use crate::{
    Document, Page,
    form::{
        catalogue::GoodsSlot,
        modifiers::{to_level, to_total},
        tool::{Example, SeeAlso},
        *,
    },
    input::Input,
    systems::{
        common::quality::Quality,
        core::{Target, meanings::meaning_of},
        crafts::{
            form::{items::QUALITIES, workshop},
            rules::Product,
        },
    },
};

pub fn form(opening: &Document) -> Form {
    let work = at!(craft_magic);
    let mut first = vec![chips(vec![tool(SeeAlso("Enchant an item instead", Page::Enchantment))])];
    let example = Example(
        "Choose goods below, or see an example.",
        "Open a conjured sword",
        "conjured-sword",
    );
    first.extend((opening.craft_magic == Conjuring::default()).then(|| tool(example)));
    first.push(boxed("card", goods(&work)));
    let modifiers = [
        to_total("To the Finesse roll", at!(work => other_total), at!(work => other_total_note)),
        to_level("To the Ease Factor", at!(work => other_level), at!(work => other_level_note)),
    ];
    let mundane = hinted(
        "mundane-ease-factor",
        "Mundane Ease Factor",
        "From 0 to 24. Leave empty to go by the quality of the goods.",
        at!(work => mundane_ease_factor),
    );
    let virtues = vec![
        field("magus-name", "Name", at!(magus.name)),
        chips(vec![
            field("mercurian-magic", "Mercurian Magic", at!(magus.virtues.mercurian_magic)),
            field("waster-of-vis", "Waster of Vis", at!(magus.virtues.waster_of_vis)),
        ]),
    ];
    let casting = vec![
        hinted(
            "precise-casting",
            "Precise Casting",
            "How many times this Spell Mastery ability was taken.",
            at!(work => precise_casting),
        ),
        field("botch-dice", "Botch dice", at!(work => botch_dice)),
        chips(vec![field("simple-die", "Simple die", at!(work => simple_die))]),
    ];
    let rare = vec![
        group("A task that just succeeds or fails", "", vec![mundane]),
        group("The magus", "", virtues),
        group("Mastery and dice", "", casting),
        group("Other modifiers", "none", modifiers.concat()),
    ];
    Form::of(vec![
        View::Goods.with(first).other_settings(rare),
        View::Spell.with(vec![boxed("card", spell(&work))]),
        View::Roll.with(vec![boxed("card", roll(&work))]).below_results(vec![tool(DiceLog)]),
        View::Why.alone(),
    ])
}

fn goods(work: &Lens<Conjuring>) -> Vec<Node> {
    let usual = |it: &Document| it.craft_magic.by(&it.magus, &it.rulings).usual_work();
    let days = Words::live(move |it| {
        format!("Time to make all the items by hand. Leave empty to use {}.", usual(it).in_days())
    });
    let lock_level =
        field("lock-level", "A standard lock's Craft Level", at!(work => goods.lock_level));
    let rest = vec![
        field("item-count", "How many", at!(work => count)),
        field("aimed-quality", "Quality", at!(work => aim)).listed(QUALITIES),
        when_at(
            work,
            |it| it.aim == Quality::Excellent,
            vec![field("aimed-bonus", "Excellent bonus", at!(work => aimed_bonus))],
        ),
        when_at(work, |it| it.goods.product == Product::Locks, vec![lock_level]),
        field("technique", "Made by", at!(work => technique)),
        hinted(
            "replaced-craft",
            "A mundane maker's Craft",
            "The longer a craftsman with this score would take, the higher the Ease Factor.",
            at!(work => craft),
        ),
        hinted("work-days", "Days of work replaced", days, at!(work => work_days))
            .when_empty(move |it| usual(it).whole_days()),
    ];
    let slot = GoodsSlot::new(&at!(work => goods), Document::choose_conjured_goods);
    [workshop::making(&slot), rest].concat()
}

fn spell(work: &Lens<Conjuring>) -> Vec<Node> {
    let ritual = action_at("Make it a Ritual", work, |work| {
        work.kind = SpellKind::Ritual;
        Ok(())
    });
    let group = action_at("Set the Target to Group", work, |work| {
        work.target = Target::Group;
        Ok(())
    });
    let base = Words::about(work, |it| format!("Leave empty to use {}.", it.usual_base()));
    let bare = field("bare", "Only planks, cloth or leather", at!(work => bare));
    vec![
        field("spell-kind", "Kind of spell", at!(work => kind)),
        when_at(work, |it| it.wants_ritual().is_some(), vec![chips(vec![ritual])]),
        pair(
            field("material", "Material", at!(work => material)),
            field("range", "Range", at!(work => range)),
        ),
        pair(
            field("duration", "Duration", at!(work => duration)),
            field("target", "Target", at!(work => target)),
        ),
        hint(Words::about(work, |it| meaning_of(it.range.range(), it.duration, it.target))),
        when_at(work, Conjuring::wants_group, vec![chips(vec![group])]),
        when_at(
            work,
            |it| it.is_organic() && !it.is_creo(),
            vec![field("preparation", "Work the materials need", at!(work => preparation))],
        ),
        chips(vec![
            when_at(
                work,
                Conjuring::pays_for_quality,
                vec![field(
                    "variable-quality",
                    "Finesse sets quality: +3 magnitudes",
                    at!(work => variable_quality),
                )],
            ),
            when_at(work, |it| it.is_organic() && it.is_creo(), vec![bare]),
            when_at(
                work,
                |it| !it.is_creo(),
                vec![field(
                    "any-product",
                    "Any product of the craft: +1 magnitude",
                    at!(work => any_product),
                )],
            ),
        ]),
        warnings("quality-steps"),
        hinted(
            "size-steps",
            "Magnitudes for size",
            "Each magnitude makes the Target ten times larger.",
            at!(work => size_steps),
        ),
        hinted(
            "extra-steps",
            "Extra magnitudes",
            "for a complex or elaborate shape",
            at!(work => extra_steps),
        ),
        hinted("base-level", "Base level", base, at!(work => base_level))
            .when_empty(|it| it.craft_magic.usual_base()),
    ]
}

fn roll(work: &Lens<Conjuring>) -> Vec<Node> {
    let characteristic = Lens::<dyn Input>::new(
        |it| if it.craft_magic.is_creo() { &it.magus.intelligence } else { &it.magus.perception },
        |it| {
            if it.craft_magic.is_creo() {
                &mut it.magus.intelligence
            } else {
                &mut it.magus.perception
            }
        },
    );
    let label =
        Words::about(work, |it| if it.is_creo() { "Intelligence" } else { "Perception" }.into());
    let dice = DiceField::new(["faces", "roll-result"], "Finesse roll", at!(work => faces), |it| {
        let casting = it.craft_magic.by(&it.magus, &it.rulings);
        casting.needs_roll().then(|| casting.attempt().roll)
    });
    let rest = vec![
        hinted(
            "familiarity",
            "Familiarity with the item",
            "From −3 if barely known, to +3 if the magus has a model or uses one daily.",
            at!(work => familiarity),
        ),
        dice.logged_as("Finesse").bare(),
    ];
    [finesse(hinted("characteristic", label, "", characteristic)), rest].concat()
}

/// The magus's Finesse, beside the field of the Characteristic that goes with it.
pub fn finesse(characteristic: Node) -> Vec<Node> {
    let skill = at!(magus.finesse);
    let score = ability(
        "finesse",
        "Finesse".into(),
        "".into(),
        at!(skill => score),
        at!(skill => puissant),
    );
    let marks = vec![
        field("puissant", "Puissant +2", at!(skill => puissant)),
        field("specialty", "Specialty applies", at!(skill => specialty)),
    ];
    vec![pair(characteristic, score), chips(marks)]
}
