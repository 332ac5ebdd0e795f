//! Builds C++ and C.

mod checks;
mod compiler;
mod own_headers;
mod precompiled;
mod preprocessed;

use super::error::BuildError;
use super::kept::{self, Folder};
use super::request::{Built, Compiled, Job, BINARY};
use super::{key::Key, remarks::Remarks};
use crate::files::{read, read_text};
use crate::run::{ending::Run, program::Program};
use crate::terminal::excerpt;
use anyhow::Result;
use checks::Variant;
use compiler::Compiler;
use own_headers::{is_search_widened, own_headers};
use preprocessed::Preprocessed;
use std::path::{Path, PathBuf};

pub fn build(job: Job) -> Result<Built, BuildError> {
    let compiler = Compiler::chosen(job)?;
    let mut variant = Variant::first_for(job.checks, job.source.language);
    loop {
        let result = Plan::new(job, &compiler, variant)?.build();
        let Err(BuildError::Rejected(rejection)) = &result else { return result };
        match variant.fallback(rejection) {
            Some(next) => variant = next,
            None => return result,
        }
    }
}

/// The build of one source with one set of flags.
struct Plan<'a> {
    job: Job<'a>,
    compiler: &'a Compiler,
    variant: Variant,
    /// The compiler, with all those flags.
    command: Program,
    file: PathBuf,
    /// `None` if it is too unusual to be sure of. Then nothing is kept.
    inputs: Option<Inputs>,
}

/// All that a build depends on.
struct Inputs {
    command_key: Key,
    preprocessed: Preprocessed,
}

impl<'a> Plan<'a> {
    fn new(job: Job<'a>, compiler: &'a Compiler, variant: Variant) -> Result<Self> {
        let command = compiler.command().args(variant.flags());
        let file = job.absolute_source()?;
        let inputs = compiler.key(job).and_then(|key| {
            let preprocessed = Preprocessed::of(job, &command, compiler.is_gcc(), &file)?;
            Some(Inputs { command_key: key.with(variant.flags()), preprocessed })
        });
        Ok(Plan { job, compiler, variant, command, file, inputs })
    }

    fn build(&self) -> Result<Built, BuildError> {
        let source = read(&self.job.source.file)?;
        let key = self.inputs.as_ref().map(|inputs| {
            inputs.command_key.clone().with(&inputs.preprocessed.text).with_job(self.job, &source)
        });
        let product = self.job.kept_or_compiled(key, |folder| {
            let remarks = self.remarks(&self.compile(folder)?)?;
            let may_be_kept = self
                .inputs
                .as_ref()
                .is_some_and(|inputs| !inputs.preprocessed.is_outdated(&self.file));
            Ok(Compiled { remarks, may_be_kept })
        })?;
        Ok(product.run_as_binary())
    }

    fn compile(&self, folder: &Path) -> Result<Run, BuildError> {
        let command =
            self.command.clone().arg(&self.file).arg("-o").arg(folder.join(BINARY)).arg("-lm");
        // An interrupt then leaves the compiler's temporary files where we can clear them away.
        let command = command.variable("TMPDIR", folder);
        let Some(header) = self.precompiled_header() else {
            return self.job.compile(&command, &self.file);
        };

        match self.job.compile(&command.clone().arg("-isystem").arg(header.path()), &self.file) {
            // The header may be to blame, and it is if the source builds without it.
            Err(BuildError::Rejected(rejection)) if !rejection.is_in_code() => {
                let run = self.job.compile(&command, &self.file)?;
                kept::discard(header);
                Ok(run)
            }
            result => result,
        }
    }

    fn precompiled_header(&self) -> Option<Folder> {
        let Inputs { command_key, preprocessed } = self.inputs.as_ref()?;
        if !self.compiler.is_gcc() || !precompiled::opens_with_header(&read_text(&self.file).ok()?)
        {
            return None;
        }
        precompiled::folder(self.job, &self.command, command_key.clone(), preprocessed)
    }

    fn remarks(&self, compile: &Run) -> Result<Remarks> {
        let mut notes = Vec::new();
        if self.variant != Variant::Plain {
            let stderr =
                self.job.with_source_for(&self.file, &String::from_utf8_lossy(&compile.stderr));
            let warnings = stderr.lines().filter(|line| line.contains(": warning: "));
            notes.extend(warnings.map(|line| excerpt(line, 400)));
        }
        if self.variant == Variant::NoSanitizers {
            notes.push("this compiler has no sanitizers, so fewer checks are on".into());
        }
        let why_not_submittable = self.job.needs_other_files(self.own_headers()?);
        Ok(Remarks { paste: None, notes, why_not_submittable })
    }

    /// Finding out takes two more runs of the preprocessor, so a plain case is spared them.
    fn own_headers(&self) -> Result<Vec<String>> {
        let may_have_any =
            self.inputs.as_ref().map_or(true, |inputs| inputs.preprocessed.has_own_header());
        if may_have_any || is_search_widened(self.compiler) {
            own_headers(self.job, self.compiler)
        } else {
            Ok(Vec::new())
        }
    }
}
