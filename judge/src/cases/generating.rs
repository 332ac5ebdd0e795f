//! Makes the full-size cases, and the drafts of the stress test's inputs.

use super::loading::Case;
use crate::files::{read_text, save};
use crate::problems::draft::{Draft, Scale};
use crate::problems::problem::{FullSize, Problem, Valid};
use crate::text::line;
use anyhow::Result;
use fastrand::Rng;
use std::path::{Path, PathBuf};
use std::{env, fs::File};

/// The seed comes from the name, so adding a case changes no other.
pub fn generate(FullSize { name, make, .. }: &FullSize) -> Valid {
    let seed = name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(257) ^ u64::from(byte));
    make(&mut Rng::with_seed(seed))
}

/// Its files bear the date of the judge that made them, so any other judge, and any edit, has them
/// made anew.
pub fn full_size(problem: &Problem, case: &FullSize) -> Result<Case> {
    let &FullSize { name, purpose, .. } = case;
    let [input, output] = ["in", "out"]
        .map(|kind| PathBuf::from(format!("target/cases/{}/{name}.{kind}", problem.name)));
    let date = |file: &Path| file.metadata().and_then(|file| file.modified());
    let built = date(&env::current_exe()?)?;
    if [&input, &output].iter().any(|file| date(file).ok() != Some(built)) {
        let valid = generate(case);
        for (file, text) in [(&input, valid.text()), (&output, line(&valid.reference()))] {
            save(file, text.as_bytes())?;
            File::options().write(true).open(file)?.set_modified(built)?;
        }
    }
    let (name, expected) = (Path::new("full").join(name), read_text(&output)?);
    Ok(Case { name, input, expected, broken_rule: None, purpose: Some(purpose) })
}

/// They start tiny, as a slow program leaves time for little shrinking.
pub fn drafts(problem: &Problem, seed: u64) -> impl Iterator<Item = (Draft, Scale)> + '_ {
    let mut rng = Rng::with_seed(seed);
    (0..).map(move |case: u32| {
        let (size, scale) = match case % 10 {
            _ if case < 4 => (1 + case, Scale::Tiny),
            4 | 7 => (rng.u32(4..=9), Scale::Extreme),
            9 if case > 30 => (rng.u32(20..=case.min(400)), Scale::Medium),
            _ => (4 + case % 4, Scale::Tiny),
        };
        ((problem.draft)(&mut rng, size, scale), scale)
    })
}
