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
    let (declared, host) = (public_class(&text), job.problem.host);
    let public = declared.as_deref().unwrap_or("Main");
    let copy = job.folder.join(format!("{public}.java"));
    fs::write(&copy, &text)?;
    job.compile(job.command("javac -encoding UTF-8 -d FOLDER FILE", &copy), &copy)?;
    let class = main_class(job.folder, public);
    let class = class.with_context(|| format!("{} has no main(String[])", job.source.display()))?;
    let flags = [&host.java_flags.join(" "), job.define("-DONLINE_JUDGE=true"), job.checked("-ea")]
        .join(" ");
    let java = format!("java {flags} -cp FOLDER FILE");
    let obstacle = (host.needs_public_class && declared.is_none()).then(|| {
        format!("{} has no public class, and {} demands one", job.source.display(), host.name)
    });
    Ok(Built { obstacle, ..job.built(job.command(&java, class.as_ref())) })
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

/// The name of the public type at the top level.
fn public_class(text: &str) -> Option<String> {
    let code = outermost_code(text);
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_$".contains(letter));
    let words = words.filter(|word| !word.is_empty()).skip_while(|word| *word != "public");
    let mut pairs = words.tuple_windows();
    pairs
        .find(|(kind, _)| ["class", "enum", "interface", "record"].contains(kind))
        .map(|(_, name)| name.into())
}

/// The text outside all braces, comments and quotes.
fn outermost_code(mut text: &str) -> String {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut code, mut depth, mut closer) = (String::new(), 0, None::<&str>);
    while let Some(letter) = text.chars().next() {
        let mut len = letter.len_utf8();
        if let Some(end) = closer {
            if text.starts_with(end) {
                (len, closer) = (end.len(), None);
            } else if letter == '\\' && end.starts_with(['"', '\'']) {
                len += text[1..].chars().next().map_or(0, char::len_utf8);
            }
        } else if let Some((start, end)) = SKIPPED.iter().find(|(start, _)| text.starts_with(start))
        {
            (len, closer) = (start.len(), Some(*end));
            code.push(' ');
        } else {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            code.push(if depth == 0 { letter } else { ' ' });
        }
        text = &text[len..];
    }
    code
}
