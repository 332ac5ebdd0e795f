//! Builds a Rust source as the file to paste, with its stand-ins.

use super::bundle::bundle;
use super::job::{check_size, Built, Job, Rejected, SOURCE_LIMIT};
use crate::files::read;
use anyhow::{Context, Result};
use std::{fs, path::Path};

pub fn bundled(source: &Path) -> Result<String> {
    let text = String::from_utf8(read(source)?).ok().filter(|text| !text.contains('\0'));
    let text =
        text.with_context(|| format!("{} is not UTF-8; save it as UTF-8", source.display()))?;
    let text = bundle(&text, SOURCE_LIMIT);
    check_size(source, text.len())?;
    Ok(text)
}

pub fn build(job: Job) -> Result<Built> {
    let (text, file) = (bundled(job.source)?, job.folder.join("main.rs"));
    fs::write(&file, &text)?;
    let mut rustc =
        job.command("rustc --edition 2021 -O --cfg ONLINE_JUDGE -Awarnings FILE -o BINARY", &file);
    // So that a panic names the user's file. rustc splits this option at its last `=`.
    let name = job.source.to_string_lossy().replace('=', "-");
    rustc.push(format!("--remap-path-prefix={}={name}", file.display()).into());
    job.compile(rustc, &file).map_err(|mut why| {
        if let Some(Rejected { summary, .. }) = why.downcast_mut() {
            *summary += "; the judge has no crates, and docs/rust.md lists what stands in for them";
        }
        why
    })?;
    Ok(Built { paste: Some(text), ..job.built(job.command("BINARY", &file)) })
}
