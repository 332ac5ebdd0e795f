//! The languages that `BIN=` takes as source, each built and run as the judges do it.

use crate::builds;
use crate::files::{read, read_text};
use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use std::io::{stderr, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString, fs, process::Command};
use walkdir::WalkDir;

/// In the commands, SOURCE is the source file, FOLDER a folder for the build, BINARY a file in it
/// and CLASS the Java class that has `main`.
#[derive(PartialEq, Eq)]
pub struct Language {
    extensions: &'static [&'static str],
    compile: &'static str,
    run: &'static str,
}

const LANGUAGES: [&Language; 5] = [&RUST, &CPP, &C, &PYTHON, &JAVA];

pub const RUST: Language = Language {
    extensions: &["rs"],
    compile: "rustc --edition 2021 -O --cfg ONLINE_JUDGE SOURCE -o BINARY",
    run: "BINARY",
};
const CPP: Language = Language {
    extensions: &["cpp", "cc"],
    compile: "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -x c++ SOURCE -o BINARY",
    run: "BINARY",
};
const C: Language = Language {
    extensions: &["c"],
    compile: "gcc -O2 -DONLINE_JUDGE -x c SOURCE -o BINARY -lm",
    run: "BINARY",
};
const PYTHON: Language = Language {
    extensions: &["py"],
    compile: "python3 -m py_compile SOURCE",
    run: "env ONLINE_JUDGE=1 python3 -B SOURCE",
};
const JAVA: Language = Language {
    extensions: &["java"],
    compile: "javac -encoding UTF-8 -d FOLDER SOURCE",
    run: "java -XX:+UseSerialGC -Xmx256M -Xss64M -DONLINE_JUDGE=true -cp FOLDER CLASS",
};

impl Language {
    pub fn of(file: &Path) -> Option<&'static Language> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn extensions() -> String {
        let all = LANGUAGES.iter().flat_map(|language| language.extensions);
        all.map(|extension| format!(".{extension}")).join(", ")
    }

    /// Compiles a user's source into `folder`, and returns the command that runs it from anywhere.
    pub fn build(&self, problem: &str, source: &Path, folder: &Path) -> Result<Vec<OsString>> {
        let source = source.strip_prefix(".").unwrap_or(source);
        let absolute = env::current_dir()?.join(source);
        let mut class = String::new();
        match *self {
            RUST => builds::rust(source, &builds::yours(problem), folder)?,
            PYTHON => {
                let copy = folder.join("main.py"); // Its compiled file is left beside it.
                fs::write(&copy, read(source)?)?;
                self.compile(&copy, source, folder, &[])?;
            }
            JAVA => class = build_java(source, folder)?,
            _ => self.compile(&absolute, source, folder, &[])?,
        }
        Ok(fill_in(self.run, &absolute, folder, &class))
    }

    /// Compiles `file`. If that fails, shows the errors as those of the user's `source`.
    pub fn compile(
        &self,
        file: &Path,
        source: &Path,
        folder: &Path,
        more: &[String],
    ) -> Result<()> {
        let words = fill_in(self.compile, file, folder, "");
        let (compiler, source) = (words[0].to_string_lossy(), source.to_string_lossy());
        let output = Command::new(&words[0]).args(&words[1..]).args(more).output();
        let output = output.map_err(|why| match why.kind() {
            ErrorKind::NotFound => anyhow!("{source} needs {compiler}, which is not installed"),
            _ => anyhow!("{compiler}: {why}"),
        })?;
        if !output.status.success() {
            let errors = String::from_utf8_lossy(&output.stderr);
            writeln!(stderr(), "{}", errors.replace(&*file.to_string_lossy(), &source).trim_end())?;
        }
        ensure!(output.status.success(), "{source} does not compile");
        Ok(())
    }
}

pub fn binary(folder: &Path) -> PathBuf {
    folder.join("main")
}

fn fill_in(command: &str, source: &Path, folder: &Path, class: &str) -> Vec<OsString> {
    let fill = |word| match word {
        "SOURCE" => source.into(),
        "FOLDER" => folder.into(),
        "BINARY" => binary(folder).into(),
        "CLASS" => class.into(),
        _ => word.into(),
    };
    command.split(' ').map(fill).collect()
}

/// Returns the class to run. javac wants a file named after its public class, in plain UTF-8.
fn build_java(source: &Path, folder: &Path) -> Result<String> {
    let text = read_text(source)?;
    let public = public_class(&text).unwrap_or("Main");
    let copy = folder.join(format!("{public}.java"));
    fs::write(&copy, &text)?;
    JAVA.compile(&copy, source, folder, &[])?;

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
    let class = classes.min_by_key(|name| name.rsplit('.').next() != Some(public));
    class.with_context(|| format!("{} has no main(String[])", source.display()))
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
