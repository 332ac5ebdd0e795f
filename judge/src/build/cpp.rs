//! Builds C++ and C.

use super::job::{Built, Job};
use crate::run::program::{Place, Program};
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
    let compiler = format!("{compiler} -O2 {define}");
    job.compile(job.command(&format!("{compiler} FILE -o BINARY -lm"), &file), &file)?;

    // Alone in an empty folder, as on the judge, it lists each header that is not the system's.
    let lister = job.command(&format!("{compiler} -MM -MG -MT : -"), &file);
    let listed = job.run(&Program::new(lister, Place::Scratch { allows_files: false }), &file)?;
    let listed = String::from_utf8_lossy(&listed.stdout);
    let headers =
        shlex::Shlex::new(listed.trim_start_matches(':')).filter(|header| !header.is_empty());
    Ok(Built { obstacle: job.needs_beside(headers), ..job.built(job.command("BINARY", &file)) })
}
