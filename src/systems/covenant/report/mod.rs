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
        let (covenant, payroll) = (&document.covenant, Payroll::of(&document.covenant));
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
    let mut sections = vec![adding_up, inhabitants(&year), the_sheet(&year)];
    sections.extend([costs(&year), savings(&year)]);
    sections.extend(roster::section(&year, &document.rulings));
    sections.extend([gifts::laboratories(year.covenant), gifts::book(year.covenant)]);
    sections
}

fn inhabitants(year: &Year) -> Section {
    let (census, mut section) =
        (&year.sheet.census, Section::new("Inhabitants").shown_in(View::People));
    section.figure(Figure::of("servants-needed", &census.servants_needed));
    section.figure(Figure::of("teamsters-needed", &census.teamsters_needed));
    let people =
        format!("for {} {}", census.people, if census.people == 1 { "person" } else { "people" });
    section.figure(Figure::of("inhabitant-points", &census.points).note(people));
    section
}

fn the_sheet(year: &Year) -> Section {
    let (sheet, mut section) =
        (&year.sheet, Section::new("Yearly costs, in pounds").shown_in(View::Sheet));
    let net = |[cost, saving]: [i32; 2]| cost - saving;
    let rows = year.rows();
    let most = rows.iter().map(|row| net(row.1)).max().unwrap_or(0).max(1);
    let cells = |&(name, sums): &(&str, [i32; 2])| {
        vec![name.into(), pounds(sums[0]), pounds(sums[1]), pounds(net(sums))]
    };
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
    let bar = |&(name, sums): &(&str, [i32; 2])| Bar {
        label: name.into(),
        text: in_coins(net(sums)),
        start: 0,
        percent: (100 * i64::from(net(sums)) / i64::from(most)) as i32,
    };
    section.blocks.push(Block::Chart(rows.iter().filter(|row| net(row.1) > 0).map(bar).collect()));
    section.blocks.push(Block::Working(sheet.surplus.clone()));
    let now = format!("it holds £{} now", year.covenant.treasury.get());
    section.figure(Figure::of("next-treasury", &sheet.next_treasury).note(now));
    let rise =
        Figure::new("inflation-rise", "Add to next year's inflation", sheet.inflation_rise());
    section.figure(rise.note("£1 for every £100 spent; none if spending fell"));
    section
}

impl Year<'_> {
    /// Each category's name, cost and saving, and then any inflation and tithes.
    pub fn rows(&self) -> Vec<(&'static str, [i32; 2])> {
        let accounts = self.sheet.accounts.iter();
        let accounts = accounts.map(|it| (it.cost.label(), [it.cost.value(), it.saving.value()]));
        let fixed = [("Inflation", self.covenant.inflation), ("Tithes", self.covenant.tithes)];
        let fixed = fixed.map(|(name, pounds)| (name, [pounds.get() * POUND, 0]));
        accounts.chain(fixed.into_iter().filter(|row| row.1[0] > 0)).collect()
    }
}

/// The outputs of each category's cost and saving.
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
