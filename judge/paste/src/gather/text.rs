//! A text that is put together from files, and knows the file and line of each of its passages.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

#[derive(Clone, Default)]
pub struct Gathered {
    pub text: String,
    passages: Vec<Passage>,
    /// Found when a line is first asked for, which is after the text is complete.
    line_starts: OnceLock<Vec<usize>>,
}

/// It reaches up to the next one.
#[derive(Clone)]
struct Passage {
    start: usize,
    file: PathBuf,
    first_line: usize,
}

impl Gathered {
    /// What is added next is from this line of this file on.
    pub fn resume(&mut self, file: &Path, first_line: usize) {
        self.passages.push(Passage { start: self.text.len(), file: file.into(), first_line });
    }

    pub fn append(&mut self, other: Gathered) {
        for passage in other.passages {
            self.passages.push(Passage { start: passage.start + self.text.len(), ..passage });
        }
        self.text += &other.text;
    }

    pub fn append_part(&mut self, other: &Gathered, part: Range<usize>) {
        self.resume(other.file_at(part.start), other.line_at(part.start));
        let up_to = |offset| other.passages.partition_point(|passage| passage.start <= offset);
        for passage in &other.passages[up_to(part.start)..up_to(part.end)] {
            let start = self.text.len() + passage.start - part.start;
            self.passages.push(Passage { start, ..passage.clone() });
        }
        self.text += &other.text[part];
    }

    /// Unless it has ended, lest a comment swallow what follows.
    pub fn end_line(&mut self) {
        if !self.text.ends_with('\n') {
            self.text += "\n";
        }
    }

    pub fn file_at(&self, offset: usize) -> &Path {
        &self.passage_at(offset).file
    }

    pub fn line_at(&self, offset: usize) -> usize {
        let passage = self.passage_at(offset);
        let starts = self.line_starts.get_or_init(|| tokens::line_starts(&self.text));
        let lines_up_to = |offset| starts.partition_point(|&start| start <= offset);
        passage.first_line + lines_up_to(offset) - lines_up_to(passage.start)
    }

    /// As `file:line`.
    pub fn location(&self, offset: usize) -> String {
        format!("{}:{}", self.file_at(offset).display(), self.line_at(offset))
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.passages.iter().map(|passage| passage.file.as_path())
    }

    pub fn files_in<'a>(&'a self, range: &'a Range<usize>) -> impl Iterator<Item = &'a Path> {
        let passages = self.passages.iter().filter(|passage| range.contains(&passage.start));
        passages.map(|passage| passage.file.as_path())
    }

    fn passage_at(&self, offset: usize) -> &Passage {
        &self.passages[self.passages.partition_point(|passage| passage.start <= offset) - 1]
    }
}
