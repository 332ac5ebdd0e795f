//! A text that is put together from files, and knows the file and line of each of its parts.

use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Gathered {
    pub text: String,
    parts: Vec<Part>,
}

/// It reaches up to the next one.
struct Part {
    start: usize,
    file: PathBuf,
    first_line: usize,
}

impl Gathered {
    /// What is added next is from this line of this file on.
    pub fn resume(&mut self, file: &Path, first_line: usize) {
        self.parts.push(Part { start: self.text.len(), file: file.into(), first_line });
    }

    pub fn append(&mut self, other: Gathered) {
        for part in other.parts {
            self.parts.push(Part { start: part.start + self.text.len(), ..part });
        }
        self.text += &other.text;
    }

    pub fn file_at(&self, offset: usize) -> &Path {
        &self.part_at(offset).file
    }

    pub fn line_at(&self, offset: usize) -> usize {
        let part = self.part_at(offset);
        let before = &self.text.as_bytes()[part.start..offset];
        part.first_line + before.iter().filter(|&&byte| byte == b'\n').count()
    }

    /// As `file:line`.
    pub fn place(&self, offset: usize) -> String {
        format!("{}:{}", self.file_at(offset).display(), self.line_at(offset))
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.parts.iter().map(|part| part.file.as_path())
    }

    fn part_at(&self, offset: usize) -> &Part {
        &self.parts[self.parts.partition_point(|part| part.start <= offset) - 1]
    }
}
