//! Builds C++ and C.

use super::job::{Built, Job};
use anyhow::Result;

pub fn build(job: Job) -> Result<Built> {
    let (family, year) = (job.problem.host.cpp_family, if job.is_newer { "2b" } else { "20" });
    build_with(job, &format!("g++ -std={family}{year} -x c++"))
}

pub fn build_c(job: Job) -> Result<Built> {
    build_with(job, "gcc -x c")
}

fn build_with(job: Job, compiler: &str) -> Result<Built> {
    let (file, define) = (job.absolute()?, job.define("-DONLINE_JUDGE"));
    job.compile(job.command(&format!("{compiler} -O2 {define} FILE -o BINARY -lm"), &file), &file)?;
    Ok(job.built(job.command("BINARY", &file)))
}
