mod gifts;
pub(crate) mod hires;
mod roster;

use super::rules::{Covenant, POUND, Payroll, Sheet, in_coins, pounds};
use crate::{
    Document,
    explain::{
        Wording,
        words::{count, joined},
    },
    report::{Bar, Block, Figure, Report, Section, Verdict, View},
};

/// A document's covenant, worked out.
pub(crate) struct Year<'a> {
    pub covenant: &'a Covenant,
    pub payroll: Payroll,
    pub sheet: Sheet,
}

impl<'a> Year<'a> {
    pub fn of(document: &'a Document) -> Self {
        let covenant = &document.covenant;
        let payroll = Payroll::of(&document.covenant);
        let sheet = covenant.sheet(&payroll, &document.rulings, Wording::Written);
        Self { covenant, payroll, sheet }
    }

    /// How the limit cuts one of the payroll's pools, if it does.
    fn cut(&self, index: usize) -> Option<String> {
        let pool = &self.payroll.pools[index];
        pool.cut(
            self.sheet.allowed[index],
            self.sheet.accounts[pool.category as usize].cost.value(),
        )
    }
}

pub(crate) fn answer(document: &Document) -> Report {
    let Year { covenant, payroll, sheet } = Year::of(document);
    let note = if sheet.surplus.value() < 0 {
        "pounds a year: costs exceed income"
    } else {
        "pounds left over each year"
    };
    let verdict = Verdict {
        answer: Figure::of("surplus", &sheet.surplus).note(note),
        total: Some(Figure::of("yearly-expenditure", &sheet.yearly)),
        gauge: Vec::new(),
        caption: format!(
            "Costs {} a year, of which craftsmen and magic save {}.",
            in_coins(sheet.gross.value()),
            in_coins(sheet.savings.value())
        ),
    };
    Report {
        verdict: Some(verdict),
        sections: Vec::new(),
        warnings: covenant.check(&payroll, &sheet),
    }
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let year = Year::of(document);
    let mut adding_up = Section::adding_up(&year.sheet.yearly);
    adding_up.blocks.push(Block::Working(year.sheet.surplus.clone()));
    let mut sections = vec![adding_up, inhabitants(&year), yearly_costs(&year)];
    sections.extend([costs(&year), savings(&year)]);
    sections.extend(roster::section(&year, &document.rulings));
    sections.extend([gifts::laboratories(year.covenant), gifts::book(year.covenant)]);
    sections
}

fn inhabitants(year: &Year) -> Section {
    let census = &year.sheet.census;
    let mut section = Section::new("Inhabitants").shown_in(View::People);
    section.figure(Figure::of("servants-needed", &census.servants_needed));
    section.figure(Figure::of("teamsters-needed", &census.teamsters_needed));
    let people =
        format!("for {} {}", census.people, if census.people == 1 { "person" } else { "people" });
    section.figure(Figure::of("inhabitant-points", &census.points).note(people));
    section
}

fn yearly_costs(year: &Year) -> Section {
    let sheet = &year.sheet;
    let mut section = Section::new("Yearly costs, in pounds").shown_in(View::Sheet);
    let rows = year.rows();
    let most = rows.iter().map(Row::paid).max().unwrap_or(0).max(1);
    let cells =
        |row: &Row| vec![row.name.into(), pounds(row.cost), pounds(row.saving), pounds(row.paid())];
    section.table(&["Category", "Cost", "Saved", "Paid"], rows.iter().map(cells).collect());
    section.figure(Figure::of("gross-expenditure", &sheet.gross));
    let cuts = (0..year.payroll.pools.len()).filter_map(|index| year.cut(index)).count()
        + sheet.accounts.iter().filter(|it| it.is_saturated()).count();
    let cuts = if cuts > 0 {
        format!("Limits reduce {}. See Why for details.", count(cuts as i32, "saving"))
    } else {
        String::new()
    };
    section.figure(Figure::of("cost-savings", &sheet.savings).note(cuts));
    let bar = |row: &Row| Bar {
        label: row.name.into(),
        text: in_coins(row.paid()),
        start: 0,
        percent: (100 * i64::from(row.paid()) / i64::from(most)) as i32,
    };
    section.blocks.push(Block::Chart(rows.iter().filter(|row| row.paid() > 0).map(bar).collect()));
    section.figure(Figure::of("sheet-surplus", &sheet.surplus));
    let now = format!("it holds £{} now", year.covenant.treasury.get());
    section.figure(Figure::of("next-treasury", &sheet.next_treasury).note(now));
    let rise =
        Figure::new("inflation-rise", "Add to next year's inflation", sheet.inflation_rise());
    section.figure(rise.note("£1 for every £100 spent; none if spending fell"));
    section
}

/// One row of the table of yearly costs, in farthings.
struct Row {
    name: &'static str,
    cost: i32,
    saving: i32,
}

impl Row {
    fn paid(&self) -> i32 {
        self.cost - self.saving
    }
}

impl Year<'_> {
    /// A row for each category, and then for any inflation and tithes.
    fn rows(&self) -> Vec<Row> {
        let accounts = self.sheet.accounts.iter();
        let accounts = accounts.map(|it| Row {
            name: it.cost.label(),
            cost: it.cost.value(),
            saving: it.saving.value(),
        });
        let fixed = [("Inflation", self.covenant.inflation), ("Tithes", self.covenant.tithes)];
        let fixed = fixed.map(|(name, pounds)| Row { name, cost: pounds.get() * POUND, saving: 0 });
        accounts.chain(fixed.into_iter().filter(|row| row.cost > 0)).collect()
    }
}

/// The output names of each category's cost and saving, in the order of `Category::ALL`.
const OUTPUTS: [[&str; 2]; 7] = [
    ["buildings-cost", "buildings-saving"],
    ["consumables-cost", "consumables-saving"],
    ["provisions-cost", "provisions-saving"],
    ["wages-cost", "wages-saving"],
    ["laboratories-cost", "laboratories-saving"],
    ["arms-cost", "arms-saving"],
    ["writing-cost", "writing-saving"],
];

fn costs(year: &Year) -> Section {
    let mut section = Section::new("What each category costs");
    for (account, [name, _]) in year.sheet.accounts.iter().zip(OUTPUTS) {
        section.figure(Figure::of(name, &account.cost));
    }
    section
}

fn savings(year: &Year) -> Section {
    let mut section = Section::new("What is saved in each category");
    for (account, [_, name]) in year.sheet.accounts.iter().zip(OUTPUTS) {
        let lines = account.saving.lines().iter();
        let cuts = lines.filter(|line| !line.reason.is_empty());
        let cuts: Vec<_> = cuts.map(|line| joined(&[&line.label, &line.reason], ": ")).collect();
        let figure =
            Figure { label: account.category.to_string(), ..Figure::of(name, &account.saving) };
        if !account.saving.lines().is_empty() {
            section.figure(figure.note(cuts.join(". ")));
        }
    }
    if section.blocks.is_empty() {
        section.note("Nothing is saved yet. Laborers, craftsmen and magic can all save money.");
    }
    section
}
