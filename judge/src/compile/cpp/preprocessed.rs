//! A source after the preprocessor: all that the compiler will see of it and of its headers.
//!
//! Running the preprocessor each time costs little, and unlike a stored list of headers it notices
//! a new header that hides an old one.

use crate::compile::{key::may_assemble_a_file, request::Request};
use crate::run::{limits::OUTPUT_LIMIT, program::Program};
use itertools::Itertools;
use std::os::unix::fs::MetadataExt;
use std::time::{Duration, SystemTime};
use std::{fs, ops::Range, path::Path};

/// GCC's header for the whole standard library.
pub const HEADER: &str = "bits/stdc++.h";

/// With these, a build depends on the clock.
const CLOCK: [&str; 3] = ["__DATE__", "__TIME__", "__TIMESTAMP__"];

pub struct Preprocessed {
    /// With the macros' definitions.
    pub text: String,
    /// The first is the source's.
    sections: Vec<Section>,
    started: SystemTime,
}

/// The text between one marker line, such as `# 12 "a.h" 2 3`, and the next.
struct Section {
    file: String,
    is_system_header: bool,
    range: Range<usize>,
}

impl Preprocessed {
    /// `None` if there is anything wrong. The compiler will tell what.
    pub fn of(request: &Request, compiler: &Program, is_gcc: bool, file: &Path) -> Option<Self> {
        let started = SystemTime::now();
        // Both show the macros. GCC can leave them unexpanded, which takes a third of the time.
        let mode = if is_gcc { "-fdirectives-only" } else { "-dD" };
        let run = request.run(&compiler.clone().args(["-E", mode]).arg(file)).ok()?;
        if !run.succeeded() || run.stdout.len() > OUTPUT_LIMIT {
            return None;
        }

        // Nothing may be lost: one string in Windows-1251, say, must still differ from another.
        let text = String::from_utf8(run.stdout).unwrap_or_else(|text| as_latin1(text.as_bytes()));
        let preprocessed = Preprocessed { sections: sections(&text), text, started };
        (!preprocessed.sections.is_empty()).then_some(preprocessed)
    }

    /// Those that are not from the system's headers.
    fn own_sections(&self) -> impl Iterator<Item = &Section> {
        self.sections.iter().filter(|section| !section.is_system_header)
    }

    /// `<built-in>` and the working folder have markers too.
    pub fn own_files(&self) -> impl Iterator<Item = &String> {
        let names = self.own_sections().map(|section| &section.file).unique();
        names.filter(|file| !file.starts_with('<') && !file.ends_with('/'))
    }

    pub fn has_unseen_inputs(&self) -> bool {
        let mut codes = self.own_sections().map(|section| &self.text[section.range.clone()]);
        codes.any(|code| may_assemble_a_file(code) || CLOCK.iter().any(|word| code.contains(word)))
    }

    /// The names of the files that it includes, and that the compiler does not take for the
    /// system's.
    pub fn own_headers(&self, judges_folder: Option<&str>) -> Vec<&str> {
        let source = &self.sections[0].file;
        let files = self.own_files().filter(|file| *file != source);
        // The judges have that one header, although people on macOS must bring their own.
        let headers = files.filter(|file| !file.ends_with(HEADER));
        let is_judges = |file: &str| {
            judges_folder.is_some_and(|name| Path::new(file).with_file_name("").ends_with(name))
        };
        let headers = headers.filter(|file| !is_judges(file));
        headers.filter_map(|file| file.rsplit('/').next()).unique().collect()
    }

    /// A folder of this name that it has a header from.
    pub fn folder_named(&self, name: &str) -> Option<&Path> {
        self.sections
            .iter()
            .filter_map(|section| Path::new(&section.file).parent())
            .find(|folder| folder.ends_with(name))
    }

    /// The header whose path ends like this, if it is included.
    pub fn header(&self, name: &str) -> Option<Header<'_>> {
        let source = &self.sections[0].file;
        let mut sections = self.sections.iter().skip_while(|section| !section.file.ends_with(name));
        let first = sections.next()?;
        let last = sections.take_while(|section| section.file != *source).last().unwrap_or(first);
        Some(Header { path: &first.file, text: &self.text[first.range.start..last.range.end] })
    }

    /// Whether `source` or a header was saved meanwhile, so that the compiler may have seen another.
    pub fn is_outdated(&self, source: &Path) -> bool {
        let headers = self.sections.iter().map(|section| Path::new(&section.file)).dedup();
        let statuses = headers.chain([source]).flat_map(fs::metadata);
        statuses.filter(|status| status.is_file()).any(|status| {
            let changed = Duration::new(status.ctime() as u64, status.ctime_nsec() as u32);
            SystemTime::UNIX_EPOCH + changed > self.started
        })
    }
}

pub struct Header<'a> {
    pub path: &'a str,
    /// All that it comes to, up to where the preprocessor is back in the source.
    pub text: &'a str,
}

fn as_latin1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn sections(text: &str) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    for line in text::lines_starting_with(text, "# ") {
        if let Some(section) = Section::opened_by(&text[line.clone()], line.end..text.len()) {
            if let Some(last) = sections.last_mut() {
                last.range.end = line.start;
            }
            sections.push(section);
        }
    }
    sections
}

impl Section {
    /// If `line` is a marker, the section that follows it.
    fn opened_by(line: &str, range: Range<usize>) -> Option<Self> {
        let [b'#', b' ', b'0'..=b'9', ..] = line.as_bytes() else { return None };
        let (_, rest) = line.split_once('"')?;
        let (file, flags) = rest.rsplit_once('"')?;
        Some(Section { file: file.into(), is_system_header: flags.contains('3'), range })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn example(source_line: u32) -> Preprocessed {
        let text = format!(
            "# 0 \"a.cpp\"\n# 0 \"<built-in>\"\n# 1 \"a.cpp\"\n# 1 \"/s/all.h\" 1 3\none\n\
             # 1 \"/s/more.h\" 1 3 4\ntwo\n# {source_line} \"a.cpp\" 2\nmain\n"
        );
        Preprocessed { sections: sections(&text), text, started: SystemTime::now() }
    }

    #[test]
    fn a_headers_text_has_its_own_includes_and_nothing_of_the_source() {
        for source_line in [2, 70] {
            let example = example(source_line);
            let header = example.header("all.h").unwrap();
            assert_eq!(header.path, "/s/all.h");
            assert_eq!(header.text, "one\n# 1 \"/s/more.h\" 1 3 4\ntwo\n");
        }
    }
}
