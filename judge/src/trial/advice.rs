//! Points the way when a failure may lie not in the program but in how it was run.

use crate::compile::attempt::Attempt;
use crate::run::{process::Run, program::Place, verdict::Verdict};
use crate::terminal::shell_word;
use itertools::Itertools;
use std::{fs, path::Path};

pub fn advice(attempt: &Attempt, verdict: &Verdict, run: &Run) -> Option<String> {
    let Attempt { problem, settings, .. } = attempt;
    let (host, command) = (problem.host, &attempt.program.command);
    if let Verdict::TimeLimit(limit) = verdict {
        let is_python = Path::new(&command[0]).file_name()?.to_string_lossy().starts_with("python");
        if is_python {
            let bin = settings.bin.as_ref()?;
            let script = if attempt.source.is_some() {
                shell_word(bin)
            } else {
                bin.to_str()?.split_once(' ')?.1.into()
            };
            return Some(format!(
                "PyPy is often much faster than CPython: BIN={}",
                shell_word(format!("pypy3 {script}"))
            ));
        }
        let (limit, usual) = (limit.as_secs(), problem.time_limit.as_secs());
        return attempt.has_cpp_limit.then(|| {
            format!("{} gives C++20 only {limit} s, and other languages {usual} s", host.name)
        });
    }
    // A compiler may copy the name eight bytes at a time.
    let names_it =
        |file| fs::read(file).is_ok_and(|bytes| bytes.windows(8).contains(&&b"output.t"[..]));
    let may_use_files = run.stdout.is_empty()
        && attempt.program.place == Place::Root
        && command.iter().filter(|word| Path::new(word).is_file()).any(names_it);
    may_use_files.then(|| match host.allows_files {
        true => "input.txt and output.txt work only for a source: give that as BIN=".into(),
        false => format!("{} has no output.txt: print the answer", host.name),
    })
}
