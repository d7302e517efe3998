use std::sync::Arc;

use super::{
    items::{self, QUALITIES},
    roller,
    tools::RollChoice,
};
use crate::{
    Document, Page,
    explain::Wording,
    form::{
        tool::{ItemCard, ItemChoice},
        *,
    },
    input::{Choice, Refusal, typing::Notation},
    systems::crafts::rules::rolls::{RollKind, Tracked},
};

pub fn form(opening: &Document) -> Form {
    let question = field("roll", "What to roll for", at!(rolls.kind)).runs(Document::choose_roll);
    let roll = [vec![question], by_choice(|document| document.rolls.kind, roll)].concat();
    let panels = vec![
        View::Choose.with(vec![card("What do you want to roll for?", vec![tool(RollChoice)])]),
        View::Roll
            .with(vec![boxed("card", roll)])
            .other_settings(vec![])
            .below_results(vec![tool(DiceLog)]),
        View::Why.alone(),
        View::Item.with(vec![printed(tool(ItemCard(Page::Rolls)))]),
    ];
    Form {
        panels,
        columns: &[&[View::Choose, View::Item], &[View::Roll], &[View::Why]],
        opens_on: if opening.rolls == Default::default() { View::Choose } else { View::Roll },
    }
}

fn roll(kind: RollKind) -> Vec<Node> {
    let fields = items::fields(&at!(rolls.item), Some(Tracked::InUse));
    let item = [vec![tool(ItemChoice)], fields].concat();
    let fields = match kind {
        RollKind::Repair => return [item, repair()].concat(),
        RollKind::StressCheck => [item, stress_check()].concat(),
        RollKind::SimpleSale => sale(),
        RollKind::OpposedSale => [sale(), buyer()].concat(),
        RollKind::PickLock => vec![
            lock_quality("Lock's quality"),
            field("dexterity", "Dexterity", at!(rolls.lock.dexterity)),
            field("legerdemain", "Legerdemain", at!(rolls.lock.legerdemain)),
        ],
        RollKind::StrikeLock => [lock(), strike()].concat(),
        RollKind::PullLock => {
            [lock(), vec![field("strength", "Strength", at!(rolls.lock.strength))]].concat()
        }
        RollKind::SpotShoddy => {
            vec![roller::perception(), roller::craft()]
        }
        RollKind::Eye => vec![
            roller::perception(),
            field("awareness", "Awareness", at!(rolls.eye.awareness)),
            chips(vec![field(
                "hermetic-item",
                "Made by a magus or sorcerer",
                at!(rolls.eye.hermetic),
            )]),
        ],
        RollKind::Healing => [healing(), roller::aura()].concat(),
        RollKind::ArcaneConnection => Vec::new(),
        RollKind::ApprenticePiece => vec![
            picked(
                "piece-maker",
                "Made by",
                Arc::new(|document| {
                    (0..).zip(document.workshop.everyone(&document.craftsman)).collect()
                }),
                at!(rolls.apprentice_piece.maker),
            ),
            when(
                |document| document.rolls.apprentice_piece.maker.get() == 0,
                vec![roller::characteristic(), roller::craft()],
            ),
            chips(vec![field(
                "another-town",
                "To join another town's guild",
                at!(rolls.apprentice_piece.elsewhere),
            )]),
        ],
        RollKind::Contract => contract(),
        RollKind::Free => vec![
            field("roll-modifier", "Modifier", at!(rolls.free.throw.other)),
            field("ease-factor", "Ease Factor", at!(rolls.free.ease_factor)).amount(),
            chips(vec![field("simple-die", "Simple die", at!(rolls.free.simple))]),
        ],
    };
    let another_lock = action("Start on a new lock", |document| {
        document.rolls.another_lock();
        Ok(())
    });
    let is_damaged = |it: &Document| {
        let lock = &it.rolls.lock;
        it.rolls.concerns_lock() && (lock.lock.damage.get() > 0 || lock.is_jammed())
    };
    let rest = vec![
        when(|document| !document.rolls.is_broken(&document.rulings), dice(kind)),
        when(is_damaged, vec![chips(vec![another_lock])]),
        roller::difference(),
    ];
    [fields, rest].concat()
}

/// A lock has the fields of any item, but its quality runs a command.
fn lock() -> Vec<Node> {
    items::fields(&at!(rolls.lock.lock), Some(Tracked::Lock))
}

fn lock_quality(label: &'static str) -> Node {
    let quality = field("item-quality", label, at!(rolls.lock.lock.quality));
    quality.listed(QUALITIES).runs(Document::change_lock_quality)
}

