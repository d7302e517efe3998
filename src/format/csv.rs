//! The ledger as a spreadsheet: one row a season.

use crate::{
    Document,
    input::Choice,
    systems::crafts::ledger::{Entry, SEASONS_A_YEAR, Telling},
};

const HEADINGS: &str = "Year,Season,Activity,Result,Workshop Total,Labor Points gained,Labor Points,\
    Reputation experience,Made,Experience,Remarks,Problems,Note";

const PURSE_HEADINGS: &str = "£ income,£ adjustments,£ invested,£ in hand";

/// The byte-order mark tells Excel that the text is UTF-8.
pub fn ledger(document: &Document) -> String {
    let (replay, ledger) = (document.replay(), &document.ledger);
    let entries: String = Entry::ALL.iter().map(|entry| format!("LP: {entry},")).collect();
    let mut csv = format!("\u{feff}{HEADINGS},LP brought forward,{entries}{PURSE_HEADINGS}\r\n");
    let years = 0..ledger.seasons.len().div_ceil(SEASONS_A_YEAR);
    for (index, Telling { books: before, account, .. }) in
        years.flat_map(|year| replay.tell_year(year)).enumerate()
    {
        let (season, points) = (&ledger.seasons[index], account.labor_points.value());
        let made: Vec<_> =
            account.made.iter().map(|made| format!("{} × {}", made.count, made.what)).collect();
        let row = [
            ledger.year_of(index).to_string(),
            text(ledger.season_of(index).label()),
            text(season.activity.label()),
            text(&account.headline),
            account.workshop_total.map(|total| total.to_string()).unwrap_or_default(),
            (points - before.labor_points.value()).to_string(),
            points.to_string(),
            account.reputation_xp.to_string(),
            text(&made.join("; ")),
            text(&account.experience.join("; ")),
            text(&account.remarks.join(" ")),
            text(&account.problems.join(" ")),
            text(season.note.get()),
        ];
        let purse = [account.pounds.income, account.pounds.adjusted, account.pounds.invested];
        let in_hand = before.pounds.value() + purse.iter().sum::<i32>();
        let booked = Entry::ALL.iter().map(|&entry| account.booked(entry));
        let figures =
            [before.labor_points.value()].into_iter().chain(booked).chain(purse).chain([in_hand]);
        csv += &row.join(",");
        csv.extend(figures.map(|figure| format!(",{figure}")));
        csv += "\r\n";
    }
    csv
}

/// An apostrophe keeps a spreadsheet from running text as a formula. One that splits cells at
/// semicolons or tabs starts new cells there, so those places get one too.
fn text(text: &str) -> String {
    let mut cell = String::from('"');
    let mut starts_cell = true;
    for character in text.chars() {
        match character {
            '=' | '+' | '-' | '@' if starts_cell => cell.push('\''),
            '"' => cell.push('"'),
            _ => {}
        }
        cell.push(character);
        starts_cell = ";\t\r\n".contains(character) || starts_cell && " \"".contains(character);
    }
    cell + "\""
}
