//! Decides whether an answer is right.

use super::task::Task;
use crate::programs::helper::{Helper, OWN_FAULT};
use crate::run::verdict::Verdict;
use crate::{folder::Folder, terminal::excerpt};
use anyhow::Result;
use std::env;
use text::comparing::{first_difference, Difference, Leniency};

/// It is an error if the checker cannot be built or run at all.
pub fn checked(
    checker: &Helper,
    Task { input, expected, .. }: Task,
    got: &[u8],
) -> Result<Verdict> {
    let folder = Folder::scratch()?;
    let output = folder.write("output", got)?;
    let answer = folder.write("answer", expected.map_or(got, str::as_bytes))?;
    let input = env::current_dir()?.join(input);
    let files = [&input, &output, &answer].map(|file| file.as_os_str());
    let run = checker.run(&files, "/dev/null".as_ref())?;
    Ok(match checker.verdict(&run) {
        verdict if expected.is_some() => verdict,
        // The output may be valid, and still not the best.
        Verdict::Accepted => Verdict::NotJudged,
        // The answer that it finds invalid is the output.
        _ if run.exit_code() == Some(OWN_FAULT) => Verdict::WrongAnswer(checker.reason(&run)),
        other => other,
    })
}

pub fn compared(expected: &str, got: &[u8], leniency: Leniency) -> Verdict {
    let got = String::from_utf8_lossy(got);
    let Some(Difference { position, expected, got }) = first_difference(expected, &got, leniency)
    else {
        return Verdict::Accepted;
    };
    let [expected, got] = [expected, got].map(|token| match token {
        Some(token) => excerpt(token, 40),
        None => "the end".into(),
    });
    Verdict::WrongAnswer(format!("token {position}: expected {expected}, got {got}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wrong_token_is_named() {
        for (got, why) in [
            ("1 2", "token 2: expected 1, got 2"),
            ("1", "token 2: expected 1, got the end"),
            ("1 1 0 3", "token 4: expected the end, got 3"),
            ("\x1b[2J", r"token 1: expected 1, got \u{1b}[2J"),
        ] {
            assert_eq!(compared("1 1 0\n", got.as_bytes(), Leniency::default()).to_string(), why);
        }
    }
}
