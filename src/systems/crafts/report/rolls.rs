use crate::{
    Document,
    dice::Odds,
    explain::{Warning, Wording},
    report::{Figure, Report, Section, Verdict, View, chart},
    systems::crafts::{
        misprints::KEY,
        rules::{
            Item, Material, Shop,
            rolls::{RollKind, Sale},
        },
    },
};

/// The output name and label of a roll's chance, and what else a player should know.
struct RollText {
    name: &'static str,
    label: &'static str,
    advice: &'static str,
}

fn wording(kind: RollKind) -> RollText {
    match kind {
        RollKind::StressCheck | RollKind::Repair => RollText {
            name: "survive-chance",
            label: "chance that the item is unharmed",
            advice: "Make a stress check after a botch with the item, or when it is used for something it was not made for. A damaged item keeps its bonus until it breaks.",
        },
        RollKind::SimpleSale | RollKind::OpposedSale => RollText {
            name: "profit-chance",
            label: "chance to sell above the list price",
            advice: "",
        },
        RollKind::PickLock => RollText {
            name: "pick-chance",
            label: "chance to pick the lock, with tools",
            advice: KEY,
        },
        RollKind::StrikeLock | RollKind::PullLock => {
            RollText { name: "damage-chance", label: "chance to damage the lock", advice: KEY }
        }
        RollKind::SpotShoddy => RollText {
            name: "success-chance",
            label: "chance to spot shoddy work",
            advice: "This roll is allowed only for goods that the craftsman could make.",
        },
        RollKind::Eye => RollText {
            name: "success-chance",
            label: "chance to read the item's magic",
            advice: "A touch shows quality and flaws without a roll. The Eye never reveals a trigger.",
        },
        RollKind::Healing => RollText {
            name: "success-chance",
            label: "chance to improve the wound",
            advice: "Whatever the result, the healer loses a Long-Term Fatigue level and the patient gains a Warping Point. Each wound can be tried only once, and an Incapacitating wound cannot be tried.",
        },
        RollKind::ArcaneConnection => RollText {
            name: "success-chance",
            label: "chance that the connection outlasts the owner by 5 years or more",
            advice: "A wondrous item is an Arcane Connection to its owner. Breaking the connection ends the item's power.",
        },
        RollKind::ApprenticePiece => RollText {
            name: "success-chance",
            label: "chance to pass",
            advice: "The apprentice piece is of shoddy quality. An apprentice who has not passed by age 20 is dismissed, with the Reputation Incompetent 3.",
        },
        RollKind::Contract => RollText {
            name: "success-chance",
            label: "chance of a fair wage or better",
            advice: "Enter the result on the Workshop page, under Name, trade and rank.",
        },
        RollKind::Free => {
            RollText { name: "success-chance", label: "chance to succeed", advice: "" }
        }
    }
}

pub(crate) fn report(document: &Document) -> Report {
    let shop = document.shop(Wording::Written);
    let rolls = &document.rolls;
    let Some(trial) = rolls.trial(shop) else { return repair(document, shop) };
    let odds = trial.roll.odds();
    let RollText { name, label, advice } = wording(rolls.kind);
    if rolls.concerns_lock() && rolls.is_broken(shop.rulings) {
        let answer = Figure::new(name, "The lock", "Broken").note("it holds nothing shut");
        return spoiled_lock(answer, "There is nothing left to roll for", document);
    }
    if rolls.kind == RollKind::PickLock && rolls.lock.is_jammed() {
        let answer = Figure::new(name, "The lock", "Jammed").note("it can no longer be picked");
        return spoiled_lock(
            answer,
            "The roll botched. The lock can still be struck or pulled apart",
            document,
        );
    }
    let chance = odds.of(&|outcome| trial.success.contains(&outcome));

    let mut details = Section::new("The odds").shown_in(View::Roll);
    details.blocks.push(chart(&trial.roll.outcomes, &odds));
    match rolls.kind {
        RollKind::SimpleSale | RollKind::OpposedSale => {
            add_prices(&mut details, &rolls.sale, &odds)
        }
        RollKind::StressCheck => add_condition(&mut details, &rolls.item, shop),
        RollKind::StrikeLock | RollKind::PullLock => {
            add_condition(&mut details, &rolls.lock.item(), shop)
        }
        _ => {}
    }
    if !advice.is_empty() {
        details.note(advice);
    }
    let caption = trial.roll.read(&rolls.throw().faces).caption().unwrap_or(trial.against);
    let mut answer = Figure::new(name, "Chance", chance).note(label);
    let mut warnings = Vec::new();
    if rolls.kind == RollKind::ApprenticePiece {
        let (maker, has_passed) = rolls.apprentice_piece.maker_in(shop);
        let problem = format!(
            "{maker} is not an apprentice. Choose an apprentice, or enter an apprentice's scores."
        );
        answer.note = if has_passed {
            format!("chance for {maker}, who is not an apprentice")
        } else {
            format!("chance for {maker} to pass")
        };
        warnings = Warning::for_broken_rules(&[(has_passed, "piece-maker", &problem)]);
    }
    let verdict = Verdict {
        answer,
        total: Some(Figure::modifier("modifier", &trial.modifier)),
        gauge: Vec::new(),
        caption,
    };
    Report {
        verdict: Some(verdict),
        sections: vec![details, Section::adding_up(&trial.modifier)],
        warnings,
    }
}

