//! Spreadsheets: a ledger, everyone's seasons, and a covenant's yearly sheet.

use crate::{
    Document,
    explain::Step,
    input::Choice,
    saga::{Saga, seasons::Cell},
    systems::{
        core::{Date, Vis},
        covenant::{report::Year, rules::POUND},
        crafts::ledger::{Entry, NarratedSeason, SEASONS_A_YEAR},
    },
};

const HEADINGS: &str = "Year,Season,Activity,Result,Workshop Total,Labor Points gained,Labor Points,\
    Reputation experience,Made,Experience,Remarks,Problems,Note";

const LAST_HEADINGS: &str =
    "£ income,£ adjustments,£ invested,£ in hand,Labor Points earned,Labor Points spent";

/// A row for each season. The byte-order mark tells Excel that the text is UTF-8.
pub fn ledger(document: &Document) -> String {
    let replay = document.replay();
    let ledger = &document.ledger;
    let entries: String = Entry::ALL.iter().map(|entry| format!("LP: {entry},")).collect();
    let mut csv = format!("\u{feff}{HEADINGS},LP brought forward,{entries}{LAST_HEADINGS}\r\n");
    let years = 0..ledger.seasons.len().div_ceil(SEASONS_A_YEAR);
    for (index, NarratedSeason { books: before, account, .. }) in
        years.flat_map(|year| replay.tell_year(year)).enumerate()
    {
        let season = &ledger.seasons[index];
        let points = account.labor_points.value();
        let made: Vec<_> =
            account.made.iter().map(|made| format!("{} × {}", made.count, made.what)).collect();
        let row = [
            ledger.date(index).year.to_string(),
            text(ledger.date(index).season.label()),
            text(season.gap.map_or(season.activity.label(), Choice::label)),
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
        let balance = before.pounds.value() + purse.iter().sum::<i32>();
        let booked = Entry::ALL.iter().map(|&entry| account.booked(entry));
        let figures =
            [before.labor_points.value()].into_iter().chain(booked).chain(purse).chain([balance]);
        let figures = figures.chain(account.earned_and_spent());
        csv += &row.join(",");
        csv.extend(figures.map(|figure| format!(",{figure}")));
        csv += "\r\n";
    }
    csv
}

/// A row for each season that is recorded or planned for anyone.
pub(crate) fn seasons(saga: &Saga) -> String {
    let mut csv =
        String::from("\u{feff}Year,Season,Person,Status,Activity,Details,Pawns,Vis,Problems\r\n");
    let mut add = |date: Option<Date>, name: &str, cell: &Cell| {
        let year = date.map(|date| date.year.to_string()).unwrap_or_default();
        let season = date.map_or("", |date| date.season.label());
        let words = [season, name, cell.state.label(), &cell.summary, &cell.details].map(text);
        let pawns = Vis::sum(&cell.vis);
        let vis = text(&Vis::describe(&cell.vis));
        let problems = text(&cell.problems.join(" "));
        csv += &format!("{year},{},{pawns},{vis},{problems}\r\n", words.join(","));
    };
    for (_, name, cell) in saga.undated_seasons() {
        add(None, &name, &cell);
    }
    for board in saga.years_in_use().into_iter().map(|year| saga.board(year)) {
        for (index, date) in board.dates.into_iter().enumerate() {
            for row in board.rows.iter().filter(|row| row.cells[index].is_filled()) {
                add(Some(date), &row.name, &row.cells[index]);
            }
        }
    }
    csv
}

/// A row for each line of the working, in pounds, and then the totals.
pub fn covenant(document: &Document) -> String {
    let Year { covenant, sheet, .. } = Year::of(document);
    let mut csv = String::from("\u{feff}Category,Line,Working,Cost,Saved,Paid\r\n");
    for account in &sheet.accounts {
        for (total, is_cost) in [(&account.cost, true), (&account.saving, false)] {
            let mut so_far = 0_i32;
            for line in total.lines() {
                let sum = match line.step {
                    Step::Add(sum) => sum,
                    Step::Becomes(value) => value - so_far,
                    _ => 0,
                };
                so_far = so_far.saturating_add(sum);
                let (cost, saved) = if is_cost { (sum, 0) } else { (0, sum) };
                csv +=
                    &sheet_row([account.category.label(), &line.label, &line.reason], cost, saved);
            }
        }
    }
    for (name, sum) in [("Inflation", covenant.inflation.get()), ("Tithes", covenant.tithes.get())]
    {
        csv += &sheet_row([name, "", ""], sum * POUND, 0);
    }
    csv += &sheet_row(
        ["Total", "Yearly expenditure", "the categories, inflation and tithes"],
        sheet.gross.value(),
        sheet.savings.value(),
    );
    for (name, sum) in [
        ("Sundries", covenant.sundries.get() * POUND),
        ("Income", covenant.income.get() * POUND),
        ("Surplus", sheet.surplus.value()),
        ("Treasury now", covenant.treasury.get() * POUND),
        ("Treasury in a year", sheet.next_treasury.value()),
        ("Add to next year's inflation", sheet.inflation_rise() * POUND),
    ] {
        csv += &format!("\"Total\",\"{name}\",\"\",,,{}\r\n", exact_pounds(sum));
    }
    for account in &sheet.accounts {
        csv += &sheet_row(
            ["Total", account.category.label(), ""],
            account.cost.value(),
            account.saving.value(),
        );
    }
    csv
}

fn sheet_row(words: [&str; 3], cost: i32, saved: i32) -> String {
    let [cost, saved, paid] = [cost, saved, cost - saved].map(exact_pounds);
    format!("{},{cost},{saved},{paid}\r\n", words.map(text).join(","))
}

/// Pounds to six decimals. Every cost fits in six, so a spreadsheet's sums agree with the page's.
fn exact_pounds(farthings: i32) -> String {
    let millionths = i64::from(farthings).abs() * 1_000_000 / i64::from(POUND);
    let sign = if farthings < 0 { "-" } else { "" };
    let figure = format!("{sign}{}.{:06}", millionths / 1_000_000, millionths % 1_000_000);
    figure.trim_end_matches('0').trim_end_matches('.').into()
}

/// An apostrophe keeps a spreadsheet from running text as a formula. Some spreadsheets also start
/// a cell after a semicolon or a tab, so a formula there gets an apostrophe too.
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
