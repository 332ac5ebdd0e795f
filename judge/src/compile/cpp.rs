//! Builds C++ and C.

use super::error::BuildError;
use super::job::{Built, Checks, Job};
use super::source::Standard;
use crate::run::program::{Output, Program};
use crate::run::{ending::Run, place::Place};
use crate::{problems::hosts::Language, scratch::Scratch, terminal::excerpt};
use anyhow::{Context, Result};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::{env, ffi::OsString, path::Path};

const SANITIZERS: [&str; 4] =
    ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
const DEBUG_LIBRARY: &[&str] = &["-D_GLIBCXX_DEBUG", "-Wall", "-Wextra"];
const LIGHT_LIBRARY: &[&str] = &["-D_GLIBCXX_ASSERTIONS"];

pub fn build(job: Job) -> Result<Built, BuildError> {
    let compiler = chosen_compiler(job)?.args(judges_flags(job));
    let file = job.absolute_source()?;
    let folder = Scratch::new()?;
    let binary = folder.file("main");
    let notes = match job.checks {
        Checks::None => compile(job, compiler.clone(), &binary).map(|_| Vec::new())?,
        Checks::Light => compile_checked(job, &compiler, &[LIGHT_LIBRARY], &binary)?,
        Checks::All => compile_checked(job, &compiler, &[DEBUG_LIBRARY, LIGHT_LIBRARY], &binary)?,
    };
    Ok(Built {
        folder: Some(folder),
        notes: notes.iter().map(|note| job.with_source_for(&file, note)).collect(),
        why_not_submittable: job.needs_other_files(own_headers(job, compiler)?),
        ..Built::plain(Program::new(binary))
    })
}

/// CXX or CC, which may add flags, as in `g++-14 -I lib`.
fn chosen_compiler(job: Job) -> Result<Program> {
    let chosen = match job.source.language {
        Language::C => job.tools.cc.clone().unwrap_or("gcc".into()),
        _ => job.tools.cxx.clone().unwrap_or("g++".into()),
    };
    let words = shlex::bytes::split(chosen.as_bytes()).unwrap_or_default();
    let mut words = words.into_iter().map(OsString::from_vec);
    let mut executable = words.next().with_context(|| format!("{chosen:?} is no command"))?;
    if executable.as_bytes().contains(&b'/') {
        executable = env::current_dir()?.join(job.tools.places.file(&executable)).into();
    }
    Ok(Program::new(executable).args(words))
}

fn judges_flags(job: Job) -> Vec<&'static str> {
    // Compilers older than C++23 know it only by its working name.
    let standard = match (job.standard, job.host.allows_gnu_extensions) {
        (Standard::Usual, false) => "-std=c++20",
        (Standard::Usual, true) => "-std=gnu++20",
        (Standard::Latest, false) => "-std=c++2b",
        (Standard::Latest, true) => "-std=gnu++2b",
    };
    let mut flags = match job.source.language {
        Language::C => vec!["-x", "c", "-O2"],
        _ => vec![standard, "-x", "c++", "-O2"],
    };
    if job.defines_online_judge() {
        flags.push("-DONLINE_JUDGE");
    }
    flags
}

fn compile(job: Job, compiler: Program, binary: &Path) -> Result<Run, BuildError> {
    let file = job.absolute_source()?;
    job.compile(&compiler.arg(&file).arg("-o").arg(binary).arg("-lm"), &file)
}

/// Returns the warnings. A right source may not suit the debug library, and a compiler may lack
/// the sanitizers.
fn compile_checked(
    job: Job,
    compiler: &Program,
    libraries: &[&[&str]],
    binary: &Path,
) -> Result<Vec<String>, BuildError> {
    for &library in libraries {
        if let Ok(run) = compile(job, compiler.clone().args(SANITIZERS).args(library), binary) {
            return Ok(warnings(&run));
        }
    }
    let mut notes = warnings(&compile(job, compiler.clone().args(libraries[0]), binary)?);
    notes.push("this compiler has no sanitizers, so fewer checks are on".into());
    Ok(notes)
}

fn warnings(run: &Run) -> Vec<String> {
    let stderr = String::from_utf8_lossy(&run.stderr);
    stderr
        .lines()
        .filter(|line| line.contains(": warning: "))
        .map(|line| excerpt(line, 400))
        .collect()
}

/// The headers that are not the system's, when the source is alone in a folder as on the judge.
fn own_headers(job: Job, compiler: Program) -> Result<Vec<String>> {
    let lister = compiler.args(["-MM", "-MG", "-MT", ":", "-"]);
    let run = Place::Empty.run(&lister, &job.source.file, job.compile_limits, Output::Collected)?;
    let rule = String::from_utf8_lossy(&run.stdout);
    Ok(shlex::Shlex::new(rule.trim_start_matches(':')).filter(|word| !word.is_empty()).collect())
}
