//! The words of make's command line. One that make would pass over is refused: a run would then judge
//! another program than the user meant, and end well.

use crate::terminal::{excerpt, shell_word};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::{collections::HashMap, ffi::OsStr, ffi::OsString, path::Path};

const TARGETS: [&str; 10] =
    ["help", "new", "watch", "run", "test", "check", "submit", "stress", "bench", "clean"];
const OURS: [&str; 12] =
    ["P", "BIN", "IN", "TL", "SEED", "CASES", "CASE", "DEBUG", "CXX", "CC", "PORT", "CLIPBOARD"];

#[derive(Clone)]
pub struct Variables(pub HashMap<OsString, OsString>);

impl Variables {
    /// An empty value counts as none.
    pub fn given(&self, name: &str) -> Option<OsString> {
        self.0.get(OsStr::new(name)).filter(|value| !value.is_empty()).cloned()
    }

    pub fn words(&self, name: &str) -> Vec<String> {
        let text = self.given(name).unwrap_or_default();
        text.to_string_lossy().split_whitespace().map(String::from).collect()
    }

    /// Whether it stood on make's command line. The Makefile lists those in TYPED.
    fn is_typed(&self, name: &str) -> bool {
        self.words("TYPED").iter().any(|typed| typed == name)
    }

    pub fn typed(&self, name: &str) -> Option<OsString> {
        self.given(name).filter(|_| self.is_typed(name))
    }

    /// From the words of a command line. `TYPED=` among them leaves the others to the environment.
    #[cfg(test)]
    pub fn example(words: &[&str]) -> Self {
        let pairs = words.iter().flat_map(|word| word.split_once('=')).collect_vec();
        let goals = words.iter().filter(|word| !word.contains('=')).join(" ");
        let typed = pairs.iter().map(|(name, _)| name).join(" ");
        let all = [("GOALS", &*goals), ("TYPED", &*typed)].into_iter().chain(pairs);
        Variables(all.map(|(name, value)| (name.into(), value.into())).collect())
    }
}

pub fn check(variables: &Variables, is_problem: &dyn Fn(&str) -> bool) -> Result<()> {
    let goals = variables.words("GOALS");
    let stray = goals.iter().filter(|goal| !TARGETS.contains(&goal.as_str())).collect_vec();
    if let Some(word) = stray.first() {
        let advice = match meant(&stray, variables, is_problem) {
            Some(meant) => format!("you probably meant \"{}\"", excerpt(&meant, 200)),
            None => "make help lists them".into(),
        };
        bail!("\"{}\" is no target; {advice}", excerpt(word, 200));
    }

    for name in variables.words("TYPED").iter().filter(|name| !OURS.contains(&name.as_str())) {
        if let Some(ours) = OURS.iter().find(|ours| ours.eq_ignore_ascii_case(name)) {
            let value = variables.given(name).unwrap_or_default();
            let value = excerpt(&value.to_string_lossy(), 200);
            bail!("{name}= is no variable of ours; you probably meant \"{ours}={value}\"");
        }
    }
    Ok(())
}

fn meant(
    stray: &[&String],
    variables: &Variables,
    is_problem: &dyn Fn(&str) -> bool,
) -> Option<String> {
    let word = stray[0].as_str();
    let is_left_empty = |name: &&str| variables.is_typed(name) && variables.given(name).is_none();

    let variable = if let Some(name) = OURS.into_iter().find(is_left_empty) {
        name
    } else if word.eq_ignore_ascii_case("debug") {
        return Some("DEBUG=1".into());
    } else if variables.words("GOALS").iter().any(|goal| goal == "new") || is_problem(word) {
        "P"
    } else if word.ends_with(".in") || word.ends_with(".txt") {
        "IN"
    } else if word.starts_with("sample") || Path::new(word).starts_with("full") {
        "CASE"
    } else if let Some(bin) = variables.given("BIN") {
        let command = format!("{} {}", bin.to_string_lossy(), stray.iter().join(" "));
        return Some(format!("BIN={}", shell_word(command)));
    } else if word.contains(['.', '/']) || Path::new(word).exists() {
        "BIN"
    } else {
        return None;
    };
    Some(format!("{variable}={word}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is said of a command line.
    fn refusal(line: &str) -> Option<String> {
        let variables = Variables::example(&line.split(' ').collect_vec());
        check(&variables, &|name| name == "emigration").err().map(|why| why.to_string())
    }

    #[test]
    fn a_stray_word_is_refused_with_what_was_probably_meant() {
        for (line, meant) in [
            ("test sol.py", "BIN=sol.py"),
            ("test BIN= sol.py", "BIN=sol.py"),
            ("test bin=sol.py", "BIN=sol.py"),
            ("test BIN=python3 sol.py", "BIN='python3 sol.py'"),
            ("clean emigration", "P=emigration"),
            ("new cf2000/a", "P=cf2000/a"),
            ("run a.in", "IN=a.in"),
            ("test full/random", "CASE=full/random"),
            ("test TL= 2", "TL=2"),
            ("test debug", "DEBUG=1"),
            ("test Debug=1", "DEBUG=1"),
        ] {
            assert!(refusal(line).unwrap().ends_with(&format!("meant \"{meant}\"")), "{line}");
        }
        assert_eq!(refusal("tset").unwrap(), "\"tset\" is no target; make help lists them");
    }

    #[test]
    fn targets_and_the_variables_of_others_pass() {
        assert_eq!(refusal("clean test P=a RUSTFLAGS=b"), None);
    }
}
