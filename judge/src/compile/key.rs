//! Sums up everything that a build depends on.

use crate::lookup::Lookup;
use anyhow::{Context, Result};
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::{env, ffi::OsStr, fs, path::Path};

/// Those that steer a compiler, or the linker behind it.
const VARIABLES: [&str; 14] = [
    "CLASSPATH",
    "COMPILER_PATH",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "C_INCLUDE_PATH",
    "GCC_EXEC_PREFIX",
    "JAVA_HOME",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "LD_RUN_PATH",
    "LIBRARY_PATH",
    "MACOSX_DEPLOYMENT_TARGET",
    "RUSTC_BOOTSTRAP",
    "SDKROOT",
];

#[derive(Clone, Default)]
pub struct Key {
    hasher: DefaultHasher,
}

impl Key {
    /// What every build depends on: the judge that makes it, the working folder and the environment.
    pub fn new() -> Result<Self> {
        let judge = env::current_exe()?.metadata()?;
        let key = Key::default().with(judge.len()).with(judge.modified()?);
        Ok(key.with(env::current_dir()?).with(VARIABLES.map(env::var_os)))
    }

    pub fn with(mut self, part: impl Hash) -> Self {
        part.hash(&mut self.hasher);
        self
    }

    pub fn with_large(self, text: &str) -> Self {
        self.with(text::digest(text.as_bytes()))
    }

    /// Adds the very file that a command's name leads to.
    pub fn with_command(self, lookup: &Lookup, name: &OsStr) -> Result<Self> {
        let file = lookup.command(name).with_context(|| format!("{name:?} is gone"))?;
        let file = fs::canonicalize(file)?;
        self.with(&file).with_state_of(&file)
    }

    /// Adds a file that is too large to read each time. Unlike a file's date, the time at which its
    /// status last changed cannot be set back.
    pub fn with_state_of(self, file: &Path) -> Result<Self> {
        let status = file.metadata()?;
        Ok(self.with(file.file_name()).with([
            status.size() as i64,
            status.ctime(),
            status.ctime_nsec(),
        ]))
    }

    pub fn name(&self) -> String {
        format!("{:016x}", self.hasher.finish())
    }
}

/// Whether inline assembly in this code may read a file, which no compiler lists.
pub fn may_assemble_a_file(code: &str) -> bool {
    let code = code.to_ascii_lowercase();
    code.contains(".incbin") || code.contains(".include")
}
