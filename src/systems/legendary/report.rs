use super::rules::{
    Smithing,
    forging::{Days, Forge},
    quality_points::STATISTICS,
};
use crate::{
    Document,
    explain::words::{Signed, Vast, count, grouped, joined},
    report::{Bar, Block, Figure, Report, Rung, Section, Verdict, View},
    systems::Rulings,
};

const POINTS_CHARTED: i32 = 12;

pub(crate) fn report(document: &Document) -> Report {
    let (smithing, rulings) = (&document.legendary, &document.rulings);
    let (forge, points) = (smithing.forge(rulings), smithing.quality_points(rulings));
    let (spent, rank) = (points.value(), smithing.budget());
    let (ease_factor, days) = (forge.ease_factor(spent), forge.fewest_days(spent));
    let warnings = smithing.check(rulings);
    let budget = Rung {
        label: format!("{spent} of {}", count(rank, "Quality Point")),
        percent_filled: (100 * spent / rank.max(1)).min(100),
        current: true,
    };
    let verdict = Verdict {
        answer: Figure::new("forge-days", "Fewest days", days.number().of("day"))
            .note(smithing.finished(rulings).line()),
        total: Some(Figure::of("ease-factor", &ease_factor)),
        gauge: vec![budget],
        caption: joined(
            &[&in_years(days.number()), warnings.first().map_or("", |warning| &warning.text)],
            ". ",
        ),
    };

    let mut forging = Section::new("At the forge");
    forging.figure(Figure::of("quality-points", &points).note(format!("of {rank} available")));
    let total = forge.total_in(days);
    let (skill, modifier) = (forge.skill.value(), Signed(total.value() - forge.skill.value()));
    forging.figure(
        Figure::of("forge-total", &total)
            .note(format!("{skill}, and {modifier} for time; no die is rolled")),
    );
    forging.figure(Figure::of("base-days", &smithing.base_days(rulings)));

    let mut sections = vec![Section::adding_up(&ease_factor), forging, item(smithing, rulings)];
    sections.extend(
        smithing
            .days_available
            .map(|days| deadline(&forge, Days { days: days.get(), doublings: 0 }, rank)),
    );
    sections.extend((rank.max(spent) > 0).then(|| price_of_quality(&forge, spent, rank)));
    Report { verdict: Some(verdict), sections, warnings }
}

fn in_years(days: Vast) -> String {
    if days < Vast::from(730) {
        String::new()
    } else {
        format!("About {}", grouped(&days.divided(365).of("year")))
    }
}

fn item(smithing: &Smithing, rulings: &Rulings) -> Section {
    let (mut plain, mut finished) = (smithing.plain(rulings), smithing.finished(rulings));
    let mut section = Section::new(smithing.called()).shown_in(View::Item);
    section.figure(
        Figure::new("statistics", "Statistics", finished.line())
            .note(format!("cost class: {}", plain.cost)),
    );
    let kind = plain.kind;
    let rows =
        STATISTICS.iter().filter(|statistic| (statistic.cost)(kind).is_some()).map(|statistic| {
            let [before, after] =
                [&mut plain, &mut finished].map(|item| match *(statistic.value)(item) {
                    amount if !statistic.is_modifier => amount.to_string(),
                    modifier => Signed(modifier).to_string(),
                });
            vec![statistic.label.into(), before, after]
        });
    section.table(&["Statistic", "Plain", "Forged"], rows.collect());
    for effect in smithing.effects() {
        section.note(format!("{}: {}.", effect.label, effect.does));
    }
    if smithing.effects.deadly && smithing.takes_quality_points() {
        let [usual, deadly] = [false, true]
            .map(|deadly| smithing.foe.defense_die(deadly).odds().of(&|botch| botch == 1));
        section.figure(
            Figure::new("botch-chance", "The defender botches", deadly)
                .note(format!("{usual} against a plain weapon")),
        );
    }
    if smithing.effects.localized_strike.get() > 0 && smithing.takes_quality_points() {
        section.figure(Figure::of("soak-left", &smithing.soak_left()));
    }
    if smithing.modifications.attack.get() > 0 {
        section.note("The text's table has no price for Attack; Kusanagi pays 1 a step.");
    }
    if smithing.shape_bonus.get() > 0 {
        let bonus = Figure::modifier("item-of-quality", &smithing.item_of_quality());
        section.figure(bonus.note("on top of the above, for a season and a pawn of Vim"));
    }
    section
}

fn deadline(forge: &Forge, time: Days, rank: i32) -> Section {
    let mut section = Section::new(&format!("In {}", count(time.days, "day"))).shown_in(View::Time);
    let total = forge.total_in(time);
    let (points, note) = match forge.affordable_in(time) {
        short @ ..0 => ("None".into(), format!("even the plain item is {} short", -short)),
        points if points > rank => {
            (rank.to_string(), format!("his limit; the time would allow {points}"))
        }
        points => (
            points.to_string(),
            format!("Forge Total − Ease Factor {}", forge.plain_ease_factor.value()),
        ),
    };
    section.figure(
        Figure::new("affordable-points", "Quality Points he can afford", points).note(note),
    );
    let modifier = Signed(total.value() - forge.skill.value());
    section.figure(Figure::new("time-modifier", "Time modifier", modifier).working(&total));
    section
}

fn price_of_quality(forge: &Forge, spent: i32, rank: i32) -> Section {
    let last = rank.min(POINTS_CHARTED.max(spent + 2)).max(spent);
    let bar = |points| {
        let days = forge.fewest_days(points);
        Bar {
            label: format!(
                "{}{}",
                count(points, "point"),
                if points == spent { " (now)" } else { "" }
            ),
            text: days.number().to_string(),
            start: 0,
            percent: days.percent_of(forge.fewest_days(last)),
        }
    };
    Section::of(
        "Days for each Quality Point",
        Block::Chart(((last - POINTS_CHARTED).max(0)..=last).map(bar).collect()),
    )
    .shown_in(View::Time)
}
