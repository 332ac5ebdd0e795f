//! The name of a contest's problem. It becomes part of paths and of a manifest, so it is plain.

use anyhow::{bail, ensure, Result};
use judge::terminal::excerpt;
use std::fmt::{self, Display, Formatter};

const LONGEST: usize = 60;

/// What a text gives to a name at most.
pub const LONGEST_SLUG: usize = 40;

/// Cargo keeps folders of these names beside the binaries, and so refuses such a binary.
const RESERVED: [&str; 4] = ["build", "deps", "examples", "incremental"];

#[derive(Clone)]
pub struct Name {
    pub contest: String,
    pub stem: String,
}

impl Name {
    /// From a word of `P=`.
    pub fn typed(word: &str) -> Result<Self> {
        let shown = excerpt(word, 2 * LONGEST);
        let Some((contest, stem)) = word.split_once('/') else {
            bail!("P={shown} names no problem; write <contest>/<problem>, as in P=cf2000/a");
        };
        let is_plain = |part: &str| {
            part.starts_with(|first: char| first.is_ascii_alphanumeric())
                && part
                    .chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
                && part.len() <= LONGEST
        };
        ensure!(
            is_plain(contest) && is_plain(stem),
            "P={shown}: a contest and a problem each take up to {LONGEST} Latin letters, digits, - and _"
        );
        ensure!(
            !starts_with_digit(contest),
            "P={shown}: cargo takes no crate whose name starts with a digit"
        );
        ensure!(!RESERVED.contains(&stem), "P={shown}: cargo takes no binary called {stem}");
        Ok(Name { contest: contest.into(), stem: stem.into() })
    }

    /// From any two texts.
    pub fn made_of(contest: &str, problem: &str) -> Self {
        let (mut contest, mut stem) = (slug(contest, LONGEST_SLUG), slug(problem, LONGEST_SLUG));
        if contest.is_empty() || starts_with_digit(&contest) {
            contest = slug(&format!("contest {contest}"), LONGEST_SLUG);
        }
        if stem.is_empty() || RESERVED.contains(&stem.as_str()) {
            stem = slug(&format!("problem {stem}"), LONGEST_SLUG);
        }
        Name { contest, stem }
    }

    /// If the contest is called as one of AtCoder's is.
    pub fn is_on_atcoder(&self) -> bool {
        let contest = self.contest.to_lowercase();
        let series = contest.trim_end_matches(|letter: char| letter.is_ascii_digit());
        series != contest && ["abc", "arc", "agc", "ahc"].contains(&series)
    }
}

impl Display for Name {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.contest, self.stem)
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

/// Its Latin words and numbers, in small letters and joined by hyphens.
pub fn slug(text: &str, longest: usize) -> String {
    let mut slug = words(text).join("-");
    slug.truncate(longest);
    slug.trim_end_matches('-').into()
}

pub fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_is_taken_as_it_is_or_refused() {
        assert_eq!(Name::typed("cf2000/B_1").unwrap().to_string(), "cf2000/B_1");
        for word in
            ["cf2000", "cf/", "../a", "cf/../a", "cf/a.rs", "2000/a", "cf/-a", "cf/deps", "cf/я"]
        {
            assert!(Name::typed(word).is_err(), "{word}");
        }
    }

    #[test]
    fn atcoders_series_are_known_with_a_number() {
        let names = ["abc441/a", "AHC1/a", "abc/a", "abc1x/a", "cf2000/a"];
        assert_eq!(
            names.map(|name| Name::typed(name).unwrap().is_on_atcoder()),
            [true, true, false, false, false]
        );
    }

    #[test]
    fn any_text_makes_a_name_that_could_be_typed() {
        for (contest, problem, expected) in [
            ("CSES - Problem Set", "Weird Algorithm!", "cses-problem-set/weird-algorithm"),
            ("../..", "/etc/passwd\n[x]\x1b", "contest/etc-passwd-x"),
            ("2026 Finals", "Сумма", "contest-2026-finals/problem"),
            ("a", "Build", "a/problem-build"),
        ] {
            assert_eq!(Name::made_of(contest, problem).to_string(), expected);
            assert!(Name::typed(expected).is_ok());
        }
        let long = Name::made_of(&"1 ".repeat(99), &"a ".repeat(99));
        assert!(Name::typed(&long.to_string()).is_ok());
    }
}
