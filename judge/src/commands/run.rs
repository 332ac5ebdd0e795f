//! `make run`: feeds one input to a program, with no limits and no verdict.

use super::code_of;
use crate::cases::choosing;
use crate::cases::loading::{text_of, Case};
use crate::compile::{request::Builder, submission};
use crate::files::{read, read_text};
use crate::judging::{diagnosis::diagnose, interactor::Interactor, task::Task};
use crate::options::{HowMany, Options};
use crate::problems::{entry::Entry, Problem};
use crate::programs::attempt::Attempt;
use crate::programs::checked::InputSize;
use crate::reporting::{advice, evidence};
use crate::run::ending::{Ending, Run};
use crate::run::program::{Setup, WorkFolder};
use crate::run::{limits::idle_for, limits::Limits, relay, warden};
use crate::{folder::Folder, terminal::print, terminal::tell};
use anyhow::{bail, Context, Result};
use itertools::{chain, Itertools};
use std::fs::File;
use std::io::{stdin, IsTerminal, Read};
use std::process::{Command, ExitCode, ExitStatus};
use std::{os::fd::AsFd, path::Path, path::PathBuf};

pub fn run(options: &Options) -> Result<ExitCode> {
    let choice = &options.choices(&Entry::all()?, HowMany::One)?[0];
    submission::remove_if_stale(choice);
    let (problem, options) = (&Problem::of(&choice.entry)?, &choice.options);

    // Standard input is read after the build, so that nobody types it for a source with errors.
    let named = named_input(problem, options)?;
    let size = InputSize::of_len(named.as_ref().map_or(0, |input| input.saved.len() as u64));
    let attempt = &Attempt::chosen(problem, options, Builder::Cargo, size)?;
    for note in attempt.notes() {
        tell(&format!("note: {note}"));
    }
    if named.is_none() && stdin().is_terminal() {
        let end = if problem.is_interactive() { "after each line" } else { "and Ctrl-D" };
        eprintln!("Waiting for input: type or paste it, then press Enter {end}.");
    }

    let name = &named.as_ref().map_or("the input".into(), |input| input.name.clone());
    if let (Some(interactor), Some(input)) = (Interactor::of(problem, &options.tools), &named) {
        return run_dialogue(attempt, &interactor, input).map(code_of);
    }
    let status = match named.map(|input| input.saved) {
        saved if attempt.is_by_cargo() => run_crate(attempt, name, saved)?,
        Some(saved) => run_on(attempt, name, &saved)?,
        None if may_talk(attempt) => run_live(attempt)?,
        None => run_on(attempt, name, &read_stdin()?)?,
    };
    // A crate that refuses its input has said why, and make shows the code.
    if let Some(code) = status.code().filter(|_| attempt.is_by_cargo()) {
        return Ok(ExitCode::from(code as u8));
    }
    if !status.success() {
        eprintln!("error: the program ended with {status}");
    }
    Ok(code_of(status.success()))
}

/// As `cargo run` would. The input keeps its layout, so that the crate's messages name the user's own
/// lines.
fn run_crate(attempt: &Attempt, name: &Path, saved: Option<Vec<u8>>) -> Result<ExitStatus> {
    let folder = Folder::scratch()?;
    let mut program = Command::new(attempt.built.program.executable());
    if let Some(saved) = saved {
        program.stdin(File::open(folder.write("in", text_of(name, &saved)?)?)?);
    }
    warden::set_stack(unlimited(attempt).stack)?;
    Ok(program.status()?)
}

fn run_on(attempt: &Attempt, name: &Path, saved: &[u8]) -> Result<ExitStatus> {
    let case = Case::given(attempt.problem, name, saved)?;
    if let Some(rule) = &case.broken_rule {
        eprintln!("warning: the input breaks the statement: {rule}");
    }
    shown(attempt, Setup::new(&case.input, unlimited(attempt)))
}

