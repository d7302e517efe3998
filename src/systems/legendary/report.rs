use super::rules::{
    Smithing,
    forging::{Days, Forge},
    quality_points::{STATISTICS, Statistic},
};
use crate::{
    Document,
    explain::{
        Shown, Warning,
        words::{Signed, Vast, count, grouped, joined},
    },
    report::{Bar, Block, Figure, Report, Request, Role, Rung, Section, Verdict, View},
    systems::{
        Rulings,
        core::armaments::{Kind, WeaponAbility},
    },
};

const POINTS_CHARTED: i32 = 12;

pub(crate) fn report(document: &Document) -> Report {
    let smithing = &document.legendary;
    let rulings = &document.rulings;
    let forge = smithing.forge(rulings);
    let spent = smithing.quality_points(rulings).value();
    let budget = smithing.budget();
    let warnings = smithing.check(rulings);

    let request = request(smithing);
    // The item's statistics do not depend on the smith, so they wait only for a first choice.
    let request_if_empty = request.filter(|_| *smithing == Smithing::default());
    let mut sections = vec![
        Section::adding_up(&forge.ease_factor(spent)).awaiting(request_if_empty),
        at_the_forge(smithing, &forge, rulings).awaiting(request),
        item(smithing, rulings).awaiting(request_if_empty),
    ];
    if smithing.takes_quality_points() {
        sections.extend(smithing.effects.deadly.then(|| botches(smithing)));
        sections.extend((smithing.effects.localized_strike.get() > 0).then(|| soak(smithing)));
    }
    if let Some(days) = smithing.days_available {
        let time = Days { days: days.get(), doublings: 0 };
        sections.push(deadline(&forge, time, spent, budget).awaiting(request));
    }
    if budget.max(spent) > 0 {
        sections.push(days_by_quality_points(&forge, spent, budget).awaiting(request));
    }
    let mut verdict = verdict(smithing, &forge, rulings, &warnings);
    verdict.answer = verdict.answer.awaiting(request);
    verdict.total = verdict.total.map(|total| total.awaiting(request_if_empty));
    Report { verdict: Some(verdict), sections, warnings }
}

fn request(smithing: &Smithing) -> Request {
    (!smithing.has_scores()).then_some("Choose the item, and enter the smith's scores.")
}

fn verdict(smithing: &Smithing, forge: &Forge, rulings: &Rulings, warnings: &[Warning]) -> Verdict {
    let spent = smithing.quality_points(rulings).value();
    let budget = smithing.budget();
    let mut gauge = Vec::new();
    if budget.max(spent) > 0 {
        gauge.push(Rung {
            label: format!("{spent} of {} spent", count(budget, "Quality Point")),
            percent_filled: (100 * spent / budget.max(1)).min(100),
            current: true,
        });
    }
    let days = forge.fewest_days(spent).number();
    let remark = match warnings.first() {
        _ if smithing.score().get() == 0 => format!("This assumes {} 0.", smithing.ability()),
        Some(warning) => warning.text.clone(),
        None => String::new(),
    };
    Verdict {
        answer: Figure::new("forge-days", "Fewest days", Shown::count(days, "day"))
            .note(smithing.finished(rulings).line()),
        total: Some(Figure::of("ease-factor", &forge.ease_factor(spent))),
        gauge,
        caption: joined(&[&in_years(days), &remark], ". "),
    }
}

fn in_years(days: Vast) -> String {
    if days < Vast::from(730) {
        String::new()
    } else {
        format!("About {}", grouped(&days.divided(365).of("year")))
    }
}

fn at_the_forge(smithing: &Smithing, forge: &Forge, rulings: &Rulings) -> Section {
    let mut section = Section::new("At the forge").with_role(Role::Working);
    let points = smithing.quality_points(rulings);
    let spent = points.value();
    section.figure(
        Figure::of("quality-points", &points)
            .note(format!("the smith has {} to spend on each item", smithing.budget())),
    );
    section.figure(Figure::of("base-days", &smithing.base_days(rulings)));
    let days = forge.fewest_days(spent);
    let modifier = Signed(forge.time_modifier(days));
    section.figure(
        Figure::of("forge-total", &forge.total_in(days))
            .note(format!("including {modifier} for the time taken")),
    );
    section.note(why_so_many_days(forge, spent));
    section.note(
        "No die is rolled. The item is made if the Forge Total (Strength + the smith's Ability + a modifier for the time taken) reaches the Ease Factor. The smith needs a forge and materials.",
    );
    section
}

fn why_so_many_days(forge: &Forge, spent: i32) -> String {
    let time = forge.fewest_days(spent);
    let days = grouped(&time.number().of("day"));
    let usual = count(forge.base_days, "day");
    let comparison = format!(
        "In the usual {usual} the Forge Total is {}, against an Ease Factor of {}.",
        forge.skill.value(),
        forge.ease_factor(spent).value()
    );
    let penalty = forge.rush_penalty();
    if time.doublings > 0 {
        let doublings = count(time.doublings, "doubling");
        format!(
            "{comparison} Each doubling of the time adds 1 to the Forge Total. The work needs {doublings}, so it takes {days}."
        )
    } else if time.days < forge.base_days {
        format!(
            "{comparison} Each day saved takes {penalty} off the Forge Total, so the work can be done in {days}."
        )
    } else if time.days > 1 {
        format!(
            "{comparison} Saving a day would take {penalty} off the Forge Total, which is too much."
        )
    } else {
        format!("{comparison} No item takes less than a day.")
    }
}