fn dice(kind: RollKind) -> Vec<Node> {
    let throw = Lens::new(|document| document.rolls.throw(), |document| document.rolls.throw_mut());
    let dice = DiceField::new(["faces", "roll-result"], "Dice", at!(throw => faces), |document| {
        Some(document.rolls.trial(document.shop(Wording::Skipped))?.roll)
    })
    .logged_as(kind.label());
    let harm = |document: &Document| document.rolls.harm(document.shop(Wording::Skipped));
    let mark = action("Mark the damage", move |document| {
        document.rolls.mark(harm(document).unwrap_or(0));
        Ok(())
    });
    let mut rarely_needed = Vec::new();
    if !matches!(kind, RollKind::SimpleSale | RollKind::SpotShoddy | RollKind::ArcaneConnection) {
        rarely_needed.push(field("botch-dice", "Botch dice", at!(throw => botch_dice)));
    }
    if !matches!(kind, RollKind::Free | RollKind::ArcaneConnection) {
        rarely_needed.push(field("roll-modifier", "Other modifier", at!(throw => other)));
        rarely_needed.push(field(
            "roll-modifier-note",
            "Reason for the modifier",
            at!(throw => other_note),
        ));
    }
    let mut nodes =
        vec![dice.bare(), when(move |document| harm(document).is_some(), vec![chips(vec![mark])])];
    nodes.extend(
        (!rarely_needed.is_empty()).then(|| group("Botch dice and modifiers", "", rarely_needed)),
    );
    nodes
}

fn stress_check() -> Vec<Node> {
    let circumstances = vec![
        field("weather", "Weather and light", at!(rolls.stress_check.weather)),
        chips(vec![
            field("prolonged-use", "Prolonged use", at!(rolls.stress_check.prolonged_use)),
            field("botched-in-use", "After a botch in use", at!(rolls.stress_check.botched_in_use)),
        ]),
        hinted(
            "ease-factor",
            "Ease Factor",
            "Lords of Men uses 9 when weapons clash",
            at!(rolls.stress_check.ease_factor),
        )
        .amount(),
    ];
    vec![
        hinted(
            "wielder-ability",
            "Wielder's Ability",
            "the score in the Ability used with this item",
            at!(rolls.stress_check.wielder_ability),
        ),
        group("Circumstances", "", circumstances),
    ]
}

fn repair() -> Vec<Node> {
    let repair = |document: &Document| {
        document.rolls.repair(document.shop(Wording::Skipped), &document.goods.effort)
    };
    let mend = announced("Repair it", Some("the repair"), move |document| {
        document.rolls.item = repair(document).mended;
        document.rolls.end_roll(Tracked::InUse);
        Ok(format!("Repaired: {}.", document.rolls.item.display_name()))
    });
    let possible = move |document: &Document| {
        document.rolls.item.damage.get() > 0 && repair(document).obstacles.is_empty()
    };
    vec![
        roller::characteristic(),
        roller::craft(),
        warnings("repairer"),
        hint("Staff and improvements count as on the Workshop page."),
        when(move |document| possible(document), vec![chips(vec![mend])]),
        roller::difference(),
    ]
}

fn sale() -> Vec<Node> {
    let own_goods = action("Use the workshop's goods", |document| {
        let made = document.shop(Wording::Skipped).make(&document.goods).grade;
        document.rolls.sale.pence = document.goods.row().price.into();
        document.rolls.sale.quality = made.quality().ok_or_else(|| {
            Refusal("The workshop makes nothing usable, so it has nothing to sell.".into())
        })?;
        Ok(())
    });
    vec![
        money(
            "pence",
            "Standard price",
            "in pence, or a sum such as £1 2s 6d",
            Notation::Pence,
            at!(rolls.sale.pence),
        ),
        field("sale-quality", "Quality", at!(rolls.sale.quality)).listed(QUALITIES),
        when(|document| document.goods.row().price.is_something(), vec![chips(vec![own_goods])]),
        pair(roller::presence(), roller::bargain()),
    ]
}

fn buyer() -> Vec<Node> {
    vec![
        field("buyer-communication", "Buyer's Communication", at!(rolls.sale.buyer_communication)),
        pair(
            field("buyer-bargain", "Buyer's Bargain", at!(rolls.sale.buyer_bargain)),
            field("buyer-botch-dice", "Buyer's botch dice", at!(rolls.sale.buyer_botch_dice)),
        ),
    ]
}

fn strike() -> Vec<Node> {
    vec![
        hinted("attack", "Attack", "the Attack Total without the die", at!(rolls.lock.attack)),
        hinted("damage", "Damage", "Strength + the weapon's Damage", at!(rolls.lock.damage)),
    ]
}

fn healing() -> Vec<Node> {
    vec![
        field("wound", "Wound", at!(rolls.healing.wound)),
        roller::presence(),
        field("crafters-healing", "Crafter's Healing", at!(rolls.healing.score)),
        field("healing-realm", "Realm of the healing", at!(rolls.healing.realm)),
    ]
}

fn contract() -> Vec<Node> {
    vec![
        roller::communication(),
        roller::bargain(),
        roller::age(),
        roller::craft(),
        hinted(
            "old-master",
            "Terms with former master",
            "Only if the employer is the master who trained the craftsman.",
            at!(rolls.contract.old_master),
        ),
        chips(vec![field("fined", "Fined by the guild", at!(rolls.contract.fined))]),
    ]
}
