//! Checks a Python source before it is run.

use super::request::{Purpose, Request};
use super::{built::Built, error::BuildError, remarks::Remarks};
use crate::{files::listed, files::read_text, run::program::Program};
use itertools::Itertools;
use std::path::Path;

/// Compiles the file that it is given, and shows an error without a traceback of its own. What Python
/// can compile as a script must not be too deep for this, a few calls further in.
const CHECK: &str = "import sys
sys.tracebacklimit = 0
sys.setrecursionlimit(2 * sys.getrecursionlimit())
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub fn build(request: &Request) -> Result<Built, BuildError> {
    let file = request.absolute_source()?;
    request.compile(&Program::new("python3").args(["-I", "-B", "-c", CHECK]).arg(&file), &file)?;
    let mut remarks = Remarks::default();
    let beside = modules_beside(&file, &read_text(&file)?);
    if !beside.is_empty() {
        remarks
            .warnings
            .push(format!("{} may import {beside}, but a judge gets one file", request.source));
    }

    let mut python = Program::new("python3").args(["-B", "-X", "utf8"]);
    if request.defines_online_judge() {
        python = python.variable("ONLINE_JUDGE", "1");
    }
    if request.purpose != Purpose::Submission {
        return Ok(Built { remarks, ..Built::plain(python.arg(&file)) });
    }

    // `-I` leaves out PYTHONPATH, and the modules that the user has installed for themselves.
    let folder = request.copy_alone()?;
    let program = python.arg("-I").arg(folder.file(request.source.file_name()));
    Ok(Built { program, remarks, folder: Some(folder), ..Built::default() })
}

/// The last check runs the source alone, but its cases may not reach every import.
fn modules_beside(file: &Path, code: &str) -> String {
    let lines = code.lines().filter(|line| line.contains("import"));
    let words = lines
        .flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    let names = words.filter(|word| !word.is_empty()).unique();
    names.filter(|name| is_module_beside(file, name)).sorted().join(", ")
}

/// As `<name>.py`, or as a folder with other Python files in it.
fn is_module_beside(source: &Path, name: &str) -> bool {
    let is_other_python =
        |file: &Path| file.extension().is_some_and(|ending| ending == "py") && file != source;
    let folder = source.with_file_name(name);
    let file = folder.with_extension("py");
    (file.is_file() && is_other_python(&file)) || listed(folder).any(|file| is_other_python(&file))
}