fn item(smithing: &Smithing, rulings: &Rulings) -> Section {
    let plain = smithing.plain(rulings);
    let finished = smithing.finished(rulings);
    let mut section = Section::new(smithing.display_name()).shown_in(View::Item);
    let cost = format!("cost class of the plain item: {}", plain.cost);
    section.figure(
        Figure::words("statistics", "Statistics", finished.line())
            .note(joined(&[wielded_with(plain.kind), &cost], "; ")),
    );
    let row = |statistic: &Statistic| {
        vec![statistic.label.into(), statistic.text(plain), statistic.text(finished)]
    };
    let statistics = STATISTICS.iter().filter(|statistic| (statistic.cost)(plain.kind).is_some());
    section.table(&["Statistic", "Plain", "Forged"], statistics.map(row).collect());
    for effect in smithing.effects() {
        section.note(format!("{}: {}", effect.label, effect.does));
    }
    if finished.attack > plain.attack {
        section.note(
            "Each +1 to Attack costs 1 Quality Point here. The source lists no cost for Attack, but its worked example pays that much.",
        );
    }
    if smithing.shape_bonus.get() > 0 {
        let note = if smithing.philosophiae.get() == 0 {
            "enter the magus's Philosophiae, which limits the bonus"
        } else {
            "added to rolls that the Shape and Material bonus suits, on top of the statistics"
        };
        section.figure(Figure::modifier("item-of-quality", &smithing.item_of_quality()).note(note));
    }
    section
}

fn wielded_with(kind: Kind) -> &'static str {
    let ability = match kind {
        Kind::Melee(ability) | Kind::Missile(ability) => ability,
        Kind::Shield => WeaponAbility::Single,
        Kind::Armor => return "",
    };
    match ability {
        WeaponAbility::Brawl => "used with Brawl",
        WeaponAbility::Single => "used with Single Weapon",
        WeaponAbility::Great => "used with Great Weapon",
        WeaponAbility::Thrown => "used with Thrown Weapon",
        WeaponAbility::Bow => "used with Bows",
    }
}

fn botches(smithing: &Smithing) -> Section {
    let chance = |deadly| smithing.foe.defense_die(deadly).odds().of(&|outcome| outcome == 1);
    let figure = Figure::new("botch-chance", "Chance that the foe botches", chance(true))
        .note(format!("{} against a plain weapon", chance(false)));
    Section::of("The foe's Defense", Block::Figure(figure)).shown_in(View::Item)
}

fn soak(smithing: &Smithing) -> Section {
    let request = (smithing.foe.soak.get() == 0).then_some("Enter the foe's Soak.");
    let figure = Figure::of("soak-left", &smithing.soak_left());
    Section::of("The foe's Soak", Block::Figure(figure)).shown_in(View::Item).awaiting(request)
}

fn deadline(forge: &Forge, time: Days, spent: i32, budget: i32) -> Section {
    let mut section = Section::new(&format!("In {}", count(time.days, "day"))).shown_in(View::Time);
    let total = forge.total_in(time);
    let affordable = forge.affordable_in(time);
    let answer = if affordable >= spent { "Yes" } else { "No" };
    section.figure(Figure::words("finished-in-time", "Is the item finished?", answer).note(
        format!("Forge Total {}; {} is needed", total.value(), forge.ease_factor(spent).value()),
    ));
    let plain = forge.plain_ease_factor.value();
    let (points, note) = match affordable {
        ..0 => (
            "None".into(),
            format!("even the plain item needs {} more on the Forge Total", -affordable),
        ),
        _ if affordable > budget => (
            Shown::from(budget),
            format!("all the smith's Quality Points; the time would allow {affordable}"),
        ),
        _ => (
            affordable.into(),
            format!("the Forge Total, less the plain item's Ease Factor of {plain}"),
        ),
    };
    section.figure(
        Figure::new("affordable-points", "Quality Points usable in this time", points).note(note),
    );
    let modifier = Signed(forge.time_modifier(time));
    section.figure(
        Figure::new("time-modifier", "Forge Total modifier for this time", modifier)
            .working(&total),
    );
    section
}

fn days_by_quality_points(forge: &Forge, spent: i32, budget: i32) -> Section {
    let last = budget.min(POINTS_CHARTED.max(spent + 2)).max(spent);
    let bar = |points| {
        let days = forge.fewest_days(points);
        let marker = if points == spent { " (now)" } else { "" };
        Bar {
            label: format!("{}{marker}", count(points, "point")),
            text: days.number().to_string(),
            start: 0,
            percent: days.percent_of(forge.fewest_days(last)),
        }
    };
    let bars = ((last - POINTS_CHARTED).max(0)..=last).map(bar).collect();
    Section::of("Days of work, by Quality Points spent", Block::Chart(bars)).shown_in(View::Time)
}
