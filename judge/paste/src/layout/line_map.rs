//! Which file and line each line of the file to paste is from.

use crate::edits::Edited;
use crate::gather::Whole;
use jzon::JsonValue;
use tokens::line_starts;

/// Where messages say that another's code is. Its lines are those of the file to paste.
pub const APPENDED_FOLDER: &str = "<appended>";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LineMap {
    /// The source, which is also what the compiler is to call the file to paste.
    name: String,
    stretches: Vec<Stretch>,
}

/// Lines that follow one another in one file too. It reaches up to the next one.
#[derive(Clone, Debug, PartialEq)]
struct Stretch {
    start: usize,
    file: String,
    first_line: usize,
}

impl LineMap {
    pub(crate) fn new(whole: &Whole, paste: &Edited) -> Self {
        // rustc takes no other name with an `=`.
        let mut map = LineMap {
            name: whole.file.display().to_string().replace('=', "-"),
            stretches: Vec::new(),
        };
        let lines = line_starts(&paste.text).into_iter().zip(paste.text.split('\n'));
        for (number, (start, line)) in
            (1..).zip(lines).filter(|(_, (_, line))| !line.trim().is_empty())
        {
            let offset = paste.old_offset(start + line.len() - line.trim_start().len());
            let krate = whole.crate_with(offset);
            let (file, first_line) = if whole.is_in_source_file(offset) {
                (map.name.clone(), whole.code.line_at(offset))
            } else if krate.is_users() {
                (whole.code.file_at(offset).display().to_string(), whole.code.line_at(offset))
            } else {
                (format!("{APPENDED_FOLDER}/{}.rs", krate.module), number)
            };
            if map.location(number) != (&file, first_line) {
                map.stretches.push(Stretch { start: number, file, first_line });
            }
        }
        map
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether each line is the source's own of that number.
    pub fn is_plain(&self) -> bool {
        self.stretches.is_empty()
    }

    pub fn location(&self, line: usize) -> (&str, usize) {
        match self.stretches.iter().rfind(|stretch| stretch.start <= line) {
            Some(stretch) => (&stretch.file, stretch.first_line + line - stretch.start),
            None => (&self.name, line),
        }
    }

    /// A compiler's or a panic's words, with each `name:line` as the user knows it.
    pub fn translated(&self, text: &str) -> String {
        let name = format!("{}:", self.name);
        let mut translated = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once(&name) {
            rest = after.trim_start_matches(|letter: char| letter.is_ascii_digit());
            let digits = &after[..after.len() - rest.len()];
            let outside = before.strip_suffix("./").unwrap_or(before);
            let is_another_file =
                outside.ends_with(|last: char| last.is_alphanumeric() || "/_-.".contains(last));
            translated += &match digits.parse() {
                Ok(line) if !is_another_file => {
                    let (file, line) = self.location(line);
                    format!("{outside}{file}:{line}")
                }
                _ => format!("{before}{name}{digits}"),
            };
        }
        translated + rest
    }

    pub fn to_json(&self) -> JsonValue {
        let stretches = self.stretches.iter().map(|Stretch { start, file, first_line }| {
            jzon::array![*start, file.as_str(), *first_line]
        });
        jzon::object! { name: self.name.as_str(), stretches: Vec::from_iter(stretches) }
    }

    pub fn from_json(json: &JsonValue) -> Option<Self> {
        let stretch = |json: &JsonValue| {
            Some(Stretch {
                start: json[0].as_usize()?,
                file: json[1].as_str()?.into(),
                first_line: json[2].as_usize()?,
            })
        };
        let stretches = json["stretches"].members().map(stretch).collect::<Option<_>>()?;
        Some(LineMap { name: json["name"].as_str()?.into(), stretches })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn example() -> LineMap {
        let stretch = Stretch { start: 10, file: "lib/dsu.rs".into(), first_line: 3 };
        LineMap { name: "a.rs".into(), stretches: vec![stretch] }
    }

    #[test]
    fn only_the_locations_in_the_file_to_paste_are_translated() {
        let text = "at a.rs:9:1, ./a.rs:12:5, /rustc/a.rs:12, data.rs:12 and a.rs: done";
        let expected = "at a.rs:9:1, lib/dsu.rs:5:5, /rustc/a.rs:12, data.rs:12 and a.rs: done";
        assert_eq!(example().translated(text), expected);
    }

    #[test]
    fn a_map_comes_back_as_it_was_saved() {
        assert_eq!(LineMap::from_json(&example().to_json()), Some(example()));
    }
}
