//! Makes the full-size cases.

use super::loading::Case;
use crate::files::{date, read_text, save};
use crate::{problems::Problem, target};
use anyhow::Result;
use knowledge::parts::FullSize;
use std::path::{Path, PathBuf};
use std::{env, fs::File, time::SystemTime};
use text::line;

pub fn case_name(case: &FullSize) -> PathBuf {
    Path::new("full").join(case.name)
}

/// Its files bear the date of the judge that made them, so any other judge, and any edit, has them
/// made anew.
pub fn full_size(problem: &Problem, case: &FullSize) -> Result<Case> {
    let input = target::full_size_case(&problem.entry.name, case.name);
    let answer = input.with_extension("out");
    let judges_date = date(env::current_exe()?);
    if date(&input) != judges_date || date(&answer) != judges_date {
        let valid = case.generate();
        save_dated(&input, &valid.text(), judges_date)?;
        save_dated(&answer, &line(&valid.reference()), judges_date)?;
    }
    let mut made = Case::new(&case_name(case), &input, Some(read_text(&answer)?));
    made.purpose = Some(case.purpose);
    Ok(made)
}

fn save_dated(file: &Path, text: &str, date: SystemTime) -> Result<()> {
    save(file, text)?;
    Ok(File::options().write(true).open(file)?.set_modified(date)?)
}
