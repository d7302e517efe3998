use officina::{
    Document, Page, Preset, evaluate,
    report::{Block, Report},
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

    /// Somewhere in the notes or the working.
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        let report = format!("{:?}", self.report());
        assert!(report.contains(words), "no {words:?} in {report}");
        self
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
