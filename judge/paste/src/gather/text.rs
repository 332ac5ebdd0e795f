//! A text that is put together from files, and knows the file and line of each of its stretches.

use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Gathered {
    pub text: String,
    stretches: Vec<Stretch>,
}

/// It reaches up to the next one.
struct Stretch {
    start: usize,
    file: PathBuf,
    first_line: usize,
}

impl Gathered {
    /// What is added next is from this line of this file on.
    pub fn resume(&mut self, file: &Path, first_line: usize) {
        self.stretches.push(Stretch { start: self.text.len(), file: file.into(), first_line });
    }

    pub fn append(&mut self, other: Gathered) {
        for stretch in other.stretches {
            self.stretches.push(Stretch { start: stretch.start + self.text.len(), ..stretch });
        }
        self.text += &other.text;
    }

    pub fn file_at(&self, offset: usize) -> &Path {
        &self.stretch_at(offset).file
    }

    pub fn line_at(&self, offset: usize) -> usize {
        let stretch = self.stretch_at(offset);
        let before = &self.text.as_bytes()[stretch.start..offset];
        stretch.first_line + before.iter().filter(|&&byte| byte == b'\n').count()
    }

    /// As `file:line`.
    pub fn place(&self, offset: usize) -> String {
        format!("{}:{}", self.file_at(offset).display(), self.line_at(offset))
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.stretches.iter().map(|stretch| stretch.file.as_path())
    }

    fn stretch_at(&self, offset: usize) -> &Stretch {
        &self.stretches[self.stretches.partition_point(|stretch| stretch.start <= offset) - 1]
    }
}
