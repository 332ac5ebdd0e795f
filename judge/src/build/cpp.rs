//! Builds C++ and C.

use super::job::{Built, Job};
use anyhow::Result;

pub fn build(job: Job) -> Result<Built> {
    build_with(job, "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -x c++")
}

pub fn build_c(job: Job) -> Result<Built> {
    build_with(job, "gcc -O2 -DONLINE_JUDGE -x c")
}

fn build_with(job: Job, compiler: &str) -> Result<Built> {
    let file = job.absolute()?;
    job.compile(job.command(&format!("{compiler} FILE -o BINARY -lm"), &file), &file)?;
    Ok(job.built(job.command("BINARY", &file)))
}
