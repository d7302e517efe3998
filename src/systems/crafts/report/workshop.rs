use super::{benches, exertion, season};
use crate::{
    Document,
    explain::{
        Shown, Total, Warning, Wording,
        words::{Signed, decimal},
    },
    input::Int,
    report::{Figure, Report, Role, Rung, Section, Verdict, View},
    systems::{
        ExcellentWeapon,
        common::quality::{Grade, Quality},
        core::craft_magic::{WorkDone, finesse_ease_factor},
        crafts::rules::{
            Goods, Item, Material, Outcome, Product, Shop,
            catalogue::Price,
            cite,
            production::{Output, Pace, WORKING_DAYS},
        },
    },
};

const RUNGS_SHOWN: usize = 5;

pub(crate) fn answer(document: &Document) -> Report {
    let shop = document.shop(Wording::Written);
    let goods = &document.goods;
    let outcome = shop.make(goods);
    let output = shop.output(goods, &outcome);
    let laborer = shop.craftsman.laborer;

    let made = match output.items {
        _ if laborer => "service this season".into(),
        _ if goods.is_unchosen() => "Choose the goods to see how many are made".into(),
        0 if outcome.grade != Grade::Nothing => {
            format!("{}, because making any needs at least Craft 1", output.description(goods))
        }
        _ => output.description(goods),
    };
    let verdict = Verdict {
        answer: Figure::words("quality", "Quality", outcome.grade)
            .note(exertion::noting_supposed_die(&made, &goods.effort.exertion)),
        total: Some(Figure::of(
            if laborer { "labor-total" } else { "workshop-total" },
            &outcome.total,
        )),
        gauge: ladder(shop, &outcome),
        caption: next_grade(shop, goods, &outcome),
    };
    let mut warnings = shop.check_goods(goods);
    warnings.extend(wrong_trade(document));
    Report { verdict: Some(verdict), sections: Vec::new(), warnings }
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let shop = document.shop(Wording::Written);
    let goods = &document.goods;
    let outcome = shop.make(goods);
    let output = shop.output(goods, &outcome);
    let laborer = shop.craftsman.laborer;

    let mut sections = vec![Section::adding_up(&outcome.total), levels(&outcome, laborer)];
    if let Some(quality) = outcome.grade.quality().filter(|_| !laborer) {
        let request = goods.is_unchosen().then_some("Choose the goods");
        sections.push(production(shop, goods, &outcome, &output, quality).awaiting(request));
        sections.push(item(shop, goods, outcome.grade, &output));
    } else if !laborer {
        sections[1].figure(Figure::of("quantity", &output.working));
    }
    if !laborer {
        sections.push(exertion::for_goods(document));
    }
    let mut reputation = Figure::of("season-reputation-xp", &shop.reputation_experience(&outcome));
    if outcome.grade == Grade::Shoddy {
        reputation = reputation
            .note("each shoddy season in a row after the first loses 1 Reputation experience");
    }
    sections.push(season::earnings(shop, reputation, outcome.grade != Grade::Nothing));
    sections
}

/// Five rungs, ending with the next grade at least. The current one fills towards the next.
fn ladder(shop: Shop, outcome: &Outcome) -> Vec<Rung> {
    let level = |grade: Grade| grade.craft_level(outcome.basic_level.value(), shop.rulings);
    let laborer = shop.craftsman.laborer;
    let total = outcome.total.value();
    let above = |grade| outcome.grade_above(grade, shop.rulings);
    let mut grades = vec![Grade::Shoddy, Grade::Standard, Grade::Superior];
    while let Some(&last) = grades.last()
        && !laborer
        && (grades.len() < RUNGS_SHOWN || last <= outcome.best)
        && level(above(last)) > level(last)
    {
        grades.push(above(last));
    }
    let rung = |&grade: &Grade| {
        let span = (level(above(grade)) - level(grade)).max(1);
        let points =
            if grade > outcome.best { 0 } else { (total - level(grade) + 1).clamp(1, span) };
        let label = match grade {
            Grade::Shoddy if laborer => grade.to_string(),
            Grade::Excellent(bonus) => format!("Exc.\u{a0}+{bonus} at\u{a0}{}", level(grade)),
            _ => format!("{grade} at\u{a0}{}", level(grade)),
        };
        Rung { label, percent_filled: 100 * points / span, current: grade == outcome.best }
    };
    grades[grades.len().saturating_sub(RUNGS_SHOWN)..].iter().map(rung).collect()
}

fn next_grade(shop: Shop, goods: &Goods, outcome: &Outcome) -> String {
    let best = shop.best_grade(goods);
    let next = shop.next_grade(goods);
    let name = outcome.total.label();
    match shop.points_to(goods, next) {
        _ if outcome.grade < best => format!("You have limited the quality. {best} is possible"),
        Some(short) => format!("{next} needs {short} more on the {name}"),
        None if shop.craftsman.laborer => "A service is superior at best".into(),
        None => format!("{next} needs a higher Craft score, whatever the total"),
    }
}

