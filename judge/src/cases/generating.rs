//! Makes the full-size cases, and the drafts of the stress test's inputs.

use super::loading::{Case, InputFile};
use crate::files::{read_text, save};
use crate::problems::draft::{Draft, Scale};
use crate::problems::problem::{FullSize, Problem, Valid};
use crate::{target, text::line};
use anyhow::Result;
use fastrand::Rng;
use std::path::{Path, PathBuf};
use std::{env, fs::File, io, time::SystemTime};

/// The seed comes from the name, so adding a case changes no other.
pub fn generate(case: &FullSize) -> Valid {
    let seed =
        case.name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(257) ^ u64::from(byte));
    (case.make)(&mut Rng::with_seed(seed))
}

pub fn case_name(case: &FullSize) -> PathBuf {
    Path::new("full").join(case.name)
}

/// Its files bear the date of the judge that made them, so any other judge, and any edit, has them
/// made anew.
pub fn full_size(problem: &Problem, case: &FullSize) -> Result<Case> {
    let files = target::full_size_case(problem.name, case.name);
    let judges_date = date(&env::current_exe()?)?;
    if [&files.input, &files.answer].iter().any(|file| date(file).ok() != Some(judges_date)) {
        let valid = generate(case);
        save_dated(&files.input, &valid.text(), judges_date)?;
        save_dated(&files.answer, &line(&valid.reference()), judges_date)?;
    }
    Ok(Case {
        name: case_name(case),
        input: InputFile::as_saved(files.input),
        expected: read_text(&files.answer)?,
        broken_rule: None,
        purpose: Some(case.purpose),
    })
}

fn date(file: &Path) -> io::Result<SystemTime> {
    file.metadata()?.modified()
}

fn save_dated(file: &Path, text: &str, date: SystemTime) -> Result<()> {
    save(file, text)?;
    Ok(File::options().write(true).open(file)?.set_modified(date)?)
}

/// They start tiny, as a slow program leaves time for little shrinking.
pub fn drafts(problem: &Problem, seed: u64) -> impl Iterator<Item = (Draft, Scale)> + '_ {
    let mut rng = Rng::with_seed(seed);
    (0..).map(move |index| {
        let scale = scale_at(index);
        let size = match scale {
            Scale::Tiny if index < 4 => 1 + index,
            Scale::Tiny => 4 + index % 4,
            Scale::Extreme => rng.u32(4..=9),
            Scale::Medium => rng.u32(20..=index.min(400)),
        };
        ((problem.draft)(&mut rng, size, scale), scale)
    })
}

fn scale_at(index: u32) -> Scale {
    match index % 10 {
        4 | 7 => Scale::Extreme,
        9 if index > 30 => Scale::Medium,
        _ => Scale::Tiny,
    }
}
