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

/// The name and label of each roll's chance, and what else a player should know.
fn wording(kind: RollKind) -> (&'static str, &'static str, &'static str) {
    match kind {
        RollKind::StressCheck | RollKind::Repair => (
            "survive-chance",
            "to come through unharmed",
            "Check after a botch in use, or when the item is used for what it was not made for. A damaged item keeps its bonus until it breaks.",
        ),
        RollKind::SimpleSale | RollKind::OpposedSale => {
            ("profit-chance", "to sell above the list price", "")
        }
        RollKind::PickLock => ("pick-chance", "to open it, given tools", KEY),
        RollKind::StrikeLock | RollKind::PullLock => ("damage-chance", "to damage the lock", KEY),
        RollKind::SpotShoddy => {
            ("success-chance", "to spot it", "Only for goods that the craftsman could make.")
        }
        RollKind::Eye => (
            "success-chance",
            "to read its magic",
            "A touch shows quality and flaws without a roll. The Eye never reveals a trigger.",
        ),
        RollKind::Healing => (
            "success-chance",
            "to improve the wound",
            "Whatever the result, the healer loses a Long-Term Fatigue level and the patient gains a Warping Point. Each wound gets one try, and an Incapacitating one none.",
        ),
        RollKind::ArcaneConnection => (
            "success-chance",
            "to outlast its owner by 5 years or more",
            "Breaking the connection ends the item's power.",
        ),
        RollKind::ApprenticePiece => (
            "success-chance",
            "to pass",
            "The piece is shoddy. An apprentice who has not passed by 20 is dismissed, with the Reputation Incompetent 3.",
        ),
        RollKind::Contract => (
            "success-chance",
            "of a fair wage or better",
            "Enter the result on the Workshop page, under Name, trade and rank.",
        ),
        RollKind::Free => ("success-chance", "to succeed", ""),
    }
}

pub(crate) fn report(document: &Document) -> Report {
    let (shop, rolls) = (document.shop(Wording::Written), &document.rolls);
    let Some(trial) = rolls.trial(shop) else { return repair(document, shop) };
    let (odds, (name, label, advice)) = (trial.roll.odds(), wording(rolls.kind));
    if rolls.concerns_lock() && rolls.is_broken(shop.rulings) {
        let answer = Figure::new(name, "The lock", "Broken").note("it holds nothing shut");
        return spoiled_lock(answer, "There is nothing left to roll for", document);
    }
    if rolls.kind == RollKind::PickLock && rolls.lock.is_jammed() {
        let answer = Figure::new(name, "The lock", "Jammed").note("it can no longer be picked");
        return spoiled_lock(
            answer,
            "Rolled: a botch. It can still be struck or pulled apart",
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
    let (mut answer, mut warnings) = (Figure::new(name, "Chance", chance).note(label), Vec::new());
    if rolls.kind == RollKind::ApprenticePiece {
        let (maker, has_passed) = rolls.apprentice_piece.maker_in(shop);
        let problem = format!("{maker} is no apprentice. Choose one, or enter one's scores.");
        answer.note = if has_passed {
            format!("for {maker}, who is no apprentice")
        } else {
            format!("for {maker} to pass")
        };
        warnings = Warning::those(&[(has_passed, "piece-maker", &problem)]);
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
    let note = format!("{} goods; {at_list} to get just this, {below} to get less", sale.quality);
    section.figure(Figure::money("list-price", "List price", sale.list_price()).note(note));
    let expected = Figure::money("expected-price", "Expected price", sale.expected_price(odds));
    section.figure(expected.note("the average over all rolls, with a botch as nothing"));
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
        format!("Repairer: {}", document.maker().told())
    };
    // A lock has a rule of its own, which is among the obstacles.
    let goods = item.goods().filter(|_| !item.lock);
    let wrong_trade = goods.as_ref().and_then(|goods| {
        let whose = shop.craftsman.penalty_on(goods).filter(|&it| it != Material::Usual);
        whose.map(|_| {
            format!("{} Only someone who can make the item can repair it.", goods.whose_work())
        })
    });
    let (answer, caption) = match (repair.obstacles.first(), &wrong_trade) {
        _ if item.damage.get() == 0 => ("Undamaged", "Tap a damage box to mark a lost level."),
        (Some(obstacle), _) => ("No", obstacle.as_str()),
        (None, Some(problem)) => ("Wrong trade", problem.as_str()),
        (None, None) if goods.is_none() && !item.lock => {
            ("Yes", "If this trade makes such items. It takes a season and no roll.")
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
        section.figure(afterwards.note("and −1 on its later stress checks"));
        section.note("To pay for it in the ledger, add it to a season's repairs.");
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
