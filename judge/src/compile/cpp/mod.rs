//! Builds C++ and C.

mod checks;
mod compiler;
mod judges_headers;
mod precompiled;
mod preprocessed;
mod whole_library;

use super::built::{kept_or_compiled, Built, BINARY};
use super::request::{Purpose, Request};
use super::{error::BuildError, kept, source::Standard};
use super::{key::Key, read_files::ReadFiles, remarks::Remarks};
use crate::files::read;
use crate::run::{ending::Run, program::Program};
use crate::{folder::Folder, terminal::excerpt};
use anyhow::Result;
use checks::{is_in_code, Variant};
use compiler::Compiler;
use itertools::Itertools;
use preprocessed::Preprocessed;
use std::path::{Path, PathBuf};

/// The variables that give a compiler more folders to look for headers in.
const SEARCH_VARIABLES: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

pub fn build(request: &Request, standard: Standard) -> Result<Built, BuildError> {
    let mut variant = Variant::first_for(request.checks, request.source.language);
    loop {
        let why = match Invocation::new(request, standard, variant)?.build(standard) {
            Err(why) if request.purpose == Purpose::Submission => {
                why.ending_in(" alone, with only its judge's flags")
            }
            Err(why) => why,
            built => return built,
        };
        variant =
            why.compiler_says.as_ref().and_then(|words| variant.lighter_after(words)).ok_or(why)?;
    }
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
    _alone: Option<Folder>,
}

impl<'a> Invocation<'a> {
    fn new(
        request: &'a Request<'a>,
        standard: Standard,
        variant: Variant,
    ) -> Result<Self, BuildError> {
        let compiler = Compiler::chosen(request, standard)?;
        let is_gcc = compiler.is_gcc();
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
            command = command.args(judges_headers::provide_in(folder.path(), request, standard)?);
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

    /// It is kept under the key of the command, and of all that the preprocessor has read.
    fn build(&self, standard: Standard) -> Result<Built, BuildError> {
        let source = read(&self.request.source.file)?;
        let key = self.key_of_command.clone().zip(self.preprocessed.as_ref()).map(|(key, all)| {
            self.request.key_with_source(key.with_large(&all.text), standard, &source)
        });
        let mut built = kept_or_compiled(key, |folder| Ok(self.remarks(&self.compile(folder)?)))?;
        built.read = ReadFiles::of(self.preprocessed.iter().flat_map(Preprocessed::own_files));
        Ok(built)
    }

    fn compile(&self, folder: &Path) -> Result<Run, BuildError> {
        let command =
            self.command.clone().arg(&self.file).arg("-o").arg(folder.join(BINARY)).arg("-lm");
        // An interrupt then leaves the compiler's temporary files where we can clear them away.
        let command = command.variable("TMPDIR", folder);
        let Some(header) = precompiled::folder(self) else {
            return self.request.compile(&command, &self.file);
        };
        match self.request.compile(&command.clone().arg("-isystem").arg(header.path()), &self.file)
        {
            Err(BuildError { compiler_says: Some(words), .. }) if !is_in_code(&words) => {
                let run = self.request.compile(&command, &self.file)?;
                // The source builds without it, so it was to blame.
                kept::discard(header);
                Ok(run)
            }
            result => result,
        }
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
