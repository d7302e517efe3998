use serde_json::error::Category;

use crate::input::{Part, Reader, UnknownFields};

/// A value that its field would refuse, or a field that does not exist.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{field}: {problem}")]
#[non_exhaustive]
pub struct BadField {
    /// Its path, such as `workshop.staff[1].craft`.
    pub field: String,
    pub problem: String,
}

pub(crate) enum JsonError {
    CutOff,
    Syntax { line: usize },
    Field(BadField),
}

pub(crate) fn read<T: Part + Default>(
    json: &str,
    unknown_fields: UnknownFields,
) -> Result<T, JsonError> {
    let mut value = T::default();
    fill(&mut value, json, unknown_fields)?;
    Ok(value)
}

fn fill(part: &mut dyn Part, json: &str, unknown_fields: UnknownFields) -> Result<(), JsonError> {
    let mut parser = serde_json::Deserializer::from_str(json.trim_start_matches('\u{feff}'));
    let mut reader = Reader::new(unknown_fields);
    let read = reader.fill(part, &mut parser).and_then(|()| parser.end());
    read.map_err(|error| describe(&error, json, reader.path.trim_start_matches('.')))
}

pub(super) fn describe(error: &serde_json::Error, json: &str, field: &str) -> JsonError {
    match error.classify() {
        Category::Eof => JsonError::CutOff,
        // A number that is being skipped is reported as malformed when it ends early.
        Category::Syntax
            if json.ends_with(['-', '+', '.', 'e', 'E'])
                && error.line() == json.lines().count() =>
        {
            JsonError::CutOff
        }
        Category::Data => {
            let message = error.to_string();
            let problem = message.rsplit_once(" at line ").map_or(&*message, |parts| parts.0);
            // The path and the message may quote the input, which can be megabytes long.
            let clip = |text: &str| text.chars().take(200).collect();
            JsonError::Field(BadField { field: clip(field), problem: clip(problem) })
        }
        Category::Syntax | Category::Io => JsonError::Syntax { line: error.line() },
    }
}

pub(super) fn write_indented(value: &dyn Part) -> String {
    serde_json::to_string_pretty(value).expect("inputs are plain data")
}
