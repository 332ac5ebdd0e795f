//! What only the compiler can tell. These are all the questions, and when each is put:
//!
//! | question | when | runs of rustc |
//! |---|---|---|
//! | `editions` | a crate is older than the file | one to three for each such edition |
//! | `uses` | more than the stand-in is appended | one for each way that a judge may set its `cfg`s |
//! | `unused` | the file is too long, or a crate cannot be appended | one, and more while that helps |
//! | `apart` | the file does not build, or its crates do not in an older edition | one for a crate |
//! | `functions` | a file with appended code is to be submitted | two, and one for a crate that has changed |
//!
//! Where a crate cannot be appended, `editions` and `uses` are put once before, on the real crates.

pub mod apart;
pub mod complaint;
mod conditions;
pub mod editions;
pub mod functions;
pub mod unused;
pub mod uses;

use crate::ask::complaint::Complaint;
use crate::draft::Draft;
use crate::edits::Edited;
use crate::gather::SOURCE;
use crate::packages::{Edition, Question, QUESTION};
use anyhow::Result;

/// What the compiler says of some code.
pub struct Review {
    code: Edited,
    pub builds: bool,
    complaints: Vec<Complaint>,
}

impl Review {
    /// `code` is made of the whole text, and gets the crates of `draft`.
    fn of(code: Edited, edition: Edition, mut flags: Vec<String>, draft: &Draft) -> Result<Self> {
        let Draft { whole, linked, toolchain, .. } = *draft;
        flags.extend(["--crate-type=lib", "--error-format=json"].map(String::from));
        let is_lasting = whole.crate_at(code.old_offset(0)) != SOURCE;
        let question = Question { code: &code.text, edition, flags, linked, is_lasting };
        let answer = toolchain.check(&question)?;
        let complaints = Complaint::all_in(&answer.stderr, QUESTION);
        Ok(Review { code, builds: answer.builds, complaints })
    }

    fn errors(&self) -> impl Iterator<Item = &Complaint> {
        self.complaints.iter().filter(|complaint| complaint.is_error)
    }
}

/// The flags that make it speak of these lints alone, whatever the code allows or denies.
pub fn only_lints<'a>(lints: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let forced = lints.into_iter().map(|lint| format!("--force-warn={lint}"));
    forced.chain(["--cap-lints=allow".into()]).collect()
}