fn spoiled_lock(answer: Figure, caption: &str, document: &Document) -> Report {
    let mut section = Section::new("The lock").shown_in(View::Roll);
    add_condition(&mut section, &document.rolls.lock.item(), document.shop(Wording::Written));
    let verdict = Verdict { answer, total: None, gauge: Vec::new(), caption: caption.into() };
    Report { verdict: Some(verdict), sections: vec![section], warnings: Vec::new() }
}

fn add_prices(section: &mut Section, sale: &Sale, odds: &Odds) {
    let [_, at_list, below] = Sale::spread(odds);
    let note = format!(
        "for {} goods; {at_list} chance of exactly this price, {below} of less",
        sale.quality
    );
    section.figure(Figure::money("list-price", "List price", sale.list_price()).note(note));
    let expected = Figure::money("expected-price", "Expected price", sale.expected_price(odds));
    section.figure(expected.note("the average over all rolls, counting a botch as no money"));
}

fn add_condition(section: &mut Section, item: &Item, shop: Shop) {
    section.figure(
        Figure::of("damage-levels", &item.damage_levels(shop.rulings))
            .note(item.condition(shop.rulings)),
    );
}

fn repair(document: &Document, shop: Shop) -> Report {
    let item = &document.rolls.item;
    let repair = document.rolls.repair(shop, &document.goods.effort);
    let repairer = if document.rolls.roller_of(RollKind::Repair).differs_from(shop) {
        "with the scores entered here".into()
    } else {
        format!("Repairer: {}", document.maker().description())
    };
    // A lock has a rule of its own, which is among the obstacles.
    let goods = item.goods().filter(|_| !item.lock);
    let wrong_trade = goods.as_ref().and_then(|goods| {
        let penalty = shop.craftsman.penalty_on(goods).filter(|&it| it != Material::Usual);
        penalty.map(|_| {
            format!("{} Only someone who can make the item can repair it.", goods.whose_work())
        })
    });
    let (answer, caption) = match (repair.obstacles.first(), &wrong_trade) {
        _ if item.damage.get() == 0 => {
            ("Undamaged", "If the item is damaged, tap a box to mark each level lost.")
        }
        (Some(obstacle), _) => ("No", obstacle.as_str()),
        (None, Some(problem)) => ("Wrong trade", problem.as_str()),
        (None, None) if goods.is_none() && !item.lock => {
            ("Yes", "Only if this trade makes such items. It takes a season and no roll.")
        }
        (None, None) => ("Yes", "It takes a season and no roll, alongside the usual work."),
    };
    let mut section = Section::new("The repair").shown_in(View::Roll);
    add_condition(&mut section, item, shop);
    for obstacle in &repair.obstacles {
        section.note(obstacle);
    }
    let afterwards =
        Figure::words("after-repair", "Afterwards", repair.mended.condition(shop.rulings));
    if repair.obstacles.is_empty() {
        section.figure(afterwards.note("A repaired item has −1 on later stress checks."));
        section.note("To pay for the repair, open a season in the ledger and tap Repair an item.");
    }
    let verdict = Verdict {
        answer: Figure::words("can-repair", "Can be repaired", answer).note(repairer),
        total: Some(Figure::of("repair-cost", &repair.labor_points)),
        gauge: Vec::new(),
        caption: caption.into(),
    };
    Report {
        verdict: Some(verdict),
        sections: vec![section, Section::adding_up(&repair.labor_points)],
        warnings: wrong_trade.iter().map(|text| Warning::new("repairer", text)).collect(),
    }
}
