//! Builds a Rust source as the file to paste: those very bytes, and no others.

mod edition;
mod newer_std;
mod on_the_judge;
mod packages;
pub mod rustc;

use super::built::{kept_or_compiled, Built};
use super::cargo::{self, Crates, Shown};
use super::error::BuildError;
use super::request::{Checks, Purpose, Request};
use super::{dep_info, read_files::ReadFiles};
use super::{key::may_assemble_a_file, remarks::Remarks, source::Standard};
use crate::{run::program::Program, target};
use anyhow::{anyhow, Result};
use paste::packages::{Form, Root, Toolchain};
use paste::{Check, Failure, Paste, Repairs, Whole};
use rustc::Rustc;
use std::{env, fs, path::Path, thread};

/// With debug assertions too, code that is only for home would run.
const QUIET_CHECKS: [&str; 2] = ["-Coverflow-checks", "-Cdebuginfo=line-tables-only"];

/// Beside a submission's binary.
const WITH_CHECKS: &str = "with-checks";

/// The file that rustc is given. It names the binary and `OPENED` after it.
const ROOT: &str = "main.rs";

/// Where rustc lists the files and the variables that it has read.
const OPENED: &str = "main.d";

pub fn build(request: &Request, standard: Standard) -> Result<Built, BuildError> {
    let compilation = Compilation::new(request, standard)?;
    let read = ReadFiles::of(compilation.whole.users_files());
    let key = request.key_with_source(compilation.rustc.key.clone(), standard, &[]);
    let key = key
        .with_large(compilation.whole.text())
        .with(compilation.whole.particulars())
        .with(compilation.crates.state.name())
        .with((request.problem.is_interactive(), gets_checked_build(request)))
        .with((request.purpose == Purpose::Submission).then(|| newer_std::clippy(request)));
    let mut built = kept_or_compiled(Some(key), |folder| {
        if request.purpose == Purpose::Submission && !request.is_yours {
            let file = target::submission(&request.problem.entry.name, false);
            eprintln!("   Compiling {}", file.display());
        }
        compilation.compile_with_repairs(folder)
    })?;

    built.program = built.program.with_lines(&built.remarks.lines);
    built.read = read;
    let with_checks = built.program.executable().with_file_name(WITH_CHECKS);
    built.with_checks =
        with_checks.exists().then(|| Program::new(with_checks).with_lines(&built.remarks.lines));
    Ok(built)
}

/// Beside its own, for the last check.
fn gets_checked_build(request: &Request) -> bool {
    request.purpose == Purpose::Submission && request.problem.may_have_cases()
}

struct Compilation<'a> {
    request: &'a Request<'a>,
    form: Form,
    rustc: Rustc<'a>,
    whole: Whole,
    crates: Crates,
}

impl<'a> Compilation<'a> {
    fn new(request: &'a Request<'a>, standard: Standard) -> Result<Self, BuildError> {
        let rustc = Rustc::new(request)?;
        let form = edition::form(request, standard, &rustc);
        let source = Root {
            file: request.source.file.clone(),
            edition: request.own_edition().unwrap_or(form.edition),
            manifest: request.is_in_package().then(|| request.problem.entry.package.manifest()),
            needs_packages: !request.problem.entry.package.is_plain || rustc.provides_crates(),
        };
        let whole = Whole::gather(&source, || rustc.packages())?;
        let crates = cargo::crates(&whole.linked, request.problem, Shown::All)?;
        Ok(Compilation { request, form, rustc, whole, crates })
    }

    fn compile_with_repairs(&self, folder: &Path) -> Result<Remarks, BuildError> {
        let Compilation { request, whole, form, rustc, .. } = self;
        let mut repairs = Repairs::default();
        loop {
            match paste::make(whole, *form, &repairs, rustc, |paste| self.compile(paste, folder))??
            {
                Ok(remarks) => return Ok(remarks),
                Err(Failure::Mendable(next)) => repairs = next,
                Err(Failure::Refused(why)) => {
                    return Err(anyhow!("{} cannot be made one file: {why}", request.source).into())
                }
                Err(Failure::Errors { shown, hint, missing_crates }) => {
                    let hint = hint.map_or(String::new(), |hint| format!("; {hint}"));
                    let way = request.way_to_add(missing_crates.iter().map(String::as_str));
                    return Err(request
                        .rejection(&shown, &folder.join(ROOT))
                        .ending_in(&(hint + &way)));
                }
            }
            // It must not outlast a try that cannot build its own.
            _ = fs::remove_file(folder.join(WITH_CHECKS));
        }
    }

