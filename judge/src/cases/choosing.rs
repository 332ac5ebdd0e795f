//! Which of a problem's cases are judged.

use super::finding::{self, is_sample, Fault, LoneInput, Pair, Stored};
use super::generating;
use super::loading::{self, Case};
use crate::problems::helpers::{HelperCall, Role};
use crate::problems::{testdata, Problem};
use crate::terminal::shell_word;
use anyhow::{anyhow, bail, Result};
use itertools::Itertools;
use knowledge::parts::FullSize;
use std::path::{Path, PathBuf};
use std::slice;

/// A case that is not yet loaded or generated.
pub enum Listed {
    Stored(Pair),
    FullSize(&'static FullSize),
}

impl Listed {
    /// What `CASE=` calls it.
    pub fn name(&self) -> PathBuf {
        match self {
            Listed::Stored(pair) => pair.name.clone(),
            Listed::FullSize(case) => generating::case_name(case),
        }
    }

    pub fn load(&self, problem: &Problem) -> Result<Case> {
        match self {
            Listed::Stored(pair) => loading::stored(problem, pair),
            Listed::FullSize(case) => generating::full_size(problem, case),
        }
    }

    fn is_called(&self, name: &Path) -> bool {
        let is_in_group = match self {
            Listed::Stored(pair) => name == Path::new("sample") && is_sample(&pair.name),
            Listed::FullSize(_) => name == Path::new("full"),
        };
        is_in_group || self.name() == name
    }
}

pub fn stored(problem: &Problem) -> Stored {
    let folder = &testdata::folder(&problem.entry.name);
    if problem.knowledge.is_some() {
        return finding::stored(
            folder,
            LoneInput::Fault { way_to_answer: &way_to_answer(problem) },
        );
    }

    if problem.is_interactive() {
        return finding::stored(folder, LoneInput::ForInteractor);
    }

    let mut stored = finding::stored(folder, LoneInput::Case);
    if !stored.pairs.is_empty() && stored.pairs.iter().all(|pair| pair.answer.is_none()) {
        let why = format!(
            "{}: no case has an answer; save one as an .out beside its .in",
            folder.display()
        );
        stored.leftovers.faults.push(Fault { case: PathBuf::new(), why });
    }
    stored
}

fn way_to_answer(problem: &Problem) -> String {
    let run = format!("make run P={}", problem.entry.name);
    match problem.helpers.get(&Role::Reference) {
        Some(HelperCall { file, arguments }) if arguments.is_empty() => {
            format!("to see the reference's answer: {run} BIN={}", shell_word(file))
        }
        _ => format!("to see the crate's answer: {run}"),
    }
}

/// The stored cases, and then the full-size ones.
pub fn all(problem: &Problem, pairs: Vec<Pair>) -> Vec<Listed> {
    let full_size = problem.full_size().iter().map(Listed::FullSize);
    pairs.into_iter().map(Listed::Stored).chain(full_size).collect()
}

/// The cases that `name` stands for. It may start with the problem's folder, as in the report.
pub fn named(problem: &Problem, stored: Stored, name: &Path) -> Result<Vec<Listed>> {
    let names = [name, name.strip_prefix(&problem.entry.name).unwrap_or(name)];
    let mut cases = all(problem, stored.pairs);
    cases.retain(|case| names.iter().any(|name| case.is_called(name)));

    let half = stored.leftovers.faults.iter().find(|fault| names.contains(&fault.case.as_path()));
    match half {
        Some(fault) if cases.is_empty() => bail!("{}", fault.why),
        _ => Ok(cases),
    }
}

/// The files of the one case that `name` stands for, which needs no answer.
pub fn one(problem: &Problem, name: &Path) -> Result<Pair> {
    let mut stored = stored(problem);
    stored.pairs.append(&mut stored.unanswered);
    match &named(problem, stored, name)?[..] {
        [] => Err(no_such_case(slice::from_ref(problem), name)),
        [Listed::Stored(pair)] => Ok(pair.clone()),
        [full_size] => {
            Ok(Pair { name: name.into(), input: full_size.load(problem)?.saved, answer: None })
        }
        cases => {
            let names = cases.iter().map(|case| shell_word(case.name())).join(", ");
            bail!("CASE={} is a group; choose one of: {names}", shell_word(name))
        }
    }
}

pub fn no_such_case(problems: &[Problem], name: &Path) -> anyhow::Error {
    let cases = problems.iter().flat_map(|problem| all(problem, stored(problem).pairs));
    let known = cases.map(|case| case.name()).unique().collect_vec();
    let advice = match &similar(&known, name)[..] {
        [] => "make test lists them all".into(),
        names => format!("did you mean {}?", names.iter().map(shell_word).join(" or ")),
    };
    anyhow!("CASE={}: no such case; {advice}", shell_word(name))
}

/// The cases that have this name in another folder, or else a few that have it in their own.
fn similar<'a>(known: &'a [PathBuf], name: &Path) -> Vec<&'a PathBuf> {
    let wanted = name.file_stem().unwrap_or(name.as_os_str());
    let same = known.iter().filter(|case| case.file_name() == Some(wanted)).collect_vec();
    if !same.is_empty() {
        return same;
    }
    let wanted = wanted.to_string_lossy();
    known.iter().filter(|case| case.to_string_lossy().contains(&*wanted)).take(3).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(name: &str) -> Result<String> {
        let mut stored = Stored::default();
        for name in ["sample-1", "Sample 2", "smallest"] {
            stored.pairs.push(Pair { name: name.into(), input: "".into(), answer: None });
        }
        stored.leftovers.faults.push(Fault { case: "half".into(), why: "no answer".into() });
        let cases = named(&Problem::example("madoka-seating", "{}")?, stored, name.as_ref())?;
        Ok(cases.iter().map(|case| case.name().display().to_string()).join(","))
    }

    #[test]
    fn a_name_chooses_one_case_with_or_without_the_problem() {
        assert_eq!(choose("smallest").unwrap(), "smallest");
        assert_eq!(choose("madoka-seating/full/star").unwrap(), "full/star");
        assert_eq!(choose("small").unwrap(), "");
    }

    #[test]
    fn a_group_chooses_all_its_cases() {
        assert_eq!(choose("sample").unwrap(), "sample-1,Sample 2");
        let full = choose("full").unwrap();
        assert!(full.starts_with("full/random,") && full.ends_with(",full/pairs"), "{full}");
    }

    #[test]
    fn half_a_case_is_an_error() {
        assert_eq!(choose("half").unwrap_err().to_string(), "no answer");
    }

    #[test]
    fn a_name_without_its_folder_or_a_part_of_one_is_recognised() {
        let known = ["small", "full/random-few", "full/random"].map(PathBuf::from);
        assert_eq!(similar(&known, "random".as_ref()), [&known[2]]);
        assert_eq!(similar(&known, "testdata/p/small.in".as_ref()), [&known[0]]);
        assert_eq!(similar(&known, "rand".as_ref()), [&known[1], &known[2]]);
        assert!(similar(&known, "other".as_ref()).is_empty());
    }
}
