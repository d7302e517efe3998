//! What the finished item does.

use super::days;
use crate::{
    explain::words::Signed,
    report::{Figure, Section, View},
    systems::{
        Rulings,
        time_period::rules::{Armour, Book, Crafting, Design, DesignKind},
    },
};

pub(super) fn section(crafting: &Crafting, rulings: &Rulings) -> Section {
    let design = &crafting.design;
    let mut section = Section::new(design.title()).shown_in(View::SetUp);
    match design.kind {
        DesignKind::Item => {}
        DesignKind::Armour => armour(&mut section, &design.armour),
        DesignKind::Weapon => weapon(&mut section, crafting),
        DesignKind::Text => text(&mut section, &design.book),
        DesignKind::Treatise => treatise(&mut section, &design.book),
        DesignKind::Thesis => thesis(&mut section, &design.book),
        DesignKind::Words | DesignKind::Tune => song(&mut section, crafting, rulings),
    }
    if let Some(word) = crafting.quality_word(design.difficulty().value()) {
        section.figure(Figure::words("quality-word", "Its quality is called", word));
    }
    section
}

fn armour(section: &mut Section, armour: &Armour) {
    let protection = Figure::new("final-protection", "Protection", armour.final_protection());
    section.figure(protection.note("an average suit's protection, plus the extra protection"));
    let penalty = Figure::new("acting-penalty", "Penalty to the acting total", armour.penalty());
    section.figure(penalty.note("1 for every 3 of an average suit's protection, less any removed"));
}

fn weapon(section: &mut Section, crafting: &Crafting) {
    let weapon = &crafting.design.weapon;
    let bonus = Figure::new("net-bonus", "Net bonus", Signed(weapon.net_bonus()));
    section.figure(bonus.note("to the acting and effect totals together"));
    if weapon.unused_free_bonus() > 0 {
        section.note(format!(
            "The longer period gives a free bonus of {}, and {} of that is unused. Add it to the acting or effect \
            bonus; until then it only lowers the difficulty.",
            Signed(weapon.free_bonus()),
            Signed(weapon.unused_free_bonus())
        ));
    }
    if crafting.has_total_for(DesignKind::Weapon) {
        let row = |design: Design| {
            let pace = crafting.pace(&design);
            let period = design.weapon.technique.to_string();
            vec![period, pace.difficulty.to_string(), days(pace.days(1)).text]
        };
        section.table(
            &["The same weapon in a period of", "Difficulty", "Time"],
            crafting.design.by_each_technique().map(row).collect(),
        );
    }
}

fn text(section: &mut Section, book: &Book) {
    let reader = book.reader_score.get();
    let subject = book.subject.or("the subject");
    section.figure(
        Figure::of("effective-quality", &book.worth_to(reader))
            .note(format!("to a reader with a score of {reader} in {subject}")),
    );
    let readers = (book.target.get() - 3).max(0)..=book.target.get() + 3;
    let row = |score| vec![format!("Score {score}"), book.worth_to(score).value().to_string()];
    section.table(&["Reader", "Effective quality"], readers.map(row).collect());
}

fn treatise(section: &mut Section, book: &Book) {
    let quality = Figure::new("effective-quality", "Effective quality", book.quality.get());
    section.figure(quality.note("to a reader with any score"));
    section.figure(
        Figure::new(
            "treatises-left",
            "Treatises the author can still write",
            book.treatises_left(),
        )
        .note(format!("on {}, including this one", book.subject.or("the subject"))),
    );
}

fn thesis(section: &mut Section, book: &Book) {
    let level = Figure::new("thesis-level", "Level", book.author_score.get());
    section.figure(level.note("always the author's score at the time of writing"));
    let (quality, note) = if book.thesis_is_open_to_reader() {
        (book.quality.get(), "each time that this reader studies it")
    } else {
        (0, "this reader's score is not below the thesis's level, so the reader learns nothing")
    };
    section.figure(Figure::new("effective-quality", "Effective quality", quality).note(note));
}

fn song(section: &mut Section, crafting: &Crafting, rulings: &Rulings) {
    let song = &crafting.design.song;
    section.figure(Figure::modifier("performance-bonus", &song.performance_bonus(rulings)));
    let has_both_totals =
        crafting.has_total_for(DesignKind::Words) && crafting.has_total_for(DesignKind::Tune);
    if song.partner_bonus.is_none() && has_both_totals {
        let time = days(crafting.days_for_whole_song());
        section.figure(
            Figure::new("song-days", "Time for both words and tune", time)
                .note(format!("each written for a bonus of {}", Signed(song.bonus.get()))),
        );
    }
    section.note(
        "Old words can take a new tune, and an old tune new words. A composer who can write words \
        and musical notation needs no extra time to write the song down.",
    );
}
