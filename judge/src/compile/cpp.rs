//! Builds C++ and C.

use super::job::{Built, Checks, Job};
use crate::run::{process::Run, program::Place, program::Program};
use crate::terminal::excerpt;
use anyhow::{Context, Result};
use std::ffi::{OsStr, OsString};
use std::{env, os::unix::ffi::OsStrExt, os::unix::ffi::OsStringExt};

const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";
const LIGHT: &str = "-D_GLIBCXX_ASSERTIONS";

pub fn build(job: Job) -> Result<Built> {
    let (family, year) = (
        if job.problem.host.allows_gnu_extensions { "gnu++" } else { "c++" },
        if job.is_newer { "2b" } else { "20" },
    );
    let compiler = compiler(job, job.settings.tools.cxx.as_deref(), "g++")?;
    build_with(job, &compiler, &format!("-std={family}{year} -x c++"))
}

pub fn build_c(job: Job) -> Result<Built> {
    build_with(job, &compiler(job, job.settings.tools.cc.as_deref(), "gcc")?, "-x c")
}

/// The words of CXX or CC, which may add flags, as in `g++-14 -I lib`.
fn compiler(job: Job, chosen: Option<&OsStr>, usual: &str) -> Result<Vec<OsString>> {
    let chosen = chosen.unwrap_or(usual.as_ref());
    let words = shlex::bytes::split(chosen.as_bytes()).filter(|words| !words.is_empty());
    let words = words.with_context(|| format!("{chosen:?} is no command"))?;
    let mut words: Vec<OsString> = words.into_iter().map(OsString::from_vec).collect();
    if words[0].as_bytes().contains(&b'/') {
        words[0] = env::current_dir()?.join(job.settings.tools.places.file(&words[0])).into();
    }
    Ok(words)
}

fn build_with(job: Job, compiler: &[OsString], language: &str) -> Result<Built> {
    let (file, define) = (job.absolute()?, job.define("-DONLINE_JUDGE"));
    let command = |more: &str| {
        [compiler, &job.command(&format!("{language} -O2 {define} {more}"), &file)].concat()
    };
    let compile = |flags: &str| job.compile(command(&format!("{flags} FILE -o BINARY -lm")), &file);
    let notes = match job.mode.checks {
        Checks::None => compile("").map(|_| Vec::new())?,
        Checks::Light => checked(compile, &[LIGHT])?,
        Checks::All => checked(compile, &["-D_GLIBCXX_DEBUG -Wall -Wextra", LIGHT])?,
    };
    let notes = notes
        .iter()
        .map(|note| note.replace(&*file.to_string_lossy(), &job.source.to_string_lossy()))
        .collect();

    // Alone in an empty folder, as on the judge, it lists each header that is not the system's.
    let lister = command("-MM -MG -MT : -");
    let listed = job.run(&Program::new(lister, Place::Scratch { allows_files: false }), &file)?;
    let listed = String::from_utf8_lossy(&listed.stdout);
    let headers =
        shlex::Shlex::new(listed.trim_start_matches(':')).filter(|header| !header.is_empty());
    Ok(Built {
        notes,
        obstacle: job.needs_beside(headers),
        ..job.built(job.command("BINARY", &file))
    })
}

/// Returns the warnings. A right source may not suit the debug library, and a compiler may lack
/// the sanitizers.
fn checked(compile: impl Fn(&str) -> Result<Run>, libraries: &[&str]) -> Result<Vec<String>> {
    let mut tries =
        libraries.iter().map(|library| compile(&format!("-O1 -g {SANITIZERS} {library}")));
    let (run, note) = match tries.find_map(Result::ok) {
        Some(run) => (run, None),
        None => (
            compile(libraries[0])?,
            Some("this compiler has no sanitizers, so fewer checks are on"),
        ),
    };
    let stderr = String::from_utf8_lossy(&run.stderr);
    let warnings = stderr.lines().filter(|line| line.contains(": warning: ")).chain(note);
    Ok(warnings.map(|line| excerpt(line, 400)).collect())
}
