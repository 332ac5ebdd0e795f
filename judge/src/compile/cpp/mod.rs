//! Builds C++ and C.

mod checks;
mod compiler;
mod judges_headers;
mod precompiled;
mod preprocessed;
mod whole_library;

use super::built::{kept_or_compiled, Built, BINARY};
use super::error::{BuildError, Remedy};
use super::request::{Purpose, Request};
use super::{kept::Folder, key::Key, one_try::Try, read_files::ReadFiles, remarks::Remarks};
use crate::files::{read, read_text};
use crate::run::{ending::Run, program::Program};
use crate::{scratch::Scratch, terminal::excerpt};
use anyhow::Result;
use checks::Variant;
use compiler::Compiler;
use itertools::Itertools;
use preprocessed::Preprocessed;
use std::path::{Path, PathBuf};

/// The variables that give a compiler more folders to look for headers in.
const SEARCH_VARIABLES: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

pub fn build(request: &Request, this: &Try) -> Result<Built, BuildError> {
    let invocation = Invocation::new(request, this)?;
    let source = read(&request.source.file)?;
    let key = invocation.key().map(|key| request.key_with_source(key, this.standard, &source));

    let (folder, remarks) =
        kept_or_compiled(key, |folder| Ok(invocation.remarks(&invocation.compile(this, folder)?)))?;
    let mut built = Built::binary_in(folder, remarks);
    built.read = ReadFiles::of(invocation.preprocessed.iter().flat_map(Preprocessed::own_files));
    Ok(built)
}

/// The compiler, set up for one source and one set of flags.
struct Invocation<'a> {
    request: &'a Request<'a>,
    variant: Variant,
    is_gcc: bool,
    command: Program,
    /// The source, as the compiler is given it.
    file: PathBuf,
    /// If either of these is `None`, nothing is kept.
    key_of_command: Option<Key>,
    preprocessed: Option<Preprocessed>,
    /// Holds a submission's copy of the source.
    _alone: Option<Scratch>,
}

impl<'a> Invocation<'a> {
    fn new(request: &'a Request<'a>, this: &Try) -> Result<Self, BuildError> {
        let compiler = Compiler::chosen(request, this.standard)?;
        let is_gcc = compiler.is_gcc();
        let variant = Variant::all_for(request.checks, request.source.language)[this.lightened];
        let mut command = compiler.command(&variant.flags(request.source.language));
        let mut file = request.absolute_source()?;
        let mut alone = None;

        if request.purpose == Purpose::Submission {
            // No path may name the folder, or no build would ever be used again.
            let folder = request.copy_alone()?;
            file = Path::new(".").join(request.source.file_name());
            command = command.in_folder(folder.path()).without_variables(&SEARCH_VARIABLES);
            if !is_gcc {
                command = command.args(whole_library::provide_in(folder.path())?);
            }
            command =
                command.args(judges_headers::provide_in(folder.path(), request, this.standard)?);
            alone = Some(folder);
        }

        if request.purpose == Purpose::Helper {
            // For `#include <testlib.h>`.
            command = command.arg("-I").arg(file.with_file_name(""));
        }

        let key_of_command = compiler.key(request, &command);
        let preprocessed = Preprocessed::of(request, &command, is_gcc, &file);
        Ok(Invocation {
            request,
            variant,
            is_gcc,
            command,
            file,
            key_of_command,
            preprocessed,
            _alone: alone,
        })
    }

    /// That of the command and of all that the preprocessor has read.
    fn key(&self) -> Option<Key> {
        let key = self.key_of_command.clone()?;
        Some(key.with_large(&self.preprocessed.as_ref()?.text))
    }

    fn compile(&self, this: &Try, folder: &Path) -> Result<Run, BuildError> {
        let command =
            self.command.clone().arg(&self.file).arg("-o").arg(folder.join(BINARY)).arg("-lm");
        // An interrupt then leaves the compiler's temporary files where we can clear them away.
        let mut command = command.variable("TMPDIR", folder);
        let header = if this.suspect_header.is_none() { self.precompiled_header() } else { None };
        if let Some(header) = &header {
            command = command.arg("-isystem").arg(header.path());
        }

        let mut result = self.request.compile(&command, &self.file);
        if let Err(BuildError::Rejected(rejection)) = &mut result {
            rejection.remedy = match header {
                Some(header) if !rejection.is_in_code() => Some(Remedy::DropHeader(header)),
                _ => self.variant.may_be_to_blame(rejection).then_some(Remedy::LightenChecks),
            };
            if self.request.purpose == Purpose::Submission {
                rejection.summary += " alone, with only its judge's flags";
            }
        }
        result
    }

    fn precompiled_header(&self) -> Option<Folder> {
        let source = read_text(&self.request.source.file).ok()?;
        if !self.is_gcc || !precompiled::opens_with_header(&source) {
            return None;
        }
        let key = self.key_of_command.clone()?;
        precompiled::folder(self.request, &self.command, key, self.preprocessed.as_ref()?)
    }

    fn remarks(&self, compile: &Run) -> Remarks {
        let mut remarks = Remarks::default();
        if self.variant != Variant::Plain {
            let stderr = String::from_utf8_lossy(&compile.stderr);
            let stderr = self.request.with_source_for(&self.file, &stderr);
            let warnings = stderr.lines().filter(|line| line.contains(": warning: "));
            remarks.notes.extend(warnings.map(|line| excerpt(line, 400)));
        }
        remarks.lacks_sanitizers = self.variant == Variant::NoSanitizers;

        if let Some(preprocessed) = &self.preprocessed {
            remarks.is_beyond_key =
                preprocessed.has_unseen_inputs() || preprocessed.is_outdated(&self.file);
            // Here it may well be switched off on the judge. Alone, only a full path finds one.
            let own_headers = preprocessed.own_headers(self.request.host().own_headers);
            if self.request.purpose == Purpose::Submission {
                remarks.why_not_submittable = self.request.needs_other_files(own_headers);
            } else if !own_headers.is_empty() {
                remarks.notes.push(format!(
                    "{} includes {}, but a judge gets one file; make submit tries it alone",
                    self.request.source,
                    own_headers.iter().join(", ")
                ));
            }
        }
        remarks
    }
}
