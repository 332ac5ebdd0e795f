//! Reads the messages of rustc and clippy, as `--error-format=json` prints them.

use super::APPENDED_FOLDER;
use jzon::JsonValue;
use std::ops::Range;

/// One error or warning.
pub struct Complaint {
    pub is_error: bool,
    /// A number such as E0432, or the name of a lint. Errors of syntax and of macros have none.
    pub code: Option<String>,
    pub message: String,
    /// The bytes of the compiled file that it points at.
    pub places: Vec<Range<usize>>,
    /// If it points into an appended macro: where the compiled file calls that.
    pub macro_call: Option<usize>,
    /// What it says at the place that it points at.
    pub label: Option<String>,
    /// As the compiler would have shown it.
    pub rendered: String,
}

impl Complaint {
    /// One for each line. A line that is no JSON, such as a crash's, is only there to be shown.
    pub fn all_in(stderr: &[u8]) -> Vec<Complaint> {
        String::from_utf8_lossy(stderr).lines().map(Complaint::of_line).collect()
    }

    fn of_line(line: &str) -> Complaint {
        let json = jzon::parse(line).unwrap_or(JsonValue::Null);
        let primary_spans = json["spans"].members().filter(|span| span["is_primary"] == true);
        let first_span = primary_spans.clone().next().unwrap_or(&JsonValue::Null);
        Complaint {
            is_error: json["level"] == "error",
            code: json["code"]["code"].as_str().map(String::from),
            message: json["message"].as_str().unwrap_or_default().into(),
            places: primary_spans.filter(|span| !is_appended(span)).filter_map(bytes_of).collect(),
            macro_call: macro_call(first_span),
            label: first_span["label"].as_str().map(String::from),
            rendered: json["rendered"].as_str().map_or(format!("{line}\n"), String::from),
        }
    }

    pub fn has_code(&self, codes: &[&str]) -> bool {
        self.code.as_deref().is_some_and(|code| codes.contains(&code))
    }

    /// The names that the message has in backticks.
    pub fn quoted(&self) -> impl Iterator<Item = &str> {
        self.message.split('`').skip(1).step_by(2)
    }

    /// An error that points at the first `part` of `source`.
    #[cfg(test)]
    pub fn example(code: Option<&str>, message: &str, source: &str, part: &str) -> Complaint {
        let start = source.find(part).unwrap();
        let place = start..start + part.len();
        Complaint {
            is_error: true,
            code: code.map(String::from),
            message: message.into(),
            places: vec![place],
            macro_call: None,
            label: None,
            rendered: String::new(),
        }
    }
}

fn bytes_of(span: &JsonValue) -> Option<Range<usize>> {
    Some(span["byte_start"].as_usize()?..span["byte_end"].as_usize()?)
}

fn is_appended(span: &JsonValue) -> bool {
    span["file_name"].as_str().is_some_and(|file| file.starts_with(APPENDED_FOLDER))
}

/// Follows a span out through the appended macros.
fn macro_call(mut span: &JsonValue) -> Option<usize> {
    if !is_appended(span) {
        return None;
    }
    while is_appended(span) {
        span = &span["expansion"]["span"];
    }
    span["byte_start"].as_usize()
}
