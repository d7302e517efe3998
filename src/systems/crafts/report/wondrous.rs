use super::{exertion, season};
use crate::{
    Document,
    explain::{
        Shown, Wording,
        words::{Signed, count, sentence},
    },
    report::{Block, Figure, Report, Role, Rung, Section, Verdict, View},
    systems::{
        core::spell_levels::magnitude,
        crafts::rules::{
            Item, Shop, WondrousItem, labor,
            wondrous::{Project, trigger_kind},
        },
    },
};

const SEASONS_SHOWN: i32 = 8;

pub(crate) fn answer(document: &Document) -> Report {
    let shop = document.shop(Wording::Written);
    let item = &document.wondrous;
    let project = shop.enchant(item);
    let level = project.craft_level.value();
    let seasons = Shown::time(project.seasons(), "season");
    let warnings = shop.check_wondrous(item);
    let lacked_form = warnings.iter().find(|it| matches!(it.field, "form" | "requisites"));
    let answer = if item.finished {
        Figure::new("seasons", "Time to finish", "Finished").note(item.display_name())
    } else {
        let pace = match lacked_form {
            Some(warning) => format!("Not allowed: {}", warning.text),
            None => format!("Craft Level {level}, gaining {}", pace_in_words(&project)),
        };
        Figure::new("seasons", "Time to finish", seasons)
            .note(exertion::noting_supposed_die(&pace, &item.effort.exertion))
    };

    let verdict = Verdict {
        answer,
        total: Some(Figure::of("workshop-total", &project.total)),
        gauge: if item.finished { Vec::new() } else { track(&project) },
        caption: caption(&project),
    };
    Report { verdict: Some(verdict), sections: Vec::new(), warnings }
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let shop = document.shop(Wording::Written);
    let item = &document.wondrous;
    let project = shop.enchant(item);
    let reputation = labor::wondrous_reputation(project.seasons() == Some(1));
    vec![
        Section::adding_up(&project.total),
        levels(item, &project),
        pace(&project),
        exertion::for_wondrous(document, &project),
        finished_item(shop, item),
        season::earnings(
            shop,
            Figure::of("season-reputation-xp", &reputation),
            project.points() > 0,
        ),
    ]
}

/// A rung for each season, filled to the share of the item that is done by its end.
fn track(project: &Project) -> Vec<Rung> {
    let level = project.craft_level.value();
    let last = project.seasons().unwrap_or(1).max(1);
    let rung = |season: i32| {
        let points = project.progress_after(season).min(level);
        let label =
            if season == 1 || last <= 4 { format!("Season {season}") } else { season.to_string() };
        Rung { label, percent_filled: 100 * points / level, current: season == last }
    };
    (1..last.min(SEASONS_SHOWN)).chain([last]).map(rung).collect()
}

/// An exertion lasts one season, so this season's points are given separately.
fn pace_in_words(project: &Project) -> String {
    let now = count(project.points(), "point");
    let later = project.points_at(project.usual_total);
    match project.seasons() {
        _ if project.points() == later => format!("{now} a season"),
        Some(..=1) => format!("{now} this season"),
        _ => format!("{now} this season, then {later} a season"),
    }
}

fn caption(project: &Project) -> String {
    let sooner = match project.seasons() {
        Some(0) => return "Already finished".into(),
        Some(1) => return "Finished this season".into(),
        seasons => seasons.unwrap_or(i32::MAX) - 1,
    };
    let Some(short) = project.points_to_finish_in(sooner) else { return String::new() };
    match project.seasons_with(short) {
        Some(seasons) if project.points() > 0 => {
            format!(
                "With {short} more on the Workshop Total, it takes {}",
                count(seasons, "season")
            )
        }
        _ => format!("Needs {short} more on the Workshop Total to exceed the Craft Level"),
    }
}

fn levels(item: &WondrousItem, project: &Project) -> Section {
    let mut section =
        Section::new("What the total must exceed").with_role(Role::Working).shown_in(View::Effect);
    section.figure(Figure::of("effect-level", &project.effect_level).note(item.effect.arts()));
    let magnitude = magnitude(project.effect_level.value());
    section.figure(Figure::new("magnitude", "Magnitude", magnitude).note("level ÷ 5, rounded up"));
    section.figure(Figure::of("craft-level", &project.craft_level));
    for note in [item.effect.proviso.caveat.get(), item.note.get()] {
        section.blocks.extend((!note.is_empty()).then(|| Block::Note(sentence(note))));
    }
    section
}

fn pace(project: &Project) -> Section {
    let total = project.total.value();
    let level = project.craft_level.value();
    let mut section = Section::new("Progress").with_role(Role::Working);
    let mut note = format!("Workshop Total {total} − Craft Level {level}, never below 0");
    if total != project.usual_total {
        note =
            format!("{note}; later seasons gain {} each", project.points_at(project.usual_total));
    }
    section.figure(Figure::new("points", "Points this season", project.points()).note(note));
    let note = format!("{} of {level} points gained so far", project.progress);
    section.figure(Figure::new("points-left", "Points to go", project.remaining()).note(note));
    let rows = (1..=4).map(|seasons| {
        let short = project.shortfall(seasons, 0);
        vec![count(seasons, "season"), (total + short).to_string(), Signed(-short).to_string()]
    });
    section.table(&["To finish in", "Total needed", "Over or short by"], rows.collect());
    if total != project.usual_total {
        section.note("These totals include the exertion die, which counts for this season only.");
    }
    section
}

fn finished_item(shop: Shop, item: &WondrousItem) -> Section {
    let mut section = Section::new(item.name.or("The finished item")).shown_in(View::Item);
    if !item.description.get().is_empty() {
        section.note(item.description.get());
    }
    let owner = Figure::words("owner", "Works only for", item.owner.or("the one it is made for"));
    section.figure(
        owner.note("The item is an Arcane Connection to its owner for life, and for 1 to 10 years afterwards (a simple die)."),
    );
    let kind = trigger_kind(shop.craftsman.realm);
    let trigger = Figure::words("trigger", "Trigger", item.trigger.or(kind));
    section.figure(
        trigger.note(format!("touch it and say {kind}; uses a day: {}", item.uses_per_day)),
    );
    let made = Item { wondrous: true, ..Item::default() };
    let levels = Figure::of("damage-levels", &made.damage_levels(shop.rulings));
    section.figure(levels.note("losing even one damage level ends the item's power"));
    section.note(
        "It holds one effect and has no Penetration, so any Magic Resistance stops it. A magus who \
         enchants it treats it as superior and wipes out its power. It sells for five times the \
         standard price or more.",
    );
    section
}
