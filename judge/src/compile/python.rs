//! Checks a Python source before it is run.

use super::error::BuildError;
use super::request::{Built, Job};
use crate::run::program::Program;

pub fn build(job: Job) -> Result<Built, BuildError> {
    let file = job.absolute_source()?;
    let check = Program::new("python3").args(["-I", "-B", "-c", include_str!("local_imports.py")]);
    let run = job.compile(&check.arg(&file), &file)?;
    let local_modules = String::from_utf8_lossy(&run.stdout);

    let mut program = Program::new("python3").arg("-B").arg(&file);
    if job.defines_online_judge() {
        program = program.variable("ONLINE_JUDGE", "1");
    }
    let mut built = Built::plain(program);
    built.remarks.why_not_submittable = job.needs_other_files(local_modules.split_whitespace());
    Ok(built)
}