fn levels(outcome: &Outcome, laborer: bool) -> Section {
    let mut section = Section::new("What the total must reach").with_role(Role::Working);
    let level =
        Figure::of(if laborer { "profession-level" } else { "craft-level" }, &outcome.basic_level);
    section.figure(level.note(if laborer {
        "A total below this is shoddy, and one 6 above it is superior."
    } else {
        "Standard work needs this total. Shoddy needs 3 less, superior 6 more, and excellent 9 more."
    }));
    if let Some(bonus) = &outcome.excellent_bonus {
        let cap = format!(
            "Craft {} allows a bonus of up to +{}",
            outcome.effective_craft.value(),
            outcome.bonus_cap()
        );
        section.figure(Figure::modifier("excellent-bonus", bonus).note(cap));
    }
    section
}

fn production(
    shop: Shop,
    goods: &Goods,
    outcome: &Outcome,
    output: &Output,
    quality: Quality,
) -> Section {
    let row = goods.row();
    let mut section = Section::new("Output").shown_in(View::Order);
    let note = if let Some(Pace { items: items @ 1.., seasons }) = output.unrounded {
        let craft = outcome.effective_craft.value();
        let rate = decimal(items.into(), seasons.into());
        format!(
            "{}/{} × Craft {craft} ÷ 5 = {rate} before rounding; needs a labor gang",
            row.items, row.seasons
        )
    } else {
        goods.noun(output.items != output.seasons)
    };
    section.figure(
        Figure::new("quantity", "Made in a season", output.quantity())
            .note(note)
            .working(&output.working),
    );
    if output.is_slow() && output.items > 0 {
        section.figure(
            Figure::new("seasons-each", "Seasons each", output.seasons)
                .note("rounded to the nearest simple fraction"),
        );
    } else if output.items > 0 {
        let note = format!("{WORKING_DAYS} working days ÷ {} made in a season", output.quantity());
        section.figure(Figure::new("days-each", "Days each", output.days_each()).note(note));
    }
    if goods.order.get() > 0 {
        section.figure(benches::order(shop, goods));
    }
    if let Some(Price { each, source, .. }) = goods.price() {
        let percent = quality.price_percent();
        let note = format!("{each} × {} for {quality} · {source}", decimal(percent.into(), 100));
        section.figure(Figure::money("price", "Price each", each.percent(percent)).note(note));
    }
    if goods.product != Product::Custom {
        section.note(format!("Guild: {}. Cost class: {}.", row.guild, row.cost));
    }
    if let Some(estimate) = goods.rate_estimate() {
        section.note(format!(
            "The books do not say how many are made in a season, so this is {estimate}."
        ));
    }
    section
}

fn wrong_trade(document: &Document) -> Option<Warning> {
    let craftsman = &document.craftsman;
    let goods = &document.goods;
    let warning = |owed: Material| {
        let whose = goods.whose_work();
        let penalty = Signed(owed.penalty());
        let text = format!("{whose} This craftsman's trade makes them with a {penalty} penalty.");
        Warning::new("product", text)
    };
    craftsman.penalty_owed(goods).map(warning)
}

fn item(shop: Shop, goods: &Goods, grade: Grade, output: &Output) -> Section {
    let row = goods.row();
    let rulings = shop.rulings;
    let mut section = Section::new("What the item does").shown_in(View::Item);
    let use_of_bonus = match grade {
        Grade::Shoddy => "works as usual, but breaks on a botch",
        Grade::Superior => "on one chosen kind of roll; bonuses from several items do not add up",
        Grade::Excellent(_) => {
            "on every roll that uses it; bonuses from several items do not add up"
        }
        _ => "works as usual",
    };
    section.figure(
        Figure::new(
            "item-bonus",
            "Bonus",
            Shown::new(format!("{:+}", grade.bonus()), grade.bonus().into()),
        )
        .note(use_of_bonus),
    );
    if let Some(armament) = row.armament {
        let plain = armament.statistics();
        let ruled = matches!(grade, Grade::Excellent(_))
            && rulings.excellent_weapon != ExcellentWeapon::default();
        let note = format!(
            "at standard quality: {}{}",
            plain.line(),
            if ruled { " · troupe ruling" } else { "" }
        );
        section.figure(
            Figure::words("statistics", "Statistics", grade.improve(plain, rulings).line())
                .note(note),
        );
    }
    let quality = grade.quality().unwrap_or_default();
    let size = Int::clamped(row.size);
    let lock = shop.makes_locks(goods);
    let made = Item { quality, size, lock, ..Item::default() };
    section.figure(Figure::of("damage-levels", &made.damage_levels(rulings)));
    let mut modifier = Total::written("Lab Total modifier");
    modifier.add(grade.lab_total_modifier(), grade).cite(cite::ENCHANTED);
    section.figure(
        Figure::modifier("lab-total-modifier", &modifier).note("for a magus who enchants it"),
    );

    let level = grade.craft_level(shop.untroubled_level(goods).value(), rulings);
    let one = finesse_ease_factor(level, output.work_in(1), rulings);
    let note = format!(
        "to make a season's output with a Rego spell; the Ease Factor is {} for a single {}",
        one.value(),
        goods.noun(false)
    );
    section.figure(
        Figure::of("finesse-ease-factor", &finesse_ease_factor(level, WorkDone::SEASON, rulings))
            .note(note),
    );
    section
}
