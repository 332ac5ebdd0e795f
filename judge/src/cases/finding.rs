//! Finds out which files in a folder of `testdata/` are cases.

use crate::problems::{entry::Entry, testdata};
use crate::{files::listed, files::read_text, terminal::shell_word};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The endings of a case's two files, the preferred first. Polygon's inputs have none.
const INPUTS: [&str; 2] = ["in", ""];
const ANSWERS: [&str; 3] = ["out", "ans", "a"];

/// What a folder of cases holds.
#[derive(Default)]
pub struct Stored {
    /// Samples first, then by name, with 2 before 10.
    pub pairs: Vec<Pair>,
    /// Inputs that lack the answer which they need. `make run` can still be fed one.
    pub unanswered: Vec<Pair>,
    pub leftovers: Leftovers,
}

#[derive(Clone)]
pub struct Pair {
    pub name: PathBuf,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// What is no whole case.
#[derive(Default)]
pub struct Leftovers {
    pub faults: Vec<Fault>,
    /// Files that only look like a case, or like part of one.
    pub strays: Vec<PathBuf>,
}

impl Leftovers {
    /// One for each stray.
    pub fn notes(&self) -> impl Iterator<Item = String> + '_ {
        let rule = "a case is testdata/<problem>/<name>.in, and its answer is one <name>.out";
        self.strays.iter().map(move |file| format!("{} is not judged; {rule}", file.display()))
    }
}

/// A sure mistake, which fails the run.
pub struct Fault {
    /// The name of the case, or nothing if it is about a whole folder.
    pub case: PathBuf,
    pub why: String,
}

/// A file that may be half of a case.
struct Candidate {
    path: PathBuf,
    /// The case's name, or else the file's whole name.
    name: PathBuf,
    /// One of `INPUTS` or `ANSWERS`.
    ending: String,
}

/// What an input without an answer is.
#[derive(Clone, Copy)]
pub enum LoneInput<'a> {
    Case,
    /// The same, and no case needs an answer.
    ForInteractor,
    /// With a command that gives the answer to an input, once it has that as `IN=`.
    Fault {
        way_to_answer: &'a str,
    },
}

pub fn stored(folder: &Path, lone_input: LoneInput) -> Stored {
    let mut stored = Stored::default();
    let mut by_name: BTreeMap<PathBuf, Vec<Candidate>> = BTreeMap::new();
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().follow_links(true);
    for entry in entries.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if entry.file_type().is_file() => {
                let file = Candidate::new(folder, entry.into_path());
                by_name.entry(file.name.clone()).or_default().push(file);
            }
            Ok(entry) => stored.leftovers.strays.push(entry.into_path()),
            Err(why) if why.depth() == 0 || why.path().is_some_and(is_hidden) => {}
            Err(why) => stored.leftovers.strays.extend(why.path().map(PathBuf::from)),
        }
    }

    for files in by_name.into_values() {
        stored.add(folder, files, lone_input);
    }
    stored
        .pairs
        .sort_by_cached_key(|pair| (!is_sample(&pair.name), with_padded_numbers(&pair.name)));
    if stored.pairs.is_empty() && stored.leftovers.faults.is_empty() {
        let answer =
            if matches!(lone_input, LoneInput::ForInteractor) { "" } else { " with 1.out" };
        let why = format!("{}: no cases; save some there, such as 1.in{answer}", folder.display());
        stored.leftovers.faults.push(Fault { case: PathBuf::new(), why });
    }
    stored
}

/// What lies in `testdata/` outside the problems' folders.
pub fn misplaced(problems: &[Entry]) -> Leftovers {
    let folders = problems.iter().map(|problem| testdata::folder(&problem.name)).collect_vec();
    let contests = folders.iter().filter_map(|folder| folder.parent());
    let parents = [Path::new(testdata::ROOT)].into_iter().chain(contests).unique().collect_vec();

    let mut misplaced = Leftovers::default();
    for path in parents.iter().flat_map(listed).sorted() {
        if is_hidden(&path) || folders.contains(&path) || parents.contains(&path.as_path()) {
            continue;
        }
        if path.is_dir() || path.extension().is_some_and(|ending| ending == "in") {
            let slash = if path.is_dir() { "/" } else { "" };
            let why = format!(
                "{}{slash}: unknown problem; cases go in testdata/<problem>/",
                path.display()
            );
            misplaced.faults.push(Fault { case: PathBuf::new(), why });
        } else if may_be_a_case(&path) {
            misplaced.strays.push(path);
        }
    }
    misplaced
}

