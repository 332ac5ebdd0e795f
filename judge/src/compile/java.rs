//! Builds Java, and finds the class to run.

use super::built::{kept_or_compiled, Built};
use super::error::BuildError;
use super::request::{Checks, Purpose, Request};
use super::{remarks::Remarks, source::after_comment};
use crate::{files::read_text, problems::hosts::JavaClass, run::program::Program};
use anyhow::Context;
use itertools::Itertools;
use std::{fs, path::Path};
use walkdir::WalkDir;

/// The variables that give Java more classes, or more flags.
const USERS_VARIABLES: [&str; 5] =
    ["CLASSPATH", "JAVA_TOOL_OPTIONS", "JDK_JAVAC_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

pub fn build(request: &Request) -> Result<Built, BuildError> {
    let Request { source, .. } = request;
    let host = request.host();
    let text = read_text(&source.file)?;
    let public_class = public_class(&text);
    let name = public_class.as_deref().unwrap_or("Main");
    let file_name = format!("{name}.java");

    // Checks are a flag of the run, so one build serves with and without them.
    let key = request.key_of_compiler(&tool(request, "javac").arg("-version"))?;
    let key = key.with(&text).with(request.purpose == Purpose::Submission);
    let mut built = kept_or_compiled(Some(key), |folder| {
        // javac wants a file named after its public class, in plain UTF-8.
        fs::write(folder.join(&file_name), &text)?;
        compile(request, &file_name, folder)
    })?;

    let (folder, remarks) = (&built.program.executable().with_file_name(""), &mut built.remarks);
    let class = main_class(folder, name);
    let class = class.with_context(|| format!("{source} has no main(String[])"))?;
    if host.java_class == JavaClass::Public && public_class.is_none() {
        remarks.why_not_submittable =
            Some(format!("{source} has no public class, and {} demands one", host.name));
    } else if host.java_class == JavaClass::Main && (name != "Main" || class != "Main") {
        remarks.why_not_submittable = Some(format!(
            "{} builds {source} as Main.java, so call its class Main, in no package",
            host.name
        ));
    }
    built.program = java(request, folder).arg(class);
    built.compiled_as = Some(file_name);
    Ok(built)
}

fn compile(request: &Request, file_name: &str, folder: &Path) -> Result<Remarks, BuildError> {
    let copy = folder.join(file_name);
    let javac = tool(request, "javac").args(["-J-Duser.language=en", "-encoding", "UTF-8"]);
    let javac = javac.arg("-d").arg(folder).arg(&copy);

    // Without `-cp`, javac looks for classes in the working folder.
    if request.purpose == Purpose::Submission {
        request
            .compile(&javac.arg("-cp").arg(folder), &copy)
            .map_err(|why| why.ending_in(" alone"))?;
        return Ok(Remarks::default());
    }

    request.compile(&javac, &copy)?;
    let foreign = classes(folder).filter(|class| !class.spells(file_name));
    let why_not_submittable =
        request.needs_other_files(foreign.map(|class| format!("the class {}", class.name)));
    Ok(Remarks {
        is_beyond_key: why_not_submittable.is_some(),
        why_not_submittable,
        ..Remarks::default()
    })
}

fn java(request: &Request, classes: &Path) -> Program {
    let mut java = tool(request, "java").args(request.host().java_flags);
    java =
        java.args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]);
    if request.purpose != Purpose::Helper {
        java = java.arg(format!("-Xmx{}M", request.problem.memory_limit >> 20));
    }
    if request.host().java_class == JavaClass::Main {
        // The last one counts.
        java = java
            .arg(format!("-Xss{}M", request.problem.memory_limit.min(request.host().stack) >> 20));
    }
    if request.defines_online_judge() {
        java = java.arg("-DONLINE_JUDGE=true");
    }
    if request.checks != Checks::None {
        java = java.arg("-ea");
    }
    java.arg("-cp").arg(classes)
}

fn tool(request: &Request, name: &str) -> Program {
    match request.purpose {
        Purpose::Submission => Program::new(name).without_variables(&USERS_VARIABLES),
        Purpose::Trial | Purpose::Helper => Program::new(name),
    }
}

/// A compiled class.
struct Class {
    /// With its package.
    name: String,
    bytes: Vec<u8>,
}

impl Class {
    /// A class file spells out the name and the signature of each method.
    fn has_main(&self) -> bool {
        self.spells("main") && self.spells("([Ljava/lang/String;)V")
    }

    /// Each text in a class file, its source's name among them, follows its length.
    fn spells(&self, text: &str) -> bool {
        let constant = [&(text.len() as u16).to_be_bytes(), text.as_bytes()].concat();
        self.bytes.windows(constant.len()).contains(constant.as_slice())
    }
}

fn classes(folder: &Path) -> impl Iterator<Item = Class> + '_ {
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    files.filter_map(move |file| {
        let path = file.path().strip_prefix(folder).ok()?.to_str()?;
        let name = path.strip_suffix(".class")?.replace('/', ".");
        Some(Class { name, bytes: fs::read(file.path()).ok()? })
    })
}

/// The class called `preferred` if it has a `main`, or else the first that has one.
fn main_class(folder: &Path, preferred: &str) -> Option<String> {
    let names = classes(folder).filter(Class::has_main).map(|class| class.name);
    names.find_or_first(|name| name.rsplit('.').next() == Some(preferred))
}

/// The name of the public type at the top level.
fn public_class(text: &str) -> Option<String> {
    let code = outermost_code(text);
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_$".contains(letter));
    let mut words = words.filter(|word| !word.is_empty()).skip_while(|word| *word != "public");
    words.find(|word| ["class", "enum", "interface", "record"].contains(word))?;
    words.next().map(String::from)
}

/// The text outside all braces, comments and quotes.
fn outermost_code(mut text: &str) -> String {
    let mut code = String::new();
    let mut depth = 0;
    while let Some(letter) = text.chars().next() {
        if let Some(rest) = after_comment(text).or_else(|| after_quote(text)) {
            code.push(' ');
            text = rest;
            continue;
        }
        match letter {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        code.push(if depth == 0 { letter } else { ' ' });
        text = &text[letter.len_utf8()..];
    }
    code
}

/// What follows the string, text block or character that starts `text`, if one does.
fn after_quote(text: &str) -> Option<&str> {
    let quote = ["\"\"\"", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))?;
    let mut letters = text[quote.len()..].chars();
    loop {
        if let Some(rest) = letters.as_str().strip_prefix(quote) {
            return Some(rest);
        }
        if letters.next()? == '\\' {
            letters.next();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_type_at_the_top_level_names_the_file() {
        let decoys = r#"// public class Old
            class Reader { public class Inner { char brace = '}'; String quote = "\"}"; } } /* { */"#;
        assert_eq!(public_class(decoys), None);
        let source = format!("{decoys} public final\nclass Solution$1 {{}}");
        assert_eq!(public_class(&source).unwrap(), "Solution$1");
    }
}
