//! Reads the messages of rustc and clippy, as `--error-format=json` prints them.

use jzon::JsonValue;
use std::iter::successors;
use std::ops::Range;

/// One error or warning. Its offsets are bytes of the compiled file.
#[derive(Clone, Default)]
pub struct Complaint {
    pub is_error: bool,
    /// A number such as E0432, or the name of a lint. Errors of syntax and of macros have none.
    pub code: Option<String>,
    pub message: String,
    /// What it points at.
    pub spans: Vec<Range<usize>>,
    /// The calls of the macros that its first place is in, from the innermost out.
    pub macro_calls: Vec<usize>,
    /// What it says at that place.
    pub label: Option<String>,
    /// The files of the destructors that a lint on the order of drops names.
    pub destructors: Vec<String>,
    /// The parts of the first change that it suggests, and that needs nothing filled in.
    pub suggestion: Vec<(Range<usize>, String)>,
    /// As the compiler would have shown it.
    pub rendered: String,
}

impl Complaint {
    /// One for each line. A line that is no JSON, such as a crash's, is only there to be shown.
    pub fn all_in(stderr: &str, file: &str) -> Vec<Complaint> {
        stderr.lines().map(|line| Complaint::of_line(line, file)).collect()
    }

    fn of_line(line: &str, file: &str) -> Complaint {
        let json = jzon::parse(line).unwrap_or(JsonValue::Null);
        let bytes_of = |span: &JsonValue| {
            let range = span["byte_start"].as_usize()?..span["byte_end"].as_usize()?;
            (span["file_name"] == file).then_some(range)
        };
        let primary_spans = json["spans"].members().filter(|span| span["is_primary"] == true);
        let first_span = primary_spans.clone().next().unwrap_or(&JsonValue::Null);
        let calls = successors(Some(first_span), |span| Some(&span["expansion"]["span"]));
        let calls = calls.skip(1).take_while(|span| !span.is_null()).filter_map(bytes_of);

        let change = |span: &JsonValue| {
            let is_complete = span["suggestion_applicability"] != "HasPlaceholders";
            let text = span["suggested_replacement"].as_str().filter(|_| is_complete)?;
            Some((bytes_of(span)?, text.into()))
        };
        let names_destructor = |note: &&JsonValue| {
            note["message"]
                .as_str()
                .is_some_and(|words| words.contains("invokes this custom destructor"))
        };
        let destructors = json["children"].members().filter(names_destructor);
        let mut suggestions = json["children"]
            .members()
            .map(|child| Vec::from_iter(child["spans"].members().filter_map(change)));
        Complaint {
            is_error: json["level"] == "error",
            code: json["code"]["code"].as_str().map(String::from),
            message: json["message"].as_str().unwrap_or_default().into(),
            spans: primary_spans.filter_map(bytes_of).collect(),
            macro_calls: calls.map(|call| call.start).collect(),
            label: first_span["label"].as_str().map(String::from),
            destructors: destructors
                .map(|note| note["spans"][0]["file_name"].to_string())
                .collect(),
            suggestion: suggestions.find(|parts| !parts.is_empty()).unwrap_or_default(),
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

    /// Where it points, or else at which call of a macro from another file.
    pub fn start(&self) -> Option<usize> {
        self.spans.first().map(|span| span.start).or(self.macro_calls.first().copied())
    }

    /// An error that points at the first `part` of `source`.
    #[cfg(test)]
    pub fn example(code: Option<&str>, message: &str, source: &str, part: &str) -> Complaint {
        let start = source.find(part).unwrap();
        let span = start..start + part.len();
        let (code, message) = (code.map(String::from), message.into());
        Complaint { is_error: true, code, message, spans: vec![span], ..Complaint::default() }
    }
}
