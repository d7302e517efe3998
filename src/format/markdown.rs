//! Results for a chat or a forum. Discord has no tables, so everything is a list.

use crate::{
    explain::{
        Total,
        words::{isolated, joined},
    },
    report::{Block, Figure, Report, Role, Section, Verdict},
    saga::seasons::{Board, State},
    systems::core::Vis,
};

/// The answer under `title`, any warnings, and then `sections`. Changed rulings, a trial and any
/// rolls are always included, whichever sections are chosen.
pub fn write(title: &str, report: &Report, sections: &[Section]) -> String {
    let mut markdown = Markdown(String::new());
    markdown.heading(title);
    if let Some(verdict) = &report.verdict {
        markdown.verdict(verdict);
    }
    for warning in &report.warnings {
        markdown.item("", &format!("⚠ {}", warning.text), "");
    }
    let chosen =
        sections.iter().filter(|section| section.role != Role::Caveat && section.request.is_none());
    for section in
        chosen.chain(report.sections.iter().filter(|section| section.role == Role::Caveat))
    {
        markdown.heading(&section.title);
        for block in &section.blocks {
            markdown.block(block);
        }
    }
    markdown.0.trim_start().into()
}

/// A year of everyone's seasons, a season at a time.
pub(crate) fn board(title: &str, board: &Board) -> String {
    let mut markdown = Markdown(String::new());
    markdown.heading(&format!("{title}, {}", board.year));
    for (index, date) in board.dates.into_iter().enumerate() {
        let mut rows = board.rows.iter().filter(|row| row.cells[index].is_filled()).peekable();
        if rows.peek().is_some() {
            markdown.heading(&date.to_string());
        }
        for row in rows {
            let cell = &row.cells[index];
            let state = if cell.state == State::Recorded { "" } else { cell.state.label() };
            let aside = joined(&[state, &Vis::describe(&cell.vis), &cell.problems.join(" ")], "; ");
            markdown.item("", &format!("{}: {}", row.name, cell.summary), &aside);
        }
    }
    markdown.0.trim_start().into()
}

struct Markdown(String);

impl Markdown {
    fn heading(&mut self, text: &str) {
        self.0 += &format!("\n**{}**\n", escape(text));
    }

    fn item(&mut self, indent: &str, text: &str, aside: &str) {
        let aside = if aside.is_empty() { String::new() } else { format!(" ({aside})") };
        self.0 += &format!("{indent}- {}\n", escape(&format!("{text}{aside}")));
    }

    fn verdict(&mut self, verdict: &Verdict) {
        if let Some(request) = verdict.answer.request {
            return self.item("", request, "");
        }
        for figure in verdict.figures() {
            self.figure(figure);
        }
        if !verdict.caption.is_empty() {
            self.item("", &verdict.caption, "");
        }
    }

    /// The table's first heading is an item, and each row is one under it.
    fn table(&mut self, rows: &[Vec<String>]) {
        let Some((headings, rows)) = rows.split_first() else { return };
        let indent = if headings[0].is_empty() { "" } else { "  " };
        if !headings[0].is_empty() {
            self.item("", &headings[0], "");
        }
        for row in rows {
            let (heading, aside) = row[0].split_once('\n').unwrap_or((&row[0], ""));
            let cells = headings.iter().zip(row).skip(1);
            let cells = cells.map(|(column, cell)| joined(&[column, cell], ": "));
            let parts: Vec<_> = [heading.to_owned()].into_iter().chain(cells).collect();
            self.item(indent, &parts.join(" · "), aside);
        }
    }

    fn figure(&mut self, figure: &Figure) {
        self.item("", &format!("{}: {}", figure.label, figure.text), &figure.note);
    }

    fn working(&mut self, indent: &str, total: &Total) {
        for line in total.lines() {
            self.item(
                indent,
                &format!("{}: {}", line.label, total.describe_step(line.step)),
                &line.remark(),
            );
        }
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Figure(figure) => {
                self.figure(figure);
                if let Some(total) = &figure.working {
                    self.working("  ", total);
                }
            }
            Block::Working(total) => {
                self.working("", total);
                self.0 += &format!("- **{}: {}**\n", total.label(), total.description());
            }
            Block::Note(text) => self.item("", text, ""),
            Block::Chart(bars) => {
                for bar in bars {
                    self.item("", &format!("{}: {}", bar.label, bar.text), "");
                }
            }
            Block::Table(rows) => self.table(rows),
            Block::Graph(graph) => {
                if let Some(summary) = graph.summary() {
                    self.item("", &format!("{}: {summary}", graph.label), &graph.span.join(" to "));
                }
            }
            // A figure beside the pawns gives their number.
            Block::Pawns(_) => {}
        }
    }
}

/// One line, in which nothing is markup, an emoji's name or a mention.
fn escape(text: &str) -> String {
    let text = isolated(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    let mut escaped = String::new();
    for (index, character) in text.char_indices() {
        let ends_word = matches!(text.as_bytes().get(index + 1), None | Some(b' '));
        let is_markup = match character {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | '$' => true,
            ':' | '&' => !ends_word,
            '-' | '+' | '=' => index == 0,
            '.' | ')' => ends_word && text[..index].bytes().all(|byte| byte.is_ascii_digit()),
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(character);
        // A backslash does not stop Discord from pinging; a zero-width space does.
        if character == '@' {
            escaped.push('\u{200b}');
        }
    }
    escaped
}
