//! Builds a Rust source as the file to paste, with its stand-ins.

use super::bundle::{blame, repair::Repairs, Bundle, Offer};
use super::complaint::Complaint;
use super::job::{check_size, Built, Job, SOURCE_LIMIT};
use crate::files::read;
use crate::run::program::{Place, Program};
use anyhow::{bail, Context, Result};
use std::{fs, path::Path};

pub fn bundled(source: &Path, offer: Offer) -> Result<Bundle> {
    let text = String::from_utf8(read(source)?).ok().filter(|text| !text.contains('\0'));
    let text =
        text.with_context(|| format!("{} is not UTF-8; save it as UTF-8", source.display()))?;
    Ok(Bundle::new(&text, offer))
}

/// Whatever an earlier release could submit must still build.
pub fn build(job: Job) -> Result<Built> {
    let with = |offer| build_mending(job, bundled(job.source, offer)?);
    with(Offer::Current).or_else(|why| {
        if job.is_newer {
            Err(why)
        } else {
            with(Offer::Earlier).or(Err(why))
        }
    })
}

fn build_mending(job: Job, mut bundle: Bundle) -> Result<Built> {
    let (file, mut repairs) = (job.folder.join("main.rs"), Repairs::default());
    loop {
        let text = bundle.paste(SOURCE_LIMIT);
        check_size(job.source, text.len())?;
        fs::write(&file, &text)?;
        let run = job.run(&rustc(job, &file), "/dev/null".as_ref())?;
        if run.succeeded() {
            let built = job.built(job.command("BINARY", &file));
            return Ok(Built { paste: Some(text), notes: repairs.notes(), ..built });
        }
        let complaints = Complaint::all_in(&run.stderr);
        let Some(mended) = repairs.mend(&bundle.source, &complaints) else {
            let says: String = complaints.iter().map(|one| one.rendered.as_str()).collect();
            let mut rejected = job.rejected(&says, &file);
            rejected.summary.extend(blame::hint(&bundle, &complaints, &repairs.left_out));
            bail!(rejected);
        };
        bundle.source = mended;
    }
}

pub fn flags(is_newer: bool, online_judge: bool) -> String {
    let (edition, define) =
        (if is_newer { 2024 } else { 2021 }, if online_judge { "--cfg ONLINE_JUDGE" } else { "" });
    format!("--edition {edition} {define} --error-format=json")
}

fn rustc(job: Job, file: &Path) -> Program {
    let flags = flags(job.is_newer, job.online_judge);
    let checks = job.checked("-Coverflow-checks -Cdebug-assertions -Cdebuginfo=line-tables-only");
    let mut command =
        job.command(&format!("rustc {flags} -O {checks} -Awarnings FILE -o BINARY"), file);
    // So that a panic names the user's file. rustc splits this option at its last `=`.
    let name = job.source.to_string_lossy().replace('=', "-");
    command.push(format!("--remap-path-prefix={}={name}", file.display()).into());
    Program::new(command, Place::Root)
}
