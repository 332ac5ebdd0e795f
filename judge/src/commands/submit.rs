//! `make submit`: builds a source as its judge will, judges it, and names the file to paste.

use super::for_each_problem;
use crate::compile::request::{Purpose, Request};
use crate::compile::source::Source;
use crate::compile::{built::Built, submission};
use crate::files::{date, read, read_text, real};
use crate::judging::runner::Runner;
use crate::options::{HowMany, Options};
use crate::problems::language::extensions;
use crate::problems::{entry::Entry, language::Language, Problem};
use crate::programs::attempt::Attempt;
use crate::reporting::last_check::last_check;
use crate::terminal::{excerpt, say, shell_word};
use crate::{clipboard, lookup::Lookup, target};
use anyhow::{anyhow, bail, Context, Result};
use std::{ffi::OsStr, path::Path};

pub fn run(options: &Options) -> Result<bool> {
    if let Some(command) = &options.clipboard {
        clipboard::check(command, &options.tools.lookup)?;
    }
    let (mut are_several, mut last) = (false, None);
    let result = for_each_problem(options, HowMany::Any, |choice| {
        are_several = !choice.is_alone;
        last = Some(submit(&choice.entry, &choice.options)?);
        Ok(true)
    });
    if let Some(command) = &options.clipboard {
        say(&match last {
            _ if are_several => {
                "note: nothing was copied; for that, name one problem with P=".into()
            }
            Some(text) => copied(&text, command, &options.tools.lookup),
            None => "note: nothing was copied, and the clipboard holds what it did".into(),
        })?;
    }
    result
}

/// The line that tells how it went.
fn copied(text: &[u8], command: &OsStr, lookup: &Lookup) -> String {
    match clipboard::copy(text, command, lookup) {
        Ok(()) => "It is copied to the clipboard.".into(),
        Err(why) => {
            format!("warning: it was not copied: CLIPBOARD={}: {why:#}", shell_word(command))
        }
    }
}

/// Returns what is to be pasted.
fn submit(entry: &Entry, options: &Options) -> Result<Vec<u8>> {
    let yours =
        options.bin.as_ref().map(|bin| take_up_yours(bin, &entry.name, &options.tools.lookup));
    let result = check_and_hand_over(entry, yours.transpose()?, options);
    if result.is_err() && options.bin.is_none() {
        submission::withdraw(&entry.name, false);
    }
    result
}

fn check_and_hand_over(entry: &Entry, yours: Option<Source>, options: &Options) -> Result<Vec<u8>> {
    let (problem, tools, is_yours) = (&Problem::of(entry)?, &options.tools, yours.is_some());
    let source = yours.unwrap_or_else(|| Source::of_crate(problem));
    let request = &Request {
        is_yours,
        purpose: Purpose::Submission,
        ..Request::new(source.clone(), problem, tools)
    };
    let attempt = Attempt::new(request.clone())?;
    remark(request, &attempt.built)?;

    // Whatever the last check finds, the source is still handed over.
    let time_limit = options.time_limit()?.unwrap_or(problem.time_limit_for(Some(source.language)));
    let runner = Runner::new(attempt, options, Some(time_limit));
    for line in last_check(&runner) {
        say(&line)?;
    }
    if !is_yours {
        point_to_others(problem)?;
    }

    let built = &runner.attempt.built;
    let language = source.language_name(built.remarks.standard);
    let Some(paste) = &built.remarks.paste else {
        say_paste(options.bin.as_ref().map_or(&*source.file, Path::new), problem, language)?;
        return read(&source.file);
    };
    // Last of all, so that it is this make's file even if another has finished meanwhile.
    submission::publish(&entry.name, is_yours, paste, built)?;
    say_paste(&target::submission(&entry.name, is_yours), problem, language)?;
    Ok(paste.clone().into())
}

/// The user may have meant one of them.
fn point_to_others(problem: &Problem) -> Result<()> {
    let entry = &problem.entry;
    for file in problem.other_binaries().iter().map(shell_word) {
        say(&format!("note: {file} is not in the file to paste; for that, add BIN={file}"))?;
    }
    let newer = entry.attempts().into_iter().filter(|file| date(file) > date(&entry.source));
    for file in newer.map(shell_word) {
        say(&format!(
            "note: {file} is newer than {}; for that: make submit P={file}",
            entry.source.display()
        ))?;
    }
    Ok(())
}

/// Finds the user's source, and leaves no earlier attempt in `yours.rs` to be pasted by mistake.
fn take_up_yours(bin: &OsStr, problem: &str, lookup: &Lookup) -> Result<Source> {
    let yours = target::submission(problem, true);
    let source = find_source(bin, lookup).map_err(|why| with_reminder(why, &yours))?;
    if source.language == Language::Rust && real(&source.file) != real(&yours) {
        submission::withdraw(problem, true);
    }
    Ok(source)
}

fn find_source(bin: &OsStr, lookup: &Lookup) -> Result<Source> {
    let shown = bin.to_string_lossy();
    let Some(file) = lookup.file_or_command(bin) else {
        bail!("BIN={shown}: no such file; {}", lookup.looked());
    };
    Source::of(&file).with_context(|| {
        format!("BIN={shown}: a judge takes a source; name one ending in {}", extensions())
    })
}

/// After a mistyped name `yours.rs` stays, as it may be the very file that was meant.
fn with_reminder(why: anyhow::Error, yours: &Path) -> anyhow::Error {
    if !yours.exists() {
        return why;
    }
    anyhow!("{why:#}; {} still holds an earlier attempt", yours.display())
}

/// Refuses a build that its judge would, and else prints its notes and what the judge may not take.
fn remark(request: &Request, built: &Built) -> Result<()> {
    // A build that makes a file to paste has checked that file's size.
    let size = if built.remarks.paste.is_some() { 0 } else { read(&request.source.file)?.len() };
    if let Some(why) = built.remarks.why_not_submittable.clone().or(request.why_too_long(size)) {
        bail!("{why}");
    }
    for note in &built.remarks.notes {
        say(&format!("note: {note}"))?;
    }
    for warning in &built.remarks.warnings {
        say(&format!("warning: {warning}"))?;
    }
    let text = built.remarks.paste.clone().map_or_else(|| read_text(&request.source.file), Ok)?;
    if let Some(why) = request.why_too_long(paste::len_as_sent(&text)) {
        say(&format!("warning: with the CRLF that a browser sends, {why}; upload it as a file"))?;
    }
    Ok(())
}

fn say_paste(file: &Path, problem: &Problem, language: &str) -> Result<()> {
    let file = file.to_string_lossy();
    let number =
        problem.number.as_ref().map_or(String::new(), |number| format!(" {}", excerpt(number, 60)));
    let url =
        problem.url.as_ref().map_or(String::new(), |url| format!(", at {}", excerpt(url, 300)));
    say(&format!("Paste {file:38} into {}{number}, as {language}{url}", problem.host.name))
}
