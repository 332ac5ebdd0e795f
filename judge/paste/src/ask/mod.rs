//! What only the compiler can tell.

mod apart;
pub mod complaint;
pub mod editions;
pub mod unused;
pub mod uses;

use crate::ask::complaint::Complaint;
use crate::packages::{Edition, Linked, Question, QUESTION};
use crate::{draft::Draft, edits::Edited, gather::SOURCE};
use anyhow::Result;

/// What the compiler says of some code.
struct Review {
    code: Edited,
    builds: bool,
    complaints: Vec<Complaint>,
}

impl Review {
    /// `code` is made of the whole text.
    fn of(
        code: Edited,
        edition: Edition,
        mut flags: Vec<String>,
        linked: &[Linked],
        draft: &Draft,
    ) -> Result<Self> {
        flags.extend(["--crate-type=lib", "--error-format=json"].map(String::from));
        let is_lasting = draft.whole.crate_at(code.origin(0)) != SOURCE;
        let question = Question { code: &code.text, edition, flags, linked, is_lasting };
        let answer = draft.toolchain.check(&question)?;
        let complaints = Complaint::all_in(&answer.stderr, QUESTION);
        Ok(Review { code, builds: answer.builds, complaints })
    }

    fn errors(&self) -> impl Iterator<Item = &Complaint> {
        self.complaints.iter().filter(|complaint| complaint.is_error)
    }
}

/// The flags that make it speak of these lints alone, whatever the code allows or denies.
fn only_lints<'a>(lints: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let forced = lints.into_iter().map(|lint| format!("--force-warn={lint}"));
    forced.chain(["--cap-lints=allow".into()]).collect()
}