/// Prints all that is said, and returns whether both sides have ended well.
fn run_dialogue(attempt: &Attempt, interactor: &Interactor, input: &NamedInput) -> Result<bool> {
    let folder = Folder::scratch()?;
    let file = folder.write("in", text_of(&input.name, &input.saved)?)?;
    // Two that wait for each other would do so for ever.
    let limits = Limits { idle: idle_for(attempt.problem.time_limit), ..unlimited(attempt) };
    let (expected, interactor) = (input.answer.as_deref(), Some(interactor));
    let task = Task { input: &file, expected, interactor, limits, is_shown: true };
    let run = task.run(&attempt.program_for(&file)?)?;
    let verdict = task.verdict(&run);
    if verdict.is_failure() {
        eprintln!(
            "error: {}",
            chain([verdict.to_string()], advice::on_deadlock(&verdict)).join("; ")
        );
        show_diagnosis(attempt, task, &run);
    } else if let Some(words) = interactor.and_then(|interactor| interactor.last_words(&run)) {
        eprintln!("the interactor accepts: {words}");
    }
    Ok(!verdict.is_failure())
}

/// The program gets each line as it comes, so it can answer an interactor or a person.
fn run_live(attempt: &Attempt) -> Result<ExitStatus> {
    let folder = Folder::scratch()?;
    let copy = folder.file("in");
    let pipe = relay::start(&copy)?;
    shown(attempt, Setup { pipe: Some(&pipe), ..Setup::new(&copy, unlimited(attempt)) })
}

/// Our three problems have their input checked whole, and `input.txt` too must be whole.
fn may_talk(attempt: &Attempt) -> bool {
    attempt.problem.knowledge.is_none() && !is_stdin_a_file() && !may_open_input_file(attempt)
}

fn is_stdin_a_file() -> bool {
    let Ok(stdin) = stdin().as_fd().try_clone_to_owned() else { return false };
    File::from(stdin).metadata().is_ok_and(|status| status.is_file())
}

/// By the text of its source, or of a file that its command names.
fn may_open_input_file(attempt: &Attempt) -> bool {
    if attempt.built.program.folder != WorkFolder::WithFiles {
        return false;
    }
    let source = attempt.source().map(|source| source.file.as_path());
    let arguments = attempt.built.program.words.iter().skip(1).map(Path::new);
    let mut files = source.into_iter().chain(arguments);
    files.any(|file| read_text(file).is_ok_and(|code| code.contains("input.txt")))
}

fn unlimited(attempt: &Attempt) -> Limits {
    Limits { stack: attempt.problem.host.stack, ..Limits::NONE }
}

fn shown(attempt: &Attempt, setup: Setup) -> Result<ExitStatus> {
    let run = &attempt.program_for(setup.input)?.run(Setup { is_shown: true, ..setup })?;
    print(&run.stdout)?; // What it wrote to output.txt.
    let Ending::Exited(status) = run.ending else { bail!("the program was stopped") };
    if !status.success() {
        show_diagnosis(attempt, Task::plain(setup.input, setup.limits), run);
    }
    Ok(status)
}

fn show_diagnosis(attempt: &Attempt, task: Task, run: &Run) {
    if let Some(diagnosis) = diagnose(attempt, task, run) {
        eprintln!("{}", evidence::diagnosis(&diagnosis).join("\n"));
    }
}

/// The input that CASE or IN names.
struct NamedInput {
    name: PathBuf,
    saved: Vec<u8>,
    /// An interactor may need it.
    answer: Option<String>,
}

fn named_input(problem: &Problem, options: &Options) -> Result<Option<NamedInput>> {
    if let Some(name) = options.case_to_run() {
        let pair = choosing::one(problem, &name)?;
        let answer = pair.answer.and_then(|file| text_of(&file, &read(&file).ok()?).ok());
        Ok(Some(NamedInput { name, saved: read(&pair.input)?, answer }))
    } else if let Some(name) = options.input.clone() {
        Ok(Some(NamedInput { saved: options.tools.lookup.read_input(&name)?, name, answer: None }))
    } else {
        Ok(None)
    }
}

fn read_stdin() -> Result<Vec<u8>> {
    let mut input = Vec::new();
    stdin().read_to_end(&mut input).context("input")?;
    Ok(input)
}
