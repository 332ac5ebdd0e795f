//! Checks a Python source before it is run.

use super::job::{Built, Job};
use crate::files::read;
use anyhow::Result;

pub fn build(job: Job) -> Result<Built> {
    let copy = job.folder.join("main.py"); // Its compiled file is left beside it.
    std::fs::write(&copy, read(job.source)?)?;
    job.compile(job.command("python3 -m py_compile FILE", &copy), &copy)?;
    let mut built = job.built(job.command("python3 -B FILE", &job.absolute()?));
    built.program.variables.extend(job.online_judge.then(|| ("ONLINE_JUDGE", "1".into())));
    Ok(built)
}
