//! Builds Java, and finds the class to run.

use super::job::{Built, Job};
use crate::files::read_text;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::{fs, path::Path};
use walkdir::WalkDir;

/// javac wants a file named after its public class, in plain UTF-8.
pub fn build(job: Job) -> Result<Built> {
    let text = read_text(job.source)?;
    let public = public_class(&text).unwrap_or("Main");
    let copy = job.folder.join(format!("{public}.java"));
    fs::write(&copy, &text)?;
    job.compile(job.command("javac -encoding UTF-8 -d FOLDER FILE", &copy), &copy)?;
    let class = main_class(job.folder, public);
    let class = class.with_context(|| format!("{} has no main(String[])", job.source.display()))?;
    let java = "java -XX:+UseSerialGC -Xmx256M -Xss64M -DONLINE_JUDGE=true -cp FOLDER FILE";
    Ok(job.built(job.command(java, class.as_ref())))
}

fn main_class(folder: &Path, public: &str) -> Option<String> {
    // A class file's folders are its package, and it spells out the signature of each method.
    let signature = b"([Ljava/lang/String;)V";
    let has_main = |class: &[u8]| {
        [&signature[..], b"\0\x04main"].iter().all(|part| class.windows(part.len()).contains(part))
    };
    let classes =
        WalkDir::new(folder).sort_by_file_name().into_iter().flatten().filter_map(|file| {
            let name = file.path().strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class")?;
            has_main(&fs::read(file.path()).ok()?).then(|| name.replace('/', "."))
        });
    classes.min_by_key(|name| name.rsplit('.').next() != Some(public))
}

/// The name after `public class`, on the least indented line of code that has those words.
fn public_class(text: &str) -> Option<&str> {
    let classes = text.lines().filter_map(|line| {
        let code = line.split("//").next()?.trim_start();
        let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_$".contains(letter));
        let words = words.filter(|word| !["", "final", "abstract"].contains(word));
        let (.., name) = words.tuple_windows().find(|&(a, b, _)| (a, b) == ("public", "class"))?;
        (!code.starts_with(['*', '/'])).then_some((line.len() - line.trim_start().len(), name))
    });
    classes.min_by_key(|&(indent, _)| indent).map(|(_, name)| name)
}