impl Stored {
    /// Sorts out the files that share a name.
    fn add(&mut self, folder: &Path, mut files: Vec<Candidate>, lone_input: LoneInput) {
        // Of `a.in`, `a.IN` and `a.in.txt`, the first counts.
        files.sort_by_key(|file| file.path.extension() != Some(file.ending.as_ref()));

        let mut used = Vec::new();
        if let (Some(input), Some(answer)) = (first_of(&files, &INPUTS), first_of(&files, &ANSWERS))
        {
            used = vec![&input.path, &answer.path];
            self.pairs.push(Pair {
                name: input.name.clone(),
                input: input.path.clone(),
                answer: Some(answer.path.clone()),
            });
        } else if let Some(half) = first_of(&files, &["in", "out"]) {
            if self.add_half(folder, half, lone_input) {
                used = vec![&half.path];
            }
        }

        for file in &files {
            let looks_like_a_case = !file.ending.is_empty() || may_be_a_case(&file.path);
            if !used.contains(&&file.path) && looks_like_a_case {
                self.leftovers.strays.push(file.path.clone());
            }
        }
    }

    /// Returns whether it is a case or a fault.
    fn add_half(&mut self, folder: &Path, half: &Candidate, lone_input: LoneInput) -> bool {
        let alone = || Pair { name: half.name.clone(), input: half.path.clone(), answer: None };
        let stem = folder.join(&half.name);
        let missing =
            |other| format!("{}.{other} is missing; a case is an .in and an .out", stem.display());
        let why = match (half.ending.as_str(), lone_input) {
            ("in", LoneInput::Case | LoneInput::ForInteractor) => {
                self.pairs.push(alone());
                return true;
            }
            ("in", LoneInput::Fault { way_to_answer }) => {
                self.unanswered.push(alone());
                format!("{}; {way_to_answer} IN={}", missing("out"), shell_word(&half.path))
            }
            _ => missing("in"),
        };
        // In any other form, it may well be something else than a case.
        let is_fault = half.has_usual_form(folder);
        if is_fault {
            self.leftovers.faults.push(Fault { case: half.name.clone(), why });
        }
        is_fault
    }
}

fn first_of<'a>(files: &'a [Candidate], endings: &[&str]) -> Option<&'a Candidate> {
    endings.iter().find_map(|ending| files.iter().find(|file| file.ending == *ending))
}

impl Candidate {
    fn new(folder: &Path, path: PathBuf) -> Self {
        let whole = path.strip_prefix(folder).expect("it was found there").to_owned();
        // Notepad adds `.txt` unasked.
        let bare =
            if extension(&whole) == "txt" { whole.with_extension("") } else { whole.clone() };
        let ending = extension(&bare);
        if ending == "in" || ANSWERS.contains(&ending.as_str()) {
            Candidate { path, name: bare.with_extension(""), ending }
        } else {
            Candidate { path, name: whole, ending: String::new() }
        }
    }

    /// Whether it lies in the problem's own folder, and has its ending in small letters.
    fn has_usual_form(&self, folder: &Path) -> bool {
        let path = self.path.to_string_lossy();
        self.path.parent() == Some(folder) && path.trim_end_matches(".txt").ends_with(&self.ending)
    }
}

/// In small letters.
fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}

