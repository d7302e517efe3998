use officina::{
    Document, Page, Preset, evaluate,
    explain::{Line, Total},
    report::{Block, Figure, Report},
};
use serde_json::{Value, json};

/// A page's document, to be changed a field at a time.
#[derive(Clone, Debug)]
pub struct Case {
    page: Page,
    inputs: Value,
}

pub fn preset(slug: &str) -> Case {
    let preset = Preset::find(slug).unwrap();
    Case { page: preset.page, inputs: serde_json::to_value(preset.document).unwrap() }
}

pub fn blank(page: Page) -> Case {
    Case { page, inputs: json!({}) }
}

/// A lone craftsman with a Characteristic of 0.
pub fn smith(craft: i32) -> Case {
    blank(Page::Workshop).with("craftsman.craft", craft)
}

fn texts(report: &Report) -> Vec<String> {
    let working = |total: &Total| -> Vec<String> {
        let lines = total.lines().iter().flat_map(|line| [line.label.clone(), line.remark()]);
        lines.chain([total.label().into()]).collect()
    };
    let figure = |Figure { label, text, note, working: total, .. }: &Figure| -> Vec<String> {
        [label, text, note].into_iter().cloned().chain(total.iter().flat_map(working)).collect()
    };
    let block = |block: &Block| match block {
        Block::Working(total) => working(total),
        Block::Note(text) => vec![text.clone()],
        Block::Table(rows) => rows.concat(),
        Block::Chart(bars) => {
            bars.iter().flat_map(|bar| [&bar.label, &bar.text]).cloned().collect()
        }
        Block::Graph(graph) => vec![graph.label.clone()],
        _ => Vec::new(),
    };
    let mut texts: Vec<_> = report.figures().flat_map(figure).collect();
    texts.extend(report.verdict.iter().map(|verdict| verdict.caption.clone()));
    texts.extend(report.warnings.iter().map(|warning| warning.text.clone()));
    for section in &report.sections {
        texts.push(section.title.clone());
        texts.extend(section.blocks.iter().flat_map(block));
    }
    texts
}

impl Case {
    pub fn with(&self, path: &str, value: impl Into<Value>) -> Self {
        let mut case = self.clone();
        *path.split('.').fold(&mut case.inputs, |part, key| match key.parse::<usize>() {
            Ok(index) => &mut part[index],
            Err(_) => &mut part[key],
        }) = value.into();
        case
    }

    pub fn on(&self, page: Page) -> Self {
        Self { page, ..self.clone() }
    }

    /// Several fields of one part.
    pub fn within(&self, part: &str, fields: Value) -> Self {
        let fields = fields.as_object().unwrap().iter();
        fields.fold(self.clone(), |case, (path, value)| {
            case.with(&format!("{part}.{path}"), value.clone())
        })
    }

    pub fn document(&self) -> Document {
        serde_json::from_value(self.inputs.clone()).unwrap()
    }

    pub fn report(&self) -> Report {
        evaluate(&self.document(), self.page)
    }

    #[track_caller]
    pub fn gives(&self, name: &str, expected: impl ToString) -> &Self {
        let text = self.report().figure(name).map(|figure| figure.text.clone());
        assert_eq!(text, Some(expected.to_string()), "{name} of {}", self.inputs);
        self
    }

    /// For a figure whose text goes on to say what the number counts.
    #[track_caller]
    pub fn counts(&self, name: &str, expected: i32) -> &Self {
        let value = self.report().figure(name).and_then(|figure| figure.value);
        assert_eq!(value, Some(expected.into()), "{name} of {}", self.inputs);
        self
    }

    /// Somewhere in the text that the page shows.
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        let texts = texts(&self.report());
        assert!(texts.iter().any(|text| text.contains(words)), "no {words:?} in {texts:#?}");
        self
    }

    /// In the note of this figure, from its start.
    #[track_caller]
    pub fn notes(&self, name: &str, words: &str) -> &Self {
        let note = self.report().figure(name).map(|figure| figure.note.clone());
        assert!(note.as_ref().is_some_and(|it| it.starts_with(words)), "{name} notes {note:?}");
        self
    }

    /// A line of this figure's working, found by the start of its label.
    #[track_caller]
    pub fn line(&self, name: &str, label: &str) -> Line {
        let total = self.report().figure(name).and_then(|figure| figure.working.clone()).unwrap();
        let line = total.lines().iter().find(|line| line.label.starts_with(label));
        line.unwrap_or_else(|| panic!("no {label:?} in {total:#?}")).clone()
    }

    pub fn caption(&self) -> String {
        self.report().verdict.unwrap().caption
    }

    /// One row of a table, found by the start of its heading.
    #[track_caller]
    pub fn lists(&self, heading: &str, cells: &[&str]) -> &Self {
        let blocks = self.report().sections.into_iter().flat_map(|section| section.blocks);
        let mut rows =
            blocks.flat_map(|block| if let Block::Table(rows) = block { rows } else { vec![] });
        let row = rows.find(|row| row[0].starts_with(heading));
        assert_eq!(
            row.as_ref().map(|row| &row[1..]).unwrap_or_default(),
            cells,
            "{heading} of {}",
            self.inputs
        );
        self
    }

    /// The text of one bar of a chart, found by the start of its label.
    #[track_caller]
    pub fn charts(&self, label: &str, text: &str) -> &Self {
        let blocks = self.report().sections.into_iter().flat_map(|section| section.blocks);
        let mut bars =
            blocks.flat_map(|block| if let Block::Chart(bars) = block { bars } else { vec![] });
        let bar = bars.find(|bar| bar.label.starts_with(label));
        assert_eq!(bar.map(|bar| bar.text).as_deref(), Some(text), "{label} of {}", self.inputs);
        self
    }

    #[track_caller]
    pub fn warns(&self, fields: &[&str]) -> &Self {
        let warned: Vec<_> = self.report().warnings.iter().map(|warning| warning.field).collect();
        assert_eq!(warned, fields, "warnings of {}", self.inputs);
        self
    }
}