    fn compile(&self, paste: &Paste, folder: &Path) -> Result<Result<Remarks, Failure>> {
        let request = self.request;
        let root = folder.join(ROOT);
        fs::write(&root, paste.text())?;

        let command = self.command(paste, folder)?;
        let binary = command.clone().args(["--emit=link,dep-info", "--out-dir"]).arg(folder);
        let with_checks = command.args(QUIET_CHECKS).arg("-o").arg(folder.join(WITH_CHECKS));
        let (run, (check, too_new)) = thread::scope(|scope| {
            let checks = scope.spawn(|| self.checks_of_submission(paste));
            if gets_checked_build(request) {
                scope.spawn(|| request.run(&with_checks));
            }
            (request.run(&binary), checks.join().expect("no panic"))
        });
        let run = run.map_err(BuildError::shown)?;
        if !run.succeeded() {
            return paste.failure(&String::from_utf8_lossy(&run.stderr), &check).map(Err);
        }
        if let Some(objection) = paste.objection(&check) {
            return Ok(Err(objection));
        }

        let list = fs::read_to_string(folder.join(OPENED))?;
        // By an `include!` whose path a macro puts together.
        let mut other_files = dep_info::files(&list);
        other_files.retain(|file| root != Path::new(file));
        let mut remarks = Remarks {
            paste: Some(paste.text().into()),
            notes: paste.notes(),
            warnings: [&paste.layout.warnings[..], &on_the_judge::warnings(request, paste)]
                .concat(),
            why_not_submittable: request
                .needs_other_files(&other_files)
                .or(self.why_too_long(paste)),
            is_beyond_key: !other_files.is_empty()
                || dep_info::has_variables(&list)
                || may_assemble_a_file(paste.text()),
            lines: paste.lines.clone(),
            ..Remarks::default()
        };
        edition::remark(request, self.form, paste, &mut remarks);
        if let Check::Impossible(why) = check {
            remarks
                .warnings
                .push(format!("the file to paste is not checked against its crates: {why}"));
        }
        match too_new {
            Ok(warnings) => remarks.warnings.extend(warnings),
            Err(note) => {
                remarks.notes.push(note);
                remarks.is_beyond_key |= newer_std::clippy(request).is_some();
            }
        }
        Ok(Ok(remarks))
    }

    /// Whether it has the source's functions, and what `newer_std` says of it.
    fn checks_of_submission(&self, paste: &Paste) -> (Check, Result<Vec<String>, String>) {
        if self.request.purpose != Purpose::Submission {
            return (Check::Passed, Ok(Vec::new()));
        }
        let flags =
            [self.rustc.language_flags(paste.edition()), self.crates.flags.clone()].concat();
        (paste.check(), newer_std::warnings(self.request, paste, &flags))
    }

    fn command(&self, paste: &Paste, folder: &Path) -> Result<Program> {
        // What its messages and the program's panics are to call the file.
        let name = paste.lines.name();
        let mut rustc = Program::new("rustc").args(self.rustc.language_flags(paste.edition()));
        rustc = if paste.given() == self.whole.linked {
            self.crates.given_to(rustc)
        } else {
            cargo::crates(paste.given(), self.request.problem, Shown::All)?.given_to(rustc)
        };
        rustc = rustc.args(["-O", "-Awarnings", "--error-format=json"]);
        if self.request.checks != Checks::None {
            rustc = rustc.args(QUIET_CHECKS).arg("-Cdebug-assertions");
        }

        // The last that fits counts.
        let root = folder.join(ROOT);
        Ok(rustc
            .arg(format!("--remap-path-prefix={}=.", env::current_dir()?.display()))
            .arg(format!("--remap-path-prefix={}={name}", root.display()))
            .arg(&root)
            .variable("TMPDIR", folder))
    }

    fn why_too_long(&self, paste: &Paste) -> Option<String> {
        let why = self.request.why_too_long(paste.text().len())?;
        Some(paste.why_so_long().map_or(why.clone(), |shares| format!("{why}: {shares}")))
    }
}
