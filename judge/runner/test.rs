//! `make test`: one line a case. `judge/test` counts the lines by their first word.

use super::cases::{self, Case};
use super::problem::{Problem, NAME};
use super::settings::{shell_word, Program, Settings};
use super::verdict::{judge, Verdict};
use anyhow::Result;
use itertools::Itertools;
use std::io::{stdout, Write};
use std::{path::Path, time::Duration};

pub fn run<P: Problem>(settings: &Settings) -> Result<()> {
    let programs = settings.on_trial()?;
    let stored = cases::stored(&Path::new("testdata").join(NAME));
    for case in stored {
        let report = match case {
            // Only our solutions promise more than the statement does.
            Ok(case) if settings.bin.is_some() && case.parse::<P>().is_none() => {
                format!("skip {NAME}/{}: the input breaks the statement", case.name)
            }
            case => report(case, &programs, settings.time_limit)?,
        };
        writeln!(stdout(), "{report}")?;
    }
    for case in P::FULL_SIZE.iter().map(cases::full_size) {
        writeln!(stdout(), "{}", report(case, &programs, settings.time_limit)?)?;
    }
    Ok(())
}

fn report(case: Result<Case>, programs: &[Program], limit: Duration) -> Result<String> {
    let case = match case {
        Ok(case) => case,
        Err(why) => return Ok(format!("FAIL {why:#}")),
    };
    let (mut code, mut times, mut faults) = ("AC", Vec::new(), String::new());
    for Program { label, path } in programs {
        let (verdict, run) = judge(path, &case.input, &case.expected, limit)?;
        let label = if programs.len() > 1 { format!(" {label}") } else { String::new() };
        times.push(format!("{:4} ms{label}", run.time.as_millis()));
        if verdict != Verdict::Accepted {
            code = verdict.code();
            let command = format!("{} < {}", shell_word(path), shell_word(&case.input));
            faults += &format!("\n     {verdict}\n     repeat: {command}");
        }
    }
    let name = format!("{NAME}/{}", case.name);
    Ok(format!("{code:4} {name:44} {}{faults}", times.iter().join(" ")))
}
