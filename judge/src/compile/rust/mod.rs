//! Builds a Rust source as the file to paste: those very bytes, and no others.

mod edition;
mod newer_std;
mod on_the_judge;
mod packages;
pub mod rustc;

use super::built::{kept_or_compiled, Built};
use super::cargo::Shown;
use super::error::{BuildError, Remedy};
use super::request::{Checks, Purpose, Request};
use super::{dep_info, read_files::ReadFiles};
use super::{key::may_assemble_a_file, one_try::Try, remarks::Remarks, source::Standard};
use crate::{run::program::Program, target};
use anyhow::{anyhow, Result};
use paste::packages::{Edition, Form, Root};
use paste::{Check, Failure, Paste, Whole};
use rustc::{Crates, Rustc};
use std::{env, ffi::OsString, fs, path::Path, thread};

/// With debug assertions too, code that is only for home would run.
const QUIET_CHECKS: [&str; 2] = ["-Coverflow-checks", "-Cdebuginfo=line-tables-only"];

/// Beside a submission's binary.
const WITH_CHECKS: &str = "with-checks";

/// The file that rustc is given. It names the binary and `OPENED` after it.
const ROOT: &str = "main.rs";

/// Where rustc lists the files and the variables that it has read.
const OPENED: &str = "main.d";

pub fn build(request: &Request, this: &Try) -> Result<Built, BuildError> {
    let compilation = Compilation::new(request, this.standard)?;
    let read = ReadFiles::of(compilation.whole.users_files());
    // The repairs follow from the rest, so a first try finds what a later one has built.
    let key = request.key_with_source(compilation.rustc.key.clone(), this.standard, &[]);
    let key = key
        .with_large(compilation.whole.text())
        .with(compilation.whole.particulars())
        .with(&compilation.crates.state)
        .with((request.problem.is_interactive(), gets_checked_build(request)))
        .with((request.purpose == Purpose::Submission).then(|| newer_std::clippy(request)));
    let (folder, remarks) = kept_or_compiled(Some(key), |folder| {
        if request.purpose == Purpose::Submission && !request.is_yours && this.repairs.is_empty() {
            eprintln!("   Compiling {}", target::submission(&request.problem.entry.name).display());
        }
        let Compilation { whole, form, rustc, .. } = &compilation;
        paste::make(whole, *form, &this.repairs, rustc, |paste| compilation.compile(paste, folder))?
    })?;

    let mut built = Built::binary_in(folder, remarks);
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
        let whole = Whole::gather(&source, &rustc)?;
        Ok(Compilation {
            request,
            form,
            crates: rustc.crates(&whole.linked, Shown::All)?,
            rustc,
            whole,
        })
    }

    fn compile(&self, paste: &Paste, folder: &Path) -> Result<Remarks, BuildError> {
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
        let run = run?;
        if !run.succeeded() {
            let failure = paste.failure(&String::from_utf8_lossy(&run.stderr), &check)?;
            return Err(self.error(failure, &root));
        }
        if let Some(objection) = paste.objection(&check) {
            return Err(self.error(objection, &root));
        }

        let list = fs::read_to_string(folder.join(OPENED))?;
        // By an `include!` whose path a macro puts together.
        let mut other_files = dep_info::files(&list);
        other_files.retain(|file| root != Path::new(file));
        let mut remarks = Remarks {
            paste: Some(paste.text().into()),
            notes: paste.notes(),
            warnings: [paste.warnings(), &on_the_judge::warnings(request, paste)].concat(),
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
        Ok(remarks)
    }

    /// Whether it has the source's functions, and what `newer_std` says of it.
    fn checks_of_submission(&self, paste: &Paste) -> (Check, Result<Vec<String>, String>) {
        if self.request.purpose != Purpose::Submission {
            return (Check::Passed, Ok(Vec::new()));
        }
        (paste.check(), newer_std::warnings(self.request, paste, &self.flags(paste.edition())))
    }

    fn flags(&self, edition: Edition) -> Vec<OsString> {
        let of_language = self.rustc.language_flags(edition).into_iter().map(OsString::from);
        of_language.chain(self.crates.flags.iter().cloned()).collect()
    }

    fn command(&self, paste: &Paste, folder: &Path) -> Result<Program> {
        // What its messages and the program's panics are to call the file.
        let name = paste.lines.name();
        let mut rustc = Program::new("rustc").args(self.rustc.language_flags(paste.edition()));
        rustc = if paste.given() == self.whole.linked {
            self.crates.given_to(rustc)
        } else {
            self.rustc.crates(paste.given(), Shown::All)?.given_to(rustc)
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

    fn error(&self, failure: Failure, root: &Path) -> BuildError {
        let mut rejection;
        match failure {
            Failure::Refused(why) => {
                return anyhow!("{} cannot be made one file: {why}", self.request.source).into()
            }
            Failure::Mendable(repairs) => {
                rejection = self.request.rejection("", root);
                rejection.remedy = Some(Remedy::Repair(repairs));
            }
            Failure::Errors { shown, hint, missing_crates } => {
                rejection = self.request.rejection(&shown, root);
                rejection.summary.extend(hint.map(|hint| format!("; {hint}")));
                rejection.summary +=
                    &self.request.way_to_add(missing_crates.iter().map(String::as_str));
            }
        }
        BuildError::Rejected(rejection)
    }

    fn why_too_long(&self, paste: &Paste) -> Option<String> {
        let why = self.request.why_too_long(paste.text().len())?;
        Some(paste.why_so_long().map_or(why.clone(), |shares| format!("{why}: {shares}")))
    }
}