/// For a file that has no ending of ours: by its name, or because it opens with a number.
fn may_be_a_case(file: &Path) -> bool {
    let name = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let word = name.trim_matches(|letter: char| !letter.is_alphabetic());
    let is_named_so = ["", "in", "input", "out", "output", "ans", "answer"].contains(&word);
    let opens_with_number = |text: String| {
        text.trim_start().trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
    };
    file.is_file() && (is_named_so || read_text(file).is_ok_and(opens_with_number))
}

/// By its name alone. An editor's backup is none.
pub fn may_be_half_a_case(file: &Path) -> bool {
    let ending = extension(file);
    let is_known = INPUTS.iter().chain(&ANSWERS).chain(&["txt"]).any(|known| ending == *known);
    is_known && !file.to_string_lossy().ends_with(['~', '#'])
}

pub fn is_sample(name: &Path) -> bool {
    name.to_string_lossy().to_lowercase().starts_with("sample")
}

/// With leading zeros, numbers sort as text in their own order.
fn with_padded_numbers(name: &Path) -> String {
    let mut padded = String::new();
    for (is_number, run) in &name.to_string_lossy().chars().chunk_by(char::is_ascii_digit) {
        let run: String = run.collect();
        padded += &if is_number { format!("{run:0>40}") } else { run };
    }
    padded
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    /// What is found among these files, without the folder's path.
    #[derive(Debug, Default, PartialEq)]
    struct Found {
        cases: String,
        faults: Vec<String>,
        strays: String,
    }

    fn found(files: &str) -> Found {
        found_with(files, LoneInput::Fault { way_to_answer: "" })
    }

    fn found_with(files: &str, lone_input: LoneInput) -> Found {
        let folder = tempfile::tempdir().unwrap();
        for file in files.split_terminator(',').map(|file| folder.path().join(file)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(&file, if file.ends_with("notes.txt") { "To do" } else { "1" }).unwrap();
        }
        let Stored { pairs, leftovers, .. } = stored(folder.path(), lone_input);
        let prefix = folder.path().to_str().unwrap();
        let faults = leftovers.faults.iter().map(|fault| fault.why.split(';').next().unwrap());
        Found {
            cases: pairs.iter().map(|pair| pair.name.display()).join(","),
            faults: faults.map(|why| why.replace(prefix, "")).collect(),
            strays: leftovers
                .strays
                .iter()
                .map(|file| file.display())
                .join(",")
                .replace(prefix, ""),
        }
    }

    #[test]
    fn a_folder_without_cases_is_a_fault() {
        assert_eq!(found(""), Found { faults: vec![": no cases".into()], ..Found::default() });
    }

    #[test]
    fn half_a_case_is_a_fault() {
        let found = found("a b.in,a b.out,c.in,d.out,e.in.txt,notes.txt,.f.in");
        assert_eq!(found.faults, ["/c.out is missing", "/d.in is missing", "/e.out is missing"]);
        assert_eq!((&*found.cases, &*found.strays), ("a b", ""));
    }

    #[test]
    fn an_input_alone_may_be_a_case_and_an_answer_alone_never_is() {
        let found = found_with("c.in,d.out,old/E.IN,f.in.txt", LoneInput::Case);
        assert_eq!((&*found.cases, &*found.strays), ("c,f,old/E", ""));
        assert_eq!(found.faults, ["/d.in is missing"]);
    }

    #[test]
    fn every_stored_form_is_found_in_natural_order() {
        let files = "10.in,10.ans,2.in.txt,2.out.txt,MY.IN,MY.OUT,01,01.a,old/x.y.in,old/x.y.out,\
                     sample.in,sample.out";
        let cases = "sample,01,2,10,MY,old/x.y".into();
        assert_eq!(found(files), Found { cases, ..Found::default() });
    }

    #[test]
    fn what_only_looks_like_a_case_is_a_stray() {
        let files = "a.in,a.out,a.ans,a.in.txt,b.ans,input1.txt,old/c.in,D.IN,notes.txt";
        let strays = "/D.IN,/a.ans,/a.in.txt,/b.ans,/input1.txt,/old/c.in".into();
        assert_eq!(found(files), Found { cases: "a".into(), strays, ..Found::default() });
    }
}
