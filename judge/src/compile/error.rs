//! Why a source did not become a program.

use anyhow::anyhow;

pub struct BuildError {
    /// One line of our own.
    pub summary: String,
    /// If it has found fault with the source. Else it may be missing, say, or the disk full.
    pub compiler_says: Option<String>,
}

impl BuildError {
    /// With these words after "does not compile".
    pub fn ending_in(mut self, words: &str) -> Self {
        if self.compiler_says.is_some() {
            self.summary += words;
        }
        self
    }

    /// Shows the user what the compiler said, and leaves the one-line error.
    pub fn shown(self) -> anyhow::Error {
        if let Some(words) = self.compiler_says.filter(|words| !words.is_empty()) {
            eprintln!("{words}");
        }
        anyhow!(self.summary)
    }
}

impl<E: Into<anyhow::Error>> From<E> for BuildError {
    fn from(why: E) -> Self {
        BuildError { summary: format!("{:#}", why.into()), compiler_says: None }
    }
}
