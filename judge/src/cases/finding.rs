//! Finds out which files in a folder of `testdata/` are cases.

use crate::{files::read_text, problems, terminal::shell_word};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::{fs, path::Path, path::PathBuf};
use walkdir::WalkDir;

/// The endings of a case's two files, the preferred first. Polygon's inputs have none.
const INPUTS: [&str; 2] = ["in", ""];
const ANSWERS: [&str; 3] = ["out", "ans", "a"];

/// What a folder of cases holds.
#[derive(Default)]
pub struct Stored {
    /// Samples first, then by name, with 2 before 10.
    pub pairs: Vec<Pair>,
    /// Each with the name of its case, if it has one.
    pub faults: Vec<(PathBuf, String)>,
    /// Files that look like a case, or like part of one, but cannot be judged.
    pub strays: Vec<PathBuf>,
}

pub struct Pair {
    pub name: PathBuf,
    pub input: PathBuf,
    pub answer: PathBuf,
}

pub fn stored(folder: &Path) -> Stored {
    let mut stored = Stored::default();
    let mut by_name: BTreeMap<PathBuf, Vec<(String, PathBuf)>> = BTreeMap::new();
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().follow_links(true);
    for entry in entries.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if !entry.file_type().is_file() => stored.strays.push(entry.into_path()),
            Ok(entry) => {
                let (name, ending) = split_name(entry.path().strip_prefix(folder).expect("inside"));
                by_name.entry(name).or_default().push((ending, entry.into_path()));
            }
            Err(why) if why.depth() == 0 || why.path().is_some_and(is_hidden) => {}
            Err(why) => stored.strays.extend(why.path().map(Into::into)),
        }
    }
    for (name, files) in by_name {
        stored.add(folder, name, files);
    }
    stored.pairs.sort_by_cached_key(|pair| order(&pair.name.to_string_lossy()));
    if stored.pairs.is_empty() && stored.faults.is_empty() {
        stored.faults.push((PathBuf::new(), format!("{}: no cases", folder.display())));
    }
    stored
}

/// What lies in `testdata/` outside the problems' folders.
pub fn misplaced() -> Stored {
    let (mut stored, problems) = (Stored::default(), problems::all());
    let entries = fs::read_dir("testdata").into_iter().flatten().flatten();
    for path in entries.map(|entry| entry.path()).sorted() {
        if is_hidden(&path) || problems.iter().any(|problem| path.ends_with(problem.name)) {
            continue;
        } else if path.is_dir() || path.extension().is_some_and(|ending| ending == "in") {
            let path = format!("{}{}", path.display(), if path.is_dir() { "/" } else { "" });
            stored.faults.push((
                PathBuf::new(),
                path + ": unknown problem; cases go in testdata/<problem>/",
            ));
        } else if holds_numbers(&path) {
            stored.strays.push(path);
        }
    }
    stored
}

impl Stored {
    /// Sorts out the files that share a name, each given with its ending.
    fn add(&mut self, folder: &Path, name: PathBuf, mut files: Vec<(String, PathBuf)>) {
        // Of `a.in`, `a.IN` and `a.in.txt`, the first counts.
        files.sort_by_key(|(ending, file)| file.extension() != Some(ending.as_ref()));
        let first_of = |endings: &[&str]| {
            endings.iter().find_map(|wanted| files.iter().find(|(ending, _)| ending == wanted))
        };
        // Only in the documented form is half a case sure to be a mistake.
        let is_documented = |(ending, file): &&(String, PathBuf)| {
            file.parent() == Some(folder)
                && file.to_string_lossy().trim_end_matches(".txt").ends_with(ending)
        };
        let mut used = Vec::new();
        if let (Some((_, input)), Some((_, answer))) = (first_of(&INPUTS), first_of(&ANSWERS)) {
            used = vec![input, answer];
            self.pairs.push(Pair { name, input: input.clone(), answer: answer.clone() });
        } else if let Some((ending, half)) = first_of(&["in", "out"]).filter(is_documented) {
            used = vec![half];
            let other = if ending == "in" { "out" } else { "in" };
            let mut why = format!(
                "{}.{other} is missing; a case is an .in and an .out",
                folder.join(&name).display()
            );
            if ending == "in" {
                let (problem, half) =
                    (folder.file_name().unwrap_or_default().to_string_lossy(), shell_word(half));
                why += &format!("; to ask the reference: make test P={problem} IN={half}");
            }
            self.faults.push((name, why));
        }
        let unused = files.iter().filter(|(_, file)| !used.contains(&file));
        let strays = unused.filter(|(ending, file)| !ending.is_empty() || holds_numbers(file));
        self.strays.extend(strays.map(|(_, file)| file.clone()));
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}

fn holds_numbers(file: &Path) -> bool {
    let starts_with_digit =
        |text: String| text.trim().starts_with(|first: char| first.is_ascii_digit());
    file.is_file() && read_text(file).is_ok_and(starts_with_digit)
}

/// A case's name and the file's ending in lower case, or else the whole name and no ending.
fn split_name(file: &Path) -> (PathBuf, String) {
    let ending =
        |file: &Path| file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    // Notepad adds `.txt` unasked.
    let bare = if ending(file) == "txt" { file.with_extension("") } else { file.into() };
    match ending(&bare) {
        known if known == "in" || ANSWERS.contains(&known.as_str()) => {
            (bare.with_extension(""), known)
        }
        _ => (file.into(), String::new()),
    }
}

pub fn is_sample(name: &str) -> bool {
    name.to_lowercase().starts_with("sample")
}

fn order(name: &str) -> (bool, String) {
    let runs = name.chars().chunk_by(char::is_ascii_digit);
    let padded = runs.into_iter().map(|(is_number, run)| {
        format!("{:0>1$}", String::from_iter(run), if is_number { 40 } else { 0 })
    });
    (!is_sample(name), padded.collect())
}
