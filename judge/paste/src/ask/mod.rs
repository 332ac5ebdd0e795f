//! What only the compiler can tell.

mod apart;
pub mod editions;
pub mod unused;
pub mod uses;

use crate::complaint::Complaint;
use crate::edits::Edited;
use crate::packages::{Answer, QUESTION};

/// What the compiler says of some code.
struct Findings {
    code: Edited,
    builds: bool,
    complaints: Vec<Complaint>,
}

impl Findings {
    /// What the question must have been asked with.
    const FLAGS: [&'static str; 2] = ["--crate-type=lib", "--error-format=json"];

    fn new(answer: &Answer, code: Edited) -> Self {
        let complaints = Complaint::all_in(&answer.stderr, QUESTION);
        Findings { code, builds: answer.builds, complaints }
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
