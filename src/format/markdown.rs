//! Results for a chat or a forum. Discord has no tables, so everything is a list.

use crate::{
    explain::{
        Total,
        words::{isolated, joined},
    },
    report::{Block, Figure, Report, Section},
};

/// The answer under `title`, any warnings, and then `sections`.
pub fn write(title: &str, report: &Report, sections: &[Section]) -> String {
    let mut markdown = Markdown(String::new());
    markdown.heading(title);
    for figure in report.verdict.iter().flat_map(|verdict| verdict.figures()) {
        markdown.figure(figure);
    }
    for verdict in report.verdict.iter().filter(|verdict| !verdict.caption.is_empty()) {
        markdown.item("", &verdict.caption, "");
    }
    for warning in &report.warnings {
        markdown.item("", &format!("⚠ {}", warning.text), "");
    }
    for section in sections {
        markdown.heading(&section.title);
        section.blocks.iter().for_each(|block| markdown.block(block));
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

    fn figure(&mut self, figure: &Figure) {
        self.item("", &format!("{}: {}", figure.label, figure.text), &figure.note);
    }

    fn working(&mut self, indent: &str, total: &Total) {
        for line in total.lines() {
            self.item(
                indent,
                &format!("{}: {}", line.label, total.step_told(line.step)),
                &line.remark(),
            );
        }
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Figure(figure) => {
                self.figure(figure);
                figure.working.iter().for_each(|total| self.working("  ", total));
            }
            Block::Working(total) => {
                self.working("", total);
                self.0 += &format!("- **{}: {}**\n", total.label(), total.told());
            }
            Block::Note(text) => self.item("", text, ""),
            Block::Chart(bars) => bars
                .iter()
                .for_each(|bar| self.item("", &format!("{}: {}", bar.label, bar.text), "")),
            Block::Table(rows) => {
                for row in rows.iter().skip(1) {
                    let (heading, aside) = row[0].split_once('\n').unwrap_or((&row[0], ""));
                    let cells: Vec<_> = rows[0]
                        .iter()
                        .zip(row)
                        .skip(1)
                        .map(|(column, cell)| joined(&[column, cell], " "))
                        .collect();
                    self.item("", &format!("{heading}: {}", cells.join(", ")), aside);
                }
            }
            // A table or a figure beside it says the same.
            Block::Graph(_) | Block::Pawns(_) => {}
        }
    }
}

/// One line, in which nothing is markup, an emoji's name or a mention.
fn escape(text: &str) -> String {
    let text = isolated(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    let mut escaped = String::new();
    for (place, character) in text.char_indices() {
        let ends_word = matches!(text.as_bytes().get(place + 1), None | Some(b' '));
        let is_markup = match character {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | '$' => true,
            ':' | '&' => !ends_word,
            '-' | '+' | '=' => place == 0,
            '.' | ')' => ends_word && text[..place].bytes().all(|byte| byte.is_ascii_digit()),
            _ => false,
        };
        escaped.extend(is_markup.then_some('\\'));
        escaped.push(character);
        // A backslash does not stop Discord from pinging; a zero-width space does.
        escaped.extend((character == '@').then_some('\u{200b}'));
    }
    escaped
}
