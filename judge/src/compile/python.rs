//! Checks a Python source before it is run.

use super::request::{Purpose, Request};
use super::{built::Built, error::BuildError, kept::Folder, remarks::Remarks};
use crate::run::program::Program;

pub fn build(request: Request) -> Result<Built, BuildError> {
    let file = request.absolute_source()?;
    let check = Program::new("python3").args(["-I", "-B", "-c", include_str!("local_imports.py")]);
    let run = request.compile(&check.arg(&file), &file)?;
    let local_modules = String::from_utf8_lossy(&run.stdout);
    let why_not_submittable = request.needs_other_files(local_modules.split_whitespace());
    let remarks = Remarks { why_not_submittable, ..Remarks::default() };

    let mut python = Program::new("python3").args(["-B", "-X", "utf8"]);
    if request.defines_online_judge() {
        python = python.variable("ONLINE_JUDGE", "1");
    }
    if request.purpose != Purpose::Submission {
        let mut built = Built::plain(python.arg(&file));
        built.remarks = remarks;
        return Ok(built);
    }

    // `-I` leaves out PYTHONPATH, and the modules that the user has installed for themselves.
    let folder = request.copy_alone()?;
    let program = python.arg("-I").arg(folder.file(request.source.file_name()));
    Ok(Built::in_folder(Folder::Unkept(folder), program, remarks))
}
