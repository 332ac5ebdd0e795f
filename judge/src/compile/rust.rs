//! Builds a Rust source as the file to paste, with its stand-ins.

use super::bundle::{blame, bundle, repair::Complaint, repair::Repairs};
use super::job::{check_size, Built, Job, SOURCE_LIMIT};
use crate::files::read;
use crate::run::program::{Place, Program};
use anyhow::{bail, Context, Result};
use jzon::JsonValue;
use std::{fs, path::Path};

pub fn bundled(source: &Path, as_earlier: bool) -> Result<String> {
    let text = String::from_utf8(read(source)?).ok().filter(|text| !text.contains('\0'));
    let text =
        text.with_context(|| format!("{} is not UTF-8; save it as UTF-8", source.display()))?;
    let text = bundle(&text, SOURCE_LIMIT, as_earlier);
    check_size(source, text.len())?;
    Ok(text)
}

/// Whatever an earlier release could submit must still build.
pub fn build(job: Job) -> Result<Built> {
    let with = |as_earlier| build_mending(job, bundled(job.source, as_earlier)?);
    with(false).or_else(|why| if job.is_newer { Err(why) } else { with(true).or(Err(why)) })
}

fn build_mending(job: Job, mut text: String) -> Result<Built> {
    let (file, mut repairs) = (job.folder.join("main.rs"), Repairs::default());
    loop {
        fs::write(&file, &text)?;
        let run = job.run(&rustc(job, &file), "/dev/null".as_ref())?;
        if run.succeeded() {
            check_size(job.source, text.len())?;
            let built = job.built(job.command("BINARY", &file));
            return Ok(Built { paste: Some(text), notes: repairs.notes(), ..built });
        }
        let stderr = String::from_utf8_lossy(&run.stderr);
        let complaints = complaints(&stderr, "error");
        let Some(mended) = repairs.mend(&text, &complaints) else {
            let mut rejected =
                job.rejected(&stderr.lines().map(rendered).collect::<String>(), &file);
            rejected.summary.extend(blame::hint(&text, &complaints, &repairs.left_out));
            bail!(rejected);
        };
        text = mended;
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

/// The compiler's messages of one level.
pub fn complaints(stderr: &str, level: &str) -> Vec<Complaint> {
    let place =
        |span: &JsonValue| Some(span["byte_start"].as_usize()?..span["byte_end"].as_usize()?);
    let complaint = |line| {
        let json = jzon::parse(line).ok().filter(|json| json["level"] == level)?;
        let primary = json["spans"].members().filter(|span| span["is_primary"] == true);
        Some(Complaint {
            code: json["code"]["code"].as_str().unwrap_or_default().into(),
            message: json["message"].as_str()?.into(),
            places: primary.filter_map(place).collect(),
        })
    };
    stderr.lines().filter_map(complaint).collect()
}

fn rendered(line: &str) -> String {
    let rendered = jzon::parse(line).ok().and_then(|mut message| message["rendered"].take_string());
    rendered.unwrap_or(format!("{line}\n"))
}
