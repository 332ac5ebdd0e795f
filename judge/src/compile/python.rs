//! Checks a Python source before it is run.

use super::job::{Built, Job};
use anyhow::Result;

pub fn build(job: Job) -> Result<Built> {
    let file = job.absolute()?;
    let mut check = job.command("python3 -I -B -c", &file);
    check.extend([include_str!("local_imports.py").into(), file.clone().into()]);
    let modules = String::from_utf8_lossy(&job.compile(check, &file)?.stdout).into_owned();
    let mut built = job.built(job.command("python3 -B FILE", &file));
    built.program.variables.extend(job.online_judge.then(|| ("ONLINE_JUDGE", "1".into())));
    Ok(Built { obstacle: job.needs_beside(modules.split_whitespace()), ..built })
}
